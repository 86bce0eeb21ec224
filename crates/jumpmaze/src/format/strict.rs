//! Holding a contest file to its statement, byte for byte, as a judge's validator would.

use std::collections::HashMap;
use std::fmt::Display;
use std::ops::RangeInclusive;

use super::text::{Scanner, is_gap, parse_number};
use crate::error::{Error, Result, counted, quoted};
use crate::{Format, Limits};

const LONGEST_LINE: usize = 1 << 20;
/// Past this, the input is not a test with faults, and may never end.
const MOST_VIOLATIONS: usize = 100_000;

pub(super) fn check(
    scanner: &mut Scanner,
    format: Format,
    limits: Limits,
    report: &mut dyn FnMut(Error),
) -> Result<()> {
    let mut checker = Checker {
        scanner,
        format,
        limits,
        report,
        violations: 0,
        line: 0,
        told_of_returns: false,
    };
    checker.scanner.at_hand()?;
    if let Some(encoding) = checker.scanner.encoding() {
        checker.violation(format!("the file is in {encoding}"), "save it as ASCII");
    }
    let mut cases = 0;
    while let Some(header) = checker.next_line()? {
        if format == Format::Pascal && header == ["-1"] {
            if cases == 0 {
                checker.violation("there is no case before the closing -1", "add one");
            }
            if checker.next_line()?.is_some() {
                checker.violation("there is more after the closing -1", "remove it");
            }
            return Ok(());
        }
        if header
            .iter()
            .any(|word| word.starts_with(|c: char| c.is_alphabetic() || c == '#'))
            && parse_number(&header[0]).is_err()
        {
            checker.violation("this line is text, not a header", "remove it");
            continue;
        }
        if cases == checker.limits.cases {
            let most = counted(cases, "case");
            checker.violation(
                format!("the input goes on after the {most} that the statement allows"),
                "remove the rest",
            );
        }
        cases += 1;
        if !checker.case(&header)? {
            return Ok(());
        }
    }
    if cases == 0 {
        checker.violation("the input is empty", "add a case");
    } else if format == Format::Pascal {
        checker.violation("the closing -1 is missing", "add it on a line of its own");
    }
    Ok(())
}

struct Checker<'s, 'a> {
    scanner: &'s mut Scanner<'a>,
    format: Format,
    limits: Limits,
    report: &'s mut dyn FnMut(Error),
    violations: usize,
    line: u64,
    told_of_returns: bool,
}

impl Checker<'_, '_> {
    fn violation(&mut self, cause: impl Into<String>, remedy: impl Into<String>) {
        self.violations += 1;
        (self.report)(Error::new(cause, remedy).on_line(self.line.max(1)));
    }

    /// The words of the next line that has any, with all that is wrong between them reported.
    fn next_line(&mut self) -> Result<Option<Vec<String>>> {
        while let Some(text) = self.raw_line()? {
            if self.violations > MOST_VIOLATIONS {
                return Err(Error::new(
                    "there are over 100000 violations",
                    "see that this is the right file and --rules",
                )
                .on_line(self.line));
            }
            let words: Vec<String> = text
                .split(is_gap)
                .filter(|word| !word.is_empty())
                .map(str::to_owned)
                .collect();
            if words.is_empty() {
                self.violation("this line is blank", "remove it");
                continue;
            }
            if let Some(c) = text.chars().find(|&c| c != ' ' && is_gap(c)) {
                let name = match c {
                    '\u{feff}' => "a byte-order mark".to_owned(),
                    '\t' => "a tab".to_owned(),
                    _ if c.is_ascii_graphic() => format!("`{c}`"),
                    _ => format!("the character U+{:04X}", c as u32),
                };
                self.violation(
                    format!("this line has {name}"),
                    "put nothing but single spaces between numbers",
                );
            }
            for (found, place) in [
                (text.starts_with(' '), "at the start of"),
                (text.ends_with(' '), "at the end of"),
                (text.trim().contains("  "), "doubled within"),
            ] {
                if found {
                    self.violation(format!("there is a space {place} this line"), "remove it");
                }
            }
            return Ok(Some(words));
        }
        Ok(None)
    }

    fn raw_line(&mut self) -> Result<Option<String>> {
        let mut text = String::new();
        let ending = loop {
            match self.scanner.raw_char()? {
                None if text.is_empty() => return Ok(None),
                ending @ (None | Some('\n' | '\r')) => break ending,
                Some(_) if text.len() >= LONGEST_LINE => {
                    return Err(
                        Error::new("this line is over 1 MiB long", "give a contest input")
                            .on_line(self.line + 1),
                    );
                }
                Some(c) => text.push(c),
            }
        };
        self.line += 1;
        if ending.is_none() {
            self.violation("the last line does not end with a newline", "add one");
        } else if ending == Some('\r') {
            let kind = if self.scanner.take_if(b'\n')? {
                "CR LF"
            } else {
                "CR"
            };
            if !std::mem::replace(&mut self.told_of_returns, true) {
                self.violation(
                    format!("lines end with {kind} (reported once)"),
                    "end every line with LF alone",
                );
            }
        }
        Ok(Some(text))
    }

    /// The line that must come next; `None`, and a violation, if the input has ended.
    fn expect_line(&mut self, what: impl Display) -> Result<Option<Vec<String>>> {
        let words = self.next_line()?;
        if words.is_none() {
            self.violation(
                format!("the input is truncated: {what} is missing"),
                "add the rest",
            );
        }
        Ok(words)
    }

    fn expect_count(&mut self, found: usize, expected: usize, noun: &str, what: &str) {
        if found != expected {
            self.violation(
                format!("{what} has {} instead of {expected}", counted(found, noun)),
                "correct the line, or the count that it belongs to",
            );
        }
    }

    /// The value of a word, if it is there and has one, even outside its range.
    fn number(
        &mut self,
        word: Option<&String>,
        what: impl Display,
        range: RangeInclusive<usize>,
    ) -> Option<usize> {
        let word = word?;
        let number = parse_number(word)
            .map_err(|error| self.violation(format!("{what}: {}", error.cause()), error.remedy()))
            .ok()? as usize;
        if *word != number.to_string() {
            self.violation(
                format!("{what} is written {}", quoted(word)),
                format!("write {number}"),
            );
        }
        if !range.contains(&number) {
            self.violation(
                format!("{what} is {number}"),
                format!("the statement allows {} to {}", range.start(), range.end()),
            );
        }
        Some(number)
    }

    fn value_range(&self) -> RangeInclusive<usize> {
        *self.limits.numbers.start() as usize..=*self.limits.numbers.end() as usize
    }

    /// False if the case is so broken that nothing after it can be placed.
    fn case(&mut self, header: &[String]) -> Result<bool> {
        let format = self.format;
        self.expect_count(header.len(), format.header_len(), "number", "the header");
        let (first, last) = match format {
            Format::City => ("the number of columns", "the number of rows"),
            Format::Pascal => ("the side", ""),
            _ => ("the number of rows", "the number of columns"),
        };
        let first = self.number(header.first(), first, self.limits.sides.clone());
        let last = if format == Format::Pascal {
            first
        } else {
            self.number(header.get(1), last, self.limits.sides.clone())
        };
        let (Some(first), Some(last)) = (first, last) else {
            return Ok(false);
        };
        let (rows, cols) = format.size(first, last);
        if format == Format::Grid && (rows, cols) == (1, 1) {
            self.violation(
                "the grid has one cell",
                "the statement asks for at least two",
            );
        }
        if format == Format::Gourd {
            self.castle(rows, cols)
        } else {
            self.table(rows, cols)
        }
    }

    fn table(&mut self, rows: usize, cols: usize) -> Result<bool> {
        for row in 1..=rows {
            let Some(words) = self.expect_line(format_args!("row {row} of {rows}"))? else {
                return Ok(false);
            };
            if self.format == Format::City {
                self.expect_count(words.len(), cols, "number", "this row");
                for (col, word) in words.iter().enumerate() {
                    self.number(
                        Some(word),
                        format_args!("the number in column {}", col + 1),
                        self.value_range(),
                    );
                }
                continue;
            }
            if words.len() > 1 {
                self.violation("the digits of this row are separated", "run them together");
            }
            let digits = words.concat();
            self.expect_count(digits.chars().count(), cols, "digit", "this row");
            if let Some(c) = digits.chars().find(|c| !c.is_ascii_digit()) {
                self.violation(
                    format!("{} is not a digit", quoted(&c.to_string())),
                    "use 0 to 9",
                );
            }
        }
        Ok(true)
    }

    fn castle(&mut self, rows: usize, cols: usize) -> Result<bool> {
        let Some(words) = self.expect_line("the count of springs")? else {
            return Ok(false);
        };
        self.expect_count(words.len(), 1, "number", "the count of springs");
        let inner_cells = rows
            .saturating_sub(2)
            .saturating_mul(cols.saturating_sub(2));
        let Some(springs) = self.number(words.first(), "the count of springs", 0..=inner_cells)
        else {
            return Ok(false);
        };
        let mut taken = HashMap::new();
        for what in std::iter::repeat_n("the spring", springs).chain(["the start", "the gourd"]) {
            let Some(words) = self.expect_line(what)? else {
                return Ok(false);
            };
            let margin = usize::from(what == "the spring");
            self.expect_count(words.len(), 2 + margin, "number", what);
            let row = self.number(
                words.first(),
                format_args!("the row of {what}"),
                1 + margin..=rows.saturating_sub(margin),
            );
            let col = self.number(
                words.get(1),
                format_args!("the column of {what}"),
                1 + margin..=cols.saturating_sub(margin),
            );
            if margin == 1 {
                self.number(words.get(2), "the power", self.value_range());
            }
            if let Some((other, line)) = row
                .zip(col)
                .and_then(|at| taken.insert(at, (what, self.line)))
            {
                self.violation(
                    format!("{what} is on the same cell as {other} of line {line}"),
                    "give each its own cell",
                );
            }
        }
        Ok(true)
    }
}
