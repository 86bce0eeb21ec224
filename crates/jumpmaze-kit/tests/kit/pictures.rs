//! `picture::Kind`. Playing the page needs a browser, so that is a step of CI.

use jumpmaze::search::{self, StateSpace};
use jumpmaze::{Cell, Grid, Heading, Language, Maze, Movement, Position, Rules};
use jumpmaze_kit::picture::font::NO_FONTS;
use jumpmaze_kit::picture::{Error, Kind, Layers};
use jumpmaze_kit::puzzle::{self, Request};
use proptest::prelude::*;
use serde_json::Value;

use crate::plain::{self, StartingAt};
use crate::random::{any_maze, cases};

const KINDS: [Kind; 4] = [Kind::Svg, Kind::Png, Kind::Pdf, Kind::Html];
const COLOUR_OF_ROUTE: &str = "#cc4400";

fn all_layers() -> Layers {
    Layers::default().route(true).distances(true)
}

fn text(kind: Kind, maze: &Maze, layers: Layers) -> String {
    String::from_utf8_lossy(&kind.draw(maze, layers).unwrap()).into_owned()
}

fn named(name: &str, rows: usize, cols: usize) -> Maze {
    let rules = Rules {
        name: name.to_owned(),
        ..Rules::default()
    };
    let grid = Grid::from_numbers(rows, cols, &vec![1; rows * cols]).unwrap();
    Maze::new(rules, grid).unwrap()
}

/// What is written within a cell. Cells are 56 a side, inside a margin of 34.
fn writing_in<'d>(svg: &'d roxmltree::Document, at: Position) -> Vec<&'d str> {
    let index = |node: &roxmltree::Node, axis| {
        let place: f64 = node.attribute(axis).unwrap().parse().unwrap();
        ((place - 34.0) / 56.0).floor()
    };
    svg.descendants()
        .filter(|node| node.has_tag_name("text"))
        .filter(|node| index(node, "y") == at.row as f64 && index(node, "x") == at.col as f64)
        .filter_map(|node| node.text())
        .collect()
}

/// How many times a move's badge, of radius 9, overlaps another or the digits of a distance.
fn hidden_labels(maze: &Maze) -> usize {
    let svg = text(Kind::Svg, maze, all_layers());
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let mut badges = Vec::new();
    let mut others = Vec::new();
    for label in svg.descendants().filter(|node| node.has_tag_name("text")) {
        let number = |name| label.attribute(name).unwrap().parse::<f64>().unwrap();
        let middle = [number("x"), number("y") - 0.36 * number("font-size")];
        let under = label.prev_sibling_element().unwrap();
        if under.attribute("fill") == Some(COLOUR_OF_ROUTE)
            && label.attribute("fill") == Some("#ffffff")
        {
            badges.push(middle);
        } else if number("font-size") == 11.0 && !label.has_attribute("text-anchor") {
            let digits = 0..label.text().unwrap().len();
            others.extend(digits.map(|digit| [middle[0] + 3.0 + 6.0 * digit as f64, middle[1]]));
        }
    }
    let moves = search::fewest_moves(maze).unwrap_or(0);
    assert!(badges.len() as u64 >= moves && !others.is_empty());
    let within = |spots: &[[f64; 2]], [x, y]: [f64; 2], reach| {
        spots
            .iter()
            .filter(|spot| (spot[0] - x).hypot(spot[1] - y) < reach)
            .count()
    };
    let hides = |&badge| within(&badges, badge, 18.0) - 1 + within(&others, badge, 13.0);
    badges.iter().map(hides).sum()
}

fn tables_of_page(maze: &Maze) -> Value {
    let page = text(Kind::Html, maze, Layers::default());
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    let (json, _) = rest.split_once("</script>").unwrap();
    serde_json::from_str::<Value>(json).unwrap()["play"].take()
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn each_number_spring_and_end_is_written_in_its_own_cell(maze in any_maze()) {
        let svg = text(Kind::Svg, &maze, Layers::default());
        let svg = roxmltree::Document::parse(&svg).unwrap();
        for at in maze.grid().positions() {
            let writing = writing_in(&svg, at).concat();
            prop_assert_eq!(writing.contains('S'), at == maze.start());
            prop_assert_eq!(writing.contains('G'), Some(at) == maze.goal());
            let has_numbers = maze.rules().movement == Movement::Number;
            let expected = match maze.grid().cell(at) {
                Cell::Number(0) if writing == "G" => String::new(),
                Cell::Number(number) | Cell::Arrow(number, _) if has_numbers => number.to_string(),
                Cell::Spring(power) => power.to_string(),
                Cell::Exit if maze.finishes_at(at) => "x".to_owned(),
                _ => String::new(),
            };
            prop_assert_eq!(writing.replace(['S', 'G'], ""), expected);
        }
    }

    #[test]
    fn a_route_has_an_arrow_for_each_leg_and_its_length_in_the_caption(maze in any_maze()) {
        let svg = text(Kind::Svg, &maze, all_layers());
        prop_assert!(!svg.contains("NaN") && !svg.contains("inf"));
        let route = search::shortest_route(&maze).unwrap_or_default();
        let mut legs = 0;
        for step in route.windows(2) {
            let made = maze.make_move(step[0].position(), step[1].heading().unwrap()).unwrap();
            legs += 1 + made.flights.iter().filter(|flight| flight.length > 0).count();
        }
        let caption = match route.len() {
            0 => "Jump maze: no route".to_owned(),
            stops => format!("Jump maze: {} move", stops - 1),
        };
        prop_assert!(svg.contains(&caption));
        let svg = roxmltree::Document::parse(&svg).unwrap();
        let is_arrow = |node: &roxmltree::Node| node.attribute("stroke") == Some(COLOUR_OF_ROUTE);
        prop_assert_eq!(svg.descendants().filter(is_arrow).count(), legs);
    }

    #[test]
    fn the_page_offers_the_legal_moves_and_hints_at_a_best_one(maze in any_maze()) {
        let tables = tables_of_page(&maze);
        let hints = tables["hints"].as_str().unwrap().as_bytes();
        let moves_left = |state| search::fewest_moves(&StartingAt(&maze, state));
        prop_assert_eq!(tables["best"].as_u64(), search::fewest_moves(&maze));
        for state in plain::reached(&maze).into_iter().filter(|&state| !maze.is_goal(state)) {
            let cell = maze.grid().index(state.position());
            let last = state.heading().map_or(8, |heading| heading as usize);
            let legal = plain::next_states(&maze, state);

            let allowed = tables["allowed"][last].as_array().unwrap().iter();
            let offered: Vec<u64> = allowed
                .map(|heading| cell * 8 + heading.as_u64().unwrap() as usize)
                .filter_map(|place| tables["landings"][place].as_u64())
                .collect();
            let landings = legal.iter().map(|next| maze.grid().index(next.position()) as u64);
            prop_assert_eq!(offered, landings.collect::<Vec<_>>());

            let digit = char::from(hints[cell * 9 + last]).to_digit(8);
            let hint = digit.map(|digit| Heading::ALL[digit as usize]);
            let hinted = legal.into_iter().find(|next| next.heading() == hint);
            let by_hint = hinted.and_then(moves_left).map(|moves| moves + 1);
            prop_assert_eq!(by_hint, moves_left(state));
            prop_assert_eq!(hint.is_some(), by_hint.is_some());
        }
    }

    #[test]
    fn the_page_can_spell_out_each_move(maze in any_maze()) {
        let tables = tables_of_page(&maze);
        let place = |at, heading| (maze.grid().index(at) * 8 + heading as usize).to_string();
        for made in plain::reached(&maze).into_iter().flat_map(|state| maze.legal_moves(state)) {
            let story = &tables["stories"][place(made.from, made.heading)];
            if story.is_null() {
                let cells = made.from.row.abs_diff(made.to.row).max(made.from.col.abs_diff(made.to.col));
                prop_assert!(made.flights.is_empty() && !made.stopped && cells == made.length as usize);
                continue;
            }
            prop_assert!(story[0] == made.length && story[1] == made.flights.len());
            prop_assert_eq!(story[2].is_string(), made.stopped);
            for flight in made.flights {
                prop_assert!(tables["throws"][place(flight.from, made.heading)] == flight.length);
            }
        }
    }

    #[test]
    fn no_number_of_a_move_hides_another_or_a_distance(maze in any_maze()) {
        prop_assert_eq!(hidden_labels(&maze), 0);
    }

    #[test]
    fn any_name_stays_text(name in "(<b>|</script>|]]>|[&\"'a é\u{0}\u{1b}\u{ffff}]){1,8}") {
        let maze = named(&name, 1, 2);
        let shown = name.replace(['\u{0}', '\u{1b}', '\u{ffff}'], "\u{fffd}");
        let sheet = Kind::Svg.draw_sheet(std::slice::from_ref(&maze)).unwrap();
        for svg in [text(Kind::Svg, &maze, Layers::default()), String::from_utf8(sheet).unwrap()] {
            let svg = roxmltree::Document::parse(&svg).unwrap();
            prop_assert!(svg.descendants().any(|node| node.text() == Some(&shown)));
        }
        let tags = |maze| text(Kind::Html, maze, Layers::default()).matches(['<', '>', '"']).count();
        let harmless = named("a", 1, 2);
        prop_assert_eq!(tags(&maze), tags(&harmless));
    }
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn any_maze_is_drawn_in_every_kind_and_always_the_same(maze in any_maze()) {
        let openings: [&[u8]; 4] = [b"<svg", b"\x89PNG", b"%PDF", b"<!doctype"];
        for (kind, opening) in KINDS.into_iter().zip(openings) {
            let bytes = kind.draw(&maze, all_layers()).unwrap();
            prop_assert!(bytes.starts_with(opening));
            prop_assert!(bytes == kind.draw(&maze, all_layers()).unwrap());
        }
    }
}

#[test]
fn the_badges_of_a_crowded_route_hide_nothing() {
    let mut request = Request::new(Rules::city(), 5, 5);
    request.moves = Some(16);
    request.count = 3;
    for maze in puzzle::generate(&request).unwrap() {
        assert_eq!(hidden_labels(&maze), 0);
    }
}

#[test]
fn a_spring_is_not_painted_as_out_of_reach() {
    // In the small picture the spring's cell has a corner at (90, 90); the large one is a heat map.
    for (side, at, pixel) in [(5, 2, 2 * 95), (200, 21, 24 + 5 * 20 + 2)] {
        let text = format!("{side} {side}\n1\n{at} {at} 2\n{at} 1\n{side} {side}\n");
        let maze = Maze::parse(&text, Rules::gourd()).unwrap();
        let png = Kind::Png
            .draw(&maze, Layers::default().distances(true))
            .unwrap();
        let picture = tiny_skia::Pixmap::decode_png(&png).unwrap();
        let colour = picture.pixel(pixel, pixel).unwrap();
        assert_eq!(
            [colour.red(), colour.green(), colour.blue()],
            [212, 217, 224]
        );
    }
}

#[test]
fn pictures_and_sheets_have_a_chinese_form() {
    let maze = Maze::parse("3 1\n1 1 1\n", Rules::city()).unwrap();
    let picture = text(Kind::Svg, &maze, all_layers().language(Language::Chinese));
    let sheet = Kind::Svg
        .draw_sheet_in(&[maze], Language::Chinese, NO_FONTS)
        .unwrap();
    for svg in [picture, String::from_utf8(sheet).unwrap()] {
        let svg = roxmltree::Document::parse(&svg).unwrap();
        let words: String = svg.descendants().filter_map(|node| node.text()).collect();
        assert!(words.contains("魔鬼之城"));
        assert!(
            !words.contains(|letter: char| letter.is_ascii_lowercase()),
            "{words}"
        );
    }
}

#[test]
fn a_pdf_carries_its_own_letters() {
    let pdf = text(Kind::Pdf, &named("Zoë’s", 2, 2), Layers::default());
    assert!(pdf.contains("/FontFile2"));
    // The table by which a reader turns glyphs back into letters.
    assert!(pdf.contains("> <00EB>") && pdf.contains("> <2019>"));
    assert!(pdf.len() < 50_000, "only the letters that are used");
}

#[test]
fn a_pdf_of_a_route_among_springs_grows_no_faster_than_the_cells() {
    let bytes_a_cell = |side: usize| {
        let mut grid = Grid::new(side, side).unwrap();
        let inside = 1..side - 1;
        for at in grid.positions() {
            if inside.contains(&at.row) && inside.contains(&at.col) {
                grid.set(at, Cell::Spring(1));
            }
        }
        let maze = Maze::new(Rules::gourd(), grid).unwrap();
        let pdf = Kind::Pdf.draw(&maze, Layers::default().route(true));
        pdf.unwrap().len() / (side * side)
    };
    let (small, large) = (bytes_a_cell(20), bytes_a_cell(60));
    assert!(large <= small * 5 / 4 && large < 500, "{small}, {large}");
}

#[test]
fn a_sheet_needs_some_mazes_of_one_set_of_rules_within_the_limits() {
    let small = named("", 1, 1);
    for kind in KINDS {
        assert_eq!(kind.draw_sheet(&[]), Err(Error::EmptySheet));
        let mixed = kind.draw_sheet(&[small.clone(), small.clone(), named("other", 1, 1)]);
        assert!(matches!(mixed, Err(Error::MixedRules { index: 2, .. })));
        let large = kind.draw_sheet(&[small.clone(), named("", 300, 301)]);
        assert!(matches!(
            large,
            Err(Error::MazeTooLarge { cells: 90_300, .. })
        ));
        for mazes in [vec![small.clone(); 10_001], vec![named("", 300, 300); 12]] {
            let many = kind.draw_sheet(&mazes);
            assert!(matches!(many, Err(Error::SheetTooLarge { .. })));
        }
        assert!(kind.draw_sheet(&[small.clone(), named("", 2, 9)]).is_ok());
    }
}

#[test]
fn a_png_stays_small_however_thin_the_maze_or_long_its_name() {
    let long_name = "W".repeat(2000);
    for maze in [
        named("", 1, 100_000),
        named(&long_name, 1, 161),
        named(&long_name, 1, 1),
    ] {
        let png = Kind::Png.draw(&maze, Layers::default()).unwrap();
        let picture = tiny_skia::Pixmap::decode_png(&png).unwrap();
        assert!(picture.width() <= 4097 && picture.height() < 200);
    }
}

#[test]
fn the_page_of_the_longest_slide_has_a_hint_for_every_state() {
    // Walking the slide afresh from each state would take many minutes.
    let maze = Maze::new(
        Rules::builtin("ice").unwrap(),
        Grid::new(1, 90_000).unwrap(),
    )
    .unwrap();
    let tables = tables_of_page(&maze);
    let go_east = tables["hints"].as_str().unwrap().matches('2');
    assert_eq!(go_east.count(), 9 * 89_999);
}
