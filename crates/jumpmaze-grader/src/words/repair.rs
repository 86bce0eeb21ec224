//! What is wrong on a line, without saying what to write there.

use jumpmaze::{Language, say};
use jumpmaze_contest::words::mistakes::waste;
use jumpmaze_kit::waste::Waste;
use jumpmaze_kit::words::layout::{WIDTH, one_line, width};

use crate::diagnosis::{Proof, Repair, RepeatedWork};
use crate::source::{ChangedLine, Slip};

pub fn source_line(number: u32, source: &str, language: Language) -> String {
    say!(
        language,
        "line {number}: {source}",
        "第 {number} 行：{source}"
    )
}

pub fn slip(slip: Slip, language: Language) -> &'static str {
    match slip {
        Slip::Operator => language.pick(
            "An operator is wrong. Work out by hand what this code does on the failing input, above all where two values are equal.",
            "有个运算符写错了。用出错的数据手算一遍这段代码，特别注意两边相等的情况。"),
        Slip::Constant => language.pick(
            "A constant is wrong. Check it against the statement, and against the rest of the program.",
            "有个常量写错了。对照题面和程序的其他部分检查一下。"),
        Slip::OffByOne => language.pick(
            "A value is off by one. Check whether it counts from 0 or from 1, and whether a move is counted once.",
            "有个值差了 1。检查是从 0 还是从 1 开始数，每一步是不是恰好算了一次。"),
        Slip::Variable => language.pick(
            "The wrong variable is used. Say to yourself what each name here stands for.",
            "有个变量用错了。想一想这里的每个名字各代表什么。"),
        Slip::Order => language.pick(
            "Two things are in the wrong order, such as a row and a column, or a test and the use that it guards.",
            "有两样东西的顺序反了，比如行和列，或者先使用、后判断。"),
        Slip::Jump => language.pick(
            "The program goes on in the wrong place. Should this leave one move, the whole loop, or the function?",
            "这里跳转错了。想一想该跳过的是这一步、整个循环，还是整个函数。"),
        Slip::Function => language.pick(
            "The wrong function is called. Check which item it takes or gives: a search needs the nearest state first.",
            "调用的函数不对。看看它取出或放入的是哪一个：搜索要先处理最近的状态。"),
        Slip::Size => language.pick(
            "An array is too small. Work out its largest index from the problem's limits.",
            "数组开小了。根据数据范围算一算最大的下标是多少。"),
        Slip::Type => language.pick(
            "A type cannot hold all the values that it is given. Work out the largest from the problem's limits.",
            "这个类型存不下所有的值。根据数据范围算一算最大值是多少。"),
        Slip::Copy => language.pick(
            "The function changes only its own copy of this parameter. Whoever called it sees no change.",
            "函数改的只是这个参数的副本，调用它的地方看不到变化。"),
        Slip::SharedRows => language.pick(
            "`*` repeats the same list, and makes no new ones. A change to one of them shows in all.",
            "`*` 只是把同一个列表重复了几遍，并没有新建列表。改其中一个，其余的都会跟着变。"),
        Slip::ChangingBound => language.pick(
            "This size is worked out again on every round of the loop, and the loop itself changes it.",
            "这个长度每循环一次就会重新计算，而循环本身又在改变它。"),
        Slip::Extra => language.pick(
            "Some of this code does harm. Ask what it is for, and when it runs.",
            "这里有多余的代码，反而导致了错误。想一想它是做什么的，什么时候会执行。"),
        Slip::Misplaced => language.pick(
            "A statement is in the wrong place. Check what must happen before it, and which `if` or loop it belongs to.",
            "有条语句放错了位置。想一想它之前必须先做什么，它属于哪个 `if` 或循环。"),
        Slip::MissingStatement => language.pick(
            "A statement is missing here. Is something not set, not cleared or not removed, or should the program stop?",
            "这里少了一条语句。是不是漏了赋值、清空或出队，或者这里应当结束？"),
        Slip::MissingTest => language.pick(
            "This condition lacks a test. List all that a move needs: to stay on the grid, to be allowed, and to be new.",
            "这个条件少了一项判断。把走一步的要求列全：不出界、可以走、没走过。"),
        Slip::MissingMark => waste(Waste::NeverMarked, language),
        Slip::MarkOnLeaving => waste(Waste::MarkedOnLeaving, language),
        Slip::MarkTakenBack => language.pick(
            "The mark is taken back after the call, so the search tries every route, and not every state. Routes are far too many.",
            "递归返回后把标记撤销了，所以搜索枚举的是每一条路线，而不是每个状态。路线多得数不完。"),
        Slip::MarkHidesState => language.pick(
            "This mark turns away a state that the search still needs. Two routes to one cell may differ in what they can do next. Does the mark tell them apart, and is it set and cleared at the right time?",
            "这个标记挡住了搜索还需要的状态。到达同一个格子的两条路线，接下来能走的可能不一样。想一想标记能不能区分它们，打标记和清标记的时机对不对。"),
        Slip::EqualDistance => language.pick(
            "A state is searched again when it is reached with a distance that is only as good as before.",
            "到达一个状态时，即使步数和以前一样、并没有更少，程序也会再搜一遍。"),
        Slip::MemoOfZero => language.pick(
            "Here 0 means \"not worked out yet\", but 0 is also an answer. So each state whose answer is 0 is worked out again and again.",
            "这里用 0 表示“还没算过”，可是答案本身也可能是 0。答案为 0 的状态会被反复计算。"),
        Slip::CountsStates => language.pick(
            "This counts the states that are searched, not the moves of the route. Keep a distance with each state, or add 1 only once a whole level is done.",
            "这里数的是搜索过的状态数，不是路线的步数。要给每个状态记一个步数，或者搜完一整层才加 1。"),
        Slip::DigitOrNumber => language.pick(
            "A character is taken for a number. The character '1' is not the number 1.",
            "这里把字符当成了数。字符 '1' 不等于数 1。"),
        Slip::DigitsTogether => language.pick(
            "The digits of a row have no spaces between them, and this reads the whole row as one number.",
            "每行的数字之间没有空格，这里把整行读成了一个数。"),
    }
}

pub fn work(work: &RepeatedWork, language: Language) -> String {
    let RepeatedWork {
        line, runs, states, ..
    } = work;
    let more = if work.is_cut_short {
        language.pick("more than ", "超过")
    } else {
        ""
    };
    say!(
        language,
        "On an input with only {states} states, line {} ran {more}{runs} times. A search needs to take up each state once.",
        "在一份只有 {states} 个状态的数据上，第 {} 行执行了{more} {runs} 次。每个状态本来只需要处理一次。",
        line.number
    )
}

pub fn proof(repair: &Repair, language: Language) -> String {
    let inputs = repair.inputs;
    match repair.proof {
        Proof::Whole => say!(
            language,
            "With a small change where it is marked, the program passed all {inputs} inputs that were tried.",
            "只要在标出的地方稍作修改，程序就通过了试过的全部 {inputs} 个测试点。"
        ),
        Proof::StillSlow => say!(
            language,
            "With a small change where it is marked, the program passed {inputs} inputs and gave no wrong answer. It has another fault too: even with the change, it ran out of time or memory on a large input.",
            "只要在标出的地方稍作修改，程序就通过了 {inputs} 个测试点，没有再答错。不过它还有另一个问题：即使改了，它在一份大数据上仍会超时或超出内存。"
        ),
        Proof::OnlyMarks => language.pick(
            "This is the only table that the search both tests and fills, so it holds those marks.",
            "搜索中既判断又填写的数组只有这一个，所以它就是判重用的标记。").to_owned(),
        Proof::RunsArePrinted => say!(
            language,
            "On {inputs} inputs with different wrong answers, the answer followed the number of times that this line ran. The program may have other faults too.",
            "在 {inputs} 份答错的数据上，输出的数都随这一行的执行次数而变。程序可能还有别的错误。"
        ),
        Proof::PrintsTooOften { runs, words } => say!(
            language,
            "On one input this printed {runs} times, and the right output has a word count of only {words}. The program may have other faults too.",
            "在一份数据上，这里输出了 {runs} 次，而正确的输出只有 {words} 项。程序可能还有别的错误。"
        ),
        Proof::WithoutMarks => say!(
            language,
            "With these marks left out, the program was right on this input, and wrong on none of {inputs} small ones. Leaving them out is no fix, because a search without marks is far too slow.",
            "去掉这些标记后，程序答对了这份数据，在 {inputs} 份小数据上也没有答错。不过不能就这样去掉，因为没有标记的搜索太慢了。"
        ),
    }
}

pub fn other_place(language: Language) -> &'static str {
    language.pick("A change here works as well:", "改下面这一处也可以：")
}

pub fn the_change(language: Language) -> &'static str {
    language.pick("The change:", "改成：")
}

pub fn how_to_see_it(language: Language) -> &'static str {
    language.pick(
        "Try to find the change yourself. To see it, pass --show-fix.",
        "先自己想想怎么改。要看改法，请加上 --show-fix。",
    )
}

/// The line, and under it a mark at each place. Of a long line, the part from just before the first.
pub fn marked(line: &ChangedLine, language: Language) -> String {
    const LEAD: usize = 24;
    let (text, head) = (&line.was.text, source_line(line.was.number, "", language));
    let room = WIDTH - 5 - width(&head);
    let first = line.places.first().map_or(0, |place| place.start);
    let mut start = (text.len() - text.trim_start().len()).min(first);
    let is_cut =
        width(&one_line(&text[start..first], 2 * room)) + LEAD > room && width(text.trim()) > room;
    if is_cut {
        start = text[..first]
            .char_indices()
            .rev()
            .nth(LEAD)
            .map_or(start, |(offset, _)| offset);
    }
    let head = head + if is_cut { "..." } else { "" };
    let column =
        |offset: usize| width(&head) + width(&one_line(&text[start..offset.max(start)], room));
    let mut marks = String::new();
    for place in line
        .places
        .iter()
        .filter(|it| column(it.start) < width(&head) + room)
    {
        let (from, to) = (column(place.start).max(marks.len()), column(place.end));
        marks += &" ".repeat(from - marks.len());
        marks += &"^".repeat(to.saturating_sub(from).max(1));
    }
    format!(
        "{head}{}\n{marks}",
        one_line(text[start..].trim_end(), room)
    )
}

/// The line as it is after the fix.
pub fn changed(line: &ChangedLine, language: Language) -> String {
    let shown = |text: &str| match text.trim() {
        "" => language.pick("(nothing)", "（删掉）").to_owned(),
        text => one_line(text, 4 * WIDTH),
    };
    // In Python the indentation may be the change.
    let keeps_indentation = line.now.trim() == line.was.text.trim();
    let now = line.now.split('\n').map(|text| {
        if keeps_indentation {
            one_line(text, 4 * WIDTH)
        } else {
            shown(text)
        }
    });
    now.map(|text| source_line(line.was.number, &text, language))
        .collect::<Vec<_>>()
        .join("\n")
}
