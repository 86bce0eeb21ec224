//! Fitting text to a terminal, where a Chinese letter takes two columns.

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

/// A console on Windows is this wide.
pub const WIDTH: usize = 79;

/// The columns that a text takes.
pub fn width(text: &str) -> usize {
    textwrap::core::display_width(text)
}

/// With spaces after it, up to `columns`.
pub fn left_aligned(text: &str, columns: usize) -> String {
    format!("{text}{}", padding(text, columns))
}

/// With spaces before it, up to `columns`.
pub fn right_aligned(text: &str, columns: usize) -> String {
    format!("{}{text}", padding(text, columns))
}

fn padding(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(width(text)))
}

/// Breaks prose into lines of at most `columns`.
pub fn wrapped(text: &str, columns: usize) -> Vec<String> {
    if text.is_empty() {
        return Vec::new();
    }
    // The names of mistakes hold hyphens, and people search for them.
    let options = Options::new(columns)
        .word_separator(WordSeparator::Custom(unbreakable_parts))
        .word_splitter(WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(text, options);
    lines.into_iter().map(String::from).collect()
}

/// Prose as whole lines that fit a console.
pub fn paragraph(text: &str) -> String {
    wrapped(text, WIDTH)
        .iter()
        .map(|line| format!("{line}\n"))
        .collect()
}

/// A line may break after spaces, and beside a wide letter where Unicode allows it: so between
/// Chinese words, which have no spaces, but not before their commas and stops.
fn unbreakable_parts(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let is_wide = |letter: char| width(letter.encode_utf8(&mut [0; 4])) > 1;
    let mut parts = Vec::new();
    for word in WordSeparator::AsciiSpace.find_words(line) {
        let mut start = 0;
        for (end, _) in unicode_linebreak::linebreaks(word.word) {
            let (before, after) = word.word.split_at(end);
            if !after.is_empty() && (before.ends_with(is_wide) || after.starts_with(is_wide)) {
                parts.push(Word::from(&before[start..]));
                start = end;
            }
        }
        let mut last = Word::from(&word.word[start..]);
        last.whitespace = word.whitespace;
        parts.push(last);
    }
    Box::new(parts.into_iter())
}

/// Users' text cut to `most` columns, with nothing that a terminal would obey.
pub fn one_line(text: &str, most: usize) -> String {
    let mut shown = String::new();
    let mut columns = 0;
    for letter in text.chars() {
        let letter = match letter {
            '\t' => ' ',
            _ if letter.is_control() => '?',
            _ => letter,
        };
        // Letters that take no room count too, or any number of them would be shown.
        columns += width(letter.encode_utf8(&mut [0; 4])).max(1);
        if columns > most {
            return shown + "...";
        }
        shown.push(letter);
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_letter_takes_two_columns() {
        assert_eq!(left_aligned("起点", 6), "起点  ");
        assert_eq!(right_aligned("起点S", 6), " 起点S");
        assert_eq!(one_line("起点终点", 5), "起点...");
        assert_eq!(one_line("起点", 4), "起点");
    }

    #[test]
    fn chinese_wraps_between_letters_but_not_before_a_stop_or_inside_a_name() {
        let text = "广搜时每个格子只判重一次，所以是 one-mark-per-cell。请按状态判重。";
        for columns in 20..40 {
            let lines = wrapped(text, columns);
            assert!(lines.iter().all(|line| width(line) <= columns));
            assert!(!lines.iter().any(|line| line.starts_with(['，', '。'])));
            assert!(lines.iter().any(|line| line.contains("one-mark-per-cell")));
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        }
    }
}
