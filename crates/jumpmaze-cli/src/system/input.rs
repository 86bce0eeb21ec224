//! Opening the files that the user names, as mazes or as rules.

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use jumpmaze::{Format, Maze, Reader, Rules};

use super::output::tell;

/// A file, or standard input if it is `-`.
#[derive(Clone)]
pub struct Source(pub PathBuf);

impl Source {
    /// The files given, or standard input if there are none.
    pub fn list(files: Vec<PathBuf>) -> Vec<Self> {
        if files.is_empty() {
            vec![Self("-".into())]
        } else {
            files.into_iter().map(Self).collect()
        }
    }

    pub fn is_standard_input(&self) -> bool {
        self.0 == Path::new("-")
    }

    pub fn name(&self) -> String {
        if self.is_standard_input() {
            "standard input".to_owned()
        } else {
            self.0.display().to_string()
        }
    }

    pub fn open(&self) -> Result<Box<dyn Read + Send>> {
        if self.is_standard_input() {
            return Ok(Box::new(io::stdin()));
        }
        let file = File::open(&self.0).map_err(|error| {
            anyhow!(
                "{}: cannot open it: {error}; check the name and its permissions",
                self.name()
            )
        })?;
        Ok(Box::new(file))
    }

    /// The reader's new warnings, with this file's name.
    pub fn warnings(&self, reader: &mut Reader) -> impl Iterator<Item = String> {
        reader
            .take_warnings()
            .into_iter()
            .map(|warning| format!("warning: {}: {warning}", self.name()))
    }
}

/// Built-in rules by name, or those of a file.
pub fn load_rules(name: &Path) -> Result<Arc<Rules>> {
    if let Some(rules) = name.to_str().and_then(Rules::builtin) {
        return Ok(Arc::new(rules));
    }
    if !name.exists() && name.extension().is_none() {
        let names: Vec<_> = Rules::builtin_files().map(|(name, _)| name).collect();
        bail!(
            "there are no rules named {name:?}; use one of {}, or a rules file",
            names.join(", ")
        );
    }
    let source = Source(name.to_owned());
    Ok(Arc::new(
        Rules::read(source.open()?).with_context(|| source.name())?,
    ))
}

pub fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::all().map(Format::name)).try_map(|name| {
        Format::all()
            .find(|format| format.name() == name)
            .ok_or("no such format")
    })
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

impl Reading {
    /// Loads the rules once, for any number of inputs.
    pub fn readers(
        &self,
    ) -> Result<impl Fn(Box<dyn Read + Send>) -> Reader<'static> + Send + Sync + use<>> {
        let rules = self.rules.as_deref().map(load_rules).transpose()?;
        let (format, ignore_lines) = (self.format, self.ignore_lines);
        Ok(move |input| {
            let reader = Reader::new(input).ignore_lines(ignore_lines);
            format.into_iter().fold(
                rules.clone().into_iter().fold(reader, Reader::rules),
                Reader::format,
            )
        })
    }

    /// The mazes of one input, with warnings told as they come.
    pub fn mazes(&self, source: &Source) -> Result<impl Iterator<Item = Result<Maze>> + use<>> {
        let (mut reader, source) = (self.readers()?(source.open()?), source.clone());
        Ok(std::iter::from_fn(move || {
            let maze = reader.next()?.with_context(|| source.name());
            source.warnings(&mut reader).for_each(tell);
            Some(maze)
        }))
    }

    /// Case `number` of an input, counted from 1, and whether anything follows it.
    pub fn case(&self, source: &Source, number: NonZeroUsize) -> Result<(Maze, bool)> {
        let mut mazes = self.mazes(source)?;
        let mut count = 0;
        while let Some(maze) = mazes.next().transpose()? {
            count += 1;
            if count == number.get() {
                return Ok((maze, mazes.next().is_some()));
            }
        }
        bail!(
            "{}: there is no case {number}; choose a --case from 1 to {count}",
            source.name()
        )
    }
}

// One maze of one input.
#[derive(clap::Args)]
pub struct OneCase {
    /// The input; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Which case of the input, counted from 1 [default: the first]
    #[arg(long, value_name = "N")]
    case: Option<NonZeroUsize>,
    #[command(flatten)]
    reading: Reading,
}

impl OneCase {
    pub fn read(&self) -> Result<Maze> {
        let source = Source(self.file.clone());
        let (maze, more) = self
            .reading
            .case(&source, self.case.unwrap_or(NonZeroUsize::MIN))?;
        if more && self.case.is_none() {
            tell(format_args!(
                "{}: this is case 1; choose another with --case",
                source.name()
            ));
        }
        Ok(maze)
    }
}
