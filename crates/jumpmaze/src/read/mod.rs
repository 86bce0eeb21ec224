//! Reading mazes generously: the same maze however it was saved, or the line of the fault.

mod bare;
mod cases;
mod detect;
mod guess;
mod header;
mod maze_file;
mod plan;
pub(crate) mod reader;
mod springs;
mod stream;
mod table;
mod titles;
