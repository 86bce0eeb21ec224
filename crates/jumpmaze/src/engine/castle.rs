//! A maze of single steps among springs, as its two engines see it.

use crate::heading::{Heading, Headings};
use crate::maze::Maze;
use crate::position::{Position, Size};
use crate::rules::{Edge, Finish};

/// The headings of a castle, clockwise from north. A *way* is a place in this list.
pub(super) const WAYS: [Heading; 4] =
    [Heading::North, Heading::East, Heading::South, Heading::West];

/// `u8` or `u32`.
pub(super) trait Power: Copy + Default + Ord + Into<u32> {}
impl<N: Copy + Default + Ord + Into<u32>> Power for N {}

#[derive(Clone, Copy)]
pub(super) struct Castle<'a, N> {
    pub size: Size,
    /// Row by row; 0 is floor.
    pub powers: &'a [N],
    /// False if the cells that are not floor are walls.
    pub throws: bool,
}

pub(super) fn is_castle(maze: &Maze) -> bool {
    maze.rules().edge == Edge::Stop
        && steps_freely(maze)
        && maze.grid().has_only_floor_and_springs()
}

/// The same steps, with walls and no springs.
pub(super) fn is_wall_maze(maze: &Maze) -> bool {
    maze.rules().edge != Edge::Wrap
        && steps_freely(maze)
        && maze.grid().has_only_numbers_and_walls()
}

fn steps_freely(maze: &Maze) -> bool {
    let rules = maze.rules();
    rules.steps_freely() && rules.finish == Finish::Land && rules.headings == Headings::ROOK
}

impl<'a, N: Power> Castle<'a, N> {
    pub fn new(maze: &Maze, powers: &'a [N]) -> Self {
        Self {
            size: maze.grid().size(),
            powers,
            throws: maze.grid().may_have_springs_or_arrows(),
        }
    }

    #[inline(always)]
    pub fn index(self, at: Position) -> usize {
        at.row * self.size.cols + at.col
    }

    /// What a step adds to an index.
    #[inline(always)]
    pub fn stride(self, heading: Heading) -> isize {
        let (down, right) = heading.step();
        down * self.size.cols as isize + right
    }

    /// The steps from a cell to the border.
    #[inline(always)]
    pub fn room(self, at: Position, heading: Heading) -> usize {
        match heading {
            Heading::North => at.row,
            Heading::East => self.size.cols - 1 - at.col,
            Heading::South => self.size.rows - 1 - at.row,
            Heading::West => at.col,
            Heading::NorthEast | Heading::SouthEast | Heading::SouthWest | Heading::NorthWest => {
                unreachable!("these steps are a rook's")
            }
        }
    }

    /// Where one comes to rest after going `length` cells and being thrown on. `None` if `may_throw`
    /// refuses the index of a spring on the way.
    #[inline(always)]
    pub fn landing(
        self,
        from: Position,
        heading: Heading,
        length: usize,
        mut may_throw: impl FnMut(usize) -> bool,
    ) -> Option<Position> {
        // In 64 bits no power overflows the sum.
        let room = self.room(from, heading) as u64;
        let stride = self.stride(heading);
        let mut flown = length as u64;
        while flown <= room {
            let index = self
                .index(from)
                .wrapping_add_signed(stride * flown as isize);
            let power: u32 = self.powers[index].into();
            if power == 0 {
                break;
            }
            if !may_throw(index) {
                return None;
            }
            flown += u64::from(power);
        }
        Some(moved(from, heading, flown.min(room) as isize))
    }
}

/// So many steps on, or back if that is negative. The caller sees that this is on the grid.
#[inline(always)]
pub(super) fn moved(from: Position, heading: Heading, steps: isize) -> Position {
    let (down, right) = heading.step();
    Position::new(
        from.row.wrapping_add_signed(down * steps),
        from.col.wrapping_add_signed(right * steps),
    )
}
