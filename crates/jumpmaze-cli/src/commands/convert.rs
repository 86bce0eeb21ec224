//! `jumpmaze convert`

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use jumpmaze::statement::Statement;
use jumpmaze::{Format, Maze, Rules};
use jumpmaze_kit::conversion;

use super::Status;
use crate::system::files::{self, STANDARD_INPUT};
use crate::system::input::{InputFile, Reading};
use crate::system::language::say;
use crate::system::output::{deliver, tell, text_file};

/// As `--to`: the contest input of the mazes' own problem.
const OWN_INPUT: &str = "input";
/// No larger file is converted in place, since it would have to be read again to see that nothing is lost.
const LARGEST_COMPARED: usize = 256 << 20;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  jumpmaze convert samples/city.txt -o city.toml\n  jumpmaze convert city.toml --to city"
)]
pub struct Args {
    /// The input; `-` is standard input
    #[arg(default_value = STANDARD_INPUT)]
    file: PathBuf,
    #[command(flatten)]
    reading: Reading,
    /// The format to write; `input` is that of the mazes' own problem
    #[arg(long, value_parser = targets(), ignore_case = true, default_value = "maze")]
    to: String,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

/// Any name of a problem gives its main one.
fn targets() -> impl TypedValueParser<Value = String> {
    let is_another_problem = |name: &&str| {
        name.parse::<Format>().is_err()
            && Rules::builtin(name).is_some_and(|rules| Statement::of(&rules).is_some())
    };
    let problems = Rules::builtin_files()
        .map(|(name, _)| name)
        .filter(is_another_problem);
    let names = Format::all()
        .map(Format::name)
        .chain(problems)
        .chain([OWN_INPUT]);
    let with_others = |name| PossibleValue::new(name).aliases(Rules::other_names(name));
    PossibleValuesParser::new(names.map(with_others)).map(|name| {
        let main = Rules::builtin(&name).and_then(|rules| rules.contest.base());
        main.map_or(name.to_lowercase(), String::from)
    })
}

pub fn run(args: &Args) -> Result<Status> {
    let output = text_file(args.output.as_deref())?;
    let source = InputFile(args.file.clone());
    let mazes: Vec<Maze> = args.reading.mazes(&source)?.collect::<Result<_>>()?;
    let (target, rules) = (args.to.as_str(), mazes[0].rules());
    let implied = Rules::builtin(target);
    let written = match target.parse::<Format>() {
        Ok(format) => format.write(&mazes),
        Err(_) => implied.as_ref().unwrap_or(rules).write_input(&mazes),
    };
    let text = written.map_err(|error| source.fault(&error))?;

    // Only a maze file records rules. Any other must imply them, or the user must have them at hand.
    let has_rules_at_hand = args.reading.rules.is_some();
    if let Some(implied) = &implied {
        let lost = conversion::rules_lost(rules, implied);
        let can_be_read_back = has_rules_at_hand && conversion::share_a_layout(rules, implied);
        if !lost.is_empty() && !can_be_read_back {
            bail!(say!(
                "{}: the {target} format cannot express these rules: {}; write a maze file, or \
                pass --rules {target} to give them up",
                "{}: {target} 格式无法表示这些规则：{}；请写成迷宫文件，或者加上 --rules {target} \
                放弃它们",
                source.name(),
                lost.join(", "),
            ));
        }
    }
    if let Some(output) = output
        && loses_nothing(&source, output, &mazes, &text)
    {
        files::unprotect(&source.0);
    }
    let is_grids = matches!(target.parse(), Ok(Format::Maze | Format::Bare));
    // With the rules at hand, it is their limits that a check would use.
    let read_back = implied
        .as_ref()
        .filter(|it| !(has_rules_at_hand && conversion::share_a_layout(rules, it)));
    let violation = match Statement::of(read_back.unwrap_or(rules)) {
        Some(statement) if !is_grids => statement.first_violation(&mazes),
        _ => mazes.iter().find_map(Maze::first_violation),
    };
    deliver(output, &text, violation)?;
    if implied.is_none() && target != Format::Maze.name() && !has_rules_at_hand {
        tell(say!(
            "this format holds no rules, so give them with --rules when you read it",
            "这种格式不记录规则，读它的时候要用 --rules 指定"
        ));
    }
    Ok(Status::Done)
}

/// Whether the output is the input, and the new text says all that the old does.
fn loses_nothing(source: &InputFile, output: &Path, mazes: &[Maze], new: &str) -> bool {
    if !files::is_same_file(&source.0, output) {
        return false;
    }
    let old = File::open(output)
        .ok()
        .and_then(|file| jumpmaze::read_text(file, LARGEST_COMPARED).ok());
    old.is_some_and(|old| conversion::loses_nothing(&old, mazes, new))
}
