//! What a reader says of an input.

use super::Message;
use super::words::*;
use crate::error::cause::{BadInput, Doubt, Evidence, Missing, Oddity, Unclear};
use crate::format::Format;
use crate::language::{Language, plural, say};

fn cells(language: Language) -> &'static str {
    language.pick(
        "a cell is a number, . (floor), # (wall), x (exit), ^3 (spring) or 3>E+S (arrows), after \
        S or G for the start or goal",
        "格子可以是数、.（空地）、#（墙）、x（出口）、^3（弹簧）或 3>E+S（箭头），\
        起点和终点在前面加 S 和 G",
    )
}

fn short_or_long(found: usize, expected: usize, language: Language) -> &'static str {
    if found < expected {
        language.pick("short", "太短")
    } else {
        language.pick("long", "太长")
    }
}

pub(super) fn bad_input(input: &BadInput, language: Language) -> Message {
    match input {
        BadInput::Binary => message!(
            language,
            "this is a binary file, not text",
            "这是二进制文件，不是文本",
            "save the maze as plain text or CSV",
            "请把迷宫另存为纯文本或 CSV"
        ),
        BadInput::Empty => message!(
            language,
            "the input is empty",
            "输入是空的",
            "give a file that holds a maze",
            "请给出含有迷宫的文件"
        ),
        BadInput::NoMazeAfterText => message!(
            language,
            "no maze follows this text",
            "这段文字后面没有迷宫",
            "remove the text, or add the maze",
            "请删掉文字，或者补上迷宫"
        ),
        BadInput::SeveralMazes => message!(
            language,
            "the text holds more than one maze",
            "文本里不止一个迷宫",
            "read it with a Reader",
            "请用 Reader 来读"
        ),
        BadInput::Number(number) => bad_number(number, language),
        BadInput::NotADigit(found) => message!(
            language,
            "{found} is not a digit",
            "{found} 不是数字",
            "use 0 to 9",
            "请用 0 到 9",
            found = quoted(found)
        ),
        BadInput::NotASign { found, signs } => {
            let signs: Vec<String> = signs.iter().map(quoted).collect();
            message!(
                language,
                "{found} is not one of this problem's signs",
                "{found} 不是这道题用的字符",
                "use only {signs}",
                "只能用 {signs}",
                found = quoted(found),
                signs = signs.join(language.comma())
            )
        }
        BadInput::ShortHeader {
            found,
            fields,
            are_cases_counted,
        } => {
            let mut remedy = say!(
                language,
                "write {}",
                "请依次写{}",
                fields_in_order(fields, language)
            );
            if *found == 1 && !are_cases_counted {
                remedy += language.pick(
                    "; no count of cases comes before them",
                    "，前面不用写数据组数",
                );
            }
            Message::new(
                say!(
                    language,
                    "the header has {found} number{s} instead of {fields}",
                    "开头一行应当有 {fields} 个数，实际有 {found} 个",
                    s = plural(*found),
                    fields = fields.len()
                ),
                remedy,
            )
        }
        BadInput::StrayNumbers { count, fields } => Message::new(
            match count {
                1 => say!(
                    language,
                    "there is a stray number beside the header",
                    "开头一行多了一个数"
                ),
                _ => say!(
                    language,
                    "the {count} numbers beside the header are stray, or are a truncated case",
                    "开头一行多了 {count} 个数，也可能是这组数据不完整"
                ),
            },
            say!(
                language,
                "keep only the header ({}) on this line",
                "这一行只写{}",
                fields_in_order(fields, language)
            ),
        ),
        BadInput::CaseEndsWithinLine => message!(
            language,
            "this line holds more numbers than its case needs",
            "这组数据读完后，这一行还有多余的数",
            "begin each case on a new line",
            "每组数据请另起一行"
        ),
        BadInput::Truncated {
            first_line,
            missing,
        } => message!(
            language,
            "the case that begins on line {first_line} is truncated: {missing}",
            "从第 {first_line} 行开始的这组数据不完整：{missing}",
            "add the rest, or correct the header",
            "请补全，或者改正开头给出的大小",
            missing = what_is_missing(missing, language)
        ),
        BadInput::LineLength {
            part,
            found,
            expected,
            has_springs,
        } => Message::new(
            say!(
                language,
                "this line is too {length}: it has {found} number{s}, but {part} takes \
                {expected}",
                "这一行{length}：有 {found} 个数，而{part}需要 {expected} 个",
                length = short_or_long(*found, *expected, language),
                s = plural(*found),
                part = part_name(part, language)
            ),
            if *has_springs {
                language.pick(
                    "correct the line or the count of springs",
                    "请改正这一行，或者改正弹簧个数",
                )
            } else {
                language.pick("correct the line", "请改正这一行")
            },
        ),
        BadInput::RowLength {
            found,
            unit,
            cols,
            header_line,
        } => message!(
            language,
            "this row is too {length}: it has {found} {unit}{unit_s}, but the header on \
            line {header_line} says {cols} column{column_s}",
            "这一行{length}：有 {found} 个{unit}，而第 {header_line} 行给出的列数是 {cols}",
            "correct the row or the header",
            "请改正这一行，或者改正列数",
            length = short_or_long(*found, *cols, language),
            unit = unit_name(*unit, language),
            unit_s = plural(*found),
            column_s = plural(*cols)
        ),
        BadInput::SwappedSize {
            size,
            fields,
            row_line,
            found,
            unit,
        } => message!(
            language,
            "the header seems to have rows and columns swapped: it says {cols} column{column_s} \
            and {rows} row{row_s}, but line {row_line} has {found} {unit}{unit_s}",
            "行数和列数好像写反了：这里给出 {cols} 列 {rows} 行，但第 {row_line} 行有 {found} \
            个{unit}",
            "write {fields}",
            "请依次写{fields}",
            cols = size.cols,
            column_s = plural(size.cols),
            rows = size.rows,
            row_s = plural(size.rows),
            unit = unit_name(*unit, language),
            unit_s = plural(*found),
            fields = fields_in_order(fields, language)
        ),
        BadInput::TextAfterRow => message!(
            language,
            "the row is followed by something that is not a number",
            "这一行的末尾有不是数的内容",
            "remove it",
            "请删掉它"
        ),
        BadInput::SurplusRow { rows, header_line } => message!(
            language,
            "this is row {row}, but the header on line {header_line} says {rows} row{s}",
            "这已经是网格的第 {row} 行，而第 {header_line} 行给出的行数是 {rows}",
            "remove the row, or correct the header",
            "请删掉这一行，或者改正行数",
            row = rows + 1,
            s = plural(*rows)
        ),
        BadInput::OffGrid {
            thing,
            row,
            col,
            size,
            count_from,
            swapped_on,
        } => {
            let mut remedy = say!(
                language,
                "count from {count_from}, and see which number is the row",
                "下标从 {count_from} 开始，还要看清哪个数是行号"
            );
            if let Some(line) = swapped_on {
                remedy += &say!(
                    language,
                    "; line {line} may have rows and columns swapped",
                    "；第 {line} 行的行数和列数可能写反了"
                );
            }

            Message::new(
                say!(
                    language,
                    "{thing} at row {row}, column {col} is off the grid of {size}",
                    "{thing}在第 {row} 行第 {col} 列，超出了 {size}的网格",
                    size = size_in_words(*size, language),
                    thing = thing_name(*thing, language)
                ),
                remedy,
            )
        }
        BadInput::SecondMark { thing, sign } => message!(
            language,
            "this is a second {noun}",
            "这里出现了第二个{thing}",
            "mark only one cell with {sign}",
            "只能有一个格子标 {sign}",
            noun = thing_name(*thing, language).trim_start_matches("the "),
            thing = thing_name(*thing, language)
        ),
        BadInput::NoMark { thing, sign } => message!(
            language,
            "no cell of this case is marked as {thing}",
            "这组数据没有标出{thing}",
            "mark one with {sign}",
            "请用 {sign} 标出",
            thing = thing_name(*thing, language)
        ),
        BadInput::ThirdTeleport(sign) => message!(
            language,
            "more than two cells of this case have the teleport {sign}, so it is not known where it leads",
            "这组数据里传送点 {sign} 不止两个，无法确定传送到哪里",
            "give each pair its own sign",
            "请每一对用一个字符"
        ),
        BadInput::GoalWordElsewhere(word) => message!(
            language,
            "{word} is on a cell that is not the goal",
            "{word} 出现在了终点以外的格子上",
            "write a number from 0 up there",
            "那里应当是非负整数",
            word = quoted(word)
        ),
        BadInput::MoreAfterClosing(line) => message!(
            language,
            "there is more after the closing {line}",
            "结束标志 {line} 后面还有内容",
            "remove one or the other",
            "请删掉结束标志，或者删掉后面的内容"
        ),
        BadInput::FewerCases { found, stated } => message!(
            language,
            "the input is truncated: it has {found} of its {stated} case{s}",
            "输入不完整：应当有 {stated} 组数据，但只有 {found} 组",
            "add the rest, or correct the count of cases",
            "请补全，或者改正数据组数",
            s = plural(*stated)
        ),
        BadInput::MoreCases { stated } => message!(
            language,
            "the input goes on after its {stated} case{s}",
            "{stated} 组数据读完后，输入还没有结束",
            "remove the rest, or correct the count of cases",
            "请删掉多余的内容，或者改正数据组数",
            s = plural(*stated)
        ),
        BadInput::EmptyGrid => message!(
            language,
            "the grid is empty",
            "网格是空的",
            "give at least one row of cells",
            "至少要有一行格子"
        ),
        BadInput::HeaderAboveCells => message!(
            language,
            "a grid under these rules has no header",
            "按这套规则，网格前面不用写大小",
            "remove this line",
            "请删掉这一行"
        ),
        BadInput::UnevenRow {
            found,
            cols,
            first_line,
        } => message!(
            language,
            "this row is too {length}: it has {found} cell{s}, but the first row, on line \
            {first_line}, has {cols}",
            "这一行{length}：有 {found} 个格子，而网格的首行（第 {first_line} 行）有 \
            {cols} 个",
            "give every row the same number of cells",
            "每一行的格子数必须相同",
            length = short_or_long(*found, *cols, language),
            s = plural(*found)
        ),
        BadInput::EmptyCell => message!(
            language,
            "this row has an empty cell",
            "这一行有个格子没有填",
            "write . or 0 in it",
            "请填上 . 或 0"
        ),
        BadInput::NotACell(word) => Message::new(
            say!(
                language,
                "{} is not a cell",
                "{} 不是合法的格子",
                quoted(word)
            ),
            cells(language),
        ),
        BadInput::StartWithoutNumber => message!(
            language,
            "the start has no number to move by",
            "起点上没有数，不知道该跳几格",
            "write it as S3, with spaces between the cells",
            "请写成 S3 这样，格子之间用空格隔开"
        ),
        BadInput::ArrowWithoutNumber(word) => message!(
            language,
            "the arrow {word} has no number to move by",
            "箭头 {word} 没有数，不知道该跳几格",
            "write it as 3>E",
            "请写成 3>E 这样",
            word = quoted(word)
        ),
        BadInput::GoalAmongExits => message!(
            language,
            "these rules finish on an exit, not on a goal",
            "这套规则要求走到出口，没有终点",
            "mark exits with x",
            "请用 x 标出出口"
        ),
        BadInput::NoExit => message!(
            language,
            "these rules finish on an exit, and the grid has none",
            "这套规则要求走到出口，但网格里没有出口",
            "mark exits with x",
            "请用 x 标出出口"
        ),
        BadInput::GridsNotAList => message!(
            language,
            "`grids` is not a list of grids",
            "`grids` 不是网格的列表",
            "write `grids = ['''...''', '''...''']`",
            "请写成 `grids = ['''...''', '''...''']`"
        ),
        BadInput::GridAndGrids => message!(
            language,
            "there is both a `grid` and `grids`",
            "`grid` 和 `grids` 同时出现了",
            "keep one",
            "请只留一个"
        ),
        BadInput::SecondGrid => message!(
            language,
            "a second grid begins here",
            "这里开始了第二个网格",
            "list each grid by itself in `grids`",
            "请在 `grids` 里逐个列出"
        ),
        BadInput::NotAFormat(word) => {
            let names: Vec<_> = Format::all().map(Format::name).collect();
            message!(
                language,
                "{word} is not a format",
                "没有 {word} 这种格式",
                "use one of {names}",
                "可以用 {names}",
                word = quoted(word),
                names = names.join(language.comma())
            )
        }
    }
}

fn what_is_missing(missing: &Missing, language: Language) -> String {
    match missing {
        Missing::Part(part) => say!(
            language,
            "{} is missing",
            "缺少{}",
            part_name(part, language)
        ),
        Missing::Cells { found, cells, unit } => say!(
            language,
            "it has {found} of its {cells} {unit}{s}",
            "应当有 {cells} 个{unit}，只有 {found} 个",
            unit = unit_name(*unit, language),
            s = plural(*cells)
        ),
        Missing::Rows { found, rows } => say!(
            language,
            "it has {found} of its {rows} row{s}",
            "应当有 {rows} 行，只有 {found} 行",
            s = plural(*rows)
        ),
        Missing::RowBeforeNextCase => say!(
            language,
            "a row is missing, and this line begins the next case",
            "网格还缺一行，这里已经是下一组数据了"
        ),
        Missing::LineBeforeNextCase => say!(
            language,
            "a line is missing, and this one begins the next case",
            "还缺一行，这里已经是下一组数据了"
        ),
    }
}

pub(super) fn unclear(unclear: &Unclear, language: Language) -> Message {
    match unclear {
        Unclear::NeedsOwnLayout => message!(
            language,
            "this problem's cases can be written only as its statement writes them",
            "这道题的数据只能按题目的输入格式来写",
            "choose no other format",
            "请不要指定别的格式"
        ),
        Unclear::BareGrid => message!(
            language,
            "this is a bare grid, which does not say what its rules are",
            "文件里只有网格，看不出用什么规则",
            "name the rules",
            "请指定规则"
        ),
        Unclear::RulesAlone => message!(
            language,
            "the file holds rules but no `grid`",
            "文件里只有规则，没有 `grid`",
            "add one, or use this file as the rules for another",
            "请加上网格，或者把它用作别的文件的规则"
        ),
        Unclear::CityOrGourd => message!(
            language,
            "the format is ambiguous: this reads both as Devil's City and as Magic Gourd",
            "格式有歧义：按魔鬼之城和宝葫芦都读得通",
            "choose the city rules or the gourd rules",
            "请指定 city 或 gourd 规则"
        ),
        Unclear::CaseOrRow(format) => message!(
            language,
            "this line is ambiguous: it may be a whole case or the first row of a bare grid",
            "这一行有歧义：可能是一整组数据，也可能是网格的第一行",
            "choose the {format} format or the bare format",
            "请指定 {format} 或 bare 格式"
        ),
        Unclear::GuessedRules { format, evidence } => {
            let problem = if *format == Format::Gourd {
                language.pick("Magic Gourd", "宝葫芦")
            } else {
                language.pick("Devil's City", "魔鬼之城")
            };
            let found = match *evidence {
                Evidence::Number(number) => {
                    say!(language, "the number {number}", "里出现了 {number}")
                }
                Evidence::Size(size) => {
                    say!(language, "{}", "有 {}", size_in_words(size, language))
                }
                Evidence::Spring => say!(
                    language,
                    "a spring, a start or a goal out of place",
                    "的弹簧、起点或终点位置不对"
                ),
            };
            message!(
                language,
                "the rules were guessed to be {problem}, but this case has {found}, which that \
                problem does not allow",
                "规则猜的是{problem}，但这组数据{found}，不符合那道题的数据范围",
                "name the rules that you mean",
                "请指定你要的规则"
            )
        }
        Unclear::Doubt(grave) => doubt(grave, language),
        Unclear::HeaderOrRow => message!(
            language,
            "this line is ambiguous: it may be a header or the first row",
            "这一行有歧义：可能是网格的大小，也可能是网格的第一行",
            "choose the grid format or the bare format",
            "请指定 grid 或 bare 格式"
        ),
    }
}

pub(super) fn doubt(doubt: &Doubt, language: Language) -> Message {
    match *doubt {
        Doubt::TitleWithNumbers => message!(
            language,
            "this line was skipped as a title",
            "这一行被当作标题跳过了",
            "if it is a header or a row, keep only its numbers",
            "如果它是数据，请只留下其中的数"
        ),
        Doubt::TitleOrData => message!(
            language,
            "this line may be a title, or a header or a row",
            "这一行可能是标题，也可能是数据",
            "remove it if it is a title; otherwise keep only its numbers",
            "是标题请删掉；是数据请只留下其中的数"
        ),
        Doubt::OutputOrEndOfRow {
            found,
            cols,
            last_line,
        } => message!(
            language,
            "this row is too short, with {found} of its {cols} column{s}, unless the lone number \
            on line {last_line} is the rest of it and not the sample's output",
            "这一行太短，应有 {cols} 列，只有 {found} 列；第 {last_line} \
            行单独的那个数可能是它的结尾，也可能是样例输出",
            "write the whole row on one line, and leave out the output",
            "请把一整行写在同一行里，并去掉输出",
            s = plural(cols)
        ),
        Doubt::BareOutput => message!(
            language,
            "this line looks like the sample's output, and not like another case",
            "这一行像是样例输出，不像另一组数据",
            "remove it, or put the line `Output` above it",
            "请删掉它，或者在它上面加一行 `输出`"
        ),
        Doubt::BlankLineInGrid => message!(
            language,
            "the blank line above may start a new grid, or lie inside one maze",
            "上面的空行可能表示另一个网格，也可能只是迷宫中间的空行",
            "give each grid its own file, or remove the blank line",
            "请每个网格单独存一个文件，或者删掉空行"
        ),
        Doubt::ZeroBesideDot => message!(
            language,
            "this grid has both . and 0, and both are floor",
            "网格里既有 . 又有 0，两者都是空地",
            "write # if 0 is a rock or a wall, and . if it is floor",
            "0 表示石头或墙请改写成 #，表示空地请改写成 ."
        ),
        Doubt::WideGap => message!(
            language,
            "this row has a wide gap, which may hide a cell",
            "这一行有一段很宽的空白，里面可能少了格子",
            "write . or 0 in each empty cell, and space the cells evenly",
            "空的格子请填上 . 或 0，格子之间的间隔要一样"
        ),
        Doubt::DroppedCells => message!(
            language,
            "this line looks like cells, but would be skipped as labels or a note",
            "这一行看起来像格子，但会被当作行列号或注释跳过",
            "keep only the maze in the file",
            "请在文件里只留下迷宫"
        ),
        Doubt::KeptLabels => message!(
            language,
            "this table has numbers that count up like labels, but they would be read as cells",
            "表格里有一串递增的数，像是行列号，但会被读成格子",
            "remove them if they are labels; otherwise remove the table's frame",
            "是行列号请删掉；否则请去掉表格的边框"
        ),
        Doubt::MoreAnswersThanCases => message!(
            language,
            "the sample's output has more numbers than there are cases",
            "样例输出里的数比数据组数多",
            "if a case begins here, put the line `Input` above it; otherwise remove the output",
            "如果这里是新的一组数据，请在上面加一行 `Input`；否则请删掉输出"
        ),
        Doubt::ReadAsBare(format) => message!(
            language,
            "this is not a {format} header, so the file was read as a bare grid",
            "这一行不是 {format} 格式的开头，所以整个文件被读成了一个网格",
            "if it is one, choose the bare format",
            "如果确实只有网格，请指定 bare 格式"
        ),
        Doubt::RulesReplaced => message!(
            language,
            "the file's own rules differ from those asked for, which are used",
            "文件自带的规则和指定的不同，现在用的是指定的规则",
            "to use its own, ask for no rules",
            "要用文件自带的，就不要指定规则"
        ),
        Doubt::RuledOut {
            thing,
            at,
            count_from,
            oddity,
        } => {
            let (fault, outcome) = match oddity {
                Oddity::StartOnSpring => (
                    language.pick("is on a spring", "在弹簧上"),
                    language.pick("you step off it", "出发时不会被弹出"),
                ),
                Oddity::GoalOnSpring => (
                    language.pick("is on a spring", "在弹簧上"),
                    language.pick("it cannot be reached", "这样就无法到达"),
                ),
                Oddity::GoalOnStart => (
                    language.pick("is on the start", "和起点重合"),
                    language.pick("that takes 0 moves", "答案是 0 步"),
                ),
                Oddity::OnBorder => (
                    language.pick("is on the border", "在边界上"),
                    language.pick(
                        "the wall ends a chain even on a spring",
                        "撞墙后即使脚下是弹簧也会停下",
                    ),
                ),
                Oddity::NoPower => (
                    language.pick("has power 0", "力度为 0"),
                    language.pick("it counts as floor", "按空地处理"),
                ),
                Oddity::GivenTwice => (
                    language.pick("is given twice", "出现了两次"),
                    language.pick("the later one counts", "以后一次为准"),
                ),
            };

            Message::new(
                say!(
                    language,
                    "{thing} at {place} {fault}, which the statement rules out",
                    "{place}的{thing}{fault}，这不合题意",
                    thing = thing_name(thing, language),
                    place = at.in_words(count_from, language)
                ),
                outcome,
            )
        }
    }
}
