//! Pictures. A maze becomes a scene of shapes and labels, and a scene becomes SVG, PNG or PDF.

mod arrows;
mod board;
mod heat_map;
mod page;
mod pdf;
mod png;
mod scene;
mod sheet;
mod svg;

use anyhow::{Result, ensure};
use jumpmaze::Maze;

/// The most cells that are drawn one by one.
const MOST_CELLS: usize = 90_000;
/// Beyond this side a PNG's numbers would be too small to read.
const LONGEST_SIDE_IN_PNG: usize = 160;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Svg,
    Png,
    Pdf,
    Html,
}

/// What is drawn over the maze.
#[derive(Clone, Copy, Default)]
pub struct Layers {
    pub route: bool,
    pub distances: bool,
}

impl Kind {
    pub fn from_extension(extension: &str) -> Option<Self> {
        let kinds = [
            ("svg", Self::Svg),
            ("png", Self::Png),
            ("pdf", Self::Pdf),
            ("html", Self::Html),
        ];
        kinds
            .into_iter()
            .find(|(name, _)| *name == extension)
            .map(|(_, kind)| kind)
    }

    pub fn draw(self, maze: &Maze, layers: Layers) -> Result<Vec<u8>> {
        let grid = maze.grid();
        if self == Self::Png && grid.rows().max(grid.cols()) > LONGEST_SIDE_IN_PNG {
            return heat_map::png(maze, layers.route);
        }
        ensure!(
            grid.cell_count() <= MOST_CELLS,
            "a maze of {} cells is past the limit of {MOST_CELLS} for SVG, PDF and HTML; draw it as a .png",
            grid.cell_count()
        );
        match self {
            Self::Html => Ok(page::html(std::slice::from_ref(maze), layers).into_bytes()),
            _ => self.render(&board::with_caption(maze, layers)),
        }
    }

    /// Puzzles without their solutions, except on the last pages of a PDF.
    pub fn draw_puzzles(self, mazes: &[Maze]) -> Result<Vec<u8>> {
        match self {
            Self::Html => Ok(page::html(mazes, Layers::default()).into_bytes()),
            Self::Pdf => Ok(pdf::document(&sheet::pages(mazes))),
            _ => self.render(&sheet::poster(mazes)),
        }
    }

    fn render(self, scene: &scene::Scene) -> Result<Vec<u8>> {
        match self {
            Self::Png => png::encode(scene),
            Self::Pdf => Ok(pdf::document(&[sheet::page_of(scene)])),
            _ => Ok(svg::document(scene).into_bytes()),
        }
    }
}
