//! The validator, which holds an input to the statement byte for byte.

use std::ops::RangeInclusive;

use jumpmaze::Question;
use jumpmaze::statement::{Cases, Field, Largest, Line, Statement};

use super::search::{self, Marking};
use super::source::{CppText, EACH_CELL, Ends, is_coordinate, new_grid, string, variable};
use crate::problem::Problem;

/// Wide enough for a number that is past its limit.
const CELL: &str = "long long";
/// Stands for "no limit", and fits an `int`.
const UNLIMITED: usize = i32::MAX as usize;

pub fn validator(problem: &Problem) -> String {
    let statement = &problem.statement;
    let Statement { layout, bounds, .. } = statement;
    let mut source = CppText::new(
        layout,
        &[
            "algorithm",
            "cstdlib",
            "iostream",
            "queue",
            "string",
            "vector",
        ],
        "rows = 1, cols = 1, startRow, startCol, goalRow, goalCol",
        CELL,
    );
    if bounds.answer_below.is_some() {
        search::add(&mut source, statement, &problem.rules, Marking::Right);
    }
    source.add(include_str!("parts/strict_reading.cpp").trim_end());

    source.add("\nvoid readCase() {");
    source.add_if(layout.has(Field::SpringCount), "int springs;");
    for line in &layout.lines {
        match line {
            Line::Fields(fields) => add_fields(&mut source, statement, fields),
            block => add_block(&mut source, statement, block),
        }
    }
    let ends = Ends::of(statement, &problem.rules);
    source.add_if(
        !layout.gives_start(),
        format!(
            "startRow = {}, startCol = {};",
            ends.start_row, ends.start_col
        ),
    );
    source.add_if(
        !layout.gives_goal(),
        format!("goalRow = {}, goalCol = {};", ends.goal_row, ends.goal_col),
    );
    add_ends(&mut source, statement);
    add_numbers(&mut source, statement);
    if let Some(bound) = bounds.answer_below {
        source.add(match problem.rules.question {
            Question::CountRoutes => "require(solve() < LIMIT, \"a smaller answer\");".to_owned(),
            Question::FewestMoves | Question::HasRoute => {
                format!(
                    "require(solve() < {}, \"a smaller answer\");",
                    (bound as usize).min(UNLIMITED)
                )
            }
        });
    }
    source.add("}");
    add_main(&mut source, statement);
    source.finish()
}

fn limits(range: &RangeInclusive<usize>) -> (usize, usize) {
    (*range.start(), (*range.end()).min(UNLIMITED))
}

fn within(value: &str, range: &RangeInclusive<usize>) -> String {
    let (least, most) = limits(range);
    format!("{least} <= {value} && {value} <= {most}")
}

fn add_main(source: &mut CppText, statement: &Statement) {
    let cases = &statement.bounds.cases;
    source.add("\n// Exits with 42 if standard input keeps to the statement, and with 43 if not.\nint main() {");
    source.add("text.assign(istreambuf_iterator<char>(cin), istreambuf_iterator<char>());");
    let until = |ends: &str| {
        let count = within("cases", cases);
        format!(
            "long long cases = 0;\nfor (; {ends}; cases++) readCase();\nrequire({count}, \"another number of cases\");"
        )
    };
    source.add(match &statement.layout.cases {
        Cases::One => "readCase();".to_owned(),
        Cases::Counted => {
            let (least, most) = limits(cases);
            format!("long long cases = number({least}, {most});\nendLine();\nwhile (cases-- > 0) readCase();")
        }
        Cases::ToEnd => until("at < text.size()"),
        Cases::Until(closing) => until(&format!("!take({})", string(&format!("{closing}\n")))),
    });
    source.add("require(at == text.size(), \"the end of the input\");\nreturn 42;\n}");
}

fn add_fields(source: &mut CppText, statement: &Statement, fields: &[Field]) {
    let (bounds, first) = (&statement.bounds, statement.layout.count_from);
    for (place, &field) in fields.iter().enumerate() {
        let (least, most) = match field {
            Field::Rows | Field::Side => limits(&bounds.rows),
            Field::Columns => limits(&bounds.cols),
            Field::SpringCount => limits(&bounds.springs),
            // The size may come later, so these are held to it at the end.
            Field::StartRow | Field::StartColumn | Field::GoalRow | Field::GoalColumn => {
                (first, UNLIMITED)
            }
        };
        let from_zero = if is_coordinate(field) && first == 1 {
            " - 1"
        } else {
            ""
        };
        source.add_if(place > 0, "space();");
        source.add(format!(
            "{} = number({least}, {most}){from_zero};",
            variable(field)
        ));
        source.add_if(field == Field::Side, "cols = rows;");
    }
    source.add("endLine();");
}

fn largest(statement: &Statement) -> String {
    match statement.bounds.largest_number {
        Largest::Number(number) => number.to_string(),
        Largest::Rows => "rows".to_owned(),
        Largest::Columns => "cols".to_owned(),
    }
}

fn add_block(source: &mut CppText, statement: &Statement, block: &Line) {
    let new_grid = new_grid(CELL);
    let cells = within("1LL * rows * cols", &statement.bounds.cells);
    source.add(format!(
        "require({cells}, \"another number of cells\");\n{new_grid}"
    ));
    if *block == Line::Springs {
        return add_springs(source, statement);
    }
    let signs = &statement.layout.signs;
    let marked = [("start", signs.start), ("goal", signs.goal)];
    let marked = || {
        marked
            .into_iter()
            .filter_map(|(name, sign)| Some((name, string(&sign?.to_string()))))
    };
    for (name, _) in marked() {
        source.add(format!("int {name}s = 0;"));
    }
    source.add(EACH_CELL);
    source.add_if(*block == Line::Numbers, "if (c > 0) space();");
    for (name, sign) in marked() {
        source.add(format!(
            "if (take({sign})) {{\n{name}s++, {name}Row = r, {name}Col = c;\ncontinue;\n}}"
        ));
    }
    source.add(match block {
        Line::Letters => format!(
            "grid[r][c] = take({});\nrequire(grid[r][c] || take({}), \"one of the signs\");",
            string(&signs.wall.to_string()),
            string(&signs.floor.to_string())
        ),
        Line::Digits => "grid[r][c] = digit();".to_owned(),
        _ => "grid[r][c] = number(-(1LL << 40), 1LL << 40); // Held to its limits once the goal is known.".to_owned(),
    });
    source.add("}\nendLine();\n}");
    for (name, _) in marked() {
        source.add(format!("require({name}s == 1, \"exactly one {name}\");"));
    }
}

fn add_springs(source: &mut CppText, statement: &Statement) {
    let first = statement.layout.count_from;
    let margin = usize::from(statement.bounds.springs_off_border);
    let (least, short_of_size) = (first + margin, 1 + margin - first);
    source.add(format!(
        "for (; springs > 0; springs--) {{
        int r = number({least}, rows - {short_of_size}) - {first};
        space();
        int c = number({least}, cols - {short_of_size}) - {first};
        space();
        require(grid[r][c] == 0, \"one spring a cell\");
        grid[r][c] = number({}, {});
        endLine();
        }}",
        statement.bounds.smallest_number,
        largest(statement)
    ));
}

fn add_ends(source: &mut CppText, statement: &Statement) {
    let block = statement.layout.block();
    let differ = statement.bounds.positions_differ;
    source.add("require(startRow < rows && startCol < cols, \"a start on the grid\");");
    source.add("require(goalRow < rows && goalCol < cols, \"a goal on the grid\");");
    source.add_if(
        differ,
        "require(startRow != goalRow || startCol != goalCol, \"a start that is not the goal\");",
    );
    source.add_if(
        *block == Line::Letters || *block == Line::Springs && differ,
        "require(!grid[startRow][startCol] && !grid[goalRow][goalCol], \"a start and a goal on open floor\");",
    );
}

fn add_numbers(source: &mut CppText, statement: &Statement) {
    let Statement { layout, bounds, .. } = statement;
    if !matches!(layout.block(), Line::Numbers | Line::Digits) {
        return;
    }
    if let Some(number) = bounds.goal_holds {
        source.add(format!(
            "require(grid[goalRow][goalCol] == {number}, \"{number} on the goal\");"
        ));
    }
    source.add(EACH_CELL);
    source.add_if(
        bounds.goal_holds.is_some() || layout.signs.goal.is_some(),
        "if (r == goalRow && c == goalCol) continue;",
    );
    source.add(format!(
        "require({} <= grid[r][c] && grid[r][c] <= {}, \"numbers within their limits\");\n}}\n}}",
        bounds.smallest_number,
        largest(statement)
    ));
}
