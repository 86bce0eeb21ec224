//! From [`Rules`] to a rules file.

use std::fmt::{Display, Write};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::limits::inherited;
use super::words::*;
use crate::format::Format;
use crate::heading::Headings;
use crate::rules::{Question, Rules};
use crate::statement::bounds::{Bounds, Largest};
use crate::statement::layout::{Cases, Layout, Line, Signs};
use crate::statement::{GoalName, Statement};

impl Rules {
    /// The text of a rules file that says all of this, a contest problem's input and limits too.
    pub fn to_toml(&self) -> String {
        self.to_toml_with("")
    }

    /// The same, with more lines for the top of the file, which must come before any table.
    pub(crate) fn to_toml_with(&self, more: &str) -> String {
        let Self {
            name,
            headings,
            opening,
            turns,
            movement,
            edge,
            walls,
            finish,
            start,
            goal,
            question,
            has_route,
            no_route,
            contest,
        } = self;
        let mut file = File::default();
        file.set("version", VERSION);
        if !name.is_empty() {
            file.set("name", string(name));
        }
        file.set("headings", set_of_headings(*headings));
        if *opening != Headings::QUEEN {
            file.set("opening", set_of_headings(*opening));
        }
        file.set(
            "turns",
            word_for(TURNS, turns).unwrap_or_else(|| list(turns.degrees())),
        );
        file.set_word("move", MOVEMENTS, movement);
        file.set_word("edge", EDGES, edge);
        file.set_word("walls", WALLS, walls);
        file.set_word("finish", FINISHES, finish);
        file.set_word("start", PLACES, start);
        file.set_word("goal", PLACES, goal);
        file.set_word("answer", QUESTIONS, question);
        if *question == Question::HasRoute || *has_route != Self::default().has_route {
            file.set("has-route", string(has_route));
        }
        file.set("no-route", string(no_route));
        if contest.format.is_some() {
            file.set_word("format", FORMATS, &contest.format);
        }
        file.text += more;
        if let Some(statement) = &contest.statement {
            let base = contest.format.and_then(Format::statement).map(Arc::as_ref);
            if base.is_none() {
                file.add_input(&statement.layout);
            }
            let changed = changed_limits(statement, &inherited(base, statement.layout.clone()));
            if !changed.is_empty() {
                file.text += "\n[limits]\n";
                file.text += &changed;
            }
            for subtask in &statement.subtasks {
                file.text += "\n[[subtasks]]\n";
                file.set("points", subtask.points);
                file.set_word("scoring", SCORINGS, &subtask.scoring);
                file.text += &changed_limits(&statement.narrowed_to(subtask), statement);
            }
        }
        file.text
    }
}

#[derive(Default)]
struct File {
    text: String,
}

impl File {
    fn set(&mut self, key: &str, value: impl Display) {
        let _ = writeln!(self.text, "{key} = {value}");
    }

    fn set_word<T: PartialEq>(&mut self, key: &str, words: Words<T>, value: &T) {
        if let Some(word) = word_for(words, value) {
            self.set(key, word);
        }
    }

    fn add_input(&mut self, layout: &Layout) {
        let Layout {
            cases,
            lines,
            count_from,
            signs,
            goal_name,
        } = layout;
        self.text += "\n[input]\n";
        match cases {
            Cases::Until(line) => self.set("closing-line", string(line)),
            Cases::One | Cases::Counted | Cases::ToEnd => self.set_word("cases", CASES, cases),
        }
        self.set("lines", list(lines.iter().map(|line| string(&line.key()))));
        if *count_from != 1 {
            self.set("count-from", count_from);
        }
        if *goal_name != GoalName::Goal {
            self.set_word("goal-name", GOAL_NAMES, goal_name);
        }
        let Signs {
            floor,
            wall,
            start,
            goal,
        } = *signs;
        let has_letters = *layout.block() == Line::Letters;
        let in_order = [
            has_letters.then_some(floor),
            has_letters.then_some(wall),
            start,
            goal,
        ];
        let mut stated = Vec::new();
        for (key, sign) in SIGNS_KEYS.into_iter().zip(in_order) {
            if let Some(sign) = sign {
                stated.push(format!("{key} = {}", string(&sign.to_string())));
            }
        }
        if !stated.is_empty() {
            self.set("signs", format!("{{ {} }}", stated.join(", ")));
        }
    }
}

/// A line for each limit that differs from the one that would hold without it.
fn changed_limits(statement: &Statement, unstated: &Statement) -> String {
    let mut table = File::default();
    for (limit, usual) in limits(statement).into_iter().zip(limits(unstated)) {
        if limit != usual {
            let (key, value) = limit;
            table.set(key, value);
        }
    }
    table.text
}

/// Each key of `[limits]`, and its value.
fn limits(statement: &Statement) -> [(&'static str, String); 14] {
    let Statement {
        layout: _,
        bounds,
        time,
        memory_mib,
        files,
        io,
        subtasks: _,
    } = statement;
    let Bounds {
        rows,
        cols,
        cells,
        cases,
        springs,
        smallest_number,
        largest_number,
        goal_holds,
        answer_below,
        springs_off_border,
        positions_differ,
    } = bounds;
    let largest = match largest_number {
        Largest::Number(number) => number.to_string(),
        Largest::Rows => string("rows"),
        Largest::Columns => string("columns"),
    };
    let answer_below = match answer_below {
        Some(bound) if bound.is_power_of_two() => format!("2^{}", bound.ilog2()),
        Some(bound) => bound.to_string(),
        None => ANY.to_owned(),
    };
    [
        ("rows", range(rows)),
        ("columns", range(cols)),
        ("cells", range(cells)),
        ("cases", range(cases)),
        ("springs", range(springs)),
        ("numbers", format!("[{smallest_number}, {largest}]")),
        (
            "goal-holds",
            goal_holds.map_or(string(ANY), |number| number.to_string()),
        ),
        ("answer-below", string(&answer_below)),
        ("springs-off-border", springs_off_border.to_string()),
        ("positions-differ", positions_differ.to_string()),
        ("time", (time.as_millis() as f64 / 1000.0).to_string()),
        ("memory", memory_mib.to_string()),
        ("files", string(files)),
        ("io", word_for(IOS, io).unwrap_or_default()),
    ]
}

fn range(range: &RangeInclusive<usize>) -> String {
    match *range.end() {
        usize::MAX => format!("[{}, {}]", range.start(), string(ANY)),
        most => format!("[{}, {most}]", range.start()),
    }
}

fn set_of_headings(set: Headings) -> String {
    let names = set.iter().map(|heading| string(heading.abbreviation()));
    word_for(HEADINGS, &set).unwrap_or_else(|| list(names))
}

fn word_for<T: PartialEq>(words: Words<T>, value: &T) -> Option<String> {
    let (word, _) = words.iter().find(|(_, known)| known == value)?;
    Some(string(word))
}

fn list(items: impl Iterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.map(|item| item.to_string()).collect();
    format!("[{}]", items.join(", "))
}

fn string(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_control() => format!("\\u{:04X}", c as u32),
        _ => c.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}
