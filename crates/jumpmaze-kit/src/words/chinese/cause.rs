//! Why a program fails: each cause, and what to change.

use super::{mistakes, one_line, program};
use crate::contest::diagnosis::{
    Capacity, Cause, Expectation, Growth, Logic, Measure, OutputFault, Pattern, Slowness,
    Whitespace,
};
use crate::contest::problem::Problem;

/// A paragraph for each of the cause's names.
pub fn paragraphs(cause: &Cause, problem: &Problem) -> Vec<String> {
    vec![match cause {
        Cause::Logic(Logic::Matches { program, .. }) => {
            return program
                .forms()
                .iter()
                .map(|&form| mistakes::explanation(form, problem))
                .collect();
        }
        Cause::Logic(Logic::Rivals(rivals)) => {
            let ids: Vec<_> = rivals.iter().map(|mistake| mistake.id()).collect();
            format!(
                "程序的输出和这几种错误都吻合：{}。没有找到能区分它们的数据，所以不下结论。",
                ids.join("、")
            )
        }
        Cause::Habit(habit) => program::habit(&habit.kind),
        Cause::Defect(defect) => program::defect(&defect.kind),
        Cause::Output(fault) => output(fault, problem),
        Cause::Expects(expectation) => expects(*expectation, problem),
        Cause::Constant(printed) => format!(
            "几乎不管输入什么，程序都输出 `{}`。先检查读入（把读到的内容打印出来看看），\
             再检查到达终点的判断和输出语句。",
            one_line(printed, 40)
        ),
        Cause::Unsteady => "同样的输入，程序每次的输出不一样。\
            看看有没有未初始化的变量、数组越界，或者用了随机数。"
            .into(),
        Cause::Whitespace(kind) => whitespace(*kind),
        Cause::Pattern(found) => pattern(found, problem),
        Cause::Capacity(capacity) => exceeded(capacity),
        Cause::Slow(slowness) => slow(*slowness),
    }]
}

fn output(fault: &OutputFault, problem: &Problem) -> String {
    match fault {
        OutputFault::Nothing => {
            "应该有答案的地方没有任何输出。检查文件名有没有写错，程序有没有执行到输出语句。".into()
        }
        OutputFault::ExtraWords(extra) => format!(
            "答案是对的，但还输出了别的文字（`{}`）。评测会比较全部输出，所以要删掉提示语和调试输出。",
            one_line(extra, 30)
        ),
        OutputFault::ExtraCase => "答案都对，但最后一组之后又多输出了一个。\
            循环发现输入结束晚了一步：要直接判断这次读入是否成功。"
            .into(),
        OutputFault::SeveralAnswers => "输出里有正确答案，但还有别的数或答案。\
            输出答案后要马上结束（用 return，不是 break），并删掉调试输出。"
            .into(),
        OutputFault::NoLineBreaks => "答案都对，但连在了一起。每个答案后面要换行。".into(),
        OutputFault::ExtraWhitespace => "答案都对，但多了空格或空行。评测是逐行比较的，\
            只忽略行末空格和文末空行。每个答案单独占一行，不要设置输出宽度。"
            .into(),
        OutputFault::NeverSeesEnd => expects(Expectation::ClosingLine, problem),
        OutputFault::WrongYesWord(word) => format!(
            "有解时程序输出的是 `{}`。应当原样输出 `{}`，注意大小写。",
            one_line(word, 30),
            problem.rules.has_route
        ),
    }
}

fn expects(expectation: Expectation, problem: &Problem) -> String {
    match expectation {
        Expectation::SpacedDigits => "每行的数字之间没有空格，程序把整行读成了一个数。\
            要把每行当作字符串读，或者逐个字符读。"
            .into(),
        Expectation::RunTogetherDigits => {
            "每行的数之间有空格，程序却把它们当成连在一起的数字串。要逐个按整数读入。".into()
        }
        Expectation::OtherOrderOfSides => format!(
            "行数和列数读反了。输入里{}。",
            mistakes::order_of_sides(problem)
        ),
        Expectation::ColumnsFirst => "起点和终点的行号、列号读反了。".into(),
        Expectation::BothSides => {
            "程序读了行数和列数两个数。网格是正方形，输入只给一个边长。".into()
        }
        Expectation::CountFrom(first) => format!(
            "程序的下标从 {first} 开始，而输入的坐标从 {} 开始。读入坐标时要先转换。",
            problem.statement.layout.count_from
        ),
        Expectation::CountOfCases => {
            "程序先读了数据组数，但输入里没有这个数。再看一遍输入格式。".into()
        }
        Expectation::NoCountOfCases => "输入的第一个数是数据组数，程序没有读它。".into(),
        Expectation::ClosingLine => {
            "程序没有发现输入已经结束。输入没有结束标志，要读到文件末尾为止：\
            while (cin >> n)，或者 while (scanf(\"%d\", &n) == 1)。"
                .into()
        }
    }
}

fn whitespace(kind: Whitespace) -> String {
    let has = match kind {
        Whitespace::CarriageReturns => "用的是 Windows 换行符（CRLF）",
        Whitespace::TrailingSpaces => "的行末有多余的空格",
        Whitespace::BlankLines => "里有空行",
        Whitespace::NoFinalLineBreak => "的最后一行没有换行",
        Whitespace::Other => "里的空格或换行不规整",
    };
    format!(
        "这个文件{has}。程序在它上面出错，只改掉这一点就对了。\
        评测数据也可能是这样，所以读入时要跳过空白字符：\
        用 `cin >> x`、`scanf(\" %c\", &c)` 或 `input().split()`。"
    )
}

fn pattern(pattern: &Pattern, problem: &Problem) -> String {
    match pattern {
        Pattern::OnlyOblong {
            when_wide,
            when_tall,
        } => format!(
            "某处把行和列弄反了：试过的正方形网格都对，{}时就错。把用到行数、列数的地方逐个检查一遍。",
            match (when_wide, when_tall) {
                (true, false) => "列数大于行数",
                (false, true) => "行数大于列数",
                _ => "行数和列数不等",
            }
        ),
        Pattern::OtherNoRouteWord(word) => format!(
            "无解时程序输出的是 `{}`。应当原样输出 `{}`，注意大小写。程序还有别的错，改完请再对拍一次。",
            one_line(word, 30),
            problem.rules.no_route
        ),
        Pattern::NeedsEarlierCase => "多组数据没有清空：每组单独测都对，接在另一组后面就错。\
            每组开始时，要重置所有标记和计数器，并把每个数组整个清空。"
            .into(),
        Pattern::CountsStates => "程序数的好像是搜索过的状态数，不是路线的步数。\
            要给每个状态记一个步数，或者搜完一整层才加 1。"
            .into(),
        Pattern::Rounded => {
            "方案数很大时结果接近正确，但丢了精度：存储或输出时用了浮点数。要全程使用整数。".into()
        }
    }
}

fn exceeded(capacity: &Capacity) -> String {
    let Capacity {
        measure,
        right_up_to,
        fails_at,
    } = *capacity;
    let (quantity, advice) = match measure {
        Measure::Moves => (
            "步数",
            "“无穷大”是否够大、有没有限制深度、是否用了 char 或 short",
        ),
        Measure::Routes => ("方案数", "存方案数的类型是否太小，或者用了浮点数"),
        Measure::Cases => ("数据组数", "组数是否写死了，存各组数据的数组是否够大"),
        Measure::Rows => ("行数", "数组和循环的上界是否太小；下标从 1 开始要多开一格"),
        Measure::Columns => ("列数", "数组和循环的上界是否太小；字符串要多开一格"),
        Measure::Side => ("边长", "数组是否开小了；下标从 1 开始要多开一格"),
        Measure::Number => ("最大的数", "存它的类型是否太小，求和时是否溢出"),
        Measure::Springs => ("弹簧个数", "存弹簧的数组是否开小了"),
        Measure::States => ("搜索的状态数", "队列或判重数组是否开小了"),
        Measure::Frontier => ("同一层的状态数", "循环队列是否开小了"),
        Measure::Cells => ("格子数", "数组或队列是否开小了"),
    };
    format!("{quantity}不超过 {right_up_to} 时程序是对的，到 {fails_at} 就错了。检查{advice}。")
}

fn slow(slowness: Slowness) -> String {
    match slowness {
        Slowness::NeverEnds {
            only_without_route: true,
        } => "无解时程序一直在绕圈，停不下来。每个状态都要判重，队列空了就结束。".into(),
        Slowness::NeverEnds {
            only_without_route: false,
        } => "很小的数据程序也停不下来。\
            看看是不是循环变量没有变、队首没有出队、状态没有判重，或者读入没有发现文件结束。"
            .into(),
        Slowness::TooSlow(measured) => format!(
            "程序太慢。{}广搜中每个状态只应访问一次。\
             常见的原因是用深搜反复进入同一个格子，或者到出队时才判重，而不是入队时。",
            measured.map(growth).unwrap_or_default()
        ),
        Slowness::WalksNumber(number) => format!(
            "只有数很大时（比如 {number}）程序才超时，好像是在一格一格地走。\
             要一次加上整个距离，或者到了边界就停。"
        ),
        Slowness::TooMuchMemory { on_every_input: false } => {
            "程序在有些数据上内存超限。算一算数组和队列最大会有多大，同一个状态会不会重复入队。".into()
        }
        Slowness::TooMuchMemory { on_every_input: true } => {
            "不管什么数据，程序都内存超限。算一算数组一共占多少字节：开了的数组即使没用到，评测时也算在内。".into()
        }
        Slowness::Waits => "程序一直在等待，没有结束。删掉暂停、sleep 和等待按键的语句。".into(),
    }
}

fn growth(Growth { cells, times }: Growth) -> String {
    format!(
        "{} 个格子的数据最多用了 {:.2} 秒，{} 个格子的数据跑了 {:.2} 秒后被终止。",
        cells[0],
        times[0].as_secs_f64(),
        cells[1],
        times[1].as_secs_f64(),
    )
}
