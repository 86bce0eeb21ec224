//! A case's answer as one line of JSON. All values are numbers or fixed words, so none needs escaping.

use std::io::{Result, Write};

use jumpmaze::{Maze, Position, Question, Solver};

pub fn write_case(out: &mut impl Write, case: u64, maze: &Maze, solver: &mut Solver) -> Result<()> {
    let place = |at: Position| format!(r#""row":{},"col":{}"#, at.row + 1, at.col + 1);
    write!(out, r#"{{"case":{case},"#)?;
    match solver.route(maze) {
        None => write!(out, r#""moves":null,"route":null"#)?,
        Some(route) => {
            write!(
                out,
                r#""moves":{},"route":[{{{}}}"#,
                route.moves().len(),
                place(maze.start())
            )?;
            for made in route.moves() {
                write!(
                    out,
                    r#",{{{},"heading":"{}""#,
                    place(made.to),
                    made.heading.abbreviation()
                )?;
                if !made.flights.is_empty() {
                    let springs: Vec<String> = made
                        .flights
                        .iter()
                        .map(|flight| format!("{{{}}}", place(flight.from)))
                        .collect();
                    write!(out, r#","springs":[{}]"#, springs.join(","))?;
                }
                write!(out, "}}")?;
            }
            write!(out, "]")?;
        }
    }
    if maze.rules().question == Question::CountRoutes {
        // A string, since most JSON readers would round so large a number.
        write!(out, r#","routes":"{}""#, solver.answer(maze))?;
    }
    writeln!(out, "}}")
}
