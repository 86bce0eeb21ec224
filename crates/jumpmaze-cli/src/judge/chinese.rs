//! The statement in Chinese, as Markdown.

use jumpmaze::{Edge, Finish, Format, Headings, Movement, Question, Rules, Turns};

use super::icpc::places;
use crate::contest::{Input, Problem};

/// Users' text as Markdown shows it and does not obey it.
fn plain(text: &str) -> String {
    text.chars()
        .flat_map(|c| {
            c.is_ascii_punctuation()
                .then_some('\\')
                .into_iter()
                .chain([c])
        })
        .collect()
}

fn headings(set: Headings) -> String {
    const NAMES: [&str; 8] = ["上", "右上", "右", "右下", "下", "左下", "左", "左上"];
    set.iter()
        .map(|heading| NAMES[heading as usize])
        .collect::<Vec<_>>()
        .join("、")
}

fn moving(rules: &Rules) -> String {
    let mut text = format!("每一步从{}这些方向中选一个，", headings(rules.headings));
    text += match rules.movement {
        Movement::Number => "沿它跳跃：脚下的数字是几，就恰好前进几格。",
        Movement::Slide => "沿它一直滑行，直到被挡住或碰到弹簧。",
        _ => "沿它前进一格。",
    };
    if rules.remembers_heading() {
        text += &match rules.turns {
            Turns::NO_REPEAT => "相邻两步的方向不能相同，但可以掉头。".to_owned(),
            turns => format!(
                "下一步的方向只能由上一步顺时针转 {} 度得到。",
                turns
                    .degrees()
                    .map(|angle| angle.to_string())
                    .collect::<Vec<_>>()
                    .join("、")
            ),
        };
    }
    if rules.headings_after(None) != rules.headings {
        text += &format!("第一步只能朝{}。", headings(rules.headings_after(None)));
    }
    text += match rules.edge {
        Edge::Forbid => "会跳出网格的一步不能走。",
        Edge::Stop => "撞到网格的边界时，停在最靠边的格子上。",
        _ => "越过网格的边界后，从对面重新进入。",
    };
    text + if rules.finish == Finish::Pass {
        "途经终点也算到达。"
    } else {
        ""
    }
}

/// `file_name` is set where programs use files rather than standard streams.
pub fn statement(problem: &Problem, sample: &Input, file_name: Option<&str>) -> String {
    let (rules, limits) = (&*problem.rules, &problem.limits);
    let (least, most) = (limits.sides.start(), limits.sides.end());
    let title = match rules.name.as_str() {
        "Devil's City" => "魔鬼之城".to_owned(),
        "Magic Gourd" => "宝葫芦".to_owned(),
        "" => "跳跃迷宫".to_owned(),
        name => plain(name),
    };
    let [start, goal] = places(rules).map(|(row, col)| match row {
        1 => "正中央（边长为偶数时取偏下、偏右的一格）".to_owned(),
        _ => format!("{}{}角", ["左", "", "右"][col], ["上", "", "下"][row]),
    });
    let (setting, extra) = match problem.format {
        Format::Gourd => (
            "城堡是一张网格，部分格子装有弹簧。你要从起点走到放着宝葫芦的终点。".to_owned(),
            "落在力度为 $p$ 的弹簧上，会被顺着原方向再弹出 $p$ 格；落点还是弹簧就接着弹。飞越的弹簧不起作用。一次前进连同随后的所有弹射只算一步。",
        ),
        _ => (
            format!("网格的每个格子里有一个数字。起点在{start}，终点在{goal}。"),
            if *limits.numbers.start() == 0 {
                "数字为 $0$ 的格子无法离开。"
            } else {
                ""
            },
        ),
    };
    let input = match problem.format {
        Format::City => format!(
            "第一行两个整数，**先是列数** $c$，再是行数 $r$（${least} \\le c, r \\le {most}$）。\n\n随后 $r$ 行自上而下给出网格，每行 $c$ 个 $1$ 到 $13$ 的整数。"
        ),
        Format::Gourd => format!(
            "包含若干组数据，读到文件结束为止。每组依次是：\n\n- 一行，行数 $r$ 和列数 $c$（${least} \\le r, c \\le {most}$）；\n- 一行，弹簧数 $k$；\n- $k$ 行，每行是一个弹簧的行号、列号和力度 $p$（$1 \\le p < 2^{{31}}$），弹簧不在边界上；\n- 一行，起点的行号和列号；\n- 一行，终点的行号和列号。\n\n行号和列号从 $1$ 开始，以上位置两两不同。"
        ),
        Format::Pascal => format!(
            "至多 {} 组数据。每组第一行是边长 $n$（${least} \\le n \\le {most}$），随后 $n$ 行，每行 $n$ 个数字，中间没有空格。单独一行 $-1$ 表示输入结束。",
            limits.cases
        ),
        _ => format!(
            "第一行两个整数，行数 $r$ 和列数 $c$（${least} \\le r, c \\le {most}$，不同时为 $1$）。\n\n随后 $r$ 行，每行 $c$ 个数字，中间没有空格。"
        ),
    };
    let output = match rules.question {
        Question::CountRoutes => "从起点到终点的不同路线数，保证小于 $2^{63}$。".to_owned(),
        _ => format!(
            "到达终点所需的最少步数；到不了则输出 {}。",
            plain(&rules.no_route)
        ),
    };
    let channel = file_name.map_or("使用标准输入输出。".to_owned(), |name| {
        format!("从文件 `{name}.in` 读入，输出到文件 `{name}.out`。")
    });
    let block = |text: String| {
        text.lines()
            .map(|line| format!("    {line}\n"))
            .collect::<String>()
    };
    format!(
        "# {title}\n\n{channel}\n\n## 题目描述\n\n{setting}\n\n{}{extra}\n\n## 输入格式\n\n{input}\n\n## 输出格式\n\n{}输出一行：{output}\n\n## 样例输入\n\n{}\n## 样例输出\n\n{}",
        moving(rules),
        if problem.has_many_cases() {
            "每组数据"
        } else {
            ""
        },
        block(problem.text(sample)),
        block(sample.answer_file()),
    )
}
