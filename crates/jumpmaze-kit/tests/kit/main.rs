//! The kit, held to plain computations. One test binary, so that it is linked once.

mod generating;
mod grades;
mod measures;
mod pencil;
mod pictures;
mod plain;
mod plain_grade;
mod random;
mod routes;
mod searches;
mod surveys;
