//! `picture::Kind`. Playing the page needs a browser, so that is a step of CI.

use jumpmaze::search::{self, StateSpace};
use jumpmaze::{Cell, Grid, Heading, Maze, Movement, Position, Rules};
use jumpmaze_kit::picture::{Error, Kind, Layers};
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
    let mut rules = Rules::default();
    rules.name = name.to_owned();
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

fn tables_of_page(maze: &Maze) -> Value {
    let page = text(Kind::Html, maze, Layers::default());
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    let (json, _) = rest.split_once("</script>").unwrap();
    serde_json::from_str(json).unwrap()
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
fn a_pdf_carries_its_own_letters() {
    let pdf = text(Kind::Pdf, &named("Zoë’s", 2, 2), Layers::default());
    assert!(pdf.contains("/FontFile2"));
    // The table by which a reader turns glyphs back into letters.
    assert!(pdf.contains("> <00EB>") && pdf.contains("> <2019>"));
    assert!(pdf.len() < 50_000, "only the letters that are used");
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
