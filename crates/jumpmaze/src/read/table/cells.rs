//! The cells on one line of a table: numbers, signs, or both.

use crate::error::Result;
use crate::error::cause::{BadInput, Unit};
use crate::maze::builder::GridBuilder;
use crate::read::plan::Plan;
use crate::statement::Role;
use crate::text::words::parse_number;
use crate::text::{Next, Scanner};

/// A cell that holds the start's or the goal's word.
#[derive(Clone, Copy)]
pub(in crate::read) struct Mark {
    pub index: usize,
    pub line: u64,
}

/// The first two of each, which are enough to show a fault.
#[derive(Default)]
pub(in crate::read) struct Marks {
    pub starts: Vec<Mark>,
    pub goals: Vec<Mark>,
}

pub(super) struct Cells<'p> {
    pub plan: &'p Plan,
    pub unit: Unit,
    pub grid: GridBuilder,
    pub marks: &'p mut Marks,
}

impl Cells<'_> {
    /// Takes up to `most` cells from this line, and says how many there were.
    #[inline(always)]
    pub fn take(&mut self, scanner: &mut Scanner, most: usize) -> Result<usize> {
        match (self.unit, self.plan.has_words) {
            (Unit::Number, false) => scanner.numbers(&mut self.grid.numbers, most),
            (Unit::Digit, false) => scanner.digits(&mut self.grid.numbers, most),
            (Unit::Number | Unit::Code, _) => self.take_words(scanner, most),
            (Unit::Digit | Unit::Letter, _) => self.take_characters(scanner, most),
        }
    }

    #[inline(never)]
    fn take_words(&mut self, scanner: &mut Scanner, most: usize) -> Result<usize> {
        let plan = self.plan;
        let no_sign_is_a_number =
            self.unit == Unit::Number && !plan.signs.iter().any(char::is_ascii_digit);
        let mut count = 0;
        loop {
            if no_sign_is_a_number {
                count += scanner.quick_numbers(&mut self.grid.numbers, most - count);
            }
            if count == most || scanner.skip_gap()? != Next::Word {
                return Ok(count);
            }
            let line = scanner.line();
            let take_signs = |bytes: &[u8]| self.push_spaced_signs(bytes, most, &mut count, line);
            if scanner.quick_bytes(usize::MAX, take_signs) > 0 {
                continue;
            }
            match scanner.short_number() {
                Some((number, _)) => self.push_word(&number.to_string(), scanner)?,
                None => self.push_word(&scanner.word()?, scanner)?,
            }
            count += 1;
        }
    }

    /// Adds the signs that `bytes` begins with, a space apart, until `count` is `most`. Returns their length.
    #[inline]
    fn push_spaced_signs(
        &mut self,
        bytes: &[u8],
        most: usize,
        count: &mut usize,
        line: u64,
    ) -> usize {
        let plan = self.plan;
        let (mut start, mut end) = (0, 0);
        while *count < most {
            let (place, len) = match bytes[start..] {
                [only, b' ' | b'\n' | b'\r', ..] => {
                    (plan.place_of_byte[usize::from(only)].map(usize::from), 1)
                }
                [first, second, b' ' | b'\n' | b'\r', ..] => {
                    (plan.layout().legend.place_of([first, second]), 2)
                }
                _ => break,
            };
            let Some(place) = place else { break };
            self.push_sign(place, line);
            *count += 1;
            end = start + len;
            start = end + 1;
            if bytes[end] != b' ' {
                break;
            }
        }
        end
    }

    fn push_word(&mut self, word: &str, scanner: &Scanner) -> Result<()> {
        if let Some(place) = self.plan.layout().legend.place_of(word) {
            self.push_sign(place, scanner.line());
        } else if self.plan.goal_word.as_deref() == Some(word) {
            mark(
                &mut self.marks.goals,
                self.grid.numbers.len(),
                scanner.line(),
            );
            self.grid.numbers.push(0);
        } else if self.plan.block().holds_numbers() {
            self.grid
                .numbers
                .push(parse_number(word).map_err(|fault| scanner.error(fault))?);
        } else {
            let signs = self.plan.layout().legend.shown();
            return Err(scanner.error(BadInput::NotASign {
                found: word.to_owned(),
                signs,
            }));
        }
        Ok(())
    }

    #[inline(never)]
    fn take_characters(&mut self, scanner: &mut Scanner, most: usize) -> Result<usize> {
        let mut count = 0;
        while count < most && scanner.skip_gap()? == Next::Word {
            let (level, signs) = (scanner.level, &self.plan.plain_signs);
            let quick =
                scanner.quick_bytes(most - count, |bytes| self.grid.extend(level, bytes, signs));
            count += quick;
            if quick > 0 {
                continue;
            }
            let line = scanner.line();
            let Some(c) = scanner.word_char()? else { break };
            if !u8::try_from(c).is_ok_and(|byte| self.push_byte(byte, line)) {
                if self.plan.block().holds_numbers() {
                    return Err(scanner.error(BadInput::NotADigit(c)));
                }
                self.push_word(&c.to_string(), scanner)?;
            }
            count += 1;
        }
        Ok(count)
    }

    /// False if the byte is no cell.
    #[inline]
    fn push_byte(&mut self, byte: u8, line: u64) -> bool {
        match self.plan.place_of_byte[usize::from(byte)] {
            Some(place) => self.push_sign(place.into(), line),
            None if byte.is_ascii_digit() && self.plan.block().holds_numbers() => {
                self.grid.numbers.push((byte - b'0').into())
            }
            None => return false,
        }
        true
    }

    #[inline(always)]
    fn push_sign(&mut self, place: usize, line: u64) {
        let legend = &self.plan.layout().legend;
        let index = self.grid.numbers.len();
        match legend.signs()[place].terrain.role {
            Role::Start => mark(&mut self.marks.starts, index, line),
            Role::Goal => mark(&mut self.marks.goals, index, line),
            _ => {}
        }
        self.grid.push(legend.cell(place));
    }
}

fn mark(marks: &mut Vec<Mark>, index: usize, line: u64) {
    if marks.len() < 2 {
        marks.push(Mark { index, line });
    }
}
