//! The best next move from each state that the start reaches.

use jumpmaze::{Heading, Maze, State};

use super::exploration::Exploration;
use super::graph::{Graph, Vertex};

pub(crate) fn hints(maze: &Maze) -> impl Fn(State) -> Option<Heading> {
    let graph = Graph::new(maze);
    let mut exploration = Exploration::new(maze.grid().cell_count());
    exploration.explore(&graph);
    move |state| {
        let cell = maze.grid().index(state.position()) as u32;
        let slot = match state.heading() {
            Some(last) => graph.turning.slot_after[last as usize],
            None => graph.start.slot,
        };
        let link = exploration.best_link(&graph, Vertex { cell, slot })?;
        Some(Heading::ALL[link.heading])
    }
}
