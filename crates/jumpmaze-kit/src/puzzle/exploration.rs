//! All that the start reaches, and how far each part of it is from the goal.
//!
//! One breadth-first search goes out from the start, and notes the moves into each vertex. A second
//! follows those moves backwards from the goal. The memory is kept from one maze to the next.

use super::graph::{Graph, HEADINGS, Link, SLOTS, Vertex, bits};

/// A move, known by the cell that it leaves and its heading.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Departure(u32);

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
#[derive(Clone, Copy, Default)]
struct Marks {
    /// The slots that the start reaches.
    reached: u16,
    /// Those of them from which a goal can be reached.
    solvable: u16,
    /// The headings whose departure is already on a list. Several slots may share one.
    listed: u8,
}

/// What is known of one vertex, once it is marked as reached.
#[derive(Clone, Copy, Default)]
struct Visit {
    from_start: u32,
    /// Valid once the vertex is marked as solvable.
    to_goal: u32,
    /// The head of the list of moves into it.
    first_way_in: Departure,
    /// The shortest routes to it, counted no further than 255.
    routes: u8,
}

pub struct Exploration {
    marks: Vec<Marks>,
    visits: Vec<Visit>,
    /// For each departure, the next in its list.
    next_way_in: Vec<Departure>,
    /// The first search's queue: nearest to the start first.
    reached: Vec<Vertex>,
    /// The second search's queue: nearest to a goal first.
    solvable: Vec<Vertex>,
}

impl Exploration {
    /// For graphs of this many cells.
    pub fn new(cells: usize) -> Self {
        Self {
            marks: vec![Marks::default(); cells],
            visits: vec![Visit::default(); cells * SLOTS],
            next_way_in: vec![Departure::END; cells * HEADINGS],
            reached: Vec::new(),
            solvable: Vec::new(),
        }
    }

    pub fn explore(&mut self, graph: &Graph) {
        self.marks.fill(Marks::default());
        self.reached.clear();
        self.solvable.clear();
        self.search_from_start(graph);
        self.search_from_goals(graph);
    }

    fn search_from_start(&mut self, graph: &Graph) {
        self.reach(graph.start, 0, 1);
        let mut head = 0;
        while let Some(&from) = self.reached.get(head) {
            head += 1;
            let visit = self.visits[from.index()];
            let marks = &mut self.marks[from.cell as usize];
            let already_listed = marks.listed;
            marks.listed |= graph.legal_headings(from);
            for Link { heading, to } in graph.links(from) {
                self.reach(to, visit.from_start + 1, visit.routes);
                if already_listed & (1 << heading) == 0 {
                    self.list_way_in(Departure::new(from.cell, heading), to);
                }
            }
        }
    }

    /// Notes that some routes of `distance` moves lead to a vertex.
    #[inline]
    fn reach(&mut self, vertex: Vertex, distance: u32, routes: u8) {
        let marks = &mut self.marks[vertex.cell as usize];
        let visit = &mut self.visits[vertex.index()];
        if marks.reached & (1 << vertex.slot) == 0 {
            marks.reached |= 1 << vertex.slot;
            visit.from_start = distance;
            visit.routes = routes;
            visit.first_way_in = Departure::END;
            self.reached.push(vertex);
        } else if visit.from_start == distance {
            visit.routes = visit.routes.saturating_add(routes);
        }
    }

    #[inline]
    fn list_way_in(&mut self, way_in: Departure, to: Vertex) {
        let first = &mut self.visits[to.index()].first_way_in;
        self.next_way_in[way_in.index()] = *first;
        *first = way_in;
    }

    fn search_from_goals(&mut self, graph: &Graph) {
        for &vertex in &self.reached {
            if graph.exits[vertex.cell as usize].is_goal {
                self.marks[vertex.cell as usize].solvable |= 1 << vertex.slot;
                self.visits[vertex.index()].to_goal = 0;
                self.solvable.push(vertex);
            }
        }
        let mut head = 0;
        while let Some(&to) = self.solvable.get(head) {
            head += 1;
            let visit = self.visits[to.index()];
            let mut way_in = visit.first_way_in;
            while way_in != Departure::END {
                let marks = &mut self.marks[way_in.cell() as usize];
                let allowing = graph.turning.slots_allowing[way_in.heading()];
                let newly_solvable = marks.reached & allowing & !marks.solvable;
                marks.solvable |= newly_solvable;
                for slot in bits(newly_solvable) {
                    let from = Vertex {
                        cell: way_in.cell(),
                        slot: slot as u8,
                    };
                    self.visits[from.index()].to_goal = visit.to_goal + 1;
                    self.solvable.push(from);
                }
                way_in = self.next_way_in[way_in.index()];
            }
        }
    }

    /// How many vertices the start reaches.
    pub fn reached_count(&self) -> usize {
        self.reached.len()
    }

    /// The slots of a cell that the start reaches.
    pub fn reached_slots(&self, cell: usize) -> u16 {
        self.marks[cell].reached
    }

    /// How many reached vertices have no route onwards.
    pub fn traps(&self) -> usize {
        self.reached.len() - self.solvable.len()
    }

    pub fn moves_to_goal(&self, from: Vertex) -> Option<u32> {
        if self.marks[from.cell as usize].solvable & (1 << from.slot) == 0 {
            return None;
        }
        Some(self.visits[from.index()].to_goal)
    }

    /// The number of shortest routes, counted no further than 255.
    pub fn shortest_routes(&self, graph: &Graph) -> u8 {
        let fewest = self.moves_to_goal(graph.start);
        let mut routes = 0u8;
        for vertex in &self.solvable {
            let visit = &self.visits[vertex.index()];
            if visit.to_goal > 0 {
                break;
            }
            if Some(visit.from_start) == fewest {
                routes = routes.saturating_add(visit.routes);
            }
        }
        routes
    }

    /// The first move of a shortest route from a vertex.
    pub fn best_link(&self, graph: &Graph, from: Vertex) -> Option<Link> {
        let closer = self.moves_to_goal(from)?.checked_sub(1)?;
        let mut links = graph.links(from);
        links.find(|link| self.moves_to_goal(link.to) == Some(closer))
    }

    /// Whether any move into this cell, from anywhere that the start reaches, passes the test.
    pub fn any_way_in(&self, cell: u32, test: impl Fn(Departure) -> bool) -> bool {
        for slot in bits(self.reached_slots(cell as usize)) {
            let slot = slot as u8;
            let mut way_in = self.visits[Vertex { cell, slot }.index()].first_way_in;
            while way_in != Departure::END {
                if test(way_in) {
                    return true;
                }
                way_in = self.next_way_in[way_in.index()];
            }
        }
        false
    }
}
