//! The model solution, which reads as a contestant would.

use jumpmaze::Rules;
use jumpmaze::unstable::QuestionKind;
use jumpmaze::unstable::statement::{Cases, Field, Layout, Line, Statement};

use super::search::{self, Marking};
use super::source::{EACH_CELL, NEW_GRID, Source, character, is_coordinate, string, variable};

/// `rules` may differ from the statement's own, which gives a wrong program.
pub fn solution(statement: &Statement, rules: &Rules, marking: Marking) -> String {
    let layout = &statement.layout;
    let mut source = Source::new(layout);
    search::add(&mut source, statement, rules, marking);

    source.add("\n// False at the end of the input.\nbool readCase() {");
    source.add_if(layout.has(Field::SpringCount), "int springs;");
    for (place, line) in layout.lines.iter().enumerate() {
        match line {
            Line::Fields(fields) => add_fields(&mut source, layout, fields, place == 0),
            block => add_block(&mut source, layout, block),
        }
    }
    source.place_ends(layout, rules);
    source.add("return true;\n}\n\nint main() {\nios::sync_with_stdio(false);");
    source.add(match layout.cases {
        Cases::Counted => "int cases;\ncin >> cases;\nwhile (cases-- > 0 && readCase()) {",
        Cases::One | Cases::ToEnd | Cases::Until(_) => "while (readCase()) {",
    });
    let no_route = string(&rules.no_route);
    source.add(match QuestionKind::of(rules.question) {
        QuestionKind::FewestMoves => {
            format!("long long moves = solve();\ncout << (moves < 0 ? {no_route} : to_string(moves)) << '\\n';")
        }
        QuestionKind::HasRoute => format!("cout << (solve() < 0 ? {no_route} : {}) << '\\n';", string(&rules.has_route)),
        QuestionKind::CountRoutes => "cout << solve() << '\\n';".to_owned(),
    });
    source.add("}\n}");
    source.finish()
}

fn add_fields(source: &mut Source, layout: &Layout, fields: &[Field], is_first: bool) {
    let variables: Vec<&str> = fields.iter().map(|&field| variable(field)).collect();
    let read = format!("cin >> {}", variables.join(" >> "));
    match &layout.cases {
        Cases::Until(closing) if is_first => {
            // A closing line that is no numbers, or too few of them, fails the read.
            let numbers = closing
                .split_whitespace()
                .map_while(|word| word.parse::<i32>().ok());
            let tests: Vec<String> = variables
                .iter()
                .zip(numbers)
                .map(|(name, number)| format!("{name} == {number}"))
                .collect();
            let is_closing = match tests.len() {
                1 => format!(" || {}", tests[0]),
                count if count == variables.len() => format!(" || ({})", tests.join(" && ")),
                _ => String::new(),
            };
            source.add(format!("if (!({read}){is_closing}) return false;"));
        }
        _ if is_first => source.add(format!("if (!({read})) return false;")),
        _ => source.add(format!("{read};")),
    }
    for &field in fields {
        source.add_if(field == Field::Side, "cols = rows;");
        source.add_if(
            is_coordinate(field) && layout.count_from == 1,
            format!("{}--;", variable(field)),
        );
    }
}

fn add_block(source: &mut Source, layout: &Layout, block: &Line) {
    source.add(NEW_GRID);
    if *block == Line::Springs {
        let cell = if layout.count_from == 1 {
            "grid[r - 1][c - 1]"
        } else {
            "grid[r][c]"
        };
        source.add(format!(
            "for (int r, c; springs > 0; springs--) {{\ncin >> r >> c;\ncin >> {cell};\n}}"
        ));
        return;
    }
    let signs = &layout.signs;
    source.add(EACH_CELL);
    match (block, signs.goal) {
        (Line::Letters, goal) => {
            source.add(format!("char sign;\ncin >> sign;\ngrid[r][c] = sign == {};", character(signs.wall)));
            for (name, sign) in [("start", signs.start), ("goal", goal)] {
                if let Some(sign) = sign {
                    source.add(format!("if (sign == {}) {name}Row = r, {name}Col = c;", character(sign)));
                }
            }
        }
        (Line::Digits, None) => source.add("char digit;\ncin >> digit;\ngrid[r][c] = digit - '0';"),
        (Line::Digits, Some(goal)) => source.add(format!(
            "char digit;\ncin >> digit;\nif (digit == {}) goalRow = r, goalCol = c;\nelse grid[r][c] = digit - '0';",
            character(goal)
        )),
        (_, None) => source.add("cin >> grid[r][c];"),
        (_, Some(goal)) => source.add(format!(
            "string word;\ncin >> word;\nif (word == {}) goalRow = r, goalCol = c;\nelse grid[r][c] = stoll(word);",
            string(&goal.to_string())
        )),
    }
    source.add("}\n}");
}
