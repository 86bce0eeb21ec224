//! `jumpmaze solve`: threads take turns to read a batch, solve it apart, and print in turn.

use std::io::{self, IsTerminal, Read, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::{Condvar, Mutex};
use std::thread;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use jumpmaze::{Engine, Maze, Reader, Solver};

use super::Verdict;
use crate::show::json;
use crate::system::input::{Reading, Source};
use crate::system::output::{progress, tell, unwritable_output};

/// A batch is about a millisecond's work: enough to hide a hand-over between threads.
const BATCH_CELLS: usize = 400_000;
/// What a case costs before its first cell.
const CELLS_A_CASE: usize = 100;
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
    /// The threads that solve cases, or parse a huge one [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum EngineName {
    /// Tuned, on this processor's vectors
    Fast,
    /// Tuned, on plain words
    Portable,
    /// A plain search over cells and headings
    Reference,
}

pub fn run(args: Args) -> Result<Verdict> {
    let engine = match args.engine {
        EngineName::Fast => Engine::Fast,
        EngineName::Portable => Engine::Portable,
        EngineName::Reference => Engine::Reference,
    };
    let sources = Source::list(args.files);
    let bar = bar_for(&sources);
    let readers = args.reading.readers()?;
    let open = |source: &Source| {
        let input: Box<dyn Read + Send> = match &bar {
            Some(bar) => Box::new(bar.wrap_read(source.open()?)),
            None => source.open()?,
        };
        Ok(readers(input)
            .engine(engine)
            .threads(args.threads.map_or(0, NonZeroUsize::get)))
    };
    let work = Work {
        feed: Mutex::new(Feed {
            open: &open,
            sources: sources.into_iter(),
            current: None,
            batches: 0,
            cases: 0,
        }),
        printed: Mutex::new(Printed {
            batches: 0,
            failure: None,
        }),
        turn_changed: Condvar::new(),
        engine,
        json: args.json,
        bar: bar.as_ref(),
    };
    thread::scope(|scope| {
        // A small input is done before a thread could start, so helpers wait for a full batch.
        work.labour(|| {
            let threads = args
                .threads
                .or_else(|| thread::available_parallelism().ok())
                .map_or(1, NonZeroUsize::get);
            for _ in 1..threads.min(64) {
                // Without the thread the others simply do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, || work.labour(|| {}));
            }
        });
    });
    work.printed
        .into_inner()
        .expect("no thread panics")
        .failure
        .map_or(Ok(Verdict::Done), Err)
}

/// Only for long work.
fn bar_for(sources: &[Source]) -> Option<ProgressBar> {
    if !io::stderr().is_terminal() {
        return None;
    }
    let bytes: u64 = sources
        .iter()
        .filter_map(|source| source.0.metadata().ok())
        .map(|file| file.len())
        .sum();
    (bytes >= BYTES_WORTH_A_BAR).then(|| progress("solving", bytes))
}

struct Feed<'a> {
    open: &'a (dyn Fn(&Source) -> Result<Reader<'static>> + Sync),
    sources: std::vec::IntoIter<Source>,
    current: Option<(Source, Reader<'static>)>,
    batches: u64,
    cases: u64,
}

#[derive(Default)]
struct Batch {
    number: u64,
    cases_before: u64,
    mazes: Vec<Maze>,
    warnings: Vec<String>,
    /// What ended the input after these mazes.
    failure: Option<anyhow::Error>,
}

impl Feed<'_> {
    /// Refills a batch, and says whether more may follow.
    fn fill(&mut self, batch: &mut Batch) -> bool {
        (batch.number, batch.cases_before) = (self.batches, self.cases);
        self.batches += 1;
        let mut cells = 0;
        while cells < BATCH_CELLS {
            match self.next_maze(&mut batch.warnings) {
                Ok(Some(maze)) => {
                    cells += maze.grid().cell_count() + CELLS_A_CASE;
                    self.cases += 1;
                    batch.mazes.push(maze);
                }
                ending => {
                    batch.failure = ending.err();
                    (self.sources, self.current) = Default::default();
                    return false;
                }
            }
        }
        true
    }

    fn next_maze(&mut self, warnings: &mut Vec<String>) -> Result<Option<Maze>> {
        loop {
            if let Some((source, reader)) = &mut self.current
                && let Some(maze) = reader.next()
            {
                warnings.extend(source.warnings(reader));
                return maze.map(Some).with_context(|| source.name());
            }
            let Some(source) = self.sources.next() else {
                return Ok(None);
            };
            self.current = Some((source.clone(), (self.open)(&source)?));
        }
    }
}

struct Printed {
    batches: u64,
    failure: Option<anyhow::Error>,
}

struct Work<'a> {
    feed: Mutex<Feed<'a>>,
    printed: Mutex<Printed>,
    turn_changed: Condvar,
    engine: Engine,
    json: bool,
    bar: Option<&'a ProgressBar>,
}

impl Work<'_> {
    fn labour(&self, call_helpers: impl FnOnce()) {
        let mut call_helpers = Some(call_helpers);
        let (mut solver, mut batch, mut text) = (
            Solver::with_engine(self.engine),
            Batch::default(),
            Vec::new(),
        );
        loop {
            let more = self.feed.lock().expect("no thread panics").fill(&mut batch);
            if let Some(call) = call_helpers.take().filter(|_| more) {
                call();
            }
            text.clear();
            for (case, maze) in (batch.cases_before + 1..).zip(batch.mazes.drain(..)) {
                let written = if self.json {
                    json::write_case(&mut text, case, &maze, &mut solver)
                } else {
                    writeln!(text, "{}", solver.answer(&maze))
                };
                written.expect("writing to memory succeeds");
            }
            if !self.print_in_turn(&mut batch, &text) || !more {
                return;
            }
        }
    }

    /// False once the run has failed.
    fn print_in_turn(&self, batch: &mut Batch, text: &[u8]) -> bool {
        let printed = self.printed.lock().expect("no thread panics");
        let mut printed = self
            .turn_changed
            .wait_while(printed, |printed| printed.batches != batch.number)
            .expect("no thread panics");
        if printed.failure.is_none() {
            let mut print = || {
                batch.warnings.drain(..).for_each(tell);
                io::stdout().write_all(text).map_err(unwritable_output)
            };
            let written = match self.bar {
                Some(bar) => bar.suspend(print),
                None => print(),
            };
            printed.failure = written.err().or(batch.failure.take());
        }
        printed.batches += 1;
        self.turn_changed.notify_all();
        printed.failure.is_none()
    }
}
