//! The report on a new set: what each test is for, and what each wrong program would score.

use jumpmaze::language::plural;
use jumpmaze::{Language, say};
use jumpmaze_kit::words::columns::Align::{Left, Right};
use jumpmaze_kit::words::columns::{columns, row};
use jumpmaze_kit::words::layout::{one_line, paragraph};

use crate::mistakes::Mistake;
use crate::problem::Problem;
use crate::test_set::{MAX_FOR_A_SHORTCUT, NearMisses, NoSet, Rival, Standing, Test, TestSet};
use crate::words::problem;
use crate::words::problem::untestable;

const LONGEST_ANSWER: usize = 20;

pub fn report(set: &TestSet, problem: &Problem, language: Language) -> String {
    let standings = set.standings();
    let mut notes: Vec<String> = standings
        .iter()
        .filter_map(|standing| shortfall(standing, set.catches_wanted(), language))
        .collect();
    notes.push(match &set.near_misses {
        Some(near_misses) => near_miss_note(near_misses, language),
        None => language
            .pick(
                "A set of under 10 tests does not go after the near misses.",
                "测试点少于 10 个时，不会专门去卡细节错误。",
            )
            .to_owned(),
    });
    let notes: String = notes.iter().map(|note| paragraph(note)).collect();
    format!(
        "{}\n{}\n{notes}",
        tests(set, problem, language),
        scores(&standings, language)
    )
}

fn tests(set: &TestSet, problem: &Problem, language: Language) -> String {
    let mut rows = vec![row(&language.pick(
        ["subtask", "test", "points", "size", "answer", "purpose"],
        ["子任务", "测试点", "分值", "规模", "答案", "用途"],
    ))];
    for group in &set.scheme.groups {
        for (nth, &place) in group.tests.iter().enumerate() {
            let test = &set.tests[place];
            rows.push(vec![
                (group.subtask + 1).to_string(),
                (place + 1).to_string(),
                if nth == 0 {
                    group.points.to_string()
                } else {
                    "|".to_owned()
                },
                size(test, language),
                answer(test),
                problem::purpose(test.purpose, problem, language).to_owned(),
            ]);
        }
    }
    let first_shown = usize::from(problem.statement.subtasks.is_empty());
    let rows: Vec<Vec<String>> = rows.iter().map(|row| row[first_shown..].to_vec()).collect();
    let mut text = columns(
        &rows,
        &[Right, Right, Right, Left, Right, Left][first_shown..],
    );
    if set.scheme.has_bundles() {
        text += language.pick(
            "A | joins a test to the one above: their points need all of them.",
            "| 表示与上一个测试点捆绑：全部通过才得分。",
        );
        text += "\n";
    }
    text
}

fn size(test: &Test, language: Language) -> String {
    let cases = &test.input.cases;
    let (rows, cols) = cases
        .iter()
        .map(jumpmaze_kit::view::extent)
        .max_by_key(|(rows, cols)| rows * cols)
        .expect("a test has a case");
    let size = format!("{rows}x{cols}");
    match cases.len() {
        1 => size,
        count => say!(
            language,
            "{count} cases, to {size}",
            "{count} 组，最大 {size}"
        ),
    }
}

fn answer(test: &Test) -> String {
    let first = one_line(
        &test.input.answers[0].to_string().replace('\n', " / "),
        LONGEST_ANSWER,
    );
    if test.input.cases.len() > 1 {
        first + ", ..."
    } else {
        first
    }
}

fn scores(standings: &[Standing], language: Language) -> String {
    let mut rows = vec![row(&language.pick(
        ["wrong program", "score at most", "tests failed"],
        ["错误做法", "最高得分", "未通过的测试点"],
    ))];
    for standing in standings {
        let name = match &standing.rival {
            Rival::Mistake(mistake) => mistake.id().to_owned(),
            Rival::Constant(answer) => {
                say!(
                    language,
                    "prints a constant ({})",
                    "只输出固定答案（{}）",
                    one_line(&answer.to_string(), LONGEST_ANSWER)
                )
            }
            Rival::Original { .. } => language
                .pick("solves the original problem", "照搬原题的程序")
                .to_owned(),
        };
        rows.push(vec![
            name,
            standing.score.to_string(),
            standing.failed.to_string(),
        ]);
    }
    columns(&rows, &[Left, Right, Right])
}

/// What the set was meant to do to this program, and does not.
fn shortfall(standing: &Standing, catches_wanted: usize, language: Language) -> Option<String> {
    let most = MAX_FOR_A_SHORTCUT;
    Some(match standing.rival {
        Rival::Mistake(mistake) if standing.failed == 0 => say!(
        language,
        "{} CAN PASS every test; ask for more tests.",
        "{} 可能通过所有测试点；请增加测试点。", mistake.id()
    ),
        Rival::Mistake(mistake) if standing.failed < catches_wanted => {
            say!(
        language,
        "{} could not be made to fail {catches_wanted} tests; ask for more tests.",
        "没能让 {} 至少错 {catches_wanted} 个测试点；请增加测试点。", mistake.id()
    )
        }
        Rival::Mistake(_) => return None,
        _ if standing.score <= most => return None,
        Rival::Constant(_) => say!(
        language,
        "A constant could not be kept to {most} points; ask for more tests, or widen the limits.",
        "没能把只输出固定答案的得分压到 {most} 分以内；请增加测试点，或者放宽数据范围。"
    ),
        Rival::Original { ever_differs: true } => say!(
        language,
        "A program for the original problem could not be kept to {most} points; ask for more \
        tests, or widen the limits.",
        "没能把原题程序的得分压到 {most} 分以内；请增加测试点，或者放宽数据范围。"
    ),
        Rival::Original {
            ever_differs: false,
        } => language.pick(
        "No input was found on which the changed moves give another answer, so a program for the \
        original problem passes. Change the rules in another way.",
        "没有找到改了走法后答案会变的数据，所以原题的程序也能通过。请换一种改法。",
    ).to_owned(),
    })
}

pub(super) fn near_miss_note(near_misses: &NearMisses, language: Language) -> String {
    let each = |(mistake, count): (Mistake, usize)| format!("{} ({count})", mistake.id());
    let which = Vec::from_iter(near_misses.passing_by_mistake().map(each)).join(", ");
    let (total, passing) = (near_misses.total, near_misses.passing.len());
    let all = say!(
        language,
        "{total} near misses (rarer slips, such as one wrong direction, turn or number)",
        "{total} 种细节错误（比如只写错一个方向、一种转向或一个数）"
    );
    match passing {
        0 => say!(language, "All {all} fail a test.", "{all}都会被卡掉。"),
        _ => say!(
            language,
            "Of {all}, {passing} may pass every test: {which}. More tests \
            would help.",
            "{all}中，有 {passing} 种可能通过所有测试点：{which}。建议增加测试点。"
        ),
    }
}

pub fn count_of_tests(count: usize, language: Language) -> String {
    say!(
        language,
        "{count} test{s}",
        "{count} 个测试点",
        s = plural(count)
    )
}

pub fn refusal(refusal: NoSet, language: Language) -> String {
    match refusal {
        NoSet::Problem(reason) => untestable(reason, language),
        NoSet::Subtask(number, reason) => say!(
            language,
            "subtask {number}: {}",
            "子任务 {number}：{}",
            untestable(reason, language)
        ),
        NoSet::FewerTestsThanSubtasks(count) => say!(
            language,
            "each of the {count} subtasks needs a test; ask for more tests",
            "{count} 个子任务各自至少要有一个测试点；请增加测试点"
        ),
    }
}
