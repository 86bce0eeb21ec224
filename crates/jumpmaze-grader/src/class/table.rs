//! The scores and the causes, for the terminal.

use jumpmaze::Language;
use jumpmaze_contest::words::title;
use jumpmaze_kit::words::columns::Align::{Left, Right};
use jumpmaze_kit::words::columns::columns;
use jumpmaze_kit::words::layout::one_line;

use super::{Class, Pupil};
use crate::grading::TestResult;
use crate::words;

const LONGEST_NAME_SHOWN: usize = 24;
const MAX_MISTAKES_LISTED: usize = 5;

fn name(pupil: &Pupil) -> String {
    one_line(&pupil.name, LONGEST_NAME_SHOWN)
}

pub(super) fn score(score: Option<u32>) -> String {
    score.map_or_else(String::new, |it| it.to_string())
}

impl Class {
    /// Pupils by tests, or in a contest by problems.
    pub fn scores(&self, language: Language) -> String {
        let [pupil, points, total] = words::class::columns(language).map(String::from);
        let [problem] = &self.problems[..] else {
            let names = self
                .problems
                .iter()
                .map(|it| one_line(&it.name, LONGEST_NAME_SHOWN));
            let mut rows = vec![Vec::from_iter([pupil, total].into_iter().chain(names))];
            for pupil in &self.pupils {
                rows.push(
                    [name(pupil)]
                        .into_iter()
                        .chain(pupil.scores().map(score))
                        .collect(),
                );
            }
            return columns(
                &rows,
                &[vec![Left], vec![Right; rows[0].len() - 1]].concat(),
            );
        };
        let numbers =
            (1..=problem.tests.len()).map(|number| char::from(b'0' + (number % 10) as u8));
        let mut rows = vec![vec![pupil, points, in_fives(numbers)]];
        for pupil in &self.pupils {
            let letters = pupil.entries[0].outcomes.iter().map(|&it| letter(it));
            rows.push(vec![name(pupil), score(pupil.total()), in_fives(letters)]);
        }
        let is_seen = |outcome: &TestResult| {
            self.pupils
                .iter()
                .any(|it| it.entries[0].outcomes.contains(outcome))
        };
        let key = TestResult::ALL.into_iter().filter(is_seen);
        let key = key.map(|it| format!("{} {}", letter(it), words::class::outcome(it, language)));
        format!(
            "{}\n{}\n",
            columns(&rows, &[Left, Right, Left]),
            Vec::from_iter(key).join("   ")
        )
    }

    /// For each problem, what is wrong with whose program, and the mistakes most made.
    pub fn causes(&self, language: Language) -> String {
        let mut text = String::new();
        for (place, problem) in self.problems.iter().enumerate() {
            let row = |pupil: &Pupil| {
                let entry = &pupil.entries[place];
                let names = Vec::from_iter(entry.mistakes.iter().map(|it| &*it.name));
                let said = names.join(", ") + &entry.remark;
                (!said.is_empty()).then(|| vec![name(pupil), said])
            };
            let rows: Vec<_> = self.pupils.iter().filter_map(row).collect();
            if !rows.is_empty() {
                let heading = words::class::causes_in(&one_line(&problem.title, 60), language);
                text += &format!("\n{heading}\n{}", columns(&rows, &[Left, Left]));
            }
            let common = self.common_mistakes(place);
            if !common.is_empty() {
                text += &format!("\n{}\n", words::class::most_made(language));
            }
            for (pupils, made) in common.iter().take(MAX_MISTAKES_LISTED) {
                text += &format!(
                    "{pupils:5}  {} ({})\n",
                    title(&made.name, language),
                    made.name
                );
            }
        }
        text
    }
}

fn letter(outcome: TestResult) -> char {
    match outcome {
        TestResult::Accepted => '.',
        TestResult::WrongAnswer => 'W',
        TestResult::Crash => 'R',
        TestResult::TimeLimit => 'T',
        TestResult::MemoryLimit => 'M',
        TestResult::OutputLimit => 'O',
    }
}

fn in_fives(letters: impl Iterator<Item = char>) -> String {
    let letters: Vec<char> = letters.collect();
    let fives: Vec<String> = letters.chunks(5).map(String::from_iter).collect();
    fives.join(" ")
}
