//! Errors as values: their kind, their source, and the settings that are a way out.

use std::error::Error as _;
use std::io::{self, Read};

use jumpmaze::*;

fn first_fault(rules: Option<&str>, text: &str) -> Error {
    let mut reader = Reader::new(text.as_bytes());
    if let Some(name) = rules {
        reader = reader.rules(Rules::builtin(name).unwrap());
    }
    match reader.next().unwrap() {
        Ok(_) => reader.take_warnings().remove(0),
        Err(error) => error,
    }
}

#[test]
fn a_fault_has_a_kind_and_lists_its_ways_out_without_naming_a_flag() {
    use ErrorKind as Kind;
    use Setting::*;
    let bare = Format(jumpmaze::Format::Bare);
    for (rules, text, kind, settings) in [
        (
            None,
            "3 2\n1 1\n1 1 1\n",
            Kind::Input,
            vec![IgnoreLines, AnyRules],
        ),
        (
            None,
            "1 2 3\n3 2 1\n1 1 1\n",
            Kind::Ambiguous,
            vec![AnyRules],
        ),
        (
            None,
            "2 4 1 1 2 1 1 1 2 2",
            Kind::Ambiguous,
            vec![Rules("city"), Rules("gourd")],
        ),
        (None, "version = 1\n", Kind::Ambiguous, vec![AnyRules]),
        (None, "version = 1\nedge = 'warp'\n", Kind::Rules, vec![]),
        (
            Some("city"),
            "3 2\n111\n111\n",
            Kind::Input,
            vec![IgnoreLines, Rules("grid")],
        ),
        (Some("city"), "99999 99999\n", Kind::TooLarge, vec![]),
        (
            Some("city"),
            "3 3 1\n1 1 1\n1 1 1\n",
            Kind::Warning,
            vec![bare],
        ),
        (
            Some("city"),
            "version = 1\ngrid = '11'",
            Kind::Warning,
            vec![OwnRules],
        ),
        (
            Some("rook"),
            "2 2\n1 1\n1 1\n",
            Kind::Ambiguous,
            vec![Format(jumpmaze::Format::Grid), bare],
        ),
        (Some("ice"), "#.\n..\n", Kind::Maze, vec![]),
        (
            Some("boj1890"),
            "2 1 1\n1 1 1\n1 1 0\n",
            Kind::Input,
            vec![IgnoreLines, bare],
        ),
    ] {
        let fault = first_fault(rules, text);
        assert_eq!(
            (fault.kind(), fault.settings()),
            (kind, &settings[..]),
            "{fault}"
        );
        assert!(
            !fault.to_string().contains("--") && fault.source().is_none(),
            "{fault}"
        );
    }
}

#[test]
fn a_failure_to_read_keeps_its_source_even_in_a_clone() {
    struct Denied;
    impl Read for Denied {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::PermissionDenied.into())
        }
    }
    let error = Reader::new(Denied).next().unwrap().unwrap_err();
    let clone = error.clone();
    let source: &io::Error = clone.source().unwrap().downcast_ref().unwrap();
    assert_eq!(source.kind(), io::ErrorKind::PermissionDenied);
    assert_eq!((clone.kind(), &clone), (ErrorKind::Io, &error));
}

#[test]
fn values_may_cross_threads_and_panics() {
    fn assert_free<T: Send + Sync + std::panic::UnwindSafe + std::panic::RefUnwindSafe>(
        value: T,
    ) -> T {
        value
    }
    let maze = assert_free(crate::maze("", "11"));
    let hints = assert_free(Hints::new(&maze));
    assert_eq!(hints.moves_left(State::new(maze.start(), None)), Some(1));
    assert_eq!(
        assert_free(Grid::new(0, 0).unwrap_err()).kind(),
        ErrorKind::Maze
    );
}
