//! The built-in problem whose moves a teacher has changed, and whose programs can be copied.

use std::sync::Arc;

use jumpmaze::statement::Statement;
use jumpmaze::{Maze, Rules, Solver};
use jumpmaze_kit::sampling::Random;

use crate::mistakes::showing;
use crate::problem::{Input, Problem};

pub struct Original {
    /// Its moves, with the question and the words of the changed problem.
    rules: Arc<Rules>,
    gives_start: bool,
    gives_goal: bool,
    /// A small input that it gets wrong; `None` if the change seems to alter no answer.
    pub witness: Option<Input>,
}

impl Original {
    /// `None` unless the problem has the input or the name of a built-in, and other moves.
    pub fn of(problem: &Problem) -> Option<Self> {
        let layout = &problem.statement.layout;
        let is_kin = |builtin: &Rules| {
            Statement::of(builtin).is_some_and(|statement| {
                // Many problems share the layout of a wall maze, or of an empty board.
                if !layout.block().holds_numbers() && !problem.has_springs()
                    || !layout.legend.is_plain()
                {
                    return builtin.contest.base() == problem.rules.contest.base()
                        && statement.layout.legend == layout.legend;
                }
                let is_namesake = builtin.name == problem.rules.name;
                statement.layout.lines == layout.lines
                    || is_namesake && statement.layout.block() == layout.block()
            })
        };
        let builtins = Rules::builtin_files().filter_map(|(name, _)| Rules::builtin(name));
        let kin: Vec<Rules> = builtins
            .filter(is_kin)
            .map(|builtin| with_moves_of(&builtin, &problem.rules))
            .collect();
        if kin.contains(&problem.rules) {
            return None;
        }
        let mut original = Self {
            rules: Arc::new(kin.into_iter().next()?),
            gives_start: layout.gives_start(),
            gives_goal: layout.gives_goal(),
            witness: None,
        };
        let fails = |input: &Input| original.fails(input);
        original.witness = showing(problem, fails, &mut Random::new(0, 0));
        Some(original)
    }

    /// The maze that its programs take this one to be.
    pub fn believed(&self, maze: &Maze) -> Option<Maze> {
        let rules = || Arc::clone(&self.rules);
        let usual = Maze::new(rules(), maze.grid().clone()).unwrap_or_else(|_| maze.clone());
        let start = if self.gives_start { maze } else { &usual }.start();
        let goal = if self.gives_goal { maze } else { &usual }.goal();
        Maze::with_parts(
            rules(),
            maze.grid().clone(),
            Some(start),
            goal,
            maze.parameters(),
        )
        .ok()
    }

    pub fn fails(&self, input: &Input) -> bool {
        let mut solver = Solver::new();
        input.cases.iter().zip(&input.answers).any(|(maze, right)| {
            self.believed(maze)
                .is_none_or(|believed| solver.answer(&believed) != *right)
        })
    }
}

fn with_moves_of(builtin: &Rules, changed: &Rules) -> Rules {
    Rules {
        // These are not about moving.
        name: changed.name.clone(),
        question: changed.question,
        has_route: changed.has_route.clone(),
        no_route: changed.no_route.clone(),
        contest: changed.contest.clone(),
        output: changed.output.clone(),
        ..builtin.clone()
    }
}
