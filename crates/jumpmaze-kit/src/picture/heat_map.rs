//! Distances as colours, on the viridis scale; and the picture of a maze too large for more.

use anyhow::{Context, Result};
use jumpmaze::{Cell, Maze, Position, Solver};
use tiny_skia::ColorU8;

use super::arrows::ROUTE;
use super::png;
use super::scene::{Colour, GREY, INK, Pen, Scene, WHITE};
use crate::words::english::{counted, title};

const LONGEST_SIDE: usize = 2048;
const MARGIN: usize = 24;
const KEY_WIDTH: f32 = 250.0;

pub fn farthest(distances: &[Option<u32>]) -> u32 {
    distances.iter().flatten().copied().max().unwrap_or(0)
}

/// Light near the start and dark far from it.
pub fn colour(distance: u32, farthest: u32) -> Colour {
    Colour(
        colorous::VIRIDIS
            .eval_continuous(1.0 - f64::from(distance) / f64::from(farthest.max(1)))
            .as_array(),
    )
}

pub fn ink_on(Colour([red, green, blue]): Colour) -> Colour {
    if 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue) > 1200 {
        INK
    } else {
        WHITE
    }
}

/// Adds the scale below a scene.
pub fn add_key(scene: &mut Scene, left: f32, farthest: u32) {
    let (top, bands) = (scene.height, farthest.min(49) + 1);
    let band_width = KEY_WIDTH / bands as f32;
    for band in 0..bands {
        scene.rectangle(
            (left + band as f32 * band_width, top),
            (band_width + 0.5, 12.0),
            Pen::Fill,
            colour(band, bands - 1),
        );
    }
    scene.text(0, (left, top + 26.0), 12.0, INK);
    scene.centred(farthest, (left + KEY_WIDTH - 4.0, top + 21.7), 12.0, INK);
    scene.text(
        "moves from the start; white is out of reach",
        (left, top + 43.0),
        12.0,
        GREY,
    );
    scene.width = scene.width.max(KEY_WIDTH + 2.0 * left + 10.0);
    scene.height += 56.0;
}

/// A pixel or a few for each cell. Where cells share one, the nearest to the start shows.
pub fn png(maze: &Maze, with_route: bool) -> Result<Vec<u8>> {
    let (grid, mut solver) = (maze.grid(), Solver::new());
    let distances = solver.distances(maze);
    let farthest = farthest(&distances);
    let longest = grid.rows().max(grid.cols());
    let side = if longest > LONGEST_SIDE {
        LONGEST_SIDE
    } else {
        longest * (1024 / longest).max(1)
    };
    let [height, width] = [grid.rows(), grid.cols()].map(|cells| (cells * side / longest).max(24));

    let mut scene = Scene {
        width: (width + 2 * MARGIN) as f32,
        height: (height + 2 * MARGIN) as f32,
        ..Scene::default()
    };
    let along = |cell: usize, cells: usize, pixels: usize| {
        MARGIN as f32 + (cell as f32 + 0.5) * pixels as f32 / cells as f32
    };
    let point = |at: Position| {
        (
            along(at.col, grid.cols(), width),
            along(at.row, grid.rows(), height),
        )
    };
    scene.rectangle(
        (MARGIN as f32 - 0.5, MARGIN as f32 - 0.5),
        (width as f32 + 1.0, height as f32 + 1.0),
        Pen::solid(1.0),
        GREY,
    );
    let mut caption = format!(
        "{}, {} by {}",
        title(maze.rules()),
        counted(grid.rows(), "row"),
        counted(grid.cols(), "column")
    );
    match with_route.then(|| solver.route(maze)) {
        None => {}
        Some(None) => caption += ": no route",
        Some(Some(route)) => {
            caption += &format!(": {}", counted(route.moves().len(), "move"));
            // A route that fills the picture would hide it under a broad line.
            let pens = if route.moves().len() < 2 * longest {
                &[(4.5, WHITE), (2.5, ROUTE)][..]
            } else {
                &[(0.6, ROUTE)]
            };
            pens.iter().for_each(|&(width, colour)| {
                scene.polyline(route.cells().map(point), Pen::solid(width), colour)
            });
        }
    }
    for (mark, at) in [("S", Some(maze.start())), ("G", maze.goal())] {
        if let Some(at) = at {
            scene.circle(point(at), 11.0, Pen::Fill, WHITE);
            scene.circle(point(at), 11.0, Pen::solid(1.5), INK);
            scene.centred(mark, point(at), 14.0, INK);
        }
    }
    scene.width = scene
        .width
        .max(super::scene::text_width(&caption, 16.0) + 2.0 * MARGIN as f32);
    scene.text(caption, (MARGIN as f32, scene.height + 6.0), 16.0, INK);
    scene.height += 22.0;
    add_key(&mut scene, MARGIN as f32, farthest);

    let mut canvas = png::canvas(&scene, 1.0)?;
    let stride = canvas.width() as usize;
    let cells_under = |pixel: usize, pixels: usize, cells: usize| {
        let first = pixel * cells / pixels;
        first..((pixel + 1) * cells / pixels).max(first + 1)
    };
    for (y, x) in (0..height).flat_map(|y| (0..width).map(move |x| (y, x))) {
        let (rows, cols) = (
            cells_under(y, height, grid.rows()),
            cells_under(x, width, grid.cols()),
        );
        let is_wall = grid.cell(Position::new(rows.start, cols.start)) == Cell::Wall;
        let nearest = rows
            .flat_map(|row| &distances[row * grid.cols()..][cols.clone()])
            .flatten()
            .min();
        let Colour([red, green, blue]) = nearest
            .map_or(if is_wall { GREY } else { WHITE }, |&distance| {
                colour(distance, farthest)
            });
        canvas.pixels_mut()[(y + MARGIN) * stride + x + MARGIN] =
            ColorU8::from_rgba(red, green, blue, 255).premultiply();
    }
    png::paint(&mut canvas, &scene, 1.0);
    canvas.encode_png().context("cannot encode the picture")
}
