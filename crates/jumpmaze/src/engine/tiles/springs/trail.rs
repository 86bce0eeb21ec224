//! Each level's frontier, and from that the cells that lie on shortest routes.
//!
//! Going back from the goal, a cell of one level is on a shortest route if it has a move to such a
//! cell of the next. Steps are undone a tile at a time. Throws are undone by looking back along the
//! row and column for springs of just the right power.

use super::board::{Board, Live};
use crate::cell::Cell;
use crate::engine::castle::{Castle, Power, WAYS, moved};
use crate::engine::guide::{Guide, Levels, move_key};
use crate::engine::memory::reset;
use crate::engine::tiles::backend::Backend;
use crate::engine::tiles::block::Block;
use crate::engine::tiles::tiling::{COLS, ROWS, Tiling};
use crate::heading::Heading;
use crate::maze::Maze;
use crate::position::Position;

/// Looking back stops after this many looks for each cell, when a queue would have been quicker.
const LOOKS_A_CELL: usize = 4;

/// A block that is not aligned, so that a list of them can grow in place.
type Rows = [u32; ROWS];

#[derive(Default)]
pub(super) struct Trail {
    /// The live tiles of each level in turn, and their frontiers.
    tiles: Vec<u32>,
    frontiers: Vec<Rows>,
    level_starts: Vec<usize>,
    /// For each tile, the cells that a throw reached as soon as any step.
    thrown_onto: Vec<Rows>,
    /// For each tile, the cells with a move onto a shortest route, and whether there are any. It is
    /// never cleared: no move skips a level, so no mark falls on a level below the one it is for.
    leading_on: Vec<Rows>,
    has_leads: Vec<bool>,
    /// By tile, the cells on shortest routes.
    on_route: Levels<Rows>,
    /// By [`move_key`], the cells among those on which moves end that meet a spring.
    throws: Levels<u32>,
}

impl Trail {
    pub fn clear(&mut self, tiling: Tiling) {
        self.tiles.clear();
        self.frontiers.clear();
        self.level_starts.clear();
        reset(&mut self.thrown_onto, tiling.tile_count());
        reset(&mut self.leading_on, tiling.tile_count());
        reset(&mut self.has_leads, tiling.tile_count());
        self.on_route.clear();
        self.throws.clear();
    }

    #[inline(always)]
    pub fn note_throws<B: Backend>(&mut self, backend: B, tile: usize, cells: B::Bits) {
        let known = &mut self.thrown_onto[tile];
        *known = B::store(backend.load(known) | cells);
    }

    #[inline(always)]
    pub fn note_level(&mut self, board: &Board, live: &[Live]) {
        self.level_starts.push(self.tiles.len());
        self.tiles.extend(live.iter().map(|live| live.tile));
        let frontiers = live.iter().map(|live| board.frontier(live.tile as usize).0);
        self.frontiers.extend(frontiers);
    }

    /// Makes this a guide, once the last level noted has the goal. `None` if that takes too long.
    pub fn trace<N: Power>(
        &mut self,
        castle: Castle<N>,
        tiling: Tiling,
        goal: Position,
    ) -> Option<()> {
        let strongest = castle
            .powers
            .iter()
            .fold(N::default(), |most, &power| most.max(power));
        let mut lookback = Lookback {
            castle,
            strongest: strongest.into() as usize,
            looks_left: LOOKS_A_CELL * castle.powers.len(),
            targets: Vec::new(),
        };
        self.lead_on(tiling.tile(goal), Block::only(goal).0);
        let mut found = Vec::new();
        while let Some(start) = self.level_starts.pop() {
            for (&tile, frontier) in self.tiles[start..].iter().zip(&self.frontiers[start..]) {
                if self.has_leads[tile as usize] {
                    let cells = both(frontier, &self.leading_on[tile as usize]);
                    if cells != [0; ROWS] {
                        found.push((tile as usize, cells));
                    }
                }
            }
            self.tiles.truncate(start);
            for (tile, cells) in found.drain(..) {
                self.on_route.push(tile as u32, cells);
                // No move leads to the start. It may even be a spring, on which no throw ends.
                if self.level_starts.is_empty() {
                    break;
                }
                self.undo_steps(tiling, tile, cells);
                let landings = Block(both(&cells, &self.thrown_onto[tile]));
                for to in landings.cells(tiling.corner(tile)) {
                    for heading in WAYS {
                        lookback.sources(to, heading, |from| {
                            let tile = tiling.tile(from);
                            self.has_leads[tile] = true;
                            self.leading_on[tile][from.row % ROWS] |= 1 << (from.col % COLS);
                            self.throws.push(
                                move_key(castle.index(from), heading),
                                castle.index(to) as u32,
                            );
                        })?;
                    }
                }
            }
            self.on_route.end_level();
            self.throws.end_level();
        }
        Some(())
    }

    fn lead_on(&mut self, tile: usize, cells: Rows) {
        self.has_leads[tile] = true;
        for (known, row) in self.leading_on[tile].iter_mut().zip(cells) {
            *known |= row;
        }
    }

    fn undo_steps(&mut self, tiling: Tiling, tile: usize, cells: Rows) {
        // With a row of the tiles above and below.
        let mut rows = [0; ROWS + 2];
        for (lane, row) in cells.into_iter().enumerate() {
            rows[lane] |= row;
            rows[lane + 1] |= row << 1 | row >> 1;
            rows[lane + 2] |= row;
        }
        let [above, own @ .., below] = rows;
        let one_row = |lane, row| {
            let mut rows = [0; ROWS];
            rows[lane] = row;
            rows
        };
        self.lead_on(tile, own);
        self.lead_on(tiling.beside(tile, -1, 0), one_row(ROWS - 1, above));
        self.lead_on(tiling.beside(tile, 1, 0), one_row(0, below));
        self.lead_on(
            tiling.beside(tile, 0, -1),
            cells.map(|row| row << (COLS - 1)),
        );
        self.lead_on(
            tiling.beside(tile, 0, 1),
            cells.map(|row| row >> (COLS - 1)),
        );
    }
}

fn both(one: &Rows, other: &Rows) -> Rows {
    std::array::from_fn(|lane| one[lane] & other[lane])
}

impl Guide for Trail {
    fn landing(
        &self,
        maze: &Maze,
        from: Position,
        heading: Heading,
        moves_left: u32,
    ) -> Option<Position> {
        let grid = maze.grid();
        let mut to = Some(moved(from, heading, 1)).filter(|&to| grid.contains(to))?;
        if let Cell::Spring(_) = grid.cell(to) {
            let &index = self
                .throws
                .get(moves_left, move_key(grid.index(from), heading))?;
            to = grid.size().position(index as usize);
        }
        let tile = Tiling::of(grid).tile(to);
        let &cells = self.on_route.get(moves_left, tile as u32)?;
        Block(cells).has(to).then_some(to)
    }
}

struct Lookback<'a, N> {
    castle: Castle<'a, N>,
    strongest: usize,
    looks_left: usize,
    /// The cells that are still to be looked back from, by their steps before the landing.
    targets: Vec<usize>,
}

impl<N: Power> Lookback<'_, N> {
    /// Tells `found` of each cell whose step in `heading` is thrown to `to`. A spring has one target
    /// in a heading, so no two calls find the same one.
    fn sources(
        &mut self,
        to: Position,
        heading: Heading,
        mut found: impl FnMut(Position),
    ) -> Option<()> {
        let castle = self.castle;
        let landing = castle.index(to);
        let stride = castle.stride(heading);
        let power_at = |back: usize| {
            let index = landing.wrapping_add_signed(-stride * back as isize);
            castle.powers[index].into() as usize
        };
        let room_behind = castle.room(to, Heading::ALL[(heading as usize + 4) % 8]);
        let is_border = castle.room(to, heading) == 0;
        self.targets.push(0);
        while let Some(target) = self.targets.pop() {
            let furthest = self.strongest.min(room_behind - target);
            self.looks_left = self.looks_left.checked_sub(furthest)?;
            for distance in 1..=furthest {
                let spring = target + distance;
                let power = power_at(spring);
                // The border also stops every throw that would go further.
                if power == distance || is_border && target == 0 && power > distance {
                    self.targets.push(spring);
                    found(moved(to, heading, -1 - spring as isize));
                }
            }
        }
        Some(())
    }
}
