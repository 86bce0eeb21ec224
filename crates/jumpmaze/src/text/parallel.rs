//! A huge run of plain lines, parsed on several threads.
//!
//! The threads take turns to read a block, parse it side by side, and hand it over in order.

use std::sync::{Condvar, Mutex};
use std::thread;

use super::Scanner;
use super::bulk::Parsed;

/// What a thread parses at a time. Tiny in unit tests, so that small inputs cross many blocks.
const BLOCK: usize = if cfg!(test) { 200 } else { 1 << 18 };
const BLOCKS_WORTH_A_THREAD: usize = if cfg!(test) { 1 } else { 24 };
/// Reading and handing over are done in turn, so more threads would only wait.
const MAX_THREADS: usize = 4;
const NO_PANIC: &str = "no thread panics";

/// The lines that are expected next.
#[derive(Clone, Copy)]
pub(crate) struct Batch {
    pub lines: usize,
    /// The fewest bytes that one can take.
    pub shortest: usize,
}

impl Scanner<'_> {
    /// Takes lines of the run after this one, and says how many: none, unless it is worth a thread.
    ///
    /// `parse` is as for [`Self::plain_lines`]. `accept` gets the items and the number of lines, and
    /// says how many lines it took. Every fault is still met by the careful path.
    pub(crate) fn plain_lines_in_parallel<T>(
        &mut self,
        run: Batch,
        parse: impl Fn(&[u8], usize, &mut Vec<T>) -> Parsed + Sync,
        accept: impl FnMut(&[T], usize) -> usize + Send,
    ) -> usize {
        if run.lines.saturating_mul(run.shortest) < BLOCKS_WORTH_A_THREAD * BLOCK {
            return 0;
        }
        let threads = match self.threads {
            0 => thread::available_parallelism().map_or(1, usize::from),
            threads => threads,
        };
        if threads == 1 || self.buffer.is_marked() || !self.stand_before_newline() {
            return 0;
        }
        let input = Mutex::new((&mut self.buffer, 0));
        let output = Mutex::new(Output {
            accept,
            wanted: run.lines,
            blocks: 0,
            untaken: Vec::new(),
        });
        let turn_changed = Condvar::new();
        let work = || {
            let mut block = Block::new();
            loop {
                let turn = {
                    let (buffer, blocks_read) = &mut *input.lock().expect(NO_PANIC);
                    block.len = buffer.take_lines(&mut block.text, BLOCK);
                    *blocks_read += 1;
                    *blocks_read - 1
                };
                block.parse(&parse);
                let output = output.lock().expect(NO_PANIC);
                let mut output = turn_changed
                    .wait_while(output, |output| output.blocks != turn)
                    .expect(NO_PANIC);
                output.blocks += 1;
                turn_changed.notify_all();
                if !output.offer(&block) {
                    return;
                }
            }
        };
        thread::scope(|scope| {
            for _ in 1..threads.min(MAX_THREADS) {
                // Without the thread the others simply do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        let output = output.into_inner().expect(NO_PANIC);
        self.buffer.put_back(&output.untaken);
        let taken = run.lines - output.wanted;
        self.place.line += taken as u64;
        taken
    }
}

struct Block<T> {
    /// Begins with the `\n` before the first line, and is padded past `len`.
    text: Vec<u8>,
    len: usize,
    items: Vec<T>,
    parsed: Parsed,
}

impl<T> Block<T> {
    fn new() -> Self {
        Self {
            text: Vec::new(),
            len: 0,
            items: Vec::new(),
            parsed: Parsed::default(),
        }
    }

    #[inline]
    fn parse(&mut self, parse: &impl Fn(&[u8], usize, &mut Vec<T>) -> Parsed) {
        self.items.clear();
        self.parsed = parse(&self.text[1..], usize::MAX, &mut self.items);
    }
}

struct Output<A> {
    accept: A,
    /// The lines still to take.
    wanted: usize,
    /// The blocks offered so far.
    blocks: usize,
    /// All that was read, from the first line not taken.
    untaken: Vec<u8>,
}

impl<A> Output<A> {
    /// False once the run has ended.
    fn offer<T>(&mut self, block: &Block<T>) -> bool
    where
        A: FnMut(&[T], usize) -> usize,
    {
        let mut bytes = 0;
        if self.untaken.is_empty() {
            let taken = (self.accept)(&block.items, block.parsed.lines.min(self.wanted));
            self.wanted -= taken;
            bytes = block.parsed.len_of(taken, &block.text[1..]);
        }
        self.untaken
            .extend_from_slice(&block.text[bytes..block.len]);
        block.len > 0 && self.untaken.is_empty()
    }
}
