//! The scene of a maze: its cells, a heat map beneath them and a route above.

use jumpmaze::{Cell, Heading, Maze, Movement, Position, Route, Solver};

use super::scene::{Colour, GREY, INK, Pen, Point, Scene, WHITE, text_width};
use super::{Layers, arrows, heat_map};
use crate::words::english::{counted, title};

pub const CELL: f32 = 56.0;
/// Room for the row and column numbers, and for arrows that bend outwards.
pub const MARGIN: f32 = 34.0;

const LINES: Colour = Colour([190, 196, 203]);
const WALL: Colour = Colour([62, 68, 77]);
const START: Colour = Colour([205, 230, 250]);
const GOAL: Colour = Colour([255, 226, 150]);
const SPRING: Colour = Colour([0, 114, 178]);

pub fn centre(at: Position) -> Point {
    (
        MARGIN + (at.col as f32 + 0.5) * CELL,
        MARGIN + (at.row as f32 + 0.5) * CELL,
    )
}

fn corner(at: Position) -> Point {
    (MARGIN + at.col as f32 * CELL, MARGIN + at.row as f32 * CELL)
}

/// The board alone.
pub fn plain(maze: &Maze, route: Option<&Route>, distances: Option<&[Option<u32>]>) -> Scene {
    let grid = maze.grid();
    let (width, height) = (grid.cols() as f32 * CELL, grid.rows() as f32 * CELL);
    let description = format!(
        "{}, {} by {}",
        title(maze.rules()),
        counted(grid.rows(), "row"),
        counted(grid.cols(), "column")
    );
    let mut scene = Scene {
        width: width + 2.0 * MARGIN,
        height: height + 2.0 * MARGIN,
        description,
        items: Vec::new(),
    };
    let farthest = distances.map_or(0, heat_map::farthest);
    let distance = |at| distances.and_then(|distances| distances[grid.index(at)]);
    let floor = |at| match (grid.cell(at), distance(at)) {
        (_, Some(distance)) => heat_map::colour(distance, farthest),
        _ if maze.finishes_at(at) || Some(at) == maze.goal() => GOAL,
        (Cell::Wall | Cell::Exit, _) => WALL,
        _ if at == maze.start() => START,
        _ => WHITE,
    };

    for at in grid.positions().filter(|&at| floor(at) != WHITE) {
        scene.rectangle(corner(at), (CELL, CELL), Pen::Fill, floor(at));
    }
    for row in 0..grid.rows() {
        let (_, y) = corner(Position::new(row, 0));
        scene.polyline([(MARGIN, y), (MARGIN + width, y)], Pen::solid(1.0), LINES);
        scene.centred(row + 1, (MARGIN * 0.35, y + CELL / 2.0), 11.0, GREY);
    }
    for col in 0..grid.cols() {
        let (x, _) = corner(Position::new(0, col));
        scene.polyline([(x, MARGIN), (x, MARGIN + height)], Pen::solid(1.0), LINES);
        scene.centred(col + 1, (x + CELL / 2.0, MARGIN * 0.35), 11.0, GREY);
    }
    scene.rectangle((MARGIN, MARGIN), (width, height), Pen::solid(2.0), INK);

    // Arrows pass behind what the cells say, and their numbers stay in front of everything.
    let badges = route.map(|route| arrows::draw(&mut scene, maze, route, distances.is_some()));
    for at in grid.positions() {
        let ink = heat_map::ink_on(floor(at));
        contents(&mut scene, maze, at, floor(at), route);
        if let Some(distance) = distance(at) {
            let (x, y) = corner(at);
            scene.text(distance, (x + 3.0, y + CELL - 4.0), 11.0, ink);
        }
    }
    if let Some(badges) = badges {
        scene.place(&badges, (0.0, 0.0), 1.0);
    }
    scene
}

fn contents(scene: &mut Scene, maze: &Maze, at: Position, floor: Colour, route: Option<&Route>) {
    let ((x, y), ink) = (centre(at), heat_map::ink_on(floor));
    let fitted = |text: &str, size: f32| size.min(size * (CELL - 12.0) / text_width(text, size));
    let cell = maze.grid().cell(at);
    let ends: String = [(at == maze.start(), 'S'), (Some(at) == maze.goal(), 'G')]
        .iter()
        .filter(|(is, _)| *is)
        .map(|(_, mark)| mark)
        .collect();
    let middle = match cell {
        Cell::Number(0) if ends == "G" => ends.clone(),
        Cell::Number(number) | Cell::Arrow(number, _)
            if maze.rules().movement == Movement::Number =>
        {
            number.to_string()
        }
        Cell::Exit if maze.finishes_at(at) => "x".to_owned(),
        Cell::Spring(_) => String::new(),
        _ => ends.clone(),
    };
    if !middle.is_empty() {
        if route.is_some() {
            scene.circle((x, y), 11.0, Pen::Fill, floor);
        }
        scene.centred(&middle, (x, y), fitted(&middle, 22.0), ink);
    }
    if !ends.is_empty() && middle != ends {
        // In a top corner that the route's first or last arrow leaves clear.
        let moves = route.map_or(&[][..], Route::moves);
        let is_crossed = match (at == maze.start(), moves.first().zip(moves.last())) {
            (true, Some((first, _))) => {
                matches!(first.heading, Heading::North | Heading::NorthWest)
            }
            (false, Some((_, last))) => matches!(last.heading, Heading::East | Heading::SouthEast),
            _ => false,
        };
        scene.centred(
            ends,
            (x + if is_crossed { 18.0 } else { -18.0 }, y - 18.0),
            13.0,
            ink,
        );
    }
    match cell {
        Cell::Spring(power) => {
            scene.circle((x, y), 17.0, Pen::Fill, WHITE);
            scene.circle((x, y), 17.0, Pen::solid(1.5), SPRING);
            let coil = (0..7u8).map(|turn| {
                (
                    x - 9.0 + 3.0 * f32::from(turn),
                    y + if turn % 2 == 0 { 11.0 } else { 6.0 },
                )
            });
            scene.polyline(coil, Pen::solid(1.3), SPRING);
            scene.centred(
                power,
                (x, y - 4.0),
                fitted(&power.to_string(), 15.0),
                SPRING,
            );
        }
        Cell::Arrow(_, headings) => {
            for (down, right) in headings.iter().map(|heading| heading.step()) {
                let reach = CELL / 2.0 - 4.0;
                arrows::head(
                    scene,
                    (x, y),
                    (x + right as f32 * reach, y + down as f32 * reach),
                    ink,
                );
            }
        }
        _ => {}
    }
}

/// The board with the layers asked for, and a caption that says what they show.
pub fn with_caption(maze: &Maze, layers: Layers) -> Scene {
    let mut solver = Solver::new();
    let route = layers.route.then(|| solver.route(maze));
    let distances = layers.distances.then(|| solver.distances(maze));
    let mut scene = plain(
        maze,
        route.as_ref().and_then(Option::as_ref),
        distances.as_deref(),
    );
    let caption = match &route {
        None => title(maze.rules()).to_owned(),
        Some(None) => format!("{}: no route", title(maze.rules())),
        Some(Some(route)) => format!(
            "{}: {}",
            title(maze.rules()),
            counted(route.moves().len(), "move")
        ),
    };
    scene.width = scene.width.max(text_width(&caption, 16.0) + 2.0 * MARGIN);
    scene.text(caption, (MARGIN, scene.height + 6.0), 16.0, INK);
    scene.height += 22.0;
    if let Some(distances) = distances {
        heat_map::add_key(&mut scene, MARGIN, heat_map::farthest(&distances));
    }
    scene
}
