//! The Chinese words give the same facts as the English.

use std::collections::BTreeSet;

use jumpmaze::Language::{Chinese, English};
use jumpmaze::{Error, Reader, Rules};
use jumpmaze_contest::mistakes::{rarer_forms, tested_forms};
use jumpmaze_contest::problem::Problem;
use jumpmaze_kit::words;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn is_chinese(text: &str) -> bool {
    text.chars().any(|letter| ('一'..='鿿').contains(&letter))
}

/// What is in backticks, and the numbers past 1, which English often spells or leaves out.
fn facts(text: &str) -> BTreeSet<&str> {
    let numbers = text.split(|letter: char| !letter.is_ascii_digit());
    let quoted = text.split('`').skip(1).step_by(2);
    numbers
        .chain(quoted)
        .filter(|fact| !["", "0", "1"].contains(fact))
        .collect()
}

#[track_caller]
fn assert_same_facts(english: &str, chinese: &str) {
    assert!(
        is_chinese(chinese) && facts(english).is_subset(&facts(chinese)),
        "{english}\n{chinese}"
    );
}

#[test]
fn every_built_in_is_described_and_every_form_of_its_mistakes_explained() {
    for (name, file) in Rules::builtin_files() {
        assert!(
            is_chinese(words::rules::about_builtin(name, file, Chinese)),
            "{name}"
        );
        let rules = Rules::builtin(name).unwrap();
        let title = words::title(&rules, Chinese);
        assert!(
            is_chinese(title) || title.starts_with("Baekjoon"),
            "{title}"
        );
        let Ok(problem) = Problem::new(rules.into()) else {
            continue;
        };
        for form in [tested_forms(&problem), rarer_forms(&problem)].concat() {
            assert_same_facts(
                &jumpmaze_contest::words::mistakes::explanation(form, &problem, English),
                &jumpmaze_contest::words::mistakes::explanation(form, &problem, Chinese),
            );
        }
    }
}

/// A valid text with a few of its words changed.
fn damaged(text: &'static str) -> impl Strategy<Value = String> {
    let others = [
        "", "x", "-7", "0", "23", "99999", "2.5", "\n", "4 5", "\"", "[6, 2]", "\t",
    ];
    let change = (
        any::<prop::sample::Index>(),
        prop::sample::select(others.to_vec()),
    );
    prop::collection::vec(change, 1..4).prop_map(move |changes| {
        let mut words: Vec<String> = text
            .split_inclusive([' ', '\n'])
            .map(String::from)
            .collect();
        for (place, other) in changes {
            let word = place.get_mut(&mut words);
            *word = format!("{other}{}", &word[word.len() - 1..]);
        }
        words.concat()
    })
}

fn faults(text: &str, rules: &str) -> Vec<Error> {
    let reader = || Reader::new(text.as_bytes()).rules(Rules::builtin(rules).unwrap());
    let mut generous = reader();
    let mut faults: Vec<Error> = generous.by_ref().filter_map(Result::err).collect();
    faults.extend(generous.take_warnings());
    let refusal = reader().check(|violation| faults.push(violation)).err();
    faults.extend(refusal);
    faults
}

const PROBLEM: &str = "version = 1\nheadings = \"rook\"\nturns = [90, -90]\n[input]\n\
    lines = [\"rows columns\", \"digits\"]\n[limits]\nsides = [2, 30]\nnumbers = [0, 9]\n";

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_fault_names_the_same_lines_and_words_in_chinese(
        city in damaged("3 2\n3 4 5\n2 2 6\n"),
        castle in damaged("5 7\n2\n2 2 2\n2 4 9\n2 1\n3 7\n"),
        problem in damaged(PROBLEM),
    ) {
        let mut all = [faults(&city, "city"), faults(&castle, "gourd")].concat();
        all.extend(Rules::parse(&problem).err());
        for fault in all {
            assert_same_facts(&fault.in_words(English), &fault.in_words(Chinese));
        }
    }
}
