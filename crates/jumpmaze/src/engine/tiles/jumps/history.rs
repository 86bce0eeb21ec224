//! What each tile held at each level, from which a route is read off.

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

    /// Walks from the start, each time in the first heading that still finishes in time.
    pub fn route(&self, maze: &Maze, moves: u32, planes: usize) -> Vec<Heading> {
        let tiling = Tiling::of(maze.grid());
        let finishes_within = |at: Position, heading: Heading, moves: u32| {
            let mut number = self.newest[tiling.tile(at)] as usize;
            while number > 0 && self.versions[number - 1].level > moves {
                number = self.versions[number - 1].older as usize;
            }
            number > 0
                && Block(self.planes[(number - 1) * planes + heading as usize % planes]).has(at)
        };
        let mut at = maze.start();
        let mut route = Vec::new();
        for moves_left in (0..moves).rev() {
            let allowed = maze.rules().headings_after(route.last().copied());
            let mut landings = allowed
                .iter()
                .filter_map(|heading| Some((heading, maze.landing(at, heading)?)));
            let (heading, to) = landings
                .find(|&(heading, to)| finishes_within(to, heading, moves_left))
                .expect("a cell of one level has a move into the level before");
            route.push(heading);
            at = to;
        }
        route
    }
}
