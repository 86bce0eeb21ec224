//! The mistakes that people make, and what a program with each would print.
//!
//! A [`Mistake`] has a name and an explanation. It takes several [`Form`]s, each of which is one
//! [`Flaw`] in an otherwise right program. A [`WrongProgram`] has one or two forms.

mod belief;
mod catalogue;
mod compare;
mod cover;
mod example;
mod expose;
mod flaw;
mod links;
mod marks;
mod misread;
mod moves;
mod parting;
mod predict;
mod prediction;
pub mod quiz;
mod search;
mod sieve;
mod traits;

pub use belief::{Belief, Kind};
pub use catalogue::{Form, Mistake, rarer_forms, tested_forms};
pub use cover::{NearMiss, covering_inputs, near_misses, showing_most};
pub use example::{
    Lesson, builtin_problems, drawable, example_text, picture_of_waste, problem_of, small_example,
    visible_mistakes,
};
pub use expose::{Exposed, WINDING_ROUTE, harmful, panel, showing, usual_orders, winding};
pub use flaw::{
    AnswerFlaw, Break, CaseFlaw, Flaw, LinkFlaw, MarkKey, Misplaced, Misreading, MoveFlaw,
    RuleChange, Search, Side, TurnFlaw, Walk,
};
pub use parting::Parting;
pub use predict::{Prepared, WrongProgram};
pub use prediction::Prediction;
