//! What characters are to a reader, and the traces that wrappings leave among them.

use crate::heading::Heading;

/// What stands where a wrapping was taken off. Lines keep their numbers, a look ahead needs to
/// undo nothing, and the strict check can still see that something was there.
///
/// Each is a character that Unicode keeps for a program's own use.
pub(crate) mod trace {
    /// A whole line was here.
    pub const LINE: char = '\u{fdd0}';
    /// Part of this line was here.
    pub const PART: char = '\u{fdd1}';
    /// One sample's input ends here, and another's may follow.
    pub const BOUNDARY: char = '\u{fdd2}';
    /// A number of a sample's output was here.
    pub const ANSWER: char = '\u{fdd3}';
    /// Labels or a note were here, which could have been cells.
    pub const DROPPED_CELLS: char = '\u{fdd4}';
    /// What follows is kept as cells, but could be labels.
    pub const KEPT_LABELS: char = '\u{fdd5}';
    /// A table has nothing in this cell.
    pub const EMPTY_CELL: char = '\u{fdd6}';
}

pub(crate) fn is_trace(c: char) -> bool {
    (trace::LINE..=trace::EMPTY_CELL).contains(&c)
}

/// Whether a character only separates words.
pub(crate) fn is_gap(c: char) -> bool {
    matches!(
        c,
        ',' | ';' | '"' | '|' | '\u{1a}' | '\u{feff}' | '\u{200b}' | '，' | '；' | '、' | '“' | '”'
    ) || c.is_whitespace() && c != '\n' && c != '\r'
        || is_trace(c)
}

/// The ASCII twin of a full-width character.
pub(super) fn narrowed(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        '−' => '-',
        _ => c,
    }
}

/// Whether a bare grid has cells with this character, leaving aside the names of headings.
pub(super) fn is_in_cells(c: char) -> bool {
    c.is_ascii_digit() || ".#_^*SGxX".contains(c) || Heading::of_arrow(c).is_some()
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_gap).filter(|word| !word.is_empty())
}
