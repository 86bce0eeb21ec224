//! The public reader: a stream of mazes from any format.

use std::fmt;
use std::io::Read;
use std::sync::Arc;

use super::stream::{Settings, Stream};
use crate::check;
use crate::engine::Engine;
use crate::error::cause::BadInput;
use crate::error::{Error, Fault, Result};
use crate::format::Format;
use crate::maze::Maze;
use crate::rules::Rules;
use crate::rules::file::document::LARGEST_RULES_FILE;
use crate::text::{Alphabet, Scanner};

/// Reads mazes one at a time, so that memory does not grow with their number.
///
/// It takes text as people really have it: any line ends, UTF-8, UTF-16 or GBK, commas, tabs,
/// full-width digits, titles, wrapped rows; and as they paste it: with headings, a sample's output,
/// code fences, comments or a table's frame. Where the lines contradict a header, or could mean
/// two mazes, it gives an error rather than a guess, and after an error it gives nothing more. It needs no `BufReader`.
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
    settings: Settings,
    /// Until reading begins.
    input: Option<Box<dyn Read + Send + 'a>>,
    stream: Option<Stream<'a>>,
}

impl<'a> Reader<'a> {
    /// A reader that recognises Devil's City, Magic Gourd and maze files by their shape.
    pub fn new(input: impl Read + Send + 'a) -> Self {
        Self {
            settings: Settings::default(),
            input: Some(Box::new(input)),
            stream: None,
        }
    }

    /// Gives the mazes these rules. The input may be in their contest format, a bare grid, or a
    /// maze file, whose own rules then give way. If their file describes an input of its own, a
    /// bare grid needs [`Format::Bare`].
    #[must_use]
    pub fn rules(mut self, rules: impl Into<Arc<Rules>>) -> Self {
        self.settings.rules = Some(rules.into());
        self
    }

    /// Takes the input to be in this format, whatever it looks like.
    #[must_use]
    pub fn format(mut self, format: Format) -> Self {
        self.settings.format = Some(format);
        self
    }

    /// Reads a contest format as bare numbers, as `scanf` would, so that lines prove nothing.
    #[must_use]
    pub fn ignore_lines(mut self, ignore: bool) -> Self {
        self.settings.ignore_lines = ignore;

        self
    }

    /// Parses without vector instructions if the engine is [`Engine::Portable`].
    #[must_use]
    pub fn engine(mut self, engine: Engine) -> Self {
        self.settings.engine = engine;
        self
    }

    /// Parses a huge case on up to this many threads, and at most 4; 0 is one a core. The default is 1.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.settings.threads = Some(threads);
        self
    }

    /// What was odd, but had a meaning, in the text read since the last call; 20 at most. Call it
    /// once more when the mazes have run out, for what followed the last.
    pub fn take_warnings(&mut self) -> Vec<Error> {
        self.stream
            .as_mut()
            .map_or(Vec::new(), Stream::take_warnings)
    }

    /// Holds the whole input strictly to its statement, and reports every violation in order.
    /// Each grid of a maze file, and a bare grid, is held to the limits of one case of its problem.
    ///
    /// Fails if the input cannot be read as text, or its format cannot be told.
    pub fn check(&mut self, mut report: impl FnMut(Error)) -> Result<()> {
        match self.stream()? {
            Some(stream) => stream.check(&mut report),
            None => Ok(()),
        }
    }

    /// Reads a text that could mean two mazes in the likelier way, with a warning, where it would
    /// otherwise be refused. That suits a text which was stored after it had been read so.
    #[must_use]
    pub fn accept_doubts(mut self, accept: bool) -> Self {
        self.settings.accepts_doubts = accept;
        self
    }

    /// The first violation that [`Self::check`] reports, or else its failure.
    pub fn first_violation(&mut self) -> Option<Error> {
        check::first(|report| self.check(report))
    }

    /// The built-in problem that was assumed, for want of rules.
    pub fn assumed_rules(&self) -> Option<Rules> {
        Rules::builtin(self.stream.as_ref()?.guess?.name())
    }

    /// `None` if the input could not be opened, which has been told already.
    #[inline]
    fn stream(&mut self) -> Result<Option<&mut Stream<'a>>> {
        if let Some(input) = self.input.take() {
            self.stream = Some(Stream::open(input, self.settings.clone())?);
        }
        Ok(self.stream.as_mut())
    }

    /// Whether the maze just read came from a contest input, and not a maze file or a bare grid.
    pub fn is_contest_input(&self) -> bool {
        self.stream.as_ref().is_some_and(Stream::is_contest_input)
    }

    /// The one maze of the input.
    pub(crate) fn only_maze(mut self) -> Result<Maze> {
        match (self.next().transpose()?, self.next().transpose()?) {
            (Some(maze), None) => Ok(maze),
            _ => Err(BadInput::SeveralMazes.error()),
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Maze>;

    fn next(&mut self) -> Option<Result<Maze>> {
        match self.stream() {
            Ok(stream) => stream?.next(),
            Err(error) => Some(Err(error)),
        }
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.stream.as_ref().map_or(1, Stream::line);
        f.debug_struct("Reader")
            .field("line", &line)
            .finish_non_exhaustive()
    }
}

impl Rules {
    /// Reads a rules file of at most 1 MiB, in any encoding that a [`Reader`] takes, and perhaps in
    /// a code fence.
    pub fn read(input: impl Read + Send) -> Result<Self> {
        let mut scanner = Scanner::open(
            Box::new(input),
            Some(Format::Maze),
            Alphabet::default(),
            None,
        )?;
        Self::parse(&scanner.rest(LARGEST_RULES_FILE)?)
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
