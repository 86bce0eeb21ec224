//! How many routes a maze has, how good a puzzle it is, and why none was made.

use std::fmt;

use jumpmaze::language::plural;
use jumpmaze::{Language, say};

use crate::puzzle::{Difficulty, Findings, Request, Review, Spots};
use crate::words::layout::left_aligned;
use crate::words::{any_direction, cells, moves};

pub fn review(review: &Review, first: usize, language: Language) -> String {
    let mut text = say!(
        language,
        "Shortest routes: {}\n",
        "最短路的条数：{}\n",
        review.shortest.routes
    );
    if let Some(parting) = review.shortest.fork {
        text += &say!(
            language,
            "Another parts from this one at move {number}: from {from} it goes {other}, not \
            {heading}.\n",
            "另一条在第 {number} 步分开：从{from}向{other}走，而不是向{heading}。\n",
            number = parting.number,
            from = parting.from.in_words(first, language),
            other = parting.other.name(language),
            heading = parting.heading.name(language)
        );
    }
    if let Some(routes) = &review.all_routes {
        text += &say!(
            language,
            "Routes of any length: {routes}\n",
            "不限步数的方案数：{routes}\n"
        );
    }
    match &review.findings {
        None => text,
        Some(Ok(findings)) => {
            text + language.pick("\nAs a puzzle:\n", "\n作为谜题：\n")
                + &measures(findings, review.remembers_heading, first, language)
        }
        Some(Err(error)) => say!(
            language,
            "{text}The design is not measured: {}.\n",
            "{text}没有评估谜题的设计：{}。\n",
            error.in_words(language)
        ),
    }
}

fn measures(
    findings: &Findings,
    remembers_heading: bool,
    first: usize,
    language: Language,
) -> String {
    let measures = &findings.measures;
    let mut text = String::new();
    let mut row =
        |name: &str, value: String| text += &format!("  {}{value}\n", left_aligned(name, 21));
    let states = |count| {
        say!(
            language,
            "{count} state{s}",
            "{count} 个状态",
            s = plural(count)
        )
    };
    if let Some(level) = measures.difficulty {
        let (tries, level) = (measures.wasted_tries, level.name(language));
        row(
            language.pick("wasted tries", "白试的格子"),
            say!(language, "{tries} ({level})", "{tries} 个（{level}）"),
        );
        row(
            language.pick("wrong choices", "沿途的岔路"),
            say!(language, "{}", "{} 条", measures.wrong_choices),
        );
        row(
            language.pick("forced from start", "开头没有岔路的"),
            moves(measures.forced_opening, language),
        );
        row(
            language.pick("forced from goal", "倒推没有岔路的"),
            moves(measures.forced_ending, language),
        );
    }
    let share = |part, whole| say!(language, "{part} of {whole}", "{whole}中的 {part} 个");
    let mut out_of_reach = share(measures.cells_out_of_reach, cells(measures.cells, language));
    let mut traps = cells(measures.traps, language);
    if remembers_heading {
        traps = states(measures.traps);
        out_of_reach += language.pick(", ", "，");
        out_of_reach += &share(measures.states_out_of_reach, states(measures.states));
    }
    row(language.pick("traps", "陷阱"), traps);
    for line in spots(&findings.traps, first, language) {
        row("", line);
    }
    row(language.pick("out of reach", "到不了的"), out_of_reach);
    for line in spots(&findings.out_of_reach, first, language) {
        row("", line);
    }
    if let Some(count) = measures.largest_cluster {
        row(
            language.pick("largest cluster", "最大的同数连通块"),
            cells(count, language),
        );
    }
    text
}

fn spots(spots: &Spots, first: usize, language: Language) -> Vec<String> {
    let mut lines = Vec::new();
    for spot in &spots.named {
        let mut line = format!("  {}", spot.at.in_words(first, language));
        if !spot.only_after.is_empty() {
            line += &say!(
                language,
                ", after a move {}",
                "（向{}走进来时）",
                any_direction(spot.only_after.iter().copied(), language)
            );
        }
        lines.push(line);
    }
    if spots.others > 0 {
        lines.push(say!(
            language,
            "  and {others} more cell{s}",
            "  还有 {others} 个格子",
            others = spots.others,
            s = plural(spots.others)
        ));
    }
    lines
}

/// `PuzzleError::NotFound`, with what was looked for.
pub fn not_found(request: &Request, language: Language) -> String {
    let how_many = match request.count {
        1 => say!(language, "any", ""),
        count => say!(language, "{count} different", " {count} 个不同的、"),
    };
    let level = match request.required_difficulty() {
        Some(level) => say!(language, "{} ", "、难度{}", level.name(language)),
        None => String::new(),
    };
    let wanted = match request.moves {
        _ if request.longest => say!(language, "a route", "有解"),
        Some(count) => say!(
            language,
            "one shortest route of {} and no trap",
            "最短路唯一、恰好 {}、没有陷阱",
            moves(count, language)
        ),
        None => say!(
            language,
            "one shortest route and no trap",
            "最短路唯一、没有陷阱"
        ),
    };
    let size = format!("{}x{}", request.rows, request.cols);
    say!(
        language,
        "the search did not find {how_many} {level}{size} puzzles with {wanted}",
        "没有搜到{how_many}{wanted}{level}的 {size} 谜题"
    )
}

impl Difficulty {
    /// "easy", "medium" or "hard".
    pub fn name(self, language: Language) -> &'static str {
        match self {
            Self::Easy => language.pick("easy", "简单"),
            Self::Medium => language.pick("medium", "中等"),
            Self::Hard => language.pick("hard", "困难"),
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name(Language::English))
    }
}
