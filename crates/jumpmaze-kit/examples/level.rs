//! What a game does: makes a level, plays it by hints, and draws it.
//!
//! `cargo run --example level > level.svg`

use std::error::Error;
use std::io::{self, Write};

use jumpmaze::{Hints, Rules, State};
use jumpmaze_kit::picture::{Kind, Layers};
use jumpmaze_kit::puzzle::{self, Difficulty, Request};

fn main() -> Result<(), Box<dyn Error>> {
    let mut request = Request::new(Rules::city(), 6, 6);
    request.difficulty = Some(Difficulty::Hard);
    request.seed = 7;
    let level = puzzle::generate(&request)?.remove(0);
    let measures = puzzle::measure(&level)?;
    eprintln!("This level wastes {} tries.", measures.wasted_tries);

    // A state is a cell and the last heading, which the rules of a city forbid repeating.
    let hints = Hints::new(&level);
    let mut state = State::new(level.start(), None);
    let mut moves = 0;
    while let Some(hint) = hints.hint(state) {
        let choices = level.legal_moves(state).count();
        eprintln!(
            "At {}: go {} (legal moves: {choices}).",
            hint.from, hint.heading
        );
        state = hint.state_after();
        moves += 1;
    }
    assert!(level.finishes_at(state.position()));
    assert_eq!(Some(moves), measures.moves, "hints give a shortest route");
    eprintln!("Solved in {moves} moves.");

    let picture = Kind::Svg.draw(&level, Layers::default().route(true))?;
    io::stdout().write_all(&picture)?;
    Ok(())
}
