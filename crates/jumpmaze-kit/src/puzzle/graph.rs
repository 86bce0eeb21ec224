//! A maze's moves as a table, searched in both directions without allocating.

use jumpmaze::{Heading, Maze, MoveTable, Position};

/// A state is a cell and a slot: the last heading, or `OPENING`. Rules that remember nothing
/// use slot 0 alone.
const SLOTS: usize = 9;
const OPENING: usize = 8;
const NONE: u32 = u32::MAX;

/// The set bits of a mask, lowest first.
pub fn bits(mask: impl Into<u32>) -> impl Iterator<Item = usize> {
    let mut left = mask.into();
    std::iter::from_fn(move || {
        let lowest = (left != 0).then(|| left.trailing_zeros() as usize)?;
        left &= left - 1;
        Some(lowest)
    })
}

#[derive(Clone, Copy, PartialEq)]
pub struct State {
    pub cell: u32,
    slot: u8,
}

impl State {
    fn index(self) -> usize {
        self.cell as usize * SLOTS + usize::from(self.slot)
    }
}

#[derive(Clone, Copy, Default)]
struct Node {
    landings: [u32; 8],
    /// The headings that have a landing; none on a goal, where routes end.
    exits: u8,
    is_goal: bool,
    /// The slots that the start reaches, and those of them that reach a goal.
    reached: u16,
    finishing: u16,
}

pub struct Graph {
    nodes: Vec<Node>,
    start: State,
    slot_after: [u8; 8],
    /// For each slot the headings that it allows, and for each heading the slots that allow it.
    allowed: [u8; SLOTS],
    allowing: [u16; 8],
    /// Valid for reached states, in `reached` nearest first.
    from_start: Vec<u32>,
    shortest_routes: Vec<u8>,
    reached: Vec<State>,
    /// Valid for finishing states.
    to_goal: Vec<u32>,
    finishing: Vec<State>,
    /// The moves into each reached state, as lists of `cell * 8 + heading`.
    first_move_in: Vec<u32>,
    next_move_in: Vec<u32>,
}

impl Graph {
    pub fn new(maze: &Maze) -> Self {
        let (rules, cells) = (maze.rules(), maze.grid().cell_count());
        let mask = |last| {
            rules
                .headings_after(last)
                .iter()
                .fold(0u8, |mask, heading| mask | 1 << heading as u8)
        };
        let remembers = rules.remembers_heading();
        let mut allowed: [u8; SLOTS] =
            std::array::from_fn(|slot| mask(Heading::ALL.get(slot).copied()));
        if !remembers {
            allowed[0] = rules
                .headings
                .iter()
                .fold(0, |mask, heading| mask | 1 << heading as u8);
        }
        let opening = if remembers || allowed[OPENING] != allowed[0] {
            OPENING
        } else {
            0
        };
        let mut graph = Self {
            nodes: vec![Node::default(); cells],
            start: State {
                cell: 0,
                slot: opening as u8,
            },
            slot_after: std::array::from_fn(|heading| if remembers { heading as u8 } else { 0 }),
            allowed,
            allowing: std::array::from_fn(|heading| {
                (0..SLOTS)
                    .map(|slot| u16::from(allowed[slot] >> heading & 1) << slot)
                    .sum()
            }),
            from_start: vec![0; cells * SLOTS],
            shortest_routes: vec![0; cells * SLOTS],
            reached: Vec::new(),
            to_goal: vec![0; cells * SLOTS],
            finishing: Vec::new(),
            first_move_in: vec![0; cells * SLOTS],
            next_move_in: vec![0; cells * 8],
        };
        let table = MoveTable::new(maze);
        graph.start.cell = maze.grid().index(maze.start()) as u32;
        maze.grid()
            .positions()
            .for_each(|at| graph.fill(maze, at, |heading| table.landing(at, heading)));
        graph
    }

    /// Reads all the moves again, from a maze of the same size and rules.
    pub fn reload(&mut self, maze: &Maze) {
        self.start.cell = maze.grid().index(maze.start()) as u32;
        maze.grid()
            .positions()
            .for_each(|at| self.reload_cell(maze, at));
    }

    /// Reads the moves from one cell again, which is enough if only its number has changed.
    pub fn reload_cell(&mut self, maze: &Maze, at: Position) {
        self.fill(maze, at, |heading| maze.landing(at, heading));
    }

    fn fill(&mut self, maze: &Maze, at: Position, landing: impl Fn(Heading) -> Option<Position>) {
        let node = &mut self.nodes[maze.grid().index(at)];
        (node.exits, node.is_goal) = (0, maze.finishes_at(at));
        for heading in maze.rules().headings.iter().filter(|_| !node.is_goal) {
            if let Some(to) = landing(heading) {
                node.landings[heading as usize] = maze.grid().index(to) as u32;
                node.exits |= 1 << heading as u8;
            }
        }
    }

    pub fn landing(&self, cell: usize, heading: Heading) -> Option<usize> {
        let node = &self.nodes[cell];
        (node.exits >> heading as u8 & 1 == 1).then_some(node.landings[heading as usize] as usize)
    }

    /// The headings of the legal moves from a state, and where they lead.
    pub fn moves(&self, state: State) -> impl Iterator<Item = (usize, State)> {
        let node = &self.nodes[state.cell as usize];
        let headings = bits(node.exits & self.allowed[usize::from(state.slot)]);
        headings.map(|heading| {
            (
                heading,
                State {
                    cell: node.landings[heading],
                    slot: self.slot_after[heading],
                },
            )
        })
    }

    /// Searches out from the start, and then back from the goal.
    pub fn explore(&mut self) {
        self.nodes
            .iter_mut()
            .for_each(|node| (node.reached, node.finishing) = (0, 0));
        self.reached.clear();
        self.finishing.clear();
        self.reach(self.start, 0, 1);
        let mut head = 0;
        while let Some(&state) = self.reached.get(head) {
            head += 1;
            let (cell, slot) = (state.cell as usize, usize::from(state.slot));
            let (distance, routes) = (
                self.from_start[state.index()] + 1,
                self.shortest_routes[state.index()],
            );
            // Until the search turns back, `finishing` holds the headings whose move is listed.
            let (exits, listed) = (
                self.nodes[cell].exits & self.allowed[slot],
                self.nodes[cell].finishing,
            );
            self.nodes[cell].finishing |= u16::from(exits);
            for heading in bits(exits) {
                let next = State {
                    cell: self.nodes[cell].landings[heading],
                    slot: self.slot_after[heading],
                };
                self.reach(next, distance, routes);
                if listed >> heading & 1 == 0 {
                    let made = cell * 8 + heading;
                    self.next_move_in[made] =
                        std::mem::replace(&mut self.first_move_in[next.index()], made as u32);
                }
            }
        }
        self.nodes.iter_mut().for_each(|node| node.finishing = 0);
        self.search_back();
    }

    #[inline]
    fn reach(&mut self, state: State, distance: u32, routes: u8) {
        let (index, reached) = (state.index(), &mut self.nodes[state.cell as usize].reached);
        if *reached >> state.slot & 1 == 0 {
            *reached |= 1 << state.slot;
            (
                self.from_start[index],
                self.shortest_routes[index],
                self.first_move_in[index],
            ) = (distance, routes, NONE);
            self.reached.push(state);
        } else if self.from_start[index] == distance {
            self.shortest_routes[index] = self.shortest_routes[index].saturating_add(routes);
        }
    }

    fn search_back(&mut self) {
        for &state in &self.reached {
            let node = &mut self.nodes[state.cell as usize];
            if node.is_goal {
                node.finishing |= 1 << state.slot;
                self.to_goal[state.index()] = 0;
                self.finishing.push(state);
            }
        }
        let mut head = 0;
        while let Some(&state) = self.finishing.get(head) {
            head += 1;
            let mut made = self.first_move_in[state.index()];
            while made != NONE {
                let node = &mut self.nodes[made as usize / 8];
                let slots = node.reached & self.allowing[made as usize % 8] & !node.finishing;
                node.finishing |= slots;
                for slot in bits(slots) {
                    let before = State {
                        cell: made / 8,
                        slot: slot as u8,
                    };
                    self.to_goal[before.index()] = self.to_goal[state.index()] + 1;
                    self.finishing.push(before);
                }
                made = self.next_move_in[made as usize];
            }
        }
    }

    pub fn start(&self) -> State {
        self.start
    }

    /// What the last [`Self::explore`] reached, nearest first.
    pub fn reached(&self) -> &[State] {
        &self.reached
    }

    pub fn is_reached(&self, cell: usize) -> bool {
        self.nodes[cell].reached != 0
    }

    /// The reached states from which there is no route.
    pub fn traps(&self) -> usize {
        self.reached.len() - self.finishing.len()
    }

    pub fn moves_to_goal(&self, state: State) -> Option<u32> {
        (self.nodes[state.cell as usize].finishing >> state.slot & 1 == 1)
            .then(|| self.to_goal[state.index()])
    }

    /// The number of shortest routes, counted no further than 255.
    pub fn shortest_routes(&self) -> u8 {
        let fewest = self.moves_to_goal(self.start);
        let goals = self
            .finishing
            .iter()
            .take_while(|state| self.to_goal[state.index()] == 0);
        let nearest = goals.filter(|state| Some(self.from_start[state.index()]) == fewest);
        nearest.fold(0, |routes, state| {
            routes.saturating_add(self.shortest_routes[state.index()])
        })
    }

    /// The first move of a shortest route from a state.
    pub fn onwards(&self, state: State) -> Option<(usize, State)> {
        let closer = self.moves_to_goal(state)?.checked_sub(1)?;
        self.moves(state)
            .find(|&(_, next)| self.moves_to_goal(next) == Some(closer))
    }

    pub fn best_move(&self, cell: usize, last: Option<Heading>) -> Option<Heading> {
        let slot = last.map_or(self.start.slot, |last| self.slot_after[last as usize]);
        self.onwards(State {
            cell: cell as u32,
            slot,
        })
        .map(|(heading, _)| Heading::ALL[heading])
    }

    /// The moves, by cell and heading, that lead into a cell from any reached state.
    pub fn moves_into(&self, cell: u32) -> impl Iterator<Item = (u32, usize)> {
        let listed = |made: u32| (made != NONE).then_some(made);
        let slots = bits(self.nodes[cell as usize].reached);
        let lists = slots.map(move |slot| {
            listed(
                self.first_move_in[State {
                    cell,
                    slot: slot as u8,
                }
                .index()],
            )
        });
        let moves = lists.flat_map(move |first| {
            std::iter::successors(first, move |&made| listed(self.next_move_in[made as usize]))
        });
        moves.map(|made| (made / 8, made as usize % 8))
    }

    /// Whether a move in `heading` may come straight after one in `last`.
    pub fn may_follow(&self, last: usize, heading: usize) -> bool {
        self.allowed[usize::from(self.slot_after[last])] >> heading & 1 == 1
    }

    /// The fewest moves, and nothing else: several times quicker than [`Self::explore`].
    /// Afterwards [`Self::is_reached`] tells which cells had a say in it, and no more is valid.
    pub fn fewest_moves(&mut self) -> Option<u32> {
        // As in the library's queue, `reached` here holds the headings that a cell has released.
        const TOUCHED: u16 = 1 << 8;
        self.nodes.iter_mut().for_each(|node| node.reached = 0);
        let after = self.slot_after.map(|slot| self.allowed[usize::from(slot)]);
        let (nodes, queue) = (&mut self.nodes[..], &mut self.to_goal[..]);
        let start = &mut nodes[self.start.cell as usize];
        let opening = self.allowed[usize::from(self.start.slot)] & start.exits;
        (start.reached, queue[0]) = (
            u16::from(opening) | TOUCHED,
            self.start.cell << 8 | u32::from(opening),
        );
        let (mut head, mut tail, mut moves, mut arrived) = (0, 1, 0, start.is_goal);
        while !arrived && head < tail {
            let level = head..tail;
            head = tail;
            for place in level {
                let (cell, headings) = ((queue[place] >> 8) as usize, queue[place] as u8);
                for heading in bits(headings) {
                    let to = nodes[cell].landings[heading];
                    let node = &mut nodes[to as usize];
                    let released = after[heading] & node.exits & !(node.reached as u8);
                    node.reached |= u16::from(released) | TOUCHED;
                    arrived |= node.is_goal;
                    queue[tail] = to << 8 | u32::from(released);
                    tail += usize::from(released != 0);
                }
            }
            moves += 1;
        }
        arrived.then_some(moves)
    }
}
