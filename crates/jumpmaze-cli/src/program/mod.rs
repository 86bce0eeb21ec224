//! Other people's programs: building them, and running them within limits. This is no sandbox.

mod build;
mod family;
mod run;

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

pub use self::run::{Ending, MEMORY_LIMIT, OUTPUT_LIMIT};

const INPUT_FILE: &str = "pils.in";
const OUTPUT_FILE: &str = "pils.out";

pub struct Program {
    command: Vec<OsString>,
    /// Holds what was built, and a folder for each run.
    workspace: TempDir,
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
    pub used_files: bool,
}

impl Run {
    /// The words printed, if the program ran to its end. An exit code alone is no crash, since
    /// `void main` leaves any.
    pub fn printed(&self, cases: usize) -> Option<String> {
        match self.ending {
            Ending::Exited(code)
                if code == 0 || self.output.split_whitespace().count() >= cases =>
            {
                Some(words(&self.output))
            }
            _ => None,
        }
    }
}

fn workspace() -> Result<TempDir> {
    tempfile::Builder::new()
        .prefix("jumpmaze-")
        .tempdir()
        .context("cannot make a temporary folder; point TMPDIR at one that you may write to")
}

impl Program {
    /// A command. It runs in other folders, so the words of it that name files here are made absolute.
    pub fn from_command(words: &[OsString]) -> Result<Self> {
        let anchor = |(place, word): (usize, &OsString)| {
            let path = Path::new(word);
            let is_searched_for = place == 0 && path.components().count() == 1;
            let names_a_file = !is_searched_for
                && path.exists()
                && path != Path::new(INPUT_FILE)
                && path != Path::new(OUTPUT_FILE);
            std::path::absolute(path)
                .ok()
                .filter(|_| names_a_file)
                .map_or_else(|| word.clone(), OsString::from)
        };
        Ok(Self {
            command: words.iter().enumerate().map(anchor).collect(),
            workspace: workspace()?,
        })
    }

    pub fn from_source(source: &Path) -> Result<Self> {
        let workspace = workspace()?;
        Ok(Self {
            command: build::build(source, workspace.path())?,
            workspace,
        })
    }

    /// Offers the input both on standard input and as `pils.in`, and takes `pils.out` if it appears.
    pub fn run(&self, input: &str, time_limit: Duration) -> Result<Run> {
        let no_room =
            "cannot write to the temporary folder; free some space, or point TMPDIR elsewhere";
        let folder = tempfile::tempdir_in(self.workspace.path()).context(no_room)?;
        let input_file = folder.path().join(INPUT_FILE);
        fs::write(&input_file, input).context(no_room)?;
        let finished = run::contained(
            &self.command,
            folder.path(),
            Some(&input_file),
            time_limit,
            MEMORY_LIMIT,
        )
        .with_context(|| {
            format!(
                "cannot run {:?} (a program in this folder needs ./ before its name)",
                self.command[0]
            )
        })?;
        let file = run::beginning_of(&folder.path().join(OUTPUT_FILE));
        Ok(Run {
            ending: finished.ending,
            used_files: file.is_some(),
            output: file.unwrap_or(finished.output),
            errors: finished.errors,
        })
    }
}

/// Output as a judge compares it: its words, a space apart.
pub fn words(output: &str) -> String {
    output.split_whitespace().collect::<Vec<_>>().join(" ")
}
