//! The measurements of docs/find-my-bug.md, which are run by hand.

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use jumpmaze_contest::mistakes::quiz::{Answered, Next};
use jumpmaze_contest::mistakes::{
    CaseFlaw, Flaw, Prepared, WrongProgram, rarer_forms, showing, tested_forms, usual_orders,
};
use jumpmaze_contest::problem::{Input, Problem, single_spaced};
use jumpmaze_kit::sampling::Random;

use super::pupil::{Ending, Session, output, problem, read};

const PROBLEMS: [&str; 3] = ["city", "gourd", "grid"];
const MAX_OUTPUT_BYTES: u64 = 2000;
/// A model is given this many orders of headings in which to agree with a real program.
const ORDERS_TRIED: usize = 3000;

/// How many quizzes ended in each way, and how many questions they took.
#[derive(Default)]
struct Tally {
    endings: BTreeMap<&'static str, usize>,
    questions: Vec<usize>,
}

impl Tally {
    /// `is_true` says whether the program has a mistake that was named.
    fn add(&mut self, label: &str, ending: &Ending, is_true: impl Fn(&str) -> bool) {
        let named = ending.named();
        let kind = match ending.verdict {
            Next::Fits(_) if !named.iter().all(|name| is_true(name)) => "false name",
            Next::Fits(_) => "named",
            Next::AllRight => "cleared",
            Next::NoneFits => "none fits",
            Next::NeverFindsRoute => "never finds a route",
            _ => "unproven",
        };
        println!("  {kind} {named:?}: {label} ({})", ending.transcript());
        *self.endings.entry(kind).or_default() += 1;
        self.questions.push(ending.runs);
    }

    fn share(&self, kind: &str) -> f64 {
        let count = self.endings.get(kind).copied().unwrap_or(0);
        count as f64 / self.questions.len() as f64
    }
}

#[derive(Default)]
struct Tallies(BTreeMap<String, Tally>);

impl Tallies {
    fn of(&mut self, group: impl Into<String>) -> &mut Tally {
        self.0.entry(group.into()).or_default()
    }

    fn print_and_check(&mut self) {
        for (group, Tally { endings, questions }) in &mut self.0 {
            questions.sort_unstable();
            let count = questions.len();
            let (median, most) = (questions[count / 2], questions[count - 1]);
            println!("{group}: {count}, {endings:?}; questions: median {median}, most {most}");
        }
        for (group, tally) in &self.0 {
            assert!(tally.share("false name") <= 0.02, "{group}");
        }
    }
}

/// `None` after a crash, or an output without end.
fn run(program: &Path, text: &str) -> Option<String> {
    let folder = program.parent().unwrap();
    let input = folder.join("input");
    fs::write(&input, text).unwrap();
    let mut child = Command::new(program)
        .current_dir(folder)
        .stdin(File::open(input).unwrap())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut printed = Vec::new();
    let mut stdout = child.stdout.take().unwrap().take(MAX_OUTPUT_BYTES);
    stdout.read_to_end(&mut printed).unwrap();
    drop(stdout);
    let has_ended = child.wait().unwrap().success();
    has_ended.then(|| single_spaced(&String::from_utf8_lossy(&printed)))
}

/// Whether some form of the mistake, in some order of headings, agrees with every output.
/// The quiz has no part in this.
fn agrees(problem: &Problem, mistake: &str, runs: &[(Prepared, Option<String>)]) -> bool {
    let is_wrong =
        |(input, printed): &(Prepared, Option<String>)| *printed != Some(input.input.expected());
    let (wrong, right): (Vec<_>, Vec<_>) = runs.iter().partition(|each| is_wrong(each));
    let mut forms = [tested_forms(problem), rarer_forms(problem)].concat();
    forms.retain(|form| form.mistake.id() == mistake);
    forms.retain(|form| form.flaw != Flaw::Cases(CaseFlaw::StaleMarks));
    let mut orders = usual_orders(problem);
    let random = &mut Random::new(2, 0);
    while orders.len() < ORDERS_TRIED {
        let mut order = orders[0].clone();
        random.shuffle(&mut order);
        orders.push(order);
    }
    orders.sort();
    orders.dedup();
    forms.iter().any(|&form| {
        let depends = form.flaw.depends_on_order();
        let orders = &orders[..if depends { orders.len() } else { 1 }];
        orders.iter().any(|order| {
            let program = WrongProgram::new(&[form], order);
            wrong.iter().chain(&right).all(|(input, printed)| {
                let prediction = program.predict(input);
                prediction.allows(input.input, printed.as_deref())
            })
        })
    })
}

#[test]
#[ignore = "checks/quiz.py compiles the programs, and runs this"]
fn real_programs_are_seldom_given_a_false_name() {
    let folder = PathBuf::from(std::env::var("QUIZ_PROGRAMS").unwrap());
    let list = fs::read_to_string(folder.join("programs.tsv")).unwrap();
    let mut tallies = Tallies::default();
    for rules in problem_names() {
        let problem = problem(&rules);
        let session = Session::new(&problem);
        let random = &mut Random::new(4, 0);
        let texts = fs::read_to_string(folder.join(format!("{rules}.inputs"))).unwrap();
        let fresh: Vec<(&str, Input)> = texts
            .split('\x0c')
            .map(|text| (text, read(&problem, text)))
            .collect();
        for line in list.lines().filter(|line| line.starts_with(&rules)) {
            let [_, group, program, label] = line.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{line}");
            };
            let program = Path::new(program);
            let printed = |input: &Input| run(program, &problem.text(input));
            let ending = session.take(|_, input| printed(input));
            let runs = || {
                let inputs = fresh.iter();
                inputs.map(|(text, input)| (Prepared::new(input), run(program, text)))
            };
            let is_right = matches!(ending.verdict, Next::AllRight)
                && runs().all(|(input, printed)| printed == Some(input.input.expected()));
            let kind = if is_right { "right" } else { "wrong" };
            let label = format!("{kind} {label}");
            let all_runs = LazyCell::new(|| runs().collect::<Vec<_>>());
            let is_true = |name: &str| agrees(&problem, name, &all_runs);
            let tally = tallies.of(format!("{group}, {kind}"));
            tally.add(&label, &ending, is_true);
            if !matches!(ending.verdict, Next::AllRight) {
                let at = random.below(ending.typed.len());
                let ending = with_typo(&session, &problem, (&ending, at), printed, random);
                let tally = tallies.of(format!("{group}, wrong, with a typo"));
                tally.add(&format!("typo {at}, {label}"), &ending, is_true);
            }
        }
    }
    tallies.print_and_check();
}

/// Every form, in one of the usual orders of headings.
fn catalogue(problem: &Problem) -> Vec<WrongProgram> {
    let mut forms = [tested_forms(problem), rarer_forms(problem)].concat();
    forms.retain(|form| form.flaw != Flaw::Cases(CaseFlaw::StaleMarks));
    let orders = usual_orders(problem);
    let programs = forms.into_iter().zip(orders.iter().cycle());
    programs
        .map(|(form, order)| WrongProgram::new(&[form], order))
        .collect()
}

/// A digit changed, doubled or left out; or else the wrong kind of answer.
fn mistyped(printed: &str, no_route: &str, random: &mut Random) -> String {
    let digits = printed.match_indices(|letter: char| letter.is_ascii_digit());
    let digits: Vec<(usize, &str)> = digits.collect();
    if digits.is_empty() {
        return random.within(1..=9).to_string();
    }
    let (place, digit) = random.pick(&digits);
    let value: usize = digit.parse().unwrap();
    let typed = match random.below(5) {
        0 => ((value + 1) % 10).to_string(),
        1 => ((value + 9) % 10).to_string(),
        2 => digit.repeat(2),
        3 => String::new(),
        _ if printed.contains(' ') => ((value + 3) % 10).to_string(),
        _ => return no_route.to_owned(),
    };
    format!("{}{typed}{}", &printed[..place], &printed[place + 1..])
}

/// The quiz again, with the answer to one question mistyped. A second look gives the true answer.
fn with_typo(
    session: &Session,
    problem: &Problem,
    (clean, at): (&Ending, usize),
    program: impl Fn(&Input) -> Option<String>,
    random: &mut Random,
) -> Ending {
    let printed = clean.typed[at].as_deref().unwrap_or_default();
    let typo = mistyped(printed, &problem.rules.no_route, random);
    let pupil = |number: usize, input: &Input| {
        if number == at {
            return Some(typo.clone());
        }
        program(input)
    };
    // Once its typo is corrected, a right program can only be cleared, which takes long.
    let is_right = matches!(clean.verdict, Next::AllRight);
    let is_corrected =
        |answers: &[Answered]| answers.len() > at && !answers.iter().any(Answered::is_wrong);
    session.take_until(pupil, |answers| is_right && is_corrected(answers))
}

/// `QUIZ_STEP=4` takes every fourth program, to save time.
fn step() -> usize {
    std::env::var("QUIZ_STEP").map_or(1, |step| step.parse().unwrap())
}

/// `QUIZ` may name other problems.
fn problem_names() -> Vec<String> {
    let names = std::env::var("QUIZ").unwrap_or(PROBLEMS.join(" "));
    names.split(' ').map(str::to_owned).collect()
}

#[test]
#[ignore = "it takes a hundred quizzes, which needs minutes"]
fn a_right_program_is_seldom_given_a_name_for_a_typo() {
    const TYPOS_A_QUESTION: usize = 4;

    let mut tallies = Tallies::default();
    for rules in problem_names() {
        let problem = problem(&rules);
        let session = Session::new(&problem);
        let random = &mut Random::new(3, 0);
        let right = |input: &Input| Some(input.expected());
        let clean = session.take(|_, input| right(input));
        for at in (0..clean.typed.len()).flat_map(|at| [at; TYPOS_A_QUESTION]) {
            let ending = with_typo(&session, &problem, (&clean, at), right, random);
            tallies.of("typo, right").add(&rules, &ending, |_| false);
        }
    }
    tallies.print_and_check();
}

#[test]
#[ignore = "it takes hundreds of programs through the quiz, which needs minutes"]
fn every_form_of_every_mistake_is_told_from_the_others() {
    let mut tallies = Tallies::default();
    for rules in problem_names() {
        let problem = problem(&rules);
        let session = Session::new(&problem);
        for program in catalogue(&problem).into_iter().step_by(step()) {
            let form = program.forms()[0];
            let ending = session.take(|_, input| output(&program, input));
            let fails = |input: &Input| program.fails(input);
            if matches!(ending.verdict, Next::AllRight)
                && showing(&problem, fails, &mut Random::new(1, 0)).is_none()
            {
                println!("  is never wrong: {form:?}");
                continue;
            }
            // Several are named only where no input tells them apart.
            let is_among_them = ending.named().contains(&form.mistake.id());
            let label = format!("{rules}, {form:?}");
            tallies.of(&rules).add(&label, &ending, |_| is_among_them);
        }
    }
    tallies.print_and_check();
    let all = || tallies.0.values();
    let named: usize = all().filter_map(|tally| tally.endings.get("named")).sum();
    let tried: usize = all().map(|tally| tally.questions.len()).sum();
    assert!(10 * named >= 9 * tried, "{named} of {tried}");
}
