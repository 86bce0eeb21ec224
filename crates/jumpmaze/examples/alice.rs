//! Alice mazes (rules by Robert Abbott), whose step length changes as you go.
//!
//! `Rules` cannot say that, so this implements `StateSpace` and gets the search, the route and
//! the count of routes from the library.
//!
//!     cargo run --example alice [FILE]
//!
//! A file is `COLUMNS ROWS`, then `ROLE,COLOUR,ARROWS` for each cell. The role is `?` for the
//! start, `!` for the goal and otherwise `#`. Landing on colour `r` lengthens the step by one, on
//! `y` shortens it, and on `b` leaves it; a cell without a colour is blank. Arrows look like `n_se`.

use std::error::Error;

use jumpmaze::search::{self, StateSpace};
use jumpmaze::{Heading, Position};

const SAMPLE: &str = "3 3
    ?,b,e_s #,r,s  #,b,w
    #,b,e   #,b,e  #,b,n
    !,,     #,y,w  #,,";

struct Square {
    /// What landing here adds to the step; `None` where one may not land.
    change: Option<isize>,
    arrows: Vec<Heading>,
}

struct Alice {
    rows: usize,
    cols: usize,
    squares: Vec<Square>,
    start: Position,
    goal: Position,
}

impl Alice {
    fn square(&self, at: Position) -> &Square {
        &self.squares[at.row * self.cols + at.col]
    }

    /// A step that can land is shorter than the longer side, and grows by at most one.
    fn step_lengths(&self) -> usize {
        self.rows.max(self.cols) + 1
    }

    fn jump(&self, from: Position, heading: Heading, step: isize) -> Option<(Position, isize)> {
        let (down, right) = heading.step();
        let row = from
            .row
            .checked_add_signed(down * step)
            .filter(|&row| row < self.rows)?;
        let col = from
            .col
            .checked_add_signed(right * step)
            .filter(|&col| col < self.cols)?;
        let to = Position::new(row, col);
        Some((to, step + self.square(to).change?))
    }
}

impl StateSpace for Alice {
    type State = (Position, isize);

    fn start_state(&self) -> Self::State {
        (self.start, 1)
    }

    fn is_goal(&self, (at, _): Self::State) -> bool {
        at == self.goal
    }

    fn moves(&self, (at, step): Self::State, visit: impl FnMut(Self::State)) {
        if step > 0 {
            self.square(at)
                .arrows
                .iter()
                .filter_map(|&heading| self.jump(at, heading, step))
                .for_each(visit);
        }
    }

    fn state_count(&self) -> usize {
        self.squares.len() * self.step_lengths()
    }

    fn state_index(&self, (at, step): Self::State) -> usize {
        (at.row * self.cols + at.col) * self.step_lengths() + step as usize
    }
}

fn parse(text: &str) -> Result<Alice, Box<dyn Error>> {
    let mut words = text.split_whitespace();
    let mut side = || {
        words
            .next()
            .and_then(|word| word.parse::<usize>().ok())
            .filter(|&side| side > 0)
    };
    let (cols, rows) = side()
        .zip(side())
        .ok_or("the file must begin with its columns and rows")?;
    let mut squares = Vec::new();
    let mut start = None;
    let mut goal = None;
    for word in words {
        let [role, colour, arrows] = word.split(',').collect::<Vec<_>>()[..] else {
            return Err(format!("{word:?} is not ROLE,COLOUR,ARROWS").into());
        };
        let here = Some(Position::new(squares.len() / cols, squares.len() % cols));
        match role {
            "?" => start = here,
            "!" => goal = here,
            _ => {}
        }
        let change = match colour {
            "r" => Some(1),
            "y" => Some(-1),
            "" if role != "!" => None,
            _ => Some(0),
        };
        let is_drawn = |heading: &Heading| {
            arrows
                .split('_')
                .any(|name| name.eq_ignore_ascii_case(heading.abbreviation()))
        };
        squares.push(Square {
            change,
            arrows: Heading::ALL.into_iter().filter(is_drawn).collect(),
        });
    }
    if rows.checked_mul(cols) != Some(squares.len()) {
        return Err(format!("{} cells do not fill {rows} rows of {cols}", squares.len()).into());
    }
    // A maze that marks no start of its own begins on its goal.
    let goal = goal.ok_or("no cell has the role !")?;
    Ok(Alice {
        rows,
        cols,
        squares,
        start: start.unwrap_or(goal),
        goal,
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let text = match std::env::args().nth(1) {
        Some(path) => std::fs::read_to_string(path)?,
        None => SAMPLE.to_owned(),
    };
    let maze = parse(&text)?;
    match search::shortest_route(&maze) {
        None => println!("none"),
        Some(route) => {
            println!("{}", route.len() - 1);
            for (at, step) in route {
                println!("{at}, with a step of {step}");
            }
            println!("shortest routes: {}", search::count_shortest_routes(&maze));
        }
    }
    Ok(())
}
