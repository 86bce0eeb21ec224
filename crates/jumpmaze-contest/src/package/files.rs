//! A package's files, and how its tests are named.

use crate::caution::Caution;
use crate::mistakes::Mistake;
use crate::points;
use crate::problem::{Input, Problem};

pub const MAX_TESTS: usize = 500;
const MIN_DIGITS: usize = 2;

/// Files by their path, with `/` between folders.
pub type Files = Vec<(String, Vec<u8>)>;

pub struct Package {
    pub files: Files,
    /// These go beside the data, and never into a zip.
    pub beside: Files,
    pub cautions: Vec<Caution>,
    pub naming: Naming,
}

/// The names of the files that go beside the data.
pub struct Beside {
    pub statement: String,
    pub picture: String,
    pub solution: String,
}

impl Beside {
    /// `zip` is the name of the zip without its extension, if the data goes into one.
    pub fn of(zip: Option<&str>) -> Self {
        let prefix = zip.map(|zip| format!("{zip}-")).unwrap_or_default();
        Self {
            statement: format!("{}.md", zip.unwrap_or("statement")),
            picture: format!("{prefix}sample-route.png"),
            solution: format!("{prefix}model-solution.cpp"),
        }
    }
}

pub struct Naming {
    /// The folder that holds the tests, with its `/`; or empty.
    pub(super) folder: String,
    pub(super) prefix: String,
    /// The extension of an answer file.
    pub(super) answer: &'static str,
    /// Then there may be a folder for each group, and wrong submissions.
    pub(super) is_icpc: bool,
}

pub(super) const WRONG_VERDICTS: [&str; 2] = ["wrong_answer", "partially_accepted"];
const MAX_GROUPS: usize = 100;
pub(super) const GROUP_FOLDER: &str = "group";
pub(super) const GROUP_SETTINGS: &str = "testdata.yaml";

/// The number of the thing in this place, as wide as that of the last.
pub(super) fn numbered(place: usize, count: usize) -> String {
    let width = count.to_string().len().max(MIN_DIGITS);
    format!("{:0width$}", place + 1)
}

fn is_numbered(name: &str, prefix: &str) -> bool {
    name.strip_prefix(prefix).is_some_and(|digits| {
        let is_in_range = digits
            .parse()
            .is_ok_and(|number| (1..=MAX_TESTS).contains(&number));
        (MIN_DIGITS..=3).contains(&digits.len()) && !digits.starts_with('+') && is_in_range
    })
}

impl Naming {
    /// Each test's name within the folder, without its extension.
    pub(super) fn stems(&self, count: usize) -> Vec<String> {
        (0..count)
            .map(|place| format!("{}{}", self.prefix, numbered(place, count)))
            .collect()
    }

    /// `stem` is a whole path.
    pub(super) fn pair(
        &self,
        stem: &str,
        problem: &Problem,
        input: &Input,
    ) -> [(String, Vec<u8>); 2] {
        [
            (format!("{stem}.in"), problem.text(input).into()),
            (
                format!("{stem}.{}", self.answer),
                input.answer_file().into(),
            ),
        ]
    }

    /// The folders in which another set of this layout could have left files that this one lacks.
    pub fn folders(&self) -> Vec<String> {
        let mut folders = vec![self.folder.clone()];
        if self.is_icpc {
            let groups =
                (0..MAX_GROUPS).flat_map(|place| [numbered(place, 1), numbered(place, MAX_GROUPS)]);
            folders.extend(groups.map(|number| format!("{}{GROUP_FOLDER}{number}/", self.folder)));
            folders.extend(["data/", "data/sample/"].map(String::from));
            folders.extend(WRONG_VERDICTS.map(|verdict| format!("submissions/{verdict}/")));
        }
        folders.sort();
        folders.dedup();
        folders
    }

    /// Whether such a set could have written this file in one of those.
    pub fn could_write(&self, folder: &str, name: &str) -> bool {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        if folder.starts_with("submissions/") {
            return extension == "cpp" && Mistake::ALL.iter().any(|mistake| mistake.id() == stem);
        }
        let is_test = ["in", self.answer].contains(&extension) && is_numbered(stem, &self.prefix);
        folder.starts_with(&self.folder) && (is_test || name == points::FILE)
            || self.is_icpc && name == GROUP_SETTINGS
    }
}
