//! The cases of all the inputs, in numbered batches.

use anyhow::Result;
use indicatif::ProgressBar;
use jumpmaze::{Engine, Maze, Reader};

use crate::system::input::{InputFile, Readers};

/// A batch is about a millisecond's work: enough to hide a hand-over between threads.
const BATCH_CELLS: usize = 400_000;
/// What a case costs before its first cell. This also keeps a batch of tiny ones within the cache.
const CELLS_A_CASE: usize = 400;

pub struct Feed {
    sources: std::vec::IntoIter<InputFile>,
    readers: Readers,
    engine: Engine,
    /// For a huge case; 0 is one a core.
    threads: usize,
    bar: Option<ProgressBar>,
    current: Option<(InputFile, Reader<'static>)>,
    /// Nothing has been read from that yet.
    is_fresh: bool,
    batches: u64,
    cases: u64,
}

#[derive(Default)]
pub struct Batch {
    pub number: u64,
    pub cases_before: u64,
    pub mazes: Vec<Maze>,
    pub warnings: Vec<anyhow::Error>,
    /// What ended the input after these mazes.
    pub failure: Option<anyhow::Error>,
}

impl Feed {
    pub fn new(
        sources: Vec<InputFile>,
        readers: Readers,
        engine: Engine,
        threads: usize,
        bar: Option<ProgressBar>,
    ) -> Self {
        Self {
            sources: sources.into_iter(),
            readers,
            engine,
            threads,
            bar,
            current: None,
            is_fresh: false,
            batches: 0,
            cases: 0,
        }
    }

    /// Refills a batch, and says whether more may follow.
    pub fn fill(&mut self, batch: &mut Batch) -> bool {
        batch.number = self.batches;
        batch.cases_before = self.cases;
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
                    self.sources = Default::default();
                    self.current = None;
                    return false;
                }
            }
        }
        true
    }

    fn next_maze(&mut self, warnings: &mut Vec<anyhow::Error>) -> Result<Option<Maze>> {
        loop {
            if let Some((source, reader)) = &mut self.current {
                let next = reader.next();
                if std::mem::take(&mut self.is_fresh) && matches!(next, Some(Ok(_))) {
                    source.tell_assumption(reader);
                }
                warnings.extend(source.warnings(reader));
                if let Some(maze) = next {
                    return maze.map(Some).map_err(|error| source.fault(&error));
                }
            }
            let Some(source) = self.sources.next() else {
                return Ok(None);
            };
            let mut input = source.open()?;
            if let Some(bar) = &self.bar {
                input = Box::new(bar.wrap_read(input));
            }
            self.is_fresh = true;
            self.current = Some((
                source,
                self.readers
                    .of(input)
                    .engine(self.engine)
                    .threads(self.threads),
            ));
        }
    }
}
