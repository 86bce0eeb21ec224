//! Typed answers that a program is unlikely to have printed, such as `11。` or `never`.

use std::collections::BTreeSet;

use jumpmaze::{Question, Rules};

use super::Answered;

/// The words that a right program may print, besides numbers.
fn known_words(rules: &Rules) -> impl Iterator<Item = &str> {
    let has_route = (rules.question == Question::HasRoute).then_some(&rules.has_route);
    let phrases = [&rules.no_route].into_iter().chain(has_route);
    phrases.flat_map(|phrase| phrase.split_whitespace())
}

/// Written as a program writes it: with no plus sign, and no zeros in front.
fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let are_digits = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    word == "0" || are_digits && !digits.starts_with('0')
}

/// What is odd in an answer, apart from its digits: strange words, and a space for too many words.
fn oddities(rules: &Rules, answer: &Answered) -> BTreeSet<String> {
    if !answer.is_wrong() {
        return BTreeSet::new();
    }
    let words = || answer.printed.iter().flat_map(|all| all.split_whitespace());
    let mut odd: BTreeSet<String> = words()
        .filter(|&word| !is_number(word) && !known_words(rules).any(|known| known == word))
        .map(|word| word.replace(|letter: char| letter.is_ascii_digit(), ""))
        .collect();
    if words().count() > answer.input.expected().split(' ').count() {
        odd.insert(" ".to_owned());
    }
    odd
}

/// The place of the first answer with an oddity that no second look has confirmed.
pub fn first(rules: &Rules, answers: &[Answered]) -> Option<usize> {
    let is_repeated = |answer: &&Answered| answer.earlier.last() == Some(&answer.printed);
    let repeated = answers.iter().filter(is_repeated);
    let confirmed: BTreeSet<String> = repeated.flat_map(|each| oddities(rules, each)).collect();
    answers
        .iter()
        .position(|answer| !oddities(rules, answer).is_subset(&confirmed))
}

/// The answer without stray punctuation or wrong capitals, if that is all that is odd in it.
pub fn corrected(rules: &Rules, printed: &str) -> Option<String> {
    let words = printed
        .split([' ', ',', ';', '，', '；', '、'])
        .map(|word| word.trim_matches(|letter: char| !letter.is_alphanumeric() && letter != '-'))
        .filter(|word| !word.is_empty());
    let plain = |word| match known_words(rules).find(|known| known.eq_ignore_ascii_case(word)) {
        Some(known) => Some(known),
        None => is_number(word).then_some(word),
    };
    let meant = words.map(plain).collect::<Option<Vec<_>>>()?.join(" ");
    (!meant.is_empty() && meant != printed).then_some(meant)
}
