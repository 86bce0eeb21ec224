//! Inputs aimed at the extremes, which catch the bugs that no catalogue lists.

use jumpmaze::{Answer, Cell, Format, Maze, Position, Question, Solver, search};

use super::{Input, Problem, has_no_route};
use crate::system::interrupt;
use jumpmaze_kit::sampling::Random;
use jumpmaze_kit::sampling::{Palette, is_border, trail};

/// The statement sets no bound on a power. This is the largest that a position can be added to in
/// a signed 32-bit integer, as the published program does.
const LARGEST_POWER: u32 = i32::MAX as u32 - 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    LongRoute,
    MostStates,
    Largest,
    OneRow,
    OneColumn,
    LargestNumbers,
    LongestChains,
    WideFrontier,
    ManyCases,
    NoRoute,
}

impl Aim {
    /// The aims that a problem has, the most telling first.
    pub fn all(problem: &Problem) -> Vec<Self> {
        let applies = |aim: &Self| match aim {
            Self::OneRow | Self::OneColumn => problem.format != Format::Pascal,
            Self::LongestChains => problem.format == Format::Gourd,
            Self::ManyCases => problem.has_many_cases(),
            Self::WideFrontier => problem.rules.question == Question::FewestMoves,
            _ => true,
        };
        use Aim::*;
        [
            LongRoute,
            MostStates,
            WideFrontier,
            LargestNumbers,
            OneRow,
            OneColumn,
            LongestChains,
            Largest,
            ManyCases,
            NoRoute,
        ]
        .into_iter()
        .filter(applies)
        .collect()
    }

    pub fn purpose(self, problem: &Problem) -> &'static str {
        match self {
            Self::LongRoute if problem.rules.question == Question::CountRoutes => {
                "the largest count"
            }
            Self::LongRoute => "a very long route",
            Self::MostStates => "most states, no route",
            Self::Largest => "the largest size",
            Self::OneRow => "thin and wide",
            Self::OneColumn => "thin and tall",
            Self::LargestNumbers if problem.format == Format::Gourd => "the largest powers",
            Self::LargestNumbers => "the largest jumps",
            Self::LongestChains => "the longest chains",
            Self::WideFrontier => "the longest queue",
            Self::ManyCases => "many cases",
            Self::NoRoute => "no route",
        }
    }

    pub fn has_no_route(self) -> bool {
        matches!(self, Self::MostStates | Self::NoRoute)
    }

    /// `None` if these rules have no such input, or it could not be found.
    pub fn input(self, problem: &Problem, random: &mut Random) -> Option<Input> {
        let candidate = |_| {
            interrupt::check().ok()?;
            let mut cases = self.cases(problem, random)?;
            // A program must go on, and from a clean slate, after a case with no route.
            if self.has_no_route() && problem.has_many_cases() {
                cases.extend(
                    problem
                        .find(100, |input| !input.lacks_a_route(), random)?
                        .cases,
                );
            }
            Some(Input::new(cases))
        };
        let is_on_target =
            |input: &Input| problem.accepts(input) && input.lacks_a_route() == self.has_no_route();
        (0..if self == Self::LongRoute { 3 } else { 200 })
            .filter_map(candidate)
            .find(is_on_target)
    }

    fn cases(self, problem: &Problem, random: &mut Random) -> Option<Vec<Maze>> {
        let (least, most) = (*problem.limits.sides.start(), *problem.limits.sides.end());
        let is_castle = problem.format == Format::Gourd;
        let mut palette = problem.palette(most, most);
        palette.numbers = 1..=*palette.numbers.end().min(&13);
        Some(match self {
            Self::LongRoute if problem.rules.question == Question::CountRoutes => {
                vec![
                    Palette {
                        numbers: 1..=1,
                        ..palette
                    }
                    .maze(random),
                ]
            }
            Self::LongRoute => {
                vec![trail::longest(&palette, (60_000 / (most * most)).max(2), random)?.1]
            }
            Self::MostStates => vec![walled_off(
                problem,
                Palette {
                    numbers: 1..=random.within(2..=3),
                    percent_special: 1,
                    ..palette
                }
                .maze(random),
            )?],
            Self::NoRoute => vec![walled_off(
                problem,
                problem.case(
                    &problem.any_palette(random.within(30..=900), random),
                    random,
                ),
            )?],
            Self::Largest => vec![corner_to_corner(problem.case(&palette, random))?],
            Self::OneRow | Self::OneColumn => {
                let thin = if self == Self::OneRow {
                    problem.palette(least, most)
                } else {
                    problem.palette(most, least)
                };
                let thin = Palette {
                    numbers: palette.numbers,
                    ..thin
                };
                let maze = corner_to_corner(thin.maze(random))?;
                // Where a route has to keep turning back, chance alone seldom leaves one.
                vec![if Solver::new().fewest_moves(&maze).is_some() {
                    maze
                } else {
                    trail::longest(&thin, 20, random)?.1
                }]
            }
            Self::LargestNumbers if is_castle => [257, 65_537, 1_000_000_000, LARGEST_POWER]
                .iter()
                .filter_map(|&power| thrown_to_the_wall(problem, power, random))
                .collect(),
            Self::LargestNumbers => {
                let largest = *problem.limits.numbers.end() as usize;
                vec![
                    Palette {
                        numbers: largest - 3..=largest,
                        ..palette
                    }
                    .maze(random),
                ]
            }
            Self::LongestChains => vec![chains(&palette, random)],
            Self::WideFrontier if is_castle => (0..8)
                .filter_map(|_| from_the_middle(&palette, random))
                .collect(),
            Self::WideFrontier => vec![narrow_win(&palette, random)?],
            Self::ManyCases => {
                let candidates = (0..300).map(|_| {
                    problem.case(&problem.any_palette(random.within(9..=400), random), random)
                });
                candidates
                    .filter(|maze| !has_no_route(&Solver::new().answer(maze)))
                    .take(problem.limits.cases.min(50))
                    .collect()
            }
        })
    }
}

/// The maze with these ends, cleared of springs.
fn with_ends(maze: &Maze, start: Position, goal: Position) -> Option<Maze> {
    let mut grid = maze.grid().clone();
    for at in [start, goal]
        .into_iter()
        .filter(|&at| matches!(maze.grid().cell(at), Cell::Spring(_)))
    {
        grid.set(at, Cell::Number(0));
    }
    Maze::with_ends(maze.rules().clone(), grid, start, goal).ok()
}

fn corner_to_corner(maze: Maze) -> Option<Maze> {
    Maze::new(maze.rules().clone(), maze.grid().clone()).ok()
}

/// Changes as little as it can so that nothing lands on the goal.
fn walled_off(problem: &Problem, mut maze: Maze) -> Option<Maze> {
    let (rows, cols) = (maze.grid().rows(), maze.grid().cols());
    if problem.format == Format::Gourd {
        maze = with_ends(
            &maze,
            Position::new(0, 0),
            Position::new(rows / 2, cols / 2),
        )?;
    }
    let goal = maze.goal()?;
    let hits_goal = |maze: &Maze, from| {
        maze.rules()
            .headings
            .iter()
            .any(|heading| maze.landing(from, heading) == Some(goal))
    };
    for at in maze.grid().positions().filter(|&at| at != goal) {
        if problem.format == Format::Gourd {
            if at.row.abs_diff(goal.row) + at.col.abs_diff(goal.col) == 1 {
                maze.set(at, Cell::Spring(2));
            }
            continue;
        }
        for number in 1..=4 {
            if hits_goal(&maze, at) {
                maze.set(at, Cell::Number(number));
            }
        }
    }
    Some(maze)
}

/// One spring that, with its whole power, throws straight to the gourd on the far wall.
fn thrown_to_the_wall(problem: &Problem, power: u32, random: &mut Random) -> Option<Maze> {
    let mut maze = problem.palette(100, 100).blank();
    let (line, depth) = (random.within(1..=98), random.within(40..=90));
    let place: fn(usize, usize) -> Position = if random.one_in(2) {
        Position::new
    } else {
        |line, depth| Position::new(depth, line)
    };
    maze.set(place(line, depth), Cell::Spring(power));
    with_ends(&maze, place(line, depth - 3), place(line, 99))
}

/// Springs of power 1 everywhere inside, so that each step inwards crosses the castle.
fn chains(palette: &Palette, random: &mut Random) -> Maze {
    let mut maze = palette.blank();
    for at in maze.grid().positions() {
        if !is_border(maze.grid(), at) {
            maze.set(at, Cell::Spring(1));
        }
    }
    let start = Position::new(random.within(1..=palette.rows - 2), 0);
    with_ends(
        &maze,
        start,
        Position::new(palette.rows - 1, palette.cols - 1),
    )
    .unwrap_or(maze)
}

/// From the middle, where the frontier grows fastest, to a cell that is found late.
fn from_the_middle(palette: &Palette, random: &mut Random) -> Option<Maze> {
    let maze = Palette {
        percent_special: random.within(2..=40),
        ..palette.clone()
    }
    .maze(random);
    let maze = with_ends(
        &maze,
        Position::new(palette.rows / 2, palette.cols / 2),
        Position::new(0, 0),
    )?;
    let (last, _) = search::breadth_first(&maze).nth(random.within(3000..=5500))?;
    with_ends(&maze, maze.start(), last.position())
}

/// A frontier of thousands of states, of which few lie on a shortest route: a queue that loses
/// some gives a longer answer.
fn narrow_win(palette: &Palette, random: &mut Random) -> Option<Maze> {
    let routes = |maze: &Maze| {
        search::count_shortest_routes(maze)
            .to_u64()
            .filter(|&routes| routes > 0)
    };
    let candidates =
        (0..(120_000 / (palette.rows * palette.cols)).max(1)).map(|_| palette.maze(random));
    let is_solved = |maze: &Maze| matches!(Solver::new().answer(maze), Answer::Moves(_));
    candidates
        .filter(is_solved)
        .min_by_key(|maze| routes(maze).unwrap_or(u64::MAX))
}
