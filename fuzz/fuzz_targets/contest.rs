//! The contest formats, read generously and checked strictly. The first byte picks the format.
#![no_main]

use jumpmaze::{Engine, Format, Maze, Reader, Rules};

/// A few bytes can ask for a castle of millions of cells, which is slow to compare.
fn is_small(maze: &Maze) -> bool {
    maze.grid().cell_count() <= 20_000
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, text)) = data.split_first() else {
        return;
    };
    let name = ["city", "gourd", "grid", "pascal"].get(usize::from(choice % 5));
    let reader = || match name.and_then(|name| Rules::builtin(name)) {
        Some(rules) => Reader::new(text).rules(rules),
        None => Reader::new(text),
    };
    let read = |reader: Reader| {
        reader
            .take_while(|maze| maze.as_ref().map_or(true, is_small))
            .collect::<Vec<_>>()
    };
    let mazes = read(reader());
    assert_eq!(
        mazes,
        read(reader().engine(Engine::Portable)),
        "the bulk path changes nothing"
    );

    let mut violations = 0;
    if reader().check(|_| violations += 1).is_ok() && violations == 0 {
        assert!(
            mazes.iter().all(Result::is_ok),
            "what passes the check can be read"
        );
    }

    // Whatever is read with regard to lines is also what scanf would have read.
    if let Some(format) = [Format::City, Format::Gourd].get(usize::from(choice % 5)) {
        let careful = read(Reader::new(text).format(*format));
        let careless = read(Reader::new(text).format(*format).ignore_lines(true));
        let good = careful.iter().take_while(|maze| maze.is_ok()).count();
        assert_eq!(careful[..good], careless[..good]);
    }
});
