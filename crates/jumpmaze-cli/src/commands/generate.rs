//! `jumpmaze generate`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use jumpmaze::{Format, Maze, search};
use rayon::prelude::*;

use super::Verdict;
use crate::show::counted;
use crate::system::input::load_rules;
use crate::system::output::{deliver, extension, progress, refuse_to_replace, tell, write_file};
use jumpmaze_kit::picture::Kind;
use jumpmaze_kit::puzzle::design::{self, Demands};
use jumpmaze_kit::puzzle::{Difficulty, longest};
use jumpmaze_kit::sampling::Palette;

const MOST_CELLS: usize = 10_000;
const MOST_CELLS_IN_ALL: usize = 1_000_000;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  jumpmaze generate --rules city --size 6x6 --difficulty easy\n  jumpmaze generate --rules rook --size 5x5 --count 6 -o sheet.pdf"
)]
pub struct Args {
    /// Built-in rules (see `jumpmaze rules`) or a rules file
    #[arg(long, value_name = "NAME|FILE")]
    rules: PathBuf,
    /// Rows, then columns; at most 10000 cells
    #[arg(long, value_name = "ROWSxCOLS", value_parser = parse_size)]
    size: (usize, usize),
    /// How many wrong choices lie along the route [default: medium, unless --moves is given]
    #[arg(long, value_parser = difficulty_parser())]
    difficulty: Option<Difficulty>,
    /// The exact length of the shortest route
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    moves: Option<u32>,
    /// Drop the other criteria, and search for the longest shortest route
    #[arg(long, conflicts_with_all = ["difficulty", "moves"])]
    longest: bool,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    count: u32,
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The file to write: .svg, .png, .pdf (with solutions), .html (to play), .toml, or any other for text
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

fn difficulty_parser() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(["easy", "medium", "hard"]).map(|name| match name.as_str() {
        "easy" => Difficulty::Easy,
        "medium" => Difficulty::Medium,
        _ => Difficulty::Hard,
    })
}

fn parse_size(text: &str) -> Result<(usize, usize), String> {
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(rows, cols)| rows.parse::<usize>().ok().zip(cols.parse().ok()));
    let (rows, cols) = sides.ok_or("write rows and columns as 8x8")?;
    let fits = (2..=MOST_CELLS).contains(&rows.saturating_mul(cols));
    fits.then_some((rows, cols))
        .ok_or(format!("a puzzle has from 2 to {MOST_CELLS} cells"))
}

pub fn run(args: &Args) -> Result<Verdict> {
    let (rules, (rows, cols)) = (load_rules(&args.rules)?, args.size);
    ensure!(
        rows * cols * args.count as usize <= MOST_CELLS_IN_ALL,
        "that is over {MOST_CELLS_IN_ALL} cells in all; lower --count, and use another --seed for the rest"
    );
    refuse_to_replace(args.output.as_deref(), [args.rules.as_path()])?;
    let is_maze_file = args
        .output
        .as_deref()
        .is_some_and(|path| extension(path) == "toml");
    let format = rules
        .format
        .filter(|_| !is_maze_file)
        .unwrap_or(Format::Maze);
    ensure!(
        format != Format::Pascal || rows == cols,
        "the pascal format holds only squares; give a square --size, or write a .toml file"
    );

    if format
        .limits()
        .is_some_and(|limits| !limits.sides.contains(&rows) || !limits.sides.contains(&cols))
    {
        tell(format_args!(
            "warning: the {format} statement does not allow {rows}x{cols}, so `jumpmaze check` will not pass these"
        ));
    }

    let Some(mazes) = make(args, &Palette::new(&rules, rows, cols)) else {
        let wanted = match (args.longest, args.moves) {
            (true, _) => "a route".to_owned(),
            (_, Some(moves)) => format!(
                "one shortest route of {} and no trap",
                counted(moves, "move")
            ),
            (_, None) => "one shortest route and no trap".to_owned(),
        };
        let level = demands(args)
            .difficulty
            .filter(|_| !args.longest)
            .map_or(String::new(), |level| format!("{level} "));
        let many = if args.count > 1 {
            format!("{} different", args.count)
        } else {
            "any".to_owned()
        };
        tell(format_args!(
            "the search did not find {many} {level}{rows}x{cols} puzzles with {wanted}; ask for less, or try another --size or --seed"
        ));
        return Ok(Verdict::Negative);
    };
    match args
        .output
        .as_deref()
        .and_then(|path| Some((path, Kind::from_extension(&extension(path))?)))
    {
        Some((path, kind)) => write_file(path, &kind.draw_puzzles(&mazes)?)?,
        None => deliver(args.output.as_deref(), &format.write(&mazes)?)?,
    }
    Ok(Verdict::Done)
}

fn demands(args: &Args) -> Demands {
    let difficulty = args
        .difficulty
        .or(args.moves.is_none().then_some(Difficulty::Medium));
    Demands {
        difficulty,
        moves: args.moves.map(|moves| moves as usize),
    }
}

fn make(args: &Args, palette: &Palette) -> Option<Vec<Maze>> {
    let count = u64::from(args.count);
    let bar = progress(
        "searching",
        count
            * if args.longest {
                longest::ROUNDS as u64
            } else {
                1
            },
    );
    let design = |number| match args.longest {
        true => longest::search(palette, args.seed, number, || bar.inc(1)),
        false => design::puzzle(palette, demands(args), args.seed, number).inspect(|_| bar.inc(1)),
    };
    let (mut mazes, mut tried) = (Vec::new(), 0);
    // On a small grid two searches can end in the same puzzle, and then more are needed.
    while mazes.len() < count as usize {
        let numbers = tried..tried + count - mazes.len() as u64;
        tried = Some(numbers.end).filter(|&tried| tried <= 2 * count + 20)?;
        for maze in numbers
            .into_par_iter()
            .map(design)
            .collect::<Option<Vec<Maze>>>()?
        {
            let is_unique = || search::count_shortest_routes(&maze).to_u64() == Some(1);
            assert!(
                args.longest || is_unique(),
                "the reference search agrees with the designer"
            );
            if !mazes.contains(&maze) {
                mazes.push(maze);
            }
        }
    }
    Some(mazes)
}
