//! Simulated people with a pencil. They know only the public moves of `jumpmaze`, and none of them
//! works in a way that the grades or the generator try.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet, VecDeque};

use jumpmaze::{Cell, Maze, Position, Question, State};

#[derive(Clone, Copy, Debug)]
pub enum Person {
    /// Draws a line at random until it runs into a mark, then starts again from any other mark.
    Wanderer,
    /// Goes on from whichever mark is nearest to the goal, as the crow flies.
    Hopeful,
    /// The same, from the goal back to the start.
    Backwards,
    /// Grows a tree of marks from each end in turn, until the two meet.
    BothEnds,
}

pub const PEOPLE: [Person; 4] = [
    Person::Wanderer,
    Person::Hopeful,
    Person::Backwards,
    Person::BothEnds,
];

impl Person {
    /// The mean, over some runs, of the moves that are tried before a route is found.
    pub fn tries(self, maze: &Maze, runs: usize) -> f64 {
        let forwards = Map::forwards(maze);
        // Whoever counts the routes must follow every move, in whatever order.
        if maze.rules().question == Question::CountRoutes {
            return forwards.next.values().map(Vec::len).sum::<usize>() as f64;
        }
        let backwards = Map::backwards(maze);
        let dice = &mut Dice(0x2545_f491_4f6c_dd1d);
        let mut run = || match self {
            Self::Wanderer => wander(&forwards, dice),
            Self::Hopeful => go_on_from_the_nearest(&forwards, dice),
            Self::Backwards => go_on_from_the_nearest(&backwards, dice),
            Self::BothEnds => meet([&forwards, &backwards], dice),
        };
        (0..runs).map(|_| run()).sum::<usize>() as f64 / runs as f64
    }
}

fn wander(map: &Map, dice: &mut Dice) -> usize {
    let mut marked = HashSet::from([map.first[0]]);
    let mut spare = Vec::new();
    let mut choices = map.onwards(map.first[0], dice);
    let mut tries = 0;
    loop {
        let here = choices.pop().unwrap_or_else(|| {
            dice.shuffle(&mut spare);
            spare.pop().expect("a puzzle has a route")
        });
        spare.append(&mut choices);
        tries += 1;
        if map.last.contains(&here) {
            return tries;
        }
        if marked.insert(here) {
            choices = map.onwards(here, dice);
        }
    }
}

fn go_on_from_the_nearest(map: &Map, dice: &mut Dice) -> usize {
    let mut tree = Tree::new(map, dice);
    let mut tries = 0;
    loop {
        let places = (0..tree.waiting.len()).rev();
        let nearest = places.min_by_key(|&place| map.distance_left(tree.waiting[place]));
        tries += 1;
        if map.last.contains(&tree.mark(nearest.unwrap(), dice)) {
            return tries;
        }
    }
}

fn meet(maps: [&Map; 2], dice: &mut Dice) -> usize {
    let mut trees = maps.map(|map| Tree::new(map, dice));
    let mut tries = 0;
    loop {
        trees[tries % 2].mark(0, dice);
        tries += 1;
        if !trees[0].marked.is_disjoint(&trees[1].marked) {
            return tries;
        }
    }
}

/// The marks made from one end, and the states one move beyond them, oldest first.
struct Tree<'m> {
    map: &'m Map,
    marked: HashSet<State>,
    waiting: VecDeque<State>,
}

impl<'m> Tree<'m> {
    fn new(map: &'m Map, dice: &mut Dice) -> Self {
        let mut tree = Self {
            map,
            marked: HashSet::new(),
            waiting: map.first.iter().copied().collect(),
        };
        for _ in &map.first {
            tree.mark(0, dice);
        }
        tree
    }

    fn mark(&mut self, place: usize, dice: &mut Dice) -> State {
        let state = self.waiting.remove(place).expect("a puzzle has a route");
        self.marked.insert(state);
        self.waiting.extend(self.map.onwards(state, dice));
        self.waiting.retain(|each| !self.marked.contains(each));
        state
    }
}

/// Every move, seen from one end of the maze.
struct Map {
    first: Vec<State>,
    last: Vec<State>,
    next: HashMap<State, Vec<State>>,
}

impl Map {
    fn forwards(maze: &Maze) -> Self {
        Self::from_states(maze, vec![State::new(maze.start(), None)])
    }

    /// From the goal, no one can tell which cells the start reaches. So all open cells are taken.
    fn backwards(maze: &Maze) -> Self {
        let start = State::new(maze.start(), None);
        let is_open = |&at: &Position| matches!(maze.grid().cell(at), Cell::Number(_));
        let cells = maze.grid().positions().filter(is_open);
        let all = Self::from_states(maze, cells.map(|at| State::new(at, None)).collect());
        let mut next: HashMap<State, Vec<State>> = HashMap::new();
        for (&from, arrivals) in &all.next {
            if from.heading().is_some() || from == start || !maze.rules().remembers_heading() {
                for &to in arrivals {
                    next.entry(to).or_default().push(from);
                }
            }
        }
        // A hash map has no fixed order, and the same dice must give the same run.
        for states in next.values_mut() {
            states.sort_by_key(|state| {
                (
                    maze.grid().index(state.position()),
                    state.heading().map(|each| each as u8),
                )
            });
        }
        Self {
            first: all.last,
            last: vec![start],
            next,
        }
    }

    /// All that follows from some states. A state keeps its heading only if the rules care about it.
    fn from_states(maze: &Maze, first: Vec<State>) -> Self {
        let keeps_heading = maze.rules().remembers_heading();
        let mut next = HashMap::new();
        let mut last = Vec::new();
        let mut waiting = first.clone();
        while let Some(from) = waiting.pop() {
            let Entry::Vacant(entry) = next.entry(from) else {
                continue;
            };
            let arrivals = entry.insert(Vec::new());
            if maze.finishes_at(from.position()) {
                last.push(from);
                continue;
            }
            for made in maze.legal_moves(from) {
                arrivals.push(State::new(made.to, keeps_heading.then_some(made.heading)));
            }
            waiting.extend(arrivals.iter());
        }
        Self { first, last, next }
    }

    fn onwards(&self, from: State, dice: &mut Dice) -> Vec<State> {
        let mut states = self.next.get(&from).cloned().unwrap_or_default();
        dice.shuffle(&mut states);
        states
    }

    fn distance_left(&self, state: State) -> usize {
        let at = state.position();
        let squared = |end: &State| {
            at.row.abs_diff(end.position().row).pow(2) + at.col.abs_diff(end.position().col).pow(2)
        };
        self.last.iter().map(squared).min().unwrap()
    }
}

/// Xorshift.
struct Dice(u64);

impl Dice {
    fn shuffle(&mut self, states: &mut [State]) {
        for last in 1..states.len() {
            self.0 ^= self.0 << 13;
            self.0 ^= self.0 >> 7;
            self.0 ^= self.0 << 17;
            states.swap(last, (self.0 >> 32) as usize % (last + 1));
        }
    }
}
