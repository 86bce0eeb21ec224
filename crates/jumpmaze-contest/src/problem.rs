//! A contest problem, and the inputs that it allows.

use std::io::Read;
use std::sync::Arc;

use jumpmaze::statement::{Line, Role, Statement, Subtask};
use jumpmaze::{Answer, Cell, Maze, Question, Reader, Rules, Solver};
use jumpmaze_kit::lines::is_one_way;
use jumpmaze_kit::view::{extent, is_blank_board};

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
        let bounds = &problem.statement.bounds;
        if problem
            .fewest_cells()
            .max(bounds.rows.start().saturating_mul(*bounds.cols.start()))
            > MAX_CELLS
        {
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

    /// The fewest rows and columns of a case; on a blank board, of the part that it uses.
    pub fn smallest_size(&self) -> (usize, usize) {
        let bounds = &self.statement.bounds;
        if is_blank_board(&self.statement.layout) {
            (1, 1)
        } else {
            (*bounds.rows.start(), *bounds.cols.start())
        }
    }

    /// The cells of the smallest valid input.
    pub fn fewest_cells(&self) -> usize {
        let (bounds, (rows, cols)) = (&self.statement.bounds, self.smallest_size());
        rows.saturating_mul(cols)
            .max(*bounds.cells.start())
            .saturating_mul((*bounds.cases.start()).max(1))
    }

    /// Whether an input may put the start on the goal, and all agree on what that means: where it
    /// places one of them, or is a wall maze of one cell.
    pub fn ends_may_meet(&self) -> bool {
        let Statement { layout, bounds, .. } = &self.statement;
        // One cell cannot hold two signs.
        let has_both_signs = layout.legend.has(Role::Start) && layout.legend.has(Role::Goal);
        let may_be_one_cell = layout.block().holds_only_signs()
            && self.smallest_size() == (1, 1)
            && *bounds.cells.start() == 1;
        (layout.gives_start() || layout.gives_goal() || may_be_one_cell)
            && !bounds.positions_differ
            && !has_both_signs
            && self.rules.has_goal()
            && !self.rules.has_many_starts()
    }

    /// Whether some answer may be the word for no route.
    pub fn may_lack_route(&self) -> bool {
        !self.statement.bounds.route_promised && self.rules.question != Question::Table
    }

    /// Whether a move may choose where on a line to stop.
    pub fn has_lines(&self) -> bool {
        self.rules
            .moves
            .iter()
            .any(|group| group.reach.is_a_choice())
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
                .cases
                .iter()
                .zip(&input.answers)
                .all(|(maze, answer)| self.allows_answer(maze, answer))
    }

    /// Statements seldom say what a start on the goal means unless they place the two, nor what
    /// an end on a spring does; and published programs differ there.
    fn allows(&self, maze: &Maze) -> bool {
        let is_spring = |at| matches!(maze.grid().cell(at), Cell::Spring(_));
        self.statement.allows(maze)
            && (maze.goal().is_none() || maze.only_start() != maze.goal() || self.ends_may_meet())
            && !is_spring(maze.start())
            && !maze.goal().is_some_and(is_spring)
    }

    pub fn allows_answer(&self, maze: &Maze, answer: &Answer) -> bool {
        *answer != Answer::InfiniteRoutes && self.statement.allows_answer(maze, answer)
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

    /// Of a blank board, only the part that the ends span counts.
    pub fn cells(&self) -> usize {
        self.cases
            .iter()
            .map(extent)
            .map(|(rows, cols)| rows * cols)
            .sum()
    }

    /// Whether a search that walks each chain of springs anew could take long on it.
    pub fn may_have_slow_chains(&self) -> bool {
        const SLOW_THROWS: usize = 4_000_000;
        let most_throws = |maze: &Maze| {
            let grid = maze.grid();
            grid.springs().count() * grid.rows().max(grid.cols())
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
        (0..self.answers.len())
            .map(|case| self.output_of(case) + "\n")
            .collect()
    }

    /// The answer of the case in this place, with its label.
    pub fn output_of(&self, case: usize) -> String {
        format!(
            "{}{}",
            self.cases[case].rules().output.label(case + 1),
            self.answers[case]
        )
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
