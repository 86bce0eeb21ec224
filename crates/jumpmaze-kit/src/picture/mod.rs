//! Drawing a maze, or a sheet of them, as the bytes of an SVG, PNG, PDF or HTML file.
//!
//! ```
//! use jumpmaze::{Maze, Rules};
//! use jumpmaze_kit::picture::{Kind, Layers};
//!
//! let maze = Maze::parse("6 1\n3 3 1 2 1 1\n", Rules::city())?;
//! let svg = Kind::Svg.draw(&maze, Layers::default().route(true))?;
//! assert!(String::from_utf8(svg)?.contains("5 moves"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The same maze always gives the same bytes, but the look may change between releases.

// A maze becomes a `scene` of shapes and labels, and a scene becomes SVG, PNG or PDF.

#![warn(missing_docs)]

mod arrows;
mod badges;
mod board;
mod cell;
mod colours;
mod distances;
#[doc(hidden)]
pub mod font;
mod geometry;
mod heat_map;
mod join;
mod kind;
mod lettering;
mod page;
mod pdf;
mod pdf_font;
mod png;
mod scene;
#[doc(hidden)]
#[allow(missing_docs, reason = "it serves only the command and the app")]
pub mod search;
mod sheet;
mod svg;
#[doc(hidden)]
#[allow(missing_docs, reason = "it serves only the app")]
pub mod tables;

pub use board::Layers;
pub use kind::Kind;
#[doc(hidden)]
pub use kind::MAX_CELLS;
#[doc(hidden)]
pub use kind::png_of_sample;
#[doc(hidden)]
pub use kind::svg_of_maze;
#[doc(hidden)]
pub use kind::svg_of_pages;

pub use crate::error::PictureError as Error;
