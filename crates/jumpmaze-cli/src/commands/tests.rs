//! `jumpmaze tests`

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::Verdict;
use crate::contest::test_set::{self, TestSet};
use crate::contest::{Problem, mistakes};
use crate::judge::{Destination, Layout};
use crate::show::counted;
use crate::system::interrupt;
use crate::system::output::{print, progress};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  jumpmaze tests --rules city -o city-tests\n  jumpmaze tests --rules gourd --count 10 --layout luogu -o gourd.zip"
)]
pub struct Args {
    /// The problem: city, gourd, grid, pascal, or a rules file that has a `format`
    #[arg(long, value_name = "NAME|FILE")]
    rules: PathBuf,
    /// The folder to write, or a .zip
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// How many tests
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..=500))]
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

pub fn run(args: &Args) -> Result<Verdict> {
    let problem = Problem::load(&args.rules)?;
    let destination = Destination::claim(&args.output, args.layout, args.force)?;
    let mistakes = mistakes::for_problem(&problem);
    let bar = progress("searching", args.count.into());
    let panel = test_set::harmful(&problem, &mistakes, args.seed);
    let set = test_set::choose(&problem, &panel, args.count.into(), args.seed, || {
        bar.inc(1)
    })?;
    drop(bar);
    let package = args.layout.package(&problem, &set, args.seed)?;
    // Until now there was nothing to clear away.
    interrupt::defer()?;
    destination.write(&package)?;

    print(&format!(
        "{}\nWrote {} to {}.\n",
        table(&set),
        counted(args.count, "test"),
        args.output.display()
    ))?;
    Ok(Verdict::Done)
}

fn table(set: &TestSet) -> String {
    let ids = &set.ids;
    let mut mistakes = ids.to_vec();
    mistakes.dedup();
    let forms = |id: &'_ str| {
        (0..ids.len())
            .filter(|&variant| ids[variant] == id)
            .collect::<Vec<_>>()
    };
    let letters = ('A'..='Z').zip(&mistakes);
    let width = set
        .tests
        .iter()
        .map(|test| test.input.answers[0].to_string().len() + 5)
        .max()
        .unwrap_or(0);
    let mut text = format!(
        "{:4}  {:10}{:>width$}  {:24}catches\n",
        "test", "size", "answer", "purpose"
    );
    for (number, (test, fails)) in (1..).zip(set.tests.iter().zip(&set.fails)) {
        let (size, answer) = match &test.input.cases[..] {
            [maze] => (
                format!("{}x{}", maze.grid().rows(), maze.grid().cols()),
                test.input.expected(),
            ),
            cases => (
                counted(cases.len(), "case"),
                format!("{}, ...", test.input.answers[0]),
            ),
        };
        let mark = |(letter, id): (char, &&str)| match forms(id)
            .iter()
            .filter(|&&variant| fails[variant])
            .count()
        {
            0 => '.',
            caught if caught == forms(id).len() => letter,
            _ => letter.to_ascii_lowercase(),
        };
        let _ = writeln!(
            text,
            "{number:4}  {size:10}{answer:>width$}  {:24}{}",
            test.purpose,
            letters.clone().map(mark).collect::<String>()
        );
    }
    text += "\nSizes are rows x columns. A small letter catches only some forms of its mistake.\n";
    for (letter, id) in letters {
        let fewest = set.fewest_failed(id);
        let outcome = if fewest == 0 {
            "CAN PASS every test; raise --count".to_owned()
        } else {
            format!("fails at least {fewest}")
        };
        let _ = writeln!(text, "{letter}  {id:24}{outcome}");
    }
    text
}
