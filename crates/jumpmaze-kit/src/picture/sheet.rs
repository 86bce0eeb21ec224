//! Laying puzzles out on pages. There is at least one puzzle, and all have the same rules.

use jumpmaze::{Language, Maze, MoveTable, Question, Solver, search};

use super::board;
use super::colours::{GREY, INK};
use super::geometry::{MARGIN, point};
use super::scene::Scene;
use crate::words::layout::wrapped;
use crate::{puzzle, words};

// A4, in points. The margins leave room to print on US Letter too.
const PAGE_WIDTH: f32 = 595.0;
const PAGE_HEIGHT: f32 = 842.0;
const PAGE_MARGIN: f32 = 48.0;
const INNER_WIDTH: f32 = PAGE_WIDTH - 2.0 * PAGE_MARGIN;
const INNER_HEIGHT: f32 = PAGE_HEIGHT - 2.0 * PAGE_MARGIN;
const MAX_MOVES_LISTED: usize = 20;
const CAPTION_HEIGHT: f32 = 14.0;
const LETTERS_A_LINE: usize = 92;

/// How tightly boards may be packed and still be read.
struct Density {
    most_cells_across: usize,
    most_boards_across: usize,
}

/// A puzzle needs room to be worked on with a pencil.
const OF_PUZZLES: Density = Density {
    most_cells_across: 26,
    most_boards_across: 2,
};
const OF_SOLUTIONS: Density = Density {
    most_cells_across: 40,
    most_boards_across: 4,
};

impl Density {
    fn boards_across(&self, mazes: &[Maze]) -> usize {
        let longest_side = |maze: &Maze| maze.grid().rows().max(maze.grid().cols());
        // A board's margins take about as much as one more cell.
        let cells = mazes.iter().map(longest_side).max().unwrap_or(0) + 1;
        (self.most_cells_across / cells).clamp(1, self.most_boards_across)
    }
}

struct Figure {
    caption: String,
    board: Scene,
}

/// The number of a puzzle, counted from 1, and its grade.
pub fn caption(number: usize, maze: &Maze, language: Language) -> String {
    let name = words::picture::puzzle(number, language);
    let grade = puzzle::measure(maze)
        .ok()
        .and_then(|measures| measures.difficulty);
    words::picture::with_grade(&name, grade, language)
}

fn puzzles(mazes: &[Maze], language: Language) -> Vec<Figure> {
    let figure = |(index, maze)| Figure {
        caption: caption(index + 1, maze, language),
        board: board::plain(maze, None, None),
    };
    mazes.iter().enumerate().map(figure).collect()
}

fn solutions(mazes: &[Maze], language: Language) -> Vec<Figure> {
    let mut solver = Solver::new();
    let figure = |(index, maze): (usize, &Maze)| {
        let route = solver.route(maze);
        let name = words::picture::puzzle(index + 1, language);
        let mut caption = match maze.rules().question {
            Question::FewestMoves | Question::HasRoute | Question::Table | Question::Farthest => {
                words::picture::with_outcome(&name, maze, route.as_ref(), language)
            }
            Question::CountRoutes => {
                let routes = search::count_routes(&MoveTable::new(maze));
                words::picture::with_routes(&name, routes.as_ref(), language)
            }
        };
        // Along one row the arrows lie over one another, so the stops are listed too.
        if let Some(route) = route
            .as_ref()
            .filter(|it| maze.grid().rows() == 1 && it.moves().len() <= MAX_MOVES_LISTED)
        {
            let stops: Vec<String> = route
                .cells()
                .map(|at| (at.col + maze.rules().count_from()).to_string())
                .collect();
            caption += &format!(" ({})", stops.join(", "));
        }
        Figure {
            caption,
            board: board::plain(maze, route.as_ref(), None),
        }
    };
    mazes.iter().enumerate().map(figure).collect()
}

/// One scene, as large as fits a page.
pub fn page_of(scene: &Scene) -> Scene {
    let mut page = Scene::new(PAGE_WIDTH, PAGE_HEIGHT);
    let scale = (INNER_WIDTH / scene.width).min(INNER_HEIGHT / scene.height);
    page.place(scene, point(PAGE_MARGIN, PAGE_MARGIN), scale.min(1.0));
    page
}

/// The puzzles, then their solutions: on the last page, or the last few if they need more.
pub fn pages(mazes: &[Maze], language: Language) -> Vec<Scene> {
    let mut pages = section(
        words::title(mazes[0].rules(), language),
        &words::rules::for_players(mazes, language),
        &puzzles(mazes, language),
        OF_PUZZLES.boards_across(mazes),
    );
    let are_rows = mazes.iter().all(|maze| maze.grid().rows() == 1);
    let across = if are_rows {
        1
    } else {
        OF_SOLUTIONS.boards_across(mazes)
    };
    pages.extend(section(
        words::picture::solutions(language),
        "",
        &solutions(mazes, language),
        across,
    ));
    let count = pages.len();
    for (number, page) in (1..).zip(&mut pages) {
        let foot = point(PAGE_MARGIN, PAGE_HEIGHT - PAGE_MARGIN + 12.0);
        page.text(format!("{number} / {count}"), foot, 9.0, GREY);
    }
    pages
}

/// The puzzles under their rules, on one page as long as they need.
pub fn poster(mazes: &[Maze], language: Language) -> Scene {
    let name = words::title(mazes[0].rules(), language);
    let mut page = Scene::new(PAGE_WIDTH, PAGE_HEIGHT);
    page.description = name.to_owned();
    let top = write_head(&mut page, name, &words::rules::for_players(mazes, language));
    let across = OF_PUZZLES.boards_across(mazes).min(mazes.len());
    let bottom = place_figures(&mut page, &puzzles(mazes, language), across, top, f32::MAX);
    page.height = bottom + PAGE_MARGIN / 2.0;
    page
}

/// Pages that each have the same head, with the figures as large as one page allows.
fn section(title: &str, prose: &str, figures: &[Figure], most_across: usize) -> Vec<Scene> {
    // A page is about half as tall again as it is wide.
    let is_strip = |figure: &Figure| figure.board.width > 3.0 * figure.board.height;
    let rows_a_square = if figures.iter().all(is_strip) { 4 } else { 1 };
    let figures_a_page = |across: usize| across * (rows_a_square * across * 3 / 2);
    let across = (1..most_across)
        .find(|&across| figures_a_page(across) >= figures.len())
        .unwrap_or(most_across);
    let mut pages = Vec::new();
    for figures in figures.chunks(figures_a_page(across)) {
        let mut page = Scene::new(PAGE_WIDTH, PAGE_HEIGHT);
        page.description = title.to_owned();
        let top = write_head(&mut page, title, prose);
        let rows = figures.len().div_ceil(across);
        let tallest_row = (PAGE_HEIGHT - PAGE_MARGIN - top) / rows as f32;
        place_figures(&mut page, figures, across, top, tallest_row);
        pages.push(page);
    }
    pages
}

/// Writes a title and prose at the top, and returns where they end.
fn write_head(page: &mut Scene, title: &str, prose: &str) -> f32 {
    page.text(title, point(PAGE_MARGIN, PAGE_MARGIN + 10.0), 18.0, INK);
    let mut bottom = PAGE_MARGIN + 16.0;
    for line in wrapped(prose, LETTERS_A_LINE) {
        bottom += 13.0;
        page.text(line, point(PAGE_MARGIN, bottom), 10.0, GREY);
    }
    bottom + 12.0
}

/// Places rows of figures, all at one scale, downwards from `top`. Returns where they end.
fn place_figures(
    page: &mut Scene,
    figures: &[Figure],
    across: usize,
    top: f32,
    tallest_row: f32,
) -> f32 {
    let boards = || figures.iter().map(|figure| &figure.board);
    let widest = boards().map(|board| board.width).fold(0.0, f32::max);
    let tallest = boards().map(|board| board.height).fold(0.0, f32::max);
    let slot_width = INNER_WIDTH / across as f32;
    let scale = (slot_width / widest)
        .min((tallest_row - CAPTION_HEIGHT) / tallest)
        .min(1.0);
    let slot_height = tallest * scale + CAPTION_HEIGHT;
    for (index, figure) in figures.iter().enumerate() {
        let left = PAGE_MARGIN + (index % across) as f32 * slot_width;
        let slot_top = top + (index / across) as f32 * slot_height;
        let corner = point(left, slot_top + CAPTION_HEIGHT);
        page.text(
            &figure.caption,
            corner.moved(MARGIN * scale, -3.0),
            10.0,
            INK,
        );
        page.place(&figure.board, corner, scale);
    }
    top + figures.len().div_ceil(across) as f32 * slot_height
}

#[cfg(test)]
mod tests {

    use jumpmaze::{Grid, Rules};

    use super::super::scene::Item;
    use super::*;

    fn maze_of_ones(rows: usize, cols: usize) -> Maze {
        let grid = Grid::from_numbers(rows, cols, &vec![1; rows * cols]).unwrap();
        Maze::new(Rules::default(), grid).unwrap()
    }

    fn labels_ending(page: &Scene, ending: &str) -> usize {
        let ends_so =
            |item: &&Item| matches!(item, Item::Label(label, _) if label.text.ends_with(ending));
        page.items.iter().filter(ends_so).count()
    }

    #[test]
    fn the_solutions_are_on_the_last_page() {
        let pages = pages(&vec![maze_of_ones(4, 4); 7], Language::English);
        let solutions = pages.iter().map(|page| labels_ending(page, ": 6 moves"));
        assert_eq!(solutions.collect::<Vec<_>>(), [0, 0, 7]);
    }

    #[test]
    fn each_puzzle_that_has_a_route_shows_its_own_grade() {
        let mut request = puzzle::Request::new(Rules::default(), 5, 5);
        request.difficulty = Some(puzzle::Difficulty::Hard);
        let hard = puzzle::generate(&request).unwrap().remove(0);
        let no_route = Maze::new(Rules::default(), Grid::new(2, 2).unwrap()).unwrap();
        let mazes = [maze_of_ones(1, 9), hard, no_route];
        for (language, captions) in [
            (Language::English, ["1 (easy)", "2 (hard)", "Puzzle 3"]),
            (Language::Chinese, ["（简单）", "（困难）", "3 题"]),
        ] {
            for page in [&pages(&mazes, language)[0], &poster(&mazes, language)] {
                assert_eq!(captions.map(|each| labels_ending(page, each)), [1; 3]);
            }
        }
    }

    #[test]
    fn stops_are_listed_as_the_problem_counts_them() {
        for (from, stops) in [(0, "(0, 1, 2)"), (1, "(1, 2, 3)")] {
            let file = format!(
                "version = 1\n[input]\nlines = ['columns', 'numbers']\ncount-from = {from}"
            );
            let grid = Grid::from_numbers(1, 3, &[1; 3]).unwrap();
            let maze = Maze::new(Rules::parse(&file).unwrap(), grid).unwrap();
            let pages = pages(&[maze], Language::English);
            assert_eq!(labels_ending(&pages[1], stops), 1);
        }
    }

    #[test]
    fn each_page_has_its_number() {
        let pages = pages(&vec![maze_of_ones(4, 4); 7], Language::English);
        for (page, foot) in pages.iter().zip(["1 / 3", "2 / 3", "3 / 3"]) {
            assert_eq!(labels_ending(page, foot), 1);
        }
    }

    #[test]
    fn rules_that_count_routes_ask_for_the_count_and_give_it() {
        let grid = Grid::from_numbers(3, 3, &[1, 1, 1, 1, 1, 1, 1, 1, 0]).unwrap();
        let mazes = [Maze::new(Rules::builtin("pascal").unwrap(), grid).unwrap()];
        for (language, question, answer) in [
            (Language::English, "Count the routes", ": 6 routes"),
            (Language::Chinese, "数一数", "：6 条路线"),
        ] {
            assert!(words::rules::for_players(&mazes, language).starts_with(question));
            assert_eq!(labels_ending(&pages(&mazes, language)[1], answer), 1);
        }
    }

    #[test]
    fn boards_of_different_sizes_stay_on_the_page() {
        let sizes = [(2, 2), (30, 3), (1, 1), (3, 30), (9, 9)];
        for count in 1..=sizes.len() {
            let mazes = sizes.map(|(rows, cols)| maze_of_ones(rows, cols));
            let mut scenes = pages(&mazes[..count], Language::English);
            scenes.push(poster(&mazes[..count], Language::English));
            for scene in scenes {
                for item in &scene.items {
                    if let Item::Shape(path, ..) = item {
                        assert!(path.bounds().right() < scene.width);
                        assert!(path.bounds().bottom() < scene.height);
                    }
                }
            }
        }
    }
}
