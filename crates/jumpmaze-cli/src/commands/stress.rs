//! `jumpmaze stress`

use std::cell::OnceCell;
use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use jumpmaze_contest::problem::Problem;
use jumpmaze_grader::diagnosis::Bench;
use jumpmaze_grader::program::{Io, Program};
use jumpmaze_grader::stress::{self, Failed, Given, Suite};
use jumpmaze_grader::words;
use jumpmaze_grader::words::{json, report};

use super::Status;
use crate::program::{MEMORY_LIMIT, OUTPUT_LIMIT, Runner, Setting, is_code};
use crate::system::input::{InputFile, load_problem, refusal};
use crate::system::language::{language, say};
use crate::system::output::{print, print_data, tell};
use crate::system::progress::Bar;
use crate::system::{files, interrupt};

const LARGEST_INPUT: usize = 64 << 20;

#[derive(clap::Args)]
#[command(
    after_help = "On Linux a source file is built and run in a sandbox. Elsewhere, and for a command, it runs with your rights.\n\nExamples:\n  jumpmaze stress --rules city samples/one-mark.rs\n  jumpmaze stress --rules gourd -- jumpmaze solve"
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
    /// Show the change that puts the program right, and not only its place
    #[arg(long)]
    show_fix: bool,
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

fn parse_seconds(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds @ 0.001..=3600.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(say!(
            "give from 0.001 to 3600 seconds",
            "时限要在 0.001 到 3600 秒之间"
        )),
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let problem = load_problem(&args.rules)?;
    let given = args
        .input
        .clone()
        .map(|path| given_input(&problem, &InputFile(path)))
        .transpose()?;
    let program_files = args
        .source
        .iter()
        .map(PathBuf::as_path)
        .chain(args.command.iter().map(Path::new));
    program_files.for_each(files::protect);
    if let Some(save) = &args.save {
        files::check_replaceable(save)?;
        ensure!(
            !is_code(save),
            say!(
                "{}: --save writes the failing input, and this is the name of a source file; give \
                one such as failing.in",
                "{}: --save 保存的是出错的数据，而这是源程序的文件名；请换成 failing.in 之类的名字",
                save.display()
            )
        );
    }
    interrupt::defer()?;

    let shown = OnceCell::new();
    let verdict = test(args, &problem, given, &shown)?;
    let failed = match &verdict {
        stress::Verdict::Failed(failed) => failed,
        stress::Verdict::Passed(_) if args.json => {
            return print_data(&json::verdict(&verdict, &problem)).map(|()| Status::Done);
        }
        stress::Verdict::Passed(passed) => {
            return print(&report::passed(passed, &problem, language())).map(|()| Status::Done);
        }
    };
    // The report is worth having even if the input cannot be saved.
    let text = failed.text(&problem);
    let save = |path: &PathBuf| interrupt::ignoring(|| files::write_file(path, text.as_bytes()));
    let saved = args.save.as_ref().map(save);
    if args.json {
        print_data(&json::verdict(&verdict, &problem))?;
    } else {
        print(&rest_of_report(args, &problem, failed, shown.get()))?;
    }
    saved.transpose()?;
    match &args.save {
        _ if args.json => {}
        Some(path) => print(&say!(
            "The input is saved as {}.\n",
            "这份数据已保存为 {}。\n",
            path.display()
        ))?,
        None if report::shows_input(&text) => {}
        None => print(&say!(
            "To keep the input, pass --save FILE.\n",
            "要保存这份数据，请加上 --save 文件名。\n"
        ))?,
    }
    Ok(Status::Negative)
}

fn given_input(problem: &Problem, source: &InputFile) -> Result<Given> {
    let name = source.name();
    let mut bytes = Vec::new();
    let mut file = source.open()?.take(LARGEST_INPUT as u64 + 1);
    file.read_to_end(&mut bytes).context(name.clone())?;
    let text = jumpmaze::read_text(&bytes[..], LARGEST_INPUT).map_err(|it| source.fault(&it))?;
    let given = stress::given_input(problem, &text, &bytes)
        .map_err(|reason| anyhow!("{name}: {}", words::verdict::unusable(&reason, language())))?;
    if given.text.is_none() {
        tell(say!(
            "{name}: more than whitespace differs from the problem's format, so the program gets \
            a cleaned copy; `jumpmaze check` shows what differs",
            "{name}: 它与题目的输入格式不只是空白字符不同，所以程序读到的是整理过的副本；\
            `jumpmaze check` 会指出哪里不同"
        ));
    }
    Ok(given)
}

/// Prints a failure as soon as it is found, and leaves its input in `shown`.
fn test(
    args: &Args,
    problem: &Problem,
    given: Option<Given>,
    shown: &OnceCell<String>,
) -> Result<stress::Verdict> {
    let setting = Setting {
        standard: args.standard.clone(),
        ..Setting::new(problem, Io::Either)
    };
    let build = || match &args.source {
        Some(source) => Runner::from_own_source(source, setting),
        None => Runner::from_command(&args.command, setting),
    };
    let bar = Bar::new();
    let (runner, suite) = rayon::join(build, || Suite::new(problem, args.seed, &bar));
    let suite = suite.map_err(|reason| refusal(&args.rules, reason))?;
    let runner = runner?;
    let bench = Bench {
        problem,
        program: &runner,
        time_limit: args.time_limit,
        seed: args.seed,
        progress: &bar,
    };
    for note in runner.notes() {
        bar.suspend(|| tell(words::program::build_note(note, language())));
    }
    let show = |failed: &Failed| {
        if !args.json
            && bar
                .suspend(|| print(&failure(args, problem, failed)))
                .is_ok()
        {
            shown.get_or_init(|| failed.text(problem));
        }
    };
    let verdict = stress::stress(&bench, suite, given, &show);
    if !matches!(verdict, Ok(stress::Verdict::Failed(_))) {
        interrupt::check()?;
    }
    verdict.map_err(anyhow::Error::from_boxed)
}

fn failure(args: &Args, problem: &Problem, failed: &Failed) -> String {
    let limits = report::RunLimits {
        time: args.time_limit,
        memory: match args.source {
            Some(_) => MEMORY_LIMIT.min(u64::from(problem.statement.memory_mib) << 20),
            None => MEMORY_LIMIT,
        },
        output: OUTPUT_LIMIT,
    };
    report::failure(failed, problem, limits, language())
}

/// `shown` is the input that was printed while the search went on.
fn rest_of_report(
    args: &Args,
    problem: &Problem,
    failed: &Failed,
    shown: Option<&String>,
) -> String {
    let mut text = String::new();
    if shown != Some(&failed.text(problem)) {
        if shown.is_some() {
            text += &say!(
                "\nThis input shows it more simply.\n",
                "\n下面这份数据更简单。\n"
            );
        }
        text += &failure(args, problem, failed);
    }
    text += &report::route(failed, problem, language());
    text += "\n";
    let is_interrupted = interrupt::check().is_err();
    if !is_interrupted || !failed.diagnosis.causes.is_empty() || failed.diagnosis.line().is_some() {
        text += &report::causes(failed, problem, language());
        text += &report::fix(failed, args.show_fix, language());
    }
    if is_interrupted {
        text += &say!(
            "The search for the cause was interrupted.\n",
            "查找错因的过程被中断了。\n"
        );
    }
    text
}
