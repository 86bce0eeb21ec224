//! The words of a class's marks and feedback.

use jumpmaze::language::plural;
use jumpmaze::{Language, say};

use crate::grading::{Missing, Submission, TestResult};

pub fn columns(language: Language) -> [&'static str; 3] {
    ["pupil", "score", "total"].map(|name| heading(name, language))
}

/// A heading or a status of `marks.csv`, for people to read.
pub fn heading(name: &str, language: Language) -> &str {
    let chinese = match name {
        "pupil" => "学生",
        "score" => "得分",
        "total" => "总分",
        "mistakes" => "错因",
        "status" => "状态",
        "file" => "程序",
        "feedback" => "反馈",
        "test" => "测试点",
        "marked" => "已评测",
        "compile-error" => "编译错误",
        "missing" => "没有程序",
        "not-run" => "无法运行",
        other => other,
    };
    language.pick(name, chinese)
}

pub fn causes_in(problem: &str, language: Language) -> String {
    say!(language, "What is wrong in {problem}:", "{problem}的错因：")
}

pub fn your_program(language: Language) -> &'static str {
    language.pick("Your program", "你的程序")
}

pub fn points_columns(has_subtasks: bool, language: Language) -> [&'static str; 5] {
    let mut columns = language.pick(
        ["Group", "Tests", "Points are for", "Passed", "Points"],
        ["分组", "测试点", "计分方式", "通过", "得分"],
    );
    if has_subtasks {
        columns[0] = language.pick("Subtask", "子任务");
    }
    columns
}

pub fn scoring(needs_all: bool, language: Language) -> &'static str {
    if needs_all {
        language.pick("passing all of them", "全部通过才得分")
    } else {
        language.pick("each test", "按测试点得分")
    }
}

pub fn most_made(language: Language) -> &'static str {
    language.pick("The mistakes most made:", "最常见的错误：")
}

pub fn cause(language: Language) -> &'static str {
    language.pick("What is wrong", "错在哪里")
}

pub fn example(language: Language) -> &'static str {
    language.pick("An input that shows it", "一份会出错的数据")
}

pub fn not_compiled(language: Language) -> &'static str {
    language.pick(
        "Your program does not compile. Fix the first error, and then compile it again.",
        "你的程序没有通过编译。先改第一条错误，再重新编译。",
    )
}

pub fn not_run(language: Language) -> &'static str {
    language.pick(
        "Your program could not be run on this computer, so it has no score yet. The fault is not \
        yours.",
        "这台电脑没能运行你的程序，所以还没有分数。这不是你的错。",
    )
}

pub fn all_right(language: Language) -> &'static str {
    language.pick(
        "Your program passed every test, and no other input was found on which it fails.",
        "你的程序通过了所有测试点，对拍也没有发现错误。",
    )
}

pub fn lucky(language: Language) -> &'static str {
    language.pick(
        "Your program passed every test, but it fails on another input.",
        "你的程序通过了所有测试点，但在另一份数据上错了。",
    )
}

pub fn outcome(outcome: TestResult, language: Language) -> &'static str {
    match outcome {
        TestResult::Accepted => language.pick("accepted", "通过"),
        TestResult::WrongAnswer => language.pick("wrong answer", "答案错误"),
        TestResult::Crash => language.pick("crash", "运行时错误"),
        TestResult::TimeLimit => language.pick("time limit", "超时"),
        TestResult::MemoryLimit => language.pick("memory limit", "内存超限"),
        TestResult::OutputLimit => language.pick("too much output", "输出超限"),
    }
}

/// In place of the names of mistakes.
pub fn unnamed(work: &Submission, language: Language) -> &'static str {
    match work {
        Submission::Missing(Missing::NoProgram(_)) => {
            language.pick("(no program)", "（没有找到程序）")
        }
        Submission::Missing(Missing::OtherProblem(_)) => {
            language.pick("(named for another problem)", "（文件名是另一道题的）")
        }
        Submission::Missing(Missing::Doubt(_)) => {
            language.pick("(more than one program)", "（有不止一份程序）")
        }
        Submission::NotCompiled(_) => language.pick("(does not compile)", "（编译错误）"),
        Submission::NotRun(_) => language.pick("(COULD NOT BE RUN)", "（无法运行！）"),
        Submission::Scored(_) => language.pick("(cause not known)", "（原因不明）"),
    }
}

pub fn page_title(pupil: &str, score: Option<u32>, problems: usize, language: Language) -> String {
    match score {
        Some(score) => say!(
            language,
            "{pupil}: {score} out of {full}",
            "{pupil}：{score} 分（满分 {full}）",
            full = 100 * problems
        ),
        None => say!(language, "{pupil}: not marked", "{pupil}：未评测"),
    }
}

pub fn about(problem: &str, file: Option<&str>, language: Language) -> String {
    match file {
        Some(file) => say!(
            language,
            "Problem: {problem}. Program: {file}",
            "题目：{problem}。程序：{file}"
        ),
        None => say!(language, "Problem: {problem}.", "题目：{problem}。"),
    }
}

/// For the pupil and for the teacher.
pub fn missing(missing: &Missing, language: Language) -> String {
    match missing {
        Missing::NoProgram(others) if others.is_empty() => {
            say!(language, "No program was found.", "没有找到程序。")
        }
        Missing::NoProgram(others) => say!(
            language,
            "No program was found. The folder holds {}.",
            "没有找到程序。文件夹里有 {}。",
            language.list(others, language.pick(" and ", " 和 "))
        ),
        Missing::OtherProblem(file) => say!(
            language,
            "The only program, {file}, is named for another problem.",
            "唯一的程序 {file} 用的是另一道题的名字。"
        ),
        Missing::Doubt(files) => say!(
            language,
            "It is not clear which program to mark: {}.",
            "不能确定该评测哪一份：{}。",
            language.list(files, language.pick(" or ", " 还是 "))
        ),
    }
}

pub fn name_it(name: &str, language: Language) -> String {
    say!(
        language,
        "Keep one program named {name}.cpp, or the same with .c, .pas, .py, .java or .rs.",
        "请只保留一份名为 {name}.cpp 的程序（扩展名也可以是 .c、.pas、.py、.java 或 .rs）。"
    )
}

pub fn summary_title(problem: &str, language: Language) -> String {
    say!(
        language,
        "{problem}: the mistakes most made",
        "{problem}：常见错误讲评"
    )
}

pub fn totals(pupils: usize, full: usize, unmarked: usize, language: Language) -> String {
    say!(
        language,
        "{pupils} pupil{s}: {full} with full marks, and {unmarked} with no program that runs.",
        "共 {pupils} 人，{full} 人满分，{unmarked} 人没有能运行的程序。",
        s = plural(pupils)
    )
}

pub fn made_by(title: &str, pupils: usize, language: Language) -> String {
    say!(
        language,
        "{title} ({pupils} pupil{s})",
        "{title}（{pupils} 人）",
        s = plural(pupils)
    )
}

pub fn causes_unknown(programs: usize, language: Language) -> String {
    say!(
        language,
        "For {programs} wrong program{s}, the cause is not known.",
        "另有 {programs} 份错误的程序没有查出原因。",
        s = plural(programs)
    )
}
