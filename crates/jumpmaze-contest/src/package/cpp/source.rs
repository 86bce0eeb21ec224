//! Building C++ source, and the names that its parts share.

use jumpmaze::statement::{Field, Layout, Line, Statement};
use jumpmaze::{Place, Rules};

/// Lines of C++, indented by their braces.
#[derive(Default)]
pub(super) struct CppText {
    text: String,
    depth: usize,
}

impl CppText {
    /// The includes, and the variables that hold one case. A cell is of type `cell`.
    pub fn new(layout: &Layout, headers: &[&str], variables: &str, cell: &str) -> Self {
        let mut source = Self::default();
        for header in headers {
            source.add(format!("#include <{header}>"));
        }
        source.add(format!("using namespace std;\n\nint {variables};"));
        let meaning = match layout.block() {
            Line::Springs => "A spring's power, or 0.",
            Line::Letters => "1 for a wall, or 0.",
            Line::Numbers | Line::Digits | Line::Fields(_) => "Each cell's number.",
        };
        source.add(format!("vector<vector<{cell}>> grid; // {meaning}"));
        source
    }

    /// Braces count only at the start and the end of a line, so that none in a string does.
    pub fn add(&mut self, lines: impl AsRef<str>) {
        for line in lines.as_ref().split('\n').map(str::trim) {
            self.depth -= usize::from(line.starts_with('}'));
            if !line.is_empty() {
                self.text += &"    ".repeat(self.depth);
            }
            self.text += line;
            self.text.push('\n');
            self.depth += usize::from(line.ends_with('{'));
        }
    }

    pub fn add_if(&mut self, applies: bool, lines: impl AsRef<str>) {
        if applies {
            self.add(lines);
        }
    }

    pub fn finish(self) -> String {
        self.text
    }
}

/// Where the start and the goal are, as expressions.
pub(super) struct Ends {
    pub start_row: &'static str,
    pub start_col: &'static str,
    pub goal_row: &'static str,
    pub goal_col: &'static str,
    /// A goal under a spring cannot be reached.
    may_hold_spring: bool,
}

impl Ends {
    pub fn of(statement: &Statement, rules: &Rules) -> Self {
        let layout = &statement.layout;
        let placed = |place| match place {
            Place::TopLeft => ("0", "0"),
            Place::TopRight => ("0", "cols - 1"),
            Place::BottomLeft => ("rows - 1", "0"),
            Place::BottomRight => ("rows - 1", "cols - 1"),
            Place::Centre => ("rows / 2", "cols / 2"),
        };
        let (start_row, start_col) = if layout.gives_start() {
            ("startRow", "startCol")
        } else {
            placed(rules.start)
        };
        let (goal_row, goal_col) = if layout.gives_goal() {
            ("goalRow", "goalCol")
        } else {
            placed(rules.goal)
        };
        let may_hold_spring =
            *layout.block() == Line::Springs && !statement.bounds.positions_differ;
        Self {
            start_row,
            start_col,
            goal_row,
            goal_col,
            may_hold_spring,
        }
    }

    pub fn is_goal(&self, row: &str, col: &str) -> String {
        let test = format!("{row} == {} && {col} == {}", self.goal_row, self.goal_col);
        if self.may_hold_spring {
            format!("{test} && grid[{row}][{col}] == 0")
        } else {
            test
        }
    }
}

/// Whether a number, added to a coordinate, may not fit an `int`.
pub(super) fn has_huge_numbers(statement: &Statement) -> bool {
    const LARGEST_SAFE: i64 = 1_000_000_000;
    let bounds = &statement.bounds;
    let largest = *statement
        .numbers(*bounds.rows.end(), *bounds.cols.end())
        .end();
    i64::from(largest).max(bounds.goal_holds.unwrap_or(0)) > LARGEST_SAFE
}

pub(super) fn new_grid(cell: &str) -> String {
    format!("grid.assign(rows, vector<{cell}>(cols));")
}

pub(super) const EACH_CELL: &str =
    "for (int r = 0; r < rows; r++) {\nfor (int c = 0; c < cols; c++) {";

pub(super) fn variable(field: Field) -> &'static str {
    match field {
        Field::Rows | Field::Side => "rows",
        Field::Columns => "cols",
        Field::SpringCount => "springs",
        Field::StartRow => "startRow",
        Field::StartColumn => "startCol",
        Field::GoalRow => "goalRow",
        Field::GoalColumn => "goalCol",
    }
}

pub(super) fn is_coordinate(field: Field) -> bool {
    matches!(
        field,
        Field::StartRow | Field::StartColumn | Field::GoalRow | Field::GoalColumn
    )
}

/// Users' text as a string that C++ shows and does not obey.
pub(super) fn string(text: &str) -> String {
    let escape = |byte: u8| match byte {
        // Two question marks could begin a trigraph.
        b' '..=b'~' if !b"\"\\?".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    format!("\"{}\"", text.bytes().map(escape).collect::<String>())
}

pub(super) fn character(sign: char) -> String {
    match sign {
        '\'' | '\\' => format!("'\\{sign}'"),
        _ => format!("'{sign}'"),
    }
}
