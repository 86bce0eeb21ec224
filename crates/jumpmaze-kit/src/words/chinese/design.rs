//! How many routes a maze has, how good a puzzle it is, and why none was made.

use super::{direction, listed, place};
use crate::error::PuzzleError;
use crate::puzzle::{Difficulty, Findings, Request, Review, Spots};
use crate::words::layout::left_aligned;

pub fn review(review: &Review, first: usize) -> String {
    let mut text = format!("最短路的条数：{}\n", review.shortest.routes);
    if let Some(parting) = review.shortest.parting {
        text += &format!(
            "另一条在第 {} 步分开：从{}向{}走，而不是向{}。\n",
            parting.number,
            place(parting.from, first),
            direction(parting.other),
            direction(parting.heading)
        );
    }
    if let Some(routes) = &review.all_routes {
        text += &format!("不限步数的方案数：{routes}\n");
    }
    match &review.findings {
        None => text,
        Some(Ok(findings)) => {
            text + "\n作为谜题：\n" + &measures(findings, review.remembers_heading, first)
        }
        Some(Err(fault)) => format!("{text}没有评估谜题的设计：{}。\n", error(fault)),
    }
}

fn measures(findings: &Findings, remembers_heading: bool, first: usize) -> String {
    let measures = &findings.measures;
    let mut text = String::new();
    let mut row =
        |name: &str, value: String| text += &format!("  {}{value}\n", left_aligned(name, 21));
    if let Some(level) = measures.difficulty {
        let level = difficulty(level);
        row(
            "白试的格子",
            format!("{} 个（{level}）", measures.wasted_tries),
        );
        row("沿途的岔路", format!("{} 条", measures.wrong_choices));
        row("开头没有岔路的", format!("{} 步", measures.forced_opening));
        row("倒推没有岔路的", format!("{} 步", measures.forced_ending));
    }

    let mut out_of_reach = format!(
        "{} 个格子中的 {} 个",
        measures.cells, measures.cells_out_of_reach
    );
    if remembers_heading {
        row("陷阱", format!("{} 个状态", measures.traps));
        out_of_reach += &format!(
            "，{} 个状态中的 {} 个",
            measures.states, measures.states_out_of_reach
        );
    } else {
        row("陷阱", format!("{} 个格子", measures.traps));
    }
    for line in spots(&findings.traps, first) {
        row("", line);
    }
    row("到不了的", out_of_reach);
    for line in spots(&findings.out_of_reach, first) {
        row("", line);
    }
    if let Some(cells) = measures.largest_cluster {
        row("最大的同数连通块", format!("{cells} 个格子"));
    }
    text
}

fn spots(spots: &Spots, first: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for spot in &spots.named {
        let mut line = format!("  {}", place(spot.at, first));
        if !spot.only_after.is_empty() {
            let directions: Vec<_> = spot.only_after.iter().copied().map(direction).collect();
            line += &format!("（向{}走进来时）", listed(&directions, "或"));
        }
        lines.push(line);
    }
    if spots.others > 0 {
        lines.push(format!("  还有 {} 个格子", spots.others));
    }
    lines
}

/// [`PuzzleError::NotFound`], with what was looked for.
pub fn not_found(request: &Request) -> String {
    let mut wanted = Vec::new();
    if request.longest {
        wanted.push("有解".to_owned());
    } else {
        wanted.push("最短路唯一".to_owned());
        wanted.extend(request.moves.map(|moves| format!("恰好 {moves} 步")));
        wanted.push("没有陷阱".to_owned());
    }
    if let Some(level) = request.required_difficulty() {
        wanted.push(format!("难度{}", difficulty(level)));
    }
    let how_many = match request.count {
        1 => String::new(),
        count => format!(" {count} 个不同的、"),
    };
    let size = format!("{}x{}", request.rows, request.cols);
    format!("没有搜到{how_many}{}的 {size} 谜题", wanted.join("、"))
}

pub fn difficulty(level: Difficulty) -> &'static str {
    match level {
        Difficulty::Easy => "简单",
        Difficulty::Medium => "中等",
        Difficulty::Hard => "困难",
    }
}

pub fn error(error: &PuzzleError) -> String {
    match error {
        PuzzleError::Size { fewest, most } => format!("谜题要有 {fewest} 到 {most} 个格子"),
        PuzzleError::Moves { most } => format!("谜题的路线要有 1 到 {most} 步"),
        PuzzleError::Count {
            most_puzzles,
            most_cells,
        } => format!("一次最多生成 {most_puzzles} 个谜题，总共最多 {most_cells} 个格子"),
        PuzzleError::NotFound => "没有搜到这样的谜题；请降低要求，或者换个大小或种子".into(),
        PuzzleError::TooLargeToMeasure { most } => format!("迷宫太大，最多只能评估 {most} 个格子"),
    }
}
