//! Maze files. TOML has its own comments and strings, so only a fence or a quotation comes off.

use crate::text::characters::trace;

/// Where reading has got to in a text that holds a maze file.
#[derive(Clone, Copy, Default)]
pub(crate) struct MazeFile {
    is_quoted: bool,
    is_fenced: bool,
    fences_passed: usize,
}

impl MazeFile {
    /// `None` unless the start of a text has a line that only a rules or maze file has.
    pub(crate) fn recognise(start: &str) -> Option<Self> {
        if start.starts_with(|c: char| c.is_ascii_digit()) || !start.contains('=') {
            return None;
        }
        let mut is_fenced = false;
        for line in start.split(['\r', '\n']) {
            let text = unquoted(line);
            is_fenced |= is_fence(text);
            let key = text.split_once('=').map_or("", |(key, _)| key.trim());
            if key.eq_ignore_ascii_case("version") || ["rules", "grid", "grids"].contains(&key) {
                let is_quoted = text.len() < line.len();
                return Some(Self {
                    is_quoted,
                    is_fenced,
                    fences_passed: 0,
                });
            }
        }
        None
    }

    /// Whether every line stays as it is.
    pub(super) fn is_bare(self) -> bool {
        !self.is_quoted && !self.is_fenced
    }

    pub(super) fn unwrap(&mut self, line: &str) -> String {
        let line = if self.is_quoted { unquoted(line) } else { line };
        if is_fence(line) {
            self.fences_passed += 1;
            return trace::LINE.into();
        }
        // A second fenced file is left in, so that it is refused rather than lost.
        if self.is_fenced && self.fences_passed.is_multiple_of(2) {
            return trace::LINE.into();
        }
        if self.is_quoted {
            format!("{}{line}", trace::PART)
        } else {
            line.to_owned()
        }
    }
}

pub(super) fn is_fence(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("```") || line.starts_with("~~~")
}

/// The line without the `>` of a quotation, which unlike that of an arrow names no heading.
pub(super) fn unquoted(mut line: &str) -> &str {
    while let Some(rest) = line.trim_start().strip_prefix('>') {
        if rest.starts_with(|c: char| "NESWnesw-".contains(c)) {
            break;
        }
        line = rest;
    }
    line
}
