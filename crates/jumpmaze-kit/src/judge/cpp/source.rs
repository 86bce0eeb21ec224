//! Building C++ source, and the names that its parts share.

use jumpmaze::Rules;
use jumpmaze::unstable::PlaceKind;
use jumpmaze::unstable::statement::{Field, Layout, Line};

/// Lines of C++, indented by their braces.
#[derive(Default)]
pub(super) struct Source {
    text: String,
    depth: usize,
}

impl Source {
    /// The includes, and the variables that hold one case.
    pub fn new(layout: &Layout) -> Self {
        let mut source = Self::default();
        for header in ["algorithm", "iostream", "queue", "string", "vector"] {
            source.add(format!("#include <{header}>"));
        }
        source.add(
            "using namespace std;\n\nint rows = 1, cols = 1, startRow, startCol, goalRow, goalCol;",
        );
        let meaning = match layout.block() {
            Line::Springs => "A spring's power, or 0.",
            Line::Letters => "1 for a wall, or 0.",
            Line::Numbers | Line::Digits | Line::Fields(_) => "Each cell's number.",
        };
        source.add(format!("vector<vector<long long>> grid; // {meaning}"));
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

    /// Sets each end that the input does not give.
    pub fn place_ends(&mut self, layout: &Layout, rules: &Rules) {
        for (name, is_given, place) in [
            ("start", layout.gives_start(), rules.start),
            ("goal", layout.gives_goal(), rules.goal),
        ] {
            let (row, col) = match PlaceKind::of(place) {
                PlaceKind::TopLeft => ("0", "0"),
                PlaceKind::TopRight => ("0", "cols - 1"),
                PlaceKind::BottomLeft => ("rows - 1", "0"),
                PlaceKind::BottomRight => ("rows - 1", "cols - 1"),
                PlaceKind::Centre => ("rows / 2", "cols / 2"),
            };
            self.add_if(!is_given, format!("{name}Row = {row};\n{name}Col = {col};"));
        }
    }

    pub fn finish(self) -> String {
        self.text
    }
}

pub(super) const NEW_GRID: &str = "grid.assign(rows, vector<long long>(cols));";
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
