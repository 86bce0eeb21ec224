//! Every engine against the reference search.

use std::cell::RefCell;

use jumpmaze::search::{self, StateSpace};
use jumpmaze::*;
use proptest::prelude::*;

use crate::maze;
use crate::random::*;

thread_local! {
    // Kept from maze to maze, so that anything left over shows.
    static SOLVERS: RefCell<[Solver; 2]> = RefCell::new([Engine::Fast, Engine::Portable].map(Solver::with_engine));
}

fn assert_engines_agree(maze: &Maze) {
    let mut reference = Solver::with_engine(Engine::Reference);
    let (moves, route) = (reference.fewest_moves(maze), reference.route(maze));
    assert_eq!(
        route.as_ref().map(|route| route.moves().len() as u64),
        moves
    );
    if let Some(route) = &route {
        let (mut at, mut last) = (maze.start(), None);
        for made in route.moves() {
            assert!(maze.rules().headings_after(last).contains(made.heading));
            assert_eq!(
                (made.from, Some(made.to)),
                (at, maze.landing(at, made.heading))
            );
            (at, last) = (made.to, Some(made.heading));
        }
        assert!(maze.finishes_at(at));
    }
    SOLVERS.with_borrow_mut(|solvers| {
        for solver in solvers {
            assert_eq!(solver.fewest_moves(maze), moves, "{solver:?}");
            assert_eq!(solver.route(maze), route, "{solver:?}");
        }
    });
    assert_tally_is_right(maze, route.as_ref());
}

fn assert_tally_is_right(maze: &Maze, route: Option<&Route>) {
    let tally = jumpmaze::tally_shortest_routes(maze);
    let table = MoveTable::new(maze);
    assert_eq!(tally.routes, search::count_shortest_routes(&table));

    let hints = Hints::new(maze);
    let mut state = maze.start_state();
    let mut fork = None;
    for (number, made) in (1..).zip(route.map_or(&[][..], Route::moves)) {
        let is_as_good = |other: &Move| {
            other.heading != made.heading
                && hints.moves_left(other.state_after()) == hints.moves_left(made.state_after())
        };
        if let Some(other) = maze.legal_moves(state).find(is_as_good) {
            fork = Some(jumpmaze::Fork {
                number,
                from: made.from,
                heading: made.heading,
                other: other.heading,
            });
            break;
        }
        state = made.state_after();
    }
    assert_eq!(tally.fork, fork);
}

/// The routes of exactly `moves` moves, by trying them all.
fn routes_by_trial(maze: &Maze, from: State, moves: u64) -> u64 {
    if maze.is_goal(from) || moves == 0 {
        return u64::from(maze.is_goal(from) && moves == 0);
    }
    let mut routes = 0;
    maze.moves(from, |next| {
        routes += routes_by_trial(maze, next, moves - 1)
    });
    routes
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn engines_agree_on_grids_of_numbers(maze in jump_maze()) {
        assert_engines_agree(&maze);
    }

    #[test]
    fn engines_agree_on_castles(maze in castle()) {
        assert_engines_agree(&maze);
    }
}

proptest! {
    #![proptest_config(cases(600))]

    #[test]
    fn engines_agree_on_wall_mazes(maze in wall_maze()) {
        assert_engines_agree(&maze);
    }
}

proptest! {
    #![proptest_config(cases(10_000))]

    #[test]
    fn engines_agree_under_any_rules(maze in any_maze()) {
        prop_assert_eq!(Solver::new().distances(&maze), Solver::with_engine(Engine::Reference).distances(&maze));
        assert_engines_agree(&maze);
    }

    #[test]
    fn the_move_table_gives_the_moves_of_the_maze_in_any_order(maze in any_maze(), seed: u64) {
        let (table, mut roll) = (MoveTable::new(&maze), dice(seed));
        for _ in 0..200 {
            let from = Position::new(roll(maze.grid().rows()), roll(maze.grid().cols()));
            let heading = Heading::ALL[roll(8)];
            prop_assert_eq!(table.landing(from, heading), maze.landing(from, heading));
        }
    }

    #[test]
    fn counts_match_trying_every_route(maze in any_maze()) {
        let shortest = search::count_shortest_routes(&MoveTable::new(&maze)).to_u64();
        match search::fewest_moves(&maze) {
            None => prop_assert_eq!((shortest, search::count_routes(&maze)), (Some(0), Some(Default::default()))),
            Some(moves @ ..5) => prop_assert_eq!(shortest, Some(routes_by_trial(&maze, maze.start_state(), moves))),
            Some(_) => prop_assert!(shortest > Some(0)),
        }
    }

    #[test]
    fn all_routes_right_and_down_are_counted(numbers in prop::collection::vec(0..3u32, 20)) {
        let maze = Maze::new(Rules::builtin("pascal").unwrap(), Grid::from_numbers(4, 5, &numbers).unwrap()).unwrap();
        let routes: u64 = (0..8).map(|moves| routes_by_trial(&maze, maze.start_state(), moves)).sum();
        for engine in [Engine::Fast, Engine::Reference] {
            prop_assert_eq!(Solver::with_engine(engine).answer(&maze).to_string(), routes.to_string());
        }
    }
}

#[test]
fn engines_agree_where_tiles_fill_and_are_reused() {
    for (seed, (longest, name)) in [
        (2, "city"),
        (13, "city"),
        (15, "city"),
        (3, "rook"),
        (1, "rook"),
    ]
    .into_iter()
    .enumerate()
    {
        let mut roll = dice(seed as u64);
        let numbers: Vec<u32> = (0..260 * 300).map(|_| 1 + roll(longest) as u32).collect();
        assert_engines_agree(
            &Maze::new(
                Rules::builtin(name).unwrap(),
                Grid::from_numbers(260, 300, &numbers).unwrap(),
            )
            .unwrap(),
        );
    }
}

#[test]
fn a_winding_route_too_thin_for_tiles_is_still_found() {
    let is_open =
        |at: Position| at.row.is_multiple_of(2) || at.col == if at.row % 4 == 1 { 199 } else { 0 };
    let numbers: Vec<u32> = Grid::new(201, 200)
        .unwrap()
        .positions()
        .map(|at| is_open(at).into())
        .collect();
    let maze = Maze::new(
        Rules::default(),
        Grid::from_numbers(201, 200, &numbers).unwrap(),
    )
    .unwrap();
    assert_eq!(Solver::new().fewest_moves(&maze), Some(101 * 199 + 200));
    assert_engines_agree(&maze);
}

#[test]
fn of_equally_short_routes_the_first_heading_clockwise_from_north_wins() {
    let route = Solver::new().route(&maze("", "1 1 1\n1 1 1\n")).unwrap();
    let headings: Vec<_> = route.moves().iter().map(|made| made.heading).collect();
    assert_eq!(headings, [Heading::East, Heading::East, Heading::South]);
    assert_eq!(
        route.cells().map(|at| (at.row, at.col)).collect::<Vec<_>>(),
        [(0, 0), (0, 1), (0, 2), (1, 2)]
    );
}

#[test]
fn counts_are_exact_past_128_bits() {
    let open = Maze::new(Rules::gourd(), Grid::new(101, 101).unwrap()).unwrap();
    let two_hundred_choose_one_hundred =
        "90548514656103281165404177077484163874504589675413336841320";
    assert_eq!(
        search::count_shortest_routes(&open).to_string(),
        two_hundred_choose_one_hundred
    );
    assert_eq!(search::count_shortest_routes(&open).to_u64(), None);
}

#[test]
fn counts_of_thousands_of_bits_on_narrow_grids_are_exact() {
    for (seed, (name, rows, longest)) in (0..).zip([("city", 2, 1), ("city", 3, 2), ("city", 5, 1)])
    {
        let mut roll = dice(seed);
        let numbers: Vec<u32> = (0..rows * 9001).map(|_| 1 + roll(longest) as u32).collect();
        let grid = Grid::from_numbers(rows, 9001, &numbers).unwrap();
        let maze = Maze::new(Rules::builtin(name).unwrap(), grid).unwrap();
        let routes = search::count_shortest_routes(&maze);
        assert_eq!(jumpmaze::tally_shortest_routes(&maze).routes, routes);
        assert!(longest > 1 || rows == 2 || routes.to_string().len() > 1000);
    }
}

#[test]
fn a_grid_gives_back_whatever_cells_were_set_in_any_order() {
    let kinds = [
        Cell::Number(0),
        Cell::Spring(1),
        Cell::Spring(300),
        Cell::Number(7),
        Cell::Wall,
    ];
    let mut roll = dice(3);
    for _ in 0..2000 {
        let mut grid = Grid::new(2, 3).unwrap();
        let mut expected = [Cell::Number(0); 6];
        for _ in 0..6 {
            let (index, cell) = (roll(6), kinds[roll(kinds.len())]);
            grid.set(Position::new(index / 3, index % 3), cell);
            expected[index] = cell;
            let cells: Vec<Cell> = grid.positions().map(|at| grid.cell(at)).collect();
            assert_eq!(cells, expected);
        }
    }
}

#[test]
fn only_a_loop_that_can_still_finish_makes_the_routes_infinite() {
    let count = |grid| {
        Solver::new()
            .answer(&maze("answer = 'routes'", grid))
            .to_string()
    };
    assert_eq!(count("1 1 1 0"), "infinite");
    assert_eq!(count("1>E+W 1>W S1 G0"), "1");
    assert_eq!(count("1 0 1 0"), "0");
    assert_eq!(count("SG1 1 1"), "1");
}

#[test]
fn distances_count_the_moves_to_each_cell_and_stop_at_the_goal() {
    for engine in [Engine::Fast, Engine::Reference] {
        let distances = Solver::with_engine(engine).distances(&maze("", "2 1 1 G1 1"));
        assert_eq!(distances, [Some(0), Some(2), Some(1), Some(2), None]);
    }
}

#[test]
fn the_edge_ends_a_flight_even_on_a_spring_of_any_border() {
    // From the middle, a spring throws to the border, where another stands a step from the goal.
    for (down, right) in Headings::ROOK.iter().map(Heading::step) {
        let at = |far: isize, aside: isize| {
            Position::new(
                (40 + down * far + right * aside) as usize,
                (40 + right * far + down * aside) as usize,
            )
        };
        let mut grid = Grid::new(81, 81).unwrap();
        grid.set(at(20, 0), Cell::Spring(99));
        grid.set(at(40, 0), Cell::Spring(1));
        let maze = Maze::with_ends(Rules::gourd(), grid, at(0, 0), at(40, 1)).unwrap();
        assert_eq!(Solver::new().fewest_moves(&maze), Some(21));
    }
}

#[test]
fn steps_among_springs_obey_other_headings_and_turns() {
    for (rules, moves) in [
        ("headings = 'queen'", 3),
        ("turns = 'no-repeat'", 6),
        ("turns = [0]", 0),
    ] {
        let maze = maze(
            &format!("rules = 'gourd'\n{rules}"),
            "S...\n....\n....\n...G",
        );
        assert_eq!(
            Solver::new().fewest_moves(&maze).unwrap_or(0),
            moves,
            "{rules}"
        );
    }
}

#[test]
fn steps_obey_walls_arrows_and_the_opening() {
    for (rules, grid, moves) in [
        ("", "S # G\n. . .", 4),
        ("", "S >W G\n. . .", 4),
        ("opening = ['E']", "G S .", 3),
    ] {
        let maze = maze(&format!("rules = 'gourd'\n{rules}"), grid);
        assert_eq!(Solver::new().fewest_moves(&maze), Some(moves), "{grid}");
        assert_engines_agree(&maze);
    }
}

#[test]
fn the_move_table_joins_a_slide_to_one_that_it_knows() {
    let maze = maze("rules = 'ice'", "S.......#G");
    let table = MoveTable::new(&maze);
    for col in [4, 0, 1, 2] {
        assert_eq!(
            table.landing(Position::new(0, col), Heading::East),
            Some(Position::new(0, 7))
        );
    }
}

#[test]
fn a_throw_goes_on_from_a_start_that_is_a_spring() {
    let mut grid = Grid::new(40, 40).unwrap();
    let start = Position::new(20, 5);
    grid.set(start, Cell::Spring(30));
    grid.set(Position::new(20, 4), Cell::Spring(1));
    let maze = Maze::with_ends(Rules::gourd(), grid, start, Position::new(20, 35)).unwrap();
    assert_eq!(Solver::new().fewest_moves(&maze), Some(2));
    assert_engines_agree(&maze);
}

#[test]
fn a_crowded_castle_is_crossed_in_every_direction() {
    let (mut grid, mut roll) = (Grid::new(300, 600).unwrap(), dice(2));
    for at in grid
        .positions()
        .filter(|at| at.row % 299 != 0 && at.col % 599 != 0 && roll(2) == 0)
        .collect::<Vec<_>>()
    {
        grid.set(at, Cell::Spring(1 + roll(40) as u32));
    }
    let corners =
        [(0, 0), (0, 599), (299, 0), (299, 599)].map(|(row, col)| Position::new(row, col));
    for (&start, &goal) in corners.iter().zip(corners.iter().rev()) {
        assert_engines_agree(&Maze::with_ends(Rules::gourd(), grid.clone(), start, goal).unwrap());
    }
}
