//! What is wrong in a program's source: the cause, and then what to change.

use jumpmaze::{Language, say};
use jumpmaze_kit::words::layout::paragraph;

use crate::source::{BuildNote, DefectKind, LintKind, Typo, TypoKind};
use crate::words::repair::marked;

fn windows_format(language: Language) -> &'static str {
    language.pick(
        "`%I64d` works on Windows, but not on a judge that runs Linux. Write `%lld`.",
        "`%I64d` 在 Windows 上能用，在 Linux 评测机上不行。请写 `%lld`。",
    )
}

fn recursion_limit(language: Language) -> &'static str {
    language.pick(
        "Python stops a function that calls itself too deeply: 1000 times, unless you raise the \
        limit. Check that the calls end, and then use `sys.setrecursionlimit` or a queue.",
        "Python 限制递归的深度，默认是 1000 层。先确认递归能结束，再用 `sys.setrecursionlimit` \
        调大，或者改用队列。",
    )
}

fn no_return_value(language: Language) -> &'static str {
    language.pick(
        "A function ends without returning a value. That may work with an old compiler on \
        Windows, but not on a judge. Return a value on every path, or make the function `void`.",
        "有个函数没有 return 就结束了。在 Windows 的旧编译器上也许没事，到评测机上就会出错。\
        每个分支都要有返回值，或者把函数改成 `void`。",
    )
}

fn scanf_without_address(language: Language) -> &'static str {
    language.pick(
        "`scanf` needs the address of a variable. Put `&` before its name.",
        "`scanf` 需要变量的地址。请在变量名前加 `&`。",
    )
}

pub fn build_note(note: &BuildNote, language: Language) -> String {
    match note {
        BuildNote::Dialect(name) => say!(
            language,
            "The program does not compile with the usual settings, so it was built as {name}. \
            Choose {name} on your judge too.",
            "程序在默认设置下编译不过，所以改按 {name} 编译。提交时也要选 {name}。"
        ),
        BuildNote::WindowsHeader(name) => say!(
            language,
            "A judge that runs Linux has no `{name}`, so the program will not compile there. \
            Remove that `#include`, and anything that needs it.",
            "Linux 评测机上没有 `{name}`，提交后会编译错误。请删掉这个 `#include` 和用到它的代码。"
        ),
        BuildNote::WindowsWord { word, standard } => say!(
            language,
            "`{word}` works on Windows, but does not compile on a judge that runs Linux. Write \
            `{standard}`.",
            "`{word}` 在 Windows 上能用，在 Linux 评测机上会编译错误。请写 `{standard}`。"
        ),
        BuildNote::WindowsFormat => windows_format(language).into(),
        BuildNote::VoidMain => say!(
            language,
            "`void main` does not compile on a judge that uses g++. Write `int main`.",
            "`void main` 在使用 g++ 的评测机上会编译错误。请写 `int main`。"
        ),
        BuildNote::Pause => say!(
            language,
            "The program waits for a key with `system(\"pause\")` or `getch()`, which was left \
            out here. Remove it before you submit.",
            "程序用 `system(\"pause\")` 或 `getch()` 等待按键，这里已把它略去。提交前请删掉。"
        ),
    }
}

/// The line with its place marked, and what is wrong there.
pub fn typo(typo: &Typo, language: Language) -> String {
    let cause = match &typo.kind {
        TypoKind::WideSign { typed, meant } => say!(
            language,
            "`{typed}` is a Chinese sign, and the compiler knows only `{meant}`. Switch your input \
            method to English, and type it again.",
            "`{typed}` 是中文（全角）符号，编译器只认 `{meant}`。请切换到英文输入法，重新输入。"
        ),
        TypoKind::OddSpace => say!(
            language,
            "This looks like a space, but is another character. Code that is pasted from a web \
            page often has many. Delete them, and type ordinary spaces.",
            "这里看起来是空格，其实是别的字符。从网页上复制的代码里常有很多。请删掉它们，重新输入普通的空格。"
        ),
        TypoKind::NameTaken(name) => say!(
            language,
            "The standard library already has something called `{name}`. Give yours another name.",
            "标准库里已经有叫 `{name}` 的东西了。请换一个名字。"
        ),
        TypoKind::MissingSemicolon => {
            say!(language, "A `;` is missing here.", "这里少了一个 `;`。")
        }
    };
    format!(
        "{}\n{}",
        marked(&typo.line, language),
        paragraph(&cause).trim_end()
    )
}

pub fn defect(kind: &DefectKind, language: Language) -> String {
    let text = match kind {
        DefectKind::IndexOutOfRange { index, len } => {
            return index_out_of_range(*index, *len, language);
        }
        DefectKind::IndexOrValueOutOfRange => language.pick(
            "An index is outside its array, or a value is too large for its variable. Check the \
            array's bounds and the variable's type against the problem's limits.",
            "数组越界，或者数值超出了变量的范围。对照数据范围，检查数组的上下界和变量的类型。",
        ),
        DefectKind::EmptyContainer => language.pick(
            "The program takes an item from a queue, stack or list that is empty. Test that it is \
            not empty first.",
            "程序从空的队列、栈或列表里取元素。取之前要先判空。",
        ),
        DefectKind::StackOverflow => language.pick(
            "The stack is full: a function calls itself too deeply, or without end. Mark each \
            state before you go on from it, or use a queue.",
            "栈溢出：递归太深，或者没有尽头。往下搜之前要先标记状态，或者改用队列。",
        ),
        DefectKind::RecursionLimit => recursion_limit(language),
        DefectKind::IntegerOverflow => language.pick(
            "A number does not fit in its type. Use a 64-bit type, such as `long long` or `int64`.",
            "整数溢出。请用 64 位整数，比如 `long long` 或 `int64`。",
        ),
        DefectKind::DivisionByZero => language.pick(
            "The program divides by 0, or takes a remainder by 0. Test for 0 first.",
            "程序除以 0，或者对 0 取模。要先判断除数是不是 0。",
        ),
        DefectKind::NoReturnValue => no_return_value(language),
        DefectKind::NullValue => language.pick(
            "The program uses a value that is `null` or `None`. Set it, or test it, before you \
            use it.",
            "程序用到的值是 `null` 或 `None`。使用前要先赋值，或者先判断。",
        ),
        DefectKind::BadPointer => language.pick(
            "The program uses memory that is not its own. Look for an index far outside its \
            array, or a pointer or file that is null.",
            "程序访问了非法的内存。看看是不是数组严重越界，或者指针、文件为空。",
        ),
        DefectKind::BadScanfAddress => scanf_without_address(language),
        DefectKind::FreedMemory => language.pick(
            "The program uses an item that is no longer there. Copy it before `pop`, `push_back` \
            or `delete`, and keep no reference to it.",
            "程序用到了已经不存在的元素。在 `pop`、`push_back` 或 `delete` 之前先把它复制出来，\
            不要留着引用。",
        ),
        DefectKind::OutOfMemory => language.pick(
            "The program asks for more memory than there is. Check its sizes, and that no state \
            is added to the queue again and again.",
            "程序申请的内存太多。检查数组的大小，以及状态有没有反复入队。",
        ),
        DefectKind::EndOfInput => language.pick(
            "The program reads on after the end of the input. Compare what it reads with the \
            input format, and stop when the input ends.",
            "输入已经结束，程序还在读。对照输入格式检查读入，读完就要停。",
        ),
        DefectKind::NotANumber { text } => return not_a_number(text.as_deref(), language),
        DefectKind::WrongValueCount => language.pick(
            "The program expects more or fewer values than there are. If it reads a line here, \
            compare that line with the input format.",
            "值的个数和程序预期的不一样。如果这里在读一行，请对照输入格式检查那一行。",
        ),
        DefectKind::MissingFile { name } => {
            let file = name
                .as_ref()
                .map_or(say!(language, "a file", ""), |name| format!("`{name}`"));
            return say!(
                language,
                "The program opens {file}, which is not there. Use the file name that the problem \
                gives, or read standard input.",
                "程序要打开的文件{file}不存在。请用题目规定的文件名，或者改用标准输入。"
            );
        }
        DefectKind::FailedAssertion => language.pick(
            "An `assert` in the program is false. Check what it assumes against the problem's \
            limits.",
            "程序里有个 `assert` 不成立。对照数据范围检查它的条件。",
        ),
        DefectKind::Exception { message } => {
            return say!(
                language,
                "The program stops with the error `{message}`. Check the values that it uses here.",
                "程序因错误 `{message}` 而终止。检查这里用到的值。"
            );
        }
    };
    text.to_owned()
}

fn index_out_of_range(index: Option<i64>, len: Option<u64>, language: Language) -> String {
    let cause = match (index, len) {
        (Some(index), Some(len)) => say!(
            language,
            "uses index {index} of an array of {len}",
            "数组长度是 {len}，却用了下标 {index}"
        ),
        (Some(index), None) => say!(
            language,
            "uses index {index}, which is outside its array",
            "用了下标 {index}"
        ),
        (None, _) => say!(
            language,
            "reads or writes outside an array",
            "读写了数组以外的位置"
        ),
    };
    let remedy = match index {
        Some(..0) => language.pick(
            "Test that the index is not negative before you use it",
            "先判断下标不是负数，再访问数组",
        ),
        _ => language.pick(
            "Test the index before you use it, or make the array large enough",
            "先判断下标再访问数组，或者把数组开大",
        ),
    };
    say!(
        language,
        "The program {cause}. {remedy}.",
        "数组越界：{cause}。{remedy}。"
    )
}

fn not_a_number(text: Option<&str>, language: Language) -> String {
    let read = match text {
        Some("") => {
            return say!(
                language,
                "The program reads empty text as a number. Check that it does not read on after \
                the end of a line or of the input.",
                "程序把空串当作数来读。看看是不是到了行末或文件末尾还在读。"
            );
        }
        Some(text) => say!(language, "`{text}`", " `{text}` "),
        None => say!(language, "text", "一段文字"),
    };
    say!(
        language,
        "The program reads {read} as one number, and it is not one or is too large. Compare what \
        it reads with the input format.",
        "程序把{read}当作一个数来读，但它不是数，或者太大。请对照输入格式检查读入。"
    )
}

fn quoted(names: &[String], language: Language) -> String {
    language.all_of(names.iter().map(|name| format!("`{name}`")))
}

pub fn lint(kind: &LintKind, language: Language) -> String {
    let text = match kind {
        LintKind::WindowsFormat => windows_format(language),
        LintKind::WrongFileNames { used, wanted } => {
            return say!(
                language,
                "The program opens {}, but the problem uses {}. Change the names, or open no \
                files if your judge uses standard input and output.",
                "程序打开的是 {}，而题目规定的是 {}。请改正文件名；如果评测用标准输入输出，\
                就不要打开文件。",
                quoted(used, language),
                quoted(wanted, language)
            );
        }
        LintKind::WrongFileMode { is_written: true } => language.pick(
            "The answer file is opened for reading, so nothing is written to it. Open it with `\"w\"`.",
            "输出文件是按“读”的方式打开的，答案写不进去。请用 `\"w\"`。",
        ),
        LintKind::WrongFileMode { is_written: false } => language.pick(
            "The input file is opened for writing, which empties it. Open it with `\"r\"`.",
            "输入文件是按“写”的方式打开的，它会被清空。请用 `\"r\"`。",
        ),
        LintKind::WrongIo { input, answer } => {
            let channel = |file: &Option<String>, stream: &str| match file {
                Some(name) => say!(language, "the file `{name}`", "文件 `{name}`"),
                None => say!(language, "standard {stream}", "标准{stream}"),
            };
            let remedy = if input.is_some() || answer.is_some() {
                language.pick(
                    "Open the files first, as with `freopen`, and check that those lines are not \
                    commented out",
                    "请先用 `freopen` 等方法打开文件，并确认这几行没有被注释掉",
                )
            } else {
                language.pick(
                    "Remove the lines that open files, such as `freopen`",
                    "请删掉 `freopen` 等打开文件的语句",
                )
            };
            return say!(
                language,
                "The program must read {input} and write {answer}, and it does not. {remedy}.",
                "这道题要求读{input}，写{answer}，而程序没有这样做。{remedy}。",
                input = channel(input, language.pick("input", "输入")),
                answer = channel(answer, language.pick("output", "输出"))
            );
        }
        LintKind::WrongFormat { written, right } => {
            return say!(
                language,
                "`{written}` does not match the type of its variable. Write `{right}`.",
                "`{written}` 和变量的类型不匹配。请写 `{right}`。"
            );
        }
        LintKind::ScanfWithoutAddress => scanf_without_address(language),
        LintKind::UnsetVariable { name } => {
            return say!(
                language,
                "`{name}` is used before it is set. A variable inside a function does not start \
                at 0, even if it seems to on your computer. Give it a first value.",
                "`{name}` 没有初始化就使用了。局部变量的初值不是 0，哪怕在你的电脑上碰巧是。\
                请给它赋初值。"
            );
        }
        LintKind::NoReturnValue => no_return_value(language),
        LintKind::EndNeverSeen => language.pick(
            "The loop does not stop at the end of the input, where `scanf` gives -1 and not 0. \
            Write `while (scanf(...) > 0)` or `while (cin >> n)`.",
            "读到文件末尾时 `scanf` 返回 -1 而不是 0，所以循环停不下来。请写 `while (scanf(...) > \
            0)` 或 `while (cin >> n)`。",
        ),
        LintKind::EndSeenLate => language.pick(
            "The loop runs once too often, because a line break is still left after the last \
            case. Test that the read itself worked; in Pascal use `seekeof`, and in Java \
            `hasNext`.",
            "最后一组数据后面还剩一个换行，所以循环多跑了一次。要直接判断读入是否成功；Pascal 用 \
            `seekeof`，Java 用 `hasNext`。",
        ),
        LintKind::OutputNotClosed => language.pick(
            "The output is not closed, so the answer is never written. Close it wherever the \
            program ends.",
            "输出没有关闭，答案没有真正写出去。程序的每个出口都要先关闭输出。",
        ),
        LintKind::ShortInteger => language.pick(
            "Pascal's `integer` holds only up to 32767. Write `longint`.",
            "Pascal 的 `integer` 最大只有 32767。请用 `longint`。",
        ),
        LintKind::MixedStreams => language.pick(
            "After `sync_with_stdio(false)`, `cin` and `cout` get out of step with `scanf` and \
            `printf`. Use only one kind, or remove that call.",
            "用 `sync_with_stdio(false)` 关闭同步后，`cin`、`cout` 不能和 `scanf`、`printf` 混用。\
            请只用一种，或者删掉这一句。",
        ),
        LintKind::ClosedBeforeFlush => language.pick(
            "After `sync_with_stdio(false)`, `fclose` closes the file before `cout` has written \
            to it. Remove this call, or the `fclose`.",
            "用 `sync_with_stdio(false)` 关闭同步后，`cout` 还没写出内容，`fclose` 就把文件关了。\
            请删掉这一句，或者删掉 `fclose`。",
        ),
        LintKind::RecursionLimit => recursion_limit(language),
        LintKind::MemsetSize { array } => {
            return say!(
                language,
                "This `memset` does not fill exactly the array `{array}`. Its last argument is a \
                number of bytes: write `sizeof({array})`.",
                "这个 `memset` 没有恰好填满数组 `{array}`。它的最后一个参数是字节数，请写 \
                `sizeof({array})`。"
            );
        }
        LintKind::MemsetValue => language.pick(
            "`memset` sets each byte, so the numbers in the array do not get this value. Set them \
            in a loop.",
            "`memset` 是按字节赋值的，数组元素得不到这个值。请用循环赋值。",
        ),
        LintKind::AssignmentInCondition => language.pick(
            "`=` in a condition changes the variable. Write `==` to compare.",
            "条件里的 `=` 是赋值。判断相等要写 `==`。",
        ),
        LintKind::ComparisonAsStatement => language.pick(
            "`==` only compares. Write `=` to set the variable.",
            "`==` 只是比较。赋值要写 `=`。",
        ),
        LintKind::StraySemicolon => language.pick(
            "A `;` ends this `if` or loop at once, so the next statement is not part of it. \
            Remove the `;`.",
            "这个 `if` 或循环后面多了一个 `;`，下一条语句不归它管。请删掉 `;`。",
        ),
        LintKind::ChainedComparison => language.pick(
            "`a < b < c` does not mean what it does in mathematics. Write `a < b && b < c`.",
            "`a < b < c` 和数学里的意思不一样。请写 `a < b && b < c`。",
        ),
        LintKind::MissingBraces => language.pick(
            "Only the first of the indented statements belongs to this `if` or loop. Put \
            `{` and `}` around them all.",
            "缩进的几条语句里，只有第一条属于这个 `if` 或循环。请用 `{` 和 `}` 把它们括起来。",
        ),
        LintKind::MissingBreak => language.pick(
            "This `case` runs on into the next one. End it with `break`.",
            "这个 `case` 执行完会接着执行下一个。请在末尾加 `break`。",
        ),
        LintKind::Precedence => language.pick(
            "`==` and `!=` are worked out before `&`, `|` and `^`. Add brackets: `(a & b) == c`.",
            "`==` 和 `!=` 的优先级比 `&`、`|`、`^` 高。请加括号：`(a & b) == c`。",
        ),
    };
    text.to_owned()
}
