//! Random rules and mazes for the property tests.

use jumpmaze::*;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// Seeded, so that a run is repeatable. `PROPTEST_CASES` asks for more.
pub fn cases(count: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES")
        .ok()
        .and_then(|cases| cases.parse().ok())
        .unwrap_or(count);
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Numbers below a bound, from a seed: large grids are too slow to draw a cell at a time.
pub fn dice(mut seed: u64) -> impl FnMut(usize) -> usize {
    move |bound| {
        seed = seed
            .wrapping_mul(6364136223846793005)
            .wrapping_add(1442695040888963407);
        (seed >> 33) as usize % bound
    }
}

fn headings(bits: u8) -> Headings {
    Heading::ALL
        .into_iter()
        .filter(|&heading| bits >> heading as u8 & 1 == 1)
        .collect()
}

fn any_headings() -> impl Strategy<Value = Headings> {
    prop_oneof![
        select(vec![Headings::ROOK, Headings::QUEEN]),
        any::<u8>().prop_map(headings)
    ]
}

/// Thin, and either side of every tile and word boundary.
fn side() -> impl Strategy<Value = usize> {
    prop_oneof![
        1..10usize,
        select(vec![
            15, 16, 17, 31, 32, 33, 47, 48, 49, 63, 64, 65, 95, 96, 97, 129
        ])
    ]
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    let turns = prop_oneof![
        select(vec![
            Turns::ANY,
            Turns::NO_REPEAT,
            Turns::NO_REVERSE,
            Turns::ALTERNATE
        ]),
        prop::collection::vec(-8..8i64, 1..8)
            .prop_map(|eighths| Turns::from_degrees(eighths.iter().map(|n| n * 45)).unwrap()),
    ];
    let places = select(vec![
        Place::TopLeft,
        Place::TopRight,
        Place::BottomLeft,
        Place::BottomRight,
        Place::Centre,
    ]);
    let motion = (
        select(vec![Movement::Number, Movement::Step, Movement::Slide]),
        select(vec![Edge::Forbid, Edge::Stop, Edge::Wrap]),
        select(vec![Walls::Forbid, Walls::Stop, Walls::Jump]),
        select(vec![Finish::Land, Finish::Land, Finish::Pass, Finish::Exit]),
    );
    let opening = prop_oneof![3 => Just(Headings::QUEEN), 1 => any_headings()];
    (
        any_headings(),
        opening,
        turns,
        motion,
        places,
        "[a-z \"\\\\<&é]{0,6}",
    )
        .prop_map(|(headings, opening, turns, motion, start, name)| {
            let mut rules = Rules::default();
            (
                rules.headings,
                rules.opening,
                rules.turns,
                rules.start,
                rules.name,
            ) = (headings, opening, turns, start, name);
            (rules.movement, rules.edge, rules.walls, rules.finish) = motion;
            rules
        })
}

fn with_ends(rules: Rules, mut grid: Grid, roll: &mut impl FnMut(usize) -> usize) -> Maze {
    let (rows, cols) = (grid.rows(), grid.cols());
    let [start, goal] = match roll(3) {
        0 => [Position::new(0, 0), Position::new(rows - 1, cols - 1)],
        _ => [(); 2].map(|()| Position::new(roll(rows), roll(cols))),
    };
    for at in [start, goal] {
        if matches!(grid.cell(at), Cell::Wall | Cell::Exit) {
            grid.set(at, Cell::Number(0));
        }
    }
    Maze::with_ends(rules, grid, start, goal).unwrap()
}

/// Grids of numbers under the rules that the tiles serve, and their near misses.
pub fn jump_maze() -> impl Strategy<Value = Maze> {
    let ranges = select(vec![
        (1, 1),
        (1, 2),
        (1, 3),
        (0, 4),
        (1, 8),
        (0, 9),
        (1, 12),
        (1, 13),
        (1, 14),
        (0, 15),
        (11, 15),
        (1, 16),
        (1, 40),
        (1, 300),
    ]);
    let turns = select(vec![
        Turns::NO_REPEAT,
        Turns::NO_REPEAT,
        Turns::ANY,
        Turns::ANY,
        Turns::NO_REVERSE,
    ]);
    (side(), side(), ranges, any_headings(), turns, any::<u64>()).prop_map(
        |(rows, cols, (low, high), headings, turns, seed)| {
            let mut roll = dice(seed);
            let dead_percent = [0, 0, 30, 60][roll(4)];
            let mut number = |_| {
                if roll(100) < dead_percent {
                    0
                } else {
                    (low + roll(high - low + 1)) as u32
                }
            };
            let numbers: Vec<u32> = (0..rows * cols).map(&mut number).collect();
            let mut rules = Rules::city();
            (rules.headings, rules.turns) = (headings, turns);
            if roll(10) == 0 {
                rules.opening = Headings::ROOK;
            }
            with_ends(
                rules,
                Grid::from_numbers(rows, cols, &numbers).unwrap(),
                &mut roll,
            )
        },
    )
}

/// Magic Gourd, at times with springs where the statement has none.
pub fn castle() -> impl Strategy<Value = Maze> {
    let powers = select(vec![1, 2, 3, 10, 200, 1000, u32::MAX as usize]);
    (side(), side(), 0..100usize, powers, any::<u64>()).prop_map(
        |(rows, cols, percent, strongest, seed)| {
            let mut roll = dice(seed);
            let mut grid = Grid::new(rows, cols).unwrap();
            let border_is_free = roll(3) > 0;
            for at in grid.positions() {
                let is_inside = (1..rows - 1).contains(&at.row) && (1..cols - 1).contains(&at.col);
                if roll(100) < percent && (is_inside || !border_is_free) {
                    grid.set(at, Cell::Spring((strongest - roll(strongest)) as u32));
                }
            }
            with_ends(Rules::gourd(), grid, &mut roll)
        },
    )
}

/// Single steps among walls, under the rules that the tiles serve and their near misses.
pub fn wall_maze() -> impl Strategy<Value = Maze> {
    (side(), side(), 0..50usize, any::<u64>()).prop_map(|(rows, cols, percent, seed)| {
        let mut roll = dice(seed);
        let mut grid = Grid::new(rows, cols).unwrap();
        let numbers = 1 + roll(2);
        for at in grid.positions() {
            let floor = Cell::Number(roll(numbers) as u32);
            grid.set(
                at,
                if roll(100) < percent {
                    Cell::Wall
                } else {
                    floor
                },
            );
        }
        let mut rules = Rules {
            movement: Movement::Step,
            edge: [Edge::Forbid, Edge::Forbid, Edge::Stop, Edge::Wrap][roll(4)],
            walls: [Walls::Forbid, Walls::Stop, Walls::Jump][roll(3)],
            ..Rules::default()
        };
        if roll(5) == 0 {
            rules.headings = headings(roll(256) as u8);
        }
        with_ends(rules, grid, &mut roll)
    })
}

/// Any rules, on a small grid with some of the kinds of cell.
pub fn any_maze() -> impl Strategy<Value = Maze> {
    (any_rules(), 1..9usize, 1..9usize, any::<u64>()).prop_map(|(rules, rows, cols, seed)| {
        let mut roll = dice(seed);
        let mut grid = Grid::new(rows, cols).unwrap();
        let kinds = roll(16);
        for at in grid.positions() {
            let size = if roll(30) == 0 {
                u32::MAX - roll(9) as u32
            } else {
                roll(4) as u32
            };
            let number = if rules.movement == Movement::Number {
                size.max(roll(2) as u32)
            } else {
                0
            };
            let kind = roll(12);
            grid.set(
                at,
                match kind {
                    0 | 4 | 8 if kinds & 1 != 0 => Cell::Spring(size),
                    1 | 5 if kinds & 2 != 0 => Cell::Wall,
                    2 if kinds & 4 != 0 || rules.finish == Finish::Exit => Cell::Exit,
                    3 if kinds & 8 != 0 => Cell::Arrow(number, headings(roll(256) as u8)),
                    _ => Cell::Number(number),
                },
            );
        }
        with_ends(rules, grid, &mut roll)
    })
}
