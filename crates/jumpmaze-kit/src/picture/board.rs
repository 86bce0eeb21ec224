//! The scene of a maze: its cells, a heat map beneath them and a route above.

use jumpmaze::{Grid, Maze, Position, Route, Solver};

use super::colours::{self, GREY, INK, LINES, WHITE};
use super::distances::Distances;
use super::geometry::{CELL, MARGIN, centre, corner, point};
use super::scene::{Pen, Scene};
use super::{arrows, cell};
use crate::words::english::{picture as words, title};

const SMALL_PRINT: f32 = 11.0;

/// What is drawn besides the maze itself. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layers {
    pub(crate) route: bool,
    pub(crate) distances: bool,
}

impl Layers {
    /// Whether to draw a shortest route, as numbered arrows.
    #[must_use]
    pub fn route(self, route: bool) -> Self {
        Self { route, ..self }
    }

    /// Whether to colour each cell by the fewest moves to it.
    #[must_use]
    pub fn distances(self, distances: bool) -> Self {
        Self { distances, ..self }
    }
}

/// The board with the layers asked for, and a caption that says what they show.
pub fn with_caption(maze: &Maze, layers: Layers) -> Scene {
    let mut caption = title(maze.rules()).to_owned();
    let mut route = None;
    if layers.route {
        route = Solver::new().route(maze);
        caption = words::with_outcome(&caption, route.as_ref());
    }
    let distances = layers.distances.then(|| Distances::of(maze));
    let mut scene = plain(maze, route.as_ref(), distances.as_ref());
    scene.add_caption(&caption, MARGIN);
    if let Some(distances) = distances {
        distances.add_key(&mut scene, MARGIN);
    }
    scene
}

/// The board alone.
pub fn plain(maze: &Maze, route: Option<&Route>, distances: Option<&Distances>) -> Scene {
    let grid = maze.grid();
    let far_corner = corner(Position::new(grid.rows(), grid.cols()));
    let mut scene = Scene::new(far_corner.x + MARGIN, far_corner.y + MARGIN);
    scene.description = words::title_and_size(maze);
    let floor = |at| {
        if let Some(distances) = distances
            && let Some(distance) = distances.at(at)
        {
            return distances.colour(distance);
        }
        cell::floor(maze, at)
    };

    for at in grid.positions().filter(|&at| floor(at) != WHITE) {
        scene.rectangle(corner(at), CELL, CELL, Pen::Fill, floor(at));
    }
    draw_lines(&mut scene, grid);

    // Arrows pass behind what the cells say, and their numbers stay in front of everything.
    let mut badges = Vec::new();
    if let Some(route) = route {
        badges = arrows::draw(&mut scene, maze, route, distances.is_some());
    }
    for at in grid.positions() {
        cell::draw(&mut scene, maze, at, floor(at), route);
        if let Some(distance) = distances.and_then(|distances| distances.at(at)) {
            let bottom_left = corner(at).moved(3.0, CELL - 4.0);
            scene.text(
                distance,
                bottom_left,
                SMALL_PRINT,
                colours::ink_on(floor(at)),
            );
        }
    }
    arrows::draw_badges(&mut scene, &badges);
    scene
}

/// The lines between cells, the numbers of the rows and columns, and the frame.
fn draw_lines(scene: &mut Scene, grid: &Grid) {
    let width = grid.cols() as f32 * CELL;
    let height = grid.rows() as f32 * CELL;
    let in_margin = MARGIN * 0.35;
    for row in 0..grid.rows() {
        let first = Position::new(row, 0);
        let left = corner(first);
        scene.polyline([left, left.moved(width, 0.0)], Pen::solid(1.0), LINES);
        scene.centred(
            row + 1,
            point(in_margin, centre(first).y),
            SMALL_PRINT,
            GREY,
        );
    }
    for col in 0..grid.cols() {
        let first = Position::new(0, col);
        let top = corner(first);
        scene.polyline([top, top.moved(0.0, height)], Pen::solid(1.0), LINES);
        scene.centred(
            col + 1,
            point(centre(first).x, in_margin),
            SMALL_PRINT,
            GREY,
        );
    }
    scene.rectangle(point(MARGIN, MARGIN), width, height, Pen::solid(2.0), INK);
}
