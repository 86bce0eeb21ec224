//! Twins of the types that may grow, which another crate can match without a wildcard.
//!
//! `#[non_exhaustive]` lets users' programs outlive a new kind of cell or move, but it would also
//! let our own pictures and statements pass one over in silence. A new variant or field stops the
//! build here, and once it is added here, everywhere that has to handle it.

use crate::format::Format;
use crate::heading::{Headings, Turns};
use crate::maze::grid::Cell;
use crate::rules::{Edge, Finish, Movement, Place, Question, Rules, Walls};

macro_rules! twin {
    ($twin:ident of $original:ident: $($variant:ident),+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $twin {
            $($variant),+
        }

        impl $twin {
            #[inline]
            pub fn of(original: $original) -> Self {
                match original {
                    $($original::$variant => Self::$variant),+
                }
            }
        }
    };
}

twin!(MovementKind of Movement: Number, Step, Slide);
twin!(EdgeKind of Edge: Forbid, Stop, Wrap);
twin!(WallsKind of Walls: Forbid, Stop, Jump);
twin!(FinishKind of Finish: Land, Pass, Exit);
twin!(PlaceKind of Place: TopLeft, TopRight, BottomLeft, BottomRight, Centre);
twin!(QuestionKind of Question: FewestMoves, CountRoutes, HasRoute);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellKind {
    Number(u32),
    Arrow(u32, Headings),
    Spring(u32),
    Wall,
    Exit,
}

impl CellKind {
    #[inline]
    pub fn of(cell: Cell) -> Self {
        match cell {
            Cell::Number(number) => Self::Number(number),
            Cell::Arrow(number, headings) => Self::Arrow(number, headings),
            Cell::Spring(power) => Self::Spring(power),
            Cell::Wall => Self::Wall,
            Cell::Exit => Self::Exit,
        }
    }
}

/// Every field of [`Rules`]. Take it apart without `..`.
/// The input and its limits are in [`Statement::of`](super::statement::Statement::of).
#[derive(Clone, Copy, Debug)]
pub struct RuleParts<'a> {
    pub name: &'a str,
    pub headings: Headings,
    pub opening: Headings,
    pub turns: Turns,
    pub movement: MovementKind,
    pub edge: EdgeKind,
    pub walls: WallsKind,
    pub finish: FinishKind,
    pub start: PlaceKind,
    pub goal: PlaceKind,
    pub question: QuestionKind,
    pub has_route: &'a str,
    pub no_route: &'a str,
    pub format: Option<Format>,
}

impl<'a> RuleParts<'a> {
    pub fn of(rules: &'a Rules) -> Self {
        let Rules {
            name,
            headings,
            opening,
            turns,
            movement,
            edge,
            walls,
            finish,
            start,
            goal,
            question,
            has_route,
            no_route,
            format,
            own_statement: _,
            base: _,
        } = rules;
        Self {
            name,
            headings: *headings,
            opening: *opening,
            turns: *turns,
            movement: MovementKind::of(*movement),
            edge: EdgeKind::of(*edge),
            walls: WallsKind::of(*walls),
            finish: FinishKind::of(*finish),
            start: PlaceKind::of(*start),
            goal: PlaceKind::of(*goal),
            question: QuestionKind::of(*question),
            has_route,
            no_route,
            format: *format,
        }
    }
}
