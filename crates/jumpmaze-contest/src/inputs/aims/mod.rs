//! Inputs aimed at the extremes, which catch the bugs that no catalogue lists.

mod fields;

use jumpmaze::graph::Policy;
use jumpmaze::{Cell, Heading, Maze, Movement, Position, Question, Solver, graph, search};
use jumpmaze_kit::lines::cell_along;
use jumpmaze_kit::sampling::{Filling, Palette, Random, is_border, trail};

use self::fields::enclosed;
use super::many_routes::most_shortest_routes;
use super::plant::{has_route, with_goal_in_reach};
use crate::problem::{Input, MAX_CELLS, Problem, has_no_route};
use crate::progress::Progress;

/// Longer jumps leave a large grid with few routes and a small frontier.
const LONGEST_USUAL_JUMP: usize = 13;
/// Just past 8 and 16 bits, and large enough to overflow when doubled.
const TELLING_POWERS: [usize; 3] = [257, 65_537, 1_000_000_000];
const MAX_CASES: usize = 50;
/// The cells times the longer side, from which on walking chains takes noticeable time.
const SLOW_STEPS: usize = 20_000_000;
const MAX_SLOW_CASES: usize = 20;
/// What the tries at one aim may cost, in cells.
const PATIENCE: usize = 50_000_000;

/// Why an input was made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Extreme(Aim),
    KnownMistakes,
    NearMisses,
    Random,
    /// The user gave it.
    Given,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// Or the largest count, where routes are counted.
    LongRoute,
    MostStates,
    /// Nearly all floor, with the goal far off: the most states where a route must be left.
    OpenField,
    /// Long lines from nearly every cell.
    LongLines,
    /// Half the cells special, and the largest parameters.
    Crowded,
    MostShortestRoutes,
    /// The same with the goal out of reach, so that a search can cut none of them short.
    MostSimpleRoutes,
    WideFrontier,
    LargestNumbers,
    ThinAndWide,
    ThinAndTall,
    LongestChains,
    Largest,
    ManyCases,
    StartIsGoal,
    NoRoute,
}

impl Aim {
    /// The aims that a problem has, the most telling first.
    pub fn all(problem: &Problem) -> Vec<Self> {
        let bounds = &problem.statement.bounds;
        let can_be_thin = !problem.is_square()
            && bounds.rows.start() < bounds.rows.end()
            && bounds.cols.start() < bounds.cols.end();
        let counts = problem.rules.question == Question::CountRoutes;
        let (rules, may_lack_route) = (&problem.rules, problem.may_lack_route());
        let (is_classic, filling) = (rules.is_classic(), problem.largest_palette().filling);
        let has_signs = !rules.legend().signs().is_empty();
        let aims = [
            (Self::LongRoute, true),
            (
                Self::MostStates,
                may_lack_route && filling != Filling::Nothing,
            ),
            (Self::LongLines, problem.has_lines()),
            (Self::OpenField, !is_classic || filling == Filling::Walls),
            (
                Self::Crowded,
                !is_classic && (has_signs || !bounds.parameters.is_empty()),
            ),
            // Where routes are counted, the largest count has the most of them.
            (Self::MostShortestRoutes, !counts && is_classic),
            (
                Self::WideFrontier,
                !counts && is_classic && filling != Filling::Walls,
            ),
            (
                Self::LargestNumbers,
                !matches!(filling, Filling::Walls | Filling::Nothing),
            ),
            (Self::ThinAndWide, can_be_thin),
            (Self::ThinAndTall, can_be_thin),
            (Self::LongestChains, problem.has_springs()),
            (Self::Largest, true),
            (Self::ManyCases, problem.has_many_cases()),
            (Self::StartIsGoal, problem.ends_may_meet()),
            (Self::MostSimpleRoutes, may_lack_route && is_classic),
            (Self::NoRoute, may_lack_route),
        ];
        let mut aims: Vec<Self> = aims
            .into_iter()
            .filter_map(|(aim, applies)| applies.then_some(aim))
            .collect();
        if chains_can_be_slow(problem) {
            aims.sort_by_key(|&aim| aim != Self::LongestChains);
        }
        aims
    }

    pub fn has_no_route(self) -> bool {
        matches!(
            self,
            Self::MostStates | Self::MostSimpleRoutes | Self::NoRoute
        )
    }

    /// `None` if these rules have no such input, or it could not be found.
    pub fn input(
        self,
        problem: &Problem,
        progress: &dyn Progress,
        random: &mut Random,
    ) -> Option<Input> {
        let largest = problem.largest_palette();
        let palette = if problem.rules.legend().numbers_cost() {
            largest.clone()
        } else {
            largest.with_numbers(1, LONGEST_USUAL_JUMP.min(*largest.numbers.end()))
        };
        let affordable = PATIENCE / (palette.rows * palette.cols);
        let tries = match self {
            Self::LongRoute | Self::MostShortestRoutes | Self::MostSimpleRoutes => 3,
            // These are built rather than drawn, or are more often saved by planting than by chance.
            _ if !matches!(palette.filling, Filling::Numbers | Filling::Springs { .. }) => {
                (affordable / 25).clamp(2, 200)
            }
            _ => affordable.min(200),
        };
        let mut maker = Maker {
            problem,
            palette,
            random,
        };
        for tried in 0..tries + tries.min(10) {
            if progress.is_cancelled() {
                break;
            }
            let cases = if tried < tries {
                maker.cases(self)
            } else {
                maker.planted_cases(self)
            };
            let Some(input) = cases.and_then(|cases| maker.input(self, cases)) else {
                continue;
            };
            if problem.accepts(&input) && input.lacks_a_route() == self.has_no_route() {
                return Some(input);
            }
        }
        None
    }
}

struct Maker<'a> {
    problem: &'a Problem,
    /// Of the largest size.
    palette: Palette,
    random: &'a mut Random,
}

impl Maker<'_> {
    fn input(&mut self, aim: Aim, mut cases: Vec<Maze>) -> Option<Input> {
        let problem = self.problem;
        // A program must go on from a clean slate, after a case with a route and after one without.
        if aim.has_no_route() && problem.has_many_cases() {
            let mut with_route = || problem.find(100, |input| !input.lacks_a_route(), self.random);
            cases.extend(with_route()?.cases);
            if aim == Aim::NoRoute && cases.len() < problem.most_cases() {
                cases.splice(..0, with_route()?.cases);
            }
        }
        for maze in &mut cases {
            let palette = problem.palette_for(maze);
            problem.fit_springs(&palette, maze, self.random);
        }
        while cases.len() > 1
            && cases
                .iter()
                .map(|maze| maze.grid().cell_count())
                .sum::<usize>()
                > MAX_CELLS
        {
            cases.pop();
        }
        Some(problem.input(cases))
    }

    fn cases(&mut self, aim: Aim) -> Option<Vec<Maze>> {
        let problem = self.problem;
        let maze = match aim {
            Aim::LongRoute if problem.rules.question == Question::CountRoutes => {
                self.largest_count()?
            }
            Aim::LongRoute if self.palette.filling == Filling::Nothing => {
                self.across_the_board()?
            }
            Aim::LongRoute => {
                let tries = 60_000 / (self.palette.rows * self.palette.cols);
                trail::longest(&self.palette, tries.clamp(2, 500), self.random)?.1
            }
            Aim::MostStates => {
                let short_jumps = self.palette.with_numbers(1, self.random.within(2..=3));
                let open = Palette {
                    percent_special: 1,
                    ..short_jumps
                };
                walled_off(&open, open.maze(self.random))?
            }
            Aim::OpenField => self.open_field()?,
            Aim::LongLines => self.long_lines()?,
            Aim::Crowded => self.crowded()?,
            Aim::MostShortestRoutes => most_shortest_routes(problem, self.random)?,
            Aim::MostSimpleRoutes => {
                let maze = match problem.rules.question {
                    Question::CountRoutes => self.largest_count()?,
                    _ => most_shortest_routes(problem, self.random)?,
                };
                walled_off(&problem.palette_for(&maze), maze)?
            }
            Aim::NoRoute => {
                // Without walls, only a small board keeps a route out.
                let sizes = if self.palette.filling == Filling::Nothing {
                    2..=16
                } else {
                    30..=900
                };
                let palette = problem.any_palette(self.random.within(sizes), self.random);
                walled_off(&palette, problem.case(&palette, self.random))?
            }
            Aim::WideFrontier if problem.has_springs() => {
                return Some((0..8).filter_map(|_| self.out_of_the_middle()).collect());
            }
            Aim::WideFrontier => self.narrow_win()?,
            Aim::LargestNumbers if problem.has_springs() => return Some(self.strongest_throws()),
            Aim::LargestNumbers => self.largest_jumps().maze(self.random),
            Aim::ThinAndWide | Aim::ThinAndTall => self.thin(aim)?,
            Aim::LongestChains if chains_can_be_slow(problem) => {
                return Some(self.chains_from_everywhere());
            }
            Aim::LongestChains => self.chains(),
            Aim::Largest => {
                let palette = self.passable(self.palette.clone());
                self.with_a_route(&palette, |it| {
                    corner_to_corner(&palette, problem.case(&palette, it))
                })?
            }
            Aim::ManyCases => return Some(self.many_cases()),
            Aim::StartIsGoal => self.start_is_goal()?,
        };
        Some(vec![maze])
    }

    /// The nearest thing to the aim that has a route, for rules that defeat its construction.
    fn planted_cases(&mut self, aim: Aim) -> Option<Vec<Maze>> {
        let palette = match aim {
            Aim::MostStates
            | Aim::MostShortestRoutes
            | Aim::MostSimpleRoutes
            | Aim::NoRoute
            | Aim::ManyCases
            | Aim::StartIsGoal => return None,
            Aim::LongRoute => self.palette.with_numbers(1, 2),
            Aim::WideFrontier | Aim::Largest | Aim::Crowded => self.palette.clone(),
            Aim::OpenField | Aim::LongLines => Palette {
                percent_special: 3,
                ..self.palette.with_parameters(usize::MAX)
            },
            Aim::LargestNumbers => {
                let largest = *self.palette.allowed_numbers.end();
                let fits = largest.min(self.palette.rows.max(self.palette.cols));
                self.palette.with_numbers(fits / 2, fits)
            }
            Aim::ThinAndWide | Aim::ThinAndTall => self.thin_palette(aim),
            Aim::LongestChains => Palette {
                percent_special: 95,
                ..self.palette.with_numbers(1, 1)
            },
        };
        let maze = self.problem.planted(&palette, self.random)?;
        let farther = with_goal_in_reach(&palette, &maze).filter(|_| aim == Aim::LongRoute);
        Some(vec![farther.unwrap_or(maze)])
    }

    /// All ones; with more and more of them spoilt, until the statement allows the count.
    fn largest_count(&mut self) -> Option<Maze> {
        const ROUNDS: usize = 200;
        let ones = Palette {
            percent_special: 0,
            ..self.palette.with_numbers(1, 1)
        };
        let others = self.palette.with_numbers(2, LONGEST_USUAL_JUMP);
        let mut maze = ones.maze(self.random);
        for _ in 0..ROUNDS {
            if self
                .problem
                .allows_answer(&maze, &Solver::new().answer(&maze))
            {
                return Some(maze);
            }
            for _ in 0..maze.grid().cell_count().div_ceil(ROUNDS / 8) {
                let at = others.position(self.random);
                if let Some(cell) = others.cell(&maze, at, self.random) {
                    maze.set(at, cell);
                }
            }
        }
        None
    }

    fn largest_jumps(&self) -> Palette {
        let largest = *self.palette.allowed_numbers.end();
        self.palette
            .with_numbers(largest.saturating_sub(3), largest)
    }

    fn thin_palette(&self, aim: Aim) -> Palette {
        let thin = if aim == Aim::ThinAndWide {
            self.problem.palette(1, usize::MAX)
        } else {
            self.problem.palette(usize::MAX, 1)
        };
        thin.with_numbers(*self.palette.numbers.start(), *self.palette.numbers.end())
    }

    fn thin(&mut self, aim: Aim) -> Option<Maze> {
        let palette = self.thin_palette(aim);
        let maze = corner_to_corner(&palette, palette.maze(self.random))?;
        if has_route(&maze) {
            return Some(maze);
        }
        // One wall closes a thin grid.
        if palette.filling == Filling::Walls && palette.rules.movement != Movement::Slide {
            let open = palette
                .specials
                .iter()
                .copied()
                .filter(|cell| !cell.is_closed());
            let percent_special = self.random.pick(&[0, 3, 30]);
            let palette = Palette {
                specials: open.collect(),
                percent_special,
                ..palette
            };
            return corner_to_corner(&palette, palette.maze(self.random));
        }
        // Where a route has to keep turning back, chance alone seldom leaves one.
        Some(trail::longest(&palette, 20, self.random)?.1)
    }

    fn many_cases(&mut self) -> Vec<Maze> {
        let problem = self.problem;
        let mut solver = Solver::new();
        // Two of the largest come first, for a program that clears only a part of its arrays.
        let has_room = 4 * self.palette.rows * self.palette.cols <= MAX_CELLS;
        let large: Vec<Maze> = (0..2)
            .filter(|_| has_room)
            .filter_map(|_| problem.planted(&self.palette, self.random))
            .collect();
        let any_case = |_| {
            let palette = problem.any_palette(self.random.within(9..=400), self.random);
            problem.case(&palette, self.random)
        };
        let small = (0..problem.effort(300)).map(any_case);
        let with_route = large.into_iter().chain(small).filter(|maze| {
            let answer = solver.answer(maze);
            !has_no_route(&answer) && problem.allows_answer(maze, &answer)
        });
        with_route
            .take(problem.most_cases().min(MAX_CASES))
            .collect()
    }

    fn start_is_goal(&mut self) -> Option<Maze> {
        let mut palette = self
            .problem
            .any_palette(self.random.within(1..=100), self.random);
        if !palette.moves_ends() {
            palette = Palette::within(Some(&self.problem.statement), &self.problem.rules, 1, 1);
        }
        let maze = self.problem.case(&palette, self.random);
        let at = if palette.goal_is_free {
            maze.start()
        } else {
            maze.goal()?
        };
        palette.with_ends(&maze, at, at)
    }

    fn strongest_throws(&mut self) -> Vec<Maze> {
        let side = self.palette.rows.max(self.palette.cols);
        // A position can still be added to this in a signed 32-bit integer, as people do.
        let strongest = (i32::MAX as usize - side).min(*self.palette.allowed_numbers.end());
        let powers = TELLING_POWERS
            .into_iter()
            .filter(|&power| power < strongest);
        let mut cases: Vec<Maze> = powers
            .chain([strongest])
            .filter_map(|power| self.thrown_to_the_wall(power as u32))
            .collect();
        let headings = self.palette.rules.headings.iter();
        cases.extend(headings.filter_map(|heading| self.thrown_one_too_far(heading)));
        cases
    }

    /// A throw that would end just outside the grid, where a bound that is off by one lets it.
    fn thrown_one_too_far(&self, heading: Heading) -> Option<Maze> {
        const REACH: usize = 3;
        let side = 2 * REACH + 1;
        let palette = self.problem.palette(side, side);
        if (palette.rows, palette.cols) != (side, side) {
            return None;
        }
        let (mut maze, middle) = (palette.blank(), Position::new(REACH, REACH));
        maze.set(middle, Cell::Spring(REACH as u32 + 1));
        let along = |steps| cell_along(&maze, middle, heading, steps);
        let maze = palette.with_ends(&maze, along(-1)?, along(REACH as isize)?)?;
        Some(maze).filter(|maze| {
            self.problem.statement.allows(maze) && Solver::new().fewest_moves(maze).is_some()
        })
    }

    /// One spring that, with its whole power, throws straight to the goal on the far wall.
    fn thrown_to_the_wall(&mut self, power: u32) -> Option<Maze> {
        let side = self.palette.rows.min(self.palette.cols);
        if side < 8 {
            return None;
        }
        let line = self.random.within(1..=side - 2);
        let depth = self.random.within(side * 4 / 10..=side * 9 / 10);
        let is_across = self.random.one_in(2);
        let place = |depth| {
            if is_across {
                Position::new(line, depth)
            } else {
                Position::new(depth, line)
            }
        };
        let far_wall = if is_across {
            self.palette.cols
        } else {
            self.palette.rows
        } - 1;
        let mut maze = self.palette.blank();
        maze.set(place(depth), Cell::Spring(power));
        self.palette
            .with_ends(&maze, place(depth - 3), place(far_wall))
    }

    /// Springs of power 1 everywhere inside, so that each step inwards crosses the castle.
    fn chains(&mut self) -> Maze {
        let Palette { rows, cols, .. } = self.palette;
        let power = *self.palette.numbers.start() as u32;
        let mut maze = self.palette.blank();
        for at in maze.grid().positions() {
            if !is_border(maze.grid(), at) {
                maze.set(at, Cell::Spring(power));
            }
        }
        let start = Position::new(self.random.within(1..=rows.max(3) - 2), 0);
        let goal = Position::new(rows - 1, cols - 1);
        self.palette.with_ends(&maze, start, goal).unwrap_or(maze)
    }

    /// Stripes of springs, each a throw from the next, between stripes of floor. Every step into a
    /// spring begins a chain to the edge, so walking them all takes the cube of the side.
    fn chains_from_everywhere(&mut self) -> Vec<Maze> {
        let palette = &self.palette;
        let power = *palette.with_numbers(3, 3).numbers.start();
        let cases = (MAX_CELLS / (palette.rows * palette.cols)).clamp(1, MAX_SLOW_CASES);
        let striped = |shift: usize| {
            let is_spring = |at: Position| match power {
                1 => !(at.row + shift).is_multiple_of(3),
                2 => (at.row + shift).is_multiple_of(2),
                _ => (at.row + at.col + shift).is_multiple_of(power),
            };
            let mut maze = palette.blank();
            for at in maze.grid().positions() {
                let is_an_end = at == maze.start() || Some(at) == maze.goal();
                if is_spring(at) && !is_border(maze.grid(), at) && !is_an_end {
                    maze.set(at, Cell::Spring(power as u32));
                }
            }
            with_goal_in_reach(palette, &maze).unwrap_or(maze)
        };
        (0..cases).map(striped).collect()
    }

    /// From the middle, where the frontier grows fastest, to a cell that is found late.
    fn out_of_the_middle(&mut self) -> Option<Maze> {
        let Palette { rows, cols, .. } = self.palette;
        let palette = Palette {
            percent_special: self.random.within(2..=40),
            ..self.palette.clone()
        };
        let maze = palette.maze(self.random);
        let maze = palette.with_ends(
            &maze,
            Position::new(rows / 2, cols / 2),
            Position::new(0, 0),
        )?;
        let late = self
            .random
            .within(rows * cols * 30 / 100..=rows * cols * 55 / 100);
        let policy = Policy {
            max_steps: late + 1,
            ..Policy::EXHAUSTIVE
        };
        let mut taken = Vec::new();
        graph::nearest_first(&maze, policy, |state, _| taken.push(state));
        palette.with_ends(&maze, maze.start(), taken.get(late)?.position())
    }

    /// A frontier of thousands of states, of which few lie on a shortest route: a queue that
    /// loses some gives a longer answer.
    fn narrow_win(&mut self) -> Option<Maze> {
        let tries = 120_000 / (self.palette.rows * self.palette.cols);
        let candidates = (0..tries.clamp(1, 100)).map(|_| self.palette.maze(self.random));
        let solvable = candidates.filter(|maze| Solver::new().fewest_moves(maze).is_some());
        solvable.min_by_key(|maze| {
            search::count_shortest_routes(maze)
                .to_u64()
                .unwrap_or(u64::MAX)
        })
    }
}

/// Whether a search that walks each chain of springs anew could run out of time. A count is left
/// alone: its model solution walks them too.
fn chains_can_be_slow(problem: &Problem) -> bool {
    let largest = problem.largest_palette();
    problem.has_springs()
        && problem.rules.is_classic()
        && problem.rules.question != Question::CountRoutes
        && largest.rows * largest.cols * largest.rows.max(largest.cols) >= SLOW_STEPS
}

/// The maze with its ends where the rules put them.
fn corner_to_corner(palette: &Palette, maze: Maze) -> Option<Maze> {
    let usual = palette.blank();
    palette.with_ends(&maze, usual.start(), usual.goal().unwrap_or_default())
}

/// Changes as little as it can so that nothing lands on the goal.
fn walled_off(palette: &Palette, mut maze: Maze) -> Option<Maze> {
    if !palette.rules.is_classic() {
        return enclosed(palette, maze);
    }
    if palette.filling != Filling::Numbers {
        let middle = Position::new(palette.rows / 2, palette.cols / 2);
        maze = palette
            .with_ends(&maze, Position::new(0, 0), middle)
            .unwrap_or(maze);
    }
    let goal = maze.goal()?;
    for at in maze.grid().positions().filter(|&at| at != goal) {
        let is_beside_goal = palette
            .rules
            .headings
            .iter()
            .any(|heading| cell_along(&maze, at, heading, 1) == Some(goal));
        match palette.filling {
            Filling::Numbers if maze.grid().cell(at).is_closed() => {}
            Filling::Numbers => jump_elsewhere(palette, &mut maze, at, goal),
            _ if !is_beside_goal || at == maze.start() => {}
            Filling::Springs { .. } => maze.set(at, Cell::Spring(2)),
            Filling::Walls | Filling::SpringsAndWalls => maze.set(at, Cell::Wall),
            Filling::Nothing => {}
        }
    }
    Some(maze)
}

fn jump_elsewhere(palette: &Palette, maze: &mut Maze, at: Position, goal: Position) {
    let smallest = (*palette.allowed_numbers.start()).max(1);
    let small_numbers = (smallest..smallest + 4).chain([0]);
    for number in small_numbers.filter(|number| palette.allowed_numbers.contains(number)) {
        let mut landings = palette
            .rules
            .headings
            .iter()
            .map(|heading| maze.landing(at, heading));
        if !landings.any(|to| to == Some(goal)) {
            return;
        }
        maze.set(at, Cell::Number(number as u32));
    }
}
