//! The nouns and phrases that several messages share.

use super::Message;
use crate::error::cause::{BadNumber, NotANumber, Part, Quantity, Thing, Unit};
use crate::language::{Language, plural, say};
use crate::position::Size;
use crate::statement::layout::Field;

pub(super) fn size_in_words(size: Size, language: Language) -> String {
    say!(
        language,
        "{rows} row{row_s} and {cols} column{column_s}",
        "{rows} 行 {cols} 列",
        rows = size.rows,
        row_s = plural(size.rows),
        cols = size.cols,
        column_s = plural(size.cols)
    )
}

pub(super) fn thing_name(thing: Thing, language: Language) -> &'static str {
    match thing {
        Thing::Start => language.pick("the start", "起点"),
        Thing::Goal => language.pick("the goal", "终点"),
        Thing::Gourd => language.pick("the gourd", "宝葫芦"),
        Thing::Spring => language.pick("the spring", "弹簧"),
    }
}

pub(super) fn unit_name(unit: Unit, language: Language) -> &'static str {
    match unit {
        Unit::Number => language.pick("number", "数"),
        Unit::Digit => language.pick("digit", "数字"),
        Unit::Letter => language.pick("letter", "字符"),
        Unit::Code => language.pick("cell", "格子"),
    }
}

pub(super) fn quantity_name(quantity: Quantity, language: Language) -> String {
    match quantity {
        Quantity::Cases => say!(language, "the count of cases", "数据组数"),
        Quantity::Rows => say!(language, "the number of rows", "行数"),
        Quantity::Columns => say!(language, "the number of columns", "列数"),
        Quantity::Side => say!(language, "the side", "边长"),
        Quantity::Springs => say!(language, "the count of springs", "弹簧个数"),
        Quantity::RowOf(thing) => say!(
            language,
            "the row of {}",
            "{}的行号",
            thing_name(thing, language)
        ),
        Quantity::ColumnOf(thing) => say!(
            language,
            "the column of {}",
            "{}的列号",
            thing_name(thing, language)
        ),
        Quantity::Power => say!(language, "the power", "弹簧的力度"),
        Quantity::Parameter(letter) => say!(language, "{letter}", "{letter} "),
        Quantity::InColumn(col) => say!(language, "the number in column {col}", "第 {col} 列的数"),
    }
}

/// "columns, then rows".
pub(super) fn fields_in_order(fields: &[Field], language: Language) -> String {
    let names: Vec<&str> = fields
        .iter()
        .map(|field| match field {
            Field::Rows => language.pick("rows", "行数"),
            Field::Columns => language.pick("columns", "列数"),
            Field::Side => language.pick("the side of the square", "边长"),
            Field::SpringCount => language.pick("the count of springs", "弹簧个数"),
            Field::StartRow => language.pick("the start's row", "起点的行号"),
            Field::StartColumn => language.pick("the start's column", "起点的列号"),
            Field::GoalRow => language.pick("the goal's row", "终点的行号"),
            Field::GoalColumn => language.pick("the goal's column", "终点的列号"),
            Field::Parameter(_) => field.key(),
        })
        .collect();
    names.join(language.pick(", then ", "、"))
}

pub(super) fn part_name(part: &Part, language: Language) -> String {
    match part {
        Part::CaseCount => quantity_name(Quantity::Cases, language),
        Part::Header => say!(language, "the header", "开头一行"),
        Part::Spring => say!(
            language,
            "a spring (row, column, power)",
            "一个弹簧（行、列、力度）"
        ),
        Part::Row { row, rows } => say!(
            language,
            "row {row} of {rows}",
            "网格的第 {row} 行（共 {rows} 行）"
        ),
        Part::Fields { fields, goal } => match fields[..] {
            [field] => quantity_name(Quantity::of(field, *goal), language),
            [Field::StartRow, Field::StartColumn] => {
                say!(language, "the start (row, column)", "起点（行、列）")
            }
            [Field::GoalRow, Field::GoalColumn] => say!(
                language,
                "{} (row, column)",
                "{}（行、列）",
                thing_name(*goal, language)
            ),
            _ => say!(
                language,
                "the line ({})",
                "“{}”这一行",
                fields_in_order(fields, language)
            ),
        },
    }
}

pub(super) fn bad_number(number: &BadNumber, language: Language) -> Message {
    let (fault, remedy) = match number.why {
        NotANumber::TooLarge => (
            language.pick("is too large", "太大了"),
            language.pick("the limit is 4294967295", "最大是 4294967295"),
        ),
        NotANumber::TooLong => (
            language.pick("is too long to be a number", "太长，不像是一个数"),
            language.pick("put spaces between numbers", "请用空格把数隔开"),
        ),
        NotANumber::Negative => (
            language.pick("is negative", "是负数"),
            language.pick("use a number from 0 up", "请用非负整数"),
        ),
        NotANumber::Fractional => (
            language.pick(
                "is fractional, or has a point or an exponent",
                "带有小数点或指数",
            ),
            language.pick("write it with digits alone", "请只用数字写整数"),
        ),
        NotANumber::Text => (
            language.pick("is not a number", "不是数"),
            language.pick("correct or remove it", "请改正或删掉它"),
        ),
    };
    Message::new(format!("{} {fault}", quoted(&number.word)), remedy)
}

/// Users' text for a message: short, and with nothing that a terminal would obey.
pub(super) fn quoted(text: impl ToString) -> String {
    const MAX_SHOWN: usize = 24;
    let text = text.to_string();
    let mut shown = String::new();
    for c in text.chars().take(MAX_SHOWN) {
        if c.is_control() {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    if text.chars().count() > MAX_SHOWN {
        shown += "...";
    }
    format!("`{shown}`")
}

/// A large power of two as statements write it: "2^63".
pub(super) fn bound(number: u64) -> String {
    if number.is_power_of_two() && number > 1 << 16 {
        format!("2^{}", number.ilog2())
    } else {
        number.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_text_that_is_cut_short_ends_in_dots() {
        let whole = "字".repeat(24);
        assert_eq!(quoted(&whole), format!("`{whole}`"));
        assert_eq!(quoted(format!("{whole}ab")), format!("`{whole}...`"));
    }
}
