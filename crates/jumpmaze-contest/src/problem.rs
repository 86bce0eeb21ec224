//! A contest problem, and the inputs that it allows.

use std::io::Read;
use std::sync::Arc;

use jumpmaze::statement::{Line, Statement, Subtask};
use jumpmaze::{Answer, Cell, Maze, Question, Reader, Rules, Solver};
use jumpmaze_kit::lines::is_one_way;

/// No input is made or audited that has more cells than this.
pub const MAX_CELLS: usize = 1 << 22;

/// Rules, and a statement of how inputs are written and which are valid.
#[derive(Clone, Debug)]
pub struct Problem {
    pub rules: Arc<Rules>,
    pub statement: Statement,
}

/// Why some rules cannot be set as a problem.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Untestable {
    NoLayout,
    /// Routes are counted and can go round a loop, so most counts are infinite.
    RoutesLoop,
    /// Even the smallest input has over [`MAX_CELLS`].
    TooLarge,
    /// No valid input with a route was found.
    NoRoute,
    /// Only so many different inputs were found.
    TooFewInputs(usize),
}

impl Problem {
    pub fn new(rules: Arc<Rules>) -> Result<Self, Untestable> {
        if rules.question == Question::CountRoutes && !is_one_way(&rules) {
            return Err(Untestable::RoutesLoop);
        }
        let statement = Statement::of(&rules).ok_or(Untestable::NoLayout)?;
        Self::stated(rules, statement)
    }

    /// The problem that a subtask is, on its own.
    pub fn narrowed_to(&self, subtask: &Subtask) -> Result<Self, Untestable> {
        Self::stated(Arc::clone(&self.rules), self.statement.narrowed_to(subtask))
    }

    fn stated(rules: Arc<Rules>, statement: Statement) -> Result<Self, Untestable> {
        let problem = Self { rules, statement };
        if problem.fewest_cells() > MAX_CELLS {
            return Err(Untestable::TooLarge);
        }
        Ok(problem)
    }

    pub fn has_many_cases(&self) -> bool {
        self.most_cases() > 1
    }

    pub fn most_cases(&self) -> usize {
        *self.statement.bounds.cases.end()
    }

    pub fn has_springs(&self) -> bool {
        *self.statement.layout.block() == Line::Springs
    }

    /// The cells of the smallest valid input.
    pub fn fewest_cells(&self) -> usize {
        let bounds = &self.statement.bounds;
        let cells = bounds.rows.start().saturating_mul(*bounds.cols.start());
        cells
            .max(*bounds.cells.start())
            .saturating_mul((*bounds.cases.start()).max(1))
    }

    /// Whether an input may put the start on the goal, and say so.
    pub fn ends_may_meet(&self) -> bool {
        let layout = &self.statement.layout;
        // One cell cannot hold two signs.
        let has_both_signs = layout.signs.start.is_some() && layout.signs.goal.is_some();
        (layout.gives_start() || layout.gives_goal())
            && !self.statement.bounds.positions_differ
            && !has_both_signs
    }

    /// These cases with their answers, repeated or cut off to a count that the statement allows.
    pub fn input(&self, mut cases: Vec<Maze>) -> Input {
        let fewest = *self.statement.bounds.cases.start();
        if cases.len() < fewest {
            cases = cases.iter().cycle().take(fewest).cloned().collect();
        }
        cases.truncate(self.most_cases());
        Input::new(cases)
    }

    /// Whether the input is valid, and every reading of the statement gives it the same answer.
    pub fn accepts(&self, input: &Input) -> bool {
        !input.cases.is_empty()
            && self.statement.bounds.cases.contains(&input.cases.len())
            && input.cases.iter().all(|maze| self.allows(maze))
            && input
                .answers
                .iter()
                .all(|answer| self.allows_answer(answer))
    }

    /// Statements seldom say what a start on the goal means unless they place the two, nor what
    /// an end on a spring does; and published programs differ there.
    fn allows(&self, maze: &Maze) -> bool {
        let is_spring = |at| matches!(maze.grid().cell(at), Cell::Spring(_));
        self.statement.allows(maze)
            && (Some(maze.start()) != maze.goal() || self.ends_may_meet())
            && !is_spring(maze.start())
            && !maze.goal().is_some_and(is_spring)
    }

    pub fn allows_answer(&self, answer: &Answer) -> bool {
        match (self.statement.bounds.answer_below, answer) {
            (_, Answer::InfiniteRoutes) => false,
            (Some(bound), Answer::Routes(count)) => {
                count.to_u64().is_some_and(|count| count < bound)
            }
            (Some(bound), Answer::Moves(moves)) => *moves < bound,
            _ => true,
        }
    }

    /// Takes the input to be in the problem's own layout, whatever it looks like.
    pub fn reader<'r>(&self, input: impl Read + Send + 'r) -> Reader<'r> {
        let reader = Reader::new(input).rules(Arc::clone(&self.rules));
        match self.rules.contest.format() {
            Some(format) => reader.format(format),
            None => reader,
        }
    }

    pub fn text(&self, input: &Input) -> String {
        self.statement
            .write(&input.cases)
            .expect("valid cases can be written")
    }
}

/// The cases of one input file, with their answers.
#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub cases: Vec<Maze>,
    pub answers: Vec<Answer>,
}

impl Input {
    pub fn new(cases: Vec<Maze>) -> Self {
        let mut solver = Solver::new();
        let answers = cases.iter().map(|maze| solver.answer(maze)).collect();
        Self { cases, answers }
    }

    pub fn cells(&self) -> usize {
        self.cases.iter().map(|maze| maze.grid().cell_count()).sum()
    }

    /// Whether a search that walks each chain of springs anew could take long on it.
    pub fn may_have_slow_chains(&self) -> bool {
        const SLOW_THROWS: usize = 4_000_000;
        let most_throws = |maze: &Maze| {
            let grid = maze.grid();
            let springs = grid
                .positions()
                .filter(|&at| matches!(grid.cell(at), Cell::Spring(_)));
            springs.count() * grid.rows().max(grid.cols())
        };
        self.cases.iter().map(most_throws).sum::<usize>() > SLOW_THROWS
    }

    pub fn lacks_a_route(&self) -> bool {
        self.answers.iter().any(has_no_route)
    }

    /// The words of the right output, with single spaces between.
    pub fn expected(&self) -> String {
        single_spaced(&self.answer_file())
    }

    pub fn answer_file(&self) -> String {
        self.answers
            .iter()
            .map(|answer| format!("{answer}\n"))
            .collect()
    }
}

pub fn has_no_route(answer: &Answer) -> bool {
    match answer {
        Answer::Routes(count) => count.to_u64() == Some(0),
        other => matches!(other, Answer::NoRoute(_)),
    }
}

/// The words of an output, a space apart.
pub fn single_spaced(output: &str) -> String {
    output.split_whitespace().collect::<Vec<_>>().join(" ")
}
