//! The measures of a puzzle's design, after the criteria that Neller and others give for rook
//! jumping mazes, taken over states where the rules remember a heading.

use jumpmaze::{Edge, Heading, Maze, Movement, Position, Question, tally_shortest_routes};

use super::clusters::ClusterFinder;
use super::difficulty::Difficulty;
use super::exploration::{Departure, Exploration, Way};
use super::move_grid::{Jump, MoveGrid, Vertex};
use super::pencil::{Pencil, Strategy, Task};
use crate::error::PuzzleError;
use crate::lines::{cell_along, is_one_way};

/// Measuring takes some 170 bytes a cell.
const MAX_CELLS: usize = 1 << 21;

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
    /// The level that the wasted tries make; `None` only if there is no route.
    pub difficulty: Option<Difficulty>,
    /// The routes with the fewest moves, counted no further than 255.
    /// [`jumpmaze::search::count_shortest_routes`] has no limit.
    pub shortest_routes: usize,
    /// How many more cells someone must try than the route has, by the best of three ways of working:
    /// outwards from the start, backwards from the goal, or always towards the goal. Under rules
    /// that count routes, every cell that the start reaches must be tried.
    pub wasted_tries: usize,
    /// The other legal moves, summed over the stops of the route. Going straight back is not one.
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
    /// The moves by which another shortest route leaves the route.
    pub(super) partings: usize,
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
    let (measures, ..) = measure_and_explore(maze)?;
    Ok(measures)
}

/// The measures, and what they were read from.
pub(super) fn measure_and_explore(
    maze: &Maze,
) -> Result<(Measures, MoveGrid, Exploration), PuzzleError> {
    let maze = &*maze.as_classic().ok_or(PuzzleError::NotClassic)?;
    if maze.grid().cell_count() > MAX_CELLS {
        return Err(PuzzleError::TooLargeToMeasure { most: MAX_CELLS });
    }
    let graph = MoveGrid::new(maze);
    let mut measurer = Measurer::new(maze);
    let mut measures = measurer.measure(maze, &graph);
    if measures.moves.is_some() {
        measures.difficulty = Some(Difficulty::of(maze, measures.wasted_tries));
        let routes = tally_shortest_routes(maze).routes.to_u64();
        measures.shortest_routes = routes.map_or(255, |routes| routes.min(255)) as _;
    }
    Ok((measures, graph, measurer.exploration))
}

/// Measures one maze after another, all of the same rules and size, in the same memory.
pub(super) struct Measurer {
    exploration: Exploration,
    pencil: Pencil,
    /// The cells on which the route stops, from the start to the goal. Empty if there is none.
    route: Vec<u32>,
    /// For each cell, whether it is one of those.
    is_on_route: Vec<bool>,
    /// `None` if the rules ignore numbers.
    clusters: Option<ClusterFinder>,
    /// For each cell, the states that it has if it is open floor.
    states_of_cell: Vec<u8>,
    remembers_heading: bool,
    is_one_way: bool,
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
            pencil: Pencil::new(maze.grid().rows(), maze.grid().cols()),
            route: Vec::new(),
            is_on_route: vec![false; maze.grid().cell_count()],
            clusters: match maze.rules().movement {
                Movement::Number => Some(ClusterFinder::default()),
                Movement::Step | Movement::Slide => None,
            },
            states_of_cell: maze.grid().positions().map(states_at).collect(),
            remembers_heading,
            is_one_way: is_one_way(maze.rules()),
        }
    }

    /// All but the difficulty and the number of shortest routes, for which the designer has no use.
    pub fn measure(&mut self, maze: &Maze, graph: &MoveGrid) -> Measures {
        self.exploration.explore(graph);
        let moves = self.exploration.moves_to_goal(graph, graph.start);
        let choices = self.follow_route(graph);
        let coverage = self.coverage(graph);
        let clusters = self.clusters.as_mut().map(|each| each.find(maze, graph));
        Measures {
            moves: moves.map(|moves| moves as usize),
            difficulty: None,
            shortest_routes: 0,
            wasted_tries: moves.map_or(0, |moves| self.wasted_tries(maze, graph, moves)),
            wrong_choices: choices.wrong,
            forced_opening: choices.forced_opening,
            forced_ending: choices.forced_ending,
            traps: coverage.traps,
            cells: coverage.cells,
            cells_out_of_reach: coverage.cells - coverage.cells_reached,
            states: coverage.states,
            states_out_of_reach: coverage.states - coverage.states_reached,
            largest_cluster: clusters.map(|clusters| clusters.largest),
            cluster_penalty: clusters.map_or(0, |clusters| clusters.penalty),
            partings: choices.partings,
        }
    }

    /// The tries of a pencil solver on the maze last measured, which must have a route.
    pub fn tries(&mut self, graph: &MoveGrid, way: Way, strategy: Strategy, most: usize) -> usize {
        let task = Task {
            graph,
            exploration: &self.exploration,
            goal: *self.route.last().expect("the maze has a route"),
        };
        self.pencil.tries(task, way, strategy, most)
    }

    /// Whether every move of the route ends on a cell next to its first, in the maze last measured.
    pub fn route_only_walks(&self) -> bool {
        self.route
            .windows(2)
            .all(|stops| self.pencil.are_neighbours(stops[0], stops[1]))
    }

    /// The cells no more than so many moves from the start or the goal, in the maze last measured.
    pub fn cells_within(&self, way: Way, moves: usize) -> usize {
        self.exploration.cells_within(way, moves)
    }

    /// The cells of the route and of the traps, in the maze last measured.
    pub fn list_cells_that_matter(&self, graph: &MoveGrid, cells: &mut Vec<u32>) {
        let has_trap = |&cell: &u32| self.exploration.trapped_slots(cell as usize) != 0;
        cells.clone_from(&self.route);
        cells.extend((0..graph.exits.len() as u32).filter(has_trap));
    }

    fn wasted_tries(&mut self, maze: &Maze, graph: &MoveGrid, moves: u32) -> usize {
        // Every way of working tries the start and a goal, so only the cells between are counted.
        let mut on_route = 0;
        let mut reached = 0;
        let mut near_start = 0;
        let mut near_goal = 0;
        for (cell, exits) in graph.exits.iter().enumerate() {
            if !exits.is_goal && cell != graph.start.cell as usize {
                on_route += usize::from(self.is_on_route[cell]);
                reached += usize::from(self.exploration.reached_slots(cell) != 0);
                near_start += usize::from(self.exploration.distance(Way::Forwards, cell) < moves);
                near_goal += usize::from(self.exploration.distance(Way::Backwards, cell) < moves);
            }
        }
        match maze.rules().question {
            Question::CountRoutes => return reached - on_route,
            Question::FewestMoves | Question::HasRoute | Question::Table | Question::Farthest => {}
        }
        let by_spreading = near_start.min(near_goal) - on_route;
        let useful = on_route + 1;
        let heading_for_goal = self.tries(
            graph,
            Way::Forwards,
            Strategy::Nearest,
            useful + by_spreading,
        );
        let by_heading_for_goal = heading_for_goal.saturating_sub(useful);
        // Where no move leads back, a walk soon ends, and says nothing of the shorter routes.
        if self.is_one_way && by_heading_for_goal > 0 {
            by_spreading
        } else {
            by_heading_for_goal
        }
    }

    /// Notes the cells of the route, and counts the choices along it.
    fn follow_route(&mut self, graph: &MoveGrid) -> Choices {
        for cell in self.route.drain(..) {
            self.is_on_route[cell as usize] = false;
        }
        let mut choices = Choices::default();
        let mut has_had_a_choice = false;
        let mut cell_before = None;
        let mut here = graph.start;
        let mut next_link = self.exploration.best_links(graph, here).next();
        if self.exploration.moves_to_goal(graph, here).is_some() {
            self.route.push(here.cell);
        }
        while let Some(link) = next_link {
            next_link = self.exploration.best_links(graph, link.to).next();
            self.route.push(link.to.cell);
            self.is_on_route[link.to.cell as usize] = true;
            choices.partings += self.exploration.best_links(graph, here).count() - 1;

            let is_wrong = |other: &Jump| other.to != link.to && Some(other.to.cell) != cell_before;
            let wrong = graph.links(here).filter(is_wrong).count();
            choices.wrong += wrong;
            has_had_a_choice = has_had_a_choice || wrong > 0;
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
    fn has_rival(&self, graph: &MoveGrid, from: Vertex, link: Jump, next: Option<Jump>) -> bool {
        let taken = Departure::new(from.cell, link.heading);
        self.exploration.ways_in(link.to.cell).any(|way_in| {
            if way_in == taken || !self.exploration.is_made(way_in) {
                return false;
            }
            let Some(next) = next else { return true };
            let allowed = graph.turning.headings_after(way_in.heading());
            way_in.cell() != next.to.cell && allowed & (1 << next.heading) != 0
        })
    }

    fn coverage(&self, graph: &MoveGrid) -> Coverage {
        let mut coverage = Coverage::default();
        // Counts the start before any move as well, if it is on open floor.
        let mut vertices_on_floor = 0;
        for (cell, exits) in graph.exits.iter().enumerate() {
            let trapped = self.exploration.trapped_slots(cell);
            if trapped != 0 {
                coverage.traps += trapped.count_ones() as usize;
            }
            if exits.is_floor {
                let slots = self.exploration.reached_slots(cell);
                coverage.cells += 1;
                coverage.cells_reached += usize::from(slots != 0);
                coverage.states += usize::from(self.states_of_cell[cell]);
                vertices_on_floor += slots.count_ones() as usize;
            }
        }
        if self.remembers_heading {
            let start_is_left_out = !graph.exits[graph.start.cell as usize].is_floor;
            coverage.states += 1;
            coverage.states_reached = vertices_on_floor + usize::from(start_is_left_out);
        } else {
            coverage.states_reached = coverage.cells_reached;
        }
        coverage
    }
}

#[derive(Default)]
struct Choices {
    wrong: usize,
    partings: usize,
    forced_opening: usize,
    forced_ending: usize,
}

#[derive(Default)]
struct Coverage {
    cells: usize,
    cells_reached: usize,
    states: usize,
    states_reached: usize,
    traps: usize,
}

/// Whether a move in this heading has anywhere to come from.
fn has_cell_behind(maze: &Maze, at: Position, heading: Heading) -> bool {
    match maze.rules().edge {
        Edge::Wrap => true,
        Edge::Forbid | Edge::Stop => cell_along(maze, at, heading, -1).is_some(),
    }
}
