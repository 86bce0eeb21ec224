//! `jumpmaze mark`

mod paper;
mod roll;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use jumpmaze_kit::contest::marking::{Marker, Pupil, Work};
use jumpmaze_kit::contest::progress::Stage;
use jumpmaze_kit::contest::stress::Battery;
use jumpmaze_kit::marks::{Class, FEEDBACK_FOLDER, SPREADSHEET, SUMMARY};
use jumpmaze_kit::words::layout::one_line;
use rayon::prelude::*;

use self::roll::HandedIn;
use super::Verdict;
use crate::program::{OUTPUT_LIMIT, Runner, Setting, Unfit};
use crate::system::destination::{Contents, Destination};
use crate::system::files::extension;
use crate::system::input::{load_problem, refusal};
use crate::system::interrupt;
use crate::system::language::{chosen, say};
use crate::system::output::{print, tell, warn};
use crate::system::progress::Bar;

#[derive(clap::Args)]
#[command(
    after_help = "Each program runs in a folder of its own, but with your rights: this is not a sandbox.\n\nExample:\n  jumpmaze mark --rules gourd samples/class -o marks"
)]
pub struct Args {
    /// The problem: a built-in (see `jumpmaze rules`) or a problem file
    #[arg(long, value_name = "NAME|FILE")]
    rules: PathBuf,
    /// Holds a source file or a folder for each pupil
    folder: PathBuf,
    /// The folder to write the marks and the feedback in
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Mark on these tests [default: those that `jumpmaze tests` writes]
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Write into a folder that is not empty, replacing the marks in it
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args) -> Result<Verdict> {
    let problem = load_problem(&args.rules)?;
    let roll = roll::read(&args.folder, &args.output, &problem)?;
    let destination = Destination::claim(&args.output, &[], args.force)?;
    let given = args
        .tests
        .as_ref()
        .map(|folder| paper::read(folder, &problem));
    let given = given.transpose()?;
    interrupt::defer()?;

    tell(say!(
        "this is not a sandbox: the programs run with your rights",
        "这不是沙箱：学生的程序以你的权限运行"
    ));
    tell(say!(
        "searching for inputs, once for the whole class",
        "正在生成数据，全班只需一次"
    ));
    let bar = Bar::new();
    let (paper, battery) = rayon::join(
        || given.map_or_else(|| paper::chosen(&problem, &args.rules, args.seed, &bar), Ok),
        || Battery::new(&problem, args.seed, &bar),
    );
    let paper = paper?;
    let marker = Marker {
        problem: &problem,
        paper: &paper,
        battery: &battery.map_err(|reason| refusal(&args.rules, reason))?,
        seed: args.seed,
        progress: &bar,
    };
    let pupils = mark_all(&roll, &marker)?;
    drop(bar);
    for pupil in &pupils {
        if let Work::NotRun(why) = &pupil.work {
            warn(format_args!("{}: {why}", one_line(&pupil.name, 80)));
        }
    }

    let class = Class {
        problem: &problem,
        paper: &paper,
        pupils: &pupils,
        output_limit: OUTPUT_LIMIT,
        language: chosen(),
    };
    // The table is worth having even if the files cannot be written.
    print(&class.table())?;
    let changes = destination.write(&Contents {
        files: &class.files(),
        beside: &Vec::new(),
        folders: &[FEEDBACK_FOLDER.to_owned()],
        could_write: &|_, name| extension(Path::new(name)) == "html",
    })?;
    print(&say!(
        "\n{}Wrote {SPREADSHEET}, {SUMMARY} and a page for each pupil to {}.\n",
        "\n{}成绩表 {SPREADSHEET}、讲评 {SUMMARY} 和每个学生的反馈已写入 {}。\n",
        changes.told(),
        args.output.display()
    ))?;
    Ok(Verdict::Done)
}

fn mark_all(roll: &[HandedIn], marker: &Marker) -> Result<Vec<Pupil>> {
    marker.progress.begin(Stage::Testing, roll.len());
    let done = AtomicUsize::new(0);
    let mark_one = |handed_in: &HandedIn| {
        let work = match &handed_in.source {
            Some(source) => work(&source.path, marker),
            None => Work::Missing {
                others: handed_in.others.clone(),
            },
        };
        interrupt::check()?;
        marker.progress.advance(1);
        // Where there is no bar to see.
        if !io::stderr().is_terminal() {
            let done = done.fetch_add(1, Ordering::Relaxed) + 1;
            tell(say!(
                "marked {done} of {}",
                "已评测 {done} / {} 人",
                roll.len()
            ));
        }
        Ok(Pupil {
            name: handed_in.pupil.clone(),
            file: handed_in.source.as_ref().map(|source| source.shown.clone()),
            work,
        })
    };
    roll.par_iter().with_max_len(1).map(mark_one).collect()
}

/// Nothing that one program does may end the run.
fn work(source: &Path, marker: &Marker) -> Work {
    let setting = Setting {
        files: marker.problem.statement.files.clone(),
        standard: None,
    };
    let marked = Runner::from_copy_of(
        source,
        None,
        crate::program::Builder { is_confined: true },
        setting,
    )
    .and_then(|runner| marker.mark(&runner).map_err(anyhow::Error::from_boxed));
    match marked {
        Ok(marked) => Work::Marked(marked),
        Err(error) => match error.downcast::<Unfit>() {
            Ok(unfit) => Work::NotCompiled(unfit.to_string()),
            Err(error) => Work::NotRun(format!("{error:#}")),
        },
    }
}
