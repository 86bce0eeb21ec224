//! `jumpmaze stress`

use std::ffi::OsString;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use super::Verdict;
use crate::contest::stress::{Failure, Fault, Passed, Stress};
use crate::contest::{Problem, mistakes};
use crate::program::{Ending, MEMORY_LIMIT, OUTPUT_LIMIT, Program};
use crate::show::{self, counted, listed, wrapped};
use crate::system::interrupt;
use crate::system::output::{print, refuse_to_replace, write_file};

const MOST_LINES_SHOWN: usize = 30;

#[derive(clap::Args)]
#[command(
    after_help = "The program runs with your rights: this is not a sandbox.\n\nExamples:\n  jumpmaze stress --rules city samples/one-mark.rs\n  jumpmaze stress --rules gourd -- jumpmaze solve"
)]
pub struct Args {
    /// The problem: city, gourd, grid, pascal, or a rules file that has a `format`
    #[arg(long, value_name = "NAME|FILE")]
    rules: PathBuf,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How long one run may take
    #[arg(long, value_name = "SECS", default_value = "2", value_parser = parse_seconds)]
    time_limit: Duration,
    /// Write the smallest failing input here
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// A .c, .cpp, .pas, .py, .rs or .java file to build and run
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// A command to run instead
    #[arg(last = true)]
    command: Vec<OsString>,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .filter(|seconds| (0.001..=3600.0).contains(seconds))
        .map(Duration::from_secs_f64)
        .ok_or("give from 0.001 to 3600 seconds")
}

pub fn run(args: &Args) -> Result<Verdict> {
    let problem = Problem::load(&args.rules)?;
    let inputs = args
        .source
        .iter()
        .chain([&args.rules])
        .map(PathBuf::as_path)
        .chain(args.command.iter().map(Path::new));
    refuse_to_replace(args.save.as_deref(), inputs)?;
    interrupt::defer()?;
    let program = args.source.as_deref().map_or_else(
        || Program::from_command(&args.command),
        Program::from_source,
    )?;
    let mistakes = mistakes::for_problem(&problem);
    match (Stress {
        problem: &problem,
        program: &program,
        time_limit: args.time_limit,
        seed: args.seed,
    })
    .run(&mistakes)?
    {
        Ok(passed) => print(&passing_report(&passed)).map(|()| Verdict::Done),
        Err(failure) => {
            let text = problem.text(&failure.input);
            let saved = args
                .save
                .as_ref()
                .map(|path| write_file(path, text.as_bytes()));
            let printed = print(&failing_report(
                args,
                &failure,
                &text,
                matches!(saved, Some(Ok(()))),
            ));
            saved.transpose().and(printed).map(|()| Verdict::Negative)
        }
    }
}

fn channel(used_files: bool) -> &'static str {
    if used_files {
        "pils.out"
    } else {
        "standard output"
    }
}

fn passing_report(passed: &Passed) -> String {
    let mut text = format!(
        "No failure in {}, with the answers taken from {}:\n",
        counted(passed.purposes.len(), "input"),
        channel(passed.used_files)
    );
    for (place, purpose) in passed
        .purposes
        .iter()
        .enumerate()
        .filter(|(place, purpose)| !passed.purposes[..*place].contains(purpose))
    {
        let _ = writeln!(
            text,
            "{:5}  {purpose}",
            passed.purposes[place..]
                .iter()
                .filter(|other| *other == purpose)
                .count()
        );
    }
    if let Some(code) = passed.exit_code {
        let _ = writeln!(
            text,
            "The answers were right, but the exit code was {code}, which some judges reject: return 0 from main."
        );
    }
    text
}

/// The first lines of a text, indented, with nothing that a terminal would obey.
fn excerpt(text: &str) -> String {
    let safe = |line: &str| {
        line.chars()
            .take(160)
            .map(|c| if c.is_control() { '?' } else { c })
            .collect::<String>()
    };
    let mut shown: String = text
        .lines()
        .take(MOST_LINES_SHOWN)
        .map(|line| format!("  {}\n", safe(line)))
        .collect();
    if text.lines().count() > MOST_LINES_SHOWN {
        shown += "  ...\n";
    }
    if text.trim().is_empty() {
        "  (nothing)\n".to_owned()
    } else {
        shown
    }
}

fn failing_report(args: &Args, failure: &Failure, input_text: &str, is_saved: bool) -> String {
    let Failure { input, run, .. } = failure;
    let verdict = match (failure.fault, run.ending) {
        (Fault::WrongAnswer, _) => "Wrong answer".to_owned(),
        (_, Ending::Exited(code)) => format!("Crash (exit code {code})"),
        (_, Ending::Signal(signal)) => format!("Crash (signal {signal})"),
        (_, Ending::TimeLimit) => format!("Time-out (stopped after {:?})", args.time_limit),
        (_, Ending::OutputLimit) => {
            format!("Too much output (stopped past {} MiB)", OUTPUT_LIMIT >> 20)
        }
        (_, Ending::MemoryLimit) => {
            format!("Too much memory (stopped past {} MiB)", MEMORY_LIMIT >> 20)
        }
        (_, Ending::LeftChildren) => "Child processes left running (now stopped)".to_owned(),
    };
    let shrunk = if failure.cells_before > input.cells() {
        format!("; shrunk from {}", failure.cells_before)
    } else {
        String::new()
    };
    let mut text = format!(
        "{verdict} on an input of {} ({}{shrunk}).\n\n",
        counted(input.cells(), "cell"),
        failure.purpose
    );
    let is_shown_whole = input_text.lines().count() <= MOST_LINES_SHOWN
        && input_text.lines().all(|line| line.len() <= 160);
    text += &match &args.save {
        Some(path) if is_saved => format!("Input, saved as {}:\n", path.display()),
        _ if is_shown_whole => "Input:\n".to_owned(),
        _ => "Input, too large to show; pass --save FILE to keep it.\n".to_owned(),
    };
    text += &if is_shown_whole {
        excerpt(input_text)
    } else {
        String::new()
    };
    text += &format!(
        "Expected:\n{}Actual, from {}:\n{}",
        excerpt(&input.answer_file()),
        channel(run.used_files),
        excerpt(&run.output)
    );
    if !run.errors.trim().is_empty() {
        text += &format!("On standard error:\n{}", excerpt(&run.errors));
    }

    let mut printed = run.output.split_whitespace();
    let case = input
        .answers
        .iter()
        .position(|answer| printed.next() != Some(&answer.to_string()))
        .unwrap_or(0);
    let solution = show::solution(&input.cases[case]);
    text += &if input.cases.len() > 1 {
        format!("\nCase {}. ", case + 1)
    } else {
        "\n".to_owned()
    };
    text.extend(
        solution
            .lines()
            .take(2 * MOST_LINES_SHOWN)
            .map(|line| format!("{line}\n")),
    );
    if solution.lines().count() > 2 * MOST_LINES_SHOWN {
        text += "...; `jumpmaze explain` shows the rest.\n";
    }

    let paragraph = match failure.mistakes[..] {
        [] => "No mistake in the catalogue matches this program's answers.".to_owned(),
        [mistake] => {
            text += &format!(
                "\nMistake: {} (it matches the program on all {} inputs compared)",
                mistake.id, failure.evidence
            );
            mistake.explanation.to_owned()
        }
        _ => {
            let ids: Vec<_> = failure.mistakes.iter().map(|mistake| mistake.id).collect();
            format!(
                "No one mistake can be named: no input was found that tells {} apart.",
                listed(&ids, ",", "and")
            )
        }
    };
    text + "\n" + &wrapped(&paragraph, 100).join("\n") + "\n"
}
