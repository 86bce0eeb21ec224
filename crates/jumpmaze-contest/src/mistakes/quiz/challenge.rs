//! Inputs that could refute a mistake before it is named.
//!
//! A program with some other fault may have given the same answers by chance. It is unlikely to go
//! on doing so where the mistake's route is long, since almost any fault breaks such a route or
//! finds a shorter one. By turns the mistake must foretell a wrong answer, which refutes it if the
//! real fault is a narrower one, and a right answer, which does if that is a wider one.

use jumpmaze::Question;
use jumpmaze_kit::sampling::Random;

use super::super::predict::{Prepared, WrongProgram};
use super::super::prediction::Prediction;
use super::choice::{MAX_CASES, route_length};
use super::{Answered, was_asked};
use crate::inputs::Climb;
use crate::problem::{Input, Problem};

/// Rows and columns, taken in turn.
const SHAPES: [(usize, usize); 4] = [(7, 10), (10, 7), (8, 8), (6, 11)];
const LONG_ROUTE: usize = 30;
/// The score of an input on which the program does what is wanted starts here.
const WANTED: usize = LONG_ROUTE + 1;
const CLIMB: Climb = Climb {
    steps: 1500,
    top: WANTED + LONG_ROUTE,
};

struct Challenge<'a> {
    problem: &'a Problem,
    program: &'a WrongProgram,
    should_fail: bool,
}

impl Challenge<'_> {
    /// 0 if it is not known what the program does.
    fn score(&self, input: &Input) -> usize {
        let prediction = self.program.predict(&Prepared::new(input));
        let moves = match &prediction {
            Prediction::Unknown | Prediction::FirstRight => return 0,
            Prediction::Prints { words, .. } => words.parse::<usize>().ok(),
            Prediction::OtherWord | Prediction::Fails => None,
        };
        let length = match moves {
            Some(moves) if self.problem.rules.question == Question::FewestMoves => moves,
            // Many faults lose a route, so that says less than a number does.
            _ => route_length(input) / 2,
        };
        let is_wanted = prediction.is_wrong(input) == self.should_fail;
        usize::from(is_wanted) * WANTED + length.clamp(1, LONG_ROUTE)
    }

    fn climbed(&self, start: Input, random: &mut Random) -> Input {
        let score = |input: &Input| self.score(input);
        self.problem.climb(start, CLIMB, score, random)
    }

    /// Of as many cases as are allowed, the first in the shape of this turn.
    fn fresh(&self, turn: usize, random: &mut Random) -> Option<Input> {
        let problem = self.problem;
        let count = if self.program.flaws()[0].is_definite() {
            problem.most_cases().min(MAX_CASES)
        } else {
            1
        };
        let mut cases = Vec::new();
        for &(rows, cols) in SHAPES.iter().cycle().skip(turn).take(count) {
            let palette = problem.palette(rows, cols);
            let start = problem.planted(&palette, random);
            let start = start.unwrap_or_else(|| problem.case(&palette, random));
            let input = self.climbed(problem.input(vec![start]), random);
            if problem.accepts(&input) && self.score(&input) > 0 {
                cases.extend(input.cases.into_iter().take(1));
            }
        }
        (!cases.is_empty()).then(|| problem.input(cases))
    }
}

/// The challenge to a program that has met `turn` of them.
pub fn of(
    problem: &Problem,
    program: &WrongProgram,
    answers: &[Answered],
    turn: usize,
) -> Option<Input> {
    let is_definite = program.flaws()[0].is_definite();
    let may_ask = |input: &Input| problem.accepts(input) && !was_asked(answers, input);
    // If something is left from one case to the next, a case that failed is right by itself.
    if !is_definite && let Some(alone) = failed_cases(problem, answers).find(may_ask) {
        return Some(alone);
    }
    let challenge = Challenge {
        problem,
        program,
        should_fail: is_definite && turn.is_multiple_of(2),
    };
    let is_fit = |input: &Input| may_ask(input) && challenge.score(input) >= WANTED;
    let random = &mut Random::new(1, answers.len() as u64);
    let fresh = challenge.fresh(turn, random);
    if fresh.as_ref().is_some_and(is_fit) {
        return fresh;
    }
    // Where chance hardly ever gives what is wanted, an input that had it is changed.
    let mut earlier = answers.iter().rev();
    if let Some(like) = earlier.find(|each| each.is_wrong() == challenge.should_fail) {
        let changed = challenge.climbed(like.input.clone(), random);
        if is_fit(&changed) {
            return Some(changed);
        }
    }
    // Some mistakes spoil every answer.
    fresh.filter(|input| may_ask(input) && challenge.score(input) > 0)
}

/// Each case with a wrong answer, as an input of its own.
fn failed_cases(problem: &Problem, answers: &[Answered]) -> impl Iterator<Item = Input> {
    answers.iter().flat_map(move |answer| {
        let printed = answer.printed.as_deref().unwrap_or_default().split(' ');
        let cases = answer.input.cases.iter().zip(&answer.input.answers);
        cases
            .zip(printed)
            .filter(|((_, right), word)| right.to_string() != *word)
            .map(|((case, _), _)| problem.input(vec![case.clone()]))
    })
}
