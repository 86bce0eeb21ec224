//! `jumpmaze generate`

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use jumpmaze::statement::Statement;
use jumpmaze::{Format, Maze};
use jumpmaze_kit::picture::Kind;
use jumpmaze_kit::puzzle::{self, Difficulty, Request, Unmet};
use jumpmaze_kit::sampling::Palette;
use jumpmaze_kit::words;

use super::Status;
use crate::system::files::{check_replaceable, extension, write_file};
use crate::system::fonts;
use crate::system::input::{holds_a_grid, load_rules};
use crate::system::language::{language, say};
use crate::system::output::{deliver, progress, tell, text_file, warn};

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
    size: Size,
    /// How much must be tried on the way to the answer [default: medium, unless --moves is given]
    #[arg(long, value_parser = difficulty_parser())]
    difficulty: Option<Difficulty>,
    /// The exact length of the shortest route
    #[arg(long, value_name = "N", value_parser = super::usage::up_to::<100_000>)]
    moves: Option<usize>,
    /// Drop the other criteria, and search for the longest shortest route
    #[arg(long, conflicts_with_all = ["difficulty", "moves"])]
    longest: bool,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = super::usage::up_to::<10_000>)]
    count: usize,
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The file to write: .svg, .png, .pdf (with solutions), .html (to play), .toml, or any other for text
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy)]
struct Size {
    rows: usize,
    cols: usize,
}

fn parse_size(text: &str) -> Result<Size, String> {
    if let Some((rows, cols)) = text.split_once(['x', 'X', '×'])
        && let (Ok(rows), Ok(cols)) = (rows.parse(), cols.parse())
    {
        return Ok(Size { rows, cols });
    }
    Err(say!(
        "write rows and columns as 8x8",
        "请像 8x8 这样写行数和列数"
    ))
}

fn difficulty_parser() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(["easy", "medium", "hard"]).map(|name| match name.as_str() {
        "easy" => Difficulty::Easy,
        "medium" => Difficulty::Medium,
        "hard" => Difficulty::Hard,
        _ => unreachable!("clap allows no other value"),
    })
}

pub fn run(args: &Args) -> Result<Status> {
    let mut request = Request::new(load_rules(&args.rules)?, args.size.rows, args.size.cols);
    request.difficulty = args.difficulty;
    request.moves = args.moves;
    request.longest = args.longest;
    request.count = args.count;
    request.seed = args.seed;
    request.check().map_err(with_flag)?;
    if holds_a_grid(&args.rules) {
        warn(say!(
            "{}: only its rules are used, and its grid is not; `jumpmaze draw` draws that grid",
            "{}: 只用到了里面的规则，没有用到网格；要画这个网格请用 `jumpmaze draw`",
            args.rules.display()
        ));
    }

    let output = args.output.as_deref();
    let extension = output.map(extension).unwrap_or_default();
    let picture = Kind::from_extension(&extension);
    let output = match picture {
        Some(_) => output,
        None => text_file(output)?,
    };
    if let Some(output) = output {
        check_replaceable(output)?;
    }
    let statement =
        Statement::of(&request.rules).filter(|_| picture.is_none() && extension != "toml");
    if let Some(statement) = &statement {
        check_fit(statement, &request)?;
    }

    let mazes = match generate(&request) {
        Ok(mazes) => mazes,
        Err(unmet) => {
            let failure = words::design::not_found(&request, language());
            let advice = advice(unmet);
            tell(say!("{failure}; {advice}", "{failure}；{advice}"));
            return Ok(Status::Negative);
        }
    };
    match (output.zip(picture), statement) {
        (Some((path, kind)), _) => {
            let sheet = kind.draw_sheet_in(&mazes, language(), &fonts::find);
            write_file(
                path,
                &sheet.map_err(|error| anyhow!(error.in_words(language())))?,
            )?;
        }
        (None, None) => deliver(
            output,
            &Format::Maze.write(&mazes)?,
            mazes.iter().find_map(Maze::first_violation),
        )?,
        (None, Some(statement)) => {
            let violation = statement.first_violation(&mazes);
            deliver(output, &statement.write(&mazes)?, violation)?;
        }
    }
    Ok(Status::Done)
}

fn generate(request: &Request) -> Result<Vec<Maze>, Unmet> {
    let bar = progress(say!("searching", "正在搜索"), 1);
    puzzle::generate_or_say_why(request, |progress| {
        bar.set_length(progress.total as u64);
        bar.set_position(progress.done as u64);
    })
}

/// The option to change.
fn advice(unmet: Unmet) -> String {
    match unmet {
        Unmet::Size => say!(
            "try another --size, or other --rules",
            "请换一个 --size 或 --rules"
        ),
        Unmet::Moves => say!(
            "change --moves, or the --size",
            "请修改 --moves，或者换一个 --size"
        ),
        Unmet::Difficulty => say!(
            "change --difficulty, or the --size",
            "请修改 --difficulty，或者换一个 --size"
        ),
        Unmet::Count { found } => say!(
            "it found {found}, so lower --count, or try a larger --size",
            "只搜到 {found} 个，请减小 --count，或者加大 --size"
        ),
    }
}

fn with_flag(error: puzzle::Error) -> anyhow::Error {
    let cause = error.in_words(language());
    match error {
        puzzle::Error::Size { .. } | puzzle::Error::Board { .. } => {
            anyhow!(say!("{cause}; change --size", "{cause}；请修改 --size"))
        }
        puzzle::Error::Count { .. } => {
            anyhow!(say!(
                "{cause}; lower --count, and use another --seed for the rest",
                "{cause}；请减小 --count，剩下的换一个 --seed 再生成"
            ))
        }
        _ => anyhow!(cause),
    }
}

/// Fails before the search if the problem's layout cannot hold a puzzle of this size.
fn check_fit(statement: &Statement, request: &Request) -> Result<()> {
    let blank = Palette::new(&request.rules, request.rows, request.cols).blank();
    match statement.write(&[blank]) {
        Ok(_) => Ok(()),
        Err(error) => bail!(say!(
            "{}; give another --size, or write a .toml file",
            "{}；请换一个 --size，或者写成 .toml 文件",
            error.message(language()).cause
        )),
    }
}
