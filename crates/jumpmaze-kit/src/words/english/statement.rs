//! A problem's statement, as LaTeX.

use jumpmaze::unstable::statement::{Cases, Field, Line, Statement};
use jumpmaze::unstable::{PlaceKind, QuestionKind};

use super::{listed, rules, title};
use crate::clauses::{self, Contents};
use crate::contest::problem::Problem;
use crate::words::maths::{self, CASES, NUMBER, symbol};

/// Users' text as LaTeX shows it and does not obey it.
fn plain(text: &str) -> String {
    let escape = |c: char| match c {
        '\\' => "\\textbackslash{}".to_owned(),
        '~' => "\\textasciitilde{}".to_owned(),
        '^' => "\\textasciicircum{}".to_owned(),
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}

fn code(text: impl ToString) -> String {
    format!("\\texttt{{{}}}", plain(&text.to_string()))
}

/// `picture` is the file that shows the sample's route, if there is one.
pub fn latex(problem: &Problem, picture: Option<&str>) -> String {
    let statement = &problem.statement;
    let moving = clauses::of_moving(&problem.rules, Contents::allowed_by(statement));
    let figure = |picture| {
        format!(
            "\\begin{{figure}}[h]\n\\centering\n\\includegraphics[width=0.42\\textwidth]{{{picture}}}\n\
             \\caption{{A shortest route in the sample.}}\n\\end{{figure}}"
        )
    };
    let lines: Vec<String> = statement
        .layout
        .lines
        .iter()
        .map(|each| format!("\\item {}", line(each, statement)))
        .collect();
    let paragraphs = [
        Some(format!("\\problemname{{{}}}", plain(title(&problem.rules)))),
        Some(setting(problem)),
        Some(rules::sentences(&moving, "wall")),
        picture.map(figure),
        Some("\\section*{Input}".to_owned()),
        Some(cases(&statement.layout.cases)),
        Some(format!(
            "\\begin{{itemize}}\n{}\n\\end{{itemize}}",
            lines.join("\n")
        )),
        Some(limits(problem)),
        Some("\\section*{Output}".to_owned()),
        Some(output(problem)),
    ];
    paragraphs
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join("\n\n")
        + "\n"
}

fn setting(problem: &Problem) -> String {
    let layout = &problem.statement.layout;
    let grid = match layout.block() {
        Line::Springs => "Some cells of a grid hold springs.",
        Line::Letters => "Each cell of a grid is floor or a wall.",
        Line::Numbers | Line::Digits | Line::Fields(_) => "Every cell of a grid holds a number.",
    };
    let one_row = if *problem.statement.bounds.rows.end() == 1 {
        " The grid is a single row."
    } else {
        ""
    };
    let end = |is_given, place| match PlaceKind::of(place) {
        _ if is_given => "a cell that the input gives",
        PlaceKind::TopLeft => "the top left cell",
        PlaceKind::TopRight => "the top right cell",
        PlaceKind::BottomLeft => "the bottom left cell",
        PlaceKind::BottomRight => "the bottom right cell",
        PlaceKind::Centre => "the centre cell (the lower or further right, where there are two)",
    };
    format!(
        "{grid}{one_row} You start on {}, and your goal is {}.",
        end(layout.gives_start(), problem.rules.start),
        end(layout.gives_goal(), problem.rules.goal)
    )
}

fn cases(cases: &Cases) -> String {
    match cases {
        Cases::One => "The input is:".to_owned(),
        Cases::Counted => {
            format!("The first line holds the number of cases ${CASES}$. Each case is:")
        }
        Cases::ToEnd => format!(
            "${CASES}$ cases follow each other until the input ends; ${CASES}$ is not given. Each case is:"
        ),
        Cases::Until(closing) => format!(
            "${CASES}$ cases follow each other, and then a line that holds {} ends the input; ${CASES}$ is not given. Each case is:",
            code(closing)
        ),
    }
}

fn line(line: &Line, statement: &Statement) -> String {
    let signs = &statement.layout.signs;
    let [rows, cols] = maths::sides(statement);
    let lines = match rows {
        "1" => "A line".to_owned(),
        _ => format!("${rows}$ lines, one for each row from the top, each"),
    };
    let goal_sign = signs
        .goal
        .map(|goal| format!(" The goal's cell is written {}.", code(goal)))
        .unwrap_or_default();
    match line {
        Line::Fields(fields) => {
            let fields: Vec<String> = fields
                .iter()
                .map(|&each| format!("{} ${}$", field(each), symbol(each)))
                .collect();
            format!("A line with {}.", listed(&fields, ",", "and then"))
        }
        Line::Numbers => {
            format!("{lines} with ${cols}$ numbers ${NUMBER}$, separated by spaces.{goal_sign}")
        }
        Line::Digits => {
            format!("{lines} with ${cols}$ digits ${NUMBER}$, without spaces.{goal_sign}")
        }
        Line::Letters => {
            let named = [
                ("floor", Some(signs.floor)),
                ("a wall", Some(signs.wall)),
                ("the start", signs.start),
                ("the goal", signs.goal),
            ];
            let meanings: Vec<String> = named
                .iter()
                .filter_map(|(name, sign)| Some(format!("{} for {name}", code((*sign)?))))
                .collect();
            format!(
                "{lines} with ${cols}$ characters, without spaces: {}.",
                listed(&meanings, ",", "and")
            )
        }
        Line::Springs => {
            format!("$k$ lines, each with a spring's row, column and power ${NUMBER}$.")
        }
    }
}

fn field(field: Field) -> &'static str {
    match field {
        Field::Rows => "the number of rows",
        Field::Columns => "the number of columns",
        Field::Side => "the side of the square grid",
        Field::SpringCount => "the number of springs",
        Field::StartRow => "the start's row",
        Field::StartColumn => "the start's column",
        Field::GoalRow => "the goal's row",
        Field::GoalColumn => "the goal's column",
    }
}

fn limits(problem: &Problem) -> String {
    let Statement { layout, bounds, .. } = &problem.statement;
    let formulas: Vec<String> = maths::limits(&problem.statement)
        .iter()
        .map(|limit| format!("${limit}$"))
        .collect();
    let has_coordinates =
        problem.has_springs() || layout.has(Field::StartColumn) || layout.has(Field::GoalColumn);
    let sentences = [
        Some(format!("The limits are {}.", listed(&formulas, ",", "and"))),
        has_coordinates.then(|| {
            format!(
                "Rows and columns count from ${}$, from the top left.",
                layout.count_from
            )
        }),
        bounds
            .goal_holds
            .map(|number| format!("The goal's cell always holds ${number}$.")),
        (problem.has_springs() && bounds.springs_off_border)
            .then(|| "No spring is on the border.".to_owned()),
        (has_coordinates && bounds.positions_differ)
            .then(|| "All the positions differ.".to_owned()),
        problem
            .ends_may_meet()
            .then(|| "The start may be the goal, which is a route of no moves.".to_owned()),
        bounds
            .answer_below
            .map(|bound| format!("The answer is below ${}$.", maths::number(bound))),
    ];
    sentences
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}

fn output(problem: &Problem) -> String {
    let no_route = code(&problem.rules.no_route);
    let answer = match QuestionKind::of(problem.rules.question) {
        QuestionKind::FewestMoves => {
            format!("the fewest moves that take you to the goal, or {no_route} if none do")
        }
        QuestionKind::HasRoute => {
            format!(
                "{} if you can reach the goal, and {no_route} if you cannot",
                code(&problem.rules.has_route)
            )
        }
        QuestionKind::CountRoutes => {
            "the number of different routes to the goal. A route ends when it first \
            reaches the goal, and two routes differ if the direction of any move does"
                .to_owned()
        }
    };
    let opening = if problem.has_many_cases() {
        "For each case, print a line with"
    } else {
        "Print"
    };
    format!("{opening} {answer}.")
}
