//! What the readers of a contest input need to know, worked out once from its statement.

use std::sync::Arc;

use crate::cell::Cell;
use crate::error::Result;
use crate::error::cause::{Thing, Unit};
use crate::format::Format;
use crate::statement::layout::{Cases, Field, Layout, Line};
use crate::statement::{Role, Statement};
use crate::text::Scanner;

pub(super) struct Plan {
    pub statement: Arc<Statement>,
    /// The layout's name, if it has one.
    pub format: Option<Format>,
    pub ignore_lines: bool,
    pub has_one_row: bool,
    pub has_coordinates: bool,
    block_place: usize,
    /// Whether a case is only a line that gives the size, and rows of numbers or digits.
    pub is_plain_table: bool,
    /// What stands in the goal's cell in place of a 0, if anything does.
    pub goal_word: Option<String>,
    /// Whether a cell may be anything but a number.
    pub has_words: bool,
    /// The characters of the signs.
    pub signs: Vec<char>,
    /// For each byte that is a sign, its place in the legend.
    pub place_of_byte: [Option<u8>; 256],
    /// The bytes that are a cell and mark neither end, with their cells.
    pub plain_signs: Vec<(u8, Cell)>,
    /// Whether there is a closing line that no row can begin with.
    pub closing_is_unlike_a_row: bool,
}

impl Plan {
    pub fn new(statement: &Arc<Statement>, format: Option<Format>, ignore_lines: bool) -> Self {
        let layout = &statement.layout;
        let goal_word = statement.goal_word();
        let signs = layout.legend.characters();
        let has_words = goal_word.is_some() || !signs.is_empty();
        let mut place_of_byte = [None; 256];
        for (place, sign) in layout.legend.signs().iter().enumerate() {
            if let &[byte] = sign.text.as_bytes() {
                place_of_byte[usize::from(byte)] = Some(place as u8);
            }
        }
        let plain_sign = |byte: u8| match place_of_byte[usize::from(byte)].map(usize::from) {
            Some(place) => match layout.legend.signs()[place].terrain.role {
                Role::Start | Role::Goal => None,
                _ => Some((byte, layout.legend.cell(place))),
            },
            None if byte.is_ascii_digit() && layout.block().holds_numbers() => {
                Some((byte, Cell::Number((byte - b'0').into())))
            }
            None => None,
        };
        let plain_signs = (b'!'..=b'~').filter_map(plain_sign).collect();
        let opens_a_row = |line: &str| {
            line.starts_with(|c: char| c.is_ascii_digit() || c == '+' || signs.contains(&c))
                || goal_word
                    .as_ref()
                    .is_some_and(|word| line.starts_with(word))
        };
        Self {
            has_one_row: layout.has_one_row(),
            has_coordinates: layout.has(Field::StartColumn) || layout.has(Field::GoalColumn),
            block_place: layout.block_place(),
            is_plain_table: matches!(layout.lines[..], [_, Line::Numbers | Line::Digits])
                && layout.header().iter().all(|field| field.is_size())
                && !layout.has_one_row()
                && layout.cases != Cases::Counted
                && !has_words,
            closing_is_unlike_a_row: layout.closing_line().is_some_and(|line| !opens_a_row(line)),

            statement: Arc::clone(statement),
            format,
            ignore_lines,
            goal_word,
            has_words,
            signs,
            place_of_byte,
            plain_signs,
        }
    }

    /// `None` unless this is a contest format.
    pub fn of_format(format: Format, ignore_lines: bool) -> Option<Self> {
        Some(Self::new(format.statement()?, Some(format), ignore_lines))
    }

    #[inline]
    pub fn layout(&self) -> &Layout {
        &self.statement.layout
    }

    #[inline]
    pub fn before_block(&self) -> &[Line] {
        &self.layout().lines[..self.block_place]
    }

    #[inline]
    pub fn block(&self) -> &Line {
        self.layout()
            .lines
            .get(self.block_place)
            .unwrap_or(&Line::NoCells)
    }

    #[inline]
    pub fn after_block(&self) -> &[Line] {
        self.layout()
            .lines
            .get(self.block_place + 1..)
            .unwrap_or(&[])
    }

    /// What the statement calls its goal.
    pub fn goal(&self) -> Thing {
        self.layout().goal_name.into()
    }

    pub fn unit(&self, is_run_together: bool) -> Unit {
        if self.block().holds_only_signs() {
            Unit::of(self.layout())
        } else if is_run_together {
            Unit::Digit
        } else {
            Unit::Number
        }
    }

    /// The fields that give the size, in their order.
    pub fn size_fields(&self) -> Vec<Field> {
        let fields = self.layout().lines.iter().flat_map(Line::fields);
        fields.copied().filter(|field| field.is_size()).collect()
    }

    /// Takes the closing line, if it comes next.
    pub fn take_closing_line(&self, scanner: &mut Scanner) -> Result<bool> {
        let Some(line) = self.layout().closing_line() else {
            return Ok(false);
        };
        for word in line.split(' ') {
            if !scanner.next_word()? || !scanner.take_word_if(word)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    #[inline]
    pub fn closing_line_comes(&self, scanner: &mut Scanner) -> bool {
        self.layout().closing_line().is_some()
            && scanner
                .look_ahead(|scanner| self.take_closing_line(scanner))
                .0
                == Ok(true)
    }
}
