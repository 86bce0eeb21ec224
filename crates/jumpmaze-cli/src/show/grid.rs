//! The grid as text, with a route marked on it.

use std::collections::HashMap;

use jumpmaze::{Cell, Maze, Movement, Position, Route};

/// The size taken for a pipe or a file, which has none of its own.
const UNKNOWN_SCREEN: (u16, u16) = (100, 160);
const ARROWS: [char; 8] = ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'];
const ON_ROUTE: &str = "\x1b[1;36m";
const FAINT: &str = "\x1b[2m";
const PLAIN: &str = "\x1b[0m";

/// `None` if it would not fit the terminal.
pub fn marked(maze: &Maze, route: Option<&Route>) -> Option<String> {
    let grid = maze.grid();
    let (height, width) = console::Term::stdout()
        .size_checked()
        .unwrap_or(UNKNOWN_SCREEN);
    if grid.rows() > usize::from(height) || grid.cols() > usize::from(width) {
        return None;
    }
    let mut marks: HashMap<Position, Vec<String>> =
        HashMap::from([(maze.start(), vec!["S".to_owned()])]);
    for (number, made) in (1..).zip(route.map_or(&[][..], Route::moves)) {
        marks.entry(made.to).or_default().push(format!("{number}"));
    }
    if let Some(goal) = maze.goal() {
        marks.entry(goal).or_default().push("G".to_owned());
    }
    let mark = |at| {
        marks
            .get(&at)
            .map_or(String::new(), |marks| format!("[{}]", marks.join(",")))
    };

    let gutter = grid.rows().to_string().len();
    let mut lines: Vec<String> = (1..=grid.rows())
        .map(|row| format!("{FAINT}{row:gutter$} |{PLAIN}"))
        .collect();
    let (mut heading, mut used) = (" ".repeat(gutter + 2), gutter + 2);
    for col in 0..grid.cols() {
        let cells: Vec<(String, String)> = (0..grid.rows())
            .map(|row| Position::new(row, col))
            .map(|at| (label(maze, at), mark(at)))
            .collect();
        let left = cells
            .iter()
            .map(|(label, _)| label.chars().count())
            .fold((col + 1).to_string().len(), usize::max);
        let right = cells.iter().map(|(_, mark)| mark.len()).max().unwrap_or(0);
        heading += &format!(" {:left$}{:right$}", col + 1, "");
        used += 1 + left + right;
        for (line, (label, mark)) in lines.iter_mut().zip(cells) {
            let (on, off) = if mark.is_empty() {
                ("", "")
            } else {
                (ON_ROUTE, PLAIN)
            };
            *line += &format!(
                " {on}{label:>left$}{mark}{off}{:1$}",
                "",
                right - mark.len()
            );
        }
    }
    let rows: String = lines
        .iter()
        .map(|line| format!("{}\n", line.trim_end()))
        .collect();
    let key = if route.is_some() {
        ", [n] where move n ends"
    } else {
        ""
    };
    let springs = if rows.contains('^') {
        ", ^p a spring of power p"
    } else {
        ""
    };
    (used <= usize::from(width)).then(|| {
        format!(
            "{FAINT}{}{PLAIN}\n{rows}{FAINT}[S] the start, [G] the goal{key}{springs}{PLAIN}\n",
            heading.trim_end()
        )
    })
}

fn label(maze: &Maze, at: Position) -> String {
    let number = |number: u32| {
        if maze.rules().movement == Movement::Number {
            number.to_string()
        } else {
            ".".to_owned()
        }
    };
    match maze.grid().cell(at) {
        Cell::Number(n) => number(n),
        Cell::Arrow(n, headings) => number(n)
            .chars()
            .chain(headings.iter().map(|heading| ARROWS[heading as usize]))
            .collect(),
        Cell::Spring(power) => format!("^{power}"),
        Cell::Exit => "x".to_owned(),
        _ => "#".to_owned(),
    }
}
