//! Searching for valid inputs that have some property, such as failing a wrong program.

use jumpmaze::{Answer, Cell, Format, Maze, Movement};

use super::mistakes::{Flaw, Variant};
use super::{Input, Problem};
use jumpmaze_kit::sampling::Palette;
use jumpmaze_kit::sampling::Random;

/// Small enough to work through by hand.
pub const TINY: usize = 20;

impl Problem {
    /// The nearest size that the statement allows, with numbers that can move.
    pub fn palette(&self, rows: usize, cols: usize) -> Palette {
        let fit = |side: usize| side.clamp(*self.limits.sides.start(), *self.limits.sides.end());
        let cols = if self.format == Format::Pascal {
            rows
        } else {
            cols.max(if rows <= 1 { 2 } else { 1 })
        };
        Palette::new(&self.rules, fit(rows), fit(cols))
    }

    /// Any shape of about `cells` cells, and any mix of numbers.
    pub fn any_palette(&self, cells: usize, random: &mut Random) -> Palette {
        let least = *self.limits.sides.start();
        let short = random
            .within(least..=cells.isqrt().max(least))
            .max(random.within(least..=cells.isqrt().max(least)));
        let long = (cells / short).saturating_sub(random.below(2)).max(short);
        let mut palette = if random.one_in(2) || self.format == Format::Pascal {
            self.palette(short, long)
        } else {
            self.palette(long, short)
        };
        let (lowest, useful) = (
            *self.limits.numbers.start() as usize,
            *palette.numbers.end(),
        );
        let largest = random
            .pick(&[2, 3, 3, 4, useful, useful + 1])
            .min(*self.limits.numbers.end() as usize);
        palette.numbers = if random.one_in(3) {
            lowest..=largest
        } else {
            1..=largest
        };
        palette.percent_special = random.within(20..=90);
        palette
    }

    /// Whether the input is valid, and its answers fit the 63 bits that a statement promises.
    pub fn accepts(&self, input: &Input) -> bool {
        let fits = |answer: &Answer| match answer {
            Answer::Routes(count) => count.to_u64().is_some_and(|count| count < 1 << 63),
            other => *other != Answer::InfiniteRoutes,
        };
        input.cases.iter().all(|maze| self.allows(maze)) && input.answers.iter().all(fits)
    }

    pub fn case(&self, palette: &Palette, random: &mut Random) -> Maze {
        let mut maze = palette.maze(random);
        // A goal may hold any number, and a program should not count on a 0.
        if let Some(goal) = maze
            .goal()
            .filter(|_| self.rules.movement == Movement::Number && random.one_in(2))
        {
            maze.set(
                goal,
                Cell::Number(random.within(palette.numbers.clone()) as u32),
            );
        }
        maze
    }

    pub fn any_input(&self, cells: usize, cases: usize, random: &mut Random) -> Input {
        Input::new(
            (0..cases)
                .map(|_| self.case(&self.any_palette(cells, random), random))
                .collect(),
        )
    }

    /// One case with a cell or two redrawn, or an end moved.
    fn nudged(&self, input: &Input, random: &mut Random) -> Input {
        let mut cases = input.cases.clone();
        let maze = &mut cases[random.below(input.cases.len())];
        let mut palette = self.palette(maze.grid().rows(), maze.grid().cols());
        palette.numbers = 1..=random
            .pick(&[3, palette.numbers.end() + 1])
            .min(*self.limits.numbers.end() as usize);
        for _ in 0..random.within(1..=2 + maze.grid().cell_count() / 50) {
            let at = palette.position(random);
            if let Some(cell) = palette.cell(maze, at, random) {
                maze.set(at, cell);
            } else if let Some(moved) = palette
                .moves_ends()
                .then(|| palette.with_an_end_moved(maze, random))
                .flatten()
            {
                *maze = moved;
            }
        }
        Input::new(cases)
    }

    /// Nudges an input `steps` times, keeping each change that scores no worse.
    pub fn climb(
        &self,
        mut input: Input,
        steps: usize,
        top: usize,
        score: impl Fn(&Input) -> usize,
        random: &mut Random,
    ) -> Input {
        let mut best = score(&input);
        for _ in 0..steps {
            if best >= top {
                break;
            }
            let nudged = self.nudged(&input, random);
            if let Some(points) = self
                .accepts(&nudged)
                .then(|| score(&nudged))
                .filter(|&points| points >= best)
            {
                (input, best) = (nudged, points);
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
        (0..tries).find_map(|tried| {
            let cells = if tried < tries * 3 / 4 {
                random.within(6..=TINY)
            } else {
                random.within(TINY..=80)
            };
            let cases = if self.has_many_cases() && tried % 8 == 7 {
                2
            } else {
                1
            };
            Some(self.any_input(cells / cases, cases, random))
                .filter(|input| self.accepts(input) && is_wanted(input))
        })
    }

    /// A small input that a wrong program fails. `None` if its flaw seems harmless under these rules.
    pub fn expose(&self, variant: &Variant, random: &mut Random) -> Option<Input> {
        if matches!(variant.flaw, Flaw::StopsAfterNoRoute) {
            let first = self.find(6000, |input| input.lacks_a_route(), random)?;
            return Some(Input::new(
                [
                    first.cases,
                    self.find(100, |input| !input.lacks_a_route(), random)?
                        .cases,
                ]
                .concat(),
            ));
        }
        let tries = if variant.flaw.depends_on_order() {
            20_000
        } else {
            6000
        };
        self.find(tries, |input| variant.fails(input), random)
    }
}
