//! What a reader says of an input.

use super::words::*;
use crate::error::cause::{BadInput, Doubt, Evidence, Missing, Oddity, Unclear};
use crate::error::message::{Message, quoted, say};
use crate::format::Format;

const CELLS: &str = "格子可以是数、.（空地）、#（墙）、x（出口）、^3（弹簧）或 3>E+S（箭头），起点和终点在前面加 S 和 G";

fn short_or_long(found: usize, expected: usize) -> &'static str {
    if found < expected { "太短" } else { "太长" }
}

pub(super) fn bad_input(input: &BadInput) -> Message {
    match input {
        BadInput::Binary => say("这是二进制文件，不是文本", "请把迷宫另存为纯文本或 CSV"),
        BadInput::Empty => say("输入是空的", "请给出含有迷宫的文件"),
        BadInput::NoMazeAfterText => say("这段文字后面没有迷宫", "请删掉文字，或者补上迷宫"),
        BadInput::SeveralMazes => say("文本里不止一个迷宫", "请用 Reader 来读"),
        BadInput::Number(number) => bad_number(number),
        BadInput::NotADigit(found) => not_a_digit(*found),
        BadInput::NotASign { found, signs } => not_a_sign(*found, signs),

        BadInput::ShortHeader {
            found,
            fields,
            are_cases_counted,
        } => {
            let mut remedy = format!("请依次写{}", fields_in_order(fields));
            if *found == 1 && !are_cases_counted {
                remedy += "，前面不用写数据组数";
            }
            say(
                format!("开头一行应当有 {} 个数，实际有 {found} 个", fields.len()),
                remedy,
            )
        }
        BadInput::StrayNumbers { count, fields } => say(
            match count {
                1 => "开头一行多了一个数".to_owned(),
                _ => format!("开头一行多了 {count} 个数，也可能是这组数据不完整"),
            },
            format!("这一行只写{}", fields_in_order(fields)),
        ),
        BadInput::CaseEndsWithinLine => {
            say("这组数据读完后，这一行还有多余的数", "每组数据请另起一行")
        }
        BadInput::Truncated {
            first_line,
            missing,
        } => say(
            format!(
                "从第 {first_line} 行开始的这组数据不完整：{}",
                what_is_missing(missing)
            ),
            "请补全，或者改正开头给出的大小",
        ),
        BadInput::LineLength {
            part,
            found,
            expected,
            has_springs,
        } => say(
            format!(
                "这一行{}：有 {found} 个数，而{}需要 {expected} 个",
                short_or_long(*found, *expected),
                part_name(part),
            ),
            if *has_springs {
                "请改正这一行，或者改正弹簧个数"
            } else {
                "请改正这一行"
            },
        ),
        BadInput::RowLength {
            found,
            unit,
            cols,
            header_line,
        } => say(
            format!(
                "这一行{}：有 {found} 个{}，而第 {header_line} 行给出的列数是 {cols}",
                short_or_long(*found, *cols),
                unit_name(*unit),
            ),
            "请改正这一行，或者改正列数",
        ),
        BadInput::SwappedSize {
            size,
            fields,
            row_line,
            found,
            unit,
        } => say(
            format!(
                "行数和列数好像写反了：这里给出 {} 列 {} 行，但第 {row_line} 行有 {found} 个{}",
                size.cols,
                size.rows,
                unit_name(*unit),
            ),
            format!("请依次写{}", fields_in_order(fields)),
        ),
        BadInput::TextAfterRow => say("这一行的末尾有不是数的内容", "请删掉它"),
        BadInput::SurplusRow { rows, header_line } => say(
            format!(
                "这已经是网格的第 {} 行，而第 {header_line} 行给出的行数是 {rows}",
                rows + 1
            ),
            "请删掉这一行，或者改正行数",
        ),
        BadInput::OffGrid {
            thing,
            row,
            col,
            size,
            count_from,
            swapped_on,
        } => {
            let mut remedy = format!("下标从 {count_from} 开始，还要看清哪个数是行号");
            if let Some(line) = swapped_on {
                remedy += &format!("；第 {line} 行的行数和列数可能写反了");
            }
            say(
                format!(
                    "{}在第 {row} 行第 {col} 列，超出了 {}的网格",
                    thing_name(*thing),
                    size_in_words(*size)
                ),
                remedy,
            )
        }
        BadInput::SecondMark { thing, sign } => say(
            format!("这里出现了第二个{}", thing_name(*thing)),
            format!("只能有一个格子标 {sign}"),
        ),
        BadInput::NoMark { thing, sign } => say(
            format!("这组数据没有标出{}", thing_name(*thing)),
            format!("请用 {sign} 标出"),
        ),
        BadInput::GoalWordElsewhere(word) => goal_word_elsewhere(word),
        BadInput::MoreAfterClosing(line) => more_after_closing(line),
        BadInput::FewerCases { found, stated } => say(
            format!("输入不完整：应当有 {stated} 组数据，但只有 {found} 组"),
            "请补全，或者改正数据组数",
        ),
        BadInput::MoreCases { stated } => more_than_counted(*stated),

        BadInput::EmptyGrid => say("网格是空的", "至少要有一行格子"),
        BadInput::HeaderAboveCells => say("按这套规则，网格前面不用写大小", "请删掉这一行"),
        BadInput::UnevenRow {
            found,
            cols,
            first_line,
        } => say(
            format!(
                "这一行{}：有 {found} 个格子，而网格的首行（第 {first_line} 行）有 {cols} 个",
                short_or_long(*found, *cols),
            ),
            "每一行的格子数必须相同",
        ),
        BadInput::EmptyCell => say("这一行有个格子没有填", "请填上 . 或 0"),
        BadInput::NotACell(word) => say(format!("{} 不是合法的格子", quoted(word)), CELLS),
        BadInput::StartWithoutNumber => say(
            "起点上没有数，不知道该跳几格",
            "请写成 S3 这样，格子之间用空格隔开",
        ),
        BadInput::ArrowWithoutNumber(word) => say(
            format!("箭头 {} 没有数，不知道该跳几格", quoted(word)),
            "请写成 3>E 这样",
        ),
        BadInput::GoalAmongExits => say("这套规则要求走到出口，没有终点", "请用 x 标出出口"),
        BadInput::NoExit => say("这套规则要求走到出口，但网格里没有出口", "请用 x 标出出口"),

        BadInput::GridsNotAList => say(
            "`grids` 不是网格的列表",
            "请写成 `grids = ['''...''', '''...''']`",
        ),
        BadInput::GridAndGrids => say("`grid` 和 `grids` 同时出现了", "请只留一个"),
        BadInput::SecondGrid => say("这里开始了第二个网格", "请在 `grids` 里逐个列出"),
        BadInput::NotAFormat(word) => {
            let names: Vec<_> = Format::all().map(Format::name).collect();
            say(
                format!("没有 {} 这种格式", quoted(word)),
                format!("可以用 {}", names.join("、")),
            )
        }
    }
}

fn what_is_missing(missing: &Missing) -> String {
    match missing {
        Missing::Part(part) => format!("缺少{}", part_name(part)),
        Missing::Cells { found, cells, unit } => {
            format!("应当有 {cells} 个{}，只有 {found} 个", unit_name(*unit))
        }
        Missing::Rows { found, rows } => format!("应当有 {rows} 行，只有 {found} 行"),
        Missing::RowBeforeNextCase => "网格还缺一行，这里已经是下一组数据了".into(),
        Missing::LineBeforeNextCase => "还缺一行，这里已经是下一组数据了".into(),
    }
}

pub(super) fn unclear(unclear: &Unclear) -> Message {
    match unclear {
        Unclear::BareGrid => say("文件里只有网格，看不出用什么规则", "请指定规则"),
        Unclear::RulesAlone => say(
            "文件里只有规则，没有 `grid`",
            "请加上网格，或者把它用作别的文件的规则",
        ),
        Unclear::CityOrGourd => say(
            "格式有歧义：按魔鬼之城和宝葫芦都读得通",
            "请指定 city 或 gourd 规则",
        ),
        Unclear::CaseOrRow(format) => say(
            "这一行有歧义：可能是一整组数据，也可能是网格的第一行",
            format!("请指定 {format} 或 bare 格式"),
        ),
        Unclear::GuessedRules { format, evidence } => {
            let problem = if *format == Format::Gourd {
                "宝葫芦"
            } else {
                "魔鬼之城"
            };
            let found = match *evidence {
                Evidence::Number(number) => format!("里出现了 {number}"),
                Evidence::Size(size) => format!("有 {}", size_in_words(size)),
                Evidence::Spring => "的弹簧、起点或终点位置不对".to_owned(),
            };
            say(
                format!("规则猜的是{problem}，但这组数据{found}，不符合那道题的数据范围"),
                "请指定你要的规则",
            )
        }
        Unclear::Doubt(grave) => doubt(grave),
        Unclear::HeaderOrRow => say(
            "这一行有歧义：可能是网格的大小，也可能是网格的第一行",
            "请指定 grid 或 bare 格式",
        ),
    }
}

pub(super) fn doubt(doubt: &Doubt) -> Message {
    match *doubt {
        Doubt::TitleWithNumbers => say("这一行被当作标题跳过了", "如果它是数据，请只留下其中的数"),
        Doubt::TitleOrData => say(
            "这一行可能是标题，也可能是数据",
            "是标题请删掉；是数据请只留下其中的数",
        ),
        Doubt::OutputOrEndOfRow {
            found,
            cols,
            last_line,
        } => say(
            format!(
                "这一行太短，应有 {cols} 列，只有 {found} 列；第 {last_line} 行单独的那个数可能是它的结尾，也可能是样例输出"
            ),
            "请把一整行写在同一行里，并去掉输出",
        ),
        Doubt::BareOutput => say(
            "这一行像是样例输出，不像另一组数据",
            "请删掉它，或者在它上面加一行 `输出`",
        ),
        Doubt::BlankLineInGrid => say(
            "上面的空行可能表示另一个网格，也可能只是迷宫中间的空行",
            "请每个网格单独存一个文件，或者删掉空行",
        ),
        Doubt::ZeroBesideDot => say(
            "网格里既有 . 又有 0，两者都是空地",
            "0 表示石头或墙请改写成 #，表示空地请改写成 .",
        ),
        Doubt::WideGap => say(
            "这一行有一段很宽的空白，里面可能少了格子",
            "空的格子请填上 . 或 0，格子之间的间隔要一样",
        ),
        Doubt::DroppedCells => say(
            "这一行看起来像格子，但会被当作行列号或注释跳过",
            "请在文件里只留下迷宫",
        ),
        Doubt::KeptLabels => say(
            "表格里有一串递增的数，像是行列号，但会被读成格子",
            "是行列号请删掉；否则请去掉表格的边框",
        ),
        Doubt::MoreAnswersThanCases => say(
            "样例输出里的数比数据组数多",
            "如果这里是新的一组数据，请在上面加一行 `Input`；否则请删掉输出",
        ),
        Doubt::ReadAsBare(format) => say(
            format!("这一行不是 {format} 格式的开头，所以整个文件被读成了一个网格"),
            "如果确实只有网格，请指定 bare 格式",
        ),
        Doubt::RulesReplaced => say(
            "文件自带的规则和指定的不同，现在用的是指定的规则",
            "要用文件自带的，就不要指定规则",
        ),
        Doubt::RuledOut {
            thing,
            at,
            count_from,
            oddity,
        } => {
            let (fault, outcome) = match oddity {
                Oddity::StartOnSpring => ("在弹簧上", "出发时不会被弹出"),
                Oddity::GoalOnSpring => ("在弹簧上", "这样就无法到达"),
                Oddity::GoalOnStart => ("和起点重合", "答案是 0 步"),
                Oddity::OnBorder => ("在边界上", "撞墙后即使脚下是弹簧也会停下"),
                Oddity::NoPower => ("力度为 0", "按空地处理"),
                Oddity::GivenTwice => ("出现了两次", "以后一次为准"),
            };
            say(
                format!(
                    "第 {} 行第 {} 列的{}{fault}，这不合题意",
                    at.row + count_from,
                    at.col + count_from,
                    thing_name(thing)
                ),
                outcome,
            )
        }
    }
}
