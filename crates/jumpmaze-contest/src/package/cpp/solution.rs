//! The model solution: as short and plain as this one problem allows, for a class to read.

use jumpmaze::statement::{Cases, Field, Layout, Line, Statement};
use jumpmaze::{Question, Rules};

use super::search::{self, Marking};
use super::source::{
    CppText, EACH_CELL, character, has_huge_numbers, is_coordinate, new_grid, string, variable,
};

/// `rules` may differ from the statement's own, which gives a wrong program.
pub fn solution(
    statement: &Statement,
    rules: &Rules,
    marking: Marking,
    uses_files: bool,
) -> String {
    let layout = &statement.layout;
    let cell = if has_huge_numbers(statement) {
        "long long"
    } else {
        "int"
    };
    // The one header that contestants use.
    let mut source = CppText::new(layout, &["bits/stdc++.h"], &variables(layout), cell);
    search::add(&mut source, statement, rules, marking);

    source.add("\nint main() {");
    let files = &statement.files;
    source.add_if(uses_files, format!("if (!freopen(\"{files}.in\", \"r\", stdin) || !freopen(\"{files}.out\", \"w\", stdout)) return 1;"));
    source.add("ios::sync_with_stdio(false);");
    for (place, line) in layout.lines.iter().enumerate() {
        match line {
            Line::Fields(fields) => {
                if place == 0 {
                    add_header(&mut source, &layout.cases, fields);
                } else {
                    source.add(format!("{};", reading(fields)));
                }
                add_adjustments(&mut source, layout, fields);
            }
            block => {
                source.add(new_grid(cell));
                add_block(&mut source, layout, block);
            }
        }
    }
    let no_route = string(&rules.no_route);
    source.add(match rules.question {
        Question::FewestMoves => {
            format!("int moves = solve();\ncout << (moves < 0 ? {no_route} : to_string(moves)) << '\\n';")
        }
        Question::HasRoute => format!("cout << (solve() < 0 ? {no_route} : {}) << '\\n';", string(&rules.has_route)),
        Question::CountRoutes => "cout << solve() << '\\n';".to_owned(),
    });
    source.add_if(layout.cases != Cases::One, "}");
    source.add("}");
    source.finish()
}

fn variables(layout: &Layout) -> String {
    let has_rows = layout.has(Field::Rows) || layout.has(Field::Side);
    let variables = [
        Some(if has_rows {
            "rows, cols"
        } else {
            "rows = 1, cols"
        }),
        layout.has(Field::SpringCount).then_some("springs"),
        layout.gives_start().then_some("startRow, startCol"),
        layout.gives_goal().then_some("goalRow, goalCol"),
    ];
    variables
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(", ")
}

fn reading(fields: &[Field]) -> String {
    let variables: Vec<&str> = fields.iter().map(|&field| variable(field)).collect();
    format!("cin >> {}", variables.join(" >> "))
}

/// Reads a case's first line, and opens the loop over the cases if there is one.
fn add_header(source: &mut CppText, cases: &Cases, fields: &[Field]) {
    let read = reading(fields);
    source.add(match cases {
        Cases::One => format!("{read};"),
        Cases::Counted => format!("int cases;\ncin >> cases;\nwhile (cases-- > 0 && {read}) {{"),
        Cases::ToEnd => format!("while ({read}) {{"),
        Cases::Until(closing) => {
            // A closing line that is no numbers, or too few of them, fails the read.
            let numbers = closing
                .split_whitespace()
                .map_while(|word| word.parse::<i32>().ok());
            let differs = |(&field, number)| format!("{} != {number}", variable(field));
            let tests: Vec<String> = fields.iter().zip(numbers).map(differs).collect();
            match tests.len() {
                1 => format!("while ({read} && {}) {{", tests[0]),
                count if count == fields.len() => {
                    format!("while ({read} && ({})) {{", tests.join(" || "))
                }
                _ => format!("while ({read}) {{"),
            }
        }
    });
}

fn add_adjustments(source: &mut CppText, layout: &Layout, fields: &[Field]) {
    source.add_if(fields.contains(&Field::Side), "cols = rows;");
    let coordinates = fields.iter().filter(|&&field| is_coordinate(field));
    let lowered: Vec<String> = coordinates
        .map(|&field| format!("{}--", variable(field)))
        .collect();
    source.add_if(
        layout.count_from == 1 && !lowered.is_empty(),
        lowered.join(", ") + ";",
    );
}

fn add_block(source: &mut CppText, layout: &Layout, block: &Line) {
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
    if *block == Line::Numbers && signs.goal.is_none() {
        source.add("for (int r = 0; r < rows; r++) {\nfor (int c = 0; c < cols; c++) cin >> grid[r][c];\n}");
        return;
    }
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
        (_, None) => {}
        (_, Some(goal)) => source.add(format!(
            "string word;\ncin >> word;\nif (word == {}) goalRow = r, goalCol = c;\nelse grid[r][c] = stoll(word);",
            string(&goal.to_string())
        )),
    }
    source.add("}\n}");
}
