//! The benchmark: `cargo bench-all [SECTION...]`. It prints Markdown, and fails if answers differ.

mod chart;
mod contenders;
mod course;
mod families;
mod measure;
mod peers;
mod sections;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

use crate::contenders::Tools;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Section {
    /// The baseline's families, against every contender
    Families,
    /// Shapes that hurt a bit-parallel search
    Shapes,
    /// Walls, a count, costs and a knight, against a contestant's programs
    Course,
    /// `tests`, `stress` and `solve` on each built-in problem
    Problems,
    /// One contest-sized file, from start to exit
    Startup,
    /// Routes as JSON, and two threads
    Features,
    /// `check --route` and `explain`
    Commands,
    /// Ten times the cells, up to the size limit
    Scaling,
    /// Puzzles and test sets
    Generators,
}

#[derive(Parser)]
struct Args {
    /// What to measure [default: all]
    #[arg(value_enum)]
    sections: Vec<Section>,
    /// Only the families whose name contains this
    #[arg(long, default_value = "")]
    only: String,
    /// Leave out the contenders whose name contains one of these
    #[arg(long, value_delimiter = ',')]
    without: Vec<String>,
    /// Small inputs: shows that all contenders agree, and nothing about speed
    #[arg(long)]
    quick: bool,
    /// Draw the families section as an SVG chart
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// Measure the `jumpmaze` and `pils` in this folder, rather than build them
    #[arg(long, value_name = "DIR")]
    binaries: Option<PathBuf>,
    /// Instead of the sections, race `solve` against the `jumpmaze` in this folder, on the families
    #[arg(long, value_name = "DIR", conflicts_with_all = ["sections", "chart", "without"])]
    against: Option<PathBuf>,
    /// Be one of the contenders, on standard input
    #[arg(long, hide = true, num_args = 2, value_names = ["PEER", "RULES"])]
    peer: Vec<String>,
}

fn main() -> Result<()> {
    let args = Args::parse();
    if let [peer, rules] = &args.peer[..] {
        return peers::run(peer, rules);
    }
    let bench = sections::Bench {
        tools: Tools::build(args.quick, args.binaries)?,
        only: args.only,
        without: args.without,
        quick: args.quick,
    };
    if let Some(folder) = &args.against {
        return bench.against(folder, &families::baseline());
    }
    let wanted = |section| args.sections.is_empty() || args.sections.contains(&section);
    if wanted(Section::Families) {
        let speedups = bench.compare("Families", &families::baseline())?;
        args.chart
            .map(|path| std::fs::write(path, chart::svg(&speedups)))
            .transpose()?;
    }
    if wanted(Section::Shapes) {
        bench.compare("Shapes", &families::shapes())?;
    }
    if wanted(Section::Course) {
        bench.course()?;
    }
    if wanted(Section::Problems) {
        bench.problems()?;
    }
    if wanted(Section::Startup) {
        bench.startup()?;
    }
    if wanted(Section::Features) {
        bench.features()?;
    }
    if wanted(Section::Commands) {
        bench.commands()?;
    }
    if wanted(Section::Scaling) {
        bench.scaling()?;
    }
    if wanted(Section::Generators) {
        bench.generators()?;
    }
    Ok(())
}
