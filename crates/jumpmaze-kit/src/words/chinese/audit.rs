//! What is wrong with someone's test set.

use super::{error, one_line};
use crate::contest::audit::{Summary, TestFault};
use crate::contest::problem::MOST_CELLS;
use crate::contest::test_set::Caught;

pub const FAULTY_CATCH_NOTHING: &str = "有问题的测试点不算卡住了任何错误。";
pub const LACKS_MANY_ROUTES: &str = "建议：没有哪个测试点的最短路特别多，所以指数级的搜索（回溯，\
    或者出队时才标记）可能通过。`jumpmaze tests` 会生成这样的测试点。";
pub const ADVICE: &str = "建议：";

/// `input` and `answers` are the names of the test's files.
pub fn fault(fault: &TestFault, input: &str, answers: &[String]) -> String {
    let shown = |word: &Option<String>| {
        word.as_ref()
            .map_or("空的".to_owned(), |word| one_line(word, 40))
    };
    match fault {
        TestFault::Invalid(violation) => {
            format!("{input}: 输入不合法：{}", error::message(violation))
        }
        TestFault::MoreViolations(more) => format!("{input}: 还有 {more} 处"),
        TestFault::NoAnswer => format!("{input}: 没有答案：旁边没有 .ans 或 .out 文件"),
        TestFault::WrongAnswer {
            file,
            case,
            given,
            right,
        } => {
            format!(
                "{}: 答案有误：第 {case} 组是 {}，应该是 {}",
                answers[*file],
                shown(given),
                shown(right)
            )
        }
    }
}

pub fn too_large() -> String {
    format!("超过了一个测试点最多 {MOST_CELLS} 个格子的限制；请把它拆开或移走")
}

pub fn outcome(caught: &Caught) -> String {
    match (caught.fewest, caught.most) {
        (_, 0) => "能通过所有测试点".to_owned(),
        (0, _) => "某些写法能通过所有测试点".to_owned(),
        (fewest, _) => format!("至少错 {fewest} 个测试点"),
    }
}

pub fn totals(summary: &Summary) -> String {
    format!(
        "共 {} 个测试点，{} 个有问题；{} 种常见错误能通过。",
        summary.tests,
        summary.faulty,
        summary.passing()
    )
}
