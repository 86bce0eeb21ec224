//! What is wrong in a program's source: the cause, and then what to change.

use crate::program::{BuildNote, DefectKind, HabitKind};

const WINDOWS_FORMAT: &str = "`%I64d` 在 Windows 上能用，在 Linux 评测机上不行。请写 `%lld`。";
const RECURSION_LIMIT: &str = "Python 限制递归的深度，默认是 1000 层。\
    先确认递归能结束，再用 `sys.setrecursionlimit` 调大，或者改用队列。";
const NO_RETURN_VALUE: &str = "有个函数没有 return 就结束了。\
    在 Windows 的旧编译器上也许没事，到评测机上就会出错。\
    每个分支都要有返回值，或者把函数改成 `void`。";
const SCANF_WITHOUT_ADDRESS: &str = "`scanf` 需要变量的地址。请在变量名前加 `&`。";

pub fn build_note(note: &BuildNote) -> String {
    match note {
        BuildNote::Dialect(name) => {
            format!("程序在默认设置下编译不过，所以改按 {name} 编译。提交时也要选 {name}。")
        }
        BuildNote::WindowsHeader(name) => format!(
            "Linux 评测机上没有 `{name}`，提交后会编译错误。请删掉这个 `#include` 和用到它的代码。"
        ),
        BuildNote::WindowsWord { word, standard } => {
            format!("`{word}` 在 Windows 上能用，在 Linux 评测机上会编译错误。请写 `{standard}`。")
        }
        BuildNote::WindowsFormat => WINDOWS_FORMAT.into(),
        BuildNote::VoidMain => {
            "`void main` 在使用 g++ 的评测机上会编译错误。请写 `int main`。".into()
        }
        BuildNote::Pause => {
            "程序用 `system(\"pause\")` 或 `getch()` 等待按键，这里已把它略去。提交前请删掉。"
                .into()
        }
    }
}

pub fn defect(kind: &DefectKind) -> String {
    let text = match kind {
        DefectKind::IndexOutOfRange { index, len } => return index_out_of_range(*index, *len),
        DefectKind::IndexOrValueOutOfRange => {
            "数组越界，或者数值超出了变量的范围。对照数据范围，检查数组的上下界和变量的类型。"
        }
        DefectKind::EmptyContainer => "程序从空的队列、栈或列表里取元素。取之前要先判空。",
        DefectKind::StackOverflow => {
            "栈溢出：递归太深，或者没有尽头。往下搜之前要先标记状态，或者改用队列。"
        }
        DefectKind::RecursionLimit => RECURSION_LIMIT,
        DefectKind::IntegerOverflow => "整数溢出。请用 64 位整数，比如 `long long` 或 `int64`。",
        DefectKind::DivisionByZero => "程序除以 0，或者对 0 取模。要先判断除数是不是 0。",
        DefectKind::NoReturnValue => NO_RETURN_VALUE,
        DefectKind::NullValue => "程序用到的值是 `null` 或 `None`。使用前要先赋值，或者先判断。",
        DefectKind::BadPointer => {
            "程序访问了非法的内存。看看是不是数组严重越界，或者指针、文件为空。"
        }
        DefectKind::BadScanfAddress => SCANF_WITHOUT_ADDRESS,
        DefectKind::FreedMemory => {
            "程序用到了已经不存在的元素。在 `pop`、`push_back` 或 `delete` 之前先把它复制出来，不要留着引用。"
        }
        DefectKind::OutOfMemory => "程序申请的内存太多。检查数组的大小，以及状态有没有反复入队。",
        DefectKind::EndOfInput => "输入已经结束，程序还在读。对照输入格式检查读入，读完就要停。",
        DefectKind::NotANumber { text } => return not_a_number(text.as_deref()),
        DefectKind::WrongValueCount => {
            "值的个数和程序预期的不一样。如果这里在读一行，请对照输入格式检查那一行。"
        }
        DefectKind::MissingFile { name } => {
            let file = name
                .as_ref()
                .map_or(String::new(), |name| format!(" `{name}` "));
            return format!(
                "程序要打开的文件{file}不存在。请用题目规定的文件名，或者改用标准输入。"
            );
        }
        DefectKind::FailedAssertion => "程序里有个 `assert` 不成立。对照数据范围检查它的条件。",
        DefectKind::Exception { message } => {
            return format!("程序因错误 `{message}` 而终止。检查这里用到的值。");
        }
    };
    text.to_owned()
}

fn index_out_of_range(index: Option<i64>, len: Option<u64>) -> String {
    let cause = match (index, len) {
        (Some(index), Some(len)) => format!("数组长度是 {len}，却用了下标 {index}"),
        (Some(index), None) => format!("用了下标 {index}"),
        (None, _) => "读写了数组以外的位置".to_owned(),
    };
    let remedy = match index {
        Some(..0) => "先判断下标不是负数，再访问数组",
        _ => "先判断下标再访问数组，或者把数组开大",
    };
    format!("数组越界：{cause}。{remedy}。")
}

fn not_a_number(text: Option<&str>) -> String {
    const REMEDY: &str = "但它不是数，或者太大。请对照输入格式检查读入。";
    match text {
        Some("") => "程序把空串当作数来读。看看是不是到了行末或文件末尾还在读。".to_owned(),
        Some(text) => format!("程序把 `{text}` 当作一个数来读，{REMEDY}"),
        None => format!("程序把一段文字当作一个数来读，{REMEDY}"),
    }
}

fn quoted(names: &[String]) -> String {
    let names: Vec<String> = names.iter().map(|name| format!("`{name}`")).collect();
    names.join("、")
}

pub fn habit(kind: &HabitKind) -> String {
    let text = match kind {
        HabitKind::WindowsFormat => WINDOWS_FORMAT,
        HabitKind::WrongFileNames { used, wanted } => {
            return format!(
                "程序打开的是 {}，而题目规定的是 {}。请改正文件名；如果评测用标准输入输出，就不要打开文件。",
                quoted(used),
                quoted(wanted)
            );
        }
        HabitKind::WrongIo { input, answer } => {
            let place = |file: &Option<String>, stream: &str| match file {
                Some(name) => format!("文件 `{name}`"),
                None => format!("标准{stream}"),
            };
            let remedy = if input.is_some() || answer.is_some() {
                "请先用 `freopen` 等方法打开文件，并确认这几行没有被注释掉"
            } else {
                "请删掉 `freopen` 等打开文件的语句"
            };
            return format!(
                "这道题要求读{}，写{}，而程序没有这样做。{remedy}。",
                place(input, "输入"),
                place(answer, "输出")
            );
        }
        HabitKind::WrongFormat { written, right } => {
            return format!("`{written}` 和变量的类型不匹配。请写 `{right}`。");
        }
        HabitKind::ScanfWithoutAddress => SCANF_WITHOUT_ADDRESS,
        HabitKind::UnsetVariable { name } => {
            return format!(
                "`{name}` 没有初始化就使用了。局部变量的初值不是 0，哪怕在你的电脑上碰巧是。请给它赋初值。"
            );
        }
        HabitKind::NoReturnValue => NO_RETURN_VALUE,
        HabitKind::EndNeverSeen => {
            "读到文件末尾时 `scanf` 返回 -1 而不是 0，所以循环停不下来。\
            请写 `while (scanf(...) > 0)` 或 `while (cin >> n)`。"
        }
        HabitKind::EndSeenLate => {
            "最后一组数据后面还剩一个换行，所以循环多跑了一次。\
            要直接判断读入是否成功；Pascal 用 `seekeof`，Java 用 `hasNext`。"
        }
        HabitKind::OutputNotClosed => {
            "输出没有关闭，答案没有真正写出去。程序的每个出口都要先关闭输出。"
        }
        HabitKind::ShortInteger => "Pascal 的 `integer` 最大只有 32767。请用 `longint`。",
        HabitKind::MixedStreams => {
            "用 `sync_with_stdio(false)` 关闭同步后，`cin`、`cout` 不能和 `scanf`、`printf` 混用。\
            请只用一种，或者删掉这一句。"
        }
        HabitKind::ClosedBeforeFlush => {
            "用 `sync_with_stdio(false)` 关闭同步后，`cout` 还没写出内容，`fclose` 就把文件关了。\
            请删掉 `fclose`。"
        }
        HabitKind::RecursionLimit => RECURSION_LIMIT,
        HabitKind::MemsetSize { array } => {
            return format!(
                "这个 `memset` 没有恰好填满数组 `{array}`。它的最后一个参数是字节数，请写 `sizeof({array})`。"
            );
        }
        HabitKind::MemsetValue => "`memset` 是按字节赋值的，数组元素得不到这个值。请用循环赋值。",
        HabitKind::AssignmentInCondition => "条件里的 `=` 是赋值。判断相等要写 `==`。",
        HabitKind::ComparisonAsStatement => "`==` 只是比较。赋值要写 `=`。",
        HabitKind::StraySemicolon => {
            "这个 `if` 或循环后面多了一个 `;`，下一条语句不归它管。请删掉 `;`。"
        }
        HabitKind::ChainedComparison => "`a < b < c` 和数学里的意思不一样。请写 `a < b && b < c`。",
        HabitKind::MissingBraces => {
            "缩进的几条语句里，只有第一条属于这个 `if` 或循环。请用 `{` 和 `}` 把它们括起来。"
        }
        HabitKind::MissingBreak => "这个 `case` 执行完会接着执行下一个。请在末尾加 `break`。",
        HabitKind::Precedence => {
            "`==` 和 `!=` 的优先级比 `&`、`|`、`^` 高。请加括号：`(a & b) == c`。"
        }
    };
    text.to_owned()
}
