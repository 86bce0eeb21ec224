//! The page to play. Its script knows no rules: it follows the tables that are computed here.

use jumpmaze::{Heading, Maze, Solver};
use serde_json::{Value, json};

use super::board::{self, CELL, MARGIN};
use super::{Layers, svg};
use crate::puzzle::Graph;
use crate::words::english::{rules, title};

pub fn html(mazes: &[Maze], layers: Layers) -> String {
    let name = svg::escaped(title(mazes[0].rules()));
    let mut body = String::new();
    for (number, maze) in (1..).zip(mazes) {
        let mut solver = Solver::new();
        let distances = solver.distances(maze);
        let route = if layers.route {
            solver.route(maze)
        } else {
            None
        };
        let picture = svg::document(&board::plain(
            maze,
            route.as_ref(),
            layers.distances.then_some(&distances),
        ));
        let heading = if mazes.len() > 1 {
            format!("<h2>Puzzle {number}</h2>")
        } else {
            String::new()
        };
        // The tables hold only numbers and our own words, so nothing in them can end the script.
        body += &format!(
            "<section class=\"game\">{heading}\n<div class=\"board\">{picture}</div>\n{}<script type=\"application/json\">{}</script>\n</section>\n",
            include_str!("page/controls.html"),
            tables(maze, &distances),
        );
    }
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{name}</title>\n<link rel=\"icon\" href=\"data:,\">\n<style>\n{}</style>\n<main>\n<h1>{name}</h1>\n<p>{}</p>\n{body}</main>\n\
         <script>\n{}</script>\n</html>\n",
        include_str!("page/style.css"),
        svg::escaped(&rules::for_players(mazes)),
        include_str!("page/play.js"),
    )
}

fn tables(maze: &Maze, distances: &[Option<u32>]) -> Value {
    let grid = maze.grid();
    let mut graph = Graph::new(maze);
    graph.explore();
    let lasts = || Heading::ALL.map(Some).into_iter().chain([None]);
    let or_none = |number: Option<usize>| number.map_or(-1, |number| number as i64);
    let cells = || 0..grid.cell_count();
    let hint = |cell, last| {
        graph
            .best_move(cell, last)
            .map_or('-', |heading| char::from(b'0' + heading as u8))
    };
    json!({
        "cols": grid.cols(),
        "cellSize": CELL,
        "margin": MARGIN,
        "start": grid.index(maze.start()),
        "goals": grid.positions().filter(|&at| maze.finishes_at(at)).map(|at| grid.index(at)).collect::<Vec<_>>(),
        "best": Solver::new().fewest_moves(maze),
        "headings": Heading::ALL.map(|heading| heading.to_string()),
        "allowed": lasts().map(|last| maze.rules().headings_after(last).iter().map(|heading| heading as u8).collect::<Vec<_>>()).collect::<Vec<_>>(),
        "landings": cells().flat_map(|cell| Heading::ALL.map(|heading| or_none(graph.landing(cell, heading)))).collect::<Vec<_>>(),
        "hints": cells().flat_map(|cell| lasts().map(move |last| hint(cell, last))).collect::<String>(),
        "levels": distances.iter().map(|distance| or_none(distance.map(|distance| distance as usize))).collect::<Vec<_>>(),
    })
}
