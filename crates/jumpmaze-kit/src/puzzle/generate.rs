//! Running one search for each puzzle of a request, until there are enough different ones.

use std::sync::Mutex;

use jumpmaze::Maze;
use rayon::prelude::*;

use super::request::Request;
use super::{design, longest};
use crate::error::PuzzleError;
use crate::sampling::Palette;

/// On a small grid two searches can end in the same puzzle. Each puzzle may take two searches,
/// and there are this many more for them all to share.
const SPARE_SEARCHES: usize = 20;

/// How far [`generate_with_progress`] has come, in steps of no particular length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The steps done. It never falls, and never passes `total`.
    pub done: usize,
    /// The steps in all.
    pub total: usize,
}

/// Makes the puzzles of a request: all of them, or none.
///
/// Unless the request is for the [longest](Request::longest) route, each has exactly one shortest
/// route and no trap. If the search cannot meet that, the error is [`PuzzleError::NotFound`],
/// which may take some seconds.
///
/// ```
/// use jumpmaze::{Rules, Solver};
/// use jumpmaze_kit::puzzle::{self, Request};
///
/// let mut request = Request::new(Rules::default(), 4, 4);
/// request.moves = Some(5);
/// request.count = 3;
/// for maze in puzzle::generate(&request)? {
///     assert_eq!(Solver::new().fewest_moves(&maze), Some(5));
/// }
///
/// request.rows = 0;
/// assert!(matches!(puzzle::generate(&request), Err(puzzle::Error::Size { .. })));
/// # Ok::<(), puzzle::Error>(())
/// ```
pub fn generate(request: &Request) -> Result<Vec<Maze>, PuzzleError> {
    generate_with_progress(request, |_| {})
}

/// The same as [`generate`], but calls `report` after each step, from any of the threads.
pub fn generate_with_progress(
    request: &Request,
    mut report: impl FnMut(Progress) + Send,
) -> Result<Vec<Maze>, PuzzleError> {
    request.check()?;
    let steps_a_puzzle = if request.longest { longest::ROUNDS } else { 1 };
    let total = request.count * steps_a_puzzle;
    let mut done = 0;
    let count_step = Mutex::new(|| {
        done = total.min(done + 1);
        report(Progress { done, total });
    });
    different_puzzles(request, &|| {
        if let Ok(mut count_step) = count_step.lock() {
            count_step();
        }
    })
    .ok_or(PuzzleError::NotFound)
}

fn different_puzzles(request: &Request, step_done: &(dyn Fn() + Sync)) -> Option<Vec<Maze>> {
    let palette = Palette::new(&request.rules, request.rows, request.cols);
    let search = |number: usize| {
        if request.longest {
            return longest::search(&palette, request.seed, number as u64, step_done);
        }
        let maze = design::search(&palette, request, number as u64)?;
        step_done();
        Some(maze)
    };

    let mut mazes = Vec::new();
    let mut searches = 0;
    while mazes.len() < request.count {
        let first = searches;
        searches += request.count - mazes.len();
        if searches > 2 * request.count + SPARE_SEARCHES {
            return None;
        }
        let found: Option<Vec<Maze>> = (first..searches).into_par_iter().map(search).collect();
        for maze in found? {
            if !mazes.contains(&maze) {
                mazes.push(maze);
            }
        }
    }
    Some(mazes)
}
