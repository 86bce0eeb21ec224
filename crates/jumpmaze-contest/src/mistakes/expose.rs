//! Finding an input that a wrong program fails.

use jumpmaze::graph::Direction;
use jumpmaze::{Amount, Answer, Heading, Headings, MoveGroup, Pattern, Rules, Solver};
use jumpmaze_kit::sampling::Random;
use rayon::prelude::*;

use super::catalogue::{Form, tested_forms};
use super::flaw::{AnswerFlaw, CaseFlaw, Flaw};
use super::links::turn_of;
use super::predict::WrongProgram;
use crate::inputs::{Aim, Climb};
use crate::problem::{Input, Problem};
use crate::progress::Silent;

/// The orders of headings that people write, by their places clockwise from north.
const WRITTEN_ORDERS: [[usize; 8]; 3] = [
    [0, 1, 2, 3, 4, 5, 6, 7],
    [7, 0, 1, 6, 2, 5, 4, 3],
    [2, 4, 6, 0, 3, 5, 1, 7],
];
const FIRST_STREAM: u64 = 1000;
/// Rare flaws show on winding routes, so a climb that has nothing better goes for this length.
pub const WINDING_ROUTE: usize = 24;

/// A wrong program that some input tells from a right one; with such an input, if a small one does.
#[derive(Clone, Debug)]
pub struct Exposed {
    pub form: Form,
    pub program: WrongProgram,
    pub input: Option<Input>,
}

/// The orders that people write and as many shuffled ones, each forwards and backwards.
pub fn usual_orders(problem: &Problem) -> Vec<Vec<Heading>> {
    let mut random = Random::new(0, 0);
    let headings = headings_tried(&problem.rules);
    let mut orders: Vec<Vec<Heading>> = Vec::new();
    for places in WRITTEN_ORDERS {
        let mut written: Vec<Heading> = places.map(|place| Heading::ALL[place]).into();
        written.retain(|&heading| headings.contains(heading));
        let mut shuffled = written.clone();
        shuffled.sort_by_cached_key(|_| random.below(1 << 30));
        for forwards in [written, shuffled] {
            let backwards = forwards.iter().rev().copied().collect();
            for order in [forwards, backwards] {
                if !orders.contains(&order) {
                    orders.push(order);
                }
            }
        }
    }
    orders
}

/// Those in whose turn some move is tried.
fn headings_tried(rules: &Rules) -> Headings {
    let directions = |group: &MoveGroup| match group.pattern {
        Pattern::Times(factor) => vec![Direction::Times(factor)],
        _ => {
            let offsets = group.offsets(|amount| match amount {
                Amount::Fixed(number) => number,
                Amount::Given(_) => 1,
                Amount::Negated(_) => -1,
            });
            offsets
                .into_iter()
                .map(|[down, right]| Direction::of_offset(down, right))
                .collect()
        }
    };
    if rules.moves.is_empty() {
        rules.headings
    } else {
        rules
            .moves
            .iter()
            .flat_map(directions)
            .map(turn_of)
            .collect()
    }
}

/// The wrong programs that a test set must catch. They are the same for every seed, so that an
/// audit asks of a set only what the set was made for.
pub fn panel(problem: &Problem) -> Vec<Exposed> {
    harmful(problem, 1)
}

/// The common wrong programs. Those that seem harmless here are left out.
pub fn harmful(problem: &Problem, seed: u64) -> Vec<Exposed> {
    let orders = usual_orders(problem);
    let mut forms = tested_forms(problem);
    forms.retain(|form| form.flaw.is_definite());
    let expose_form = |(number, form): (usize, Form)| {
        let random = &mut Random::new(seed, FIRST_STREAM + number as u64);
        let mut exposed: Vec<Exposed> = Vec::new();
        for program in WrongProgram::in_orders(form, &orders) {
            // What shows a flaw in one order of headings often shows it in the next.
            let known = exposed
                .iter()
                .flat_map(|each| &each.input)
                .find(|input| program.fails(input));
            let input = known
                .cloned()
                .or_else(|| small_failure(problem, &program, random));
            if input.is_some()
                || form.flaw.needs_large_input() && fails_the_largest(problem, &program)
            {
                exposed.push(Exposed {
                    form,
                    program,
                    input,
                });
            }
        }
        exposed
    };
    forms
        .into_par_iter()
        .with_max_len(1)
        .enumerate()
        .flat_map_iter(expose_form)
        .collect()
}

fn fails_the_largest(problem: &Problem, program: &WrongProgram) -> bool {
    let largest = Aim::LongRoute.input(problem, &Silent, &mut Random::new(0, 0));
    largest.is_some_and(|input| program.fails(&input))
}

fn small_failure(problem: &Problem, program: &WrongProgram, random: &mut Random) -> Option<Input> {
    if program.has(Flaw::Cases(CaseFlaw::StopsAfterNoRoute)) {
        let without_route = problem.find(6000, Input::lacks_a_route, random)?;
        let with_route = problem.find(100, |input| !input.lacks_a_route(), random)?;
        let input = problem.input([without_route.cases, with_route.cases].concat());
        return program.fails(&input).then_some(input);
    }
    if program.has(Flaw::Answer(AnswerFlaw::MissesStartOnGoal)) {
        return Aim::StartIsGoal.input(problem, &Silent, random);
    }
    let is_rare = program.flaws().iter().any(|flaw| flaw.depends_on_order());
    let fails = |input: &Input| program.fails(input);
    if !problem.rules.is_classic() {
        return showing(problem, fails, random);
    }
    problem.find(if is_rare { 20_000 } else { 6000 }, fails, random)
}

/// The moves of the first case's shortest route, counted no further than a winding one has.
pub fn winding(input: &Input) -> usize {
    let moves = match input.answers[0] {
        Answer::Moves(moves) | Answer::Sentence(moves, _) => moves,
        Answer::Table(_) => 0,
        _ => Solver::new().fewest_moves(&input.cases[0]).unwrap_or(0),
    };
    (moves as usize).min(WINDING_ROUTE)
}

/// A small input that `is_wanted`, even where chance alone would hardly ever give one.
pub fn showing(
    problem: &Problem,
    is_wanted: impl Fn(&Input) -> bool,
    random: &mut Random,
) -> Option<Input> {
    if let Some(input) = problem.find(1500, &is_wanted, random) {
        return Some(input);
    }
    let top = WINDING_ROUTE + 1;
    let score = |input: &Input| {
        if is_wanted(input) {
            top
        } else {
            winding(input)
        }
    };
    [30, 48, 64, 100].into_iter().find_map(|cells| {
        let start = problem.with_route(cells, random)?;
        Some(problem.climb(start, Climb { steps: 3000, top }, score, random)).filter(&is_wanted)
    })
}
