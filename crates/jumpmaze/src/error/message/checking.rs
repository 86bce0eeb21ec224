//! What the strict check says of an input.

use std::ops::RangeInclusive;

use super::Message;
use super::reading::bad_input;
use super::words::*;
use crate::error::cause::{Part, Space, Violation};
use crate::language::{Language, plural, say};

fn allowed(range: &RangeInclusive<usize>, language: Language) -> String {
    let least = range.start();
    let most = range.end();
    if range.is_empty() {
        say!(
            language,
            "the statement allows none in a grid of this size",
            "按数据范围，这样大小的网格里一个也不能有"
        )
    } else if *most == usize::MAX {
        say!(
            language,
            "the statement asks for at least {least}",
            "数据范围要求至少是 {least}"
        )
    } else {
        say!(
            language,
            "the statement allows {least} to {most}",
            "数据范围是 {least} 到 {most}"
        )
    }
}

pub(super) fn violation(violation: &Violation, language: Language) -> Message {
    match violation {
        Violation::Encoding(encoding) => message!(
            language,
            "the file is in {encoding}",
            "文件的编码是 {encoding}",
            "save it as ASCII",
            "请另存为 ASCII 编码"
        ),
        Violation::Empty => message!(
            language,
            "the input is empty",
            "输入是空的",
            "add a case",
            "请加入一组数据"
        ),
        Violation::BlankLine => message!(
            language,
            "this line is blank",
            "这是空行",
            "remove it",
            "请删掉它"
        ),
        Violation::Separator(c) => {
            let name = match c {
                '\u{feff}' => say!(language, "a byte-order mark", "字节序标记（BOM）"),
                '\t' => say!(language, "a tab", "制表符"),
                _ if c.is_ascii_graphic() => say!(language, "{}", "字符 {}", quoted(c)),
                _ => say!(
                    language,
                    "the character U+{:04X}",
                    "字符 U+{:04X}",
                    u32::from(*c)
                ),
            };
            message!(
                language,
                "this line has {name}",
                "这一行有{name}",
                "put nothing but single spaces between numbers",
                "数与数之间只能有一个空格"
            )
        }
        Violation::Space(space) => message!(
            language,
            "there is a space {place} this line",
            "{place}空格",
            "remove it",
            "请删掉多余的空格",
            place = match space {
                Space::Leading => language.pick("at the start of", "行首有"),
                Space::Trailing => language.pick("at the end of", "行末有"),
                Space::Doubled => language.pick("doubled within", "行内有连续的"),
            }
        ),
        Violation::NoFinalNewline => message!(
            language,
            "the last line does not end with a newline",
            "最后一行末尾没有换行",
            "add one",
            "请补上"
        ),
        Violation::CarriageReturn { with_line_feed } => message!(
            language,
            "lines end with {ending} (reported once)",
            "换行符是 {ending}（只报告一次）",
            "end every line with LF alone",
            "请全部改成 LF",
            ending = if *with_line_feed { "CR LF" } else { "CR" }
        ),
        Violation::Wrapping => message!(
            language,
            "this line has text that is not part of the input, such as a title, an output or a \
            frame",
            "这一行有不属于输入的内容，比如标题、输出或表格边框",
            "remove that text",
            "请删掉这些内容"
        ),
        Violation::TextForHeader => message!(
            language,
            "this line is text, not a header",
            "这一行是文字，不是数据的开头",
            "remove it",
            "请删掉它"
        ),
        Violation::NoCaseBeforeClosing(line) => message!(
            language,
            "there is no case before the closing {line}",
            "结束标志 {line} 前面没有数据",
            "add one",
            "请加入一组数据"
        ),
        Violation::Input(input) => bad_input(input, language),
        Violation::NoClosing(line) => message!(
            language,
            "the closing {line} is missing",
            "缺少结束标志 {line}",
            "add it on a line of its own",
            "请把它单独写成一行"
        ),
        Violation::MoreCases { allowed } => message!(
            language,
            "the input goes on after the {allowed} case{s} that the statement allows",
            "题目最多允许 {allowed} 组数据，但后面还有内容",
            "remove the rest",
            "请删掉多余的内容",
            s = plural(*allowed)
        ),
        Violation::FewerCases { found, needed } => message!(
            language,
            "the input ends after {found} case{s}, but needs {needed}",
            "应当有 {needed} 组数据，但只有 {found} 组",
            "add the rest",
            "请补全",
            s = plural(*found)
        ),
        Violation::Truncated(part) => message!(
            language,
            "the input is truncated: {part} is missing",
            "输入不完整：缺少{part}",
            "add the rest",
            "请补全",
            part = part_name(part, language)
        ),
        Violation::Count {
            part,
            found,
            expected,
            unit,
        } => {
            let part = if matches!(part, Part::Row { .. }) {
                say!(language, "this row", "这一行")
            } else {
                part_name(part, language)
            };

            message!(
                language,
                "{part} has {found} {unit}{s} instead of {expected}",
                "{part}应当有 {expected} 个{unit}，实际有 {found} 个",
                "correct the line, or the count that it belongs to",
                "请改正这一行，或者改正前面给出的个数",
                unit = unit_name(*unit, language),
                s = plural(*found)
            )
        }
        Violation::Number(quantity, number) => {
            let Message { cause, remedy } = bad_number(number, language);
            Message::new(
                say!(
                    language,
                    "{}: {cause}",
                    "{}：{cause}",
                    quantity_name(*quantity, language)
                ),
                remedy,
            )
        }
        Violation::Spelling {
            quantity,
            word,
            number,
        } => message!(
            language,
            "{quantity} is written {word}",
            "{quantity}写成了 {word}",
            "write {number}",
            "请写成 {number}",
            quantity = quantity_name(*quantity, language),
            word = quoted(word)
        ),
        Violation::OutOfRange {
            quantity,
            number,
            range,
        } => Message::new(
            say!(
                language,
                "{} is {number}",
                "{}是 {number}",
                quantity_name(*quantity, language)
            ),
            allowed(range, language),
        ),
        Violation::Cells { cells: 1, range } => Message::new(
            language.pick("the grid has one cell", "网格有 1 个格子"),
            allowed(range, language),
        ),
        Violation::Cells { cells, range } => Message::new(
            say!(
                language,
                "the grid has {cells} cells",
                "网格有 {cells} 个格子"
            ),
            allowed(range, language),
        ),
        Violation::Separated(unit) => message!(
            language,
            "the {unit}s of this row are separated",
            "这一行的{unit}被隔开了",
            "run them together",
            "请连在一起写",
            unit = unit_name(*unit, language)
        ),
        Violation::Marks { thing, sign, found } => message!(
            language,
            "this case marks {found} cell{s} as {thing}",
            "这组数据标出了 {found} 个{thing}",
            "mark exactly one with {sign}",
            "请用 {sign} 恰好标出一个",
            s = plural(*found),
            thing = thing_name(*thing, language)
        ),
        Violation::GoalHolds(number) => message!(
            language,
            "the goal's cell does not hold {number}",
            "终点格子里的数不是 {number}",
            "write {number} there",
            "请改成 {number}"
        ),
        Violation::OnWall(thing) => message!(
            language,
            "{thing} is on a wall",
            "{thing}在墙上",
            "put it on an open cell",
            "请把它放在空地上",
            thing = thing_name(*thing, language)
        ),
        Violation::NotOnFloor(thing) => message!(
            language,
            "{thing} is not on plain floor",
            "{thing}不在普通的空地上",
            "the statement says that it is",
            "题目保证它是空地",
            thing = thing_name(*thing, language)
        ),
        Violation::OpenRim => message!(
            language,
            "this row has an open cell on the rim of the grid",
            "这一行在网格的最外圈有不是墙的格子",
            "the statement says that the rim is wall",
            "题目保证最外圈是墙"
        ),
        Violation::OnlyWalls => message!(
            language,
            "every cell of this case is a wall",
            "这组数据全是墙",
            "open at least one",
            "至少要有一个格子不是墙"
        ),
        Violation::NoRoute => message!(
            language,
            "this case has no route",
            "这组数据无解",
            "the statement promises one",
            "题目保证有解"
        ),
        Violation::Starts { found, range } => Message::new(
            say!(
                language,
                "this case has {found} start{s}",
                "这组数据有 {found} 个起点",
                s = plural(*found)
            ),
            allowed(range, language),
        ),
        Violation::Unpaired { sign, found } => message!(
            language,
            "the teleport {sign} is on {found} cell{s}",
            "传送点 {sign} 出现了 {found} 次",
            "put it on two cells, or on none",
            "它应当恰好出现两次，或者不出现",
            s = plural(*found)
        ),
        Violation::SameCell {
            thing,
            other,
            other_line,
        } => message!(
            language,
            "{thing} is on the same cell as {other} of line {other_line}",
            "{thing}和第 {other_line} 行给出的{other}在同一个格子上",
            "give each its own cell",
            "请把它们分开",
            thing = thing_name(*thing, language),
            other = thing_name(*other, language)
        ),
        Violation::AnswerTooLarge { below } => message!(
            language,
            "the answer to this case is too large",
            "这组数据的答案太大",
            "the statement says that it is below {below}",
            "题目保证答案小于 {below}",
            below = bound(*below)
        ),
    }
}
