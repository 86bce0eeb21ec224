//! Why a program fails: each cause, and what to change.

use jumpmaze::language::plural;
use jumpmaze::statement::Cases;
use jumpmaze::{Language, say};
use jumpmaze_contest::problem::Problem;
use jumpmaze_contest::words::mistakes;
use jumpmaze_kit::words::layout::one_line;

use crate::diagnosis::{
    Capacity, Cause, Expectation, Growth, Logic, Measure, OutputFault, Pattern, Slowness,
    Whitespace,
};
use crate::words::{program, repair};

/// A paragraph for each of the cause's names.
pub fn paragraphs(cause: &Cause, problem: &Problem, language: Language) -> Vec<String> {
    let paragraph = match cause {
        Cause::Logic(Logic::Matches { program, .. }) => {
            let forms = program.forms().iter();
            return forms
                .map(|&form| mistakes::explanation(form, problem, language))
                .collect();
        }
        Cause::Logic(Logic::Rivals(rivals)) => say!(
            language,
            "The program's answers fit {}. No input was found that tells these apart, so none is \
            named.",
            "程序的输出和这几种错误都吻合：{}。没有找到能区分它们的数据，所以不下结论。",
            language.all_of(rivals.iter().map(|mistake| mistake.id()))
        ),
        Cause::Lint(lint) => program::lint(&lint.kind, language),
        Cause::Defect(defect) => program::defect(&defect.kind, language),
        Cause::Output(fault) => output(fault, problem, language),
        Cause::Expects(expectation) => expects(*expectation, problem, language),
        Cause::Constant(printed) => say!(
            language,
            "The program prints `{}` for nearly every input. Look first at how it reads the input \
            (print what it has read), then at the test for the goal and at what it prints.",
            "几乎不管输入什么，程序都输出 `{}`。先检查读入（把读到的内容打印出来看看），\
            再检查到达终点的判断和输出语句。",
            one_line(printed, 40)
        ),
        Cause::Unsteady => say!(
            language,
            "The program gives different answers for the same input. Look for a variable that is \
            never set, an index outside an array, or random numbers.",
            "同样的输入，程序每次的输出不一样。看看有没有未初始化的变量、数组越界，或者用了随机数。"
        ),
        Cause::Whitespace(kind) => whitespace(*kind, language),
        Cause::Pattern(found) => pattern(found, problem, language),
        Cause::Capacity(capacity) => exceeded(capacity, language),
        Cause::Slow(slowness) => slow(*slowness, language),
        Cause::Slip(slip) => repair::slip(*slip, language).to_owned(),
    };
    vec![paragraph]
}

fn output(fault: &OutputFault, problem: &Problem, language: Language) -> String {
    match fault {
        OutputFault::Nothing => say!(
            language,
            "The program prints nothing where its answer is looked for. Check the names of any \
            files that it opens, and that it reaches the line that prints.",
            "应该有答案的地方没有任何输出。检查文件名有没有写错，程序有没有执行到输出语句。"
        ),
        OutputFault::ExtraWords(extra) => say!(
            language,
            "The right answer is there, but so is other text (`{}`). A judge compares everything \
            that is printed, so remove prompts, labels and lines left from debugging.",
            "答案是对的，但还输出了别的文字（`{}`）。评测会比较全部输出，\
            所以要删掉提示语和调试输出。",
            one_line(extra, 30)
        ),
        OutputFault::ExtraCase => say!(
            language,
            "The answers are right, but one more comes after the last case. The loop learns of \
            the end of the input too late: test whether the read itself worked.",
            "答案都对，但最后一组之后又多输出了一个。循环发现输入结束晚了一步：\
            要直接判断这次读入是否成功。"
        ),
        OutputFault::SeveralAnswers => say!(
            language,
            "The right answer is printed, but so are other numbers or answers. Stop once the \
            answer is printed (return, not break), and remove lines left from debugging.",
            "输出里有正确答案，但还有别的数或答案。输出答案后要马上结束（用 return，不是 break），\
            并删掉调试输出。"
        ),
        OutputFault::NoLineBreaks => say!(
            language,
            "The answers are right, but they run together. Print a line break after each one.",
            "答案都对，但连在了一起。每个答案后面要换行。"
        ),
        OutputFault::ExtraWhitespace => say!(
            language,
            "The answers are right, but there are extra spaces or blank lines. A judge compares \
            line by line, and ignores only spaces at the end of a line and blank lines at the \
            very end. Print each answer alone on its line, with no width or padding.",
            "答案都对，但多了空格或空行。评测是逐行比较的，只忽略行末空格和文末空行。\
            每个答案单独占一行，不要设置输出宽度。"
        ),
        OutputFault::NeverSeesEnd => match &problem.statement.layout.cases {
            Cases::Counted => say!(
                language,
                "The program goes on after the last case. The input begins with the number of cases, so stop after that many.",
                "最后一组数据之后，程序没有结束。输入的第一个数是数据组数，处理完这么多组就要结束。"
            ),
            Cases::Until(line) => say!(
                language,
                "The program goes on after the last case. The line `{line}` ends the input, so stop when you read it.",
                "最后一组数据之后，程序没有结束。`{line}` 是输入的结束标志，读到它就要结束。"
            ),
            _ => expects(Expectation::ClosingLine, problem, language),
        },
        OutputFault::WrongYesWord(word) => say!(
            language,
            "Where there is a route the program prints `{}`. Print exactly `{}`, with the same \
            capitals.",
            "有解时程序输出的是 `{}`。应当原样输出 `{}`，注意大小写。",
            one_line(word, 30),
            problem.rules.has_route
        ),
    }
}

fn expects(expectation: Expectation, problem: &Problem, language: Language) -> String {
    match expectation {
        Expectation::SpacedDigits => say!(
            language,
            "The digits of a row have no spaces between them, and the program reads the whole row \
            as one number. Read each row as a string, or one character at a time.",
            "每行的数字之间没有空格，程序把整行读成了一个数。要把每行当作字符串读，\
            或者逐个字符读。"
        ),
        Expectation::RunTogetherDigits => say!(
            language,
            "The numbers of a row have spaces between them, and the program reads them as one \
            string of digits. Read each as a number.",
            "每行的数之间有空格，程序却把它们当成连在一起的数字串。要逐个按整数读入。"
        ),
        Expectation::OtherOrderOfSides => say!(
            language,
            "Rows and columns are mixed up: the program takes them the other way round. The input \
            gives {}.",
            "行数和列数读反了。输入里{}。",
            mistakes::order_of_sides(problem, language)
        ),
        Expectation::ColumnsFirst => say!(
            language,
            "The row and the column of the start and the goal are mixed up: the program takes \
            them the other way round.",
            "起点和终点的行号、列号读反了。"
        ),
        Expectation::BothSides => say!(
            language,
            "The program reads rows and columns. The grid is square, and the input gives just one \
            side.",
            "程序读了行数和列数两个数。网格是正方形，输入只给一个边长。"
        ),
        Expectation::CountFrom(first) => say!(
            language,
            "The program takes rows and columns to count from {first}, and in the input they \
            count from {}. Convert each position as you read it.",
            "程序的下标从 {first} 开始，而输入的坐标从 {} 开始。读入坐标时要先转换。",
            problem.statement.layout.count_from
        ),
        Expectation::CountOfCases => say!(
            language,
            "The program first reads how many cases there are, and the input has no such number. \
            Read the statement's input section again.",
            "程序先读了数据组数，但输入里没有这个数。再看一遍输入格式。"
        ),
        Expectation::NoCountOfCases => say!(
            language,
            "The input begins with the number of cases, and the program does not read it.",
            "输入的第一个数是数据组数，程序没有读它。"
        ),
        Expectation::ClosingLine => say!(
            language,
            "The program never sees the end of the input. No line marks it, so stop when reading \
            fails: while (cin >> n), or while (scanf(\"%d\", &n) == 1).",
            "程序没有发现输入已经结束。输入没有结束标志，要读到文件末尾为止：while (cin >> n)，\
            或者 while (scanf(\"%d\", &n) == 1)。"
        ),
    }
}

fn whitespace(kind: Whitespace, language: Language) -> String {
    let has = match kind {
        Whitespace::CarriageReturns => language.pick(
            "Windows line endings (CRLF)",
            "用的是 Windows 换行符（CRLF）",
        ),
        Whitespace::TrailingSpaces => {
            language.pick("trailing spaces at the ends of lines", "的行末有多余的空格")
        }
        Whitespace::BlankLines => language.pick("blank lines", "里有空行"),
        Whitespace::NoFinalLineBreak => {
            language.pick("no line break after its last line", "的最后一行没有换行")
        }
        Whitespace::Other => language.pick(
            "unusual whitespace (spaces or line breaks)",
            "里的空格或换行不规整",
        ),
    };
    say!(
        language,
        "This file has {has}. The program fails it, and is right once only that is changed. \
        Judges' tests can be like this too, so read in a way that skips whitespace: `cin >> x`, \
        `scanf(\" %c\", &c)` or `input().split()`.",
        "这个文件{has}。程序在它上面出错，只改掉这一点就对了。评测数据也可能是这样，\
        所以读入时要跳过空白字符：用 `cin >> x`、`scanf(\" %c\", &c)` 或 `input().split()`。"
    )
}

fn pattern(pattern: &Pattern, problem: &Problem, language: Language) -> String {
    match pattern {
        Pattern::OnlyOblong {
            when_wide,
            when_tall,
        } => say!(
            language,
            "Rows and columns are mixed up somewhere: the program is right on every square grid \
            tried, and fails when {shape}. Check each place that uses the number of rows or of \
            columns.",
            "某处把行和列弄反了：试过的正方形网格都对，{shape}时就错。把用到行数、\
            列数的地方逐个检查一遍。",
            shape = match (when_wide, when_tall) {
                (true, false) => language.pick("there are more columns than rows", "列数大于行数"),
                (false, true) => language.pick("there are more rows than columns", "行数大于列数"),
                _ => language.pick("the sides differ", "行数和列数不等"),
            }
        ),
        Pattern::OtherNoRouteWord(word) => say!(
            language,
            "Where there is no route the program prints `{}`. Print exactly `{}`, with the same \
            capitals. Then run this again, since it has another fault too.",
            "无解时程序输出的是 `{}`。应当原样输出 `{}`，注意大小写。程序还有别的错，\
            改完请再对拍一次。",
            one_line(word, 30),
            problem.rules.no_route
        ),
        Pattern::NeedsEarlierCase => say!(
            language,
            "Something is left over from one case to the next: each case here is right alone, but \
            not after another. For every case, reset each flag and counter, and clear the whole \
            of each array.",
            "多组数据没有清空：每组单独测都对，接在另一组后面就错。每组开始时，\
            要重置所有标记和计数器，并把每个数组整个清空。"
        ),
        Pattern::CountsStates => say!(
            language,
            "It is as if the program counts the states that it searches, not the moves of the \
            route. Keep a distance with each state, or add 1 only once a whole level is done.",
            "程序数的好像是搜索过的状态数，不是路线的步数。要给每个状态记一个步数，\
            或者搜完一整层才加 1。"
        ),
        Pattern::Rounded => say!(
            language,
            "Large counts are nearly right, but rounded: they are kept or printed as \
            floating-point numbers. Use whole numbers throughout.",
            "方案数很大时结果接近正确，但丢了精度：存储或输出时用了浮点数。要全程使用整数。"
        ),
    }
}

fn exceeded(capacity: &Capacity, language: Language) -> String {
    let Capacity {
        measure,
        right_up_to,
        fails_at,
    } = *capacity;
    let (quantity, advice) = match measure {
        Measure::Moves => language.pick(
            (
                "moves",
                "a value for \"infinity\", a limit on the depth, or a type such as char or short",
            ),
            (
                "步数",
                "“无穷大”是否够大、有没有限制深度、是否用了 char 或 short",
            ),
        ),
        Measure::Routes => language.pick(
            (
                "routes",
                "a type that is too small for the count, or a floating-point one",
            ),
            ("方案数", "存方案数的类型是否太小，或者用了浮点数"),
        ),
        Measure::Cases => language.pick(
            (
                "cases",
                "a fixed number of cases, or an array that holds them all",
            ),
            ("数据组数", "组数是否写死了，存各组数据的数组是否够大"),
        ),
        Measure::Rows => language.pick(
            (
                "rows",
                "an array or a loop with too small a bound; counting from 1 takes one more",
            ),
            ("行数", "数组和循环的上界是否太小；下标从 1 开始要多开一格"),
        ),
        Measure::Columns => language.pick(
            (
                "columns",
                "an array or a loop with too small a bound; a string takes one more",
            ),
            ("列数", "数组和循环的上界是否太小；字符串要多开一格"),
        ),
        Measure::Side => language.pick(
            (
                "cells a side",
                "an array with too small a bound; counting from 1 takes one more",
            ),
            ("边长", "数组是否开小了；下标从 1 开始要多开一格"),
        ),
        Measure::Number => language.pick(
            (
                "as the largest number",
                "a type that is too small for it, or a sum that overflows",
            ),
            ("最大的数", "存它的类型是否太小，求和时是否溢出"),
        ),
        Measure::Springs => language.pick(
            ("springs", "an array of springs that is too small"),
            ("弹簧个数", "存弹簧的数组是否开小了"),
        ),
        Measure::States => language.pick(
            (
                "states in the search",
                "a queue or a table that is too small",
            ),
            ("搜索的状态数", "队列或判重数组是否开小了"),
        ),
        Measure::Frontier => language.pick(
            (
                "states at one distance",
                "a circular queue that is too small",
            ),
            ("同一层的状态数", "循环队列是否开小了"),
        ),
        Measure::Cells => language.pick(
            ("cells", "an array or a queue that is too small"),
            ("格子数", "数组或队列是否开小了"),
        ),
    };
    say!(
        language,
        "The program is right up to {right_up_to} {quantity}, and fails from {fails_at}. Look for \
        {advice}.",
        "{quantity}不超过 {right_up_to} 时程序是对的，到 {fails_at} 就错了。检查{advice}。"
    )
}

fn slow(slowness: Slowness, language: Language) -> String {
    match slowness {
        Slowness::NeverEnds {
            only_without_route: true,
        } => say!(
            language,
            "The program never ends when there is no route.",
            "无解时程序停不下来。"
        ),
        Slowness::NeverEnds {
            only_without_route: false,
        } => say!(
            language,
            "The program does not end even on a very small input.",
            "很小的数据程序也停不下来。"
        ),
        Slowness::TooSlow(measured) => say!(
            language,
            "The program is too slow. {}",
            "程序太慢。{}",
            measured.map(|it| growth(it, language)).unwrap_or_default()
        ),
        Slowness::WalksNumber(number) => say!(
            language,
            "The program is too slow, but only where a number is huge, such as {number}. It is as \
            if it goes one cell at a time. Add the whole number at once, or stop at the edge.",
            "只有数很大时（比如 {number}）程序才超时，好像是在一格一格地走。要一次加上整个距离，\
            或者到了边界就停。"
        ),
        Slowness::TooMuchMemory {
            on_every_input: false,
        } => say!(
            language,
            "The program takes too much memory on some inputs. Work out how large its arrays and \
            its queue can grow, and whether a state can be queued twice.",
            "程序在有些数据上内存超限。算一算数组和队列最大会有多大，同一个状态会不会重复入队。"
        ),
        Slowness::TooMuchMemory {
            on_every_input: true,
        } => say!(
            language,
            "The program takes too much memory on every input. Work out the size of its arrays in \
            bytes: a judge counts all that is declared, even if it is never used.",
            "不管什么数据，程序都内存超限。算一算数组一共占多少字节：开了的数组即使没用到，\
            评测时也算在内。"
        ),
        Slowness::WalksLines => say!(
            language,
            "The program is too slow where lines are long, and quick enough where they are short. It seems to walk every \
 line to its end. Stop at a cell that was reached in no more moves than the one you are leaving: its own line covers the rest.",
            "直线很长时程序太慢，直线短时就来得及，像是每条直线都走到了头。遇到步数不多于当前格子的格子就可以停下：\
 后面的部分由它的直线负责。"
        ),
        Slowness::Waits => say!(
            language,
            "The program waits instead of ending. Remove any pause, sleep or wait for a key.",
            "程序一直在等待，没有结束。删掉暂停、sleep 和等待按键的语句。"
        ),
    }
}

fn growth(Growth { cells, times }: Growth, language: Language) -> String {
    let [few, many] = cells;
    let [quick, slow] = times.map(|time| time.as_secs_f64());
    say!(
        language,
        "An input of {few} cell{s} took at most {quick:.2} s, and one of {many} was stopped after \
        {slow:.2} s. ",
        "{few} 个格子的数据最多用了 {quick:.2} 秒，{many} 个格子的数据跑了 {slow:.2} 秒后被终止。",
        s = plural(few)
    )
}
