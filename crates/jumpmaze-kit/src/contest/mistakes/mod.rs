//! The mistakes that people make, and what a program with each would print.
//!
//! A [`Mistake`] has a name and an explanation. It takes several [`Form`]s, each of which is one
//! [`Flaw`] in an otherwise right program. A [`WrongProgram`] has one or two forms.

mod catalogue;
mod compare;
mod cover;
mod example;
mod expose;
mod flaw;
mod marks;
mod misread;
mod moves;
mod parting;
mod predict;
mod prediction;
mod probe;
pub mod quiz;
mod search;
mod traits;

pub use catalogue::Form;
pub use catalogue::Mistake;
pub use catalogue::rarer_forms;
pub use catalogue::tested_forms;
pub use cover::NearMiss;
pub use cover::covering_inputs;
pub use cover::near_misses;
pub use cover::showing_most;
pub use example::Lesson;
pub use example::builtin_problems;
pub use example::problem_of;
pub use example::small_example;
pub use example::visible_mistakes;
pub use expose::Exposed;
pub use expose::WINDING_ROUTE;
pub use expose::harmful;
pub use expose::panel;
pub use expose::showing;
pub use expose::usual_orders;
pub use expose::winding;
pub use flaw::AnswerFlaw;
pub use flaw::Break;
pub use flaw::CaseFlaw;
pub use flaw::Flaw;
pub use flaw::MarkKey;
pub use flaw::Misplaced;
pub use flaw::Misreading;
pub use flaw::MoveFlaw;
pub use flaw::RuleChange;
pub use flaw::Search;
pub use flaw::Side;
pub use flaw::TurnFlaw;
pub use flaw::Walk;
pub use parting::Parting;
pub use predict::Prepared;
pub use predict::WrongProgram;
pub use prediction::Prediction;
