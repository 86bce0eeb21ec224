//! The contenders that this program plays itself. Each reads standard input, prints the answers,
//! and gives the seconds that it spent searching on standard error.

use std::io::{self, BufWriter, Read, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use jumpmaze::{Engine, Reader, Rules, Solver};
use pathfinding::prelude::bfs;

pub fn run(peer: &str, rules: &str) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let searching = match peer {
        "limit" => return count_numbers(&mut out),
        "pathfinding" => with_pathfinding(rules, &mut out)?,
        "portable" => with_engine(Engine::Portable, rules, &mut out)?,
        "reference" => with_engine(Engine::Reference, rules, &mut out)?,
        _ => with_engine(Engine::Fast, rules, &mut out)?,
    };
    eprintln!("{}", searching.as_secs_f64());
    Ok(out.flush()?)
}

/// What no solver can beat: reading the input and counting its numbers.
fn count_numbers(out: &mut impl Write) -> Result<()> {
    let (mut bytes, mut numbers, mut input) = (vec![b' '; 1 + (1 << 16)], 0, io::stdin().lock());
    while let len @ 1.. = input.read(&mut bytes[1..])? {
        // Counted in bytes, a short stretch at a time, so that the compiler can use vectors.
        for (before, after) in bytes[..len].chunks(256).zip(bytes[1..=len].chunks(256)) {
            numbers += u64::from(before.iter().zip(after).fold(0u8, |starts, (&a, &b)| {
                starts + u8::from((a < b'0') & (b >= b'0'))
            }));
        }
        bytes[0] = bytes[len];
    }
    Ok(writeln!(out, "{numbers}")?)
}

fn with_engine(engine: Engine, rules: &str, out: &mut impl Write) -> Result<Duration> {
    let (mut solver, mut searching) = (Solver::with_engine(engine), Duration::ZERO);
    for maze in Reader::new(io::stdin()).rules(Rules::builtin(rules).context("no such rules")?) {
        let (maze, began) = (maze?, Instant::now());
        let answer = solver.answer(&maze);
        searching += began.elapsed();
        writeln!(out, "{answer}")?;
    }
    Ok(searching)
}

/// What a Rust programmer would write in an hour with the `pathfinding` crate.
fn with_pathfinding(rules: &str, out: &mut impl Write) -> Result<Duration> {
    const STEPS: [(i32, i32); 8] = [
        (0, 1),
        (1, 0),
        (0, -1),
        (-1, 0),
        (1, 1),
        (1, -1),
        (-1, 1),
        (-1, -1),
    ];
    let text = io::read_to_string(io::stdin())?;
    let mut words = text.split_ascii_whitespace();
    let mut searching = Duration::ZERO;
    while let Some(first) = words.next() {
        let mut number =
            || Ok::<i32, anyhow::Error>(words.next().context("the input ends early")?.parse()?);
        let (rows, cols) = if rules == "city" {
            (number()?, first.parse()?)
        } else {
            (first.parse()?, number()?)
        };
        let mut grid = vec![0; (rows * cols) as usize];
        let (mut start, mut goal) = ((0, 0), (rows - 1, cols - 1));
        match rules {
            "city" => grid
                .iter_mut()
                .try_for_each(|cell| number().map(|number| *cell = number))?,
            "grid" => {
                grid = words
                    .by_ref()
                    .take(rows as usize)
                    .flat_map(str::bytes)
                    .map(|digit| i32::from(digit - b'0'))
                    .collect()
            }
            _ => {
                for _ in 0..number()? {
                    let at = (number()? - 1) * cols + number()? - 1;
                    grid[at as usize] = number()?;
                }
                (start, goal) = (
                    (number()? - 1, number()? - 1),
                    (number()? - 1, number()? - 1),
                );
            }
        }

        let held = |(row, col): (i32, i32)| grid[(row * cols + col) as usize];
        let jump = |at: (i32, i32), (down, right): (i32, i32)| {
            Some((at.0 + down * held(at), at.1 + right * held(at)))
                .filter(|(row, col)| (0..rows).contains(row) && (0..cols).contains(col))
        };
        let fly = |mut at: (i32, i32), (down, right): (i32, i32)| {
            let mut length = 1;
            while length > 0 {
                at = (
                    (at.0 + down * length).clamp(0, rows - 1),
                    (at.1 + right * length).clamp(0, cols - 1),
                );
                length = held(at);
            }
            at
        };
        let began = Instant::now();
        let (cells, no_route) = match rules {
            "city" => {
                let moves = |&(at, last): &((i32, i32), u8)| {
                    (0..8)
                        .filter(move |&next| next != last)
                        .filter_map(move |next| Some((jump(at, STEPS[usize::from(next)])?, next)))
                };
                (
                    bfs(&(start, 8), moves, |&(at, _)| at == goal).map(|route| route.len()),
                    "NEVER",
                )
            }
            "grid" => (
                bfs(
                    &start,
                    |&at| STEPS[..4].iter().filter_map(move |&step| jump(at, step)),
                    |&at| at == goal,
                )
                .map(|route| route.len()),
                "-1",
            ),
            _ => (
                bfs(
                    &start,
                    |&at| STEPS[..4].iter().map(move |&step| fly(at, step)),
                    |&at| at == goal,
                )
                .map(|route| route.len()),
                "impossible",
            ),
        };
        searching += began.elapsed();
        writeln!(
            out,
            "{}",
            cells.map_or(no_route.to_owned(), |cells| (cells - 1).to_string())
        )?;
    }
    Ok(searching)
}
