//! The function `go`, which makes one move: only as much of it as these rules need.

use jumpmaze::Rules;
use jumpmaze::unstable::statement::{Line, Statement};
use jumpmaze::unstable::{EdgeKind, FinishKind, MovementKind, RuleParts};

use super::source::Source;

struct Motion {
    edge: EdgeKind,
    passing_finishes: bool,
    has_springs: bool,
    has_walls: bool,
}

pub(super) fn add(source: &mut Source, statement: &Statement, rules: &Rules) {
    let RuleParts {
        headings,
        movement,
        edge,
        finish,
        // Only steps and slides meet walls in an input, and a wall does the same to those
        // whatever this says.
        walls: _,
        // These are the search's, or the reader's.
        opening: _,
        turns: _,
        question: _,
        start: _,
        goal: _,
        name: _,
        no_route: _,
        has_route: _,
        format: _,
    } = RuleParts::of(rules);
    let motion = Motion {
        edge,
        passing_finishes: match finish {
            FinishKind::Pass => true,
            // No input has exits.
            FinishKind::Land | FinishKind::Exit => false,
        },
        has_springs: *statement.layout.block() == Line::Springs,
        has_walls: *statement.layout.block() == Line::Letters,
    };

    let (downs, rights): (Vec<String>, Vec<String>) = headings
        .iter()
        .map(|heading| (heading.step().0.to_string(), heading.step().1.to_string()))
        .unzip();
    source.add(format!("\nconst int WAYS = {};", downs.len()));
    source.add(format!(
        "const int DOWN[WAYS] = {{{}}}, RIGHT[WAYS] = {{{}}};",
        downs.join(", "),
        rights.join(", ")
    ));
    source.add(match edge {
        EdgeKind::Wrap => "\nint wrapped(long long at, int size) { return (at % size + size) % size; }",
        EdgeKind::Forbid | EdgeKind::Stop => {
            "\nbool inside(long long r, long long c) { return 0 <= r && r < rows && 0 <= c && c < cols; }"
        }
    });
    let off_springs = if motion.has_springs && !statement.bounds.positions_differ {
        " && grid[r][c] == 0"
    } else {
        ""
    };
    source.add(format!(
        "\nbool isGoal(int r, int c) {{ return r == goalRow && c == goalCol{off_springs}; }}"
    ));
    if motion.has_springs || movement == MovementKind::Number {
        motion.add_fly(source);
    }

    source.add("\n// Makes the move from (r, c) in direction d. False if there is none.\nbool go(int &r, int &c, int d) {");
    source.add_if(
        edge == EdgeKind::Stop,
        "if (!inside(r + DOWN[d], c + RIGHT[d])) return false;",
    );
    match movement {
        MovementKind::Number => source.add("if (grid[r][c] == 0) return false;"),
        MovementKind::Step => motion.add_step(source),
        MovementKind::Slide => motion.add_slide(source),
    }
    match (movement, edge) {
        (MovementKind::Number, EdgeKind::Forbid) => source.add("return fly(r, c, d, grid[r][c]);"),
        (MovementKind::Number, EdgeKind::Stop | EdgeKind::Wrap) => {
            source.add("fly(r, c, d, grid[r][c]);\nreturn true;")
        }
        (MovementKind::Step | MovementKind::Slide, _) => motion.add_throws(source),
    }
    source.add("}");
}

impl Motion {
    /// `row` and `col` become the cell so many steps on.
    fn ahead(&self, steps: &str) -> String {
        let (row, col) = (
            format!("r + DOWN[d]{steps}"),
            format!("c + RIGHT[d]{steps}"),
        );
        match self.edge {
            EdgeKind::Wrap => {
                format!("int row = wrapped({row}, rows), col = wrapped({col}, cols);")
            }
            EdgeKind::Forbid | EdgeKind::Stop => format!("long long row = {row}, col = {col};"),
        }
    }

    fn add_fly(&self, source: &mut Source) {
        source.add("\n// Goes `length` cells in direction d. False if the edge is in the way.");
        source.add("bool fly(int &r, int &c, int d, long long length) {");
        if self.passing_finishes {
            source.add("for (long long step = 1; step < length; step++) {");
            source.add(self.ahead(" * step"));
            source.add(match self.edge {
                EdgeKind::Wrap => "if (row == r && col == c) break;",
                EdgeKind::Forbid | EdgeKind::Stop => "if (!inside(row, col)) break;",
            });
            source.add("if (isGoal(row, col)) length = step;\n}");
        }
        match self.edge {
            EdgeKind::Stop => source.add(
                "long long room = length;
                if (DOWN[d]) room = min<long long>(room, DOWN[d] < 0 ? r : rows - 1 - r);
                if (RIGHT[d]) room = min<long long>(room, RIGHT[d] < 0 ? c : cols - 1 - c);
                r += DOWN[d] * room;
                c += RIGHT[d] * room;
                return room == length;",
            ),
            EdgeKind::Forbid | EdgeKind::Wrap => {
                source.add(self.ahead(" * length"));
                source.add_if(
                    self.edge == EdgeKind::Forbid,
                    "if (!inside(row, col)) return false;",
                );
                source.add("r = row;\nc = col;\nreturn true;");
            }
        }
        source.add("}");
    }

    fn add_step(&self, source: &mut Source) {
        source.add(self.ahead(""));
        source.add_if(
            self.edge == EdgeKind::Forbid,
            "if (!inside(row, col)) return false;",
        );
        source.add_if(self.has_walls, "if (grid[row][col]) return false;");
        source.add("r = row;\nc = col;");
    }

    fn add_slide(&self, source: &mut Source) {
        let wraps = self.edge == EdgeKind::Wrap;
        source.add_if(wraps, "int firstRow = r, firstCol = c;");
        source.add(if self.has_walls {
            "for (bool moved = false;; moved = true) {"
        } else {
            "while (true) {"
        });
        source.add(self.ahead(""));
        source.add_if(
            !wraps,
            format!(
                "if (!inside(row, col)) return {};",
                self.edge == EdgeKind::Stop
            ),
        );
        source.add_if(self.has_walls, "if (grid[row][col]) return moved;");
        source.add("r = row;\nc = col;");
        source.add_if(self.passing_finishes, "if (isGoal(r, c)) return true;");
        source.add_if(self.has_springs, "if (grid[r][c] > 0) break;");
        source.add_if(wraps, "if (r == firstRow && c == firstCol) return false;");
        source.add("}");
    }

    fn add_throws(&self, source: &mut Source) {
        if self.has_springs {
            source.add(match self.edge {
                EdgeKind::Forbid => "while (grid[r][c] > 0) {\nif (!fly(r, c, d, grid[r][c])) return false;\n}",
                EdgeKind::Stop => "while (grid[r][c] > 0) {\nif (!fly(r, c, d, grid[r][c])) break;\n}",
                EdgeKind::Wrap => {
                    "// A chain that goes round for ever comes back to a spring that is kept now and then.
                    int keptRow = -1, keptCol = -1;
                    for (int throws = 1; grid[r][c] > 0; throws++) {
                    if (r == keptRow && c == keptCol) return false;
                    if ((throws & (throws - 1)) == 0) keptRow = r, keptCol = c;
                    fly(r, c, d, grid[r][c]);
                    }"
                }
            });
        }
        source.add("return true;");
    }
}
