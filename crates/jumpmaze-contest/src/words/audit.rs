//! The end of an audit: which mistakes would pass.

use jumpmaze::language::plural;
use jumpmaze::{Language, say};
use jumpmaze_kit::words::layout::{one_line, paragraph};

use crate::audit::{Summary, TestFault};
use crate::problem::MAX_CELLS;
use crate::test_set::Caught;
use crate::words::test_set::near_miss_note;

pub fn summary(summary: &Summary, language: Language) -> String {
    let mut text = String::new();
    if summary.faulty > 0 {
        text += &format!(
            "\n{}\n",
            language.pick(
                "A faulty test counts as catching nothing.",
                "有问题的测试点不算卡住了任何错误。",
            )
        );
    }
    for caught in &summary.mistakes {
        let outcome = outcome(caught, language);
        text += &format!("{:24}{outcome}\n", caught.mistake.id());
    }
    let mut advice = near_miss_note(&summary.near_misses, language);
    if !summary.near_misses.passing.is_empty() {
        advice.insert_str(0, language.pick("Advice: ", "建议："));
    }
    let mut advice = paragraph(&advice);
    if summary.lacks_many_routes {
        advice += &paragraph(language.pick(
        "Advice: no test has very many shortest routes, so an exponential search may pass: one \
        that backtracks, or marks a state only as it leaves the queue. `jumpmaze tests` writes \
        such tests.",
        "建议：没有哪个测试点的最短路特别多，所以指数级的搜索（回溯，或者出队时才标记）可能通过。\
        `jumpmaze tests` 会生成这样的测试点。",
    ));
    }
    format!("{text}\n{advice}\n{}\n", totals(summary, language))
}

/// `input` and `answers` are the names of the test's files.
pub fn fault(fault: &TestFault, input: &str, answers: &[String], language: Language) -> String {
    let shown = |word: &Option<String>| {
        word.as_ref()
            .map_or(say!(language, "nothing", "空的"), |word| {
                one_line(word, 40)
            })
    };
    match fault {
        TestFault::Invalid(violation) => say!(
            language,
            "{input}: invalid input: {violation}",
            "{input}: 输入不合法：{violation}",
            violation = violation.in_words(language)
        ),
        TestFault::MoreViolations(more) => say!(
            language,
            "{input}: and {more} more",
            "{input}: 还有 {more} 处"
        ),
        TestFault::NoAnswer => say!(
            language,
            "{input}: no answer: there is no .ans or .out beside it",
            "{input}: 没有答案：旁边没有 .ans 或 .out 文件"
        ),
        TestFault::WrongAnswer {
            file,
            case,
            given,
            right,
        } => say!(
            language,
            "{file}: wrong answer: case {case} has {given}, but should have {right}",
            "{file}: 答案有误：第 {case} 组是 {given}，应该是 {right}",
            file = answers[*file],
            given = shown(given),
            right = shown(right)
        ),
    }
}

pub fn too_large(language: Language) -> String {
    say!(
        language,
        "it has over {MAX_CELLS} cells, which is the limit for one test; split it, or move it \
        away",
        "超过了一个测试点最多 {MAX_CELLS} 个格子的限制；请把它拆开或移走"
    )
}

pub fn outcome(caught: &Caught, language: Language) -> String {
    match (caught.fewest, caught.most) {
        (_, 0) => say!(language, "PASSES every test", "能通过所有测试点"),
        (0, _) => say!(
            language,
            "PASSES every test in some of its forms",
            "某些写法能通过所有测试点"
        ),
        (fewest, _) => say!(
            language,
            "fails at least {fewest}",
            "至少错 {fewest} 个测试点"
        ),
    }
}

pub fn totals(summary: &Summary, language: Language) -> String {
    let (tests, faulty, passing) = (summary.tests, summary.faulty, summary.passing());
    say!(
        language,
        "{tests} test{test_s}: {faulty} faulty; {passing} mistake{mistake_s} would pass.",
        "共 {tests} 个测试点，{faulty} 个有问题；{passing} 种常见错误能通过。",
        test_s = plural(tests),
        mistake_s = plural(passing)
    )
}
