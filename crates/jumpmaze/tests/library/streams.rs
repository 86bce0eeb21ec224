//! Input that comes in pieces, with interruptions, or far larger than the reader's window.

use std::io::{self, Read};

use jumpmaze::*;

use crate::random::dice;

/// Hands over at most `piece` bytes at a time, and is interrupted before each piece.
struct Pieces<'a> {
    bytes: &'a [u8],
    piece: usize,
    was_interrupted: bool,
}

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.was_interrupted ^= true;
        let len = buffer.len().min(self.piece);
        if self.was_interrupted {
            Err(io::ErrorKind::Interrupted.into())
        } else {
            self.bytes.read(&mut buffer[..len])
        }
    }
}

fn in_pieces(bytes: &[u8], piece: usize) -> Reader<'_> {
    Reader::new(Pieces {
        bytes,
        piece,
        was_interrupted: false,
    })
}

/// Asserts that a case is read whole twice running, and that a surplus `line` is named.
fn assert_read_whole(maze: &Maze, format: Format, line: usize) {
    let text = format.write(std::slice::from_ref(maze)).unwrap();
    let mut lines: Vec<&str> = text.lines().collect();
    lines.insert(line - 1, lines[line - 2]);
    let text = text.repeat(2) + &lines.join("\n") + "\n";
    for threads in [1, 2] {
        let mut read: Vec<_> = in_pieces(text.as_bytes(), 50_001)
            .threads(threads)
            .collect();
        assert_eq!(
            read.pop().unwrap().err().and_then(|error| error.line()),
            Some((2 * (lines.len() - 1) + line) as u64)
        );
        assert!(read.len() == 2 && read.iter().all(|read| read.as_ref() == Ok(maze)));
    }
}

#[test]
fn a_huge_city_is_the_same_on_any_number_of_threads() {
    let mut roll = dice(1);
    let numbers: Vec<u32> = (0..1700 * 1900).map(|_| 1 + roll(13) as u32).collect();
    let maze = Maze::new(
        Rules::city(),
        Grid::from_numbers(1700, 1900, &numbers).unwrap(),
    )
    .unwrap();
    assert_read_whole(&maze, Format::City, 1702);
}

#[test]
fn a_huge_castle_is_the_same_on_any_number_of_threads() {
    let (mut grid, mut roll) = (Grid::new(1002, 1102).unwrap(), dice(1));
    for at in grid
        .positions()
        .filter(|at| at.row % 1001 != 0 && at.col % 1101 != 0)
    {
        grid.set(at, Cell::Spring(1 + roll(9) as u32));
    }
    assert_read_whole(
        &Maze::new(Rules::gourd(), grid).unwrap(),
        Format::Gourd,
        1000 * 1100 + 3,
    );
}

#[test]
fn a_spring_past_the_count_is_not_taken() {
    let springs: String = (2..700).map(|col| format!("2 {col} 1\n")).collect();
    let text = format!("3 700\n300\n{springs}1 1\n3 3\n");
    assert_eq!(
        Reader::new(text.as_bytes())
            .next()
            .unwrap()
            .unwrap_err()
            .line(),
        Some(303)
    );
}

#[test]
fn a_character_cut_by_the_end_of_a_piece_is_still_whole() {
    let text = format!("3 3000\n{}", "１，２，３\n".repeat(3000));
    let expected = Maze::new(
        Rules::city(),
        Grid::from_numbers(3000, 3, &[1, 2, 3].repeat(3000)).unwrap(),
    );
    assert!(in_pieces(text.as_bytes(), 1).next() == Some(expected.clone()));
    // In GBK, with every alignment against the end of the sample that shows the encoding.
    for indent in 0..8 {
        let rows = b"1\xa3\xac2\xa3\xac3\n".repeat(3000);
        let bytes = [b"3 3000\n", " ".repeat(indent).as_bytes(), &rows].concat();
        assert!(
            in_pieces(&bytes, 1).next() == Some(expected.clone()),
            "{indent}"
        );
    }
}

#[test]
fn other_text_comes_with_plain_line_ends_and_no_marks() {
    assert_eq!(
        read_text("\u{feff}a\rb\r\nc\u{1a}".as_bytes(), 99).as_deref(),
        Ok("a\nb\nc ")
    );
}

#[test]
fn a_maze_file_is_recognised_below_a_long_comment() {
    let text = format!(
        "{}version = 1\ngrid = '''\n1 1\n1 ?\n'''\n",
        "# a comment\n".repeat(3000)
    );
    assert_eq!(
        Reader::new(text.as_bytes())
            .next()
            .unwrap()
            .unwrap_err()
            .line(),
        Some(3004)
    );
}

#[test]
fn a_format_is_recognised_in_a_case_longer_than_its_trial() {
    let text = format!(
        "1800\n{}-1\n",
        format!("{}\n", ["1"; 1800].join(" ")).repeat(1800)
    );
    let read = Reader::new(text.as_bytes())
        .rules(Rules::builtin("pascal").unwrap())
        .threads(2);
    assert_eq!(
        read.map(|maze| Ok(maze?.grid().rows()))
            .collect::<Result<Vec<_>, Error>>(),
        Ok(vec![1800])
    );
}
