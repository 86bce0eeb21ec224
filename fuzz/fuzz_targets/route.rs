//! Route files: whatever is read can be replayed.
#![no_main]

use jumpmaze::{Maze, Rules};
use jumpmaze_kit::replay;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(claims) = replay::claims(text, text.len() % 2 == 0, text.len() / 2 % 2) else {
        return;
    };
    assert!(!claims.is_empty());
    let maze = Maze::parse("3 3\n2 1 1\n1 1 1\n1 1 1\n", Rules::city()).unwrap();
    for claim in claims {
        let _ = replay::verify(&maze, &claim);
    }
});
