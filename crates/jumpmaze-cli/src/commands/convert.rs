//! `jumpmaze convert`

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use jumpmaze::{Format, Maze, Rules};

use super::Verdict;
use crate::system::input::{Reading, Source, format_parser};
use crate::system::output::{deliver, tell};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  jumpmaze convert samples/city.txt -o city.toml\n  jumpmaze convert city.toml --to city"
)]
pub struct Args {
    /// The input; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    reading: Reading,
    /// The format to write
    #[arg(long, value_parser = format_parser(), default_value = "maze")]
    to: Format,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Verdict> {
    let source = Source(args.file.clone());
    let mazes: Vec<Maze> = args.reading.mazes(&source)?.collect::<Result<_>>()?;
    let text = args.to.write(&mazes).with_context(|| source.name())?;

    // Only a maze file records rules. Any other must imply them, or the user must have them at hand.
    let (format, rules) = (args.to, mazes[0].rules());
    let implied = Rules::builtin(format.name()).map(|mut implied| {
        (implied.name, implied.format) = (rules.name.clone(), rules.format);
        implied
    });
    if format == Format::Bare && args.reading.rules.is_none() {
        tell("a bare grid holds no rules, so give them with --rules when you read it");
    } else if let Some(implied) = implied.filter(|implied| implied != rules)
        && (args.reading.rules.is_none() || rules.format != Some(format))
    {
        let (theirs, ours) = (implied.to_toml(), rules.to_toml());
        let lost: Vec<&str> = ours
            .lines()
            .filter(|line| !theirs.lines().any(|other| other == *line))
            .collect();
        bail!(
            "{}: the {format} format cannot express these rules: {}; write a maze file, or pass --rules {format} to give them up",
            source.name(),
            if lost.is_empty() {
                "any opening".to_owned()
            } else {
                lost.join(", ")
            },
        );
    }
    deliver(args.output.as_deref(), &text)?;
    Ok(Verdict::Done)
}
