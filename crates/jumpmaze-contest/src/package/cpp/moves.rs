//! The function `go`, which makes one move: only as much of it as these rules need.

use jumpmaze::statement::{Line, Role, Statement};
use jumpmaze::{Edge, Finish, Heading, Movement, Question, Rules, Turns, Walls};

use super::source::{Ends, has_huge_numbers};
use super::text::CppText;

const OFF_THE_GRID: &str = "r < 0 || r >= rows || c < 0 || c >= cols";

struct Motion<'a> {
    statement: &'a Statement,
    ends: Ends,
    ways: usize,
    edge: Edge,
    passing_finishes: bool,
    has_springs: bool,
    has_walls: bool,
    walls: Walls,
    marks_springs: bool,
}

/// A search needs each spring to throw only once in each direction. A count needs every throw.
pub(super) fn marks_springs(statement: &Statement, rules: &Rules) -> bool {
    *statement.layout.block() == Line::Springs
        && rules.question != Question::CountRoutes
        && rules.is_classic()
}

pub(super) fn add(source: &mut CppText, statement: &Statement, rules: &Rules) {
    let Rules {
        headings,
        movement,
        edge,
        finish,
        walls,
        // These are the search's, or the reader's.
        opening: _,
        turns: _,
        question: _,
        start: _,
        goal: _,
        name: _,
        no_route: _,
        has_route: _,
        contest: _,
        output: _,
        moves: _,
        counter: _,
    } = *rules;
    let motion = Motion {
        statement,
        ends: Ends::of(statement, rules),
        ways: headings.iter().count(),
        edge,
        passing_finishes: match finish {
            Finish::Pass => true,
            // No input has exits.
            Finish::Land | Finish::Exit => false,
        },
        has_springs: *statement.layout.block() == Line::Springs,
        has_walls: statement.layout.legend.has(Role::Wall),
        walls,
        marks_springs: marks_springs(statement, rules),
    };

    source.add_if(
        motion.marks_springs,
        "vector<bool> thrown; // For each spring and direction.",
    );
    let (downs, rights): (Vec<String>, Vec<String>) = headings
        .iter()
        .map(|heading| (heading.step().0.to_string(), heading.step().1.to_string()))
        .unzip();
    source.add(format!(
        "const int DR[] = {{{}}}, DC[] = {{{}}};",
        downs.join(", "),
        rights.join(", ")
    ));
    source.add("\n// Makes the move from (r, c) in direction d. False if there is none.\nbool go(int &r, int &c, int d) {");
    match movement {
        Movement::Number if motion.has_walls => motion.add_jump_among_walls(source),
        Movement::Number => motion.add_jump(source),
        Movement::Step => motion.add_step(source),
        Movement::Slide => motion.add_slide(source),
    }
    source.add("}");
}

impl Motion<'_> {
    fn add_jump(&self, source: &mut CppText) {
        self.add_flight(source);
        let bounds = &self.statement.bounds;
        let may_stand_still = bounds.smallest_number == 0
            || !self.statement.layout.legend.signs().is_empty()
            || self.edge == Edge::Stop;
        source.add(match self.edge {
            Edge::Forbid if may_stand_still => {
                "return length > 0 && 0 <= r && r < rows && 0 <= c && c < cols;"
            }
            Edge::Forbid => "return 0 <= r && r < rows && 0 <= c && c < cols;",
            Edge::Stop | Edge::Wrap => "return length > 0;",
        });
    }

    /// Sets `row` and `col`. `stop` is the statement that ends a move at an edge that stops it.
    fn add_next_cell(&self, source: &mut CppText, stop: &str) {
        let outside = "int row = r + DR[d], col = c + DC[d];\nif (row < 0 || row >= rows || col < 0 || col >= cols)";
        source.add(match self.edge {
            Edge::Wrap => {
                "int row = (r + DR[d] + rows) % rows, col = (c + DC[d] + cols) % cols;".to_owned()
            }
            Edge::Stop => format!("{outside} {stop};"),
            Edge::Forbid => format!("{outside} return false;"),
        });
    }

    fn add_jump_among_walls(&self, source: &mut CppText) {
        source.add("long long length = grid[r][c], moved = 0;");
        source.add_if(self.edge == Edge::Wrap, "if (length > rows * cols) length = length % (rows * cols) + rows * cols; // It goes round.");
        source.add("for (; moved < length; moved++) {");
        self.add_next_cell(source, "break");
        source.add_if(self.walls == Walls::Stop, "if (isWall(row, col)) break;");
        source.add_if(
            self.walls == Walls::Forbid,
            "if (isWall(row, col)) return false;",
        );
        source.add("r = row, c = col;");
        source.add_if(
            self.passing_finishes,
            format!(
                "if ({} && !isWall(r, c)) return true;",
                self.ends.is_goal("r", "c")
            ),
        );
        source.add("}\nreturn moved > 0 && !isWall(r, c);");
    }

    /// Goes as far as the cell's number, and leaves the cells covered in `length`.
    fn add_flight(&self, source: &mut CppText) {
        source.add(match self.edge {
            _ if !has_huge_numbers(self.statement) => "int length = grid[r][c];",
            Edge::Wrap => "long long length = grid[r][c];",
            Edge::Forbid | Edge::Stop => {
                "int length = min<long long>(grid[r][c], rows + cols); // So that no sum overflows."
            }
        });
        if self.passing_finishes {
            self.add_passing(source);
        }
        source.add_if(
            self.edge == Edge::Stop,
            "if (DR[d] != 0) length = min(length, DR[d] < 0 ? r : rows - 1 - r);
            if (DC[d] != 0) length = min(length, DC[d] < 0 ? c : cols - 1 - c);",
        );
        self.add_advance(source, " * length");
    }

    fn add_passing(&self, source: &mut CppText) {
        if self.edge == Edge::Wrap {
            let is_goal = self.ends.is_goal("row", "col");
            source.add(format!(
                "for (int row = r, col = c, steps = 1; steps < length; steps++) {{
                row = (row + DR[d] + rows) % rows, col = (col + DC[d] + cols) % cols;
                if ({is_goal}) length = steps;
                if (row == r && col == c) break;
                }}"
            ));
            return;
        }
        let Ends {
            goal_row, goal_col, ..
        } = &self.ends;
        let is_goal = self.ends.is_goal("row", "col");
        source.add(format!(
            "int toGoal = max(abs({goal_row} - r), abs({goal_col} - c));
            int row = r + DR[d] * toGoal, col = c + DC[d] * toGoal;
            if ({is_goal}) length = min(length, toGoal);"
        ));
    }

    fn add_advance(&self, source: &mut CppText, times: &str) {
        source.add(match self.edge {
            Edge::Wrap => format!("r = ((r + DR[d]{times}) % rows + rows) % rows;\nc = ((c + DC[d]{times}) % cols + cols) % cols;"),
            Edge::Forbid | Edge::Stop => format!("r += DR[d]{times}, c += DC[d]{times};"),
        });
    }

    fn add_step(&self, source: &mut CppText) {
        self.add_advance(source, "");
        source.add_if(
            self.edge != Edge::Wrap,
            format!("if ({OFF_THE_GRID}) return false;"),
        );
        if self.has_walls {
            source.add("return !isWall(r, c);");
        } else if self.has_springs {
            self.add_throws(source);
        } else {
            source.add("return true;");
        }
    }

    fn add_slide(&self, source: &mut CppText) {
        let wraps = self.edge == Edge::Wrap;
        source.add_if(wraps, "int firstRow = r, firstCol = c;");
        source.add(if self.has_walls || self.edge == Edge::Stop {
            "for (bool moved = false;; moved = true) {"
        } else {
            "while (true) {"
        });
        self.add_next_cell(source, "return moved");
        source.add_if(self.has_walls, "if (isWall(row, col)) return moved;");
        source.add("r = row, c = col;");
        source.add_if(
            self.passing_finishes,
            format!("if ({}) return true;", self.ends.is_goal("r", "c")),
        );
        source.add_if(self.has_springs, "if (grid[r][c] > 0) break;");
        source.add_if(wraps, "if (r == firstRow && c == firstCol) return false;");
        source.add("}");
        if self.has_springs {
            self.add_throws(source);
        }
    }

    fn add_throws(&self, source: &mut CppText) {
        let may_never_end = self.edge == Edge::Wrap && !self.marks_springs;
        source.add(if may_never_end { "for (int throws = 0; grid[r][c] > 0; throws++) {\nif (throws > rows * cols) return false;" } else { "while (grid[r][c] > 0) {" });
        source.add_if(
            self.marks_springs,
            format!(
                "// The same throw again can reach nothing new.
                if (thrown[(r * cols + c) * {0} + d]) return false;
                thrown[(r * cols + c) * {0} + d] = true;",
                self.ways
            ),
        );
        let may_stop_on_a_spring =
            self.edge == Edge::Stop && !self.statement.bounds.springs_off_border;
        source.add_if(may_stop_on_a_spring, "long long power = grid[r][c];");
        self.add_flight(source);
        source.add_if(may_stop_on_a_spring, "if (length < power) break;");
        source.add_if(
            self.edge == Edge::Forbid,
            format!("if ({OFF_THE_GRID}) return false;"),
        );
        source.add("}\nreturn true;");
    }
}

/// Returns the test for a forbidden turn, and adds the table that it needs, if it needs one.
pub(super) fn add_turns(source: &mut CppText, rules: &Rules) -> Option<String> {
    let opens_freely = rules.headings_after(None) == rules.headings;
    if opens_freely && !rules.remembers_heading() {
        return None;
    }
    if opens_freely && rules.turns == Turns::NO_REPEAT {
        return Some("d == {last}".to_owned());
    }
    let row = |last: Option<Heading>| {
        let flag = |next| {
            if rules.headings_after(last).contains(next) {
                '1'
            } else {
                '0'
            }
        };
        format!(
            "\"{}\"",
            rules.headings.iter().map(flag).collect::<String>()
        )
    };
    let rows: Vec<String> = rules
        .headings
        .iter()
        .map(Some)
        .chain([None])
        .map(row)
        .collect();
    source.add(
        "\n// For each last direction, and then for the start: the directions that may follow.",
    );
    source.add("const string MAY_FOLLOW[] = {");
    for some in rows.chunks(5) {
        source.add(some.join(", ") + ",");
    }
    source.add("};");
    Some("MAY_FOLLOW[{last}][d] == '0'".to_owned())
}
