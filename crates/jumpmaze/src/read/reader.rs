//! The public reader: a stream of mazes from any format.

use std::io::Read;
use std::sync::Arc;

use super::cases::CaseReader;
use super::plan::Plan;
use super::{bare, detect, guess, maze_file};
use crate::check;
use crate::engine::Engine;
use crate::error::cause::{Advice, BadInput, Doubt, Unclear};
use crate::error::{Error, Fault, Result};
use crate::format::Format;
use crate::maze::Maze;
use crate::rules::Rules;
use crate::rules::file::document::LARGEST_RULES_FILE;
use crate::text::{Scanner, read_text};

/// Reads mazes one at a time, so that memory does not grow with their number.
///
/// It takes text as people really have it: any line ends, UTF-8, UTF-16 or GBK, commas, tabs,
/// full-width digits, titles, wrapped rows. Where the lines contradict a header it gives an error
/// rather than a guess, and after an error it gives nothing more. It needs no `BufReader`.
///
/// ```
/// use jumpmaze::{Reader, Solver};
///
/// let text = "2 2\n1 1\n1 1\n\n3 1\n1,1,1\n";
/// let mut solver = Solver::new();
/// let mut answers = Vec::new();
/// for maze in Reader::new(text.as_bytes()) {
///     answers.push(solver.answer(&maze?).to_string());
/// }
/// assert_eq!(answers, ["1", "NEVER"]);
/// # Ok::<(), jumpmaze::Error>(())
/// ```
pub struct Reader<'a> {
    scanner: Scanner<'a>,
    rules: Option<Arc<Rules>>,
    format: Option<Format>,
    ignore_lines: bool,
    progress: Progress,
    has_doubted_guess: bool,
}

enum Progress {
    Fresh,
    Contest {
        cases: CaseReader,
        rules: Arc<Rules>,
    },
    Bare {
        rules: Arc<Rules>,
    },
    Loaded(std::vec::IntoIter<Result<Maze>>),
    Ended,
}

impl<'a> Reader<'a> {
    /// A reader that recognises Devil's City, Magic Gourd and maze files by their shape.
    pub fn new(input: impl Read + Send + 'a) -> Self {
        Self {
            scanner: Scanner::new(input),
            rules: None,
            format: None,
            ignore_lines: false,
            progress: Progress::Fresh,
            has_doubted_guess: false,
        }
    }

    /// Gives the mazes these rules. The input may be in their contest format, a bare grid, or a
    /// maze file, whose own rules then give way. If their file describes an input of its own, a bare
    /// grid needs [`Format::Bare`].
    #[must_use]
    pub fn rules(mut self, rules: impl Into<Arc<Rules>>) -> Self {
        self.rules = Some(rules.into());
        self
    }

    /// Takes the input to be in this format, whatever it looks like.
    #[must_use]
    pub fn format(mut self, format: Format) -> Self {
        self.format = Some(format);
        self
    }

    /// Reads a contest format as bare numbers, as `scanf` would, so that lines prove nothing.
    #[must_use]
    pub fn ignore_lines(mut self, ignore: bool) -> Self {
        self.ignore_lines = ignore;
        self
    }

    /// Parses without vector instructions if the engine is [`Engine::Portable`].
    #[must_use]
    pub fn engine(mut self, engine: Engine) -> Self {
        self.scanner.level = engine.vectors();
        self
    }

    /// Changes nothing: a reader starts no thread, since parsing on several is no quicker.
    #[must_use]
    pub fn threads(self, _threads: usize) -> Self {
        self
    }

    /// What was odd, but had a meaning, in the mazes read since the last call; 20 at most.
    pub fn take_warnings(&mut self) -> Vec<Error> {
        self.scanner.take_warnings()
    }

    /// Holds the whole input strictly to its statement, and reports every violation in order.
    /// A maze file or bare grid has no statement, so it need only be readable.
    ///
    /// Fails if the input cannot be read as text, or its format cannot be told.
    pub fn check(mut self, mut report: impl FnMut(Error)) -> Result<()> {
        let has_statement = self
            .rules
            .as_ref()
            .is_some_and(|rules| rules.statement().is_some());
        let format = match (self.format, &self.rules) {
            (Some(format), _) => Some(format),
            (None, Some(rules))
                if has_statement && !maze_file::is_recognised(self.scanner.at_hand()?) =>
            {
                rules.format
            }
            (None, rules) => detect::format(&mut self.scanner, rules.as_ref(), false)?,
        };
        // A header above a grid does not bind rules that have no statement to that format's limits.
        let is_bound = has_statement || self.format.is_some() || self.rules.is_none();
        if let Some(plan) = self.plan(format).filter(|_| is_bound) {
            let rules = self.rules_for(format)?;
            return check::check(
                &mut self.scanner,
                &plan.statement,
                &rules,
                plan.goal(),
                &mut report,
            );
        }
        self.format = format;
        match self.find_map(Result::err) {
            Some(error) if error.line().is_none() => return Err(error),
            Some(fault) => report(fault),
            None => {}
        }
        Ok(())
    }

    /// The one maze of the input.
    pub(crate) fn only_maze(mut self) -> Result<Maze> {
        match (self.next().transpose()?, self.next().transpose()?) {
            (Some(maze), None) => Ok(maze),
            _ => Err(BadInput::SeveralMazes.error()),
        }
    }

    /// How to read a contest input in this format, where `None` is the rules' own layout.
    fn plan(&self, format: Option<Format>) -> Option<Plan> {
        let statement = match &self.rules {
            Some(rules) if rules.format == format => rules.statement(),
            _ => format?.statement(),
        };
        Some(Plan::new(statement?, format, self.ignore_lines))
    }

    fn rules_for(&self, format: Option<Format>) -> Result<Arc<Rules>> {
        if let Some(rules) = &self.rules {
            return Ok(Arc::clone(rules));
        }
        let builtin = format.and_then(|format| Rules::builtin(format.name()));
        builtin
            .map(Arc::new)
            .ok_or_else(|| Unclear::BareGrid.error())
    }

    fn begin(&mut self) -> Result<Option<Maze>> {
        let format = match self.format {
            Some(format) => Some(format),
            None => detect::format(&mut self.scanner, self.rules.as_ref(), self.ignore_lines)?,
        };
        self.progress = if format == Some(Format::Maze) {
            Progress::Loaded(maze_file::read(&mut self.scanner, self.rules.as_ref())?.into_iter())
        } else {
            let rules = self.rules_for(format)?;
            match self.plan(format) {
                Some(plan) => Progress::Contest {
                    cases: CaseReader::new(plan),
                    rules,
                },
                None => Progress::Bare { rules },
            }
        };
        match self.advance() {
            Ok(Some(maze)) => Ok(Some(maze)),
            Ok(None) => Err(BadInput::Empty.on_line(1)),
            Err(error) => Err(self.with_advice(error, format)),
        }
    }

    /// A fault in the first case may mean that the input is in another format altogether.
    fn with_advice(&self, error: Error, format: Option<Format>) -> Error {
        let Progress::Contest { cases, .. } = &self.progress else {
            return error;
        };
        match (format, error.line()) {
            (Some(format), Some(_)) if self.is_guessing() => error.with(Advice::WasGuessed(format)),
            (None, Some(line)) if line == cases.line => error.with(Advice::MayBeBare),
            _ => error,
        }
    }

    fn is_guessing(&self) -> bool {
        self.format.is_none() && self.rules.is_none()
    }

    /// Warns, once an input, if a case is not one of the problem that was guessed.
    fn doubt_guess(&mut self, maze: &Maze) {
        if self.is_guessing()
            && !self.has_doubted_guess
            && let Progress::Contest { cases, .. } = &self.progress
            && let Some(format) = cases.plan.format
            && let Some(evidence) =
                guess::evidence_against(&cases.plan, maze, self.scanner.warnings())
        {
            self.has_doubted_guess = true;
            self.scanner
                .warn_above_all(Doubt::GuessedRules { format, evidence }.on_line(cases.line));
        }
    }

    fn advance(&mut self) -> Result<Option<Maze>> {
        match &mut self.progress {
            Progress::Fresh => self.begin(),
            Progress::Contest { cases, rules } => cases.next(&mut self.scanner, rules),
            Progress::Bare { rules } => bare::read_file(&mut self.scanner, rules),
            Progress::Loaded(mazes) => mazes.next().transpose(),
            Progress::Ended => Ok(None),
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Maze>;

    fn next(&mut self) -> Option<Result<Maze>> {
        let next = self.advance().transpose();
        match &next {
            Some(Ok(maze)) => self.doubt_guess(maze),
            Some(Err(_)) | None => self.progress = Progress::Ended,
        }
        next
    }
}

impl std::fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader")
            .field("line", &self.scanner.line())
            .finish_non_exhaustive()
    }
}

impl Rules {
    /// Reads a rules file of at most 1 MiB, in any encoding that a [`Reader`] takes.
    pub fn read(input: impl Read + Send) -> Result<Self> {
        Self::parse(&read_text(input, LARGEST_RULES_FILE)?)
    }
}

impl Maze {
    /// The one maze in `text`, read as a [`Reader`] with these rules would. Fails if there are more.
    ///
    /// These rules replace a maze file's own, without a warning. To keep those, use `text.parse()`.
    pub fn parse(text: &str, rules: impl Into<Arc<Rules>>) -> Result<Self> {
        Reader::new(text.as_bytes()).rules(rules).only_maze()
    }
}
