//! The cells on one line of a table: numbers, digits or letters.

use crate::error::Result;
use crate::error::cause::{BadInput, Unit};
use crate::maze::numbers::Numbers;
use crate::read::plan::Plan;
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
    /// Among letters, 1 is a wall. A mark is 0.
    pub numbers: Numbers,
    pub marks: &'p mut Marks,
}

impl Cells<'_> {
    /// Takes up to `most` cells from this line, and says how many there were.
    #[inline(always)]
    pub fn take(&mut self, scanner: &mut Scanner, most: usize) -> Result<usize> {
        match (self.unit, &self.plan.goal_word) {
            (Unit::Number, None) => scanner.numbers(&mut self.numbers, most),
            (Unit::Digit, None) => scanner.digits(&mut self.numbers, most),
            (Unit::Number, Some(goal)) => self.take_numbers(scanner, most, goal),
            (Unit::Digit | Unit::Letter, _) => self.take_characters(scanner, most),
        }
    }

    #[inline(never)]
    fn take_numbers(&mut self, scanner: &mut Scanner, most: usize, goal: &str) -> Result<usize> {
        let mut count = 0;
        loop {
            count += scanner.quick_numbers(&mut self.numbers, most - count);
            if count == most || scanner.skip_gap()? != Next::Word {
                return Ok(count);
            }
            if scanner.take_word_if(goal)? {
                mark(&mut self.marks.goals, &mut self.numbers, scanner);
            } else {
                self.numbers.push(scanner.number()?);
            }
            count += 1;
        }
    }

    #[inline(never)]
    fn take_characters(&mut self, scanner: &mut Scanner, most: usize) -> Result<usize> {
        let signs = &self.plan.layout().signs;
        let mut count = 0;
        while count < most && scanner.skip_gap()? == Next::Word {
            let Some(c) = scanner.word_char()? else { break };
            if Some(c) == signs.start {
                mark(&mut self.marks.starts, &mut self.numbers, scanner);
            } else if Some(c) == signs.goal {
                mark(&mut self.marks.goals, &mut self.numbers, scanner);
            } else if self.unit == Unit::Digit {
                let digit = c
                    .to_digit(10)
                    .ok_or_else(|| scanner.error(BadInput::NotADigit(c)))?;
                self.numbers.push(digit);
            } else if c == signs.wall || c == signs.floor {
                self.numbers.push(u32::from(c == signs.wall));
            } else {
                return Err(scanner.error(BadInput::NotASign {
                    found: c,
                    signs: self.plan.signs.clone(),
                }));
            }
            count += 1;
        }
        Ok(count)
    }
}

fn mark(marks: &mut Vec<Mark>, numbers: &mut Numbers, scanner: &Scanner) {
    if marks.len() < 2 {
        marks.push(Mark {
            index: numbers.len(),
            line: scanner.line(),
        });
    }
    numbers.push(0);
}
