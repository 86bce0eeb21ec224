//! Threads that take turns to read a batch, solve it apart, and print in turn.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::{Condvar, Mutex};
use std::thread;

use anyhow::Result;
use indicatif::ProgressBar;
use jumpmaze::{Answer, Engine, Solver};
use jumpmaze_kit::words::json;

use super::feed::{Batch, Feed};
use crate::system::output::{unwritable_output, warn};

const MAX_THREADS: usize = 64;
const NO_PANIC: &str = "no thread panics";

#[derive(Default)]
struct Printed {
    batches: u64,
    failure: Option<anyhow::Error>,
}

pub struct Workers {
    feed: Mutex<Feed>,
    printed: Mutex<Printed>,
    turn_changed: Condvar,
    engine: Engine,
    json: bool,
    bar: Option<ProgressBar>,
}

impl Workers {
    pub fn new(feed: Feed, engine: Engine, json: bool, bar: Option<ProgressBar>) -> Self {
        Self {
            feed: Mutex::new(feed),
            printed: Mutex::default(),
            turn_changed: Condvar::new(),
            engine,
            json,
            bar,
        }
    }

    pub fn run(self, threads: Option<NonZeroUsize>) -> Result<()> {
        thread::scope(|scope| {
            // A small input is done before a thread could start, so helpers wait for a full batch.
            self.work(|| {
                let threads = threads.or_else(|| thread::available_parallelism().ok());
                for _ in 1..threads.map_or(1, NonZeroUsize::get).min(MAX_THREADS) {
                    // Without the thread the others simply do its share.
                    let _ = thread::Builder::new().spawn_scoped(scope, || self.work(|| {}));
                }
            });
        });
        self.printed
            .into_inner()
            .expect(NO_PANIC)
            .failure
            .map_or(Ok(()), Err)
    }

    fn work(&self, call_helpers: impl FnOnce()) {
        let mut call_helpers = Some(call_helpers);
        let mut solver = Solver::with_engine(self.engine);
        let mut batch = Batch::default();
        let mut text = Vec::new();
        loop {
            let has_more = self.feed.lock().expect(NO_PANIC).fill(&mut batch);
            if has_more && let Some(call) = call_helpers.take() {
                call();
            }
            text.clear();
            for (case, maze) in (batch.cases_before + 1..).zip(batch.mazes.drain(..)) {
                if self.json {
                    json::write_case(&mut text, case, &maze, &mut solver);
                } else {
                    let label = maze.rules().output.label(case as usize);
                    text.extend(label.as_bytes());
                    match solver.answer(&maze) {
                        // Formatting would be a twentieth of a tiny case's time.
                        Answer::Moves(moves) => {
                            text.extend(itoa::Buffer::new().format(moves).as_bytes())
                        }
                        Answer::NoRoute(word) => text.extend(word.as_bytes()),
                        answer => write!(text, "{answer}").expect("writing to memory succeeds"),
                    }
                    text.push(b'\n');
                }
            }
            if !self.print_in_turn(&mut batch, &text) || !has_more {
                return;
            }
        }
    }

    /// False once the run has failed.
    fn print_in_turn(&self, batch: &mut Batch, text: &[u8]) -> bool {
        let printed = self.printed.lock().expect(NO_PANIC);
        let is_early = |printed: &mut Printed| printed.batches != batch.number;
        let mut printed = self
            .turn_changed
            .wait_while(printed, is_early)
            .expect(NO_PANIC);
        if printed.failure.is_none() {
            let mut print = || {
                batch.warnings.drain(..).for_each(warn);
                io::stdout().write_all(text).map_err(unwritable_output)
            };
            let written = match &self.bar {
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
