//! The function `solve`: a breadth-first search, or a count.

use jumpmaze::unstable::QuestionKind;
use jumpmaze::unstable::statement::Statement;
use jumpmaze::{Heading, Rules};

use super::moves;
use super::source::Source;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marking {
    Right,
    OneMarkPerCell,
}

/// `solve` returns the fewest moves, or -1; or a `Count`, which `<<` prints.
pub(super) fn add(source: &mut Source, statement: &Statement, rules: &Rules, marking: Marking) {
    moves::add(source, statement, rules);
    let has_turns = rules.remembers_heading() || rules.headings_after(None) != rules.headings;
    if has_turns {
        add_turns(source, rules);
    }
    match QuestionKind::of(rules.question) {
        QuestionKind::FewestMoves | QuestionKind::HasRoute => {
            add_breadth_first(source, has_turns, has_turns && marking == Marking::Right)
        }
        QuestionKind::CountRoutes => add_count(source, has_turns, statement.bounds.answer_below),
    }
}

fn add_turns(source: &mut Source, rules: &Rules) {
    source.add(
        "\n// For each last direction, and then for the start: the directions that may follow.",
    );
    source.add("const bool MAY_FOLLOW[WAYS + 1][WAYS] = {");
    for last in rules.headings.iter().map(Some).chain([None]) {
        let flag = |next: Heading| {
            if rules.headings_after(last).contains(next) {
                "1"
            } else {
                "0"
            }
        };
        let flags: Vec<&str> = rules.headings.iter().map(flag).collect();
        source.add(format!("{{{}}},", flags.join(", ")));
    }
    source.add("};");
}

fn add_breadth_first(source: &mut Source, has_turns: bool, marks_headings: bool) {
    let (last, opening, next) = if has_turns {
        ("last, ", "WAYS, ", "d, ")
    } else {
        ("", "", "")
    };
    let (marks, mark) = if marks_headings {
        (" * WAYS", "(r * cols + c) * WAYS + d")
    } else {
        ("", "r * cols + c")
    };
    source.add(format!(
        "
        // The fewest moves, or -1.
        long long solve() {{
        struct State {{ int r, c, {last}moves; }};
        vector<bool> seen(rows * cols{marks});
        queue<State> waiting;
        waiting.push({{startRow, startCol, {opening}0}});
        while (!waiting.empty()) {{
        State now = waiting.front();
        waiting.pop();
        if (isGoal(now.r, now.c)) return now.moves;
        for (int d = 0; d < WAYS; d++) {{"
    ));
    source.add_if(has_turns, "if (!MAY_FOLLOW[now.last][d]) continue;");
    source.add(format!(
        "int r = now.r, c = now.c;
        if (!go(r, c, d) || seen[{mark}]) continue;
        seen[{mark}] = true;
        waiting.push({{r, c, {next}now.moves + 1}});
        }}
        }}
        return -1;
        }}"
    ));
}

fn add_count(source: &mut Source, has_turns: bool, bound: Option<u64>) {
    match bound {
        Some(bound) => source.add(format!(
            "
            typedef unsigned long long Count;
            const Count ONE = 1, LIMIT = {bound}ULL;

            // No valid input reaches the limit, and no sum passes it.
            void add(Count &sum, Count more) {{ sum += min(more, LIMIT - sum); }}"
        )),
        None => source.add(include_str!("parts/long_count.cpp").trim_end()),
    }
    let (last, states, state, next, opening) = if has_turns {
        (
            ", int last",
            " * (WAYS + 1)",
            "(r * cols + c) * (WAYS + 1) + last",
            ", d",
            ", WAYS",
        )
    } else {
        ("", "", "r * cols + c", "", "")
    };
    source.add(format!(
        "
        vector<Count> known;
        vector<bool> isKnown;

        // The routes from here to the goal.
        Count routes(int r, int c{last}) {{
        if (isGoal(r, c)) return ONE;
        int state = {state};
        if (isKnown[state]) return known[state];
        Count sum = Count();
        for (int d = 0; d < WAYS; d++) {{"
    ));
    source.add_if(has_turns, "if (!MAY_FOLLOW[last][d]) continue;");
    source.add(format!(
        "int row = r, col = c;
        if (go(row, col, d)) add(sum, routes(row, col{next}));
        }}
        isKnown[state] = true;
        return known[state] = sum;
        }}

        Count solve() {{
        known.assign(rows * cols{states}, Count());
        isKnown.assign(known.size(), false);
        return routes(startRow, startCol{opening});
        }}"
    ));
}
