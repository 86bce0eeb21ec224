//! Making a failing input smaller while it stays valid and still fails.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;
use jumpmaze::{Cell, Format, Grid, Maze, Position};

use super::{Input, Problem};
use jumpmaze_kit::sampling::is_border;

/// Candidates are tried in batches of a fixed size, so that the result does not depend on the
/// number of cores.
const BATCH: usize = 4;

/// `first_failing` says which of some inputs is the first to fail, or fails itself to stop.
/// It is asked about at most `budget` inputs.
pub fn shrink(
    problem: &Problem,
    mut input: Input,
    mut budget: usize,
    mut first_failing: impl FnMut(&[Input]) -> Result<Search>,
) -> Result<Input> {
    let mut has_shrunk = true;
    while std::mem::take(&mut has_shrunk) {
        // A step that worked is likely to have neighbours that work, so carry on from it.
        let mut place = 0;
        loop {
            let steps = steps(&input);
            let candidates = steps
                .iter()
                .enumerate()
                .skip(place)
                .filter_map(|(place, step)| Some((place, step.apply(problem, &input)?)));
            let (places, mut batch): (Vec<usize>, Vec<Input>) =
                candidates.take(BATCH.min(budget)).unzip();
            let Some(&last) = places.last() else { break };
            budget -= batch.len();
            match first_failing(&batch)? {
                Search::Found(index) => {
                    (input, place, has_shrunk) = (batch.swap_remove(index), places[index], true)
                }
                Search::NoneFails => place = last + 1,
                Search::Stop => return Ok(input),
            }
        }
    }
    Ok(input)
}

pub enum Search {
    Found(usize),
    NoneFails,
    Stop,
}

enum Step {
    DropCases(Range<usize>),
    /// With or without shortening the jumps that cross what is dropped.
    Drop {
        case: usize,
        rows: Range<usize>,
        cols: Range<usize>,
        shorten: bool,
    },
    /// Makes cells, by index, as plain as they can be.
    Clear {
        case: usize,
        cells: Range<usize>,
    },
    Halve {
        case: usize,
        cell: usize,
    },
}

/// Stretches of `0..len`: the halves, then the quarters, and so on down to `shortest`.
fn stretches(len: usize, shortest: usize) -> impl Iterator<Item = Range<usize>> {
    let lengths = std::iter::successors(Some(len.div_ceil(2)), move |&length| {
        (length > shortest.max(1)).then(|| length.div_ceil(2))
    });
    lengths.flat_map(move |length| {
        (0..len)
            .step_by(length)
            .map(move |start| start..len.min(start + length))
    })
}

fn steps(input: &Input) -> Vec<Step> {
    let mut steps: Vec<Step> = stretches(input.cases.len(), 1)
        .map(Step::DropCases)
        .collect();
    for (case, maze) in input.cases.iter().enumerate() {
        let (rows, cols, cells) = (
            maze.grid().rows(),
            maze.grid().cols(),
            maze.grid().cell_count(),
        );
        let mut drops: Vec<_> = stretches(rows, 1)
            .map(|rows| (rows, 0..0))
            .chain(stretches(cols, 1).map(|cols| (0..0, cols)))
            .collect();
        drops.extend(stretches(rows.min(cols), 1).map(|both| (both.clone(), both)));
        drops.sort_by_key(|(rows, cols)| std::cmp::Reverse(rows.len().max(cols.len())));
        for (rows, cols) in drops {
            steps.extend([false, true].map(|shorten| Step::Drop {
                case,
                rows: rows.clone(),
                cols: cols.clone(),
                shorten,
            }));
        }
        steps.extend(stretches(cells, cells / 64).map(|cells| Step::Clear { case, cells }));
        steps.extend(
            (0..cells)
                .filter(|_| cells <= 64)
                .map(|cell| Step::Halve { case, cell }),
        );
    }
    steps
}

impl Step {
    /// `None` if the step changes nothing, or leaves an invalid input.
    fn apply(&self, problem: &Problem, input: &Input) -> Option<Input> {
        let mut cases = input.cases.clone();
        let position = |maze: &Maze, cell: usize| {
            Position::new(cell / maze.grid().cols(), cell % maze.grid().cols())
        };
        match *self {
            Self::DropCases(ref dropped) => drop(cases.drain(dropped.clone())),
            Self::Drop {
                case,
                ref rows,
                ref cols,
                shorten,
            } => {
                let plain = without(problem, &cases[case], rows, cols, false)?;
                cases[case] = if shorten {
                    without(problem, &cases[case], rows, cols, true)
                        .filter(|shortened| *shortened != plain)?
                } else {
                    plain
                };
            }
            Self::Clear { case, ref cells } => {
                let (maze, plain) = (
                    &mut cases[case],
                    if problem.format == Format::Gourd {
                        0
                    } else {
                        *problem.limits.numbers.start()
                    },
                );
                cells
                    .clone()
                    .for_each(|cell| maze.set(position(maze, cell), Cell::Number(plain)));
            }
            Self::Halve { case, cell } => {
                let at = position(&cases[case], cell);
                let Cell::Spring(power) = cases[case].grid().cell(at) else {
                    return None;
                };
                cases[case].set(at, Cell::Spring(power.div_ceil(2)));
            }
        }
        (!cases.is_empty() && cases != input.cases)
            .then(|| Input::new(cases))
            .filter(|smaller| problem.accepts(smaller))
    }
}

fn without(
    problem: &Problem,
    maze: &Maze,
    rows: &Range<usize>,
    cols: &Range<usize>,
    shorten: bool,
) -> Option<Maze> {
    let old = maze.grid();
    let mut grid = Grid::new(old.rows() - rows.len(), old.cols() - cols.len()).ok()?;
    let source = |new: usize, dropped: &Range<usize>| {
        if new < dropped.start {
            new
        } else {
            new + dropped.len()
        }
    };
    let shortened = |length: u32, from: Position| {
        let crosses = |at: usize, dropped: &Range<usize>| {
            !dropped.is_empty()
                && length as usize
                    > dropped.len() + at.abs_diff(dropped.start).min(at.abs_diff(dropped.end - 1))
                        - 1
        };
        let cut = [(from.row, rows), (from.col, cols)]
            .into_iter()
            .find(|(at, dropped)| shorten && crosses(*at, dropped));
        length - cut.map_or(0, |(_, dropped)| dropped.len() as u32)
    };
    for at in grid.positions() {
        let from = Position::new(source(at.row, rows), source(at.col, cols));
        let on_border = is_border(&grid, at);
        grid.set(
            at,
            match old.cell(from) {
                Cell::Spring(_) if on_border => Cell::Number(0),
                Cell::Spring(power) => Cell::Spring(shortened(power, from)),
                Cell::Number(number) => Cell::Number(shortened(number, from)),
                other => other,
            },
        );
    }
    if problem.format != Format::Gourd {
        return Maze::new(Arc::clone(&problem.rules), grid).ok();
    }
    let moved = |at: usize, dropped: &Range<usize>, size: usize| {
        (at - at.saturating_sub(dropped.start).min(dropped.len())).min(size - 1)
    };
    let [start, goal] = [maze.start(), maze.goal()?].map(|at| {
        Position::new(
            moved(at.row, rows, grid.rows()),
            moved(at.col, cols, grid.cols()),
        )
    });
    Maze::with_ends(Arc::clone(&problem.rules), grid, start, goal).ok()
}
