//! The phrases of the report on a program. A label ends in the space that follows it.

use jumpmaze::language::plural;
use jumpmaze::{Language, Maze, say};
use jumpmaze_contest::inputs::Purpose;
use jumpmaze_contest::problem::{MAX_CELLS, Problem};
use jumpmaze_contest::words::problem::purpose;
use jumpmaze_kit::words::in_own_words;

use crate::diagnosis::{Cause, Fault, Fix, Logic};
use crate::program::Ending;
use crate::source::SourceLanguage;
use crate::stress::{Failed, Risk, Unusable};
use crate::words::failure::{RunLimits, Symptom};

pub fn not_a_proof(language: Language) -> &'static str {
    language.pick(
        "This is strong evidence, not a proof: a fault that needs one rare input can hide, and a \
        judge may have another compiler and a slower machine.",
        "对拍通过说明程序很可能是对的，但这不是证明：只在极少数数据上出现的错误可能漏掉，\
        评测机的编译器可能不同，速度也可能更慢。",
    )
}

pub fn passed_given(language: Language) -> &'static str {
    language.pick(
        "The program is right on your own input here, but not on another.",
        "程序在你给的数据上是对的，但在另一份数据上错了。",
    )
}

pub fn input(language: Language) -> &'static str {
    language.pick("Input:", "输入：")
}

pub fn standard_error(language: Language) -> &'static str {
    language.pick("On standard error: ", "标准错误输出：")
}

pub fn nothing(language: Language) -> &'static str {
    language.pick("(nothing)", "（没有输出）")
}

pub fn shortest_route(is_line: bool, language: Language) -> &'static str {
    if is_line {
        return language.pick("A shortest route: ", "一条最短路：");
    }

    language.pick(
        "A shortest route, by (row,column): ",
        "一条最短路，按 (行,列) 写：",
    )
}

pub fn leads_to_crash(language: Language) -> &'static str {
    language.pick("That leads to a crash. ", "这会导致运行时错误。")
}

pub fn may_not_be_the_cause(language: Language) -> &'static str {
    language.pick(
        "This may not be the cause, but fix it too. ",
        "下面的问题不一定是原因，但也要改。",
    )
}

pub fn compiler_warns(language: Language) -> &'static str {
    language.pick("The compiler warns: ", "编译器的警告：")
}

fn channel(answer_file: Option<&str>, language: Language) -> String {
    match answer_file {
        Some(file) => say!(language, "{file}", " {file}"),
        None => say!(language, "standard output", "标准输出"),
    }
}

pub fn no_failure(inputs: usize, answer_file: Option<&str>, language: Language) -> String {
    say!(
        language,
        "No failure in {inputs} input{s}, with the answers taken from {channel}:",
        "对拍了 {inputs} 个测试点，全部通过（答案取自{channel}）：",
        s = plural(inputs),
        channel = channel(answer_file, language)
    )
}

fn extra_time(written_in: Option<SourceLanguage>, language: Language) -> &'static str {
    match written_in {
        Some(SourceLanguage::Python) => language.pick(
            " Python gets three times as long here, and ten times on LemonLime, but no extra time \
            on Luogu and Hydro.",
            "Python 在这里有三倍时限，在 LemonLime 上有十倍，但洛谷和 Hydro 不会多给时间。",
        ),
        Some(SourceLanguage::Java) => language.pick(
            " Java gets twice as long here and on Hydro.",
            "Java 在这里和 Hydro 上有两倍时限。",
        ),
        _ => "",
    }
}

pub fn risk(risk: &Risk, problem: &Problem, language: Language) -> String {
    let statement = &problem.statement;
    match risk {
        Risk::Time {
            taken,
            language: written_in,
        } => say!(
            language,
            "Warning: the slowest run took {taken:.2} s, and the problem allows {time} s.{extra}",
            "警告：最慢的测试点用了 {taken:.2} 秒，而题目的时间限制是 {time} 秒。{extra}",
            taken = taken.as_secs_f64(),
            time = statement.time.as_secs_f64(),
            extra = extra_time(*written_in, language)
        ),
        Risk::Memory(bytes) => say!(
            language,
            "Warning: a run took {} MiB of memory, and the problem allows {} MiB.",
            "警告：有测试点用了 {} MiB 内存，而题目的内存限制是 {} MiB。",
            bytes >> 20,
            statement.memory_mib
        ),
        Risk::ExitCode(code) => say!(
            language,
            "Warning: the exit code was {code}, which Hydro and LemonLime count as a run-time \
            error. Return 0 from main.",
            "警告：程序的返回值是 {code}，Hydro 和 LemonLime 会判为运行时错误。main 要 return 0。"
        ),
        Risk::ConditionalFile(_) => say!(
            language,
            "Warning: whether the program opens a file depends on ONLINE_JUDGE. That is defined \
            here and on Luogu, but not on Hydro or LemonLime, where the program will do the \
            opposite. Remove the test, and keep what your judge needs.",
            "警告：程序是否打开文件取决于 ONLINE_JUDGE。这里和洛谷定义了它，Hydro 和 LemonLime \
            没有，所以程序在那里的做法正好相反。请去掉这个判断，只保留评测系统要求的写法。"
        ),
        Risk::HarmlessIndex(defect) => say!(
            language,
            "Warning: an index is out of range. That did no harm here, but with the compiler of \
            Luogu, Hydro or LemonLime it may crash or change the answer. {}",
            "警告：有下标越界。这次碰巧没有出错，但换成洛谷、Hydro 或 LemonLime 的编译器，\
            就可能运行时错误或答案错误。{}",
            crate::words::program::defect(&defect.kind, language)
        ),
    }
}

pub fn mistake(id: &str, cause: &Cause, language: Language) -> String {
    match cause {
        Cause::Logic(Logic::Matches { inputs, .. }) => say!(
            language,
            "Mistake: {id} (it fits all {inputs} inputs compared)",
            "错因：{id}（比对的 {inputs} 个测试点全都吻合）"
        ),
        _ => say!(language, "Mistake: {id}", "错因：{id}"),
    }
}

pub fn fix(fix: Fix, language: Language) -> String {
    match fix {
        Fix::Whole(inputs) => say!(
            language,
            "With only this changed, the program passed all {inputs} inputs that were tried.",
            "只改这一处，程序就通过了试过的全部 {inputs} 个测试点。"
        ),
        Fix::Partial => say!(
            language,
            "With this changed, the program still fails some inputs, so it has another fault too. \
            Fix this one, and test it again.",
            "改了这一处，程序仍有测试点不通过，所以还有别的错误。先改这一处，再重新对拍。"
        ),
    }
}

pub fn unknown_cause(failed: &Failed, symptom: Option<Symptom>, language: Language) -> String {
    let seen = match symptom {
        Some(Symptom::StartIsGoal) => language.pick(
            " In the failing one, the start is the goal.",
            "出错的数据的起点就是终点。",
        ),
        Some(Symptom::MissesRoute) => language.pick(
            " On the failing one, it finds no route though there is one.",
            "出错的数据有解，程序却认为无解。",
        ),
        Some(Symptom::InventsRoute) => language.pick(
            " On the failing one, it prints a number though there is no route.",
            "出错的数据无解，程序却输出了一个数。",
        ),
        Some(Symptom::TooLarge) => language.pick(
            " On the failing one, its answer is too large.",
            "在出错的数据上，程序的答案偏大。",
        ),
        Some(Symptom::TooSmall) => language.pick(
            " On the failing one, its answer is too small.",
            "在出错的数据上，程序的答案偏小。",
        ),
        None => "",
    };
    say!(
        language,
        "The cause is not known. The program failed {failures} of the {tried} input{s} \
        tried.{seen}",
        "没有查出错因。对拍了 {tried} 个测试点，错了 {failures} 个。{seen}",
        failures = failed.failures,
        tried = failed.tried,
        s = plural(failed.tried)
    )
}

pub fn headline(
    failed: &Failed,
    problem: &Problem,
    limits: RunLimits,
    language: Language,
) -> String {
    let trial = &failed.trial;
    let seconds = (limits.time * trial.run.allowance()).as_secs_f64();
    let verdict = match trial.run.ending {
        _ if trial.fault == Some(Fault::WrongAnswer) => say!(language, "Wrong answer", "答案错误"),
        Ending::Exited(code) => say!(
            language,
            "Crash (exit code {code})",
            "运行时错误（返回值 {code}）"
        ),
        Ending::Signal(signal) => say!(
            language,
            "Crash (signal {signal})",
            "运行时错误（信号 {signal}）"
        ),
        Ending::TimeLimit => say!(
            language,
            "Time-out (stopped after {seconds} s)",
            "超时（{seconds} 秒后被终止）"
        ),
        Ending::Waited => say!(
            language,
            "Time-out (it was waiting, not working)",
            "超时（程序在等待，不是在计算）"
        ),
        Ending::OutputLimit => say!(
            language,
            "Too much output (stopped past {} MiB)",
            "输出超限（超过 {} MiB 后被终止）",
            limits.output >> 20
        ),
        Ending::MemoryLimit => say!(
            language,
            "Too much memory (over {} MiB)",
            "内存超限（超过 {} MiB）",
            limits.memory >> 20
        ),
        Ending::ProcessLimit => say!(
            language,
            "Too many processes (now stopped)",
            "创建的进程太多（已终止）"
        ),
        Ending::LeftChildren => say!(
            language,
            "Child processes left running (now stopped)",
            "程序结束后还有子进程在运行（已终止）"
        ),
    };
    let mut history = Vec::new();
    // The other purposes are no hint at the fault.
    if let Purpose::Given | Purpose::Extreme(_) = failed.purpose {
        history.push(purpose(failed.purpose, problem, language).to_owned());
    }
    let before = failed.cells_before;
    if before > trial.input.cells() {
        history.push(say!(
            language,
            "shrunk from {before}",
            "由 {before} 个格子缩小而来"
        ));
    }
    let cells = jumpmaze_kit::words::cells(trial.input.cells(), language);
    let text = if history.is_empty() {
        say!(
            language,
            "{verdict} on an input of {cells}.",
            "{verdict}。出错的数据有 {cells}。"
        )
    } else {
        say!(
            language,
            "{verdict} on an input of {cells} ({history}).",
            "{verdict}。出错的数据有 {cells}（{history}）。",
            history = history.join(language.pick("; ", "；"))
        )
    };
    in_own_words(&text, &problem.rules, language)
}

pub fn input_too_large(cases: &[Maze], language: Language) -> String {
    let shape = match cases {
        [maze] => jumpmaze_kit::words::size(maze, language),
        _ => say!(
            language,
            "{cases} case{s}",
            "{cases} 组数据",
            cases = cases.len(),
            s = plural(cases.len())
        ),
    };
    say!(
        language,
        "Input: too large to show ({shape}).",
        "输入：太大，不显示（{shape}）。"
    )
}

pub fn expected(first_case: usize, language: Language) -> String {
    match first_case {
        1 => say!(language, "Expected: ", "正确答案："),
        _ => say!(
            language,
            "Expected for case {first_case} on: ",
            "正确答案（从第 {first_case} 组起）："
        ),
    }
}

pub fn actual(answer_file: Option<&str>, language: Language) -> String {
    match answer_file {
        Some(file) => say!(language, "Actual, from {file}: ", "你的输出（{file}）："),
        None => say!(language, "Actual, from standard output: ", "你的输出："),
    }
}

pub fn case(number: usize, language: Language) -> String {
    say!(language, "Case {number}:", "第 {number} 组数据：")
}

pub fn unusable(reason: &Unusable, language: Language) -> String {
    let remedy = language.pick(
        "a right program may fail such an input, so give one that the statement allows",
        "正确的程序也可能过不了这样的数据，请换一份符合题意的",
    );
    match reason {
        Unusable::Unreadable(error) => error.in_words(language),
        Unusable::TooLarge => say!(
            language,
            "it has over {MAX_CELLS} cells; give a smaller input",
            "它超过了 {MAX_CELLS} 个格子；请换一份小些的数据"
        ),
        Unusable::Invalid(violation) => say!(
            language,
            "it is outside the statement: {}; {}; {remedy}",
            "它不合题意：{}；{}；{remedy}",
            violation.message(language).cause,
            violation.message(language).remedy
        ),
    }
}
