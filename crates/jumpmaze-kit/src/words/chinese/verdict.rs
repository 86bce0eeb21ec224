//! The phrases of the report on a program.

use jumpmaze::Maze;

use super::problem::purpose;
use crate::contest::diagnosis::{Cause, Cure, Fault, Logic, Trial};
use crate::contest::problem::Problem;
use crate::contest::stress::{Failed, Risk};
use crate::program::{Ending, Language};
use crate::words::failure::{Limits, Origin, Symptom};

pub const NOT_A_PROOF: &str = "对拍通过说明程序很可能是对的，但这不是证明：\
    只在极少数数据上出现的错误可能漏掉，评测机的编译器可能不同，速度也可能更慢。";
pub const PASSED_GIVEN: &str = "程序在你给的数据上是对的，但在另一份数据上错了。";
pub const INPUT: &str = "输入：";
pub const STANDARD_ERROR: &str = "标准错误输出：";
pub const NOTHING: &str = "（没有输出）";
pub const SHORTEST_ROUTE: &str = "一条最短路，按 (行,列) 写：";
pub const LEADS_TO_CRASH: &str = "这会导致运行时错误。";
pub const MAY_NOT_BE_THE_CAUSE: &str = "下面的问题不一定是原因，但也要改。";
pub const COMPILER_WARNS: &str = "编译器的警告：";

pub fn no_failure(inputs: usize, answer_file: Option<&str>) -> String {
    match answer_file {
        Some(file) => format!("对拍了 {inputs} 个测试点，全部通过（答案取自 {file}）："),
        None => format!("对拍了 {inputs} 个测试点，全部通过（答案取自标准输出）："),
    }
}

pub fn risk(risk: &Risk, problem: &Problem) -> String {
    let statement = &problem.statement;
    match risk {
        Risk::Time { taken, language } => format!(
            "警告：最慢的测试点用了 {:.2} 秒，而题目的时间限制是 {} 秒。{}",
            taken.as_secs_f64(),
            statement.time.as_secs_f64(),
            match language {
                Some(Language::Python) =>
                    "Python 在这里有三倍时限，在 LemonLime 上有十倍，但洛谷和 Hydro 不会多给时间。",
                Some(Language::Java) => "Java 在这里和 Hydro 上有两倍时限。",
                _ => "",
            }
        ),
        Risk::Memory(bytes) => format!(
            "警告：有测试点用了 {} MiB 内存，而题目的内存限制是 {} MiB。",
            bytes >> 20,
            statement.memory_mib
        ),
        Risk::ExitCode(code) => format!(
            "警告：程序的返回值是 {code}，Hydro 和 LemonLime 会判为运行时错误。main 要 return 0。"
        ),
        Risk::ConditionalFile(_) => "警告：程序是否打开文件取决于 ONLINE_JUDGE。这里和洛谷定义了它，\
            Hydro 和 LemonLime 没有，所以程序在那里的做法正好相反。请去掉这个判断，只保留评测系统要求的写法。"
            .to_owned(),
        Risk::HarmlessIndex(defect) => format!(
            "警告：有下标越界。这次碰巧没有出错，但换成洛谷、Hydro 或 LemonLime 的编译器，\
            就可能运行时错误或答案错误。{}",
            super::program::defect(&defect.kind)
        ),
    }
}

pub fn mistake(id: &str, cause: &Cause) -> String {
    match cause {
        Cause::Logic(Logic::Matches { inputs, .. }) => {
            format!("错因：{id}（比对的 {inputs} 个测试点全都吻合）")
        }
        _ => format!("错因：{id}"),
    }
}

pub fn source_line(number: u32, source: &str) -> String {
    format!("第 {number} 行：{source}")
}

pub fn cure(cure: Cure) -> String {
    match cure {
        Cure::Whole(inputs) => format!("只改这一处，程序就通过了试过的全部 {inputs} 个测试点。"),
        Cure::Partial => {
            "改了这一处，程序仍有测试点不通过，所以还有别的错误。先改这一处，再重新对拍。"
                .to_owned()
        }
    }
}

pub fn unknown_cause(failed: &Failed, symptom: Option<Symptom>) -> String {
    let seen = match symptom {
        Some(Symptom::StartIsGoal) => "下面这份数据的起点就是终点。",
        Some(Symptom::MissesRoute) => "下面这份数据有解，程序却认为无解。",
        Some(Symptom::InventsRoute) => "下面这份数据无解，程序却输出了一个数。",
        Some(Symptom::TooLarge) => "在下面这份数据上，程序的答案偏大。",
        Some(Symptom::TooSmall) => "在下面这份数据上，程序的答案偏小。",
        None => "",
    };
    format!(
        "没有查出错因。对拍了 {} 个测试点，错了 {} 个。{seen}",
        failed.tried, failed.failures,
    )
}

pub fn headline(trial: &Trial, origin: Origin, problem: &Problem, limits: Limits) -> String {
    let seconds = (limits.time * trial.run.allowance()).as_secs_f64();
    let verdict = match trial.run.ending {
        _ if trial.fault == Some(Fault::WrongAnswer) => "答案错误".to_owned(),
        Ending::Exited(code) => format!("运行时错误（返回值 {code}）"),
        Ending::Signal(signal) => format!("运行时错误（信号 {signal}）"),
        Ending::TimeLimit => format!("超时（{} 秒后被终止）", seconds),
        Ending::Waited => "超时（程序在等待，不是在计算）".to_owned(),
        Ending::OutputLimit => format!("输出超限（超过 {} MiB 后被终止）", limits.output >> 20),
        Ending::MemoryLimit => format!("内存超限（超过 {} MiB）", limits.memory >> 20),
        Ending::ProcessLimit => "创建的进程太多（已终止）".to_owned(),
        Ending::LeftChildren => "程序结束后还有子进程在运行（已终止）".to_owned(),
    };
    let mut history = Vec::new();
    history.extend(origin.purpose.map(|it| purpose(it, problem).to_owned()));
    history.extend(
        origin
            .shrunk_from
            .map(|cells| format!("由 {cells} 个格子缩小而来")),
    );
    let cells = trial.input.cells();
    if history.is_empty() {
        format!("{verdict}。出错的数据有 {cells} 个格子。")
    } else {
        format!(
            "{verdict}。出错的数据有 {cells} 个格子（{}）。",
            history.join("；")
        )
    }
}

pub fn input_too_large(cases: &[Maze]) -> String {
    let shape = match cases {
        [maze] => format!("{} 行 {} 列", maze.grid().rows(), maze.grid().cols()),
        _ => format!("{} 组数据", cases.len()),
    };
    format!("输入：太大，不显示（{shape}）。")
}

pub fn expected(first_case: usize) -> String {
    match first_case {
        1 => "正确答案：".to_owned(),
        _ => format!("正确答案（从第 {first_case} 组起）："),
    }
}

pub fn actual(answer_file: Option<&str>) -> String {
    match answer_file {
        Some(file) => format!("你的输出（{file}）："),
        None => "你的输出：".to_owned(),
    }
}

pub fn case(number: usize) -> String {
    format!("第 {number} 组数据：")
}
