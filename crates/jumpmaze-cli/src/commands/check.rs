//! `jumpmaze check`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use jumpmaze_kit::replay::{self, Claim, Unreadable};
use jumpmaze_kit::words;
use jumpmaze_kit::words::count_from;

use super::Status;
use crate::system::input::{InputFile, Reading};
use crate::system::language::{language, say};
use crate::system::output::print;

const LARGEST_ROUTE_FILE: usize = 256 << 20;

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
    /// Check this route instead: its cells, its directions, or the JSON of `solve --json`
    #[arg(long, value_name = "ROUTE_FILE")]
    route: Option<PathBuf>,
    /// The case that the route is for [default: the one that it names, else the first]
    #[arg(long, value_name = "N", requires = "route")]
    case: Option<NonZeroUsize>,
}

pub fn run(args: Args) -> Result<Status> {
    let sources = InputFile::list(args.files);
    let Some(routes) = args.route.map(InputFile) else {
        return check_inputs(&args.reading, &sources);
    };
    let [source] = &sources[..] else {
        bail!(say!(
            "a route belongs to one input; name only one",
            "一条路线只对应一个输入文件；请只给一个"
        ));
    };
    ensure!(
        !(source.is_standard_input() && routes.is_standard_input()),
        say!(
            "the maze and the route cannot both come from standard input; name a file for one",
            "迷宫和路线不能都从标准输入读；请把其中一个写成文件"
        )
    );
    replay_routes(
        &args.reading,
        source,
        &routes,
        args.case.map(NonZeroUsize::get),
    )
}

fn check_inputs(reading: &Reading, sources: &[InputFile]) -> Result<Status> {
    ensure!(
        !reading.ignore_lines,
        say!(
            "the statement's lines are part of what is checked; leave out --ignore-lines",
            "换行也是要检查的内容；请去掉 --ignore-lines"
        )
    );
    let readers = reading.readers()?;
    let mut all_valid = true;
    for source in sources {
        let mut report = String::new();
        let mut reader = readers.of(source.open()?);
        let checked = reader.check(|violation| {
            report += &format!("{}\n", source.fault(&violation));
        });
        source.tell_assumption(&reader);
        print(&report)?;
        checked.map_err(|error| source.fault(&error))?;
        if report.is_empty() {
            print(&say!("{}: valid\n", "{}: 符合题意\n", source.name()))?;
        }
        all_valid &= report.is_empty();
    }
    Ok(Status::from_success(all_valid))
}

/// Each claim with the case that it is for, in order.
fn by_case(claims: Vec<Claim>, only: Option<usize>) -> Vec<(usize, Claim)> {
    // A route alone is for whichever case is asked for.
    let chosen = only.filter(|_| claims.len() == 1);
    let numbered = |(place, claim): (usize, Claim)| (chosen.or(claim.case).unwrap_or(place), claim);
    let mut claims: Vec<_> = (1..).zip(claims).map(numbered).collect();
    claims.retain(|(case, _)| only.is_none_or(|only| only == *case));
    claims.sort_by_key(|(case, _)| *case);
    claims
}

fn replay_routes(
    reading: &Reading,
    source: &InputFile,
    routes: &InputFile,
    only: Option<usize>,
) -> Result<Status> {
    let unreadable = |error: Unreadable| {
        anyhow!(
            "{}: {}",
            routes.name(),
            words::replay::unreadable(&error, language())
        )
    };
    let text = routes.text(LARGEST_ROUTE_FILE)?;
    let mut mazes = reading.mazes(source)?.peekable();
    let first = mazes.peek().and_then(|maze| maze.as_ref().ok());
    let has_one_row = first.is_some_and(|maze| maze.grid().rows() == 1);
    let claims =
        replay::claims(&text, has_one_row, first.map_or(1, count_from)).map_err(unreadable)?;
    let is_alone = claims.len() == 1;
    let mut claims = by_case(claims, only).into_iter().peekable();
    ensure!(
        claims.peek().is_some(),
        say!(
            "{}: it has no route for that case; leave out --case",
            "{}: 里面没有这组数据的路线；请去掉 --case",
            routes.name()
        )
    );

    let mut all_right = true;
    let mut count = 0;
    for maze in mazes {
        let maze = maze?;
        count += 1;
        while let Some((_, claim)) = claims.next_if(|(case, _)| *case == count) {
            let finding = replay::verify(&maze, &claim).map_err(unreadable)?;
            all_right &= finding.is_right();
            let label = if is_alone {
                String::new()
            } else {
                say!("case {count}: ", "第 {count} 组：")
            };
            print(&format!(
                "{label}{}\n",
                words::replay::finding(&finding, claim.count_from, language())
            ))?;
        }
        if claims.peek().is_none() {
            return Ok(Status::from_success(all_right));
        }
    }
    bail!(say!(
        "{}: it ends after case {count}, and a route is for a later one; check the files and \
        --case",
        "{}: 只有 {count} 组数据，而有条路线属于更后面的一组；请检查文件和 --case",
        source.name()
    ))
}
