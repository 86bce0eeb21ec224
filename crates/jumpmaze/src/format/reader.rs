//! The public reader: a stream of mazes from any format.

use std::io::Read;
use std::sync::Arc;

use super::header::Header;
use super::text::{Scanner, read_text};
use super::{bare, detect, gourd, maze_file, strict, table};
use crate::error::{Error, Result};
use crate::{Engine, Format, Maze, Rules};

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
}

enum Progress {
    Fresh,
    Streaming { format: Format, rules: Arc<Rules> },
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
        }
    }

    /// Gives the mazes these rules. The input may be in their contest format, a bare grid, or a
    /// maze file, whose own rules then give way.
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
        let expected = self.rules.as_ref().and_then(|rules| rules.format);
        let format = match (self.format, expected) {
            (Some(format), _) => format,
            (None, Some(contest)) if !maze_file::is_recognised(self.scanner.at_hand()?) => contest,
            _ => detect::format(&mut self.scanner, self.rules.as_ref(), false)?,
        };
        let has_statement = self.format.is_some() || self.rules.is_none() || expected.is_some();
        if let Some(limits) = format.limits().filter(|_| has_statement) {
            return strict::check(&mut self.scanner, format, limits, &mut report);
        }
        match self.format(format).find_map(Result::err) {
            Some(error) if error.line().is_none() => Err(error),
            fault => {
                fault.into_iter().for_each(report);
                Ok(())
            }
        }
    }

    fn begin(&mut self) -> Result<Option<Maze>> {
        let format = match self.format {
            Some(format) => format,
            None => detect::format(&mut self.scanner, self.rules.as_ref(), self.ignore_lines)?,
        };
        self.progress = if format == Format::Maze {
            Progress::Loaded(maze_file::read(&mut self.scanner, self.rules.as_ref())?.into_iter())
        } else {
            let rules = self
                .rules
                .clone()
                .or_else(|| Rules::builtin(format.name()).map(Arc::new));
            let unknown = || {
                Error::new(
                    "a bare grid does not say what its rules are",
                    "pass --rules NAME",
                )
            };
            Progress::Streaming {
                format,
                rules: rules.ok_or_else(unknown)?,
            }
        };
        let guessed = self.format.is_none() && self.rules.is_none() && format != Format::Maze;
        match self.advance() {
            Ok(None) => {
                Err(Error::new("the input is empty", "give a file that holds a maze").on_line(1))
            }
            Err(error) if guessed && error.line().is_some() => Err(error.also(&format!(
                "it was read as {format}, which --rules can change"
            ))),
            first => first,
        }
    }

    fn advance(&mut self) -> Result<Option<Maze>> {
        match &mut self.progress {
            Progress::Fresh => self.begin(),
            Progress::Streaming { format, rules } => {
                read_case(&mut self.scanner, *format, rules, self.ignore_lines)
            }
            Progress::Loaded(mazes) => mazes.next().transpose(),
            Progress::Ended => Ok(None),
        }
    }
}

/// The next case of a format that streams.
pub(super) fn read_case(
    scanner: &mut Scanner,
    format: Format,
    rules: &Arc<Rules>,
    ignore_lines: bool,
) -> Result<Option<Maze>> {
    if format == Format::Bare {
        return bare::read_file(scanner, rules);
    }
    let Some(header) = Header::read(scanner, format, ignore_lines)? else {
        return Ok(None);
    };
    match format {
        Format::Gourd => gourd::read(scanner, header, rules).map(Some),
        _ => Maze::new(Arc::clone(rules), table::read(scanner, header)?).map(Some),
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Maze>;

    fn next(&mut self) -> Option<Result<Maze>> {
        let next = self.advance().transpose();
        if !matches!(next, Some(Ok(_))) {
            self.progress = Progress::Ended;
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
        Self::parse(&read_text(input, 1 << 20)?)
    }
}

impl Maze {
    /// The one maze in `text`, read as a [`Reader`] with these rules would. Fails if there are more.
    pub fn parse(text: &str, rules: impl Into<Arc<Rules>>) -> Result<Self> {
        let mut mazes = Reader::new(text.as_bytes()).rules(rules);
        match (mazes.next().transpose()?, mazes.next().transpose()?) {
            (Some(maze), None) => Ok(maze),
            _ => Err(Error::new(
                "the text holds more than one maze",
                "read it with a Reader",
            )),
        }
    }
}
