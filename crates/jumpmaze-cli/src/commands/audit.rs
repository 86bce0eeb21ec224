//! `jumpmaze audit`

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use jumpmaze::Reader;
use rayon::prelude::*;

use super::Verdict;
use crate::contest::{Input, Problem, mistakes, test_set};
use crate::program::words;
use crate::show::counted;
use crate::system::input::Source;
use crate::system::output::{extension, print};

const LARGEST_ANSWER: usize = 16 << 20;
/// No wrong program is simulated on more than this; no valid test comes near it in one case.
const MOST_CELLS: usize = 1 << 22;
const DEEPEST_FOLDER: usize = 4;
const MOST_VIOLATIONS_SHOWN: usize = 5;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  jumpmaze audit --rules city city-tests")]
pub struct Args {
    /// The problem: city, gourd, grid, pascal, or a rules file that has a `format`
    #[arg(long, value_name = "NAME|FILE")]
    rules: PathBuf,
    /// The folder that holds each .in beside its .ans or .out, at any depth up to four
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(args: &Args) -> Result<Verdict> {
    let problem = Problem::load(&args.rules)?;
    let files = inputs_under(&args.folder, DEEPEST_FOLDER)?;
    ensure!(
        !files.is_empty(),
        "{}: there is no .in file in it; name the folder that holds the tests",
        args.folder.display()
    );
    let mistakes = mistakes::for_problem(&problem);
    let panel = test_set::harmful(&problem, &mistakes, 1);

    let (mut faulty, mut failed) = (0, vec![0; panel.len()]);
    for file in &files {
        let (faults, input) = examine(&problem, file)?;
        faulty += usize::from(!faults.is_empty());
        print(
            &faults
                .iter()
                .map(|fault| format!("{fault}\n"))
                .collect::<String>(),
        )?;
        if let Some(input) = input {
            failed
                .par_iter_mut()
                .zip(&panel)
                .for_each(|(failed, (variant, _))| *failed += usize::from(variant.fails(&input)));
        }
    }

    let (mut passing, mut text) = (
        0,
        if faulty > 0 {
            "\n".to_owned()
        } else {
            String::new()
        },
    );
    for mistake in &mistakes {
        let counts = panel
            .iter()
            .zip(&failed)
            .filter(|((variant, _), _)| variant.mistake.id == mistake.id)
            .map(|(_, &failed)| failed);
        let outcome = match (counts.clone().min(), counts.max()) {
            (None, _) => continue,
            (Some(0), Some(0)) => "PASSES every test".to_owned(),
            (Some(0), _) => "PASSES every test in some of its forms".to_owned(),
            (Some(fewest), _) => format!("fails at least {fewest}"),
        };
        passing += usize::from(outcome.starts_with("PASSES"));
        text += &format!("{:24}{outcome}\n", mistake.id);
    }
    print(&format!(
        "{text}\n{}: {faulty} faulty; {} would pass.\n",
        counted(files.len(), "test"),
        counted(passing, "mistake")
    ))?;
    Ok(Verdict::from_success(faulty + passing == 0))
}

fn inputs_under(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    let list = || {
        fs::read_dir(folder)?
            .map(|entry| Ok(entry?.path()))
            .collect::<std::io::Result<Vec<_>>>()
    };
    let mut entries = list().map_err(|error| {
        anyhow!(
            "{}: cannot list it: {error}; name a folder, and unpack a zip first",
            folder.display()
        )
    })?;
    entries.sort();
    let mut inputs = Vec::new();
    for entry in entries {
        if entry.is_dir() && depth > 0 {
            inputs.extend(inputs_under(&entry, depth - 1)?);
        } else if entry.is_file() && extension(&entry) == "in" {
            inputs.push(entry);
        }
    }
    Ok(inputs)
}

/// What is wrong with one test, and its input if a judge could use it.
fn examine(problem: &Problem, file: &Path) -> Result<(Vec<String>, Option<Input>)> {
    let source = Source(file.to_owned());
    let name = source.name();
    let reader = || {
        Ok::<_, anyhow::Error>(
            Reader::new(source.open()?)
                .rules(Arc::clone(&problem.rules))
                .format(problem.format),
        )
    };
    let mut violations = Vec::new();
    let unreadable = reader()?
        .check(|violation| violations.push(violation))
        .err();
    violations.extend(unreadable);
    let mut faults: Vec<String> = violations
        .iter()
        .take(MOST_VIOLATIONS_SHOWN)
        .map(|violation| format!("{name}: invalid input: {violation}"))
        .collect();
    if violations.len() > MOST_VIOLATIONS_SHOWN {
        faults.push(format!(
            "{name}: and {} more, which `jumpmaze check` lists",
            violations.len() - MOST_VIOLATIONS_SHOWN
        ));
    }

    let (mut cases, mut cells) = (Vec::new(), 0);
    for maze in reader()?.ignore_lines(true) {
        let Ok(maze) = maze else {
            return Ok((faults, None));
        };
        cells += maze.grid().cell_count();
        ensure!(
            cells <= MOST_CELLS,
            "{name}: it has over {MOST_CELLS} cells, which is the limit for one test; split it, or move it away"
        );
        cases.push(maze);
    }
    let input = Input::new(cases);
    let endings = ["ans", "out", "ANS", "OUT"].map(|ending| Source(file.with_extension(ending)));
    let answers: Vec<&Source> = endings.iter().filter(|answer| answer.0.is_file()).collect();
    if answers.is_empty() {
        faults.push(format!(
            "{name}: no answer: there is no .ans or .out beside it"
        ));
    }
    for answer in answers {
        let given = words(
            &jumpmaze::read_text(answer.open()?, LARGEST_ANSWER).with_context(|| answer.name())?,
        );
        let expected = input.expected();
        if given != expected {
            let (mut given, mut expected) = (given.split_whitespace(), expected.split(' '));
            let pairs = (1..).map(|case| (case, given.next(), expected.next()));
            let (case, given, right) = pairs
                .into_iter()
                .find(|(_, given, right)| given != right)
                .unwrap_or_default();
            let shown = |word: Option<&str>| {
                word.map_or("nothing".to_owned(), |word| {
                    word.chars().take(40).flat_map(char::escape_debug).collect()
                })
            };
            faults.push(format!(
                "{}: wrong answer: case {case} has {}, but should have {}",
                answer.name(),
                shown(given),
                shown(right)
            ));
        }
    }
    // A test outside the statement proves nothing about a program that fails it.
    Ok((faults, problem.accepts(&input).then_some(input)))
}
