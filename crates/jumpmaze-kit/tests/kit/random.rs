//! Random rules and mazes for the property tests.

use jumpmaze::{
    Cell, Edge, Finish, Grid, Heading, Headings, Maze, Movement, Place, Position, Rules, Turns,
    Walls,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// Seeded, so that a run is repeatable. `PROPTEST_CASES` asks for more.
pub fn cases(usual: u32) -> ProptestConfig {
    let asked = std::env::var("PROPTEST_CASES").ok();
    ProptestConfig {
        cases: asked.and_then(|cases| cases.parse().ok()).unwrap_or(usual),
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn any_headings() -> impl Strategy<Value = Headings> {
    let some = prop::sample::subsequence(Heading::ALL.to_vec(), 0..=8);
    prop_oneof![
        2 => select(vec![Headings::ROOK, Headings::QUEEN]),
        1 => some.prop_map(Headings::from_iter),
    ]
}

fn any_turns() -> impl Strategy<Value = Turns> {
    let angles = prop::sample::subsequence(vec![0, 45, 90, 135, 180, 225, 270, 315], 1..=8);
    prop_oneof![
        2 => Just(Turns::ANY),
        2 => select(vec![Turns::NO_REPEAT, Turns::NO_REVERSE, Turns::ALTERNATE]),
        1 => angles.prop_map(|angles| Turns::from_degrees(angles).unwrap()),
    ]
}

prop_compose! {
    /// Including rules that defeat themselves, which a program can build though no file can.
    pub fn any_rules()(
        headings in any_headings(),
        opening in prop_oneof![3 => Just(Headings::QUEEN), 1 => any_headings()],
        turns in any_turns(),
        movement in select(vec![Movement::Number, Movement::Number, Movement::Step, Movement::Slide]),
        edge in select(vec![Edge::Forbid, Edge::Stop, Edge::Wrap]),
        walls in select(vec![Walls::Forbid, Walls::Stop, Walls::Jump]),
        finish in select(vec![Finish::Land, Finish::Land, Finish::Pass, Finish::Exit]),
        start in select(vec![Place::TopLeft, Place::TopRight, Place::Centre]),
    ) -> Rules {
        Rules { headings, opening, turns, movement, edge, walls, finish, start, ..Rules::default() }
    }
}

fn any_cell() -> impl Strategy<Value = Cell> {
    prop_oneof![
        24 => (1..=3u32).prop_map(Cell::Number),
        1 => select(vec![0, u32::MAX]).prop_map(Cell::Number),
        2 => (1..=3u32, any_headings()).prop_map(|(number, ways)| Cell::Arrow(number, ways)),
        3 => select(vec![1, 2, 3, u32::MAX]).prop_map(Cell::Spring),
        3 => Just(Cell::Wall),
        1 => Just(Cell::Exit),
    ]
}

const LONGEST_SIDE: usize = 7;

prop_compose! {
    /// Small, with every kind of cell under every kind of rules.
    pub fn any_maze()(
        rules in any_rules(),
        rows in 1..=LONGEST_SIDE,
        cols in 1..=LONGEST_SIDE,
        cells in prop::collection::vec(any_cell(), LONGEST_SIDE * LONGEST_SIDE),
        ends in any::<[prop::sample::Index; 2]>(),
    ) -> Maze {
        let mut grid = Grid::new(rows, cols).unwrap();
        let positions: Vec<Position> = grid.positions().collect();
        for (&at, cell) in positions.iter().zip(cells) {
            grid.set(at, cell);
        }
        let [start, goal] = ends.map(|end| *end.get(&positions));
        for at in [start, goal] {
            if matches!(grid.cell(at), Cell::Wall | Cell::Exit) {
                grid.set(at, Cell::Number(1));
            }
        }
        Maze::with_ends(rules, grid, start, goal).unwrap()
    }
}
