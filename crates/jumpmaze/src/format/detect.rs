//! Recognising a file's format from its shape, by trying the candidates on its first stretch.

use std::sync::Arc;

use super::header::skip_titles;
use super::reader::read_case;
use super::text::{Next, Scanner, Shape};
use super::{bare, maze_file};
use crate::error::{Error, Result};
use crate::{Format, Position, Rules};

pub(super) fn format(
    scanner: &mut Scanner,
    rules: Option<&Arc<Rules>>,
    ignore_lines: bool,
) -> Result<Format> {
    if maze_file::is_recognised(scanner.at_hand()?) {
        return Ok(Format::Maze);
    }
    let opening = |scanner: &mut Scanner| {
        skip_titles(scanner, |_| false).map(|_| (scanner.line(), scanner.coming_lines()))
    };
    let (line, lines) = scanner
        .look_ahead(opening)
        .0
        .unwrap_or((1, Default::default()));
    let mut trial = Trial {
        scanner,
        ignore_lines,
        line,
        lines,
    };
    match rules {
        None => trial.city_or_gourd(),
        Some(rules) => match rules.format {
            Some(contest) if trial.is_bare_rather_than(contest, rules)? => {
                // A contest file with two faults can be a rectangle too.
                if lines[0].words == contest.header_len() + 1 && lines[0].numbers[0].is_some() {
                    let cause = format!(
                        "this is not a {contest} header, so the file was read as a bare grid"
                    );
                    scanner.warn(Error::new(cause, "pass --format bare to say so").on_line(line));
                }
                Ok(Format::Bare)
            }
            Some(contest) => Ok(contest),
            None => trial.bare_or_headed(rules),
        },
    }
}

struct Trial<'s, 'a> {
    scanner: &'s mut Scanner<'a>,
    ignore_lines: bool,
    /// Where the data begins, and the shapes of its first lines.
    line: u64,
    lines: [Shape; 3],
}

/// How far a format got: whether it met no fault, the cases it read, and the line of the fault.
type Progress = (bool, usize, Option<u64>);

impl Trial<'_, '_> {
    fn progress(&mut self, format: Format) -> Progress {
        let (rules, ignore_lines) = (Arc::new(Rules::default()), self.ignore_lines);
        let mut cases = 0;
        let (read, cut_short) = self.scanner.look_ahead(|scanner| {
            while read_case(scanner, format, &rules, ignore_lines)?.is_some() {
                cases += 1;
            }
            Ok::<(), Error>(())
        });
        (
            read.is_ok() && cases > 0 || cut_short,
            cases,
            read.err().and_then(|error| error.line()),
        )
    }

    fn city_or_gourd(&mut self) -> Result<Format> {
        let [header, second, third] = self.lines;
        if header.words == 0 {
            return self.refuse_bare().map(|()| Format::City);
        }
        if header.words == 2 && !self.ignore_lines {
            // A gourd's count of springs stands alone; a city's number only if its row is that
            // narrow, or is wrapped.
            if second.words != 1 || third.words == 1 && second.numbers[0] != Some(0) {
                return Ok(Format::City);
            } else if header.numbers[0] != Some(1) {
                let fails_at_once = |(_, cases, fault): Progress, line| {
                    cases == 0 && fault.is_some_and(|fault| fault <= line + 3)
                };
                let is_wrapped_city = self.progress(Format::City).0
                    && fails_at_once(self.progress(Format::Gourd), self.line);
                return Ok(if is_wrapped_city {
                    Format::City
                } else {
                    Format::Gourd
                });
            }
        }
        match (self.progress(Format::City), self.progress(Format::Gourd)) {
            ((true, ..), (true, ..)) => {
                let cause =
                    "the format is ambiguous: this reads both as Devil's City and as Magic Gourd";
                Err(Error::new(cause, "pass --rules city or --rules gourd").on_line(self.line))
            }
            (city, gourd) if gourd > city => Ok(Format::Gourd),
            _ => self.refuse_bare().map(|()| Format::City),
        }
    }

    fn refuse_bare(&mut self) -> Result<()> {
        if self.is_bare_rather_than(Format::City, &Arc::new(Rules::default()))? {
            let cause = "this is a bare grid, which does not say what its rules are";
            return Err(
                Error::new(cause, "pass --rules NAME; `jumpmaze rules` lists them")
                    .on_line(self.line),
            );
        }
        Ok(())
    }

    /// Whether a file that is not in its rules' contest format is a rectangle of cells, and not
    /// merely that format with a stray number beside the header.
    fn is_bare_rather_than(&mut self, contest: Format, rules: &Arc<Rules>) -> Result<bool> {
        let [first, second, _] = self.lines;
        let has_header = first.words == 2
            && first.numbers[0].is_some()
            && first.numbers[1].is_some()
            && contest != Format::Pascal;
        if self.ignore_lines || has_header {
            return Ok(false);
        }
        if self.progress(contest).0 {
            // Cases of one or two cells, one to a line, are as likely the rows of a narrow grid.
            if (3..=4).contains(&first.words)
                && second.words == first.words
                && contest != Format::Pascal
            {
                let cause = "this line is ambiguous: it may be a whole case or the first row of a bare grid";
                return Err(
                    Error::new(cause, format!("pass --format {contest} or --format bare"))
                        .on_line(self.line),
                );
            }
            return Ok(false);
        }
        let (maze, cut_short) = self
            .scanner
            .look_ahead(|scanner| bare::read_file(scanner, rules));
        Ok(match maze {
            _ if cut_short => first.words == second.words && first.words != 3,
            Ok(Some(maze)) if maze.grid().rows() > 1 && maze.grid().cols() > 1 => {
                let grid = maze.grid();
                let number = |col| grid.numbers().get(grid.index(Position::new(0, col))) as usize;
                let top: Vec<usize> = (0..grid.cols()).map(number).collect();
                let header = contest.header(grid.rows() - 1, grid.cols());
                let has_stray = first.words == top.len()
                    && (top.starts_with(&header) || top.ends_with(&header));
                !has_stray
                    || contest == Format::Gourd
                    || contest == Format::Pascal && grid.rows() - 1 != grid.cols()
            }
            // Symbols alone are no contest file, even on one line or with a fault.
            Err(_) => first.words == 0 && self.scanner.coming_lines::<2>()[1].words > 0,
            Ok(maze) => first.words == 0 && maze.is_some(),
        })
    }

    /// Rules without a contest format also take a grid under `rows cols`, or under a square's side.
    fn bare_or_headed(&mut self, rules: &Rules) -> Result<Format> {
        let [first, second, _] = self.lines;
        if rules.movement != crate::Movement::Number || rules.finish == crate::Finish::Exit {
            if matches!(first.numbers, [Some(1..), Some(1..), _])
                && first.words == 2
                && second.words != 2
                && second.words > 0
            {
                return Err(Error::new(
                    "a grid under these rules has no header",
                    "remove this line",
                )
                .on_line(self.line));
            }
            return Ok(Format::Bare);
        }
        let has_empty_cell = |scanner: &mut Scanner| -> Result<bool> {
            skip_titles(scanner, |_| false)?;
            scanner.word()?;
            scanner.take_commas();
            Ok(scanner.skip_gap()? == Next::Word && scanner.take_commas() > 1)
        };
        Ok(match (first.words, first.numbers) {
            _ if self.scanner.look_ahead(has_empty_cell).0 == Ok(true) => Format::Bare,
            (2, [Some(_), Some(_), _]) if second.words != 2 && second.words > 0 => Format::Grid,
            (2, [Some(_), Some(2), _]) if self.progress(Format::Grid).0 => {
                let cause = "this line is ambiguous: it may be a header or the first row";
                return Err(
                    Error::new(cause, "pass --format grid or --format bare").on_line(self.line)
                );
            }
            (1, [Some(side), ..])
                if side > 1
                    && (second.words == side
                        || second.characters == side && first.characters != side) =>
            {
                Format::Pascal
            }
            _ => Format::Bare,
        })
    }
}
