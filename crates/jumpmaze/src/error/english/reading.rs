//! What a reader says of an input.

use super::words::*;
use crate::error::cause::{BadInput, Doubt, Evidence, Missing, Oddity, Unclear};
use crate::error::message::{Message, quoted, say};
use crate::format::Format;

const CELLS: &str = "a cell is a number, . (floor), # (wall), x (exit), ^3 (spring) or 3>E+S (arrows), after S or G for the start or goal";

fn short_or_long(found: usize, expected: usize) -> &'static str {
    if found < expected { "short" } else { "long" }
}

pub(super) fn bad_input(input: &BadInput) -> Message {
    match input {
        BadInput::Binary => say(
            "this is a binary file, not text",
            "save the maze as plain text or CSV",
        ),
        BadInput::Empty => say("the input is empty", "give a file that holds a maze"),
        BadInput::NoMazeAfterText => say(
            "no maze follows this text",
            "remove the text, or add the maze",
        ),
        BadInput::SeveralMazes => say("the text holds more than one maze", "read it with a Reader"),
        BadInput::Number(number) => bad_number(number),
        BadInput::NotADigit(found) => not_a_digit(*found),
        BadInput::NotASign { found, signs } => not_a_sign(*found, signs),

        BadInput::ShortHeader {
            found,
            fields,
            are_cases_counted,
        } => {
            let mut remedy = format!("write {}", fields_in_order(fields));
            if *found == 1 && !are_cases_counted {
                remedy += "; no count of cases comes before them";
            }
            say(
                format!(
                    "the header has {} instead of {}",
                    counted(*found, "number"),
                    fields.len()
                ),
                remedy,
            )
        }
        BadInput::StrayNumbers { count, fields } => say(
            match count {
                1 => "there is a stray number beside the header".to_owned(),
                _ => format!(
                    "the {count} numbers beside the header are stray, or are a truncated case"
                ),
            },
            format!(
                "keep only the header ({}) on this line",
                fields_in_order(fields)
            ),
        ),
        BadInput::CaseEndsWithinLine => say(
            "this line holds more numbers than its case needs",
            "begin each case on a new line",
        ),
        BadInput::Truncated {
            first_line,
            missing,
        } => say(
            format!(
                "the case that begins on line {first_line} is truncated: {}",
                what_is_missing(missing)
            ),
            "add the rest, or correct the header",
        ),
        BadInput::LineLength {
            part,
            found,
            expected,
            has_springs,
        } => say(
            format!(
                "this line is too {}: it has {}, but {} takes {expected}",
                short_or_long(*found, *expected),
                counted(*found, "number"),
                part_name(part),
            ),
            if *has_springs {
                "correct the line or the count of springs"
            } else {
                "correct the line"
            },
        ),
        BadInput::RowLength {
            found,
            unit,
            cols,
            header_line,
        } => say(
            format!(
                "this row is too {}: it has {}, but the header on line {header_line} says {}",
                short_or_long(*found, *cols),
                counted(*found, unit_name(*unit)),
                counted(*cols, "column"),
            ),
            "correct the row or the header",
        ),
        BadInput::SwappedSize {
            size,
            fields,
            row_line,
            found,
            unit,
        } => say(
            format!(
                "the header seems to have rows and columns swapped: it says {} and {}, but line {row_line} has {}",
                counted(size.cols, "column"),
                counted(size.rows, "row"),
                counted(*found, unit_name(*unit)),
            ),
            format!("write {}", fields_in_order(fields)),
        ),
        BadInput::TextAfterRow => say(
            "the row is followed by something that is not a number",
            "remove it",
        ),
        BadInput::SurplusRow { rows, header_line } => say(
            format!(
                "this is row {}, but the header on line {header_line} says {}",
                rows + 1,
                counted(*rows, "row")
            ),
            "remove the row, or correct the header",
        ),
        BadInput::OffGrid {
            thing,
            row,
            col,
            size,
            count_from,
            swapped_on,
        } => {
            let mut remedy = format!("count from {count_from}, and see which number is the row");
            if let Some(line) = swapped_on {
                remedy += &format!("; line {line} may have rows and columns swapped");
            }
            let thing = thing_name(*thing);
            say(
                format!(
                    "{thing} at row {row}, column {col} is off the grid of {}",
                    size_in_words(*size)
                ),
                remedy,
            )
        }
        BadInput::SecondMark { thing, sign } => say(
            format!(
                "this is a second {}",
                thing_name(*thing).trim_start_matches("the ")
            ),
            format!("mark only one cell with {sign}"),
        ),
        BadInput::NoMark { thing, sign } => say(
            format!("no cell of this case is marked as {}", thing_name(*thing)),
            format!("mark one with {sign}"),
        ),
        BadInput::GoalWordElsewhere(word) => goal_word_elsewhere(word),
        BadInput::MoreAfterClosing(line) => more_after_closing(line),
        BadInput::FewerCases { found, stated } => say(
            format!(
                "the input is truncated: it has {found} of its {}",
                counted(*stated, "case")
            ),
            "add the rest, or correct the count of cases",
        ),
        BadInput::MoreCases { stated } => more_than_counted(*stated),

        BadInput::EmptyGrid => say("the grid is empty", "give at least one row of cells"),
        BadInput::HeaderAboveCells => {
            say("a grid under these rules has no header", "remove this line")
        }
        BadInput::UnevenRow {
            found,
            cols,
            first_line,
        } => say(
            format!(
                "this row is too {}: it has {}, but the first row, on line {first_line}, has {cols}",
                short_or_long(*found, *cols),
                counted(*found, "cell"),
            ),
            "give every row the same number of cells",
        ),
        BadInput::EmptyCell => say("this row has an empty cell", "write . or 0 in it"),
        BadInput::NotACell(word) => say(format!("{} is not a cell", quoted(word)), CELLS),
        BadInput::StartWithoutNumber => say(
            "the start has no number to move by",
            "write it as S3, with spaces between the cells",
        ),
        BadInput::ArrowWithoutNumber(word) => say(
            format!("the arrow {} has no number to move by", quoted(word)),
            "write it as 3>E",
        ),
        BadInput::GoalAmongExits => say(
            "these rules finish on an exit, not on a goal",
            "mark exits with x",
        ),
        BadInput::NoExit => say(
            "these rules finish on an exit, and the grid has none",
            "mark exits with x",
        ),

        BadInput::GridsNotAList => say(
            "`grids` is not a list of grids",
            "write `grids = ['''...''', '''...''']`",
        ),
        BadInput::GridAndGrids => say("there is both a `grid` and `grids`", "keep one"),
        BadInput::SecondGrid => say(
            "a second grid begins here",
            "list each grid by itself in `grids`",
        ),
        BadInput::NotAFormat(word) => {
            let names: Vec<_> = Format::all().map(Format::name).collect();
            say(
                format!("{} is not a format", quoted(word)),
                format!("use one of {}", names.join(", ")),
            )
        }
    }
}

fn what_is_missing(missing: &Missing) -> String {
    match missing {
        Missing::Part(part) => format!("{} is missing", part_name(part)),
        Missing::Cells { found, cells, unit } => format!(
            "it has {found} of its {}",
            counted(*cells, unit_name(*unit))
        ),
        Missing::Rows { found, rows } => format!("it has {found} of its {}", counted(*rows, "row")),
        Missing::RowBeforeNextCase => "a row is missing, and this line begins the next case".into(),
        Missing::LineBeforeNextCase => {
            "a line is missing, and this one begins the next case".into()
        }
    }
}

pub(super) fn unclear(unclear: &Unclear) -> Message {
    match unclear {
        Unclear::BareGrid => say(
            "this is a bare grid, which does not say what its rules are",
            "name the rules",
        ),
        Unclear::RulesAlone => say(
            "the file holds rules but no `grid`",
            "add one, or use this file as the rules for another",
        ),
        Unclear::CityOrGourd => say(
            "the format is ambiguous: this reads both as Devil's City and as Magic Gourd",
            "choose the city rules or the gourd rules",
        ),
        Unclear::CaseOrRow(format) => say(
            "this line is ambiguous: it may be a whole case or the first row of a bare grid",
            format!("choose the {format} format or the bare format"),
        ),
        Unclear::GuessedRules { format, evidence } => {
            let problem = if *format == Format::Gourd {
                "Magic Gourd"
            } else {
                "Devil's City"
            };
            let found = match *evidence {
                Evidence::Number(number) => format!("the number {number}"),
                Evidence::Size(size) => size_in_words(size),
                Evidence::Spring => "a spring, a start or a goal out of place".to_owned(),
            };
            say(
                format!(
                    "the rules were guessed to be {problem}, but this case has {found}, which that problem does not allow"
                ),
                "name the rules that you mean",
            )
        }
        Unclear::Doubt(grave) => doubt(grave),
        Unclear::HeaderOrRow => say(
            "this line is ambiguous: it may be a header or the first row",
            "choose the grid format or the bare format",
        ),
    }
}

pub(super) fn doubt(doubt: &Doubt) -> Message {
    match *doubt {
        Doubt::TitleWithNumbers => say(
            "this line was skipped as a title",
            "if it is a header or a row, keep only its numbers",
        ),
        Doubt::TitleOrData => say(
            "this line may be a title, or a header or a row",
            "remove it if it is a title; otherwise keep only its numbers",
        ),
        Doubt::OutputOrEndOfRow {
            found,
            cols,
            last_line,
        } => say(
            format!(
                "this row is too short, with {found} of its {}, unless the lone number on line {last_line} is the rest of it and not the sample's output",
                counted(cols, "column")
            ),
            "write the whole row on one line, and leave out the output",
        ),
        Doubt::BareOutput => say(
            "this line looks like the sample's output, and not like another case",
            "remove it, or put the line `Output` above it",
        ),
        Doubt::BlankLineInGrid => say(
            "the blank line above may start a new grid, or lie inside one maze",
            "give each grid its own file, or remove the blank line",
        ),
        Doubt::ZeroBesideDot => say(
            "this grid has both . and 0, and both are floor",
            "write # if 0 is a rock or a wall, and . if it is floor",
        ),
        Doubt::WideGap => say(
            "this row has a wide gap, which may hide a cell",
            "write . or 0 in each empty cell, and space the cells evenly",
        ),
        Doubt::DroppedCells => say(
            "this line looks like cells, but would be skipped as labels or a note",
            "keep only the maze in the file",
        ),
        Doubt::KeptLabels => say(
            "this table has numbers that count up like labels, but they would be read as cells",
            "remove them if they are labels; otherwise remove the table's frame",
        ),
        Doubt::MoreAnswersThanCases => say(
            "the sample's output has more numbers than there are cases",
            "if a case begins here, put the line `Input` above it; otherwise remove the output",
        ),
        Doubt::ReadAsBare(format) => say(
            format!("this is not a {format} header, so the file was read as a bare grid"),
            "if it is one, choose the bare format",
        ),
        Doubt::RulesReplaced => say(
            "the file's own rules differ from those asked for, which are used",
            "to use its own, ask for no rules",
        ),
        Doubt::RuledOut {
            thing,
            at,
            count_from,
            oddity,
        } => {
            let (fault, outcome) = match oddity {
                Oddity::StartOnSpring => ("is on a spring", "you step off it"),
                Oddity::GoalOnSpring => ("is on a spring", "it cannot be reached"),
                Oddity::GoalOnStart => ("is on the start", "that takes 0 moves"),
                Oddity::OnBorder => ("is on the border", "the wall ends a chain even on a spring"),
                Oddity::NoPower => ("has power 0", "it counts as floor"),
                Oddity::GivenTwice => ("is given twice", "the later one counts"),
            };
            let place = format!(
                "row {}, column {}",
                at.row + count_from,
                at.col + count_from
            );
            say(
                format!(
                    "{} at {place} {fault}, which the statement rules out",
                    thing_name(thing)
                ),
                outcome,
            )
        }
    }
}
