//! Long runs of plain lines, parsed in batches and, if the run is huge, on several threads.
//!
//! A format gives two functions. `parse` appends the items of the line that its bytes begin with and
//! returns its length up to the `\n`, or `None` if the line is unusual in any way. `accept` gets the
//! items and the number of lines, and says how many of those lines it took. The scanner stops at
//! the end of the last line taken, so that every fault is still met by the careful path.

use std::sync::{Condvar, Mutex};
use std::thread;

use super::Scanner;

const LINES_A_BATCH: usize = 256;
/// What a thread parses at a time. Tiny in unit tests, so that small inputs cross many blocks.
const BLOCK: usize = if cfg!(test) { 200 } else { 1 << 18 };
const BLOCKS_WORTH_A_THREAD: usize = if cfg!(test) { 1 } else { 24 };
/// Reading and accepting are done in turn, so more threads would only wait.
const MOST_THREADS: usize = 4;

struct Batch<T> {
    items: Vec<T>,
    /// Where each line's `\n` is.
    ends: Vec<u32>,
}

impl<T> Batch<T> {
    fn new() -> Self {
        Self {
            items: Vec::new(),
            ends: Vec::new(),
        }
    }

    /// Parses up to `most` lines of `text`, which begins with the `\n` before the first.
    #[inline]
    fn parse(
        &mut self,
        text: &[u8],
        most: usize,
        parse: &impl Fn(&[u8], &mut Vec<T>) -> Option<usize>,
    ) {
        self.items.clear();
        self.ends.clear();
        let mut end = 0;
        while self.ends.len() < most
            && let Some(len) = parse(&text[end + 1..], &mut self.items)
        {
            end += 1 + len;
            self.ends.push(end as u32);
        }
    }

    /// Offers up to `most` lines, and returns the lines and the bytes taken.
    fn offer(&self, most: usize, accept: &mut impl FnMut(&[T], usize) -> usize) -> (usize, usize) {
        let lines = accept(&self.items, self.ends.len().min(most));
        (
            lines,
            self.ends[..lines].last().map_or(0, |&end| end as usize),
        )
    }
}

impl Scanner<'_> {
    /// Whether the `\n` that ends this line comes next, once any `\r` before it is taken.
    fn stand_before_newline(&mut self) -> bool {
        if self.buffer.available().starts_with(b"\r\n") {
            self.buffer.consume(1);
        }
        self.buffer.available().starts_with(b"\n")
    }

    /// Takes up to `most` lines after this one, as far as they are at hand, and says how many.
    pub(in crate::format) fn plain_lines<T>(
        &mut self,
        most: usize,
        parse: impl Fn(&[u8], &mut Vec<T>) -> Option<usize>,
        mut accept: impl FnMut(&[T], usize) -> usize,
    ) -> usize {
        let (mut batch, mut taken) = (Batch::new(), 0);
        batch.items.reserve(most.min(LINES_A_BATCH));
        batch.ends.reserve(most.min(LINES_A_BATCH));
        while self.stand_before_newline() {
            batch.parse(
                self.buffer.available(),
                (most - taken).min(LINES_A_BATCH),
                &parse,
            );
            let (lines, bytes) = batch.offer(most - taken, &mut accept);
            self.buffer.consume(bytes);
            taken += lines;
            if lines < LINES_A_BATCH {
                break;
            }
        }
        self.line += taken as u64;
        taken
    }

    /// The same, reading on as needed: threads take turns to read a block, parse it apart, and offer
    /// it in turn. Takes none unless `most` lines of at least `shortest` bytes are worth a thread.
    pub(in crate::format) fn plain_lines_in_parallel<T>(
        &mut self,
        (most, shortest): (usize, usize),
        parse: impl Fn(&[u8], &mut Vec<T>) -> Option<usize> + Sync,
        accept: impl FnMut(&[T], usize) -> usize + Send,
    ) -> usize {
        let threads = match self.threads {
            _ if most.saturating_mul(shortest) < BLOCKS_WORTH_A_THREAD * BLOCK => 1,
            0 => thread::available_parallelism().map_or(1, usize::from),
            threads => threads,
        };
        if threads == 1 || self.buffer.is_marked() || !self.stand_before_newline() {
            return 0;
        }
        let input = Mutex::new((&mut self.buffer, 0));
        let output = Mutex::new(Output {
            accept,
            blocks: 0,
            lines: 0,
            untaken: Vec::new(),
        });
        let turn_changed = Condvar::new();
        let work = || {
            let (mut text, mut batch) = (Vec::new(), Batch::new());
            loop {
                let (number, len) = {
                    let (buffer, blocks) = &mut *input.lock().expect("no thread panics");
                    (
                        std::mem::replace(blocks, *blocks + 1),
                        buffer.take_lines(&mut text, BLOCK),
                    )
                };
                batch.parse(&text, usize::MAX, &parse);
                let output = output.lock().expect("no thread panics");
                let mut output = turn_changed
                    .wait_while(output, |output| output.blocks != number)
                    .expect("no thread panics");
                output.blocks += 1;
                turn_changed.notify_all();
                if !output.offer(&text[..len], &batch, most) {
                    return;
                }
            }
        };
        thread::scope(|scope| {
            for _ in 1..threads.min(MOST_THREADS) {
                // Without the thread the others simply do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        let Output { lines, untaken, .. } = output.into_inner().expect("no thread panics");
        self.buffer.put_back(&untaken);
        self.line += lines as u64;
        lines
    }
}

struct Output<A> {
    accept: A,
    /// The blocks offered and the lines taken so far.
    blocks: usize,
    lines: usize,
    /// All that was read, from the first line not taken.
    untaken: Vec<u8>,
}

impl<A> Output<A> {
    /// False once the run has ended.
    fn offer<T>(&mut self, text: &[u8], batch: &Batch<T>, most: usize) -> bool
    where
        A: FnMut(&[T], usize) -> usize,
    {
        let wanted = if self.untaken.is_empty() {
            most - self.lines
        } else {
            0
        };
        let (lines, bytes) = batch.offer(wanted, &mut self.accept);
        self.lines += lines;
        self.untaken.extend_from_slice(&text[bytes..]);
        !text.is_empty() && self.untaken.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use std::io::{self, Read};

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::{Engine, Error, Format, Maze, Reader};

    type Reading = Vec<(Result<Maze, Error>, Vec<Error>)>;

    fn read(mut reader: Reader) -> Reading {
        std::iter::from_fn(|| Some((reader.next()?, reader.take_warnings()))).collect()
    }

    /// Two cases, with a few characters replaced.
    fn damaged(format: Format) -> impl Strategy<Value = String> {
        let numbers = prop::collection::vec(0..14usize, 40 * 30);
        let damage = prop::collection::vec(
            (any::<prop::sample::Index>(), "[0-9\n ,x]{0,3}|9{10}"),
            0..3,
        );
        (numbers, damage, "\n|\r\n| \n| \r\n").prop_map(move |(numbers, damage, end)| {
            let lines: Vec<String> = if format == Format::City {
                let row = |row: &[usize]| {
                    row.iter()
                        .map(usize::to_string)
                        .collect::<Vec<_>>()
                        .join(" ")
                };
                ["40 30".to_owned()]
                    .into_iter()
                    .chain(numbers.chunks(40).map(row))
                    .collect()
            } else {
                let spring = |at: usize| {
                    format!("{} {} {}", at / 20 + 2, at % 20 + 2, numbers[at].pow(3) + 1)
                };
                let springs = (0..300).map(spring);
                ["17 22", "300"]
                    .map(String::from)
                    .into_iter()
                    .chain(springs)
                    .chain(["1 1", "17 3"].map(String::from))
                    .collect()
            };
            let mut text = (lines.join(&end) + &end).repeat(2);
            for (place, with) in damage {
                let place = place.index(text.len());
                if text.as_bytes()[place] != b'\r' {
                    text.replace_range(place..=place, &with);
                }
            }
            text
        })
    }

    fn assert_all_paths_agree(text: &str, format: Format) {
        // No line that begins with a blank is plain.
        let indented = text.replace('\n', "\n ");
        for ignore_lines in [false, true] {
            let reader = |text| {
                Reader::new(str::as_bytes(text))
                    .format(format)
                    .ignore_lines(ignore_lines)
            };
            let careful = read(reader(&indented).engine(Engine::Portable));
            for threads in [1, 2, 3] {
                assert!(
                    read(reader(text).threads(threads)) == careful,
                    "{threads} threads on:\n{text}"
                );
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
        })]

        #[test]
        fn plain_rows_give_the_mazes_and_faults_of_the_careful_path(text in damaged(Format::City)) {
            assert_all_paths_agree(&text, Format::City);
        }

        #[test]
        fn plain_springs_give_the_mazes_and_faults_of_the_careful_path(text in damaged(Format::Gourd)) {
            assert_all_paths_agree(&text, Format::Gourd);
        }
    }

    #[test]
    fn a_short_second_row_and_a_surplus_last_one_are_left_to_the_careful_path() {
        let rows = "1 2 3\n".repeat(99);
        for text in [
            format!("3 101\n1 2 3\n1 2\n{rows}"),
            format!("3 98\n{rows}"),
        ] {
            assert_all_paths_agree(&text, Format::City);
        }
    }

    #[test]
    fn a_failure_of_the_input_is_told_after_the_cases_before_it() {
        struct Broken;
        impl Read for Broken {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                Err(io::Error::other("the disk is gone"))
            }
        }
        let text = format!("9 9000\n{}2 1\n", "1 2 3 4 5 6 7 8 9\n".repeat(9000));
        for threads in [1, 3] {
            let read: Vec<_> = Reader::new(text.as_bytes().chain(Broken))
                .threads(threads)
                .collect();
            assert!(
                matches!(&read[..], [Ok(_), Err(error)] if error.cause().contains("disk is gone"))
            );
        }
    }

    #[test]
    fn plain_lines_are_taken_and_an_unusual_one_is_left() {
        let text = format!(
            "0\r\n{}4  5 6\n{}",
            "1 2 3\r\n".repeat(1000),
            "1 2 3\n".repeat(1000)
        );
        for threads in [1, 3] {
            let mut scanner = Scanner::new(text.as_bytes());
            scanner.threads = threads;
            scanner.word().unwrap();
            let (parse, accept) = (super::super::bulk::line_of_three, |_: &[_], lines| lines);
            let taken = match threads {
                1 => scanner.plain_lines(2000, parse, accept),
                _ => scanner.plain_lines_in_parallel((2000, 6), parse, accept),
            };
            assert!(scanner.next_word().unwrap());
            assert_eq!(
                (taken, scanner.line(), scanner.number()),
                (1000, 1002, Ok(4))
            );
        }
    }
}
