//! What is right or wrong with someone's route.

use jumpmaze::Heading;

use super::rules::broken_turn;
use super::{direction, listed, one_line, place};
use crate::replay::{Finding, Illegal, IllegalMove, RouteFault, Unreadable};

const JSON_SHAPE: &str = r#"请写成 {"route":[{"row":1,"col":1},...]}"#;
const TEXT_SHAPE: &str =
    "请按 `行 列` 写出从起点到终点的每个落点，或者像 `S SE E`、`RDD` 这样写出方向";

pub fn finding(finding: &Finding, first: usize) -> String {
    match *finding {
        Finding::Optimal { moves } => format!("最优：路线合法，共 {moves} 步，没有更短的"),
        Finding::RightlyNoRoute => "正确：确实无解".into(),
        Finding::MissedRoute { fewest } => format!("错误：它说无解，但 {fewest} 步就能到达"),
        Finding::NotShortest { moves, fewest } => {
            format!("合法但不是最短：它走了 {moves} 步，最少只要 {fewest} 步")
        }
        Finding::Miscounted { moves, stated } => {
            format!("步数不对：这是一条最短路，共 {moves} 步，但 `moves` 写的是 {stated}")
        }
        Finding::Illegal(ref fault) => format!("不合法：{}", illegal(fault, first)),
    }
}

fn illegal(fault: &Illegal, first: usize) -> String {
    match fault {
        Illegal::WrongStart {
            cell: (row, col),
            start,
        } => {
            let other = 1 - first as i64;
            let is_shifted = (*row, *col) == (start.row as i64 + other, start.col as i64 + other);
            let hint = if is_shifted {
                format!("；行列都从 {first} 开始数")
            } else {
                String::new()
            };
            format!(
                "路线从第 {row} 行第 {col} 列出发，但起点是{}{hint}",
                place(*start, first)
            )
        }
        Illegal::WrongEnd(at) => format!("路线停在{}，那里不是终点", place(*at, first)),
        Illegal::Move {
            number,
            from,
            to,
            fault,
        } => {
            let to = to.map_or("出发".to_owned(), |(row, col)| {
                format!("到第 {row} 行第 {col} 列")
            });
            format!(
                "第 {number} 步（从{}{to}）{}",
                place(*from, first),
                illegal_move(fault, first)
            )
        }
    }
}

fn illegal_move(fault: &IllegalMove, first: usize) -> String {
    match fault {
        IllegalMove::AfterTheFinish => "是多余的，之前已经到达终点".into(),
        IllegalMove::OffTheGrid => "出界了".into(),
        IllegalMove::Turn { last, heading } => broken_turn(*last, *heading),
        IllegalMove::NoSuchLanding(legal) if legal.is_empty() => "走不到；那里已经无路可走".into(),
        IllegalMove::NoSuchLanding(legal) => {
            let places: Vec<String> = legal.iter().copied().map(|at| place(at, first)).collect();
            format!("走不到；从那里只能到{}", listed(&places, "或"))
        }
        IllegalMove::NoSuchHeading(heading, legal) if legal.is_empty() => {
            format!("不能向{}走；那里已经无路可走", direction(*heading))
        }
        IllegalMove::NoSuchHeading(heading, legal) => {
            let ways: Vec<&str> = legal.iter().copied().map(direction).collect();
            format!(
                "不能向{}走；从那里只能向{}走",
                direction(*heading),
                listed(&ways, "或")
            )
        }
    }
}

pub fn unreadable(error: &Unreadable) -> String {
    let message = match &error.fault {
        RouteFault::Empty => format!("路线是空的；{TEXT_SHAPE}"),
        RouteFault::NotPairs => format!("这不是成对的整数；{TEXT_SHAPE}"),
        RouteFault::NotAHeading(word) => {
            format!(
                "`{}` 既不是方向也不是格子；{TEXT_SHAPE}",
                one_line(word, 24)
            )
        }
        RouteFault::AmbiguousLetters(diagonal) => ambiguous(*diagonal),
        RouteFault::InvalidJson(why) => format!("这不是合法的 JSON（{why}）；{JSON_SHAPE}"),
        RouteFault::NotAWholeNumber(key) => format!("`{key}` 不是整数；{JSON_SHAPE}"),
        RouteFault::IncompleteCell(number) => {
            format!("路线的第 {number} 个格子缺少整数 `row` 或 `col`；{JSON_SHAPE}")
        }
        RouteFault::NoCells => format!("没有 `route`，或者其中没有格子；{JSON_SHAPE}"),
        RouteFault::CaseZero => "`case` 是 0；数据从第 1 组开始数".into(),
    };
    format!("第 {} 行：{message}", error.line)
}

/// The English name is what a route file takes.
fn ambiguous(diagonal: Heading) -> String {
    format!(
        "字母有歧义：其中两个可能是向{}的一步，也可能是两步；请用空格隔开每一步，或者写 `{diagonal}`",
        direction(diagonal)
    )
}
