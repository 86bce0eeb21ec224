//! Cells, and the rectangle of them.

use super::numbers::Numbers;
use crate::cell::Cell;
use crate::error::cause::{BadMaze, TooLarge};
use crate::error::{Fault, Result};
use crate::heading::Headings;
use crate::position::{MAX_CELLS, Position, Size};

pub(super) const OPEN: u8 = 0;
const SPRING: u8 = 1;
const WALL: u8 = 2;
const EXIT: u8 = 4;
const ARROW: u8 = 8;
const SIGN: u8 = 16;
const WALL_SIGN: u8 = 32;

#[inline(always)]
pub(super) fn kind_and_number(cell: Cell) -> (u8, u32) {
    match cell {
        Cell::Number(number) | Cell::Spring(number @ 0) => (OPEN, number),
        Cell::Spring(power) => (SPRING, power),
        Cell::Wall => (WALL, 0),
        Cell::Exit => (EXIT, 0),
        Cell::Sign(place) => (SIGN, place.into()),
        Cell::WallSign(place) => (WALL_SIGN, place.into()),
        Cell::Arrow(number, _) => (ARROW, number),
    }
}

/// For one of [`Grid::kinds`] that is no spring or arrow: 0 for a number, 1 for an open sign, and 2
/// for a closed cell.
#[inline(always)]
pub(crate) fn sort_of(kind: Option<u8>) -> usize {
    let kind = kind.unwrap_or(OPEN);
    usize::from(kind != OPEN) + usize::from(kind & !SIGN != OPEN)
}

/// A rectangle of cells. A grid of numbers below 256, or of such springs on bare floor, takes one
/// byte a cell.
#[derive(Clone, Debug)]
pub struct Grid {
    rows: usize,
    cols: usize,
    /// Each cell's number or power, row by row.
    numbers: Numbers,
    /// From this index on, every number is 0.
    zeros_from: usize,
    /// Empty while the numbers tell: every cell is open, or every number but 0 is a spring's power.
    kinds: Vec<u8>,
    /// Empty until there is an arrow.
    arrows: Vec<Headings>,
    /// Every kind that was ever set: what is not here, an engine need not look for.
    kinds_used: u8,
}

impl Grid {
    /// The most cells that a grid may have.
    pub const MAX_CELLS: usize = MAX_CELLS;

    /// A grid of open cells that hold 0. Fails if it would be empty or over [`Self::MAX_CELLS`].
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        let cells = Self::check_size(Size { rows, cols })?;
        Ok(Self {
            zeros_from: 0,
            ..Self::of_numbers(rows, cols, Numbers::Narrow(vec![0; cells]))
        })
    }

    /// A grid of these numbers, row by row. Fails unless there are `rows * cols` of them.
    pub fn from_numbers(rows: usize, cols: usize, numbers: &[u32]) -> Result<Self> {
        let cells = Self::check_size(Size { rows, cols })?;
        if numbers.len() != cells {
            let size = Size { rows, cols };
            return Err(BadMaze::CellCount {
                found: numbers.len(),
                size,
            }
            .error());
        }
        let mut packed = Numbers::Narrow(Vec::with_capacity(cells));
        for &number in numbers {
            packed.push(number);
        }
        Ok(Self::of_numbers(rows, cols, packed))
    }

    pub(crate) fn of_numbers(rows: usize, cols: usize, numbers: Numbers) -> Self {
        assert_eq!(numbers.len(), rows * cols);
        Self {
            rows,
            cols,
            zeros_from: numbers.len(),
            numbers,
            kinds: Vec::new(),
            arrows: Vec::new(),
            kinds_used: OPEN,
        }
    }

    /// Gives a grid of only numbers its kinds: none, or one for each cell.
    pub(super) fn with_kinds(mut self, kinds: Vec<u8>) -> Self {
        self.kinds_used = kinds.iter().fold(OPEN, |used, kind| used | kind);
        if self.kinds_used != OPEN {
            self.kinds = kinds;
        }
        self
    }

    /// The number of cells in a grid of this size, if there can be one.
    pub(crate) fn check_size(size: Size) -> Result<usize> {
        match size.cells() {
            0 => Err(BadMaze::NoCells(size).error()),
            cells @ ..=Self::MAX_CELLS => Ok(cells),
            _ => Err(TooLarge::Grid(Some(size)).error()),
        }
    }

    #[inline]
    pub(crate) fn size(&self) -> Size {
        Size {
            rows: self.rows,
            cols: self.cols,
        }
    }

    /// The number of rows.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    #[inline]
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The number of cells.
    #[inline]
    pub fn cell_count(&self) -> usize {
        self.rows * self.cols
    }

    /// Whether the position is on the grid.
    #[inline]
    pub fn contains(&self, at: Position) -> bool {
        at.row < self.rows && at.col < self.cols
    }

    /// Every position, row by row.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Position { row, col }))
    }

    /// How many of [`Self::positions`] come before `at`. Panics if it is off the grid.
    #[inline]
    pub fn index(&self, at: Position) -> usize {
        assert!(self.contains(at), "the position is off the grid");
        at.row * self.cols + at.col
    }

    /// What the cell holds. Panics if it is off the grid.
    #[inline]
    pub fn cell(&self, at: Position) -> Cell {
        let index = self.index(at);
        match self.kind(index) {
            OPEN => Cell::Number(self.numbers.get(index)),
            SPRING => Cell::Spring(self.numbers.get(index)),
            WALL => Cell::Wall,
            EXIT => Cell::Exit,
            SIGN => Cell::Sign(self.numbers.get(index) as u8),
            WALL_SIGN => Cell::WallSign(self.numbers.get(index) as u8),
            ARROW => Cell::Arrow(self.numbers.get(index), self.arrows[index]),
            _ => unreachable!("a cell has one kind"),
        }
    }

    #[inline]
    fn kind(&self, index: usize) -> u8 {
        match self.kinds.get(index) {
            Some(&kind) => kind,
            None if self.kinds_used == SPRING && self.numbers.get(index) != 0 => SPRING,
            None => OPEN,
        }
    }

    /// Replaces a cell. Panics if it is off the grid.
    #[inline]
    pub fn set(&mut self, at: Position, cell: Cell) {
        let index = self.index(at);
        let (kind, number) = kind_and_number(cell);
        if let Cell::Arrow(_, headings) = cell {
            self.arrows.resize(self.cell_count(), Headings::default());
            self.arrows[index] = headings;
        }
        if self.kinds.is_empty() && !self.number_would_tell(kind, number) {
            self.list_kinds();
        }
        if let Some(slot) = self.kinds.get_mut(index) {
            *slot = kind;
        }
        self.kinds_used |= kind;
        self.numbers.set(index, number);
        if number != 0 {
            self.zeros_from = self.zeros_from.max(index + 1);
        }
    }

    /// Whether such a cell can be added to a grid that lists no kinds.
    #[inline]
    fn number_would_tell(&self, kind: u8, number: u32) -> bool {
        if kind == OPEN {
            number == 0 || self.kinds_used == OPEN
        } else {
            kind == SPRING && self.has_only_floor_and_springs()
        }
    }

    #[cold]
    fn list_kinds(&mut self) {
        let mut kinds = vec![OPEN; self.cell_count()];
        if self.kinds_used == SPRING {
            for (index, kind) in kinds.iter_mut().enumerate() {
                *kind = self.kind(index);
            }
        }
        self.kinds = kinds;
    }

    /// Puts a spring on each of these cells, by index, up to the first that holds anything but 0.
    /// Returns how many were put. The grid has [only floor and springs](Self::has_only_floor_and_springs).
    #[inline]
    pub(crate) fn add_springs(&mut self, springs: impl Iterator<Item = (usize, u32)>) -> usize {
        assert!(self.has_only_floor_and_springs());
        let mut zeros_from = self.zeros_from;
        let mut count = 0;
        for (index, power) in springs {
            // Reading a fresh page before writing to it would cost two page faults.
            if power == 0 || index < zeros_from && self.numbers.get(index) != 0 {
                break;
            }
            self.numbers.set(index, power);
            zeros_from = zeros_from.max(index + 1);
            count += 1;
        }
        self.zeros_from = zeros_from;
        if count > 0 {
            self.kinds_used = SPRING;
        }
        count
    }

    /// Each [`Cell::Sign`] and its place in the legend, row by row.
    pub(crate) fn open_signs(&self) -> impl Iterator<Item = (Position, usize)> {
        let indices = memchr::memchr_iter(SIGN, &self.kinds);
        indices.map(|index| {
            (
                self.size().position(index),
                self.numbers.get(index) as usize,
            )
        })
    }

    /// Each spring and its power, row by row.
    #[doc(hidden)]
    pub fn springs(&self) -> impl Iterator<Item = (Position, u32)> {
        let indices = (0..self.zeros_from).filter(|&index| self.kind(index) == SPRING);
        indices.map(|index| (self.size().position(index), self.numbers.get(index)))
    }

    pub(crate) fn numbers(&self) -> &Numbers {
        &self.numbers
    }

    /// Each cell's kind, row by row, which is 0 for a number. Empty while the numbers tell.
    pub(crate) fn kinds(&self) -> &[u8] {
        &self.kinds
    }

    /// Whether every cell is a number or a plain wall, and some may be walls.
    pub(crate) fn has_only_numbers_and_walls(&self) -> bool {
        self.kinds_used == WALL
    }

    pub(crate) fn has_only_numbers(&self) -> bool {
        self.kinds_used == OPEN
    }

    /// True only if each number is a spring's power, or the 0 of open floor.
    #[inline]
    pub(crate) fn has_only_floor_and_springs(&self) -> bool {
        self.kinds.is_empty()
            && (self.kinds_used == SPRING || self.numbers.begins_with_zeros(self.zeros_from))
    }

    pub(crate) fn may_have_springs_or_arrows(&self) -> bool {
        self.kinds_used & (SPRING | ARROW) != 0
    }

    pub(crate) fn may_have_walls(&self) -> bool {
        self.kinds_used & (WALL | WALL_SIGN | EXIT) != 0
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        let is_blank = |grid: &Self| grid.kinds_used == OPEN && grid.zeros_from == 0;
        self.size() == other.size()
            && (is_blank(self) && is_blank(other)
                || self.positions().all(|at| self.cell(at) == other.cell(at)))
    }
}

impl Eq for Grid {}
