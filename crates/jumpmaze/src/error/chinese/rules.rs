//! What is said of rules, and of the files that state them.

use super::words::*;
use crate::error::cause::{BadProblem, BadRules, Form, Unknown};
use crate::error::message::{Message, quoted, say};
use crate::position::MOST_CELLS;

const BLOCKS: &str = "\"numbers\"、\"digits\"、\"letters\"、\"springs\"";

fn suggestion(unknown: &Unknown) -> String {
    match unknown.nearest {
        Some(nearest) => format!("是不是想写 `{nearest}`？"),
        None => format!("可以用 {}", unknown.known.join("、")),
    }
}

pub(super) fn bad_rules(fault: &BadRules) -> Message {
    match fault {
        BadRules::Toml(why) => say(
            format!("这不是合法的 TOML（{why}）"),
            "请写成 `key = \"value\"` 的形式，一行一个，键不能重复",
        ),
        BadRules::Lookalike(c) => say(
            format!(
                "这不是合法的 TOML，其中的 {}（U+{:04X}）不是半角字符",
                quoted(c),
                u32::from(*c),
            ),
            "请切换到英文输入法，重新输入这一行的空格、引号、逗号和括号",
        ),
        BadRules::NoVersion => say("文件里没有 `version`", "请在开头写上 `version = 1`"),
        BadRules::NewerVersion(version) => say(
            format!("文件的版本是 {version}，这个 jumpmaze 还读不了"),
            "请升级 jumpmaze，或者写 `version = 1`",
        ),
        BadRules::UnknownVersion => say("没有这个版本", "请写 `version = 1`"),
        BadRules::UnknownKey(key) => say(
            format!("没有 {} 这个键", quoted(&key.word)),
            suggestion(key),
        ),
        BadRules::MisplacedKey { key, home } => say(
            format!("`{key}` 放错了位置"),
            match home {
                Some(table) => format!("请把它放在 `[{table}]` 这一行的下面"),
                None => "请把它放在 `[input]` 和 `[limits]` 的上面".to_owned(),
            },
        ),
        BadRules::UnknownValue { key, value } => say(
            format!("`{key}` 不能是 {}", quoted(&value.word)),
            suggestion(value),
        ),
        BadRules::UnknownBuiltin(name) => say(
            format!("没有叫 {} 的内置规则", quoted(&name.word)),
            suggestion(name),
        ),
        BadRules::WrongForm { key, form } => wrong_form(key, *form),
        BadRules::NotAHeading(word) => say(
            format!("{} 不是方向", quoted(word)),
            "请用 N、NE、E、SE、S、SW、W 或 NW（N 是向上）",
        ),
        BadRules::BadTurn => say(
            "转向的角度必须是 45 的倍数",
            "请写顺时针的度数，比如 [0, 90, -90]",
        ),
        BadRules::BadLabel { key } => say(
            format!("`{key}` 必须是简短的一行"),
            "请用 1 到 80 个可见字符",
        ),

        BadRules::NoHeading => say("没有可走的方向", "请至少列出一个方向，或者写 \"rook\""),
        BadRules::BadOpening => say(
            "`opening` 是空的，或者含有 `headings` 里没有的方向",
            "第一步的方向要从允许的方向里选",
        ),
        BadRules::NoSecondMove => say(
            "怎么转向都转不到允许的方向，所以永远走不了第二步",
            "请放宽 `turns` 或 `headings`",
        ),
        BadRules::SlideJumpsWalls => say("滑行不能越过墙", "请写 `walls = \"stop\"`"),
        BadRules::StartIsGoal => say("起点和终点是同一个位置", "请修改 `start` 或 `goal`"),
        BadRules::SameWordForBoth => say("`has-route` 和 `no-route` 的输出相同", "请改掉其中一个"),
        BadRules::NotAContestFormat(format) => say(
            format!("{format} 不是题目的输入格式"),
            "请用 none、city、gourd、grid 或 pascal",
        ),
        BadRules::NoNumbersToMoveBy(Some(format)) => say(
            format!("{format} 格式里没有表示跳几格的数"),
            "请写 `format = \"none\"` 或 `move = \"step\"`",
        ),
        BadRules::NoNumbersToMoveBy(None) => say(
            "这种输入里没有表示跳几格的数",
            "请写 `move = \"step\"` 或 `move = \"slide\"`，或者在 `lines` 里用 `numbers` 或 `digits`",
        ),
        BadRules::NumbersIgnored(Some(_)) => say(
            "这种格式里只有数，而这种走法用不到数",
            "请写 `format = \"none\"` 或 `move = \"number\"`",
        ),
        BadRules::NumbersIgnored(None) => say(
            "这种输入里只有数，而这种走法用不到数",
            "请写 `move = \"number\"`，或者在 `lines` 里用 `letters` 或 `springs`",
        ),
        BadRules::NoExitsInLayout => say(
            "题目的输入格式无法表示出口",
            "请修改 `finish`，或者写 `format = \"none\"` 并去掉 `[input]`",
        ),
    }
}

fn wrong_form(key: &str, form: Form) -> Message {
    let example = |value: &str| format!("比如 `{key} = {value}`");
    let (takes, remedy) = match form {
        Form::Text => ("字符串".into(), "请给值加上引号".into()),
        Form::Table if key == "signs" => (
            "一组键值对".into(),
            example("{ floor = \".\", wall = \"#\" }"),
        ),
        Form::Table => (
            "一组键值对".into(),
            format!("请单独写一行 `[{key}]`，把各个键写在它下面"),
        ),
        Form::Tables => (
            "一组表".into(),
            format!("请在每一个的上面写一行 `[[{key}]]`，注意是两层方括号"),
        ),
        Form::Points => ("从 1 到 100 的整数".into(), example("30")),
        Form::TrueOrFalse => ("布尔值 true 或 false".into(), example("true")),
        Form::Lines => (
            "一个列表，输入的每一行对应一个字符串".into(),
            example("[\"rows columns\", \"numbers\"]"),
        ),
        Form::ZeroOrOne => ("整数 0 或 1".into(), example("0")),
        Form::Sign => (
            "一个可见的 ASCII 字符，但不能是 , ; | 或 \"".into(),
            example("\"F\""),
        ),
        Form::ClosingLine => (
            "不超过 80 个 ASCII 字符的非空串，不含连续的空格和 , ; | \"".into(),
            example("\"0 0\""),
        ),
        Form::Range { least, most } => (
            format!("下限和上限，都在 {least} 到 {most} 之间"),
            example("[2, 100]"),
        ),
        Form::OpenRange { least } => (
            format!("下限和上限，下限至少是 {least}，上限可以写 \"any\""),
            example("[2, 100]"),
        ),
        Form::Numbers => (
            format!(
                "下限和上限，不超过 {}，上限也可以写 \"rows\"、\"columns\" 或 \"side\"",
                u32::MAX
            ),
            example("[0, 9]"),
        ),
        Form::GoalNumber => ("一个 32 位整数，或者 \"any\"".into(), example("-1")),
        Form::AnswerBound => (
            "从 2 到 2^64 - 1 的整数，或者 \"any\"".into(),
            example("\"2^63\""),
        ),
        Form::Seconds { most } => (format!("秒数，从 0.001 到 {most}"), example("1.5")),
        Form::Mebibytes { most } => (
            format!("以 MiB 为单位的整数，从 1 到 {most}"),
            example("128"),
        ),
        Form::FileName => (
            "由 1 到 40 个英文字母、数字、_ 和 - 组成的名字，不带 .in".to_owned(),
            example("\"lift\""),
        ),
    };
    say(format!("`{key}` 的值应当是{takes}"), remedy)
}

pub(super) fn bad_problem(fault: &BadProblem) -> Message {
    match fault {
        BadProblem::NoLines => say(
            "`[input]` 里没有 `lines`",
            "请加上，比如 `lines = [\"rows columns\", \"numbers\"]`",
        ),
        BadProblem::LimitsWithoutInput => say(
            "有数据范围 `[limits]`，却没有输入格式",
            "请加上 `[input]` 或 `format`",
        ),
        BadProblem::UnknownField(word) => say(
            format!("`lines` 里不能写 {}", quoted(&word.word)),
            suggestion(word),
        ),
        BadProblem::BlockSharesLine(block) => say(
            format!("`{}` 必须独占一行", block.key()),
            "请把它单独放在一对引号里",
        ),
        BadProblem::BlockCount(0) => say("没有哪一行给出格子", format!("请加上 {BLOCKS} 之一")),
        BadProblem::BlockCount(_) => say("格子给出了不止一次", format!("{BLOCKS} 只能留一个")),
        BadProblem::RepeatedField(field) => {
            say(format!("`{}` 出现了两次", field.key()), "请删掉一个")
        }
        BadProblem::NoWidth => say(
            "没有哪一行给出网格的列数",
            "请加上 `columns`，正方形也可以用 `side`",
        ),
        BadProblem::SideAndSize => say(
            "既有 `side`，又有 `rows` 或 `columns`",
            "只有正方形才用 `side`",
        ),
        BadProblem::AfterBlock(field) => say(
            format!("`{}` 写在了格子后面，但没有它就读不了格子", field.key()),
            "请把它移到前面",
        ),
        BadProblem::Needs { given, missing } => say(
            format!("有 `{given}`，却没有 `{missing}`"),
            format!("请在 `lines` 里加上 `{missing}`"),
        ),
        BadProblem::PlacedTwice(thing) => say(
            format!("{}既用字符标出，又给了坐标", thing_name(*thing)),
            "请只留一种；把字符写成 \"none\" 就能去掉它",
        ),
        BadProblem::UnusedSign { key, block } => say(
            format!("`{}` 用不到 `{key}` 的字符", block.key()),
            "请删掉它，或者在 `lines` 里用 `letters`",
        ),
        BadProblem::SameSigns(sign) => say(
            format!("{} 同时表示了两样东西", quoted(sign)),
            "请各用一个字符",
        ),
        BadProblem::DigitAsSign => say(
            "格子里都是数，不能再用数字标终点",
            "请用字母，或者 * 之类的符号",
        ),
        BadProblem::CasesAndClosingLine => say(
            "`cases` 和 `closing-line` 都规定了输入怎样结束",
            "请只留一个",
        ),
        BadProblem::ClosingLineOpensCase(line) => say(
            format!("结束标志 {} 也可能是一组数据的开头", quoted(line)),
            "请用数据范围以外的数来结束，比如 -1",
        ),

        BadProblem::UnusedLimit { key } => say(
            format!("这道题里没有 `{key}` 可以限制的量"),
            "请删掉它，或者修改 `[input]` 或 `answer`",
        ),
        BadProblem::EmptyRange { key } => {
            say(format!("`{key}` 的下限大于上限"), "请把小的数写在前面")
        }
        BadProblem::SidesDisagree => say(
            "网格是正方形，但没有一个边长能同时满足这些范围",
            "请只用 `sides`",
        ),
        BadProblem::MoreThanADigit { key } => say(
            format!("`{key}` 允许的数不是一位数字"),
            "请限制在 0 到 9，或者在 `lines` 里用 `numbers`",
        ),
        BadProblem::PowerOfZero => say("力度为 0 就不是弹簧了", "`numbers` 请从 1 开始"),
        BadProblem::GoalWrittenTwice => say("终点格子既有字符，又有 `goal-holds`", "请只留一个"),
        BadProblem::GridMayBeTooLarge => say(
            format!("按这个数据范围，网格可能超过 {MOST_CELLS}（2^28）个格子"),
            "请缩小边长，或者限制 `cells`",
        ),
        BadProblem::SubtasksWithoutInput => {
            say("有子任务，却没有输入格式", "请加上 `format` 或 `[input]`")
        }
        BadProblem::SubtaskWithoutPoints => {
            say("这个子任务没有分值", "请加一行，比如 `points = 30`")
        }
        BadProblem::SubtaskNumbersPassSide { side } => say(
            format!(
                "题目里的数不能超过 `{side}`，而这个子任务在 `{side}` 最小时，数的范围超出了它"
            ),
            format!("请把子任务 `{side}` 的下限提高到最大的数，或者缩小 `numbers`"),
        ),
        BadProblem::SubtaskIsWider { key } => say(
            format!("这个子任务的 `{key}` 超出了整道题的数据范围"),
            "请让它的上下限都在数据范围之内，或者放宽 `[limits]`",
        ),
        BadProblem::PointsDoNotAddUp(total) => {
            say(format!("各子任务的分值加起来是 {total}"), "总分应当是 100")
        }
        BadProblem::NoInput { key } => say(
            format!("没有输入能满足这个数据范围：允许的网格都不满足 `{key}`"),
            format!("请修改 `{key}`，或者允许别的大小"),
        ),
    }
}
