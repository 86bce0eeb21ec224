//! The order and form of what a contest input holds.

use crate::position::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub cases: Cases,
    /// One case: lines of fields, and exactly one block. The size and the count of springs come
    /// before the block.
    pub lines: Vec<Line>,
    /// The coordinate of the first row and column: 0 or 1.
    pub count_from: usize,
    pub signs: Signs,
    pub goal_name: GoalName,
}

/// What messages about an input call its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalName {
    Goal,
    Gourd,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cases {
    One,
    /// Their number comes first, on a line of its own.
    Counted,
    ToEnd,
    /// This line follows the last: ASCII words, a space apart.
    Until(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    Fields(Vec<Field>),
    /// A line for each row, with spaces.
    Numbers,
    /// A line for each row, run together.
    Digits,
    /// A line of [`Signs`] for each row, run together.
    Letters,
    /// A line `row column power` for each spring.
    Springs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Rows,
    Columns,
    /// Of a square.
    Side,
    SpringCount,
    StartRow,
    StartColumn,
    GoalRow,
    GoalColumn,
}

/// Printable ASCII, all different.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signs {
    pub floor: char,
    pub wall: char,
    /// Only among letters.
    pub start: Option<char>,
    /// Among numbers or digits, the cell that it marks holds 0.
    pub goal: Option<char>,
}

impl Default for Signs {
    fn default() -> Self {
        Self {
            floor: '.',
            wall: '#',
            start: None,
            goal: None,
        }
    }
}

impl Field {
    pub(crate) const ALL: [Self; 8] = [
        Self::Rows,
        Self::Columns,
        Self::Side,
        Self::SpringCount,
        Self::StartRow,
        Self::StartColumn,
        Self::GoalRow,
        Self::GoalColumn,
    ];

    /// Its name in a problem file.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Rows => "rows",
            Self::Columns => "columns",
            Self::Side => "side",
            Self::SpringCount => "spring-count",
            Self::StartRow => "start-row",
            Self::StartColumn => "start-column",
            Self::GoalRow => "goal-row",
            Self::GoalColumn => "goal-column",
        }
    }

    pub(crate) fn is_size(self) -> bool {
        matches!(self, Self::Rows | Self::Columns | Self::Side)
    }
}

impl Line {
    /// None, if this is a block.
    #[inline]
    pub(crate) fn fields(&self) -> &[Field] {
        match self {
            Self::Fields(fields) => fields,
            Self::Numbers | Self::Digits | Self::Letters | Self::Springs => &[],
        }
    }

    pub(crate) fn is_block(&self) -> bool {
        !matches!(self, Self::Fields(_))
    }

    /// How a problem file writes it.
    pub(crate) fn key(&self) -> String {
        match self {
            Self::Fields(fields) => {
                let keys: Vec<_> = fields.iter().map(|field| field.key()).collect();
                keys.join(" ")
            }
            Self::Numbers => "numbers".to_owned(),
            Self::Digits => "digits".to_owned(),
            Self::Letters => "letters".to_owned(),
            Self::Springs => "springs".to_owned(),
        }
    }
}

impl Layout {
    pub fn has(&self, field: Field) -> bool {
        self.lines.iter().any(|line| line.fields().contains(&field))
    }

    /// The line that is not fields.
    pub fn block(&self) -> &Line {
        &self.lines[self.block_place()]
    }

    /// Whether an input says where the start is, by coordinates or by a sign.
    pub fn gives_start(&self) -> bool {
        self.signs.start.is_some() || self.has(Field::StartColumn)
    }

    /// Whether an input says where the goal is, by coordinates or by a sign.
    pub fn gives_goal(&self) -> bool {
        self.signs.goal.is_some() || self.has(Field::GoalColumn)
    }

    pub(crate) fn block_place(&self) -> usize {
        let place = self.lines.iter().position(Line::is_block);
        place.expect("a layout has a block")
    }

    /// The fields of a case's first line.
    #[inline]
    pub(crate) fn header(&self) -> &[Field] {
        self.lines[0].fields()
    }

    /// The position that these coordinates stand for. One before the first is far off any grid.
    #[inline]
    pub(crate) fn position(&self, row: u32, col: u32) -> Position {
        let from_zero = |written: u32| (written as usize).wrapping_sub(self.count_from);
        Position::new(from_zero(row), from_zero(col))
    }

    pub(crate) fn has_one_row(&self) -> bool {
        !self.has(Field::Rows) && !self.has(Field::Side)
    }

    #[inline]
    pub(crate) fn closing_line(&self) -> Option<&str> {
        match &self.cases {
            Cases::Until(line) => Some(line),
            Cases::One | Cases::Counted | Cases::ToEnd => None,
        }
    }

    /// The signs that its block may hold.
    pub(crate) fn signs_in_use(&self) -> Vec<char> {
        let Signs {
            floor,
            wall,
            start,
            goal,
        } = self.signs;
        let mut signs = Vec::new();
        if *self.block() == Line::Letters {
            signs.extend([floor, wall]);
        }
        signs.extend(start);
        signs.extend(goal);
        signs
    }
}
