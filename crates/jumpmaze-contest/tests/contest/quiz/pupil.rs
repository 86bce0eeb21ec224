//! Taking the quiz as a pupil does.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use jumpmaze::Rules;
use jumpmaze_contest::mistakes::quiz::{Answered, MAX_QUESTIONS, Next, Quiz};
use jumpmaze_contest::mistakes::{Prediction, Prepared, WrongProgram};
use jumpmaze_contest::problem::{Input, Problem, has_no_route};

pub fn problem(name: &str) -> Problem {
    Problem::new(Arc::new(Rules::builtin(name).unwrap())).unwrap()
}

pub fn read(problem: &Problem, text: &str) -> Input {
    let cases = problem.reader(text.as_bytes()).map(Result::unwrap);
    Input::new(cases.collect())
}

/// The one that the app shows.
pub fn sample(problem: &Problem) -> Input {
    match problem.rules.name.as_str() {
        "Devil's City" => read(problem, include_str!("../../../../../samples/city.txt")),
        "Magic Gourd" => read(problem, include_str!("../../../../../samples/gourd.txt")),
        _ => problem.sample(|_| true).unwrap(),
    }
}

/// Where the catalogue leaves the output open, this is one that a real program might give.
pub fn output(program: &WrongProgram, input: &Input) -> Option<String> {
    let with = |other: &dyn Fn(usize) -> bool, word: &str| {
        let answer = |(case, right): (usize, &jumpmaze::Answer)| {
            if other(case) {
                word.to_owned()
            } else {
                right.to_string()
            }
        };
        let answers: Vec<String> = input.answers.iter().enumerate().map(answer).collect();
        answers.join(" ")
    };
    Some(match program.predict(&Prepared::new(input)) {
        Prediction::Prints { words, .. } => words,
        Prediction::OtherWord => with(&|case| has_no_route(&input.answers[case]), "none"),
        Prediction::FirstRight => with(&|case| case > 0, &input.cases[0].rules().no_route),
        Prediction::Fails => "77777".to_owned(),
        Prediction::Unknown => input.expected(),
    })
}

/// How the quiz went for one program.
pub struct Ending {
    pub verdict: Next,
    pub answers: Vec<Answered>,
    /// What was typed for each question, second looks included.
    pub typed: Vec<Option<String>>,
    /// The places of the answers that got a second look.
    pub rechecked: Vec<usize>,
    /// How often the program was run. A question about a typing slip needs no run.
    pub runs: usize,
}

impl Ending {
    pub fn transcript(&self) -> String {
        let typed = self.typed.iter();
        let typed: Vec<_> = typed
            .map(|each| each.as_deref().unwrap_or("crash"))
            .collect();
        typed.join(", ")
    }

    pub fn named(&self) -> Vec<&'static str> {
        let Next::Fits(programs) = &self.verdict else {
            return Vec::new();
        };
        let name = |program: &WrongProgram| program.forms()[0].mistake.id();
        programs.iter().map(name).collect()
    }
}

/// A quiz that remembers its steps, since many programs begin with the same answers.
pub struct Session<'p> {
    quiz: Quiz<'p>,
    steps: RefCell<HashMap<Vec<Option<String>>, Next>>,
}

impl<'p> Session<'p> {
    pub fn new(problem: &'p Problem) -> Self {
        Self {
            quiz: Quiz::new(problem, Some(sample(problem))),
            steps: RefCell::default(),
        }
    }

    /// `pupil` is given the number of the question, from 0, and its input.
    pub fn take(&self, pupil: impl Fn(usize, &Input) -> Option<String>) -> Ending {
        self.take_until(pupil, |_| false)
    }

    /// Clears the program, with no more questions, once the answers are enough.
    pub fn take_until(
        &self,
        pupil: impl Fn(usize, &Input) -> Option<String>,
        is_enough: impl Fn(&[Answered]) -> bool,
    ) -> Ending {
        let mut runs = 0;
        let mut answers: Vec<Answered> = Vec::new();
        let mut typed = Vec::new();
        let mut rechecked = Vec::new();
        loop {
            let mut steps = self.steps.borrow_mut();
            let step = steps.entry(typed.clone());
            let step = if is_enough(&answers) {
                Next::AllRight
            } else {
                step.or_insert_with(|| self.quiz.next(&answers)).clone()
            };
            runs += usize::from(matches!(step, Next::Ask(_) | Next::SecondLook(_)));
            match step {
                Next::Ask(question) => {
                    let printed = pupil(typed.len(), &question.input);
                    answers.push(Answered::new(question, printed.as_deref()));
                    typed.push(printed);
                }
                Next::SecondLook(place) | Next::Slip { place, .. } => {
                    let printed = pupil(typed.len(), &answers[place].input);
                    answers[place].recheck(printed.as_deref());
                    typed.push(printed);
                    rechecked.push(place);
                }
                verdict => {
                    return Ending {
                        verdict,
                        answers,
                        typed,
                        rechecked,
                        runs,
                    };
                }
            }
            assert!(runs <= MAX_QUESTIONS, "{typed:?}");
        }
    }
}
