//! Rules files, maze files and bare grids: whatever is read can be written and read back.
#![no_main]

use jumpmaze::{Format, Reader, Rules};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    if let Ok(rules) = Rules::read(text) {
        assert_eq!(Rules::parse(&rules.to_toml()), Ok(rules));
    }
    let bare = ["rook", "ice", "klondike"]
        .map(|name| Reader::new(text).rules(Rules::builtin(name).unwrap()));
    for reader in bare
        .into_iter()
        .chain([Reader::new(text).format(Format::Maze)])
    {
        for maze in reader.flatten() {
            let written = Format::Maze.write(std::slice::from_ref(&maze)).unwrap();
            assert_eq!(Reader::new(written.as_bytes()).next(), Some(Ok(maze)));
        }
    }
});
