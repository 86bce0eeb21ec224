//! Opening the files that the user names, as mazes or as rules.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Result, anyhow, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use jumpmaze::{ErrorKind, Format, Maze, Reader, Rules, Setting, system_error};
use jumpmaze_contest::problem::{Problem, Untestable};
use jumpmaze_kit::words;

use super::files::{self, STANDARD_INPUT};
use super::language::say;
use super::likely;
use super::output::{tell, warn};
use crate::system::language::language;

/// A longer input is no sample, and is not compared with the built-in problems.
const MAX_BYTES_COMPARED: usize = 1 << 16;

/// What has been read of standard input, up to a little more than that.
static BEGINNING: Mutex<Vec<u8>> = Mutex::new(Vec::new());

struct RememberedInput;

impl Read for RememberedInput {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = io::stdin().read(buffer)?;
        if let Ok(mut beginning) = BEGINNING.lock() {
            let room = (MAX_BYTES_COMPARED + 1).saturating_sub(beginning.len());
            beginning.extend(&buffer[..len.min(room)]);
        }
        Ok(len)
    }
}

/// A file, or standard input if it is `-`.
#[derive(Clone)]
pub struct InputFile(pub PathBuf);

impl InputFile {
    /// The files given, or standard input if there are none.
    pub fn list(mut files: Vec<PathBuf>) -> Vec<Self> {
        if files.is_empty() {
            files.push(STANDARD_INPUT.into());
        }
        files.into_iter().map(Self).collect()
    }

    pub fn is_standard_input(&self) -> bool {
        self.0 == Path::new(STANDARD_INPUT)
    }

    pub fn name(&self) -> String {
        if self.is_standard_input() {
            say!("standard input", "标准输入")
        } else {
            self.0.display().to_string()
        }
    }

    /// Opens it, after which nothing is written over it.
    pub fn open(&self) -> Result<Box<dyn Read + Send>> {
        files::protect(&self.0);
        if self.is_standard_input() {
            return Ok(Box::new(RememberedInput));
        }
        match File::open(&self.0) {
            Ok(file) => Ok(Box::new(file)),
            Err(error) => bail!(say!(
                "{}: cannot open it: {}; check the name and its permissions",
                "{}: 打不开：{}；请检查文件名和权限",
                self.name(),
                system_error(&error, language())
            )),
        }
    }

    /// All of it, if it has at most `limit` bytes.
    pub fn text(&self, limit: usize) -> Result<String> {
        jumpmaze::read_text(self.open()?, limit).map_err(|error| self.fault(&error))
    }

    /// The library's message about this file, with the flags that its remedy speaks of.
    pub fn fault(&self, error: &jumpmaze::Error) -> anyhow::Error {
        let flags: Vec<String> = error
            .settings()
            .iter()
            .filter_map(|&setting| flag(setting))
            .collect();
        let message = format!("{}: {}", self.name(), error.in_words(language()));
        if flags.is_empty() {
            return anyhow!(message);
        }
        let flags = flags.join(&say!(" or ", " 或 "));
        let lacks_rules = error.kind() != ErrorKind::Warning
            && error
                .settings()
                .iter()
                .any(|it| matches!(it, Setting::AnyRules | Setting::Rules(_)));
        let likely = if lacks_rules {
            self.short_text().map(|text| likely::by_input(&text))
        } else {
            None
        };
        anyhow!(say!("{message} ({flags})", "{message}（{flags}）") + &likely.unwrap_or_default())
    }

    /// All of it again, if it is short.
    fn short_text(&self) -> Option<Vec<u8>> {
        let mut text = Vec::new();
        if self.is_standard_input() {
            text.clone_from(&*BEGINNING.lock().ok()?);
        } else if self.0.is_file() {
            File::open(&self.0)
                .ok()?
                .take(MAX_BYTES_COMPARED as u64 + 1)
                .read_to_end(&mut text)
                .ok()?;
        }
        Some(text).filter(|text| text.len() <= MAX_BYTES_COMPARED)
    }

    /// Says on a terminal which problem a reader has assumed, if it has.
    pub fn tell_assumption(&self, reader: &Reader) {
        if let Some(rules) = reader.assumed_rules()
            && io::stderr().is_terminal()
        {
            tell(say!(
                "{}: this is taken to be {}; for another problem, pass --rules",
                "{}: 按{}处理；如果是别的题目，请加上 --rules",
                self.name(),
                words::title(&rules, language())
            ));
        }
    }

    pub fn warnings(&self, reader: &mut Reader) -> impl Iterator<Item = anyhow::Error> {
        reader
            .take_warnings()
            .into_iter()
            .map(|warning| self.fault(&warning))
    }
}

fn flag(setting: Setting) -> Option<String> {
    Some(match setting {
        Setting::IgnoreLines => "--ignore-lines".to_owned(),
        Setting::Format(format) => format!("--format {format}"),
        Setting::Rules(name) => format!("--rules {name}"),
        Setting::AnyRules => say!(
            "--rules NAME; `jumpmaze rules` lists them",
            "--rules 名称；`jumpmaze rules` 会列出所有名称"
        ),
        Setting::OwnRules => say!("leave out --rules", "去掉 --rules"),
        _ => return None,
    })
}

/// Built-in rules by any of their names, or those of a file.
pub fn load_rules(name: &Path) -> Result<Arc<Rules>> {
    if let Some(builtin) = builtin_name(name) {
        return Ok(Arc::new(
            Rules::builtin(builtin).expect("it is a built-in's name"),
        ));
    }
    if !name.exists() && name.extension().is_none() && name != Path::new(STANDARD_INPUT) {
        bail!(
            say!(
                "there are no rules named {name:?}; use one that `jumpmaze rules` lists, or a rules file",
                "没有叫 {name:?} 的规则；可以用 `jumpmaze rules` 列出的规则，或者给出规则文件"
            ) + &likely::by_names(&[name.display().to_string()])
        );
    }
    let source = InputFile(name.to_owned());
    Ok(Arc::new(
        Rules::read(source.open()?).map_err(|error| source.fault(&error))?,
    ))
}

/// Whether these rules come from a maze file, which has a grid as well.
pub fn holds_a_grid(rules: &Path) -> bool {
    let has_maze = |file| matches!(Reader::new(file).format(Format::Maze).next(), Some(Ok(_)));
    builtin_name(rules).is_none() && rules.is_file() && File::open(rules).is_ok_and(has_maze)
}

/// The main name of the built-in that is meant, if one is.
pub fn builtin_name(name: &Path) -> Option<&'static str> {
    /// These never meant a file. A file may have had any later name before a built-in did.
    const FIRST_BUILTINS: usize = 7;
    let given = name.to_str()?;
    let mut names = Rules::builtin_files().map(|(name, _)| name);
    if let Some(first) = Rules::builtin_files()
        .take(FIRST_BUILTINS)
        .find(|(name, _)| *name == given)
    {
        return Some(first.0);
    }
    let is_meant = |builtin: &&str| {
        let mut all = Rules::other_names(builtin).iter().chain([builtin]);
        all.any(|known| known.to_lowercase() == given.to_lowercase())
    };
    // A pupil's program is often called `lift` too, so only a file that holds rules wins.
    let holds_rules =
        || name.is_file() && File::open(name).is_ok_and(|file| Rules::read(file).is_ok());
    names.find(is_meant).filter(|_| !holds_rules())
}

/// Those of one contest, in which no two may have the same files.
pub fn load_problems(rules: &[PathBuf]) -> Result<Vec<Problem>> {
    let mut problems: Vec<Problem> = Vec::new();
    for name in rules {
        let problem = load_problem(name)?;
        let files = &problem.statement.files;
        anyhow::ensure!(
            !problems
                .iter()
                .any(|it| it.statement.files.eq_ignore_ascii_case(files)),
            say!(
                "{}: another problem's programs and files are called {files} too; give each problem once, and set `files` in its [limits]",
                "{}: 另一道题的程序和文件也叫 {files}；每道题只写一次，并在它的 [limits] 里设置 `files`",
                name.display()
            )
        );
        problems.push(problem);
    }
    Ok(problems)
}

pub fn load_problem(name: &Path) -> Result<Problem> {
    let problem = Problem::new(load_rules(name)?).map_err(|reason| refusal(name, reason))?;
    let fault = match problem.own_sample() {
        None => None,
        Some(Err(error)) => Some(error.in_words(language())),

        Some(Ok(sample)) => problem.statement.first_violation(&sample.cases).map(|it| {
            jumpmaze_grader::words::verdict::unusable(
                &jumpmaze_grader::stress::Unusable::Invalid(it),
                language(),
            )
        }),
    };
    let sample = problem
        .rules
        .contest
        .wording()
        .and_then(|it| it.sample.as_ref());
    match fault.zip(sample) {
        Some((fault, (_, line))) => Err(anyhow!(say!(
            "{}: line {line}: in `sample`, {fault}",
            "{}: 第 {line} 行：`sample` 里，{fault}",
            name.display()
        ))),
        None => Ok(problem),
    }
}

pub fn refusal(rules: &Path, reason: Untestable) -> anyhow::Error {
    anyhow!(
        "{}: {}",
        rules.display(),
        jumpmaze_contest::words::problem::untestable(reason, language())
    )
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::all().map(Format::name))
        .try_map(|name| name.parse::<Format>())
}

// How to read mazes. A doc comment here would replace the description in `--help`.
#[derive(clap::Args)]
pub struct Reading {
    /// Built-in rules (see `jumpmaze rules`) or a rules file [default: recognised from the input]
    #[arg(long, value_name = "NAME|FILE")]
    pub rules: Option<PathBuf>,
    /// The input's format, where its shape is ambiguous
    #[arg(long, value_parser = format_parser())]
    format: Option<Format>,
    /// Read bare numbers as scanf would, whatever the line breaks say
    #[arg(long)]
    pub ignore_lines: bool,
}

/// The same with its rules loaded, for any number of inputs.
pub struct Readers {
    rules: Option<Arc<Rules>>,
    format: Option<Format>,
    ignore_lines: bool,
}

impl Readers {
    pub fn of(&self, input: Box<dyn Read + Send>) -> Reader<'static> {
        let mut reader = Reader::new(input).ignore_lines(self.ignore_lines);
        if let Some(rules) = &self.rules {
            reader = reader.rules(Arc::clone(rules));
        }
        if let Some(format) = self.format {
            reader = reader.format(format);
        }
        reader
    }
}

impl Reading {
    pub fn readers(&self) -> Result<Readers> {
        Ok(Readers {
            rules: self.rules.as_deref().map(load_rules).transpose()?,
            format: self.format,
            ignore_lines: self.ignore_lines,
        })
    }

    /// The mazes of one input, with warnings told as they come.
    pub fn mazes(&self, source: &InputFile) -> Result<Mazes> {
        Ok(Mazes {
            reader: self.readers()?.of(source.open()?),
            source: source.clone(),
            has_begun: false,
        })
    }
}

pub struct Mazes {
    reader: Reader<'static>,
    source: InputFile,
    has_begun: bool,
}

impl Iterator for Mazes {
    type Item = Result<Maze>;

    fn next(&mut self) -> Option<Result<Maze>> {
        let maze = self.reader.next();
        if !std::mem::replace(&mut self.has_begun, true) && matches!(maze, Some(Ok(_))) {
            self.source.tell_assumption(&self.reader);
        }
        self.source.warnings(&mut self.reader).for_each(warn);
        Some(maze?.map_err(|error| self.source.fault(&error)))
    }
}

pub struct Case {
    pub maze: Maze,
    /// And not a maze file or a bare grid.
    pub is_contest_input: bool,
}

// One maze of one input.
#[derive(clap::Args)]
pub struct OneCase {
    /// The input; none, or `-`, is standard input
    pub file: Option<PathBuf>,
    /// Which case of the input, counted from 1 [default: the first]
    #[arg(long, value_name = "N")]
    pub case: Option<NonZeroUsize>,
    #[command(flatten)]
    pub reading: Reading,
}

impl OneCase {
    pub fn read(&self) -> Result<Maze> {
        Ok(self.read_case()?.maze)
    }

    pub fn read_case(&self) -> Result<Case> {
        let source = InputFile(self.file.clone().unwrap_or(STANDARD_INPUT.into()));
        let wanted = self.case.map_or(1, NonZeroUsize::get);
        let mut mazes = self.reading.mazes(&source)?;
        let mut count = 0;
        while let Some(maze) = mazes.next().transpose()? {
            count += 1;
            if count < wanted {
                continue;
            }
            let is_contest_input = mazes.reader.is_contest_input();
            if self.case.is_none() && matches!(mazes.next(), Some(Ok(_))) {
                tell(say!(
                    "{}: this is case 1; choose another with --case",
                    "{}: 这是第 1 组数据；要看别的组请用 --case",
                    source.name()
                ));
            }
            return Ok(Case {
                maze,
                is_contest_input,
            });
        }
        bail!(say!(
            "{}: there is no case {wanted}; choose a --case from 1 to {count}",
            "{}: 没有第 {wanted} 组数据；--case 可以是 1 到 {count}",
            source.name()
        ))
    }
}
