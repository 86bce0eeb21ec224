//! Each step of one search, or of two side by side.

use jumpmaze::graph::{Action, Fate, Step};
use jumpmaze::{Language, State};
use serde::Serialize;

use super::{BoardTable, NO_HEADING, NONE};
use crate::comparison::{Comparison, Traced};
use crate::words::search::SearchWords;

/// The cell, the heading, the moves, and the place of the arrival that it came from.
#[derive(Serialize)]
struct ArrivalRow(usize, usize, u64, i64);

/// The place of the arrival taken, what is done with it, and the cells of what is thrown away.
#[derive(Serialize)]
struct StepRow(usize, String, Vec<usize>);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct RunTable {
    board: BoardTable,
    arrivals: Vec<ArrivalRow>,
    steps: Vec<StepRow>,
    is_depth_first: bool,
    route: Vec<usize>,
    ending: [String; 2],
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SearchTable {
    runs: Vec<RunTable>,
    frames: Vec<[usize; 2]>,
    parts_at: Option<usize>,
    blamed: [Option<[usize; 2]>; 2],
    summary: String,
}

impl SearchTable {
    pub fn of(comparison: &Comparison, language: Language) -> Self {
        let words = SearchWords::new(language);
        let mut table = Self {
            runs: vec![RunTable::of(&comparison.right, &words)],
            frames: Vec::new(),
            parts_at: None,
            blamed: [None; 2],
            summary: words.summary(comparison),
        };
        if let Some(wrong) = &comparison.wrong {
            let frames = comparison.frames.iter();
            table.runs.push(RunTable::of(&wrong.run, &words));
            table.frames = frames.map(|frame| [frame.right, frame.wrong]).collect();
            table.parts_at = Some(wrong.parts_at);
            let grid = comparison.right.trace.maze.grid();
            let place =
                |state: State| Some([grid.index(state.position()), state.heading()? as usize]);
            table.blamed = wrong.difference.arrivals().map(|state| place(state?));
        }
        table
    }
}

impl RunTable {
    fn of(run: &Traced, words: &SearchWords) -> Self {
        let trace = &run.trace;
        let grid = trace.maze.grid();
        let mut arrivals = Vec::new();
        for arrival in &trace.arrivals {
            let heading = arrival.state.heading();
            arrivals.push(ArrivalRow(
                grid.index(arrival.state.position()),
                heading.map_or(NO_HEADING, |heading| heading as usize),
                arrival.distance,
                arrival.from.map_or(NONE, |from| from as i64),
            ));
        }
        let step_row = |step: &Step| {
            let thrown_away = step.thrown_away().map(|state| grid.index(state.position()));
            StepRow(step.taken, letters(step), thrown_away.collect())
        };
        Self {
            board: BoardTable::of(&trace.maze),
            arrivals,
            steps: trace.steps.iter().map(step_row).collect(),
            is_depth_first: trace.is_depth_first,
            route: trace.route(),
            ending: words.ending(run),
        }
    }
}

fn letters(step: &Step) -> String {
    match step.action {
        Action::FindsGoal => return "goal".to_owned(),
        Action::Skips => return "skip".to_owned(),
        Action::Expands => {}
    }
    let mut letters = String::new();
    for &(direction, fate) in &step.tries {
        let letter = match fate {
            Fate::Kept(_) => 'k',
            Fate::ThrownAway(_) => 't',
            Fate::Forbidden => 'f',
            Fate::NotTried => 'n',
            Fate::Blocked => continue,
        };
        letters.extend([letter, char::from(b'0' + direction.heading() as u8)]);
    }
    letters
}
