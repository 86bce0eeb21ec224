//! All that the start reaches, and how far each move is from the goal.
//!
//! One breadth-first search goes out from the start, and a second goes backwards from the goal.
//! Where a move lands does not depend on how its cell was entered, so each search takes a move only
//! once, however many states allow it. The memory is kept from one maze to the next.

use super::move_grid::{HEADINGS, Jump, MoveGrid, Vertex, bits};

/// The end that a search begins from.
#[derive(Clone, Copy)]
pub enum Way {
    Forwards,
    Backwards,
}

impl Way {
    pub const BOTH: [Self; 2] = [Self::Forwards, Self::Backwards];
}

/// A move, known by the cell that it leaves and its heading.
#[derive(Clone, Copy, PartialEq)]
pub struct Departure(pub u32);

impl Departure {
    /// Ends a list of departures.
    const END: Self = Self(u32::MAX);

    pub fn new(cell: u32, heading: usize) -> Self {
        Self(cell * HEADINGS as u32 + heading as u32)
    }

    pub fn cell(self) -> u32 {
        self.0 / HEADINGS as u32
    }

    pub fn heading(self) -> usize {
        self.index() % HEADINGS
    }

    fn index(self) -> usize {
        self.0 as usize
    }
}

/// What is known of one cell. Only this is cleared between mazes.
#[derive(Clone, Copy)]
struct CellFacts {
    /// The slots that the start reaches.
    reached: u16,
    /// The slots from which a goal can be reached.
    solvable: u16,
    /// The headings in which a route from the start can leave it.
    made: u8,
    /// The headings in which a route to a goal can leave it.
    finishing: u8,
    /// The fewest moves to any of its slots.
    from_start: u32,
    /// The fewest moves from any of its slots.
    to_goal: u32,
    /// The head of the list of moves into it.
    first_way_in: Departure,
}

const OUT_OF_REACH: u32 = u32::MAX;
const UNKNOWN: CellFacts = CellFacts {
    reached: 0,
    solvable: 0,
    made: 0,
    finishing: 0,
    from_start: OUT_OF_REACH,
    to_goal: OUT_OF_REACH,
    first_way_in: Departure::END,
};

/// A cell in a search's queue.
#[derive(Clone, Copy)]
struct Pending {
    cell: u32,
    distance: u32,
    /// Going forwards, the headings that are new. Going backwards, the slots.
    fresh: u16,
}

pub struct Exploration {
    marks: Vec<CellFacts>,
    /// For each departure, the next in its list.
    next_way_in: Vec<Departure>,
    /// For each finishing departure, the fewest moves of a route that begins with it.
    moves_by: Vec<u32>,
    queue: Vec<Pending>,
}

impl Exploration {
    /// For graphs of this many cells.
    pub fn new(cells: usize) -> Self {
        Self {
            marks: vec![UNKNOWN; cells],
            next_way_in: vec![Departure::END; cells * HEADINGS],
            moves_by: vec![0; cells * HEADINGS],
            queue: Vec::new(),
        }
    }

    pub fn explore(&mut self, graph: &MoveGrid) {
        self.marks.fill(UNKNOWN);
        self.search_from_start(graph);
        self.list_ways_in(graph);
        self.search_from_goals(graph);
    }

    fn search_from_start(&mut self, graph: &MoveGrid) {
        self.queue.clear();
        self.reach(graph, graph.start, 0);
        let mut head = 0;
        while let Some(&from) = self.queue.get(head) {
            head += 1;
            for heading in bits(from.fresh) {
                self.reach(graph, graph.after(from.cell, heading), from.distance + 1);
            }
        }
    }

    #[inline]
    fn reach(&mut self, graph: &MoveGrid, vertex: Vertex, distance: u32) {
        let marks = &mut self.marks[vertex.cell as usize];
        marks.reached |= 1 << vertex.slot;
        marks.from_start = marks.from_start.min(distance);
        let fresh = graph.legal_headings(vertex) & !marks.made;
        if fresh != 0 {
            marks.made |= fresh;
            self.queue.push(Pending {
                cell: vertex.cell,
                distance,
                fresh: fresh.into(),
            });
        }
    }

    /// Someone working backwards cannot tell which open cells are out of reach, so all are listed.
    fn list_ways_in(&mut self, graph: &MoveGrid) {
        for (cell, exits) in graph.exits.iter().enumerate() {
            if !exits.is_floor && self.marks[cell].reached == 0 {
                continue;
            }
            for heading in bits(exits.headings) {
                let way_in = Departure::new(cell as u32, heading);
                let first = &mut self.marks[exits.landings[heading] as usize].first_way_in;
                self.next_way_in[way_in.index()] = std::mem::replace(first, way_in);
            }
        }
    }

    fn search_from_goals(&mut self, graph: &MoveGrid) {
        self.queue.clear();
        for (cell, exits) in graph.exits.iter().enumerate() {
            if exits.is_goal {
                self.solve(cell as u32, u16::MAX, 0);
            }
        }
        let mut head = 0;
        while let Some(&to) = self.queue.get(head) {
            head += 1;
            let mut way_in = self.marks[to.cell as usize].first_way_in;
            while way_in != Departure::END {
                let heading = way_in.heading();
                if to.fresh & (1 << graph.turning.slot_after[heading]) != 0 {
                    self.marks[way_in.cell() as usize].finishing |= 1 << heading;
                    self.moves_by[way_in.index()] = to.distance + 1;
                    let slots = graph.turning.slots_allowing[heading];
                    self.solve(way_in.cell(), slots, to.distance + 1);
                }
                way_in = self.next_way_in[way_in.index()];
            }
        }
    }

    #[inline]
    fn solve(&mut self, cell: u32, slots: u16, distance: u32) {
        let marks = &mut self.marks[cell as usize];
        let fresh = slots & !marks.solvable;
        if fresh != 0 {
            marks.solvable |= fresh;
            marks.to_goal = marks.to_goal.min(distance);
            self.queue.push(Pending {
                cell,
                distance,
                fresh,
            });
        }
    }

    /// The slots of a cell that the start reaches.
    pub fn reached_slots(&self, cell: usize) -> u16 {
        self.marks[cell].reached
    }

    /// Those of them that have no route onwards.
    pub fn trapped_slots(&self, cell: usize) -> u16 {
        self.marks[cell].reached & !self.marks[cell].solvable
    }

    /// Whether a route from the start can make this move.
    pub fn is_made(&self, departure: Departure) -> bool {
        self.marks[departure.cell() as usize].made & (1 << departure.heading()) != 0
    }

    /// The fewest moves from the start to a cell, or from a cell to a goal if it may be left in any
    /// heading. [`OUT_OF_REACH`] if there is no way.
    pub fn distance(&self, way: Way, cell: usize) -> u32 {
        match way {
            Way::Forwards => self.marks[cell].from_start,
            Way::Backwards => self.marks[cell].to_goal,
        }
    }

    /// How many cells have a distance of at most `moves`.
    pub fn cells_within(&self, way: Way, moves: usize) -> usize {
        let most = moves.min(OUT_OF_REACH as usize - 1) as u32;
        let is_within = |&cell: &usize| self.distance(way, cell) <= most;
        (0..self.marks.len()).filter(is_within).count()
    }

    pub fn moves_to_goal(&self, graph: &MoveGrid, from: Vertex) -> Option<u32> {
        if graph.exits[from.cell as usize].is_goal {
            return Some(0);
        }
        let headings = graph.legal_headings(from) & self.marks[from.cell as usize].finishing;
        let moves_by = |heading| self.moves_by[Departure::new(from.cell, heading).index()];
        bits(headings).map(moves_by).min()
    }

    /// The first moves of the shortest routes from a vertex.
    pub fn best_links(&self, graph: &MoveGrid, from: Vertex) -> impl Iterator<Item = Jump> {
        let fewest = self.moves_to_goal(graph, from);
        graph.links(from).filter(move |link| {
            self.marks[from.cell as usize].finishing & (1 << link.heading) != 0
                && Some(self.moves_by[Departure::new(from.cell, link.heading).index()]) == fewest
        })
    }

    /// The moves into a cell, from open floor and from anywhere else that the start reaches.
    pub fn ways_in(&self, cell: u32) -> impl Iterator<Item = Departure> {
        let listed = |way_in: Departure| (way_in != Departure::END).then_some(way_in);
        let first = listed(self.marks[cell as usize].first_way_in);
        std::iter::successors(first, move |last| listed(self.next_way_in[last.index()]))
    }
}
