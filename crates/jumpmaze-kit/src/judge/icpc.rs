//! The rest of an ICPC package: its settings, statement, validator and submissions.

use jumpmaze::Rules;

use super::cpp::{self, Marking};
use super::package::Files;
use crate::contest::mistakes::{AnswerFlaw, Exposed, Flaw, Marks, Search, Walk};
use crate::contest::problem::{Input, Problem};
use crate::contest::test_set::TestSet;
use crate::picture::{Kind, Layers};
use crate::sampling::Random;
use crate::words::english::{statement, title};

const PICTURE: &str = "route.png";

pub(super) fn files(problem: &Problem, sample: &Input, set: &TestSet, seed: u64) -> Files {
    let picture = Kind::Png
        .draw(&sample.cases[0], Layers::default().route(true))
        .ok();
    let texts = [
        ("problem.yaml", settings(problem, seed)),
        (
            "domjudge-problem.ini",
            format!("timelimit = {}\n", problem.statement.time.as_secs_f64()),
        ),
        (
            "problem_statement/problem.en.tex",
            statement::latex(problem, picture.as_ref().map(|_| PICTURE)),
        ),
        ("input_validators/validate.cpp", cpp::validator(problem)),
        (
            "submissions/accepted/search.cpp",
            cpp::solution(&problem.statement, &problem.rules, Marking::Right),
        ),
    ];
    let mut files: Files = texts
        .into_iter()
        .map(|(path, text)| (path.to_owned(), text.into()))
        .collect();
    files.extend(picture.map(|bytes| (format!("problem_statement/{PICTURE}"), bytes)));

    for (place, exposed) in set.panel.iter().enumerate() {
        let path = format!("submissions/wrong_answer/{}.cpp", exposed.form.mistake.id());
        if set.failed(place) > 0
            && files.iter().all(|(other, _)| *other != path)
            && let Some(source) = wrong_submission(problem, exposed)
        {
            files.push((path, source.into()));
        }
    }
    files
}

fn settings(problem: &Problem, seed: u64) -> String {
    // JSON's strings are YAML's too.
    let name = serde_json::Value::from(title(&problem.rules));
    format!(
        "name: {name}\nuuid: {}\nlicense: public domain\nvalidator_flags: case_sensitive\nlimits:\n  memory: {}\n",
        uuid(&problem.rules, seed),
        problem.statement.memory_mib
    )
}

/// The same for the same rules and seed.
fn uuid(rules: &Rules, seed: u64) -> String {
    let hash = |hash: u64, byte: u8| hash.wrapping_mul(257).wrapping_add(byte.into());
    let mut random = Random::new(seed, rules.to_toml().bytes().fold(0, hash));
    let digit = |c: char| match c {
        'x' => char::from(random.pick(b"0123456789abcdef")),
        _ => c,
    };
    "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx"
        .chars()
        .map(digit)
        .collect()
}

/// `None` unless the model solution can be given exactly this flaw.
fn wrong_submission(problem: &Problem, exposed: &Exposed) -> Option<String> {
    const ONE_MARK: Search = Search {
        walk: Walk::Queue,
        marks: Marks::Cell,
        start_is_marked: false,
    };
    let mut rules = Rules::clone(&problem.rules);
    let mut marking = Marking::Right;
    match exposed.form.flaw {
        Flaw::Rules(change) => rules = change.applied_to(&rules),
        Flaw::Answer(AnswerFlaw::WrongWord) => rules.no_route = misspelt(&rules.no_route),
        Flaw::Search(ONE_MARK) if exposed.program.order().is_sorted() => {
            marking = Marking::OneMarkPerCell
        }
        _ => return None,
    }
    rules.headings.iter().next()?;
    Some(cpp::solution(&problem.statement, &rules, marking))
}

/// With only its capitals wrong where it has letters, which a careless judge would let pass.
fn misspelt(word: &str) -> String {
    let (lower, upper) = (word.to_ascii_lowercase(), word.to_ascii_uppercase());
    if lower != word {
        lower
    } else if upper != word {
        upper
    } else {
        format!("{word}?")
    }
}
