//! Every engine against the reference, on castles large enough for tiles. Text reaches few of those.
#![no_main]

use jumpmaze::tally_shortest_routes;
use jumpmaze::{Cell, Engine, Grid, Maze, Position, Rules, Solver, search};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((header, pattern)) = data.split_first_chunk::<6>() else {
        return;
    };
    let [rows, cols, start_row, start_col, goal_row, goal_col] = header.map(usize::from);
    let (rows, cols) = (16 + rows % 40, 16 + cols % 60);
    let mut grid = Grid::new(rows, cols).unwrap();
    let is_inside = |at: &Position| at.row % (rows - 1) != 0 && at.col % (cols - 1) != 0;
    // Repeating the pattern makes long chains.
    for (at, &byte) in grid
        .positions()
        .filter(is_inside)
        .zip(pattern.iter().cycle())
    {
        let power = match byte {
            0..100 => 0,
            100..200 => u32::from(byte % 3) + 1,
            200..255 => u32::from(byte - 199),
            255 => u32::MAX,
        };
        grid.set(at, Cell::Spring(power));
    }
    let start = Position::new(start_row % rows, start_col % cols);
    let goal = Position::new(goal_row % rows, goal_col % cols);
    let maze = Maze::with_ends(Rules::gourd(), grid, start, goal).unwrap();

    let expected = Solver::with_engine(Engine::Reference).route(&maze);
    let moves = expected.as_ref().map(|route| route.moves().len() as u64);
    for mut solver in [Engine::Fast, Engine::Portable].map(Solver::with_engine) {
        assert_eq!(solver.fewest_moves(&maze), moves);
        assert_eq!(solver.route(&maze), expected);
    }
    assert_eq!(
        tally_shortest_routes(&maze).routes,
        search::count_shortest_routes(&maze)
    );
});
