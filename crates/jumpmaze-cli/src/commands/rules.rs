//! `jumpmaze rules`

use std::path::PathBuf;

use anyhow::Result;
use jumpmaze::Rules;
use jumpmaze::unstable::other_names;

use super::Verdict;
use crate::system::input::{builtin_name, load_rules};
use crate::system::output::print;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  jumpmaze rules city > mine.toml")]
pub struct Args {
    /// Built-in rules to print, or a rules file to check and print in full
    name: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Verdict> {
    let Some(name) = &args.name else {
        print(&Rules::builtin_files().map(summary).collect::<String>())?;
        return Ok(Verdict::Done);
    };
    let builtin = builtin_name(name);
    match Rules::builtin_files().find(|(name, _)| Some(*name) == builtin) {
        Some((_, file)) => print(file)?,
        None => print(&load_rules(name)?.to_toml())?,
    }
    Ok(Verdict::Done)
}

/// One line, which begins with the name.
fn summary((name, file): (&str, &str)) -> String {
    let comment = file
        .lines()
        .next()
        .unwrap_or_default()
        .trim_start_matches("# ");
    match other_names(name) {
        [] => format!("{name:9} {comment}\n"),
        others => format!("{name:9} {comment} Also: {}\n", others.join(", ")),
    }
}
