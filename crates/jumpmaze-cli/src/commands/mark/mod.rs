//! `jumpmaze mark`

mod contest;
mod earlier;
mod marking;
mod paper;
mod roll;
mod safety;
mod task;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use jumpmaze_grader::class::{CSV, Class, FEEDBACK_FOLDER, Pupil, RECORD, SEED, SUMMARY, WORKBOOK};
use jumpmaze_grader::grading::Submission;
use jumpmaze_grader::program::Io;
use jumpmaze_grader::words;
use jumpmaze_kit::words::layout::one_line;
use rayon::prelude::*;

use self::contest::LemonContest;
use self::marking::Marking;
use self::task::Task;
use super::Status;
use crate::system::destination::{Changes, Contents, Destination};
use crate::system::files::extension;
use crate::system::language::{language, say};
use crate::system::output::{print, tell, warn};
use crate::system::progress::Bar;
use crate::system::{interrupt, seed};

#[derive(clap::Args)]
#[command(
    after_help = "On Linux each program is built and run in a sandbox. Elsewhere nothing runs until you agree.\n\nExample:\n  jumpmaze mark --rules gourd samples/class -o marks"
)]
pub struct Args {
    /// The problem: a built-in (see `jumpmaze rules`) or a problem file. Repeat it for a contest
    #[arg(long, value_name = "NAME|FILE", required = true)]
    rules: Vec<PathBuf>,
    /// Holds a source file or a folder for each pupil
    folder: PathBuf,
    /// The folder for the marks and the feedback. Marking into it again updates it
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Mark on these tests [default: those that `jumpmaze tests` writes]
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    /// The same seed gives the same inputs [default: a secret one, kept in OUT/seed.txt]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How programs must read and write [default: as a Lemon contest requires, or else either]
    #[arg(long, value_enum)]
    io: Option<IoName>,
    /// Run the programs with your own rights, and not in a sandbox
    #[arg(long)]
    unconfined: bool,
    /// Replace all the marks in the folder, instead of updating them
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum IoName {
    /// The problem's files, such as pils.in and pils.out
    Files,
    /// Standard input and output
    Standard,
    Either,
}

pub fn run(args: &Args) -> Result<Status> {
    let io = args.io.map(|name| match name {
        IoName::Files => Io::Files,
        IoName::Standard => Io::Standard,
        IoName::Either => Io::Either,
    });
    let contest = LemonContest::at(&args.folder);
    let mut tasks = task::all(&args.rules, contest.as_ref(), io, args.tests.as_deref())?;
    let folder = contest.map_or_else(|| args.folder.clone(), |it| it.pupils_folder());
    let roll = roll::read(&folder, &args.output)?;
    let records: Vec<_> = tasks.iter().map(Task::record).collect();
    let earlier = if args.force {
        None
    } else {
        earlier::read(&args.output, &records, args.seed)?
    };
    let is_update = earlier.is_some();
    let destination = Destination::claim(&args.output, &[], args.force || is_update)?;
    let page = format!("{FEEDBACK_FOLDER}.html");
    destination.check_files(&[CSV, WORKBOOK, SUMMARY, SEED, RECORD, &page])?;
    let mut class = match earlier {
        Some(mut class) => {
            // The language may be another.
            for (old, new) in class.problems.iter_mut().zip(records) {
                old.title = new.title;
            }
            class
        }
        None => Class::new(seed::given_or_drawn(args.seed)?, records),
    };
    let mut markings = marking::markings(&roll, &tasks, &class);
    let mut private = vec![args.folder.clone(), args.output.clone()];
    private.extend(args.tests.clone());
    let builder = safety::builder(args.unconfined, &private)?;
    interrupt::defer()?;

    let bar = Bar::new();
    set_papers(&mut tasks, &mut class, &markings, &args.output, &bar)?;
    marking::score(&mut markings, &tasks, class.seed, builder, &private, &bar)?;
    enter(&markings, &tasks, &mut class);
    // The table is worth having even if the files cannot be written.
    bar.suspend(|| print(&class.scores(language())))?;
    let changes = write(
        &destination,
        &mut class,
        &markings,
        &args.output,
        !is_update,
    )?;

    let diagnosed = marking::diagnose(&mut markings, &tasks, class.seed, &bar);
    drop(bar);
    diagnosed.inspect_err(|_| tell_how_to_go_on(&args.output))?;
    enter(&markings, &tasks, &mut class);
    print(&class.causes(language()))?;
    write(
        &Destination::claim(&args.output, &[], true)?,
        &mut class,
        &markings,
        &args.output,
        false,
    )?;
    print(&say!(
        "\n{}Wrote {WORKBOOK}, {CSV}, {SUMMARY} and a page for each pupil to {}.\n",
        "\n{}成绩表 {WORKBOOK} 和 {CSV}、讲评 {SUMMARY} 和每个学生的反馈已写入 {}。\n",
        if is_update {
            updated(&markings)
        } else {
            changes.told()
        },
        args.output.display()
    ))?;
    if args.seed.is_none() && args.tests.is_none() && !is_update {
        print(&seed::told(class.seed))?;
    }
    tell_of_empty_scores(&markings, &class)?;
    Ok(Status::Done)
}

/// Makes the tests of each problem that has a program to run, and holds them to the earlier ones.
fn set_papers(
    tasks: &mut [Task],
    class: &mut Class,
    markings: &[Marking],
    output: &Path,
    bar: &Bar,
) -> Result<()> {
    let (seed, problems) = (class.seed, &mut class.problems);
    let all = tasks.par_iter_mut().zip(problems).enumerate();
    all.try_for_each(|(place, (task, record))| {
        let is_new = record.tests.is_empty();
        if !is_new && !markings.iter().any(|it| it.problem == place && it.source.is_ok()) {
            return Ok(());
        }
        let paper = match task.paper.take() {
            Some(given) => given,
            None => {
                bar.suspend(|| tell(say!("searching for inputs, once for the whole class", "正在生成数据，全班只需一次")));
                paper::chosen(&task.problem, &task.rules, seed, bar)?
            }
        };
        interrupt::check()?;
        let checksum = task::checksum_of(&paper);
        let reason = say!(
            "another release of jumpmaze made its tests, and this one makes others; use that release",
            "这里的测试点是另一个版本的 jumpmaze 生成的，与这个版本的不同；请用原来的版本"
        );
        ensure!(is_new || record.tests_checksum == checksum, earlier::refusal(output, &reason));
        record.tests_checksum = checksum;
        record.tests = paper.tests.iter().map(|it| it.name.clone()).collect();
        task.paper = Some(paper);
        Ok(())
    })
}

fn enter(markings: &[Marking], tasks: &[Task], class: &mut Class) {
    let entries: Vec<_> = markings
        .par_iter()
        .map(|marking| marking.entry(&tasks[marking.problem]))
        .collect();
    for (marking, entry) in markings.iter().zip(entries) {
        class.set(&marking.pupil, marking.problem, entry);
    }
    class
        .pupils
        .sort_by(|one, other| natord::compare(&one.name, &other.name));
}

/// The page of a pupil who is not marked this time is left as it is. `clears` removes the pages of any others.
fn write(
    destination: &Destination,
    class: &mut Class,
    markings: &[Marking],
    output: &Path,
    clears: bool,
) -> Result<Changes> {
    let needs_page = |pupil: &Pupil| {
        markings.iter().any(|it| it.pupil == pupil.name) || !output.join(&pupil.page).is_file()
    };
    destination.write(&Contents {
        files: &class.files(needs_page, language()),
        beside: &Vec::new(),
        folders: &[FEEDBACK_FOLDER.to_owned()],
        could_write: &|_, name| clears && extension(Path::new(name)) == "html",
    })
}

fn updated(markings: &[Marking]) -> String {
    let count = markings.iter().filter(|it| it.source.is_ok()).count();
    say!(
        "Programs marked this time: {count}. The other marks are as they were.\n",
        "这次评测了 {count} 份程序，其余的成绩保持不变。\n"
    )
}

fn tell_how_to_go_on(output: &Path) {
    tell(say!(
        "the scores are in {}; to find the causes, mark into it again",
        "分数已经写入 {}；要查找错因，请再评测一次",
        output.display()
    ));
}

/// Fails if the machine is the reason for any of them.
fn tell_of_empty_scores(markings: &[Marking], class: &Class) -> Result<()> {
    let mut not_run = 0;
    for marking in markings {
        let reason = match &marking.work {
            Submission::Missing(missing) => words::class::missing(missing, language()),
            Submission::NotRun(reason) => reason.clone(),
            Submission::NotCompiled(_) | Submission::Scored(_) => continue,
        };
        not_run += usize::from(matches!(marking.work, Submission::NotRun(_)));
        let mut whose = one_line(&marking.pupil, 80);
        if class.problems.len() > 1 {
            whose += &format!(" ({})", class.problems[marking.problem].name);
        }
        warn(say!(
            "{whose} has no score: {}",
            "{whose} 没有分数：{}",
            one_line(&reason.replace('\n', " "), 600)
        ));
    }
    ensure!(
        not_run == 0,
        say!(
            "{not_run} of the programs could not be run on this machine, so their scores are \
            empty; put that right, and mark again",
            "有 {not_run} 份程序无法在这台电脑上运行，所以分数留空；请排除故障，再评测一次"
        )
    );
    Ok(())
}
