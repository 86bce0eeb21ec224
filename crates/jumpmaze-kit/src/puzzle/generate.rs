//! Running one search for each puzzle of a request, until there are enough different ones.

use std::sync::Mutex;

use jumpmaze::Maze;
use rayon::prelude::*;

use super::request::{Request, Unmet};
use super::{design, longest};
use crate::error::PuzzleError;
use crate::sampling::Palette;

/// On a small grid two searches can end in the same puzzle. There may be one such repeat for each
/// puzzle that has been found, and this many more.
const SPARE_SEARCHES: usize = 20;
/// So many searches run side by side, or as many as have succeeded if that is more.
const SMALLEST_BATCH: usize = 4;
/// A search that finds nothing takes all of its effort, so only one may for so many that succeed.
const PUZZLES_A_FAILURE: usize = 2;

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
    report: impl FnMut(Progress) + Send,
) -> Result<Vec<Maze>, PuzzleError> {
    request.check()?;
    search_with_progress(request, report).map_err(|_| PuzzleError::NotFound)
}

/// The same, but it says what could not be met, which takes further searches. The request has
/// passed [`Request::check`].
#[doc(hidden)]
pub fn generate_or_say_why(
    request: &Request,
    report: impl FnMut(Progress) + Send,
) -> Result<Vec<Maze>, Unmet> {
    search_with_progress(request, report).map_err(|TooFew { found }| match found {
        0 if request.longest => Unmet::Size,
        0 => design::unmet(request),
        _ => Unmet::Count { found },
    })
}

/// The search gave up, with this many puzzles.
struct TooFew {
    found: usize,
}

fn search_with_progress(
    request: &Request,
    mut report: impl FnMut(Progress) + Send,
) -> Result<Vec<Maze>, TooFew> {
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
}

fn different_puzzles(
    request: &Request,
    step_done: &(dyn Fn() + Sync),
) -> Result<Vec<Maze>, TooFew> {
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
    let mut failures = 0;
    while mazes.len() < request.count {
        let found = mazes.len();
        if failures * PUZZLES_A_FAILURE > found || searches > 2 * found + SPARE_SEARCHES {
            return Err(TooFew { found });
        }
        // The first runs alone, so that asking for many does not put off a refusal.
        let batch = match found {
            0 => 1,
            _ => found.max(SMALLEST_BATCH).min(request.count - found),
        };
        let results: Vec<_> = (searches..searches + batch)
            .into_par_iter()
            .map(search)
            .collect();
        searches += batch;
        for result in results {
            match result {
                None => failures += 1,
                Some(maze) if mazes.contains(&maze) => {}
                Some(maze) => mazes.push(maze),
            }
        }
    }
    Ok(mazes)
}
