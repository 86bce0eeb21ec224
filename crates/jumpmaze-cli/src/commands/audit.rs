//! `jumpmaze audit`

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Result, anyhow, ensure};
use jumpmaze_kit::contest::audit::Audit;
use jumpmaze_kit::words::english::audit as words;

use super::Verdict;
use crate::system::files::extension;
use crate::system::input::{Source, load_problem};
use crate::system::output::print;

const LARGEST_ANSWER: usize = 16 << 20;
const DEEPEST_FOLDER: usize = 4;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  jumpmaze audit --rules city city-tests")]
pub struct Args {
    /// The problem: a built-in (see `jumpmaze rules`) or a problem file
    #[arg(long, value_name = "NAME|FILE")]
    rules: PathBuf,
    /// The folder that holds each .in beside its .ans or .out, at any depth up to four
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(args: &Args) -> Result<Verdict> {
    let problem = load_problem(&args.rules)?;
    let inputs = inputs_under(&args.folder, DEEPEST_FOLDER, &mut HashSet::new())?;
    ensure!(
        !inputs.is_empty(),
        "{}: there is no .in file in it; name the folder that holds the tests",
        args.folder.display()
    );

    let mut audit = Audit::new(&problem);
    for input in inputs.into_iter().map(Source) {
        let answers = answers_beside(&input.0);
        let texts: Vec<String> = answers
            .iter()
            .map(|answer| answer.text(LARGEST_ANSWER))
            .collect::<Result<_>>()?;
        let faults = audit
            .add([input.open()?, input.open()?], &texts)
            .map_err(|_| anyhow!("{}: {}", input.name(), words::too_large()))?;
        let names: Vec<String> = answers.iter().map(Source::name).collect();
        for fault in &faults {
            print(&words::fault(fault, &input.name(), &names))?;
        }
    }
    let summary = audit.summary();
    print(&words::summary(&summary))?;
    Ok(Verdict::from_success(summary.is_sound()))
}

fn answers_beside(input: &Path) -> Vec<Source> {
    let beside = |endings: [&str; 2]| {
        endings
            .map(|ending| input.with_extension(ending))
            .into_iter()
            .find(|path| path.is_file())
    };
    [["ans", "ANS"], ["out", "OUT"]]
        .into_iter()
        .filter_map(beside)
        .map(Source)
        .collect()
}

/// `visited` keeps a link from leading to the same folder, or the same test, twice.
fn inputs_under(
    folder: &Path,
    depth: usize,
    visited: &mut HashSet<PathBuf>,
) -> Result<Vec<PathBuf>> {
    let unlistable = |error| {
        anyhow!(
            "{}: cannot list it: {error}; name a folder, and unpack a zip first",
            folder.display()
        )
    };
    if !visited.insert(folder.canonicalize().map_err(unlistable)?) {
        return Ok(Vec::new());
    }
    let mut entries = entries(folder).map_err(unlistable)?;
    entries.retain(|entry| !is_left_by_a_system(entry));
    // So that a test goes by its own name, and not by a link's.
    entries.sort_by_cached_key(|entry| (entry.is_symlink(), entry.clone()));

    let mut inputs = Vec::new();
    for entry in entries {
        if entry.is_dir() && depth > 0 && !leads_upwards(&entry, folder) {
            inputs.extend(inputs_under(&entry, depth - 1, visited)?);
        } else if entry.is_file()
            && extension(&entry) == "in"
            && visited.insert(entry.canonicalize().map_err(unlistable)?)
        {
            inputs.push(entry);
        }
    }
    Ok(inputs)
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect()
}

/// Such a link is a loop, and would bring in whatever lies beside the tests.
fn leads_upwards(link: &Path, folder: &Path) -> bool {
    matches!((link.canonicalize(), folder.canonicalize()), (Ok(target), Ok(folder)) if folder.starts_with(&target))
}

/// Such as `__MACOSX`, `._01.in` and `.git`.
fn is_left_by_a_system(entry: &Path) -> bool {
    let name = entry.file_name().unwrap_or_default().to_string_lossy();
    name == "__MACOSX" || name.starts_with('.')
}
