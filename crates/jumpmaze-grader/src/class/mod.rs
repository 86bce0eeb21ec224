//! A class's marks: the table on the terminal, the spreadsheet, and the pages.

mod pages;
mod spreadsheet;

use jumpmaze::Language;
use jumpmaze_contest::package::Files;
use jumpmaze_contest::problem::Problem;
use jumpmaze_kit::words::columns::Align::{Left, Right};
use jumpmaze_kit::words::columns::{columns, row};
use jumpmaze_kit::words::layout::one_line;

use crate::grading::{Paper, Pupil, TestResult, Work, common_mistakes};
use crate::words;

pub const SPREADSHEET: &str = "marks.csv";
pub const SUMMARY: &str = "summary.html";
pub const SEED: &str = "seed.txt";
pub const FEEDBACK_FOLDER: &str = "feedback/";

const LONGEST_NAME_SHOWN: usize = 24;
const MAX_MISTAKES_LISTED: usize = 5;
/// In characters, of which each may take four of the 255 bytes that file systems allow.
const LONGEST_FILE_NAME: usize = 55;

pub struct Class<'a> {
    pub problem: &'a Problem,
    pub paper: &'a Paper,
    pub pupils: &'a [Pupil],
    /// What a pupil is to call the source, without its extension.
    pub program_name: &'a str,
    /// The most that a run may write, in bytes.
    pub output_limit: u64,
    pub seed: u64,
    pub language: Language,
}

impl Class<'_> {
    /// Pupils by tests, and then the mistakes most made.
    pub fn table(&self) -> String {
        let language = self.language;
        let count = self.paper.tests.len();
        let mut rows = vec![row(&words::class::columns(language))];
        rows[0].insert(
            2,
            in_fives((1..=count).map(|number| char::from(b'0' + (number % 10) as u8))),
        );
        for pupil in self.pupils {
            let outcomes = pupil.marked().map_or(&[][..], |marked| &marked.outcomes);
            rows.push(vec![
                one_line(&pupil.name, LONGEST_NAME_SHOWN),
                score_cell(pupil),
                in_fives(outcomes.iter().map(|&outcome| letter(outcome))),
                self.remark(pupil),
            ]);
        }
        let mut text = columns(&rows, &[Left, Right, Left, Left]);
        let key = self.outcomes_seen(self.pupils).map(|outcome| {
            format!(
                "{} {}",
                letter(outcome),
                words::class::outcome(outcome, language)
            )
        });
        text += &format!("\n{}\n", key.collect::<Vec<_>>().join("   "));

        let common = common_mistakes(self.pupils);
        if !common.is_empty() {
            text += &format!("\n{}\n", words::class::most_made(language));
        }
        for mistake in common.iter().take(MAX_MISTAKES_LISTED) {
            text += &format!("{:5}  {}\n", mistake.pupils, mistake.id);
        }
        text
    }

    fn outcomes_seen(&self, pupils: &[Pupil]) -> impl Iterator<Item = TestResult> {
        TestResult::ALL.into_iter().filter(move |outcome| {
            let mut marked = pupils.iter().filter_map(Pupil::marked);
            marked.any(|marked| marked.outcomes.contains(outcome))
        })
    }

    fn remark(&self, pupil: &Pupil) -> String {
        let mistakes = pupil.mistakes();
        match &pupil.work {
            Work::Marked(_) if !mistakes.is_empty() => mistakes.join(", "),
            Work::Marked(marked) if marked.score == 100 && pupil.failure().is_none() => {
                String::new()
            }
            work => words::class::unnamed(work, self.language).to_owned(),
        }
    }

    pub fn files(&self) -> Files {
        let names = page_names(self.pupils);
        let mut files = vec![
            (SPREADSHEET.to_owned(), self.spreadsheet(&names)),
            (SUMMARY.to_owned(), self.summary().into()),
            (SEED.to_owned(), format!("{}\n", self.seed).into()),
        ];
        let page = |(name, pupil)| (name, self.feedback(pupil).into_bytes());
        files.extend(names.into_iter().zip(self.pupils).map(page));
        files
    }
}

fn score_cell(pupil: &Pupil) -> String {
    pupil
        .score()
        .map_or_else(String::new, |score| score.to_string())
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

/// A path for each pupil's page that every system takes, and that differs in more than capitals.
fn page_names(pupils: &[Pupil]) -> Vec<String> {
    let mut taken: Vec<String> = Vec::new();
    let mut names = Vec::new();
    for pupil in pupils {
        let harmless = |c: char| {
            if c.is_control() || "<>:\"/\\|?*".contains(c) {
                '_'
            } else {
                c
            }
        };
        let mut stem: String = pupil
            .name
            .chars()
            .take(LONGEST_FILE_NAME)
            .map(harmless)
            .collect();
        if is_a_device(&stem) {
            stem.insert(0, '_');
        }
        while taken.contains(&stem.to_lowercase()) {
            stem.push('_');
        }
        taken.push(stem.to_lowercase());
        names.push(format!("{FEEDBACK_FOLDER}{stem}.html"));
    }
    names
}

/// Windows keeps these names, whatever follows a dot.
fn is_a_device(name: &str) -> bool {
    let first = name.split('.').next().unwrap_or_default().to_lowercase();
    let without_digit = first.strip_suffix(|c: char| c.is_ascii_digit());
    ["con", "prn", "aux", "nul"].contains(&first.as_str())
        || matches!(without_digit, Some("com" | "lpt"))
}
