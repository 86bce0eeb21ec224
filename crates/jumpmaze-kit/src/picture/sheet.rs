//! Laying puzzles out on pages.

use jumpmaze::{Maze, Solver};

use super::board::{self, MARGIN};
use super::scene::{GREY, INK, Scene};
use crate::words::english::{counted, rules, title, wrapped};

/// A4, in points. The margins leave room to print on US Letter too.
const PAGE: (f32, f32) = (595.0, 842.0);
const PAGE_MARGIN: f32 = 48.0;
const CAPTION: f32 = 14.0;

fn blank_page() -> Scene {
    Scene {
        width: PAGE.0,
        height: PAGE.1,
        ..Scene::default()
    }
}

/// One scene, as large as fits a page.
pub fn page_of(scene: &Scene) -> Scene {
    let mut page = blank_page();
    let scale = ((PAGE.0 - 2.0 * PAGE_MARGIN) / scene.width)
        .min((PAGE.1 - 2.0 * PAGE_MARGIN) / scene.height);
    page.place(scene, (PAGE_MARGIN, PAGE_MARGIN), scale.min(1.0));
    page
}

/// Writes a heading and prose at the top, and returns where they end.
fn head(page: &mut Scene, heading: &str, prose: &str) -> f32 {
    page.text(heading, (PAGE_MARGIN, PAGE_MARGIN + 10.0), 18.0, INK);
    let mut bottom = PAGE_MARGIN + 16.0;
    for line in wrapped(prose, 92) {
        bottom += 13.0;
        page.text(line, (PAGE_MARGIN, bottom), 10.0, GREY);
    }
    bottom + 12.0
}

/// Fills rows of `across` captioned boards from `top`, each at most `tallest`. Returns the bottom.
fn fill(
    page: &mut Scene,
    boards: &[(String, Scene)],
    across: usize,
    top: f32,
    tallest: f32,
) -> f32 {
    let (slot, first) = ((PAGE.0 - 2.0 * PAGE_MARGIN) / across as f32, &boards[0].1);
    let scale = (slot / first.width)
        .min((tallest - CAPTION) / first.height)
        .min(1.0);
    let height = first.height * scale + CAPTION;
    for (place, (caption, board)) in boards.iter().enumerate() {
        let (x, y) = (
            PAGE_MARGIN + (place % across) as f32 * slot,
            top + (place / across) as f32 * height,
        );
        page.text(caption, (x + MARGIN * scale, y + CAPTION - 3.0), 10.0, INK);
        page.place(board, (x, y + CAPTION), scale);
    }
    top + boards.len().div_ceil(across) as f32 * height
}

fn puzzles(mazes: &[Maze]) -> Vec<(String, Scene)> {
    (1..)
        .zip(mazes)
        .map(|(number, maze)| (format!("Puzzle {number}"), board::plain(maze, None, None)))
        .collect()
}

/// How many boards of this size stay readable side by side.
fn across(maze: &Maze, cells_a_page: usize) -> usize {
    (cells_a_page / (maze.grid().rows().max(maze.grid().cols()) + 1)).max(1)
}

/// The puzzles, then their solutions: on the last page, or the last few if they need more.
pub fn pages(mazes: &[Maze]) -> Vec<Scene> {
    let solution = |(number, maze): (usize, &Maze)| {
        let route = Solver::new().route(maze);
        let moves = route.as_ref().map_or("no route".to_owned(), |route| {
            counted(route.moves().len(), "move")
        });
        (
            format!("Puzzle {number}: {moves}"),
            board::plain(maze, route.as_ref(), None),
        )
    };
    let solutions: Vec<_> = (1..).zip(mazes).map(solution).collect();
    let sections = [
        (
            title(mazes[0].rules()),
            rules::for_players(mazes),
            puzzles(mazes),
            across(&mazes[0], 26).min(2),
        ),
        (
            "Solutions",
            String::new(),
            solutions,
            across(&mazes[0], 40).min(4),
        ),
    ];
    let mut pages = Vec::new();
    for (heading, prose, boards, widest) in sections {
        let down = |across: usize| across * 3 / 2;
        let across = (1..widest)
            .find(|&across| across * down(across) >= boards.len())
            .unwrap_or(widest);
        for boards in boards.chunks(across * down(across)) {
            let mut page = blank_page();
            let top = head(&mut page, heading, &prose);
            fill(
                &mut page,
                boards,
                across,
                top,
                (PAGE.1 - PAGE_MARGIN - top) / boards.len().div_ceil(across) as f32,
            );
            pages.push(page);
        }
    }
    pages
}

/// The puzzles under their rules, on one page as long as they need.
pub fn poster(mazes: &[Maze]) -> Scene {
    let mut page = Scene {
        description: title(mazes[0].rules()).to_owned(),
        ..blank_page()
    };
    let top = head(
        &mut page,
        title(mazes[0].rules()),
        &rules::for_players(mazes),
    );
    page.height = fill(
        &mut page,
        &puzzles(mazes),
        across(&mazes[0], 26).min(2).min(mazes.len()),
        top,
        f32::MAX,
    ) + PAGE_MARGIN / 2.0;
    page
}
