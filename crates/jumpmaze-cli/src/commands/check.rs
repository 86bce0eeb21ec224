//! `jumpmaze check`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::Verdict;
use crate::replay::{self, route_file};
use crate::system::input::{Reading, Source};
use crate::system::output::print;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  jumpmaze check samples/city.txt\n  jumpmaze check samples/city.txt --route samples/city.route"
)]
pub struct Args {
    /// The inputs; none, or `-`, is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    /// Replay this route instead: the JSON of `solve --json`, or one `row col` a line from the start
    #[arg(long, value_name = "ROUTE_FILE")]
    route: Option<PathBuf>,
    /// The case that the route is for [default: the one that it names, else the first]
    #[arg(long, value_name = "N", requires = "route")]
    case: Option<NonZeroUsize>,
}

pub fn run(args: Args) -> Result<Verdict> {
    let sources = Source::list(args.files);
    match args.route {
        Some(route) => {
            ensure!(
                sources.len() == 1,
                "a route belongs to one input; name only one"
            );
            replay_routes(&args.reading, &sources[0], &Source(route), args.case)
        }
        None => check_inputs(&args.reading, &sources),
    }
}

fn check_inputs(reading: &Reading, sources: &[Source]) -> Result<Verdict> {
    ensure!(
        !reading.ignore_lines,
        "the statement's lines are part of what is checked; leave out --ignore-lines"
    );
    let readers = reading.readers()?;
    let mut all_valid = true;
    for source in sources {
        let (name, mut report) = (source.name(), String::new());
        let checked =
            readers(source.open()?).check(|violation| report += &format!("{name}: {violation}\n"));
        all_valid &= report.is_empty();
        print(&if report.is_empty() && checked.is_ok() {
            format!("{name}: valid\n")
        } else {
            report
        })?;
        checked.context(name)?;
    }
    Ok(Verdict::from_success(all_valid))
}

fn replay_routes(
    reading: &Reading,
    source: &Source,
    routes: &Source,
    only: Option<NonZeroUsize>,
) -> Result<Verdict> {
    ensure!(
        !(source.is_standard_input() && routes.is_standard_input()),
        "the maze and the route cannot both come from standard input; name a file for one"
    );
    let mut claims = route_file::read(routes.open()?).with_context(|| routes.name())?;
    let is_alone = claims.len() == 1;
    for (place, claim) in (1..).zip(&mut claims) {
        claim.case = only
            .filter(|_| is_alone)
            .map(NonZeroUsize::get)
            .or(claim.case)
            .or(Some(place));
    }
    claims.retain(|claim| only.is_none_or(|only| claim.case == Some(only.get())));
    ensure!(
        !claims.is_empty(),
        "{}: it has no route for that case; leave out --case",
        routes.name()
    );
    claims.sort_by_key(|claim| claim.case);

    let (mut claims, mut all_optimal, mut count) = (claims.iter().peekable(), true, 0);
    for maze in reading.mazes(source)? {
        let maze = maze?;
        count += 1;
        while let Some(claim) = claims.next_if(|claim| claim.case == Some(count)) {
            let finding = replay::judge(&maze, claim);
            all_optimal &= finding.is_ok();
            let (Ok(finding) | Err(finding)) = finding;
            print(&if is_alone {
                format!("{finding}\n")
            } else {
                format!("case {count}: {finding}\n")
            })?;
        }
        if claims.peek().is_none() {
            return Ok(Verdict::from_success(all_optimal));
        }
    }
    anyhow::bail!(
        "{}: it ends after case {count}, and a route is for a later one; check the files and --case",
        source.name()
    )
}
