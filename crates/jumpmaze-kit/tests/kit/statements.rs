//! Statements and packages say what the problem file says, and users' text stays text.

use std::sync::Arc;

use jumpmaze::Rules;
use jumpmaze_kit::contest::problem::Problem;
use jumpmaze_kit::words::{chinese, english};

fn statements(file: &str) -> [String; 2] {
    let problem = Problem::new(Arc::new(file.parse::<Rules>().unwrap())).unwrap();
    let sample = problem.sample(|_| true).unwrap();
    [
        english::statement::latex(&problem, None),
        chinese::statement::markdown(&problem, &sample, None),
    ]
}

#[track_caller]
fn assert_says(file: &str, phrases: &[[&str; 2]]) {
    let statements = statements(file);
    for in_each_language in phrases {
        for (statement, phrase) in statements.iter().zip(in_each_language) {
            assert!(
                statement.contains(phrase),
                "{phrase} is not in\n{statement}"
            );
        }
    }
}

#[test]
fn both_languages_give_the_layout_the_limits_and_the_answer() {
    assert_says(
        "city",
        &[
            [
                "the number of columns $c$ and then the number of rows $r$",
                "列数 $c$、行数 $r$",
            ],
            ["$1 \\le a \\le 13$"; 2],
            ["Devil's City", "# 魔鬼之城"],
        ],
    );
    assert_says(
        "lift",
        &[
            ["$0 \\le a \\le c$"; 2],
            ["The start may be the goal", "起点可能就是终点"],
        ],
    );
    assert_says(
        "gourd",
        &[
            ["$1 \\le a \\le 2^{31} - 1$"; 2],
            ["No spring is on the border", "弹簧不在边界上"],
        ],
    );
    assert_says(
        "boj1890",
        &[
            ["below $2^{63}$", "小于 $2^{63}$"],
            ["always holds $0$", "总是 $0$"],
        ],
    );
    assert_says("boj16174", &[["HaruHaru"; 2], ["Hing"; 2], ["$-1$"; 2]]);
}

#[test]
fn both_languages_say_what_changed_moves_make_matter() {
    let castle = |change: &str| format!("version = 1\nrules = 'gourd'\n{change}");
    assert_says(
        &castle("turns = 'no-repeat'"),
        &[["stopped before it leaves its cell", "还没离开原来的格子"]],
    );
    assert_says(
        &castle("move = 'slide'"),
        &[["ends on the first spring", "第一个弹簧"]],
    );
    assert_says(
        &castle("edge = 'wrap'"),
        &[["would never end", "永远停不下来"]],
    );
}

#[test]
fn users_text_stays_text() {
    let file = "version = 1\nrules = 'city'\nname = '\\input{x} <b>$'\nno-route = '%_'";
    assert_says(
        file,
        &[
            ["\\textbackslash{}input\\{x\\} <b>\\$", "\\<b\\>\\$"],
            ["\\%\\_"; 2],
        ],
    );
}
