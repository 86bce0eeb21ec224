//! The measures of a puzzle's design, after the criteria that Neller and others give for rook
//! jumping mazes, taken over states where the rules remember a heading.

use std::fmt;
use std::ops::RangeInclusive;

use jumpmaze::{Cell, Edge, Heading, Maze, Movement, Position};

use super::Graph;

#[derive(Clone, Copy, Default)]
pub struct Measures {
    pub moves: Option<usize>,
    /// Counted no further than 255.
    pub shortest_routes: usize,
    /// The other legal moves at each stop of the shortest route.
    pub wrong_choices: usize,
    /// The moves before the first choice, and the same working back from the goal.
    pub forced_opening: usize,
    pub forced_ending: usize,
    /// The states that can be entered and never finished from.
    pub traps: usize,
    /// The cells that one could rest on, and those of them that the start does not reach.
    pub cells: usize,
    pub cells_out_of_reach: usize,
    pub states: usize,
    pub states_out_of_reach: usize,
    /// Of equal numbers that jump among themselves: the most, and the sum of (size - 1) squared.
    pub largest_cluster: usize,
    pub clustering: usize,
}

impl Measures {
    pub fn of(maze: &Maze, graph: &mut Graph) -> Self {
        Self::reusing(maze, graph, &mut Vec::new())
    }

    /// Allocates nothing once `scratch` has been used on a maze of this size.
    pub fn reusing(maze: &Maze, graph: &mut Graph, scratch: &mut Vec<u32>) -> Self {
        graph.explore();
        let mut measures = Self {
            moves: graph
                .moves_to_goal(graph.start())
                .map(|moves| moves as usize),
            shortest_routes: graph.shortest_routes().into(),
            traps: graph.traps(),
            ..Self::default()
        };
        measures.follow_route(graph);
        measures.survey(maze, graph);
        if maze.rules().movement == Movement::Number {
            measures.find_clusters(maze, graph, scratch);
        }
        measures
    }

    fn follow_route(&mut self, graph: &Graph) {
        let (mut state, mut cell_before) = (graph.start(), None);
        let mut has_chosen = false;
        // Going straight back is a wrong choice, but no one takes it for a real one.
        while let Some((heading, next)) = graph.onwards(state) {
            self.wrong_choices += graph.moves(state).count() - 1;
            has_chosen |= graph
                .moves(state)
                .any(|(_, other)| other != next && Some(other.cell) != cell_before);
            self.forced_opening += usize::from(!has_chosen);

            let following = graph.onwards(next);
            let is_another_way_in = |(from, by): (u32, usize)| {
                (from, by) != (state.cell, heading)
                    && following.is_none_or(|(onward, after)| {
                        from != after.cell && graph.may_follow(by, onward)
                    })
            };
            self.forced_ending = if graph.moves_into(next.cell).any(is_another_way_in) {
                0
            } else {
                self.forced_ending + 1
            };
            (cell_before, state) = (Some(state.cell), next);
        }
    }

    fn survey(&mut self, maze: &Maze, graph: &Graph) {
        let (rules, grid) = (maze.rules(), maze.grid());
        let remembers = rules.remembers_heading();
        for (index, at) in grid.positions().enumerate() {
            if matches!(grid.cell(at), Cell::Number(_) | Cell::Arrow(..)) {
                self.cells += 1;
                self.cells_out_of_reach += usize::from(!graph.is_reached(index));
                let has_cell_behind = |heading: &Heading| {
                    let (down, right) = heading.step();
                    rules.edge == Edge::Wrap
                        || grid.contains(Position::new(
                            at.row.wrapping_add_signed(-down),
                            at.col.wrapping_add_signed(-right),
                        ))
                };
                self.states += if remembers {
                    rules.headings.iter().filter(has_cell_behind).count()
                } else {
                    1
                };
            }
        }
        self.states += usize::from(remembers);
        let is_open = |cell: u32| {
            matches!(
                grid.cell(Position::new(
                    cell as usize / grid.cols(),
                    cell as usize % grid.cols()
                )),
                Cell::Number(_) | Cell::Arrow(..)
            )
        };
        let reached = if maze.goal().is_some() {
            graph.reached().len()
        } else {
            graph
                .reached()
                .iter()
                .filter(|state| is_open(state.cell))
                .count()
        };
        self.states_out_of_reach = self.states.saturating_sub(reached);
    }

    /// By union and find. `scratch` holds each cell's number, then its parent, then a root's size.
    fn find_clusters(&mut self, maze: &Maze, graph: &Graph, scratch: &mut Vec<u32>) {
        let (grid, cells) = (maze.grid(), maze.grid().cell_count());
        let number = |at| match grid.cell(at) {
            Cell::Number(number) | Cell::Arrow(number, _) if !maze.finishes_at(at) => number,
            _ => 0,
        };
        scratch.clear();
        scratch.extend(
            grid.positions()
                .map(number)
                .chain(0..cells as u32)
                .chain(std::iter::repeat_n(1, cells)),
        );
        let (numbers, rest) = scratch.split_at_mut(cells);
        let (parents, sizes) = rest.split_at_mut(cells);
        self.largest_cluster = 1;
        for cell in 0..cells {
            for to in maze
                .rules()
                .headings
                .iter()
                .filter_map(|heading| graph.landing(cell, heading))
                .filter(|&to| numbers[to] == numbers[cell])
            {
                let root = |mut cell: usize| {
                    while parents[cell] as usize != cell {
                        cell = parents[cell] as usize;
                    }
                    cell
                };
                let (a, b) = (root(cell), root(to));
                if a != b {
                    let (small, large) = if sizes[a] < sizes[b] { (a, b) } else { (b, a) };
                    let excess = |size: u32| (size as usize - 1).pow(2);
                    self.clustering +=
                        excess(sizes[a] + sizes[b]) - excess(sizes[a]) - excess(sizes[b]);
                    parents[small] = large as u32;
                    sizes[large] += sizes[small];
                    self.largest_cluster = self.largest_cluster.max(sizes[large] as usize);
                }
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    /// The wrong choices that make this level. The unit grows with the grid's mean side and with
    /// the choices that the rules leave after a move, so that every level can be met.
    pub fn wrong_choices(self, maze: &Maze) -> RangeInclusive<usize> {
        let rules = maze.rules();
        let choices = rules
            .headings
            .iter()
            .map(|last| rules.headings_after(Some(last)).iter().count())
            .max()
            .unwrap_or(0);
        let unit =
            ((maze.grid().rows() + maze.grid().cols()) * choices.saturating_sub(1) / 6).max(2);
        match self {
            Self::Easy => unit / 2..=unit,
            Self::Medium => unit * 3 / 2..=unit * 2,
            Self::Hard => unit * 3..=usize::MAX,
        }
    }

    /// The level that so many wrong choices make; `None` between levels.
    pub fn of(maze: &Maze, wrong_choices: usize) -> Option<Self> {
        [Self::Easy, Self::Medium, Self::Hard]
            .into_iter()
            .find(|level| level.wrong_choices(maze).contains(&wrong_choices))
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["easy", "medium", "hard"][*self as usize])
    }
}
