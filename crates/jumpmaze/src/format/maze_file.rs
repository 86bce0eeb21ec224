//! Maze files: a rules file with a `grid`, or a list of `grids`.

use std::sync::Arc;

use super::bare;
use super::text::Scanner;
use crate::error::{Error, Result};
use crate::rules::file::{Document, Value};
use crate::{Maze, Rules};

/// TOML is read whole, so larger mazes go in a contest format or a bare grid.
pub(super) const LARGEST_FILE: usize = 64 << 20;

/// Whether the start of a file has a line that only a rules or maze file has.
pub(super) fn is_recognised(start: &[u8]) -> bool {
    let start = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start);
    let sets = |line: &[u8], key: &str| {
        line.trim_ascii_start()
            .strip_prefix(key.as_bytes())
            .is_some_and(|rest| rest.trim_ascii_start().starts_with(b"="))
    };
    !start.first().is_some_and(u8::is_ascii_digit)
        && start.split(|byte| b"\r\n".contains(byte)).any(|line| {
            ["version", "rules", "grid", "grids"]
                .iter()
                .any(|key| sets(line, key))
        })
}

/// The file's mazes in order, up to and including the first that cannot be read.
pub(super) fn read(scanner: &mut Scanner, asked: Option<&Arc<Rules>>) -> Result<Vec<Result<Maze>>> {
    let text = scanner.rest(LARGEST_FILE)?;
    let document = Document::parse(&text)?;
    let own = Arc::new(document.rules()?);
    if asked.is_some_and(|asked| *asked != own) {
        scanner.warn(Error::new(
            "the file's own rules differ from those asked for, which are used",
            "leave out --rules to use its own",
        ));
    }
    let grids: Vec<&Value> = match (document.get("grid"), document.get("grids")) {
        (Some(grid), None) => vec![grid],
        (None, Some(grids)) => match grids.get_ref().as_array() {
            Some(list) if !list.is_empty() => list.iter().collect(),
            _ => {
                return Err(document.error(
                    grids,
                    "`grids` is not a list of grids",
                    "write `grids = ['''...''', '''...''']`",
                ));
            }
        },
        (Some(_), Some(grids)) => {
            return Err(document.error(grids, "there is both a `grid` and `grids`", "keep one"));
        }
        (None, None) => {
            return Err(Error::new(
                "the file holds rules but no `grid`",
                "add one, or pass this file to --rules",
            )
            .on_line(1));
        }
    };

    let mut mazes = Vec::new();
    let (mut offset, mut line) = (0, 1);
    for grid in grids {
        // TOML drops a line break that comes straight after the opening quotes.
        let start = grid.span().start;
        let skipped = if text[start..].starts_with("'''\n") || text[start..].starts_with("\"\"\"\n")
        {
            4
        } else {
            0
        };
        line += text[offset..start + skipped].matches('\n').count() as u64;
        offset = start + skipped;
        let read = |rows: &str| {
            bare::read(
                &mut Scanner::new(rows.as_bytes()).starting_on_line(line),
                asked.unwrap_or(&own),
            )
        };
        mazes.push(document.text_of("grid", grid).and_then(read));
        if mazes.last().is_some_and(Result::is_err) {
            break;
        }
    }
    Ok(mazes)
}
