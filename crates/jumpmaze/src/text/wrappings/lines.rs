//! The order in which wrappings come off a line: quotation, fence, comment, frame, section.

use super::alphabet::Alphabet;
use super::frames::{self, Piece};
use super::maze_file::{MazeFile, is_fence, unquoted};
use super::sections::Sections;
use crate::text::characters::{trace, words};

/// A table is held until it is whole. A larger one is taken in parts.
const LARGEST_TABLE: usize = 1 << 22;
/// Dashes below one line may underline it. Below this many, they end a sample.
const LINES_ABOVE_A_RULE: usize = 2;

pub(super) struct Lines {
    alphabet: Alphabet,
    cell_bytes: [bool; 256],
    maze_file: Option<MazeFile>,
    sections: Sections,
    table: Vec<TableLine>,
    table_bytes: usize,
}

struct TableLine {
    piece: Piece,
    text: String,
    end: Vec<u8>,
}

impl Lines {
    pub fn new(alphabet: Alphabet, maze_file: Option<MazeFile>) -> Self {
        Self {
            cell_bytes: alphabet.bytes(),
            alphabet,
            maze_file,
            sections: Sections::default(),
            table: Vec::new(),
            table_bytes: 0,
        }
    }

    /// Whether lines of cells, or blank ones, would now be kept as they are.
    pub fn passes_numbers(&self) -> bool {
        match self.maze_file {
            Some(maze_file) => maze_file.is_bare(),
            None => self.sections.keeps_cells() && self.table.is_empty(),
        }
    }

    /// Takes account of lines of cells that were kept without coming here.
    pub fn note_numbers(&mut self, text: &[u8]) {
        if self.sections.data_lines < LINES_ABOVE_A_RULE {
            let has_cells = |line: &&[u8]| {
                line.iter()
                    .any(|byte| byte.is_ascii_graphic() && !b",;".contains(byte))
            };
            let lines = text.split(|byte| b"\r\n".contains(byte)).filter(has_cells);
            self.sections.data_lines += lines.take(LINES_ABOVE_A_RULE).count();
        }
    }

    /// Keeps this text, whatever it is.
    pub fn pass(&mut self, text: &[u8], out: &mut Vec<u8>) {
        self.finish(out);
        self.note_numbers(text);
        out.extend_from_slice(text);
    }

    /// Adds what is left of a line to `out`, now or with a later one. `end` is its line break.
    pub fn take(&mut self, line: &[u8], end: &[u8], out: &mut Vec<u8>) {
        let is_cells = line.iter().all(|&byte| self.cell_bytes[usize::from(byte)]);
        if is_cells && self.passes_numbers() {
            self.pass(line, out);
            out.extend_from_slice(end);
            return;
        }
        let line = String::from_utf8_lossy(line);
        let left = if let Some(maze_file) = &mut self.maze_file {
            maze_file.unwrap(&line)
        } else if is_cells && !line.trim().is_empty()
            || self.alphabet.closing_line.as_deref() == Some(line.trim())
        {
            self.finish(out);
            self.sections.take(&line, &self.alphabet)
        } else {
            return self.take_text(&line, end, out);
        };
        emit(&left, end, out);
    }

    fn take_text(&mut self, line: &str, end: &[u8], out: &mut Vec<u8>) {
        let within = unquoted(line);
        if self.is_only_a_fence(within) {
            self.finish(out);
            return emit(
                &format!("{}{}", self.sections.end_input(), trace::LINE),
                end,
                out,
            );
        }
        let closes_fence = within.trim_end().ends_with("```");
        let mut text = self
            .uncommented(within)
            .replace('`', &String::from(trace::PART));
        if text != line {
            let is_all_gone = words(&text).next().is_none() && words(within).next().is_some();
            text.insert(
                0,
                if is_all_gone {
                    trace::LINE
                } else {
                    trace::PART
                },
            );
        }
        match frames::piece(&text) {
            Some(piece) if piece != Piece::Blank || !self.table.is_empty() => {
                self.table_bytes += text.len() + size_of::<TableLine>();
                self.table.push(TableLine {
                    piece,
                    text,
                    end: end.to_vec(),
                });
                if self.table_bytes > LARGEST_TABLE {
                    self.finish(out);
                }
            }
            _ => {
                self.finish(out);
                let mut left = self.sections.take(&text, &self.alphabet);
                if closes_fence {
                    left += &self.sections.end_input();
                }
                emit(&left, end, out);
            }
        }
    }

    /// Whether the line is a fence, with at most the name of a language.
    fn is_only_a_fence(&self, line: &str) -> bool {
        let rest = line.trim_start().trim_start_matches(['`', '~']).trim();
        let is_language = rest.starts_with(|c: char| c.is_ascii_alphabetic())
            && self.alphabet.tally(rest).cells == 0;
        is_fence(line) && (rest.is_empty() || is_language)
    }

    /// The line up to its comment. `#` is also a wall, so it needs a sentence after it.
    fn uncommented<'l>(&self, line: &'l str) -> &'l str {
        if let Some(rest) = line.trim_start().strip_prefix('#') {
            let sentence = rest.trim_start_matches('#');
            let tally = self.alphabet.tally(sentence);
            let ends_in_a_wall = tally.words == 1 && sentence.contains('#');
            if tally.prose >= tally.cells.max(1)
                && !ends_in_a_wall
                && !self.sections.is_heading(line)
            {
                return "";
            }
        }
        match line.split_once("//") {
            // Not the `//` of a web address.
            Some((before, _)) if !before.ends_with(':') => before,
            _ => line,
        }
    }

    /// Adds what is left of the lines held to `out`.
    pub fn finish(&mut self, out: &mut Vec<u8>) {
        let lines = std::mem::take(&mut self.table);
        self.table_bytes = 0;
        let pieces: Vec<Piece> = lines.iter().map(|line| line.piece).collect();
        let mut first = 0;
        for place in 1..=lines.len() {
            let is_last = place == lines.len();
            if is_last || pieces[place] != Piece::Blank && frames::begins_another(&pieces, place) {
                self.take_table(&lines[first..place], first > 0, out);
                first = place;
            }
        }
    }

    fn take_table(&mut self, lines: &[TableLine], follows_another: bool, out: &mut Vec<u8>) {
        let rows: Vec<&str> = lines
            .iter()
            .filter(|line| line.piece == Piece::Row)
            .map(|line| line.text.as_str())
            .collect();
        let mut drawn = lines
            .iter()
            .map(|line| line.piece)
            .filter(|&piece| piece != Piece::Blank);
        let has_separator =
            drawn.next() == Some(Piece::Row) && drawn.next() == Some(Piece::Separator);
        let mut rows_left = frames::unframe(&rows, has_separator, &self.alphabet).into_iter();
        if follows_another && !rows.is_empty() {
            out.extend_from_slice(self.sections.end_input().as_bytes());
        }
        for line in lines {
            let left = match line.piece {
                Piece::Blank => line.text.clone(),
                Piece::Row => self
                    .sections
                    .take(&rows_left.next().unwrap_or_default(), &self.alphabet),
                Piece::Rule
                    if rows.is_empty()
                        && (1..LINES_ABOVE_A_RULE).contains(&self.sections.data_lines) =>
                {
                    line.text.clone()
                }
                Piece::Rule if rows.is_empty() => {
                    format!("{}{}", self.sections.end_input(), trace::LINE)
                }
                Piece::Rule | Piece::Border | Piece::Separator => trace::LINE.into(),
            };
            emit(&left, &line.end, out);
        }
    }
}

fn emit(text: &str, end: &[u8], out: &mut Vec<u8>) {
    out.extend_from_slice(text.as_bytes());
    out.extend_from_slice(end);
}
