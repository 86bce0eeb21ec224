//! Searching for valid inputs that have some property, such as failing a wrong program.

use jumpmaze::statement::Role;
use jumpmaze::{Amount, Maze, MoveGroup, Reach, Walls};
use jumpmaze_kit::sampling::{Filling, Palette, Random};

use crate::problem::{Input, Problem};

/// Small enough to work through by hand.
pub const TINY: usize = 20;
/// The largest input that a search for a small one tries.
const MODEST: usize = 80;
const FEW_MOVES: usize = 8;

/// How far a climb goes: so many steps, or until its score is the best there is.
#[derive(Clone, Copy)]
pub struct Climb {
    pub steps: usize,
    pub top: usize,
}

impl Problem {
    /// So many tries; or fewer, to the same cost, where even the smallest input is large or a cell
    /// has many moves.
    pub fn effort(&self, tries: usize) -> usize {
        let layout = &self.statement.layout;
        // A goal that cannot be brought near may lie across the whole of a blank board.
        let cells = match layout.size.filter(|_| !layout.gives_goal()) {
            Some((rows, cols)) => self.fewest_cells().max(rows * cols / 4),
            None => self.fewest_cells(),
        };
        let value = |amount| match amount {
            Amount::Fixed(number) => number,
            _ => 1,
        };
        let moves_of = |group: &MoveGroup| {
            let stops = match group.reach {
                Reach::One => 1,
                // Nothing ends such a line early.
                _ if self.rules.walls == Walls::Jump => 8,
                _ => 2,
            };
            group.offsets(value).len() * stops
        };
        let moves: usize = self.rules.moves.iter().map(moves_of).sum();
        (tries * MODEST * FEW_MOVES).div_ceil(cells.max(MODEST) * moves.max(FEW_MOVES))
    }

    /// One case with a cell or two redrawn, or an end moved. It may not be valid.
    pub fn nudged(&self, input: &Input, random: &mut Random) -> Input {
        let mut cases = input.cases.clone();
        let maze = &mut cases[random.below(input.cases.len())];
        let palette = self.palette_for(maze);
        let smallest = usize::from(!self.rules.legend().numbers_cost());
        let mut palette =
            palette.with_numbers(smallest, random.pick(&[3, palette.numbers.end() + 1]));
        if !self.rules.is_classic() {
            palette.percent_special = 55;
            self.nudge_signs(&palette, maze, random);
        }
        for _ in 0..random.within(1..=2 + palette.rows * palette.cols / 50) {
            let at = palette.position(random);
            // Among numbers the start has a cell of its own to redraw, so it needs another chance.
            let moves_an_end =
                palette.filling == Filling::Numbers && palette.moves_ends() && random.one_in(8);
            if !moves_an_end && let Some(cell) = palette.cell(maze, at, random) {
                maze.set(at, cell);
            } else if palette.moves_ends()
                && let Some(moved) = palette.with_an_end_moved(maze, random)
            {
                *maze = moved;
            }
        }
        if palette.filling == Filling::Nothing && random.one_in(3) {
            *maze = self.case(
                &self.any_palette(palette.rows * palette.cols, random),
                random,
            );
        } else {
            palette.settle(maze);
        }
        Input::new(cases)
    }

    /// Now and then redraws the parameters, a pair of teleports or a start.
    fn nudge_signs(&self, palette: &Palette, maze: &mut Maze, random: &mut Random) {
        if !palette.parameters.is_empty()
            && random.one_in(6)
            && let Ok(other) = maze.with_parameters(palette.parameters(random))
        {
            *maze = other;
        }
        let signs: Vec<_> = palette.scattered_signs().collect();
        if !signs.is_empty() && random.one_in(4) {
            let in_use: Vec<_> = signs
                .iter()
                .copied()
                .filter(|&(sign, _)| !maze.places_of(sign).is_empty())
                .collect();
            let choices = if in_use.is_empty() || random.one_in(3) {
                &signs
            } else {
                &in_use
            };
            let (sign, role) = random.pick(choices);
            if role != Role::Starts {
                palette.clear(maze, sign, 1);
            }
            let count = if maze.places_of(sign).is_empty() && role != Role::Starts {
                2
            } else {
                1
            };
            palette.scatter(maze, sign, count, random);
        }
    }

    /// Nudges an input again and again, keeping each change that scores no worse.
    pub fn climb(
        &self,
        mut input: Input,
        climb: Climb,
        score: impl Fn(&Input) -> usize,
        random: &mut Random,
    ) -> Input {
        let mut best = score(&input);
        for _ in 0..self.effort(climb.steps) {
            if best >= climb.top {
                break;
            }
            let nudged = self.nudged(&input, random);
            if !self.accepts(&nudged) {
                continue;
            }
            let points = score(&nudged);
            if points >= best {
                input = nudged;
                best = points;
            }
        }
        input
    }

    /// A small input that `is_wanted`: a tiny one if that can be had.
    pub fn find(
        &self,
        tries: usize,
        is_wanted: impl Fn(&Input) -> bool,
        random: &mut Random,
    ) -> Option<Input> {
        let tries = self.effort(tries);
        (0..tries).find_map(|tried| {
            let sizes = if tried < tries * 3 / 4 {
                6..=TINY
            } else {
                TINY..=MODEST
            };
            let cells = random.within(sizes);
            let cases = if self.has_many_cases() && tried % 8 == 7 {
                2
            } else {
                1
            };
            let input = self.any_input(cells / cases, cases, random);
            (self.accepts(&input) && is_wanted(&input)).then_some(input)
        })
    }

    /// A valid input of one case with a route, of about `cells` cells if there is such a one.
    pub fn with_route(&self, cells: usize, random: &mut Random) -> Option<Input> {
        let is_wanted = |input: &Input| !input.lacks_a_route() && self.accepts(input);
        // Chance alone comes first, since it has no bias. On a large grid it soon costs too much.
        let patience = if self.rules.moves_by_numbers() || self.has_springs() {
            100_000_000
        } else {
            3_000_000
        };
        let tries = (patience / cells.max(self.fewest_cells())).min(400);
        let mut by_chance = (0..tries).map(|_| self.any_input(cells, 1, random));
        if let Some(input) = by_chance.find(is_wanted) {
            return Some(input);
        }
        let mut sizes =
            std::iter::successors(Some(cells), |&cells| (cells > 2).then_some(cells * 2 / 3));
        sizes.find_map(|cells| {
            let planted = |_| {
                Some(self.input(vec![
                    self.planted(&self.any_palette(cells, random), random)?,
                ]))
            };
            (0..self.effort(20)).filter_map(planted).find(is_wanted)
        })
    }
}
