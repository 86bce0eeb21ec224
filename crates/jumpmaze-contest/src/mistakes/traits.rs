//! The properties of a problem that decide which mistakes can be made in it.

use jumpmaze::statement::Line;
use jumpmaze::{Edge, Finish, Heading, Headings, Movement, Question, Rules, Turns};

use crate::problem::Problem;

pub(super) struct Traits {
    pub headings: Headings,
    pub opening: Headings,
    pub movement: Movement,
    pub edge: Edge,
    pub must_land: bool,
    pub question: Question,
    /// A program searches, and does not count.
    pub searches: bool,
    pub remembers_heading: bool,
    pub no_repeat: bool,
    pub jumps: bool,
    pub springs: bool,
    pub many_cases: bool,
    /// The input gives both rows and columns, and they may differ.
    pub oblong: bool,
    pub has_rows: bool,
    pub gives_ends: bool,
    pub ends_may_meet: bool,
    /// The numbers that a cell can hold and move by, as far as 13.
    pub numbers: Vec<u32>,
    /// Its rows are digits with nothing between them.
    pub digits_run_together: bool,
    pub goal_may_hold_zero: bool,
    pub count_may_pass_64_bits: bool,
    turns: Vec<(Heading, Heading, bool)>,
}

impl Traits {
    pub fn of(problem: &Problem) -> Self {
        let Rules {
            headings,
            opening,
            turns,
            movement,
            edge,
            finish,
            question,
            // No mistake is about these, or it is found through the statement below.
            walls: _,
            name: _,
            start: _,
            goal: _,
            no_route: _,
            has_route: _,
            contest: _,
        } = *problem.rules;
        let (layout, bounds) = (&problem.statement.layout, &problem.statement.bounds);
        let largest = problem.largest_palette();
        let remembers_heading = problem.rules.remembers_heading();
        let searches = match question {
            Question::FewestMoves | Question::HasRoute => true,
            Question::CountRoutes => false,
        };
        let mut all_turns = Vec::new();
        for last in headings.iter().filter(|_| remembers_heading) {
            let allowed = problem.rules.headings_after(Some(last));
            all_turns.extend(
                headings
                    .iter()
                    .map(|next| (last, next, allowed.contains(next))),
            );
        }
        let is_allowed = |number: &u32| largest.allowed_numbers.contains(&(*number as usize));
        Self {
            headings,
            opening,
            movement,
            edge,
            must_land: finish == Finish::Land,
            question,
            searches,
            remembers_heading,
            no_repeat: remembers_heading && turns == Turns::NO_REPEAT,
            jumps: movement == Movement::Number,
            springs: problem.has_springs(),
            many_cases: problem.has_many_cases(),
            oblong: !problem.is_square() && *bounds.rows.end() > 1 && *bounds.cols.end() > 1,
            has_rows: *bounds.rows.end() > 1,
            gives_ends: layout.gives_start() && layout.gives_goal(),
            ends_may_meet: problem.ends_may_meet(),
            numbers: (1..=13).filter(is_allowed).collect(),
            digits_run_together: layout.lines.contains(&Line::Digits),
            goal_may_hold_zero: largest
                .goal_number
                .map_or(is_allowed(&0), |number| number == 0),
            count_may_pass_64_bits: bounds.answer_below.is_none(),
            turns: all_turns,
        }
    }

    pub fn asks_moves(&self) -> bool {
        self.question == Question::FewestMoves
    }

    /// The pairs of a last and a next heading that the rules allow, or that they forbid.
    pub fn turns(&self, allowed: bool) -> impl Iterator<Item = (Heading, Heading)> {
        let chosen = self
            .turns
            .iter()
            .filter(move |(_, _, is_allowed)| *is_allowed == allowed);
        chosen.map(|&(last, next, _)| (last, next))
    }
}
