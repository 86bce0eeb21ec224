//! The words of a class's marks and feedback.

use super::listed;
use crate::contest::marking::{Missing, Outcome, Pupil, Work};

pub const COLUMNS: [&str; 3] = ["学生", "得分", "错因"];
pub const MOST_MADE: &str = "最常见的错误：";
pub const CAUSE: &str = "错在哪里";
pub const EXAMPLE: &str = "一份会出错的数据";
pub const NOT_COMPILED: &str = "你的程序没有通过编译。先改第一条错误，再重新编译。";
pub const NOT_RUN: &str = "这台电脑没能运行你的程序，所以还没有分数。这不是你的错。";
pub const ALL_RIGHT: &str = "你的程序通过了所有测试点，对拍也没有发现错误。";
pub const LUCKY: &str = "你的程序通过了所有测试点，但在另一份数据上错了。";

pub fn outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Accepted => "通过",
        Outcome::WrongAnswer => "答案错误",
        Outcome::Crash => "运行时错误",
        Outcome::TimeLimit => "超时",
        Outcome::MemoryLimit => "内存超限",
        Outcome::OutputLimit => "输出超限",
    }
}

/// In place of the names of mistakes.
pub fn unnamed(work: &Work) -> &'static str {
    match work {
        Work::Missing(Missing::NoProgram(_)) => "（没有找到程序）",
        Work::Missing(Missing::OtherProblem(_)) => "（文件名是另一道题的）",
        Work::Missing(Missing::Doubt(_)) => "（有不止一份程序）",
        Work::NotCompiled(_) => "（编译错误）",
        Work::NotRun(_) => "（无法运行！）",
        Work::Marked(_) => "（原因不明）",
    }
}

pub fn page_title(pupil: &str, score: Option<u32>) -> String {
    match score {
        Some(score) => format!("{pupil}：{score} 分"),
        None => format!("{pupil}：未评测"),
    }
}

pub fn about(problem: &str, file: Option<&str>) -> String {
    match file {
        Some(file) => format!("题目：{problem}，满分 100。程序：{file}"),
        None => format!("题目：{problem}，满分 100。"),
    }
}

/// For the pupil and for the teacher.
pub fn missing(missing: &Missing) -> String {
    match missing {
        Missing::NoProgram(others) if others.is_empty() => "没有找到程序。".to_owned(),
        Missing::NoProgram(others) => {
            format!("没有找到程序。文件夹里有 {}。", listed(others, " 和 "))
        }
        Missing::OtherProblem(file) => format!("唯一的程序 {file} 用的是另一道题的名字。"),
        Missing::Doubt(files) => format!("不能确定该评测哪一份：{}。", listed(files, " 还是 ")),
    }
}

pub fn name_it(name: &str) -> String {
    format!("请只保留一份名为 {name}.cpp 的程序（扩展名也可以是 .c、.pas、.py、.java 或 .rs）。")
}

pub fn summary_title(problem: &str) -> String {
    format!("{problem}：常见错误讲评")
}

pub fn totals(pupils: &[Pupil]) -> String {
    let full = pupils
        .iter()
        .filter(|pupil| pupil.score() == Some(100))
        .count();
    let unmarked = pupils
        .iter()
        .filter(|pupil| pupil.marked().is_none())
        .count();
    format!(
        "共 {} 人，{full} 人满分，{unmarked} 人没有能运行的程序。",
        pupils.len()
    )
}

pub fn made_by(id: &str, pupils: usize) -> String {
    format!("{id}（{pupils} 人）")
}

pub fn causes_unknown(programs: usize) -> String {
    format!("另有 {programs} 份错误的程序没有查出原因。")
}
