//! Which things must be said of some rules. This is the one definition: sheets, pages and
//! statements in every language word these clauses, and choose none of their own.

use jumpmaze::statement::{Line, Role, Statement};
use jumpmaze::{
    Cell, Edge, Finish, Grid, Headings, Movement, Pattern, Question, Reach, Rules, Turns, Walls,
};

use crate::sampling::is_border;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clause {
    Moves(Movement, Headings),
    /// The group in this place of the rules' list.
    Group(usize),
    /// Which headings may follow a move.
    Turns(Turns),
    /// The first move has fewer headings than the others.
    Opening(Headings),
    Edge(Edge),
    /// Standing still is no move, which matters where it would use up a heading or be counted.
    BlockedIsNoMove,
    /// A slide or a chain of springs can go round the grid for ever.
    EndlessIsNoMove,
    PassingFinishes,
    MustRestOnGoal,
    ZeroCannotBeLeft,
    Walls(Walls),
    Springs,
    SpringsCatchSlides,
    /// A spring on which the edge has stopped a move does not throw.
    StopEndsThrows,
    Arrows,
    /// A leap passes over whatever lies between.
    LeapsOverWalls,
    NumbersCost,
    Count,
    /// What the signs in this place of the legend's runs do.
    Sign(usize),
    /// Cells that a move passes over do nothing.
    OnlyLandingsCount,
}

/// The kinds of cell that the reader will meet. Only those are explained.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Contents {
    pub zeros: bool,
    pub walls: bool,
    pub springs: bool,
    pub springs_on_border: bool,
    pub arrows: bool,
}

impl Contents {
    /// What a player must be told of. A 0 on a board explains itself.
    pub fn of<'g>(grids: impl IntoIterator<Item = &'g Grid>) -> Self {
        let mut contents = Self::default();
        for grid in grids {
            for at in grid.positions() {
                match grid.cell(at) {
                    Cell::Number(_) | Cell::Exit | Cell::Sign(_) => {}
                    Cell::Arrow(..) => contents.arrows = true,
                    Cell::Spring(_) => {
                        contents.springs = true;
                        contents.springs_on_border |= is_border(grid, at);
                    }
                    Cell::Wall | Cell::WallSign(_) => contents.walls = true,
                }
            }
        }
        contents
    }

    /// What a valid input may hold.
    pub fn allowed_by(statement: &Statement) -> Self {
        let bounds = &statement.bounds;
        let block = statement.layout.block();
        let springs = *block == Line::Springs;
        Self {
            zeros: bounds.smallest_number == 0,
            walls: statement.layout.legend.has(Role::Wall),
            springs,
            springs_on_border: springs && !bounds.springs_off_border,
            arrows: false,
        }
    }
}

/// How one moves under these rules, in the order in which to say it.
pub fn of_moving(rules: &Rules, contents: Contents) -> Vec<Clause> {
    let Rules {
        headings,
        turns,
        movement,
        edge,
        walls,
        finish,
        question,
        ref moves,
        // Said with the cells.
        counter: _, // Said below, once it is cut down to the allowed headings.
        opening: _,
        // These are not about moving.
        name: _,
        start: _,
        goal: _,
        has_route: _,
        no_route: _,
        contest: _,
        output: _,
    } = *rules;
    if !moves.is_empty() {
        return [of_listed_moves(rules, contents), of_cells(rules)].concat();
    }
    let (by_number, slides) = match movement {
        Movement::Number => (true, false),
        Movement::Step => (false, false),
        Movement::Slide => (false, true),
    };
    // A slide ends at a wall whatever the rules say of walls.
    let walls = if slides { Walls::Stop } else { walls };
    let opening = rules.headings_after(None);
    let can_be_stopped = edge == Edge::Stop || contents.walls && walls == Walls::Stop;
    let standing_still_matters =
        rules.remembers_heading() || opening != headings || question == Question::CountRoutes;
    let finishing = match finish {
        Finish::Pass => Some(Clause::PassingFinishes),
        Finish::Land if slides && rules.has_goal() => Some(Clause::MustRestOnGoal),
        Finish::Land | Finish::Exit => None,
    };

    let clauses = [
        Some(Clause::Moves(movement, headings)),
        rules.remembers_heading().then_some(Clause::Turns(turns)),
        (opening != headings).then_some(Clause::Opening(opening)),
        Some(Clause::Edge(edge)),
        finishing,
        (by_number && contents.zeros).then_some(Clause::ZeroCannotBeLeft),
        contents.walls.then_some(Clause::Walls(walls)),
        contents.springs.then_some(Clause::Springs),
        (contents.springs && slides).then_some(Clause::SpringsCatchSlides),
        (contents.springs_on_border && edge == Edge::Stop).then_some(Clause::StopEndsThrows),
        contents.arrows.then_some(Clause::Arrows),
        (can_be_stopped && standing_still_matters).then_some(Clause::BlockedIsNoMove),
        (edge == Edge::Wrap && (slides || contents.springs)).then_some(Clause::EndlessIsNoMove),
    ];
    clauses
        .into_iter()
        .flatten()
        .chain(of_cells(rules))
        .collect()
}

fn of_listed_moves(rules: &Rules, contents: Contents) -> Vec<Clause> {
    let has_lines = rules.moves.iter().any(|group| group.reach != Reach::One);
    let leaps = rules
        .moves
        .iter()
        .any(|group| !matches!(group.pattern, Pattern::Headings(_)));
    let others = [
        Some(Clause::Edge(rules.edge)),
        contents
            .walls
            .then_some(Clause::Walls(if leaps && !has_lines {
                Walls::Jump
            } else {
                rules.walls
            })),
        (contents.walls && leaps && has_lines && rules.walls != Walls::Jump)
            .then_some(Clause::LeapsOverWalls),
    ];
    (0..rules.moves.len())
        .map(Clause::Group)
        .chain(others.into_iter().flatten())
        .collect()
}

/// The count, and what cells do.
fn of_cells(rules: &Rules) -> Vec<Clause> {
    let legend = rules.legend();
    let mut clauses = Vec::from_iter(legend.numbers_cost().then_some(Clause::NumbersCost));
    for (place, (_, terrain)) in legend.runs().into_iter().enumerate() {
        let is_plain = matches!(
            terrain.role,
            Role::Floor | Role::Wall | Role::Start | Role::Goal | Role::Starts
        );
        if !is_plain || terrain.cost.is_some() {
            clauses.push(Clause::Sign(place));
        }
    }
    let passes_over_cells = match &rules.moves[..] {
        [] => rules.movement != Movement::Step,
        groups => groups
            .iter()
            .any(|it| it.reach != Reach::One || !matches!(it.pattern, Pattern::Headings(_))),
    };
    if passes_over_cells && !clauses.is_empty() {
        clauses.push(Clause::OnlyLandingsCount);
    }
    clauses.splice(..0, rules.counter.map(|_| Clause::Count));
    clauses
}

/// What a player would learn at a glance or by trying, and a programmer must be told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FinePoint {
    FirstMoveIsFree,
    EdgeStopsThrows,
    DiagonalsStopDead,
    CoordinatesWrapApart,
    JumpToOwnCellCounts,
    SlideOffTheGrid,
    ThrowOffTheGrid,
    PassingEndsTheMove,
    PassingIsNotEnough,
    LineMustStopOnGoal,
    SpringsUnderEnds,
}

/// What a statement adds to [`of_moving`]. Each was read in two ways without it.
pub fn fine_points(rules: &Rules, statement: &Statement) -> Vec<FinePoint> {
    let Rules {
        headings,
        movement,
        edge,
        finish,
        ref moves,
        ..
    } = *rules;
    let springs = Contents::allowed_by(statement).springs;
    let jumps = movement == Movement::Number;
    let slides = movement == Movement::Slide;
    let flies = jumps || slides || springs;
    let has_lines = moves.iter().any(|group| group.reach != Reach::One);
    let has_diagonals = headings
        .iter()
        .any(|heading| Headings::BISHOP.contains(heading));
    let opens_freely = rules.headings_after(None) == headings;
    let points = [
        (
            FinePoint::FirstMoveIsFree,
            rules.remembers_heading() && opens_freely,
        ),
        (FinePoint::EdgeStopsThrows, springs && edge == Edge::Stop),
        (
            FinePoint::DiagonalsStopDead,
            has_diagonals && edge == Edge::Stop,
        ),
        (
            FinePoint::CoordinatesWrapApart,
            has_diagonals && edge == Edge::Wrap,
        ),
        (
            FinePoint::JumpToOwnCellCounts,
            flies && edge == Edge::Wrap && (rules.remembers_heading() || !opens_freely),
        ),
        (FinePoint::SlideOffTheGrid, slides && edge == Edge::Forbid),
        (FinePoint::ThrowOffTheGrid, springs && edge == Edge::Forbid),
        (
            FinePoint::PassingEndsTheMove,
            flies && finish == Finish::Pass,
        ),
        (
            FinePoint::PassingIsNotEnough,
            flies && !slides && finish == Finish::Land && rules.has_goal(),
        ),
        (FinePoint::LineMustStopOnGoal, has_lines && rules.has_goal()),
        (
            FinePoint::SpringsUnderEnds,
            springs && !statement.bounds.positions_differ,
        ),
    ];
    points
        .into_iter()
        .filter_map(|(point, applies)| applies.then_some(point))
        .collect()
}
