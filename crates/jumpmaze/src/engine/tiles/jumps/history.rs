//! What each tile held at each level, from which a route is read off.

use crate::engine::guide::Guide;
use crate::engine::memory::reset;
use crate::engine::tiles::block::Block;
use crate::engine::tiles::tiling::{ROWS, Tiling};
use crate::heading::Heading;
use crate::maze::Maze;
use crate::position::Position;

#[derive(Default)]
pub(super) struct History {
    /// For each tile, the number of its newest version, counted from 1; 0 if it has none.
    newest: Vec<u32>,
    versions: Vec<Version>,
    /// The planes of each version in turn. Not aligned as blocks are, since such a list would be
    /// copied each time it grew.
    planes: Vec<[u32; ROWS]>,
}

struct Version {
    level: u32,
    older: u32,
}

impl History {
    pub fn clear(&mut self, tiles: usize) {
        reset(&mut self.newest, tiles);
        self.versions.clear();
        self.planes.clear();
    }

    pub fn record(&mut self, level: u32, tiles: &[u32], planes: &[Block]) {
        for &tile in tiles {
            self.versions.push(Version {
                level,
                older: self.newest[tile as usize],
            });
            self.newest[tile as usize] = self.versions.len() as u32;
        }
        self.planes.extend(planes.iter().map(|plane| plane.0));
    }
}

impl Guide for History {
    fn landing(
        &self,
        maze: &Maze,
        from: Position,
        heading: Heading,
        moves_left: u32,
    ) -> Option<Position> {
        let to = maze.landing(from, heading)?;
        let mut number = self.newest[Tiling::of(maze.grid()).tile(to)] as usize;
        while number > 0 && self.versions[number - 1].level > moves_left {
            number = self.versions[number - 1].older as usize;
        }
        // There is a plane for each state of a cell.
        let plane = number.checked_sub(1)? * maze.layers() + heading as usize % maze.layers();
        Block(self.planes[plane]).has(to).then_some(to)
    }
}
