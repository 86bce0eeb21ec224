//! `jumpmaze tests`

use std::path::{Path, PathBuf};

use anyhow::Result;
use jumpmaze_kit::contest::test_set::TestSet;
use jumpmaze_kit::judge::{Judge, MOST_TESTS};
use jumpmaze_kit::words::english::{counted, test_set};

use super::Verdict;
use crate::system::destination::Destination;
use crate::system::input::{load_problem, refusal};
use crate::system::output::{print, warn};
use crate::system::progress::Bar;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  jumpmaze tests --rules city -o city-tests\n  jumpmaze tests --rules gourd --count 10 --layout luogu -o gourd.zip"
)]
pub struct Args {
    /// The problem: a built-in (see `jumpmaze rules`) or a problem file
    #[arg(long, value_name = "NAME|FILE")]
    rules: PathBuf,
    /// The folder to write, or a .zip
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// How many tests
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..=MOST_TESTS as i64))]
    count: u16,
    /// The same seed gives the same bytes
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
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
    /// Hydro, with config.yaml
    Hydro,
    /// Luogu, with config.yml
    Luogu,
    /// Lemon and LemonLime
    Lemon,
}

pub fn run(args: &Args) -> Result<Verdict> {
    let judge = match args.layout {
        Layout::Plain => Judge::Plain,
        Layout::Icpc => Judge::Icpc,
        Layout::Hydro => Judge::Hydro,
        Layout::Luogu => Judge::Luogu,
        Layout::Lemon => Judge::Lemon,
    };
    let problem = load_problem(&args.rules)?;
    let destination = Destination::claim(&args.output, judge.has_statement(), args.force)?;
    let name = args.output.display();
    if judge == Judge::Icpc && !is_short_name(&args.output) {
        warn(format_args!(
            "{name}: Kattis wants a package's name to be lower-case letters and digits; rename it before you install it"
        ));
    }
    let chosen = TestSet::choose(&problem, args.count.into(), args.seed, &Bar::new());
    let set = chosen.map_err(|reason| refusal(&args.rules, reason))?;
    let changes = destination.write(&judge.package(&problem, &set, args.seed))?;

    let mut report = test_set::table(&set, &problem) + "\n";
    report.extend(
        changes
            .removed
            .iter()
            .map(|old| format!("Removed {}\n", old.display())),
    );
    if !changes.replaced.is_empty() {
        report += &format!(
            "Replaced {} of the same name.\n",
            counted(changes.replaced.len(), "file")
        );
    }
    print(&format!(
        "{report}Wrote {} to {name}.\n",
        counted(args.count, "test")
    ))?;
    Ok(Verdict::Done)
}

fn is_short_name(package: &Path) -> bool {
    let stem = package.file_stem().unwrap_or_default().as_encoded_bytes();
    stem.iter()
        .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}
