//! A small input on which to watch a mistake.

use std::sync::Arc;

use jumpmaze::statement::Statement;
use jumpmaze::{Format, Language, Maze, Movement, Question, Rules};
use jumpmaze_kit::comparison::Comparison;
use jumpmaze_kit::picture::search::SearchPicture;
use jumpmaze_kit::sampling::Random;
use jumpmaze_kit::view;
use jumpmaze_kit::waste::Waste;
use jumpmaze_kit::words::search::NotDrawn;

use super::catalogue::{Form, Mistake, rarer_forms, tested_forms};
use super::expose::{showing, usual_orders};
use super::flaw::{AnswerFlaw, CaseFlaw, Flaw};
use super::predict::WrongProgram;
use crate::inputs::{Aim, shrink_while};
use crate::lists::distinct;
use crate::problem::{Input, Problem, Untestable};
use crate::progress::Silent;

/// Several inputs are shrunk, since one may stop at a size that another goes below.
const ATTEMPTS: usize = 6;
/// Among springs, nearly every maze has a route.
pub(super) const TRIES_FOR_NO_ROUTE: usize = 30_000;
const SHRINKING_TRIES: usize = 3000;
/// After so many forms of a mistake that show on no small input, the rest are not tried.
const MAX_FORMS_TRIED: usize = 8;
const MIN_STEPS_WASTED: usize = 4;

/// The problem whose mistakes can be made under these rules. Rules with no input of their own
/// borrow one.
pub fn problem_of(rules: &Rules) -> Result<Problem, Untestable> {
    let mut with_layout = rules.clone();
    if Statement::of(rules).is_none() {
        let lender = match rules.movement {
            _ if rules.moves_by_numbers() => "grid",
            _ if !rules.is_classic() && rules.has_goal() => "ybt1251",
            _ if !rules.is_classic() => "b3625",
            Movement::Step => "gourd",
            Movement::Number | Movement::Slide => "grid",
        };
        with_layout.contest = Rules::builtin(lender).expect("it is built in").contest;
    }
    let mut problem = Problem::new(Arc::new(with_layout))?;
    problem.rules = Arc::new(rules.clone());
    Ok(problem)
}

/// The forms whose search can be drawn, the common ones first.
fn visible_forms(problem: &Problem) -> Vec<Form> {
    let is_vague = |flaw| {
        matches!(
            flaw,
            Flaw::Cases(CaseFlaw::StaleAnything | CaseFlaw::StaleMarks) | Flaw::SimpleRoutes
        )
    };
    let mut forms = [tested_forms(problem), rarer_forms(problem)].concat();
    forms.retain(|form| !is_vague(form.flaw) && problem.rules.question != Question::CountRoutes);
    forms
}

/// The names of all the mistakes that can be drawn.
pub fn drawable(problem: &Problem) -> Vec<&'static str> {
    let wastes = Waste::all(&problem.rules).map(Waste::id);
    visible_mistakes(problem)
        .into_iter()
        .map(Mistake::id)
        .chain(wastes)
        .collect()
}

/// Of those forms, each once.
pub fn visible_mistakes(problem: &Problem) -> Vec<Mistake> {
    distinct(visible_forms(problem).into_iter().map(|form| form.mistake))
}

/// One mistake in one problem.
pub struct Lesson {
    pub problem: Problem,
    forms: Vec<Form>,
}

impl Lesson {
    pub fn new(problem: &Problem, mistake: &str) -> Option<Self> {
        let mut forms = visible_forms(problem);
        forms.retain(|form| form.mistake.id() == mistake);
        // A search that forgets to mark its start has a second thing to explain.
        forms.sort_by_key(
            |form| matches!(form.flaw, Flaw::Search(search) if !search.start_is_marked),
        );
        let problem = problem.clone();
        (!forms.is_empty()).then_some(Self { problem, forms })
    }

    /// In the first built-in problem that has the mistake.
    pub fn in_any_problem(mistake: &str) -> Option<Self> {
        builtin_problems().find_map(|problem| Self::new(&problem, mistake))
    }

    /// A program with the mistake that can be seen to go wrong on this input.
    pub fn program_failing(&self, input: &Input) -> Option<WrongProgram> {
        let orders = usual_orders(&self.problem);
        let mut programs = self
            .forms
            .iter()
            .flat_map(|&form| WrongProgram::in_orders(form, &orders));
        programs.find(|program| program.comparison(input).is_some())
    }

    pub fn example(&self) -> Option<(WrongProgram, Input)> {
        let order = &usual_orders(&self.problem)[0];
        self.forms.iter().take(MAX_FORMS_TRIED).find_map(|&form| {
            let program = WrongProgram::new(&[form], order);
            let input = small_example(&self.problem, &program, None)?;
            Some((program, input))
        })
    }
}

pub fn builtin_problems() -> impl Iterator<Item = Problem> {
    let rules = Rules::builtin_files().filter_map(|(name, _)| Rules::builtin(name));
    rules.filter_map(|rules| Problem::new(Arc::new(rules)).ok())
}

/// An input on which the program's search can be seen to go wrong in few steps. `known` is one
/// that it fails, if there is one.
pub fn small_example(
    problem: &Problem,
    program: &WrongProgram,
    known: Option<&Input>,
) -> Option<Input> {
    let random = &mut Random::new(0, 0);
    let shows = |input: &Input| program.comparison(input).is_some();
    let mut found: Vec<Input> = known
        .into_iter()
        .filter(|&input| shows(input))
        .cloned()
        .collect();
    while found.len() < ATTEMPTS {
        match failing(problem, program, &shows, random) {
            Some(input) => found.push(input),
            None => break,
        }
    }
    let shrunk = |input| shrink_while(problem, input, SHRINKING_TRIES, shows);
    let effort_to_follow = |input: &Input| {
        let frames = program
            .comparison(input)
            .map_or(0, |both| both.frames.len());
        frames + input.cells()
    };
    found.into_iter().map(shrunk).min_by_key(effort_to_follow)
}

fn failing(
    problem: &Problem,
    program: &WrongProgram,
    shows: &impl Fn(&Input) -> bool,
    random: &mut Random,
) -> Option<Input> {
    if program.has(Flaw::Answer(AnswerFlaw::MissesStartOnGoal)) {
        return Aim::StartIsGoal
            .input(problem, &Silent, random)
            .filter(shows);
    }
    if program.has(Flaw::Cases(CaseFlaw::StopsAfterNoRoute)) {
        let first = problem.find(TRIES_FOR_NO_ROUTE, Input::lacks_a_route, random)?;
        return Some(problem.input([first.cases.clone(), first.cases].concat())).filter(shows);
    }
    showing(problem, shows, random)
}

/// On this maze if it shows there, and else on a small one, which is given too.
pub fn picture_of_waste(
    waste: Waste,
    problem: &Problem,
    maze: Option<&Maze>,
    language: Language,
) -> Result<(SearchPicture, Option<Input>), NotDrawn> {
    maze.into_iter().try_for_each(SearchPicture::check_size)?;
    let compared = |maze: &Maze| waste.comparison(&view::shown(maze));
    // The second arrival must be taken out too, for its cost to be seen.
    let shows = |input: &Input| {
        let steps = |both: Comparison| Vec::from_iter(both.runs().map(|it| it.trace.steps.len()));
        compared(&input.cases[0])
            .map(steps)
            .is_some_and(|steps| steps[1] >= steps[0] + MIN_STEPS_WASTED)
    };
    let (comparison, example) = match maze.and_then(compared) {
        Some(comparison) => (Some(comparison), None),
        None => {
            let example = problem.find(TRIES_FOR_NO_ROUTE, shows, &mut Random::new(0, 0));
            (
                example.as_ref().and_then(|it| compared(&it.cases[0])),
                example,
            )
        }
    };
    let title = crate::titles::title(waste.id(), language);
    let picture =
        SearchPicture::of_both(comparison.ok_or(NotDrawn::NothingToShow)?, title, language)?;
    Ok((picture, example))
}

/// As its rules read it, which is not in a layout that they only borrowed.
pub fn example_text(problem: &Problem, input: &Input) -> String {
    let as_grid = match Statement::of(&problem.rules) {
        Some(_) => None,
        None => Format::Bare.write(&input.cases).ok(),
    };
    as_grid.unwrap_or_else(|| problem.text(input))
}
