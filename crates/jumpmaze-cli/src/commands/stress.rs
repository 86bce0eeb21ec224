//! `jumpmaze stress`

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow};
use jumpmaze_kit::contest::diagnosis::Bench;
use jumpmaze_kit::contest::problem::{Input, Problem};
use jumpmaze_kit::contest::stress::{self, Battery, Unusable};
use jumpmaze_kit::words::english::{problem, program, verdict};
use jumpmaze_kit::words::json;

use super::Verdict;
use crate::program::{MEMORY_LIMIT, OUTPUT_LIMIT, Runner, Setting};
use crate::system::input::{Source, load_problem, refusal};
use crate::system::output::{print, tell};
use crate::system::progress::Bar;
use crate::system::{files, interrupt};

const LARGEST_INPUT: usize = 64 << 20;

#[derive(clap::Args)]
#[command(
    after_help = "The program runs with your rights: this is not a sandbox.\n\nExamples:\n  jumpmaze stress --rules city samples/one-mark.rs\n  jumpmaze stress --rules gourd -- jumpmaze solve"
)]
pub struct Args {
    /// The problem: a built-in (see `jumpmaze rules`) or a problem file
    #[arg(long, value_name = "NAME|FILE")]
    rules: PathBuf,
    /// A test that your program fails: it is tried first, and shrunk
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The processor time that one run may take; Python and Java get more
    #[arg(long, value_name = "SECS", default_value = "2", value_parser = parse_seconds)]
    time_limit: Duration,
    /// The standard of C or C++, such as c++14 [default: whichever compiles]
    #[arg(long = "std", value_name = "STANDARD", conflicts_with = "command")]
    standard: Option<String>,
    /// Write the smallest failing input here
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print one JSON object instead of the report
    #[arg(long)]
    json: bool,
    /// A .c, .cpp, .pas, .py, .rs or .java file to build and run
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// A command to run instead
    #[arg(last = true)]
    command: Vec<OsString>,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds @ 0.001..=3600.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("give from 0.001 to 3600 seconds"),
    }
}

pub fn run(args: &Args) -> Result<Verdict> {
    let problem = load_problem(&args.rules)?;
    let given = args
        .input
        .clone()
        .map(|path| given_input(&problem, &Source(path)))
        .transpose()?;
    let program_files = args
        .source
        .iter()
        .map(PathBuf::as_path)
        .chain(args.command.iter().map(Path::new));
    program_files.for_each(files::protect);
    if let Some(save) = &args.save {
        files::check_replaceable(save)?;
    }
    interrupt::defer()?;

    let outcome = test(args, &problem, given)?;
    let stress::Verdict::Failed(failed) = &outcome else {
        report(args, &problem, &outcome)?;
        return Ok(Verdict::Done);
    };
    // The report is worth having even if the input cannot be saved.
    let text = problem.text(&failed.trial.input);
    let saved = args
        .save
        .as_ref()
        .map(|path| files::write_file(path, text.as_bytes()));
    report(args, &problem, &outcome)?;
    saved.transpose()?;
    match &args.save {
        _ if args.json => {}
        Some(path) => print(&format!("The input is saved as {}.\n", path.display()))?,
        None if verdict::shows_input(&text) => {}
        None => print("To keep the input, pass --save FILE.\n")?,
    }
    Ok(Verdict::Negative)
}

fn given_input(problem: &Problem, source: &Source) -> Result<Input> {
    stress::given_input(problem, &source.text(LARGEST_INPUT)?).map_err(|reason| match reason {
        Unusable::Unreadable(error) => anyhow!("{}: {error}", source.name()),
        _ => anyhow!("{}: {}", source.name(), problem::unusable(&reason)),
    })
}

fn test(args: &Args, problem: &Problem, given: Option<Input>) -> Result<stress::Verdict> {
    let setting = Setting {
        files: problem.statement.files.clone(),
        standard: args.standard.clone(),
    };
    let build = || match &args.source {
        Some(source) => Runner::from_source(source, setting),
        None => Runner::from_command(&args.command, setting),
    };
    let bar = Bar::new();
    let (runner, battery) = rayon::join(build, || Battery::new(problem, args.seed, &bar));
    let battery = battery.map_err(|reason| refusal(&args.rules, reason))?;
    let runner = runner?;
    let bench = Bench {
        problem,
        program: &runner,
        time_limit: args.time_limit,
        seed: args.seed,
        progress: &bar,
    };
    let outcome = stress::stress(&bench, battery, given).map_err(anyhow::Error::from_boxed)?;
    drop(bar);
    interrupt::check()?;
    runner
        .notes()
        .iter()
        .map(program::build_note)
        .for_each(tell);
    Ok(outcome)
}

fn report(args: &Args, problem: &Problem, outcome: &stress::Verdict) -> Result<()> {
    let limits = verdict::Limits {
        time: args.time_limit,
        memory: MEMORY_LIMIT,
        output: OUTPUT_LIMIT,
    };
    print(&match outcome {
        _ if args.json => json::verdict(outcome, problem),
        stress::Verdict::Passed(passed) => verdict::passed(passed, problem),
        stress::Verdict::Failed(failed) => verdict::failed(failed, problem, limits),
    })
}
