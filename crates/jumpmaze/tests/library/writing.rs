//! Every format gives back what was written to it, or refuses to write it.

use jumpmaze::*;
use proptest::prelude::*;

use crate::maze;
use crate::random::*;

fn assert_round_trip(format: Format, mazes: &[Maze]) {
    let text = format.write(mazes).unwrap();
    let reader = Reader::new(text.as_bytes());
    let reader = if format == Format::Maze {
        reader
    } else {
        reader.rules(mazes[0].rules().clone()).format(format)
    };
    assert_eq!(
        reader.collect::<Result<Vec<_>, _>>().as_deref(),
        Ok(mazes),
        "{text}"
    );
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn grids_of_numbers_come_back_from_the_contest_formats(maze in jump_maze()) {
        let maze = Maze::new(maze.rules().clone(), maze.grid().clone()).unwrap();
        let is_square = maze.grid().rows() == maze.grid().cols();
        for format in [Format::City, Format::Grid].into_iter().chain(is_square.then_some(Format::Pascal)) {
            assert_round_trip(format, &[maze.clone(), maze.clone()]);
        }
    }

    #[test]
    fn castles_come_back_from_the_gourd_format(maze in castle()) {
        assert_round_trip(Format::Gourd, &[maze.clone(), maze]);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: u32::MAX, ..cases(1500) })]

    #[test]
    fn any_maze_comes_back_from_a_maze_file_and_a_bare_grid(maze in any_maze()) {
        prop_assume!(Rules::parse(&maze.rules().to_toml()).is_ok());
        prop_assume!(maze.goal().is_some() || maze.grid().positions().any(|at| maze.finishes_at(at)));
        assert_round_trip(Format::Maze, &[maze.clone(), maze.clone()]);
        assert_round_trip(Format::Maze, std::slice::from_ref(&maze));
        assert_round_trip(Format::Bare, &[maze]);
    }
}

#[test]
fn what_a_format_cannot_express_is_named() {
    for (format, grid, what) in [
        (Format::City, "1 # 1", "the wall at row 1, column 2"),
        (Format::City, "1 ^1 1", "spring"),
        (Format::Grid, "1 S1 1", "start or goal"),
        (Format::Grid, "1 G1 1", "start or goal"),
        (Format::Gourd, "0 1 0", "number"),
        (Format::Pascal, "1 1 1", "not square"),
    ] {
        assert!(
            format
                .write(&[maze("", grid)])
                .unwrap_err()
                .cause()
                .contains(what),
            "{grid}"
        );
    }
    assert!(Format::all().count() == 6 && Format::all().all(|format| format.write(&[]).is_err()));
    assert!(
        Format::Bare
            .write(&[maze("", "111"), maze("", "111")])
            .is_err()
    );
    assert!(
        Format::Maze
            .write(&[maze("", "111"), maze("edge = 'wrap'", "111")])
            .is_err()
    );
}

#[test]
fn files_are_written_as_a_person_would_type_them() {
    let city = [maze("rules = 'city'", "2 2\n1 12\n3 4\n")];
    assert_eq!(
        Format::Maze.write(&city).unwrap(),
        "version = 1\nrules = \"city\"\ngrid = '''\n1 12\n3  4\n'''\n"
    );
    assert_eq!(
        Format::Gourd.write(&[maze("", "0 0 0")]).unwrap(),
        "1 3\n0\n1 1\n1 3\n"
    );
    assert_eq!(
        Format::Bare.write(&[maze("", "12 1 1")]).unwrap(),
        "12 1 1\n"
    );
    assert_eq!(
        Format::Bare.write(&[maze("", "1\n2\n3")]).unwrap(),
        "1\n2\n3\n"
    );
    assert_eq!(
        Format::Bare
            .write(&[maze("move = 'step'", "S >E 2>E G")])
            .unwrap(),
        "S >E 2>E G\n"
    );
    assert_eq!(
        Format::Pascal.write(&[maze("", "12\n90")]).unwrap(),
        "2\n12\n90\n-1\n"
    );
    assert_eq!(
        Format::Bare
            .write(&[maze("rules = 'ice'", "..#\n...")])
            .unwrap(),
        "S . #\n. . G\n"
    );
}
