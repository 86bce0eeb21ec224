//! A maze under construction: changing one thing in it, and changing it back.

use jumpmaze::{Cell, Maze, Movement, Position};

use super::Graph;
use crate::sampling::{Palette, Random};

/// A maze and its graph, kept in step.
pub struct Draft<'p> {
    palette: &'p Palette,
    pub maze: Maze,
    pub graph: Graph,
}

/// What a change replaced.
pub enum Undo {
    Cell(Position, Cell),
    Ends(Maze),
}

impl<'p> Draft<'p> {
    pub fn new(palette: &'p Palette, maze: Maze) -> Self {
        Self {
            palette,
            graph: Graph::new(&maze),
            maze,
        }
    }

    /// Makes one random change; `None` if it came to nothing.
    pub fn change(&mut self, random: &mut Random) -> Option<Undo> {
        if self.palette.moves_ends() && random.one_in(30) {
            let moved = self.palette.with_an_end_moved(&self.maze, random)?;
            return Some(self.apply(Undo::Ends(moved)));
        }
        let at = self.palette.position(random);
        let cell = self
            .palette
            .cell(&self.maze, at, random)
            .filter(|&cell| cell != self.maze.grid().cell(at))?;
        Some(self.apply(Undo::Cell(at, cell)))
    }

    /// Puts something in place, and returns what it replaced.
    pub fn apply(&mut self, change: Undo) -> Undo {
        let replaced = match change {
            Undo::Ends(maze) => Undo::Ends(std::mem::replace(&mut self.maze, maze)),
            Undo::Cell(at, cell) => {
                let old = self.maze.grid().cell(at);
                self.maze.set(at, cell);
                Undo::Cell(at, old)
            }
        };
        match replaced {
            Undo::Cell(at, _) if self.maze.rules().movement == Movement::Number => {
                self.graph.reload_cell(&self.maze, at)
            }
            _ => self.graph.reload(&self.maze),
        }
        replaced
    }
}
