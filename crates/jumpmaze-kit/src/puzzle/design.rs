//! Annealing a random maze into a good puzzle.
//!
//! Each step changes one cell. It is kept if the maze is no worse, and at times even if it is, less
//! and less often as the attempt goes on. Every number here decides what a seed gives.

use std::ops::RangeInclusive;

use jumpmaze::{Maze, Solver};
use rayon::prelude::*;

use super::difficulty::Difficulty;
use super::draft::Draft;
use super::measures::{Measurer, Measures};
use super::planting::plant_route;
use super::request::{Request, Unmet};
use super::schedule::{ATTEMPTS_A_BATCH, schedule};
use super::wishes::{Wishes, distance_outside};
use crate::lines::is_one_way;
use crate::sampling::{Filling, Palette, Random};

/// The pencil solvers get new luck this often, so that no maze is fitted to one run of luck.
const STEPS_A_LUCK: usize = 32;
/// Worse than any maze with a route.
const NO_ROUTE_SHORTFALL: u64 = 1_000_000;
const SHORT_JUMP: usize = 3;
const LONG_JUMP: usize = 9;
const LONGEST_SHORT_ROW: usize = 20;

/// What a puzzle must be, beyond having one shortest route and no trap.
struct Demands {
    wasted_tries: RangeInclusive<usize>,
    moves: RangeInclusive<usize>,
}

impl Demands {
    fn new(
        palette: &Palette,
        difficulty: Option<Difficulty>,
        moves: RangeInclusive<usize>,
    ) -> Self {
        Self {
            wasted_tries: match difficulty {
                Some(level) => level.wasted_tries(&palette.blank()),
                None => 0..=usize::MAX,
            },
            moves,
        }
    }

    fn shortfall(&self, measures: &Measures) -> u64 {
        let route = match measures.moves {
            None => NO_ROUTE_SHORTFALL,
            Some(moves) => 3 * distance_outside(&self.moves, moves) + 2 * measures.partings as u64,
        };
        let difficulty = distance_outside(&self.wasted_tries, measures.wasted_tries);
        route + difficulty + measures.traps as u64
    }
}

/// How bad a maze is. In 64 bits, so that a seed gives the same where `usize` is narrower.
#[derive(Clone, Copy)]
struct Score {
    /// How far it is from the demands; 0 if it meets them.
    shortfall: u64,
    /// How far it is from the wishes, which some rules or sizes cannot meet in full.
    blemishes: u64,
}

impl Score {
    fn cost(self, weight_of_demands: u64) -> u64 {
        self.shortfall * weight_of_demands + self.blemishes
    }
}

/// Puzzle `number` of a request, or `None` if the search's effort runs out.
pub fn search(palette: &Palette, request: &Request, number: u64) -> Option<Maze> {
    let maze = anneal_until_found(palette, request, number)?;
    let is_short_row = palette.rows == 1 && palette.cols <= LONGEST_SHORT_ROW;
    let extra_moves = (number % 3) as usize;
    if !is_short_row || request.moves.is_some() || extra_moves == 0 {
        return Some(maze);
    }
    // Left to itself, every puzzle on so few cells has the same answer.
    let moves = Solver::new().fewest_moves(&maze)? as usize + extra_moves;
    let difficulty = request.required_difficulty();
    let steps = schedule(palette, difficulty)[0];
    let random = &mut Random::new(request.seed, number << 8);
    let longer = Designer::new(palette, difficulty, Some(moves)).anneal(steps, Keep::Last, random);
    longer.or(Some(maze))
}

fn anneal_until_found(palette: &Palette, request: &Request, number: u64) -> Option<Maze> {
    let difficulty = request.required_difficulty();
    let designer = Designer::new(palette, difficulty, request.moves);
    let schedule = schedule(palette, difficulty);
    let run = |attempt: usize| {
        let mut random = Random::new(request.seed, (number << 8) | attempt as u64);
        designer.anneal(schedule[attempt], Keep::Last, &mut random)
    };
    // The first attempt nearly always succeeds, so no other is started beside it.
    if let Some(maze) = run(0) {
        return Some(maze);
    }
    for first in (1..schedule.len()).step_by(ATTEMPTS_A_BATCH) {
        let batch = first..schedule.len().min(first + ATTEMPTS_A_BATCH);
        // The earliest attempt to succeed counts, whichever thread finishes first.
        if let Some(maze) = batch.into_par_iter().find_map_first(run) {
            return Some(maze);
        }
    }
    None
}

/// Why [`search`] found nothing: the demand without which a puzzle can be found.
pub fn unmet(request: &Request) -> Unmet {
    let palette = &Palette::new(&request.rules, request.rows, request.cols);
    let steps = schedule(palette, None)[0];
    let is_found = |moves| {
        let random = &mut Random::new(request.seed, 0);
        let designer = Designer::new(palette, None, moves);
        designer.anneal(steps, Keep::First, random).is_some()
    };
    if request.required_difficulty().is_some() && is_found(request.moves) {
        Unmet::Difficulty
    } else if request.moves.is_some() && is_found(None) {
        Unmet::Moves
    } else {
        Unmet::Size
    }
}

/// Which of the mazes that meet the demands an attempt gives.
#[derive(Clone, Copy, PartialEq)]
enum Keep {
    First,
    /// The one of least cost would often be only the luckiest.
    Last,
}

struct Designer {
    palette: Palette,
    /// The number on every cell of the first maze, if they are not drawn at random.
    first_number: Option<usize>,
    demands: Demands,
    wishes: Wishes,
}

impl Designer {
    fn new(palette: &Palette, difficulty: Option<Difficulty>, moves: Option<usize>) -> Self {
        let wishes = Wishes::new(palette, difficulty, moves);
        let lengths = match moves {
            Some(moves) => moves..=moves,
            None => wishes.fewest_moves_accepted()..=usize::MAX,
        };
        let mut designer = Self {
            palette: palette.clone(),
            first_number: None,
            demands: Demands::new(palette, difficulty, lengths),
            wishes,
        };
        if palette.filling != Filling::Numbers || moves.is_some() {
            return designer;
        }
        // Annealing seldom gets far from the lengths of jump that it starts with. Long jumps have
        // few landings, so they keep few cells in play.
        let largest = *palette.numbers.end();
        match (difficulty, is_one_way(&palette.rules)) {
            (Some(Difficulty::Easy), false) => designer.first_number = Some(largest),
            (Some(Difficulty::Easy | Difficulty::Medium), true) => {
                designer.first_number = Some(largest.min(LONG_JUMP));
            }
            (Some(Difficulty::Hard), true) => {
                designer.palette = palette.with_numbers(1, largest.min(SHORT_JUMP));
            }
            (Some(Difficulty::Medium | Difficulty::Hard), false) | (None, _) => {}
        }
        designer
    }

    fn first_draft(&self, random: &mut Random) -> Draft<'_> {
        let Some(number) = self.first_number else {
            let mut draft = Draft::new(&self.palette, self.palette.maze(random));
            draft.redraw_dead_ends(random);
            return draft;
        };
        let maze = self.palette.with_numbers(number, number).maze(random);
        let mut draft = Draft::new(&self.palette, maze);
        draft.shorten_dead_ends();
        // Where no move leads back, long jumps run into the goal of themselves.
        if !is_one_way(&self.palette.rules) {
            plant_route(&mut draft, random);
        }
        draft
    }

    fn anneal(&self, steps: usize, keep: Keep, random: &mut Random) -> Option<Maze> {
        let mut draft = self.first_draft(random);
        let mut measurer = Measurer::new(&draft.maze);
        let mut focus = Vec::new();
        let mut luck = 0;
        let mut current: Option<Score> = None;
        let mut puzzle = None;
        for step in 0..steps {
            // The demands weigh more and more, so that a good design is found first and then bent to them.
            let percent_done = (100 * step / steps) as u64;
            let weight = 60 + percent_done * percent_done / 2;
            let mut temperature = 2 + (100 - percent_done) * 4 / 10;
            if puzzle.is_none() && percent_done >= 50 {
                // It is stuck just short of the demands, and must get worse to get better.
                temperature += weight / 4;
            }

            let mut undo = None;
            let mut most = u64::MAX;
            if let Some(current) = current.filter(|_| step % STEPS_A_LUCK != 0) {
                undo = draft.change_near(&focus, random);
                if undo.is_none() {
                    continue;
                }
                most = current.cost(weight) + random.tolerance(temperature);
            } else {
                // This step judges the maze as it is.
                luck = random.below(u32::MAX as usize) as u32;
            }

            let Some(score) = self.score(&draft, &mut measurer, luck, weight, most) else {
                if let Some(undo) = undo {
                    draft.apply(undo);
                }
                continue;
            };
            current = Some(score);
            measurer.list_cells_that_matter(&draft.graph, &mut focus);
            if score.shortfall == 0 {
                puzzle = Some(draft.maze.clone());
                if keep == Keep::First {
                    break;
                }
            }
        }
        puzzle
    }

    /// `None` if the cost is over `most`. Most changes fail before any pencil solver has to be run.
    fn score(
        &self,
        draft: &Draft,
        measurer: &mut Measurer,
        luck: u32,
        weight: u64,
        most: u64,
    ) -> Option<Score> {
        let measures = measurer.measure(&draft.maze, &draft.graph);
        let mut score = Score {
            shortfall: self.demands.shortfall(&measures),
            blemishes: self.wishes.blemishes(measurer, &measures),
        };
        let spare = most.checked_sub(score.cost(weight))?;
        if measures.moves.is_some() {
            score.blemishes += self.wishes.misfit(measurer, &draft.graph, luck, spare);
        }
        (score.cost(weight) <= most).then_some(score)
    }
}
