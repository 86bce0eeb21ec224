//! Points, with `y` downwards, and where the cells of a board lie.

use jumpmaze::Position;

/// The side of a cell.
pub const CELL: f32 = 56.0;
/// Room for the row and column numbers, and for arrows that bend outwards.
pub const MARGIN: f32 = 34.0;

#[derive(Clone, Copy)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn moved(self, right: f32, down: f32) -> Self {
        point(self.x + right, self.y + down)
    }

    pub fn distance(self, other: Self) -> f32 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }

    /// This share of the way to the other point.
    pub fn part_way(self, other: Self, share: f32) -> Self {
        self.moved((other.x - self.x) * share, (other.y - self.y) * share)
    }

    /// This far along the line to the other point.
    pub fn towards(self, other: Self, length: f32) -> Self {
        // The points may coincide.
        self.part_way(other, length / self.distance(other).max(0.01))
    }
}

pub fn centre(at: Position) -> Point {
    point(
        MARGIN + (at.col as f32 + 0.5) * CELL,
        MARGIN + (at.row as f32 + 0.5) * CELL,
    )
}

/// The top left corner of a cell.
pub fn corner(at: Position) -> Point {
    point(MARGIN + at.col as f32 * CELL, MARGIN + at.row as f32 * CELL)
}
