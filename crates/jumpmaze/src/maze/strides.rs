//! What a listed move is. This is the one definition, as `moves` is for the rules that list none.

use super::Maze;
use super::direction::Direction;
use crate::cell::Cell;
use crate::position::Position;
use crate::rules::moves::{MoveGroup, Pattern, Reach};
use crate::rules::{Edge, Walls};

/// One direction of a group of moves, with a case's parameters filled in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stride {
    pub direction: Direction,
    pub cost: u32,
    pub spends: u16,
    pub offset: [i64; 2],
    pub reach: Reach,
}

impl Maze {
    pub(crate) fn strides_of(&self, groups: &[MoveGroup]) -> Vec<Stride> {
        let mut strides = Vec::new();
        for group in groups {
            let MoveGroup {
                cost,
                spends,
                reach,
                ..
            } = *group;
            let mut add = |direction, offset| {
                strides.push(Stride {
                    direction,
                    cost,
                    spends,
                    offset,
                    reach,
                })
            };
            for offset @ [down, right] in group.offsets(|amount| self.parameters.value(amount)) {
                add(Direction::of_offset(down, right), offset);
            }
            if let Pattern::Times(factor) = group.pattern {
                add(Direction::Times(factor), [0, 0]);
            }
        }
        strides
    }

    /// Calls `visit` for each cell on which the stride may end, the nearest first, with the steps
    /// that the line could still go on for. It stops early if `visit` returns false.
    /// No move ends on the cell that it leaves.
    #[inline]
    pub(crate) fn stops(
        &self,
        from: Position,
        stride: &Stride,
        mut visit: impl FnMut(Position, u64) -> bool,
    ) {
        let is_open = |&at: &Position| at != from && !self.grid.cell(at).is_closed();
        let only = match stride.reach {
            Reach::One => self.stepped(from, stride, 1),
            Reach::Number => {
                let steps = self.number_at(from);
                let is_clear = self.rules.walls == Walls::Jump
                    || self.line(from, stride, steps).all(|at| is_open(&at));
                self.stepped(from, stride, steps as i64)
                    .filter(|_| is_clear)
            }
            Reach::Slide => {
                let last = self.line(from, stride, u64::MAX).take_while(is_open).last();
                // One that comes round to its own cell never ends.
                last.filter(|&last| self.stepped(last, stride, 1) != Some(from))
            }
            Reach::UpTo(_) | Reach::UpToNumber | Reach::Any => {
                let most = self.most_steps(from, stride);
                for (steps, at) in (1..).zip(self.line(from, stride, most)) {
                    let goes_on = if is_open(&at) {
                        visit(at, most - steps)
                    } else {
                        self.rules.walls == Walls::Jump
                    };
                    if !goes_on {
                        break;
                    }
                }
                None
            }
        };
        if let Some(to) = only.filter(is_open) {
            visit(to, 0);
        }
    }

    /// How far a move that chooses where to stop may go.
    #[inline]
    pub(crate) fn most_steps(&self, from: Position, stride: &Stride) -> u64 {
        match stride.reach {
            Reach::UpTo(amount) => self.parameters.value(amount).max(0) as u64,
            Reach::UpToNumber => self.number_at(from),
            Reach::Any => u64::MAX,
            Reach::One | Reach::Number | Reach::Slide => 0,
        }
    }

    #[inline]
    fn number_at(&self, at: Position) -> u64 {
        match self.grid.cell(at) {
            Cell::Number(number) => number.into(),
            _ => 0,
        }
    }

    /// The cells of so many steps, up to the edge, or until they come round.
    #[inline]
    fn line(&self, from: Position, stride: &Stride, steps: u64) -> impl Iterator<Item = Position> {
        let cells = std::iter::successors(self.stepped(from, stride, 1), |&at| {
            self.stepped(at, stride, 1)
        });
        cells
            .take_while(move |&at| at != from)
            .take(steps.try_into().unwrap_or(usize::MAX))
    }

    #[inline]
    fn stepped(&self, from: Position, stride: &Stride, steps: i64) -> Option<Position> {
        let [down, mut right] = stride.offset;
        if let Direction::Times(factor) = stride.direction {
            right = (from.col + self.rules.count_from()) as i64 * (i64::from(factor) - 1);
        }
        let along = |at: usize, step: i64, size: usize| match self.rules.edge {
            Edge::Wrap => {
                let size = size as i64;
                Some((at as i64 + step % size * steps).rem_euclid(size) as usize)
            }
            Edge::Forbid | Edge::Stop => {
                let moved = step.checked_mul(steps)?.checked_add(at as i64)?;
                usize::try_from(moved).ok().filter(|&moved| moved < size)
            }
        };
        Some(Position::new(
            along(from.row, down, self.grid.rows())?,
            along(from.col, right, self.grid.cols())?,
        ))
    }
}
