//! The measures of a puzzle's design, after the criteria that Neller and others give for rook
//! jumping mazes, taken over states where the rules remember a heading.

use jumpmaze::unstable::{CellKind, EdgeKind, MovementKind};
use jumpmaze::{Heading, Maze, Position};

use super::clusters::ClusterFinder;
use super::difficulty::Difficulty;
use super::exploration::{Departure, Exploration};
use super::graph::{Graph, Link, Vertex};
use crate::error::PuzzleError;

/// Measuring takes some 300 bytes a cell.
const MOST_CELLS: usize = 1 << 21;

/// How good, and how hard, a puzzle a maze is.
///
/// Where the rules remember a heading, a *state* is a cell and the heading that entered it, or the
/// start before any move. Otherwise it is a cell. Of several shortest routes, *the route* is the one
/// that [`Solver::route`](jumpmaze::Solver::route) gives; if there is none, its measures are 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Measures {
    /// The fewest moves, if there is a route.
    pub moves: Option<usize>,
    /// The level that the wrong choices make; `None` between levels, or if there is no route.
    pub difficulty: Option<Difficulty>,
    /// The routes with the fewest moves, counted no further than 255.
    /// [`jumpmaze::search::count_shortest_routes`] has no limit.
    pub shortest_routes: usize,
    /// The other legal moves, summed over the stops of the route.
    pub wrong_choices: usize,
    /// The moves of the route before there is a choice, other than going straight back.
    pub forced_opening: usize,
    /// The same, working backwards from the goal.
    pub forced_ending: usize,
    /// The states that can be reached, and never finished from.
    pub traps: usize,
    /// The cells of open floor: not walls, springs or exits.
    pub cells: usize,
    /// Those of them that the start does not reach.
    pub cells_out_of_reach: usize,
    /// The states on those cells, leaving out headings that could only come from off the grid.
    pub states: usize,
    /// Those of them that the start does not reach.
    pub states_out_of_reach: usize,
    /// The most cells of one number that jump among themselves; `None` if the rules ignore numbers.
    pub largest_cluster: Option<usize>,
    /// See [`Clusters::penalty`](super::clusters::Clusters::penalty).
    pub(super) cluster_penalty: u64,
    /// The states reached that `states` leaves out. The designer gives credit for these too.
    pub(super) other_states_reached: usize,
}

/// Measures and grades any maze of up to 2^21 cells, in time and memory linear in its cells.
///
/// ```
/// use jumpmaze::{Grid, Maze, Rules};
/// use jumpmaze_kit::puzzle;
///
/// // Going down from the start leads to a 9, which cannot be left.
/// let grid = Grid::from_numbers(2, 2, &[1, 1, 9, 0])?;
/// let measures = puzzle::measure(&Maze::new(Rules::default(), grid)?)?;
/// assert_eq!((measures.moves, measures.traps), (Some(2), 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn measure(maze: &Maze) -> Result<Measures, PuzzleError> {
    if maze.grid().cell_count() > MOST_CELLS {
        return Err(PuzzleError::TooLargeToMeasure { most: MOST_CELLS });
    }
    let mut measures = Measurer::new(maze).measure(maze, &Graph::new(maze));
    if measures.moves.is_some() {
        measures.difficulty = Difficulty::of(maze, measures.wrong_choices);
    }
    Ok(measures)
}

/// Measures one maze after another, all of the same rules and size, in the same memory.
pub(super) struct Measurer {
    exploration: Exploration,
    /// `None` if the rules ignore numbers.
    clusters: Option<ClusterFinder>,
    /// For each cell, the states that it has if it is open floor.
    states_of_cell: Vec<u8>,
    remembers_heading: bool,
}

impl Measurer {
    pub fn new(maze: &Maze) -> Self {
        let remembers_heading = maze.rules().remembers_heading();
        let states_at = |at| {
            if !remembers_heading {
                return 1;
            }
            let headings = maze.rules().headings.iter();
            headings.filter(|&by| has_cell_behind(maze, at, by)).count() as u8
        };
        Self {
            exploration: Exploration::new(maze.grid().cell_count()),
            clusters: match MovementKind::of(maze.rules().movement) {
                MovementKind::Number => Some(ClusterFinder::default()),
                MovementKind::Step | MovementKind::Slide => None,
            },
            states_of_cell: maze.grid().positions().map(states_at).collect(),
            remembers_heading,
        }
    }

    /// All but the difficulty, for which the designer has no use.
    pub fn measure(&mut self, maze: &Maze, graph: &Graph) -> Measures {
        self.exploration.explore(graph);
        let moves = self.exploration.moves_to_goal(graph.start);
        let choices = self.choices_on_route(graph);
        let coverage = self.coverage(maze);
        let clusters = self.clusters.as_mut().map(|each| each.find(maze, graph));
        Measures {
            moves: moves.map(|moves| moves as usize),
            difficulty: None,
            shortest_routes: self.exploration.shortest_routes(graph).into(),
            wrong_choices: choices.wrong,
            forced_opening: choices.forced_opening,
            forced_ending: choices.forced_ending,
            traps: self.exploration.traps(),
            cells: coverage.cells,
            cells_out_of_reach: coverage.cells - coverage.cells_reached,
            states: coverage.states,
            states_out_of_reach: coverage.states - coverage.states_reached,
            largest_cluster: clusters.map(|clusters| clusters.largest),
            cluster_penalty: clusters.map_or(0, |clusters| clusters.penalty),
            other_states_reached: coverage.other_states_reached,
        }
    }

    fn choices_on_route(&self, graph: &Graph) -> Choices {
        let mut choices = Choices::default();
        let mut has_had_a_choice = false;
        let mut cell_before = None;
        let mut here = graph.start;
        let mut next_link = self.exploration.best_link(graph, here);
        while let Some(link) = next_link {
            next_link = self.exploration.best_link(graph, link.to);
            choices.wrong += graph.legal_headings(here).count_ones() as usize - 1;

            // Going straight back is a wrong choice, but no one takes it for a real one.
            let is_real_choice =
                |other: Link| other.to != link.to && Some(other.to.cell) != cell_before;
            has_had_a_choice = has_had_a_choice || graph.links(here).any(is_real_choice);
            if !has_had_a_choice {
                choices.forced_opening += 1;
            }
            if self.has_rival(graph, here, link, next_link) {
                choices.forced_ending = 0;
            } else {
                choices.forced_ending += 1;
            }
            cell_before = Some(here.cell);
            here = link.to;
        }
        choices
    }

    /// Whether someone working backwards could take another move for `link`: one that ends on the
    /// same cell, allows the route's next move, and is not just that next move undone.
    fn has_rival(&self, graph: &Graph, from: Vertex, link: Link, next: Option<Link>) -> bool {
        let taken = Departure::new(from.cell, link.heading);
        self.exploration.any_way_in(link.to.cell, |way_in| {
            if way_in == taken {
                return false;
            }
            let Some(next) = next else { return true };
            let allowed = graph.turning.headings_after(way_in.heading());
            way_in.cell() != next.to.cell && allowed & (1 << next.heading) != 0
        })
    }

    fn coverage(&self, maze: &Maze) -> Coverage {
        let mut coverage = Coverage::default();
        // Counts the start before any move as well, if it is on open floor.
        let mut vertices_on_floor = 0;
        maze.grid().positions().enumerate().for_each(|(cell, at)| {
            if is_open_floor(maze, at) {
                let slots = self.exploration.reached_slots(cell);
                coverage.cells += 1;
                coverage.cells_reached += usize::from(slots != 0);
                coverage.states += usize::from(self.states_of_cell[cell]);
                vertices_on_floor += slots.count_ones() as usize;
            }
        });
        if self.remembers_heading {
            let start_is_left_out = !is_open_floor(maze, maze.start());
            coverage.states += 1;
            coverage.states_reached = vertices_on_floor + usize::from(start_is_left_out);
        } else {
            coverage.states_reached = coverage.cells_reached;
        }
        // Under rules that finish on an exit, reaching one is no credit.
        let credited = match maze.goal() {
            Some(_) => self.exploration.reached_count(),
            None => vertices_on_floor,
        };
        coverage.other_states_reached = credited.saturating_sub(coverage.states_reached);
        coverage
    }
}

#[derive(Default)]
struct Choices {
    wrong: usize,
    forced_opening: usize,
    forced_ending: usize,
}

#[derive(Default)]
struct Coverage {
    cells: usize,
    cells_reached: usize,
    states: usize,
    states_reached: usize,
    other_states_reached: usize,
}

fn is_open_floor(maze: &Maze, at: Position) -> bool {
    match CellKind::of(maze.grid().cell(at)) {
        CellKind::Number(_) | CellKind::Arrow(..) => true,
        CellKind::Spring(_) | CellKind::Wall | CellKind::Exit => false,
    }
}

/// Whether a move in this heading has anywhere to come from.
fn has_cell_behind(maze: &Maze, at: Position, heading: Heading) -> bool {
    match EdgeKind::of(maze.rules().edge) {
        EdgeKind::Wrap => true,
        EdgeKind::Forbid | EdgeKind::Stop => {
            let (down, right) = heading.step();
            let row = at.row.wrapping_add_signed(-down);
            let col = at.col.wrapping_add_signed(-right);
            maze.grid().contains(Position::new(row, col))
        }
    }
}
