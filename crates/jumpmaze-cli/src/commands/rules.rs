//! `jumpmaze rules`

use std::path::{Path, PathBuf};

use anyhow::Result;
use jumpmaze::Rules;

use super::Verdict;
use crate::system::input::load_rules;
use crate::system::output::print;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  jumpmaze rules city > mine.toml")]
pub struct Args {
    /// Built-in rules to print, or a rules file to check and print in full
    name: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Verdict> {
    let summary = |(name, file): (&str, &str)| {
        format!(
            "{name:9} {}\n",
            file.lines()
                .next()
                .unwrap_or_default()
                .trim_start_matches("# ")
        )
    };
    print(&match &args.name {
        None => Rules::builtin_files().map(summary).collect(),
        Some(name) => match Rules::builtin_files().find(|(known, _)| Path::new(known) == name) {
            Some((_, file)) => file.to_owned(),
            None => load_rules(name)?.to_toml(),
        },
    })?;
    Ok(Verdict::Done)
}
