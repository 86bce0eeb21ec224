//! `generate`.

use crate::*;

/// The number that follows a phrase of `explain`.
fn measure(explained: &str, phrase: &str) -> usize {
    explained
        .split_once(phrase)
        .unwrap()
        .1
        .split_whitespace()
        .next()
        .unwrap()
        .parse()
        .unwrap()
}

#[test]
fn puzzles_of_every_built_in_have_one_shortest_route_and_no_trap() {
    for rules in ["city", "gourd", "grid", "rook", "pascal", "klondike", "ice"] {
        let puzzles = feed(
            &format!("generate --rules {rules} --size 6x6 --count 2 --difficulty easy"),
            "",
        )
        .output();
        feed(
            &format!("check --rules {rules}"),
            &feed(&format!("generate --rules {rules} --size 6x6"), "").output(),
        )
        .expect(0, &["valid"]);
        for case in 1..=2 {
            feed(
                &format!("explain --measures --rules {rules} --case {case}"),
                &puzzles,
            )
            .expect(
                0,
                &["Shortest routes: 1\n", "traps                0 ", "(easy)"],
            );
        }
    }
}

#[test]
fn the_levels_do_not_overlap() {
    let range = |level| {
        let puzzles = feed(
            &format!("generate --rules city --size 6x6 --count 4 --difficulty {level}"),
            "",
        )
        .output();
        let tries = (1..=4).map(|case| {
            measure(
                &feed(&format!("explain --measures --case {case}"), &puzzles).output(),
                "wasted tries",
            )
        });
        tries.fold((usize::MAX, 0), |(low, high), tries| {
            (low.min(tries), high.max(tries))
        })
    };
    let [easy, medium, hard] = ["easy", "medium", "hard"].map(range);
    assert!(
        easy.1 < medium.0 && medium.1 < hard.0,
        "{easy:?} {medium:?} {hard:?}"
    );
}

#[test]
fn moves_are_hit_exactly_or_refused() {
    assert_eq!(
        feed(
            "solve",
            &feed("generate --rules city --size 5x7 --moves 12 --count 2", "").output()
        )
        .output(),
        "12\n12\n"
    );
    assert_eq!(
        feed("generate --rules rook --size 2x2 --moves 9", "")
            .tells(1, &["did not find", "9 moves"])
            .out,
        ""
    );
    for size in ["1x1", "0x5", "101x100", "8", "99999999999x99999999999"] {
        feed(&format!("generate --rules city --size {size}"), "").expect(2, &["--size"]);
    }
}

#[test]
fn a_request_out_of_reach_names_the_option_to_change() {
    for (request, option) in [
        ("rook --size 3x3 --moves 9", "change --moves"),
        ("rook --size 1x3 --difficulty hard", "change --difficulty"),
        ("rook --size 1x3 --moves 2 --count 3", "lower --count"),
        ("rook --size 2x2 --moves 2", "try another --size"),
    ] {
        feed(&format!("generate --rules {request}"), "").tells(1, &[option]);
    }
}

#[test]
fn a_blank_board_of_one_size_gives_puzzles_of_no_other() {
    let rules = "version = 1\nmove = 'step'\n[input]\nsize = [8, 8]\n\
        lines = ['start-row start-column', 'goal-row goal-column']";
    let folder = Folder::with(&[("r.toml", rules)]);
    let run = |size| folder.run(&format!("generate --rules r.toml --moves 3 --size {size}"));
    assert_eq!(
        folder
            .feed("solve --rules r.toml", &run("8x8").output())
            .output(),
        "3\n"
    );
    for size in ["5x5", "10x10", "4x16"] {
        run(size).expect(2, &["always 8x8; change --size"]);
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads_and_in_every_release() {
    for (arguments, pinned) in [
        ("city --size 5x6 --count 3 --seed 7", 9941439005675500239),
        ("ice --size 6x5 --difficulty hard", 7685769626302416738),
        ("rook --size 3x3 --longest", 4995316797556738083),
    ] {
        for threads in ["1", "3"] {
            let mut command =
                Folder::with(&[]).command(JUMPMAZE, &format!("generate --rules {arguments}"));
            let puzzles = finish(
                command.current_dir(".").env("RAYON_NUM_THREADS", threads),
                "",
            )
            .output();
            assert_eq!(fingerprint(&puzzles), pinned, "{arguments}");
        }
    }
}

#[test]
fn the_name_of_the_output_chooses_a_sheet_or_a_maze_file() {
    let folder = Folder::with(&[]);
    let generate = "generate --rules city --size 4x4 --count 2 --moves 5 -o";
    for name in ["a.svg", "a.toml", "a.txt"] {
        folder.run(&format!("{generate} {name}")).output();
    }
    assert!(folder.read("a.svg").contains(">Puzzle 2 ("));
    assert!(folder.read("a.toml").contains("version = 1"));
    assert!(folder.read("a.txt").starts_with("4 4\n"));
    assert_eq!(folder.run("solve a.toml").output(), "5\n5\n");
}

#[test]
fn too_many_cells_in_all_are_refused() {
    feed("generate --rules city --size 100x100 --count 101", "")
        .expect(2, &["1000000 cells in all", "--count"]);
}

#[test]
fn a_grid_among_the_rules_gets_a_warning() {
    let rules = "version = 1\nrules = 'rook'\n";
    let maze = format!("{rules}grid = '''\n1 1\n1 0\n'''\n");
    let folder = Folder::with(&[("rules.toml", rules), ("maze.toml", &maze), ("rook", &maze)]);
    let generate = |rules| folder.run(&format!("generate --rules {rules} --size 4x4 --moves 4"));
    let warned = generate("maze.toml").tells(0, &["maze.toml: only its rules are used"]);
    assert_eq!(warned.out, generate("rules.toml").output());
    // A built-in's name never meant a file.
    for rules in ["rules.toml", "rook"] {
        assert_eq!(generate(rules).expect(0, &[]).err, "");
    }
}

#[test]
fn the_puzzles_of_a_short_lift_have_different_answers() {
    let file = feed("generate --rules lift --size 1x10 --count 6", "").output();
    let answers = feed("solve --rules lift", &file).output();
    let different: std::collections::HashSet<&str> = answers.lines().collect();
    assert!(different.len() > 1, "{answers}");
}
