//! `puzzle::generate`.

use jumpmaze::{Headings, Maze, Rules, search};
use jumpmaze_kit::puzzle::{self, Difficulty, Error, Progress, Request};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::random::{any_rules, cases};
use crate::{plain, plain_grade};

#[track_caller]
fn assert_meets(maze: &Maze, request: &Request) {
    assert_eq!(maze.rules(), &*request.rules);
    assert_eq!(maze.grid().rows(), request.rows);
    assert_eq!(maze.grid().cols(), request.cols);
    assert_eq!(plain::shortest_routes(maze), 1, "{request:?}");
    assert_eq!(plain::traps(maze), 0, "{request:?}");
    let wasted_tries = puzzle::measure(maze).unwrap().wasted_tries;
    assert_eq!(wasted_tries, plain_grade::wasted_tries(maze), "{request:?}");
    if let Some(moves) = request.moves {
        assert_eq!(search::fewest_moves(maze), Some(moves as u64));
    }
    if request.difficulty.is_some() {
        assert_eq!(
            plain_grade::difficulty(maze),
            request.difficulty,
            "{request:?}"
        );
    }
}

#[test]
fn each_kind_of_maze_gives_puzzles_of_every_difficulty() {
    for name in ["city", "gourd", "grid", "rook", "pascal", "klondike", "ice"] {
        for &difficulty in Difficulty::ALL {
            let mut request = Request::new(Rules::builtin(name).unwrap(), 8, 8);
            request.difficulty = Some(difficulty);
            let mazes = puzzle::generate(&request);
            assert!(mazes.is_ok(), "{name}, {difficulty}");
            assert_meets(&mazes.unwrap()[0], &request);
        }
    }
}

#[test]
fn puzzles_of_random_rules_are_what_was_asked_for() {
    let mut runner = TestRunner::new(cases(24));
    let wanted = runner.config().cases;
    // A search that must fail takes seconds, so these rules leave room for a puzzle.
    let roomy_rules = any_rules().prop_filter("too few headings", |rules| {
        let has_choices = |last| rules.headings_after(last).iter().count() >= 3;
        has_choices(None) && rules.headings.iter().map(Some).all(has_choices)
    });
    let levels = prop::option::of(prop::sample::select(Difficulty::ALL));
    let requests = (roomy_rules, 5..=6usize, levels, 2..=3usize, any::<u64>());
    let mut found = 0;
    for _ in 0..wanted {
        let (rules, rows, level, moves, seed) = requests.new_tree(&mut runner).unwrap().current();
        let mut request = Request::new(rules, rows, 5);
        request.difficulty = level;
        request.moves = level.is_none().then_some(moves);
        request.seed = seed;
        match puzzle::generate(&request) {
            Ok(mazes) => {
                assert_meets(&mazes[0], &request);
                found += 1;
            }
            Err(error) => assert_eq!(error, Error::NotFound),
        }
    }
    assert!(found * 4 >= wanted * 3, "only {found} of {wanted}");
}

#[test]
fn the_difficulty_is_medium_unless_something_else_is_asked() {
    let mazes = puzzle::generate(&Request::new(Rules::city(), 5, 5)).unwrap();
    assert_eq!(plain_grade::difficulty(&mazes[0]), Some(Difficulty::Medium));
}

#[test]
fn no_puzzle_is_repeated_even_where_there_are_few() {
    // The first cell holds 1 and the second 1 or 2, so there are at most two such puzzles.
    let mut request = Request::new(Rules::default(), 1, 3);
    request.moves = Some(2);
    request.count = 3;
    assert_eq!(puzzle::generate(&request), Err(Error::NotFound));

    let mut request = Request::new(Rules::city(), 3, 4);
    request.moves = Some(2);
    request.count = 5;
    let mazes = puzzle::generate(&request).unwrap();
    assert_eq!(mazes.len(), 5);
    for (index, maze) in mazes.iter().enumerate() {
        assert_meets(maze, &request);
        assert!(!mazes[..index].contains(maze));
    }
}

#[test]
fn the_longest_route_of_a_tiny_grid_is_the_longest_that_there_is() {
    let mut request = Request::new(Rules::default(), 2, 3);
    request.longest = true;
    let found = search::fewest_moves(&puzzle::generate(&request).unwrap()[0]);

    // Each of the six cells holds 1 or 2.
    let moves_of_grid = |twos: u32| {
        let numbers: Vec<u32> = (0..6).map(|cell| 1 + ((twos >> cell) & 1)).collect();
        let grid = jumpmaze::Grid::from_numbers(2, 3, &numbers).unwrap();
        search::fewest_moves(&Maze::new(Rules::default(), grid).unwrap())
    };
    assert_eq!(found, (0..1 << 6).filter_map(moves_of_grid).max());
}

#[test]
fn progress_rises_to_its_total_and_changes_no_puzzle() {
    let mut request = Request::new(Rules::city(), 4, 4);
    request.count = 3;
    let mut reports: Vec<Progress> = Vec::new();
    let mazes = puzzle::generate_with_progress(&request, |progress| reports.push(progress));
    assert_eq!(mazes, puzzle::generate(&request));
    assert!(reports.is_sorted_by_key(|progress| progress.done));
    assert!(reports[0].done < reports[0].total);
    assert!(reports.last().is_some_and(|last| last.done == last.total));
}

#[test]
fn a_request_past_a_limit_is_refused() {
    let generate = |rows, cols, moves, count| {
        let mut request = Request::new(Rules::city(), rows, cols);
        request.moves = moves;
        request.count = count;
        puzzle::generate(&request)
    };
    for (rows, cols) in [(0, 0), (1, 1), (0, 9), (100, 101), (usize::MAX, usize::MAX)] {
        let made = generate(rows, cols, None, 1);
        assert!(matches!(made, Err(Error::Size { .. })));
    }
    for moves in [0, 100_001, usize::MAX] {
        let made = generate(4, 4, Some(moves), 1);
        assert!(matches!(made, Err(Error::Moves { .. })));
    }
    for (side, count) in [(100, 101), (2, 10_001), (2, usize::MAX)] {
        let made = generate(side, side, None, count);
        assert!(matches!(made, Err(Error::Count { .. })));
    }
    assert_eq!(generate(4, 4, None, 0), Ok(Vec::new()));
}

#[test]
fn rules_with_no_heading_have_no_puzzle() {
    let rules = Rules {
        headings: Headings::default(),
        ..Rules::default()
    };
    for longest in [false, true] {
        let mut request = Request::new(rules.clone(), 2, 1);
        request.longest = longest;
        assert_eq!(puzzle::generate(&request), Err(Error::NotFound));
    }
}
