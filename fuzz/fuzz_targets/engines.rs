//! Every engine against the reference, on whatever parses.
#![no_main]

use jumpmaze::{Engine, Reader, Solver};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let mut solvers = [Engine::Reference, Engine::Fast, Engine::Portable].map(Solver::with_engine);
    for maze in Reader::new(text)
        .flatten()
        .take_while(|maze| maze.grid().cell_count() <= 2000)
    {
        let [reference, fast, portable] = solvers
            .each_mut()
            .map(|solver| (solver.answer(&maze), solver.route(&maze)));
        assert_eq!(fast, reference);
        assert_eq!(portable, reference);
    }
});
