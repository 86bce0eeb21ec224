//! The page to play. Its script knows no rules and no language: it follows the tables that are
//! computed here, and says the words that it is given.

use jumpmaze::{Heading, Hints, Maze, MoveTable, Position, Solver, State};
use serde_json::{Value, json};

use super::board::{self, Layers};
use super::distances::Distances;
use super::geometry::{CELL, MARGIN};
use super::svg::{self, escaped};
use crate::words::english::{self, page as words};

const STYLE: &str = include_str!("page/style.css");
const SCRIPT: &str = include_str!("page/play.js");
/// In a table, where there is no cell or no distance.
const NONE: i64 = -1;

/// There is at least one maze, and all have the same rules.
pub fn html(mazes: &[Maze], layers: Layers) -> String {
    let language = words::LANGUAGE;
    let title = escaped(english::title(mazes[0].rules()));
    let rules = escaped(&english::rules::for_players(mazes));
    let script_words = as_data(&words::of_script());
    let mut games = String::new();
    for (index, maze) in mazes.iter().enumerate() {
        let mut heading = String::new();
        if mazes.len() > 1 {
            heading = format!("<h2>{}</h2>", escaped(&english::picture::puzzle(index + 1)));
        }
        games += &game(maze, layers, &heading);
    }
    format!(
        r#"<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>
{STYLE}</style>
<main>
<h1>{title}</h1>
<p>{rules}</p>
{games}</main>
<script type="application/json" id="words">{script_words}</script>
<script>
{SCRIPT}</script>
</html>
"#
    )
}

fn game(maze: &Maze, layers: Layers, heading: &str) -> String {
    let distances = Distances::of(maze);
    let mut route = None;
    if layers.route {
        route = Solver::new().route(maze);
    }
    let board = board::plain(maze, route.as_ref(), layers.distances.then_some(&distances));
    let picture = svg::document(&board);
    let tables = as_data(&tables(maze, &distances));
    let [moves, undo, hint, restart, watch, level, how_to_play] = [
        words::MOVES,
        words::UNDO,
        words::HINT,
        words::RESTART,
        words::WATCH,
        words::LEVEL,
        words::HOW_TO_PLAY,
    ]
    .map(escaped);
    format!(
        r#"<section class="game">{heading}
<div class="board">{picture}</div>
<p class="status" role="status"></p>
<div class="controls">
<div class="pad" role="group" aria-label="{moves}"></div>
<div class="actions">
<button data-action="undo">{undo} <kbd>U</kbd></button>
<button data-action="hint">{hint} <kbd>H</kbd></button>
<button data-action="restart">{restart} <kbd>R</kbd></button>
<button data-action="watch">{watch} <kbd>V</kbd></button>
<label>{level} <input type="range" min="0" value="0"></label>
</div>
</div>
<p class="keys">{how_to_play}</p>
<script type="application/json">{tables}</script>
</section>
"#
    )
}

/// JSON in which nothing can end the `<script>` that holds it.
fn as_data(value: &Value) -> String {
    value.to_string().replace('<', "\\u003c")
}

/// Each heading that the last move may have had, and then the start of a route.
fn last_headings() -> impl Iterator<Item = Option<Heading>> {
    Heading::ALL.into_iter().map(Some).chain([None])
}

/// `Tables` in `play.js` says what each of these is.
fn tables(maze: &Maze, distances: &Distances) -> Value {
    let grid = maze.grid();
    let goals = grid.positions().filter(|&at| maze.finishes_at(at));
    let goals: Vec<usize> = goals.map(|at| grid.index(at)).collect();
    let allowed_after = |last| {
        let headings = maze.rules().headings_after(last).iter();
        headings.map(|heading| heading as u8).collect()
    };
    let allowed: Vec<Vec<u8>> = last_headings().map(allowed_after).collect();
    let level = |distance: &Option<u32>| distance.map_or(NONE, i64::from);
    let levels: Vec<i64> = distances.by_cell.iter().map(level).collect();
    json!({
        "cols": grid.cols(),
        "cellSize": CELL,
        "margin": MARGIN,
        "start": grid.index(maze.start()),
        "goals": goals,
        "best": Solver::new().fewest_moves(maze),
        "allowed": allowed,
        "landings": landings(maze),
        "hints": hints(maze),
        "levels": levels,
    })
}

fn landings(maze: &Maze) -> Vec<i64> {
    let table = MoveTable::new(maze);
    let index = |at: Position| maze.grid().index(at) as i64;
    let mut landings = Vec::new();
    for at in maze.grid().positions() {
        for heading in Heading::ALL {
            if maze.rules().headings.contains(heading) {
                landings.push(table.landing(at, heading).map_or(NONE, index));
            } else {
                landings.push(NONE);
            }
        }
    }
    landings
}

fn hints(maze: &Maze) -> String {
    let hints = Hints::new(maze);
    let table = MoveTable::new(maze);
    // `Hints::hint` spells its move out cell by cell, which is too slow for every state of a long slide.
    let best_heading = |state: State| {
        let closer = hints.moves_left(state)?.checked_sub(1)?;
        let mut allowed = maze.rules().headings_after(state.heading()).iter();
        allowed.find(|&heading| {
            let landing = table.landing(state.position(), heading);
            landing
                .is_some_and(|to| hints.moves_left(State::new(to, Some(heading))) == Some(closer))
        })
    };
    let mut digits = String::new();
    for at in maze.grid().positions() {
        for last in last_headings() {
            digits.push(match best_heading(State::new(at, last)) {
                Some(heading) => char::from(b'0' + heading as u8),
                None => '-',
            });
        }
    }
    digits
}
