//! Files that the released command wrote still mean what they meant.
//!
//! Commit 3b53009 wrote all of `files`, by `rules`, `generate` and `convert`. Together they hold
//! every built-in, every key, and every kind of cell. `answers.txt` has what that
//! commit made of them: `== FILE [RULES]`, then `ANSWER | ROUTE` for each maze. Never change either.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use jumpmaze::{Engine, Reader, Rules, Solver};

const ANSWERS: &str = include_str!("answers.txt");

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/files")
}

fn open(name: &str) -> File {
    File::open(folder().join(name)).unwrap()
}

fn answers_today(file: &str, rules: Option<&str>, engine: Engine) -> Vec<String> {
    let mut reader = Reader::new(open(file));
    if let Some(rules) = rules {
        reader = reader.rules(Rules::read(open(rules)).unwrap());
    }
    let mut solver = Solver::with_engine(engine);
    let mut lines = Vec::new();
    for maze in reader {
        let maze = maze.unwrap_or_else(|error| panic!("{file}: {error}"));
        let mut line = format!("{} |", solver.answer(&maze));
        if let Some(route) = solver.route(&maze) {
            for at in route.cells() {
                line += &format!(" {},{}", at.row + 1, at.col + 1);
            }
        }
        lines.push(line);
    }
    lines
}

#[test]
fn every_released_file_gives_the_same_answers_and_routes() {
    let mut tried = BTreeSet::new();
    for section in ANSWERS.split("== ").skip(1) {
        let mut lines = section.lines();
        let names: Vec<&str> = lines.next().unwrap().split(' ').collect();
        let released: Vec<&str> = lines.collect();
        for engine in [Engine::default(), Engine::Reference] {
            let today = answers_today(names[0], names.get(1).copied(), engine);
            assert_eq!(today, released, "{names:?}");
        }
        tried.extend(names.into_iter().map(|name| folder().join(name)));
    }
    let files = fs::read_dir(folder()).unwrap();
    assert_eq!(tried, files.map(|file| file.unwrap().path()).collect());
}

#[test]
fn the_built_in_rules_are_those_that_were_released() {
    for name in ["city", "gourd", "grid", "rook", "pascal", "klondike", "ice"] {
        let released = Rules::read(open(&format!("{name}-rules.toml"))).unwrap();
        assert_eq!(Rules::builtin(name), Some(released));
    }
}

#[test]
fn a_released_name_is_read_whole() {
    let maze = Reader::new(open("queen-alternate.toml")).next().unwrap();
    assert_eq!(maze.unwrap().rules().name, "Zoë's \"zigzag\" 迷宫");
}
