//! `jumpmaze tests`

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use jumpmaze_contest::package::{Beside, Judge, MAX_TESTS};
use jumpmaze_contest::test_set::{DEFAULT_COUNT, TestSet};
use jumpmaze_contest::words;
use jumpmaze_contest::words::test_set::report;

use super::Status;
use crate::system::destination::{Contents, Destination, zip_stem};
use crate::system::input::load_problem;
use crate::system::language::{language, say};
use crate::system::output::{print, warn};
use crate::system::progress::Bar;
use crate::system::seed;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  jumpmaze tests --rules lift -o lift-tests\n  jumpmaze tests --rules gourd --count 10 --layout luogu -o gourd.zip"
)]
pub struct Args {
    /// The problem: a built-in (see `jumpmaze rules`) or a problem file
    #[arg(long, value_name = "NAME|FILE")]
    rules: PathBuf,
    /// The folder to write, or a .zip
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// How many tests
    #[arg(long, value_name = "N", default_value_t = DEFAULT_COUNT, value_parser = super::usage::up_to::<MAX_TESTS>)]
    count: usize,
    /// The same seed gives the same bytes [default: a secret one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The judge whose layout to follow
    #[arg(long, value_enum, default_value_t = Layout::Plain)]
    layout: Layout,
    /// Write into a folder that is not empty, replacing the tests in it
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Layout {
    /// 01.in, 01.ans and so on
    Plain,
    /// A problem package in the legacy format that Kattis installs
    Icpc,
    /// Test data for Hydro, with config.yaml
    Hydro,
    /// A whole problem, for Hydro to import from a .zip
    HydroProblem,
    /// Luogu, with config.yml
    Luogu,
    /// Lemon and LemonLime
    Lemon,
}

pub fn run(args: &Args) -> Result<Status> {
    let judge = match args.layout {
        Layout::Plain => Judge::Plain,
        Layout::Icpc => Judge::Icpc,
        Layout::Hydro => Judge::Hydro,
        Layout::HydroProblem => Judge::HydroProblem,
        Layout::Luogu => Judge::Luogu,
        Layout::Lemon => Judge::Lemon,
    };
    let problem = load_problem(&args.rules)?;
    let zip = zip_stem(&args.output);
    let Beside {
        statement,
        picture,
        solution,
    } = Beside::of(zip.as_deref());
    let beside = if judge.has_files_beside() {
        vec![statement, picture, solution]
    } else {
        Vec::new()
    };
    let destination = Destination::claim(&args.output, &beside, args.force)?;
    let seed = seed::given_or_drawn(args.seed)?;
    let set = TestSet::choose(&problem, args.count, seed, &Bar::new()).map_err(|reason| {
        anyhow!(
            "{}: {}",
            args.rules.display(),
            words::test_set::refusal(reason, language())
        )
    })?;
    let package = judge.package(&problem, &set, zip.as_deref());
    let changes = destination.write(&Contents {
        files: &package.files,
        beside: &package.beside,
        folders: &package.naming.folders(),
        could_write: &|folder, name| package.naming.could_write(folder, name),
    })?;

    let name = args.output.display();
    print(&say!(
        "{}\n{}Wrote {} to {name}.\n",
        "{}\n{}已把 {}写入 {name}。\n",
        report(&set, &problem, language()),
        changes.told(),
        words::test_set::count_of_tests(set.tests.len(), language())
    ))?;
    if args.seed.is_none() {
        print(&seed::told(seed))?;
    }
    let stem = args
        .output
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy();
    let of_the_whole = judge.caution_for(&stem, zip.map(|_| changes.bytes));
    for caution in package.cautions.iter().copied().chain(of_the_whole) {
        warn(format_args!(
            "{name}: {}",
            words::cautions::caution(caution, language())
        ));
    }
    Ok(Status::Done)
}
