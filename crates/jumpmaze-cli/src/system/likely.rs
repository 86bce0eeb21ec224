//! The built-in problems that someone may have meant. They are only listed, never chosen.

use jumpmaze::statement::Statement;
use jumpmaze::{Maze, Reader, Rules};
use jumpmaze_kit::words;

use super::language::{language, say};

fn problems() -> impl Iterator<Item = (&'static str, Rules)> {
    let builtins =
        Rules::builtin_files().filter_map(|(name, _)| Some((name, Rules::builtin(name)?)));
    builtins.filter(|(_, rules)| rules.contest.statement().is_some())
}

/// A line for each under a heading, to follow a message; nothing if there are none.
fn listed(problems: impl Iterator<Item = (&'static str, Rules)>, heading: String) -> String {
    let line = |(name, rules): (&str, Rules)| {
        format!(
            "\n  --rules {name:14}  {}",
            words::title(&rules, language())
        )
    };
    let lines: String = problems.map(line).collect();
    if lines.is_empty() {
        lines
    } else {
        format!("\n{heading}{lines}")
    }
}

/// Those whose names have one of these words in them, or the number that one has.
pub fn by_names(words: &[String]) -> String {
    let is_like = |known: &str, word: &String| {
        let (known, word) = (known.to_lowercase(), word.to_lowercase());
        let mut numbers = word.split(|c: char| !c.is_ascii_digit());
        word.len() > 2 && known.contains(&word)
            || numbers.any(|number| number.len() > 2 && known.contains(number))
    };
    let is_meant = |(name, rules): &(&str, Rules)| {
        let titles = jumpmaze::Language::ALL.map(|language| words::title(rules, language));
        let mut all = Rules::other_names(name).iter().chain([name]).chain(&titles);
        all.any(|known| words.iter().any(|word| is_like(known, word)))
    };
    listed(
        problems().filter(is_meant),
        say!("Did you mean one of these?", "是不是下面的题目？"),
    )
}

/// Those of which this is a valid input, however it is spaced.
pub fn by_input(input: &[u8]) -> String {
    let fits = |(_, rules): &(&str, Rules)| {
        let mut reader = Reader::new(input).rules(rules.clone());
        let mut is_contest_input = true;
        let read = std::iter::from_fn(|| {
            let maze = reader.next()?;
            is_contest_input &= reader.is_contest_input();
            Some(maze)
        });
        let cases: Result<Vec<Maze>, _> = read.collect();
        let is_valid = |cases: Vec<Maze>| {
            Statement::of(rules).is_some_and(|it| it.first_violation(&cases).is_none())
        };
        cases.is_ok_and(is_valid) && is_contest_input
    };
    listed(
        problems().filter(fits),
        say!(
            "It would be a valid input of:",
            "它符合下面这些题目的输入格式："
        ),
    )
}

pub fn all() -> String {
    listed(
        problems(),
        say!("These problems are built in:", "内置的题目有："),
    )
}
