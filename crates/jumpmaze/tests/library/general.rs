//! The search of mazes that are not classic is held to the reference, where its features cross.

use jumpmaze::graph::{self, Graph};
use jumpmaze::{Engine, Hints, Maze, Rules, Solver, State};
use proptest::prelude::*;
use proptest::sample::select;

use crate::random_problems::Roll;

const GROUPS: [&str; 11] = [
    "headings = 'rook'",
    "headings = 'queen'\nup-to = 'K'",
    "headings = 'rook'\nup-to = 'any'",
    "headings = ['E', 'S', 'W']\nup-to = 'number'",
    "headings = 'rook'\nmove = 'number'",
    "headings = 'bishop'\nmove = 'slide'",
    "leaper = [1, 'K']",
    "leaper = [1, 2]\nup-to = 3",
    "offsets = [[0, 'K'], ['-K', 1], [1, 0]]",
    "square = 5",
    "times = 2",
];

const OWN_MOVES: [&str; 5] = [
    "move = 'step'",
    "move = 'step'\nheadings = 'queen'\nturns = 'no-repeat'",
    "move = 'step'\nopening = ['E']",
    "move = 'slide'\nturns = 'no-reverse'",
    "move = 'number'\nfinish = 'land'",
];

/// With every kind of cell.
const LEGEND: &str = "
[input]
lines = ['rows columns K', 'numbers']
[legend]
numbers = 'cost'
'#' = 'wall'
'~' = 'wall'
'.' = 'floor'
'%' = { spends = 1 }
'+' = { refills = true, cost = 0 }
A = { teleport = 'forced', teleport-cost = 1 }
b = { teleport = 'move', teleport-cost = 0 }
c = { teleport = 'move', cost = 2 }
S = 'starts'
[limits]
K = [0, 9]
ends-on = 'any'
";

fn any_rules() -> impl Strategy<Value = Rules> {
    let group = (select(&GROUPS[..]), 0..3u32, 0..2u32).prop_map(|(moves, cost, spends)| {
        format!("[[moves]]\n{moves}\ncost = {cost}\nspends = {spends}\n")
    });
    let moves = prop_oneof![
        3 => prop::collection::vec(group, 1..3).prop_map(|groups| groups.concat()),
        1 => select(&OWN_MOVES[..]).prop_map(String::from),
    ];
    let top = (
        select(&["moves", "table", "farthest"][..]),
        select(&["forbid", "wrap"][..]),
        select(&["forbid", "jump"][..]),
    );
    let file = (top, moves, 0..2u32, 0..2u32).prop_map(|((answer, edge, walls), moves, each_move, least)| {
        format!("version = 1\nanswer = '{answer}'\nedge = '{edge}'\nwalls = '{walls}'\n{moves}\n[count]\nfull = 'K'\neach-move = {each_move}\nleast = {least}\n{LEGEND}")
    });
    file.prop_filter_map("a slide cannot jump walls", |file| Rules::parse(&file).ok())
}

fn any_maze() -> impl Strategy<Value = Maze> {
    // Most cells are alike, as in real mazes, or no line would be long.
    let cell = prop_oneof![
        4 => Just("1"),
        2 => Just("."),
        5 => select(&["0", "2", "3", "#", "~", "%", "+", "b", "c", "S"][..]),
    ];
    let cells = prop::collection::vec(cell, 49);
    (
        any_rules(),
        1..8usize,
        1..8usize,
        0..7u32,
        cells,
        any::<[usize; 3]>(),
    )
        .prop_map(|(rules, rows, cols, count, mut cells, places)| {
            cells.truncate(rows * cols);
            for (place, sign) in places.into_iter().zip(["A", "A", "S"]) {
                cells[place % (rows * cols)] = sign;
            }
            let lines: Vec<String> = cells.chunks(cols).map(|row| row.join(" ")).collect();
            Maze::parse(
                &format!("{rows} {cols} {count}\n{}\n", lines.join("\n")),
                rules,
            )
            .unwrap()
        })
}

proptest! {
    #![proptest_config(crate::random::cases(1500))]

    #[test]
    fn every_search_finds_the_same_distances(maze in any_maze()) {
        let (mut tuned, mut reference) = (Solver::new(), Solver::with_engine(Engine::Reference));
        prop_assert_eq!(tuned.answer(&maze), reference.answer(&maze));
        prop_assert_eq!(tuned.distances(&maze), reference.distances(&maze));
        prop_assert_eq!(graph::least_cost(&maze), reference.fewest_moves(&maze));
    }

    #[test]
    fn a_route_is_legal_and_costs_the_least(maze in any_maze()) {
        let route = Solver::new().route(&maze);
        prop_assert_eq!(route.as_ref().map(|it| it.cost()), Solver::with_engine(Engine::Reference).fewest_moves(&maze));
        if let Some(route) = route {
            let mut state = State::new(route.start(), None);
            prop_assert!(maze.starts().any(|start| start == state));
            prop_assert_eq!(Hints::new(&maze).moves_left(state), Some(route.cost()));
            for made in route.moves() {
                prop_assert!(maze.legal_moves(state).any(|legal| legal == *made));
                state = made.state_after();
            }
            prop_assert!(maze.ends_at(state));
        }
    }

    #[test]
    fn a_maze_file_keeps_everything(maze in any_maze()) {
        prop_assert_eq!(maze.to_string().parse(), Ok(maze));
    }
}

/// Moves by fixed offsets that all cost the same, with no teleports, and their near misses.
fn offset_maze() -> impl Strategy<Value = Maze> {
    (1..14usize, 1..14usize, any::<u64>()).prop_map(|(rows, cols, seed)| {
        let mut roll = crate::random::dice(seed);
        let has_count = roll.one_in(2);
        let mut file = format!(
            "version = 1\nanswer = '{}'\nwalls = '{}'\n",
            roll.pick(&["moves", "moves", "table", "farthest"]),
            roll.pick(&["forbid", "forbid", "jump"]),
        );
        let (cost, spends) = (roll.pick(&[1, 1, 1, 0, 2, 15, 16]), roll.pick(&[0, 0, 1]));
        for _ in 0..1 + roll(2) {
            let moves = GROUPS[roll.pick(&[0, 0, 0, 1, 2, 6, 7, 8, 9, 10])];
            file += &format!("[[moves]]\n{moves}\ncost = {cost}\n");
            if has_count {
                file += &format!("spends = {spends}\n");
            }
        }
        let mut signs = vec![".", ".", ".", ".", "#", "~", "x", "o"];
        let mut legend = format!(
            "'.' = 'floor'\n'#' = 'wall'\n'~' = 'wall'\nx = {{ cost = {} }}\no = {{ cost = 0 }}\n",
            roll.pick(&[2, 15, 16])
        );
        if roll.one_in(2) {
            signs.truncate(6);
            legend = legend.split("x =").next().unwrap().to_owned();
        }
        if has_count {
            file += &format!("[count]\nfull = 'K'\neach-move = {}\nleast = {}\n", roll(2), roll(2));
            legend += &format!("'%' = {{ spends = {} }}\n'+' = {{ refills = true }}\n", roll.pick(&[1, 1, 2, 6, 8]));
            signs.extend(["%", "%", "+"]);
        }
        let has_starts = roll.one_in(3);
        if has_starts {
            legend += "S = 'starts'\n";
        }
        let uses_k = file.contains('K');
        let (k, limit) = if uses_k { (" K", "K = [0, 300]") } else { ("", "") };
        file += &format!("[input]\nlines = ['rows columns{k}', 'letters']\n[legend]\n{legend}[limits]\n{limit}\nends-on = 'any'\n");

        let mut cells = Vec::from_iter((0..rows * cols).map(|_| roll.pick(&signs)));
        for _ in 0..usize::from(has_starts) * (1 + roll(3)) {
            cells[roll(rows * cols)] = "S";
        }
        let count = roll.pick(&[0, 1, 2, 3, 5, 9, 253, 254, 255]);
        let count = if uses_k { count.to_string() } else { String::new() };
        let lines = Vec::from_iter(cells.chunks(cols).map(|row| row.concat()));
        let rules = Rules::parse(&file).unwrap();
        Maze::parse(&format!("{rows} {cols} {count}\n{}\n", lines.join("\n")), rules).unwrap()
    })
}

proptest! {
    #![proptest_config(crate::random::cases(600))]

    #[test]
    fn engines_agree_on_fixed_offsets(mazes in prop::collection::vec(offset_maze(), 4)) {
        // One solver for all, so that anything left over shows.
        let (mut tuned, mut reference) = (Solver::new(), Solver::with_engine(Engine::Reference));
        for maze in mazes {
            prop_assert_eq!(tuned.answer(&maze), reference.answer(&maze), "{}", maze);
        }
    }
}
