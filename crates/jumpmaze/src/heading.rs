//! The eight headings, and sets of headings and of turns.

use std::fmt;

use crate::language::Language;

/// One of the eight ways to go. North is up, towards row 1.
///
/// Their order, clockwise from north, breaks ties between equally short routes.
/// One is parsed from `NE`, `north-east` or `northeast`, in either case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Heading {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Heading {
    /// Every heading, clockwise from north.
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    /// How one step changes the row and the column.
    #[inline]
    pub const fn step(self) -> (isize, isize) {
        [
            (-1, 0),
            (-1, 1),
            (0, 1),
            (1, 1),
            (1, 0),
            (1, -1),
            (0, -1),
            (-1, -1),
        ][self as usize]
    }

    /// The name that files use, such as `NE`.
    pub const fn abbreviation(self) -> &'static str {
        ["N", "NE", "E", "SE", "S", "SW", "W", "NW"][self as usize]
    }

    /// "north-east", or "右上", before which a sentence puts 向.
    pub fn name(self, language: Language) -> &'static str {
        match self {
            Self::North => language.pick("north", "上"),
            Self::NorthEast => language.pick("north-east", "右上"),
            Self::East => language.pick("east", "右"),
            Self::SouthEast => language.pick("south-east", "右下"),
            Self::South => language.pick("south", "下"),
            Self::SouthWest => language.pick("south-west", "左下"),
            Self::West => language.pick("west", "左"),
            Self::NorthWest => language.pick("north-west", "左上"),
        }
    }

    /// The arrow that stands for it in a grid.
    pub const fn arrow(self) -> char {
        ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'][self as usize]
    }

    /// The heading that this arrow stands for.
    pub fn of_arrow(arrow: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|heading| heading.arrow() == arrow)
    }

    /// Reads `NE`, `north-east` or `northeast`, in either case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let without_dash = |name: &str| name.replace('-', "");
        let is_named = |heading: &Self| {
            name.eq_ignore_ascii_case(heading.abbreviation())
                || without_dash(name).eq_ignore_ascii_case(&without_dash(&heading.to_string()))
        };
        Self::ALL.into_iter().find(is_named)
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name(Language::English))
    }
}

/// A set of headings. Collect one from an iterator of [`Heading`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Headings(pub(crate) u8);

impl Headings {
    /// North, east, south and west.
    pub const ROOK: Self = Self(0b0101_0101);
    /// The four diagonals.
    pub const BISHOP: Self = Self(0b1010_1010);
    /// All eight.
    pub const QUEEN: Self = Self(0xff);

    /// Whether `heading` is in the set.
    #[inline]
    pub const fn contains(self, heading: Heading) -> bool {
        self.0 >> heading as u8 & 1 == 1
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The headings in the set, clockwise from north.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Heading> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let first = *Heading::ALL.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(first)
        })
    }
}

impl FromIterator<Heading> for Headings {
    fn from_iter<I: IntoIterator<Item = Heading>>(headings: I) -> Self {
        Self(
            headings
                .into_iter()
                .fold(0, |set, heading| set | 1 << heading as u8),
        )
    }
}

/// The angles by which a move's heading may differ from the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turns(u8); // Bit n stands for n eighths of a turn clockwise.

impl Turns {
    /// Any heading may follow any other.
    pub const ANY: Self = Self(0xff);
    /// Never the same heading twice running.
    pub const NO_REPEAT: Self = Self(0b1111_1110);
    /// Never straight back.
    pub const NO_REVERSE: Self = Self(0b1110_1111);
    /// Straight and diagonal by turns.
    pub const ALTERNATE: Self = Self(0b1010_1010);

    /// The set of these angles, in degrees clockwise; negative ones turn left.
    /// `None` unless all are multiples of 45.
    pub fn from_degrees(angles: impl IntoIterator<Item = i64>) -> Option<Self> {
        let mut set = 0;
        for angle in angles {
            if angle % 45 != 0 {
                return None;
            }
            set |= 1 << (angle / 45).rem_euclid(8);
        }
        Some(Self(set))
    }

    /// The angles in the set, in degrees clockwise from 0 to 315.
    pub fn degrees(self) -> impl Iterator<Item = i64> {
        Headings(self.0).iter().map(|eighths| eighths as i64 * 45)
    }

    #[inline]
    pub(crate) fn after(self, heading: Heading) -> Headings {
        Headings(self.0.rotate_left(heading as u32))
    }
}
