//! Finding a program's mistake without running it: someone else does, and says what it printed.
//!
//! The quiz asks for inputs that tell apart the wrong programs that still fit, for the sample, and
//! then for inputs that could refute the mistake that is left. An answer that decides the result
//! by itself is asked for twice.

mod challenge;
mod choice;
mod doubt;
mod evidence;
mod slip;

use evidence::{Evidence, Suspect};
use jumpmaze::Heading;

use super::catalogue::Mistake;
use super::predict::WrongProgram;
use crate::problem::{Input, Problem, single_spaced};

/// Inputs and second looks together.
pub const MAX_QUESTIONS: usize = 12;
/// A program that gets this many chosen inputs right, and the sample, is cleared. The other
/// questions are kept for naming a mistake that shows late.
const INPUTS_THAT_CLEAR: usize = 8;
/// After this many right answers, a wrong one is likelier to be a typo than a mistake.
const LONG_RIGHT_RUN: usize = 6;
/// A mistake faces this many challenges if enough questions are left.
const MAX_CHALLENGES: usize = 4;
/// It is not named unless it foretold the output of this many.
const MIN_CHALLENGES: usize = 2;

#[derive(Clone, Debug)]
pub struct Question {
    pub input: Input,
    /// The mistake that it was chosen to refute, if it is a challenge.
    pub challenges: Option<Mistake>,
}

impl From<Input> for Question {
    fn from(input: Input) -> Self {
        Self {
            input,
            challenges: None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Answered {
    pub input: Input,
    challenges: Option<Mistake>,
    /// Its words with single spaces; `None` if the program crashed or never ended.
    printed: Option<String>,
    /// What was typed for it before each second look.
    earlier: Vec<Option<String>>,
}

impl Answered {
    pub fn new(question: Question, printed: Option<&str>) -> Self {
        Self {
            input: question.input,
            challenges: question.challenges,
            printed: printed.map(single_spaced),
            earlier: Vec::new(),
        }
    }

    /// Takes what a second look at it gave.
    pub fn recheck(&mut self, printed: Option<&str>) {
        self.earlier.push(self.printed.take());
        self.printed = printed.map(single_spaced);
    }

    pub fn is_challenge(&self) -> bool {
        self.challenges.is_some()
    }

    fn is_rechecked(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn is_wrong(&self) -> bool {
        self.printed != Some(self.input.expected())
    }
}

#[derive(Clone, Debug)]
pub enum Next {
    Ask(Question),
    /// The answer at this place seems mistyped, perhaps for `meant`. To keep it, recheck it as it is.
    Slip {
        place: usize,
        meant: Option<String>,
    },
    /// The result would rest on the answer at this place alone.
    SecondLook(usize),
    AllRight,
    /// A program for each mistake that gives these answers, the likeliest first. There are several
    /// only if no input was found that tells them apart.
    Fits(Vec<WrongProgram>),
    NoneFits,
    /// Every answer was that there is no route. Too many faults do that for one to be named.
    NeverFindsRoute,
    /// The program is wrong, and the questions ran out before a mistake was proved.
    Unproven,
}

pub fn questions_asked(answers: &[Answered]) -> usize {
    answers.iter().map(|each| 1 + each.earlier.len()).sum()
}

pub struct Quiz<'p> {
    problem: &'p Problem,
    sample: Option<Input>,
    orders: Vec<Vec<Heading>>,
}

impl<'p> Quiz<'p> {
    pub fn new(problem: &'p Problem, sample: Option<Input>) -> Self {
        Self {
            problem,
            sample,
            orders: evidence::orders(problem),
        }
    }

    /// The same answers always lead to the same next step.
    pub fn next(&self, answers: &[Answered]) -> Next {
        if let Some(place) = slip::first(&self.problem.rules, answers) {
            let printed = answers[place].printed.as_deref().unwrap_or_default();
            let meant = slip::corrected(&self.problem.rules, printed);
            return Next::Slip { place, meant };
        }
        let left = MAX_QUESTIONS.saturating_sub(questions_asked(answers));
        let failures: Vec<usize> = (0..answers.len())
            .filter(|&place| answers[place].is_wrong())
            .collect();
        let lone_failure = match failures[..] {
            [] => return self.look_for_failure(answers, left),
            [place] if !answers[place].is_rechecked() => Some(place),
            _ => None,
        };
        if left > 0 {
            if let Some(place) = lone_failure.filter(|_| answers.len() > LONG_RIGHT_RUN) {
                return Next::SecondLook(place);
            }
            if let Some(sample) = self.unasked_sample(answers) {
                return Next::Ask(sample.clone().into());
            }
        }

        let evidence = Evidence::new(self.problem, &self.orders, answers);
        let suspects = evidence.suspects();
        if !suspects.is_empty() {
            return self.prove(&evidence, &suspects, lone_failure, left);
        }
        match lone_failure.or_else(|| evidence.likely_typo()) {
            Some(place) if left > 0 && !answers[place].is_rechecked() => Next::SecondLook(place),
            _ if self.never_finds_a_route(answers) => Next::NeverFindsRoute,
            _ => Next::NoneFits,
        }
    }

    fn unasked_sample(&self, answers: &[Answered]) -> Option<&Input> {
        let sample = self.sample.as_ref();
        sample.filter(|sample| !was_asked(answers, sample))
    }

    fn never_finds_a_route(&self, answers: &[Answered]) -> bool {
        answers.iter().all(|answer| {
            let no_route = format!("{} ", self.problem.rules.no_route);
            answer.printed == Some(single_spaced(&no_route.repeat(answer.input.cases.len())))
        })
    }

    /// The next step while every answer is right. The sample shows little, and so comes last.
    fn look_for_failure(&self, answers: &[Answered], left: usize) -> Next {
        let sample = self.unasked_sample(answers);
        let is_chosen =
            |each: &&Answered| !each.is_challenge() && Some(&each.input) != self.sample.as_ref();
        if left > usize::from(sample.is_some())
            && answers.iter().filter(is_chosen).count() < INPUTS_THAT_CLEAR
        {
            let suspects = Evidence::new(self.problem, &self.orders, answers).suspects();
            if let Some(input) = choice::most_telling(self.problem, &suspects, answers) {
                return Next::Ask(input.into());
            }
        }
        sample.map_or(Next::AllRight, |sample| Next::Ask(sample.clone().into()))
    }

    /// The next step towards naming one of the suspects, with `left` questions to spend.
    fn prove(
        &self,
        evidence: &Evidence,
        suspects: &[Suspect],
        lone_failure: Option<usize>,
        left: usize,
    ) -> Next {
        let answers = evidence.answers;
        let mut fitting = one_for_each_mistake(suspects);
        if fitting.len() > 1
            && let Some(input) = choice::most_telling(self.problem, suspects, answers)
        {
            return match left {
                0 if self.never_finds_a_route(answers) => Next::NeverFindsRoute,
                0 => Next::Unproven,
                _ => Next::Ask(input.into()),
            };
        }
        // "Something is left from the last case" fits almost anything, so it is the last resort.
        if fitting[0].flaws()[0].is_definite() {
            fitting.retain(|program| program.flaws()[0].is_definite());
        }
        let mistakes: Vec<Mistake> = fitting.iter().map(|each| each.forms()[0].mistake).collect();
        let challenges: Vec<&Answered> = answers
            .iter()
            .filter(|each| each.challenges.is_some_and(|it| mistakes.contains(&it)))
            .collect();
        // Some mistakes may crash a program, but so may many others.
        let foretold = challenges.iter().filter(|each| each.printed.is_some());
        let is_proved = foretold.count() >= MIN_CHALLENGES;

        let mut decisive = evidence.decisive(&mistakes);
        decisive.extend(lone_failure.filter(|place| !decisive.contains(place)));
        decisive.retain(|&place| !answers[place].is_rechecked());
        let kept_for_second_looks = if is_proved { decisive.len() } else { 0 };
        if challenges.len() < MAX_CHALLENGES
            && left > kept_for_second_looks
            && let Some(input) = challenge::of(self.problem, &fitting[0], answers, challenges.len())
        {
            let challenges = Some(mistakes[0]);
            return Next::Ask(Question { input, challenges });
        }
        match decisive.last() {
            _ if self.never_finds_a_route(answers) => Next::NeverFindsRoute,
            Some(&place) if left > 0 => Next::SecondLook(place),
            None if is_proved => Next::Fits(fitting),
            _ => Next::Unproven,
        }
    }
}

fn was_asked(answers: &[Answered], input: &Input) -> bool {
    answers.iter().any(|each| each.input == *input)
}

/// The definite ones first.
fn one_for_each_mistake(suspects: &[Suspect]) -> Vec<WrongProgram> {
    let mut named: Vec<Mistake> = Vec::new();
    let mut programs = Vec::new();
    let (definite, vague): (Vec<_>, Vec<_>) = suspects
        .iter()
        .partition(|each| each.form.flaw.is_definite());
    for suspect in definite.into_iter().chain(vague) {
        if !named.contains(&suspect.form.mistake) {
            named.push(suspect.form.mistake);
            programs.push(suspect.programs[0].clone());
        }
    }
    programs
}
