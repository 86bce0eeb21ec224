//! Long runs of plain lines, parsed in batches.

use super::Scanner;
use super::bulk::{Parsed, short_number};

/// Parsing a batch apart from storing it lets the stores' cache misses overlap.
const LINES_A_BATCH: usize = 256;

impl Scanner<'_> {
    /// Whether the `\n` that ends this line comes next, once any `\r` before it is taken.
    pub(super) fn stand_before_newline(&mut self) -> bool {
        if self.buffer.available().starts_with(b"\r\n") {
            self.buffer.consume(1);
        }
        self.buffer.available().starts_with(b"\n")
    }

    /// Takes the next line if it is plainly this many short numbers, and says whether it did.
    #[inline]
    pub(crate) fn plain_line(&mut self, numbers: &mut [u32]) -> bool {
        let text = self.buffer.available();
        let mut end = 0;
        let mut separator = b'\n';
        for slot in numbers {
            if text.get(end) != Some(&separator) {
                return false;
            }
            let Some((number, len)) = short_number(&text[end + 1..]) else {
                return false;
            };
            *slot = number;
            end += 1 + len;
            separator = b' ';
        }
        if text.get(end) != Some(&b'\n') {
            return false;
        }
        self.buffer.consume(end);
        self.begin_line();
        true
    }

    /// Takes up to `most` lines after this one, as far as they are at hand, and says how many.
    ///
    /// `parse` appends the items of up to so many lines that its bytes begin with, and stops at one
    /// that is unusual in any way. `accept` says how many of a batch it took. The scanner stops after
    /// the last line taken, so every fault is still met by the careful path.
    pub(crate) fn plain_lines<T>(
        &mut self,
        most: usize,
        parse: impl Fn(&[u8], usize, &mut Vec<T>) -> Parsed,
        mut accept: impl FnMut(&[T]) -> usize,
    ) -> usize {
        let mut items = Vec::with_capacity(most.min(LINES_A_BATCH));
        let mut taken = 0;
        while self.stand_before_newline() {
            items.clear();
            let text = &self.buffer.available()[1..];
            let parsed = parse(text, (most - taken).min(LINES_A_BATCH), &mut items);
            let accepted = accept(&items);
            self.buffer.consume(parsed.len_of(accepted, text));
            taken += accepted;
            if accepted < LINES_A_BATCH {
                break;
            }
        }
        self.place.line += taken as u64;
        taken
    }
}

#[cfg(test)]
mod tests {
    use std::io::{self, Read};

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::text::triples::lines_of_three;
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
                let quick = read(reader(text).threads(threads));
                assert!(quick == careful, "{threads} threads on:\n{text}");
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
        let mut scanner = Scanner::verbatim(text.as_bytes()).unwrap();
        scanner.word().unwrap();
        let level = scanner.level;
        let parse =
            |bytes: &[u8], most, triples: &mut _| lines_of_three(level, bytes, most, triples);
        let taken = scanner.plain_lines(2000, parse, <[_]>::len);
        assert!(scanner.next_word().unwrap());
        assert_eq!(
            (taken, scanner.line(), scanner.number()),
            (1000, 1002, Ok(4))
        );
    }
}
