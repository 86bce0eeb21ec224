//! A class's marks: the record of them, and from it the table on the terminal, the spreadsheets and the pages.

mod feedback;
mod pages;
mod spreadsheet;
mod table;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::hash::Hasher;

use jumpmaze::Language;
use jumpmaze_contest::package::Files;
use serde::{Deserialize, Serialize};

pub use self::feedback::{Feedback, HandedIn};
use crate::grading::TestResult;

pub const CSV: &str = "marks.csv";
pub const WORKBOOK: &str = "marks.xlsx";
pub const SUMMARY: &str = "summary.html";
pub const SEED: &str = "seed.txt";
pub const RECORD: &str = "record.json";
pub const FEEDBACK_FOLDER: &str = "feedback/";

const VERSION: u32 = 1;
/// In characters, of which each may take four of the 255 bytes that file systems allow.
const LONGEST_FILE_NAME: usize = 55;

/// All that is needed to write the files again, once some pupils are marked anew.
#[derive(Serialize, Deserialize)]
pub struct Class {
    version: u32,
    pub seed: u64,
    pub problems: Vec<ProblemRecord>,
    pub pupils: Vec<Pupil>,
    /// Of the two spreadsheets as they were written.
    checksums: Vec<u64>,
}

/// One problem of the contest.
#[derive(Clone, Serialize, Deserialize)]
pub struct ProblemRecord {
    /// Of its column.
    pub name: String,
    pub title: String,
    /// Of its rules, and of how programs must read and write.
    pub rules_checksum: u64,
    /// Of its tests and their points, if the teacher gave those.
    pub given_checksum: Option<u64>,
    /// The same, of those that it is marked on.
    pub tests_checksum: u64,
    pub tests: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Pupil {
    pub name: String,
    pub page: String,
    /// One for each problem.
    pub entries: Vec<Entry>,
}

/// What came of one pupil's work on one problem.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Entry {
    /// Of the source; `None` if it must be marked again even so.
    pub checksum: Option<u64>,
    pub score: Option<u32>,
    status: String,
    /// In the pupil's own folder.
    file: String,
    outcomes: Vec<TestResult>,
    mistakes: Vec<Made>,
    /// Said where there are no mistakes to name.
    remark: String,
    is_unexplained: bool,
    html: String,
}

/// A mistake, with what the summary can show of it. That holds nothing of the pupil's own.
#[derive(Clone, Serialize, Deserialize)]
struct Made {
    name: String,
    /// Of the failing input.
    cells: usize,
    html: String,
}

/// FNV-1a, which is the same in every release.
pub fn checksum<T: AsRef<[u8]>>(parts: impl IntoIterator<Item = T>) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    for part in parts {
        hasher.write(&(part.as_ref().len() as u64).to_le_bytes());
        hasher.write(part.as_ref());
    }
    hasher.finish()
}

impl Pupil {
    /// The total, and then the score for each problem.
    fn scores(&self) -> impl Iterator<Item = Option<u32>> {
        [self.total()]
            .into_iter()
            .chain(self.entries.iter().map(|it| it.score))
    }

    /// Of the scores that there are.
    fn total(&self) -> Option<u32> {
        self.entries
            .iter()
            .filter_map(|it| it.score)
            .reduce(|sum, score| sum + score)
    }
}

impl Class {
    pub fn new(seed: u64, problems: Vec<ProblemRecord>) -> Self {
        Self {
            version: VERSION,
            seed,
            problems,
            pupils: Vec::new(),
            checksums: Vec::new(),
        }
    }

    /// `None` if it is not a record that this release wrote, or can read.
    pub fn parse(record: &[u8]) -> Option<Self> {
        let class: Self = serde_json::from_slice(record).ok()?;
        let is_whole = |pupil: &Pupil| {
            let stem = pupil
                .page
                .strip_prefix(FEEDBACK_FOLDER)
                .and_then(|it| it.strip_suffix(".html"));
            pupil.entries.len() == class.problems.len()
                && stem.is_some_and(|it| !it.contains(is_unsafe))
        };
        (class.version == VERSION && class.pupils.iter().all(is_whole)).then_some(class)
    }

    /// Whether this is a spreadsheet as it was written.
    pub fn wrote(&self, bytes: &[u8]) -> bool {
        self.checksums.contains(&checksum([bytes]))
    }

    pub fn entry(&self, pupil: &str, problem: usize) -> Option<&Entry> {
        let pupil = self.pupils.iter().find(|it| it.name == pupil)?;
        Some(&pupil.entries[problem])
    }

    /// Adds the pupil, if they are new.
    pub fn set(&mut self, name: &str, problem: usize, entry: Entry) {
        let place = self
            .pupils
            .iter()
            .position(|it| it.name == name)
            .unwrap_or_else(|| {
                self.pupils.push(Pupil {
                    name: name.to_owned(),
                    page: self.free_page(name),
                    entries: vec![Entry::default(); self.problems.len()],
                });
                self.pupils.len() - 1
            });
        self.pupils[place].entries[problem] = entry;
    }

    /// A path that every system takes, and that differs from the others in more than capitals.
    fn free_page(&self, name: &str) -> String {
        let mut stem =
            String::from_iter(name.chars().take(LONGEST_FILE_NAME)).replace(is_unsafe, "_");
        if is_a_device(&stem) {
            stem.insert(0, '_');
        }
        loop {
            let page = format!("{FEEDBACK_FOLDER}{stem}.html");
            if self
                .pupils
                .iter()
                .all(|it| it.page.to_lowercase() != page.to_lowercase())
            {
                return page;
            }
            stem.push('_');
        }
    }

    /// With the page of each pupil that `needs_page`.
    pub fn files(&mut self, needs_page: impl Fn(&Pupil) -> bool, language: Language) -> Files {
        let mut files = vec![
            (CSV.to_owned(), self.csv()),
            (WORKBOOK.to_owned(), self.workbook(language)),
        ];
        self.checksums = files.iter().map(|(_, bytes)| checksum([bytes])).collect();
        let record = serde_json::to_vec(self).expect("it holds only text and numbers");
        files.extend([
            (SUMMARY.to_owned(), self.summary(language).into()),
            (SEED.to_owned(), format!("{}\n", self.seed).into()),
            (RECORD.to_owned(), record),
        ]);
        let pupils = self.pupils.iter().filter(|it| needs_page(it));
        files.extend(pupils.map(|it| (it.page.clone(), self.page(it, language).into())));
        files
    }

    /// Each mistake made in a problem, with how many made it and its clearest example. The most made first.
    fn common_mistakes(&self, problem: usize) -> Vec<(usize, &Made)> {
        let mut by_name: BTreeMap<&str, Vec<(usize, &Made)>> = BTreeMap::new();
        for entry in self.pupils.iter().map(|it| &it.entries[problem]) {
            for made in &entry.mistakes {
                by_name
                    .entry(&made.name)
                    .or_default()
                    .push((entry.mistakes.len(), made));
            }
        }
        let mut common = Vec::new();
        for all in by_name.into_values() {
            let clearest = all
                .iter()
                .min_by_key(|(others, made)| (*others, made.cells));
            common.extend(clearest.map(|&(_, made)| (all.len(), made)));
        }
        common.sort_by_key(|&(pupils, _)| Reverse(pupils));
        common
    }
}

fn is_unsafe(character: char) -> bool {
    character.is_control() || "<>:\"/\\|?*".contains(character)
}

/// Windows keeps these names, whatever follows a dot.
fn is_a_device(name: &str) -> bool {
    let first = name.split('.').next().unwrap_or_default().to_lowercase();
    let without_digit = first.strip_suffix(|c: char| c.is_ascii_digit());
    ["con", "prn", "aux", "nul"].contains(&first.as_str())
        || matches!(without_digit, Some("com" | "lpt"))
}
