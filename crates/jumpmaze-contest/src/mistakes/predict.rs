//! Working out what a wrong program prints: it reads, moves, searches and answers, each with its flaws.

use std::borrow::Cow;

use jumpmaze::graph::{Action, Found, Observer};
use jumpmaze::{Answer, Cell, Heading, Maze, Question, Solver, State, graph, search};
use jumpmaze_kit::view::{self, extent};
use num_bigint::BigUint;

use super::belief::Belief;
use super::catalogue::Form;
use super::flaw::{AnswerFlaw, CaseFlaw, Flaw, LinkFlaw, RuleChange};
use super::links::cheapest_simple_route;
use super::misread::{misread, with_stale_marks, with_stale_springs};
use super::moves::{Landings, WrongGraph};
use super::prediction::{CaseResult, Prediction};
use super::search::MAX_PREDICTED_STEPS;
use crate::problem::{Input, has_no_route, single_spaced};

/// Unless a maze is classic, each of its states may have as many moves as it has cells.
const MAX_CELLS_SEARCHED: usize = 2500;

/// A program with some mistakes, and the order in which it tries the headings.
#[derive(Clone, Debug, PartialEq)]
pub struct WrongProgram {
    forms: Vec<Form>,
    flaws: Vec<Flaw>,
    order: Vec<Heading>,
}

/// An input, with what can be reused from one wrong program to the next.
pub struct Prepared<'i> {
    pub input: &'i Input,
    pub(super) landings: Vec<Landings>,
}

impl<'i> Prepared<'i> {
    pub fn new(input: &'i Input) -> Self {
        Self {
            input,
            landings: input.cases.iter().map(Landings::new).collect(),
        }
    }
}

impl WrongProgram {
    pub fn new(forms: &[Form], order: &[Heading]) -> Self {
        Self {
            forms: forms.to_vec(),
            flaws: forms.iter().map(|form| form.flaw).collect(),
            order: order.to_vec(),
        }
    }

    /// A program of one form for each of these orders, or only for the first if the order does not matter.
    pub fn in_orders(form: Form, orders: &[Vec<Heading>]) -> impl Iterator<Item = Self> {
        let count = if form.flaw.depends_on_order() {
            orders.len()
        } else {
            1
        };
        orders
            .iter()
            .take(count)
            .map(move |order| Self::new(&[form], order))
    }

    pub fn forms(&self) -> &[Form] {
        &self.forms
    }

    pub fn flaws(&self) -> &[Flaw] {
        &self.flaws
    }

    pub fn order(&self) -> &[Heading] {
        &self.order
    }

    pub fn has(&self, flaw: Flaw) -> bool {
        self.flaws.contains(&flaw)
    }

    /// Then what it prints comes from the tuned engines, which is quick on any input.
    pub fn searches_rightly(&self) -> bool {
        self.flaws.iter().all(|flaw| {
            matches!(
                flaw,
                Flaw::Read(_) | Flaw::Rules(_) | Flaw::Belief(_) | Flaw::Cases(_) | Flaw::Answer(_)
            )
        })
    }

    pub fn fails(&self, input: &Input) -> bool {
        self.fails_prepared(&Prepared::new(input))
    }

    pub fn fails_prepared(&self, prepared: &Prepared) -> bool {
        self.predict(prepared).is_wrong(prepared.input)
    }

    pub fn predict(&self, prepared: &Prepared) -> Prediction {
        let input = prepared.input;
        let mut printed = String::new();
        for (case, maze) in input.cases.iter().enumerate() {
            if case > 0 {
                let follows_no_route = has_no_route(&input.answers[case - 1]);
                if self.has(Flaw::Cases(CaseFlaw::FirstCaseOnly))
                    || self.has(Flaw::Cases(CaseFlaw::StopsAfterNoRoute)) && follows_no_route
                {
                    break;
                }
                if self.has(Flaw::Cases(CaseFlaw::StaleAnything)) {
                    return Prediction::FirstRight;
                }
            }
            let rules = maze.rules();
            printed += &rules.output.label(case + 1);
            match self.outcome(prepared, case) {
                CaseResult::Moves(None) if self.has(Flaw::Answer(AnswerFlaw::WrongWord)) => {
                    // Beside another flaw, even the numbers may be wrong.
                    return if self.flaws.len() == 1 {
                        Prediction::OtherWord
                    } else {
                        Prediction::Fails
                    };
                }
                // The statement then has no word for it, and a program may do anything.
                CaseResult::Moves(None) if promises_route(maze) => return Prediction::Fails,
                CaseResult::Moves(None) => printed += &rules.no_route,
                CaseResult::Moves(Some(_)) if rules.question == Question::HasRoute => {
                    printed += &rules.has_route
                }
                CaseResult::Moves(Some(moves)) => printed += &rules.output.worded(moves),
                CaseResult::Count(text) | CaseResult::Table(text) => printed += &text,
                CaseResult::Fails => return Prediction::Fails,
                CaseResult::Unknown => return Prediction::Unknown,
            }
            printed.push(' ');
        }
        let is_oblong = |maze: &Maze| maze.grid().rows() != maze.grid().cols();
        let can_crash = |flaw: &Flaw| match flaw {
            Flaw::Read(misreading) => {
                misreading.can_lead_outside_arrays(input.cases.iter().any(is_oblong))
            }
            _ => false,
        };
        Prediction::Prints {
            words: single_spaced(&printed),
            or_crashes: self.flaws.iter().any(can_crash),
        }
    }

    fn outcome(&self, prepared: &Prepared, case: usize) -> CaseResult {
        let maze = match self.believed(prepared.input, case) {
            Ok(maze) => maze,
            Err(outcome) => return outcome,
        };
        let searches_rightly = self.searches_rightly();
        let found = match &maze {
            Cow::Borrowed(_) if searches_rightly => CaseResult::of(&prepared.input.answers[case]),
            Cow::Owned(other) if searches_rightly => CaseResult::of(&Solver::new().answer(other)),
            Cow::Borrowed(maze) => self.search(maze, &prepared.landings[case]),
            Cow::Owned(other) => self.search(other, &Landings::new(other)),
        };
        self.flaws.iter().fold(found, |found, flaw| match *flaw {
            Flaw::Answer(flaw) => answered(&maze, found, flaw),
            _ => found,
        })
    }

    /// The maze that it takes this case to be.
    pub(super) fn believed<'i>(
        &self,
        input: &'i Input,
        case: usize,
    ) -> Result<Cow<'i, Maze>, CaseResult> {
        let (earlier, right) = (&input.cases[..case], &input.answers[case]);
        let changes_edge = self
            .flaws
            .iter()
            .any(|flaw| matches!(flaw, Flaw::Rules(RuleChange::Edge(_))));
        let mut maze = Cow::Borrowed(&input.cases[case]);
        if !changes_edge {
            maze = view::surroundings(&input.cases[case]);
        }
        for flaw in &self.flaws {
            maze = Cow::Owned(match *flaw {
                Flaw::Read(misreading) => misread(&maze, misreading, right)?,
                Flaw::Rules(change) => maze
                    .with_rules(change.applied_to(maze.rules()))
                    .map_err(|_| CaseResult::Unknown)?,
                Flaw::Belief(belief) => belief.applied_to(&maze).ok_or(CaseResult::Unknown)?,
                Flaw::Link(LinkFlaw::LastUnit { .. }) => Belief::CountBy(1)
                    .applied_to(&maze)
                    .ok_or(CaseResult::Unknown)?,
                Flaw::Cases(CaseFlaw::StaleSprings) if case > 0 => {
                    with_stale_springs(earlier, &maze)?
                }
                Flaw::Cases(CaseFlaw::StaleMarks) if case > 0 => {
                    return Err(with_stale_marks(&earlier[0], &maze, right));
                }
                _ => continue,
            });
        }
        Ok(maze)
    }

    fn search(&self, maze: &Maze, landings: &Landings) -> CaseResult {
        let graph = WrongGraph::new(maze, landings, &self.flaws, &self.order).unwatched();
        let (rows, cols) = extent(maze);
        if maze.as_classic().is_none() && rows * cols > MAX_CELLS_SEARCHED {
            return CaseResult::Unknown;
        }
        let result = |found: Found, answer| {
            if found.is_cut_short {
                CaseResult::Unknown
            } else {
                CaseResult::of(&answer)
            }
        };
        match maze.rules().question {
            Question::FewestMoves | Question::HasRoute => {
                let found = if self.has(Flaw::SimpleRoutes) {
                    cheapest_simple_route(&graph, MAX_PREDICTED_STEPS)
                } else {
                    let (policy, mut marks) = graph.policy_and_marks(MAX_PREDICTED_STEPS);
                    graph::search(&graph, policy, &mut marks, &mut ())
                };
                result(found, Answer::of_cost(maze, found.distance))
            }
            Question::Table | Question::Farthest => {
                let (policy, mut marks) = graph.policy_and_marks(MAX_PREDICTED_STEPS);
                let mut table = Table {
                    maze,
                    distances: vec![None; maze.grid().cell_count()],
                };
                let found = graph::search(&graph, policy, &mut marks, &mut table);
                result(found, Answer::of_distances(maze, &table.distances))
            }
            Question::CountRoutes => CaseResult::of(
                &search::count_routes(&graph).map_or(Answer::InfiniteRoutes, Answer::Routes),
            ),
        }
    }
}

fn promises_route(maze: &Maze) -> bool {
    let statement = maze.rules().contest.statement();
    statement.is_some_and(|it| it.bounds.route_promised)
}

/// The least distance with which each cell is taken.
struct Table<'m> {
    maze: &'m Maze,
    distances: Vec<Option<u64>>,
}

impl Observer for Table<'_> {
    fn taken(&mut self, _: usize, state: State, distance: u64, action: Action) {
        let known = &mut self.distances[self.maze.grid().index(state.position())];
        if action != Action::Skips && known.is_none_or(|known| distance < known) {
            *known = Some(distance);
        }
    }
}

/// What is printed for what the search found.
fn answered(maze: &Maze, found: CaseResult, flaw: AnswerFlaw) -> CaseResult {
    let number = |count: &str| count.parse::<BigUint>().unwrap_or_default();
    let goal_holds_zero = maze
        .goal()
        .is_some_and(|goal| maze.grid().cell(goal) == Cell::Number(0));
    match (flaw, found) {
        (AnswerFlaw::MissesStartOnGoal, _) if Some(maze.start()) == maze.goal() => {
            CaseResult::Fails
        }
        (AnswerFlaw::OffBy(extra), CaseResult::Moves(Some(moves))) => {
            match moves.checked_add_signed(extra) {
                Some(moves) => CaseResult::Moves(Some(moves)),
                None => CaseResult::Unknown,
            }
        }
        (AnswerFlaw::OffBy(extra), CaseResult::Table(table)) => {
            let shifted = |word: &str| {
                word.parse::<i64>()
                    .ok()
                    .filter(|&it| it >= 0)
                    .map_or(word.to_owned(), |it| (it + extra).to_string())
            };
            CaseResult::Table(
                table
                    .split_whitespace()
                    .map(shifted)
                    .collect::<Vec<_>>()
                    .join(" "),
            )
        }
        (AnswerFlaw::IgnoresUnreached, CaseResult::Moves(None)) => {
            let farthest = Solver::new().distances(maze).into_iter().flatten().max();
            CaseResult::of(&Answer::of_cost(maze, Some(farthest.unwrap_or(0).into())))
        }
        (AnswerFlaw::CountBits { bits, signed }, CaseResult::Count(count)) => {
            let lowest = number(&count).iter_u64_digits().next().unwrap_or(0);
            let kept = lowest << (64 - bits);
            CaseResult::Count(if signed {
                (kept as i64 >> (64 - bits)).to_string()
            } else {
                (kept >> (64 - bits)).to_string()
            })
        }
        (AnswerFlaw::ShortestOnly, CaseResult::Count(_)) => {
            CaseResult::Count(search::count_shortest_routes(maze).to_string())
        }
        (AnswerFlaw::ZeroGoalMultiplies(factor), CaseResult::Count(count)) if goal_holds_zero => {
            match i64::try_from(number(&count) * factor) {
                Ok(product) => CaseResult::Count(product.to_string()),
                Err(_) => CaseResult::Fails,
            }
        }
        (_, found) => found,
    }
}
