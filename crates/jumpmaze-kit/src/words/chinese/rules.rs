//! The clauses of the rules.

use jumpmaze::unstable::{EdgeKind, MovementKind, QuestionKind, WallsKind};
use jumpmaze::{Heading, Headings, Maze, Turns};

use super::{direction, listed};
use crate::clauses::{self, Clause, Contents};

/// One sentence. A test holds this to the list of built-ins.
pub fn about_builtin<'a>(name: &str, _file: &'a str) -> &'a str {
    match name {
        "city" => "按格子里的数向八个方向跳，相邻两步的方向不能相同。",
        "gourd" => "向四个方向走，弹簧会把你弹出去，边界会把你挡住。",
        "grid" => "按格子里的数字向四个方向跳（ICPC 的题目）。",
        "rook" => "按格子里的数向四个方向跳。",
        "pascal" => "按格子里的数字向右或向下跳，求方案数。",
        "klondike" => "从正中央出发，按数字向八个方向跳，直到落在出口（x）上。",
        "ice" => "向四个方向滑行，撞到石头（#）或边界才停；要停在终点上。",
        "lift" => "按每层的数坐电梯上下，从 A 层到 B 层。",
        "boj1890" => "按格子里的数字向右或向下跳，求方案数（Baekjoon 1890）。",
        "boi2006" => "按格子里的数字向右或向下跳，求方案数，要用高精度（BOI 2006）。",
        "boj16174" => "按格子里的数向右或向下跳，判断能否到达（Baekjoon 16174）。",
        _ => "",
    }
}

/// What is wrong with taking `heading` after `last`.
pub fn broken_turn(last: Option<Heading>, heading: Heading) -> String {
    let way = direction(heading);
    match last {
        None => format!("向{way}走，但规则不允许第一步走这个方向"),
        Some(last) if last == heading => format!("和上一步方向相同，都是向{way}"),
        Some(last) => format!("从向{}转为向{way}，规则不允许这样转向", direction(last)),
    }
}

/// All that a player of these mazes, which share their rules, must know.
pub fn for_players(mazes: &[Maze]) -> String {
    with_aim(mazes, QuestionKind::of(mazes[0].rules().question))
}

/// A game is to walk one short route, whatever the problem asks.
pub fn for_a_game(mazes: &[Maze]) -> String {
    with_aim(mazes, QuestionKind::FewestMoves)
}

fn with_aim(mazes: &[Maze], question: QuestionKind) -> String {
    let aim = match (question, mazes[0].goal()) {
        (QuestionKind::CountRoutes, Some(_)) => "数一数从起点 S 到终点 G 有多少条路线，步数不限。",
        (QuestionKind::CountRoutes, None) => {
            "数一数从起点 S 出发，有多少条路线停在标有 x 的格子上。"
        }
        (QuestionKind::FewestMoves | QuestionKind::HasRoute, Some(_)) => {
            "用最少的步数从起点 S 走到终点 G。"
        }
        (QuestionKind::FewestMoves | QuestionKind::HasRoute, None) => {
            "从起点 S 出发，用最少的步数停在标有 x 的格子上。"
        }
    };
    let contents = Contents::of(mazes.iter().map(Maze::grid));
    let moving = clauses::of_moving(mazes[0].rules(), contents);
    let mut text = aim.to_owned();
    if moving.iter().any(|each| matches!(each, Clause::Walls(_))) {
        text += "深色的格子是墙。";
    }
    text.extend(moving.into_iter().map(sentence));
    text
}

pub(super) fn sentence(clause: Clause) -> String {
    let text = match clause {
        Clause::Moves(movement, set) => {
            let how = match movement {
                MovementKind::Number => "沿它跳跃：脚下的数字是几，就恰好前进几格。",
                MovementKind::Step => "沿它前进一格。",
                MovementKind::Slide => "沿它一直滑行，直到被挡住。",
            };
            return format!("每一步选一个方向（{}），{how}", headings(set));
        }
        Clause::Turns(Turns::NO_REPEAT) => "相邻两步的方向不能相同，但可以掉头。",
        Clause::Turns(Turns::NO_REVERSE) => "不能掉头。",
        Clause::Turns(Turns::ALTERNATE) => "横竖方向和斜方向必须交替使用。",
        Clause::Turns(turns) => {
            let angles: Vec<String> = turns.degrees().map(|angle| angle.to_string()).collect();
            return format!(
                "下一步的方向只能由上一步顺时针转 {} 度得到。",
                listed(&angles, " 或 ")
            );
        }
        Clause::Opening(set) => return format!("第一步只能朝{}。", headings(set)),
        Clause::Edge(EdgeKind::Forbid) => "会跳出网格的一步不能走。",
        Clause::Edge(EdgeKind::Stop) => "撞到网格的边界时，停在最靠边的格子上。",
        Clause::Edge(EdgeKind::Wrap) => "越过网格的边界后，从对面重新进入。",
        Clause::BlockedIsNoMove => "还没离开原来的格子就被挡住的一步不能走。",
        Clause::EndlessIsNoMove => "永远停不下来的一步不能走。",
        Clause::PassingFinishes => "途经终点也算到达。",
        Clause::MustRestOnGoal => "必须恰好停在终点上才算到达。",
        Clause::ZeroCannotBeLeft => "数字为 0 的格子无法离开。",
        Clause::Walls(WallsKind::Stop) => "撞到墙时，停在墙的前一格。",
        Clause::Walls(WallsKind::Jump) => "可以越过墙，但不能落在墙上。",
        Clause::Walls(WallsKind::Forbid) => "会碰到墙的一步不能走。",
        Clause::Springs => {
            "落在弹簧上，会被顺着原方向再弹出去，力度是几就弹几格；落点还是弹簧就接着弹。\
             飞越的弹簧不起作用。一次前进连同随后的所有弹射只算一步。"
        }
        Clause::SpringsCatchSlides => "滑行在遇到的第一个弹簧上结束，弹射结束后就停下，不再滑行。",
        Clause::StopEndsThrows => "被边界挡住后这一步就结束，即使脚下是弹簧。",
        Clause::Arrows => "带箭头的格子只能顺着其中一个箭头离开。",
    };
    text.to_owned()
}

fn headings(set: Headings) -> String {
    let names: Vec<&str> = set.iter().map(direction).collect();
    listed(&names, "或")
}
