//! `jumpmaze solve`

mod feed;
mod workers;

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use indicatif::ProgressBar;
use jumpmaze::Engine;

use self::feed::Feed;
use self::workers::Workers;
use super::Status;
use crate::system::input::{InputFile, Reading};
use crate::system::language::say;
use crate::system::output::progress;

const BYTES_WORTH_A_BAR: u64 = 100 << 20;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  jumpmaze solve samples/city.txt samples/gourd.txt")]
pub struct Args {
    /// The inputs; none, or `-`, is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    /// Print one JSON object a case, with the route
    #[arg(long)]
    json: bool,
    /// Which code searches; all give the same answers and routes
    #[arg(long, value_enum, default_value_t = EngineName::Fast)]
    engine: EngineName,
    /// The threads that solve cases side by side, or read a huge one [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum EngineName {
    /// Tuned, on this processor's vectors
    Fast,
    /// Tuned, on plain words
    Portable,
    /// A plain search over cells and directions
    Reference,
}

pub fn run(args: Args) -> Result<Status> {
    let engine = match args.engine {
        EngineName::Fast => Engine::Fast,
        EngineName::Portable => Engine::Portable,
        EngineName::Reference => Engine::Reference,
    };
    let sources = InputFile::list(args.files);
    let bar = bar_for(&sources);
    let threads = args.threads.map_or(0, NonZeroUsize::get);
    let feed = Feed::new(
        sources,
        args.reading.readers()?,
        engine,
        threads,
        bar.clone(),
    );
    Workers::new(feed, engine, args.json, bar).run(args.threads)?;
    Ok(Status::Done)
}

/// Only for long work.
fn bar_for(sources: &[InputFile]) -> Option<ProgressBar> {
    if !io::stderr().is_terminal() {
        return None;
    }
    let files = sources.iter().filter_map(|source| source.0.metadata().ok());
    let bytes: u64 = files.map(|file| file.len()).sum();
    (bytes >= BYTES_WORTH_A_BAR).then(|| progress(say!("solving", "正在求解"), bytes))
}
