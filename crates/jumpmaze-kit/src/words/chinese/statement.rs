//! A problem's statement, as Markdown.

use jumpmaze::Rules;
use jumpmaze::unstable::statement::{Cases, Field, Line, Statement};
use jumpmaze::unstable::{PlaceKind, QuestionKind, other_names};

use super::rules;
use crate::clauses::{self, Contents};
use crate::contest::problem::{Input, Problem};
use crate::words::maths::{self, CASES, NUMBER, symbol};

/// Users' text as Markdown shows it and does not obey it.
fn plain(text: impl ToString) -> String {
    let mut escaped = String::new();
    for c in text.to_string().chars() {
        if c.is_ascii_punctuation() {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

/// `files` is set where programs use files rather than standard streams.
pub fn markdown(problem: &Problem, sample: &Input, files: Option<&str>) -> String {
    let statement = &problem.statement;
    let channel = match files {
        Some(name) => format!("从文件 `{name}.in` 读入，输出到文件 `{name}.out`。"),
        None => "使用标准输入输出。".to_owned(),
    };
    let moving = clauses::of_moving(&problem.rules, Contents::allowed_by(statement));
    let lines: Vec<String> = statement
        .layout
        .lines
        .iter()
        .map(|each| format!("- {}", line(each, statement)))
        .collect();
    let block = |text: String| {
        text.lines()
            .map(|line| format!("    {line}"))
            .collect::<Vec<_>>()
            .join("\n")
    };
    let paragraphs = [
        format!("# {}", title(&problem.rules)),
        format!(
            "{channel}时间限制 {} 秒，内存限制 {} MiB。",
            statement.time.as_secs_f64(),
            statement.memory_mib
        ),
        "## 题目描述".to_owned(),
        setting(problem),
        moving.into_iter().map(rules::sentence).collect(),
        "## 输入格式".to_owned(),
        cases(&statement.layout.cases),
        lines.join("\n"),
        "## 输出格式".to_owned(),
        output(problem),
        "## 样例输入".to_owned(),
        block(problem.text(sample)),
        "## 样例输出".to_owned(),
        block(sample.answer_file()),
        "## 数据范围".to_owned(),
        limits(problem),
    ];
    paragraphs.join("\n\n") + "\n"
}

/// A built-in problem goes by its Chinese name, if it has one.
fn title(rules: &Rules) -> String {
    let is_named_so =
        |name: &&str| Rules::builtin(name).is_some_and(|builtin| builtin.name == rules.name);
    let builtin = Rules::builtin_files()
        .map(|(name, _)| name)
        .find(is_named_so);
    let chinese =
        builtin.and_then(|builtin| other_names(builtin).iter().find(|name| is_chinese(name)));
    match chinese {
        Some(name) => (*name).to_owned(),
        None if rules.name.is_empty() => "跳跃迷宫".to_owned(),
        None => plain(&rules.name),
    }
}

fn is_chinese(name: &str) -> bool {
    name.chars().all(|c| ('一'..='鿿').contains(&c))
}

fn setting(problem: &Problem) -> String {
    let layout = &problem.statement.layout;
    let grid = match layout.block() {
        Line::Springs => "网格的部分格子装有弹簧。",
        Line::Letters => "网格的每个格子是空地或者墙。",
        Line::Numbers | Line::Digits | Line::Fields(_) => "网格的每个格子里有一个数字。",
    };
    let one_row = if *problem.statement.bounds.rows.end() == 1 {
        "网格只有一行。"
    } else {
        ""
    };
    let end = |is_given, place| match PlaceKind::of(place) {
        _ if is_given => "由输入给出",
        PlaceKind::TopLeft => "在左上角",
        PlaceKind::TopRight => "在右上角",
        PlaceKind::BottomLeft => "在左下角",
        PlaceKind::BottomRight => "在右下角",
        PlaceKind::Centre => "在正中央（边长为偶数时取偏下、偏右的一格）",
    };
    format!(
        "{grid}{one_row}你要从起点走到终点。起点{}，终点{}。",
        end(layout.gives_start(), problem.rules.start),
        end(layout.gives_goal(), problem.rules.goal)
    )
}

fn cases(cases: &Cases) -> String {
    match cases {
        Cases::One => "输入依次是：".to_owned(),
        Cases::Counted => format!("第一行是数据组数 ${CASES}$。每组数据依次是："),
        Cases::ToEnd => {
            format!("包含 ${CASES}$ 组数据（不给出 ${CASES}$），读到文件结束为止。每组依次是：")
        }
        Cases::Until(closing) => {
            format!(
                "包含 ${CASES}$ 组数据（不给出 ${CASES}$），单独一行 {} 表示输入结束。每组依次是：",
                plain(closing)
            )
        }
    }
}

fn line(line: &Line, statement: &Statement) -> String {
    let signs = &statement.layout.signs;
    let [rows, cols] = maths::sides(statement);
    let lines = match rows {
        "1" => "一行，".to_owned(),
        _ => format!("${rows}$ 行，自上而下给出网格，每行"),
    };
    let goal_sign = signs
        .goal
        .map(|goal| format!("终点的格子写作 {}。", plain(goal)))
        .unwrap_or_default();
    match line {
        Line::Fields(fields) => {
            let fields: Vec<String> = fields
                .iter()
                .map(|&each| format!("{} ${}$", field(each), symbol(each)))
                .collect();
            let in_order = if fields.len() > 1 { "依次是" } else { "" };
            format!("一行，{in_order}{}。", fields.join("、"))
        }
        Line::Numbers => format!("{lines} ${cols}$ 个整数 ${NUMBER}$，用空格隔开。{goal_sign}"),
        Line::Digits => format!("{lines} ${cols}$ 个数字 ${NUMBER}$，中间没有空格。{goal_sign}"),
        Line::Letters => {
            let named = [
                ("空地", Some(signs.floor)),
                ("墙", Some(signs.wall)),
                ("起点", signs.start),
                ("终点", signs.goal),
            ];
            let meanings: Vec<String> = named
                .iter()
                .filter_map(|(name, sign)| Some(format!("{} 表示{name}", plain((*sign)?))))
                .collect();
            format!(
                "{lines} ${cols}$ 个字符，中间没有空格：{}。",
                meanings.join("，")
            )
        }
        Line::Springs => format!("$k$ 行，每行是一个弹簧的行号、列号和力度 ${NUMBER}$。"),
    }
}

fn field(field: Field) -> &'static str {
    match field {
        Field::Rows => "行数",
        Field::Columns => "列数",
        Field::Side => "正方形网格的边长",
        Field::SpringCount => "弹簧数",
        Field::StartRow => "起点的行号",
        Field::StartColumn => "起点的列号",
        Field::GoalRow => "终点的行号",
        Field::GoalColumn => "终点的列号",
    }
}

fn limits(problem: &Problem) -> String {
    let Statement { layout, bounds, .. } = &problem.statement;
    let formulas: Vec<String> = maths::limits(&problem.statement)
        .iter()
        .map(|limit| format!("${limit}$"))
        .collect();
    let has_coordinates =
        problem.has_springs() || layout.has(Field::StartColumn) || layout.has(Field::GoalColumn);
    let sentences = [
        Some(format!("{}。", formulas.join("，"))),
        has_coordinates
            .then(|| format!("行号和列号从左上角数起，从 ${}$ 开始。", layout.count_from)),
        bounds
            .goal_holds
            .map(|number| format!("终点格子里的数总是 ${number}$。")),
        (problem.has_springs() && bounds.springs_off_border).then(|| "弹簧不在边界上。".to_owned()),
        (has_coordinates && bounds.positions_differ).then(|| "给出的位置两两不同。".to_owned()),
        problem
            .ends_may_meet()
            .then(|| "起点可能就是终点，这时不用走任何一步。".to_owned()),
        bounds
            .answer_below
            .map(|bound| format!("保证答案小于 ${}$。", maths::number(bound))),
    ];
    sentences.into_iter().flatten().collect()
}

fn output(problem: &Problem) -> String {
    let no_route = plain(&problem.rules.no_route);
    let answer = match QuestionKind::of(problem.rules.question) {
        QuestionKind::FewestMoves => format!("到达终点所需的最少步数；到不了则输出 {no_route}。"),
        QuestionKind::HasRoute => format!("能到达终点则输出 {}，否则输出 {no_route}。", plain(&problem.rules.has_route)),
        QuestionKind::CountRoutes => {
            "从起点到终点的不同路线数。第一次到达终点时路线就结束；只要有一步的方向不同，就是不同的路线。".to_owned()
        }
    };
    let each = if problem.has_many_cases() {
        "每组数据"
    } else {
        ""
    };
    format!("{each}输出一行：{answer}")
}
