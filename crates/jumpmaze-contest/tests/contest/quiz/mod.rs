//! Finding a mistake from answers that someone types in.

mod measure;
mod naming;
mod pupil;
mod typing;
