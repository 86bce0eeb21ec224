//! The `[input]` table of a problem file.

use super::document::{Entry, Table};
use super::words::{CASES, GOAL_NAMES, NO_SIGN, SIGNS_KEYS};
use crate::error::cause::{BadProblem, Form, Thing, Unknown};
use crate::error::{Fault, Result};
use crate::statement::GoalName;
use crate::statement::layout::{Cases, Field, Layout, Line, Signs};

const BLOCKS: [(&str, Line); 4] = [
    ("numbers", Line::Numbers),
    ("digits", Line::Digits),
    ("letters", Line::Letters),
    ("springs", Line::Springs),
];
const LONGEST_CLOSING_LINE: usize = 80;

/// What `table`, which is in `top`, makes of the layout `base`.
pub(super) fn read(table: Table, base: Option<&Layout>, top: Table) -> Result<Layout> {
    let line_of = |keys| table.line_of(keys).or(top.line_of(&["input"])).unwrap_or(1);
    let mut layout = base.cloned().unwrap_or(Layout {
        cases: Cases::One,
        lines: Vec::new(),
        count_from: 1,
        signs: Signs::default(),
        goal_name: GoalName::Goal,
    });
    match table.get("lines") {
        Some(entry) => layout.lines = lines(entry)?,
        None if base.is_none() => return Err(BadProblem::NoLines.on_line(line_of(&[]))),
        None => {}
    }
    match (table.get("cases"), table.get("closing-line")) {
        (Some(_), Some(closing)) => return Err(closing.error(BadProblem::CasesAndClosingLine)),
        (Some(cases), None) => layout.cases = cases.word(CASES)?,
        (None, Some(closing)) => layout.cases = Cases::Until(closing_line(closing)?),
        (None, None) => {}
    }
    if let Some(entry) = table.get("count-from") {
        layout.count_from = match entry.integer() {
            Some(first @ 0..=1) => first as usize,
            _ => return Err(entry.wrong_form(Form::ZeroOrOne)),
        };
    }
    if let Some(entry) = table.get("goal-name") {
        layout.goal_name = entry.word(GOAL_NAMES)?;
    }
    layout.signs = usable_signs(&layout);
    if let Some(signs) = table.table("signs", &SIGNS_KEYS)? {
        for entry in SIGNS_KEYS.into_iter().filter_map(|key| signs.get(key)) {
            set_sign(&mut layout, entry)?;
        }
    }
    check_signs(&layout).map_err(|fault| fault.on_line(line_of(&["signs", "lines"])))?;
    Ok(layout)
}

fn lines(entry: Entry) -> Result<Vec<Line>> {
    let items = entry.items().ok_or_else(|| entry.wrong_form(Form::Lines))?;
    let lines = items.into_iter().map(line).collect::<Result<Vec<_>>>()?;
    check_lines(&lines).map_err(|fault| entry.error(fault))?;
    Ok(lines)
}

fn line(item: Entry) -> Result<Line> {
    let words: Vec<&str> = item.as_text().unwrap_or("").split_whitespace().collect();
    if words.is_empty() {
        return Err(item.wrong_form(Form::Lines));
    }
    let mut fields = Vec::new();
    for &word in &words {
        if let Some((_, block)) = BLOCKS.into_iter().find(|(key, _)| *key == word) {
            if words.len() > 1 {
                return Err(item.error(BadProblem::BlockSharesLine(block)));
            }
            return Ok(block);
        }
        let Some(field) = Field::ALL.into_iter().find(|field| field.key() == word) else {
            let known = Field::ALL
                .map(Field::key)
                .into_iter()
                .chain(BLOCKS.map(|(key, _)| key));
            return Err(item.error(BadProblem::UnknownField(Unknown::among(word, known))));
        };
        fields.push(field);
    }
    Ok(Line::Fields(fields))
}

fn check_lines(lines: &[Line]) -> std::result::Result<(), BadProblem> {
    let blocks = lines.iter().filter(|line| line.is_block()).count();
    if blocks != 1 {
        return Err(BadProblem::BlockCount(blocks));
    }
    let mut fields = Vec::new();
    let mut is_after_block = false;
    for line in lines {
        is_after_block |= line.is_block();
        for &field in line.fields() {
            if fields.contains(&field) {
                return Err(BadProblem::RepeatedField(field));
            }
            if is_after_block && (field.is_size() || field == Field::SpringCount) {
                return Err(BadProblem::AfterBlock(field));
            }
            fields.push(field);
        }
    }

    let has = |field| fields.contains(&field);
    if !has(Field::Side) && !has(Field::Columns) {
        return Err(BadProblem::NoWidth);
    }
    if has(Field::Side) && (has(Field::Rows) || has(Field::Columns)) {
        return Err(BadProblem::SideAndSize);
    }
    let needs = |given, missing| Err(BadProblem::Needs { given, missing });
    let has_springs = lines.contains(&Line::Springs);
    if has_springs && !has(Field::SpringCount) {
        return needs("springs", Field::SpringCount.key());
    }
    if has(Field::SpringCount) && !has_springs {
        return needs(Field::SpringCount.key(), "springs");
    }
    let has_rows = has(Field::Side) || has(Field::Rows);
    for (row, col) in [
        (Field::StartRow, Field::StartColumn),
        (Field::GoalRow, Field::GoalColumn),
    ] {
        if has(row) && !has(col) {
            return needs(row.key(), col.key());
        }
        if has(col) && !has(row) && has_rows {
            return needs(col.key(), row.key());
        }
    }
    Ok(())
}

/// Whether a reader takes the character as part of a word, rather than as a separator.
fn is_sign(c: char) -> bool {
    c.is_ascii_graphic() && !",;|\"".contains(c)
}

fn closing_line(entry: Entry) -> Result<String> {
    let line = match entry.integer() {
        Some(number) => number.to_string(),
        None => entry.as_text().unwrap_or("").to_owned(),
    };
    let is_word = |word: &str| !word.is_empty() && word.chars().all(is_sign);
    if line.len() > LONGEST_CLOSING_LINE || !line.split(' ').all(is_word) {
        return Err(entry.wrong_form(Form::ClosingLine));
    }
    Ok(line)
}

/// The layout's signs, less those that its block has no use for.
fn usable_signs(layout: &Layout) -> Signs {
    match layout.block() {
        Line::Letters => layout.signs.clone(),
        Line::Numbers | Line::Digits => Signs {
            goal: layout.signs.goal,
            ..Signs::default()
        },
        Line::Springs | Line::Fields(_) => Signs::default(),
    }
}

fn set_sign(layout: &mut Layout, entry: Entry) -> Result<()> {
    let text = entry.text()?;
    let sign = text.parse::<char>().ok().filter(|&sign| is_sign(sign));
    let signs = &mut layout.signs;
    match (entry.key, sign) {
        ("floor", Some(sign)) => signs.floor = sign,
        ("wall", Some(sign)) => signs.wall = sign,
        ("start", _) if sign.is_some() || text == NO_SIGN => signs.start = sign,
        ("goal", _) if sign.is_some() || text == NO_SIGN => signs.goal = sign,
        _ => return Err(entry.wrong_form(Form::Sign)),
    }
    if usable_signs(layout) != layout.signs {
        let block = layout.block().clone();
        return Err(entry.error(BadProblem::UnusedSign {
            key: entry.key,
            block,
        }));
    }
    Ok(())
}

fn check_signs(layout: &Layout) -> std::result::Result<(), BadProblem> {
    let signs = layout.signs_in_use();
    for (place, sign) in signs.iter().enumerate() {
        if signs[..place].contains(sign) {
            return Err(BadProblem::SameSigns(*sign));
        }
        if sign.is_ascii_digit() && *layout.block() != Line::Letters {
            return Err(BadProblem::DigitAsSign);
        }
    }
    if layout.signs.start.is_some() && layout.has(Field::StartColumn) {
        return Err(BadProblem::PlacedTwice(Thing::Start));
    }
    if layout.signs.goal.is_some() && layout.has(Field::GoalColumn) {
        return Err(BadProblem::PlacedTwice(Thing::Goal));
    }
    Ok(())
}
