//! A wrong solution to Devil's City, to try `jumpmaze stress` on: it keeps one visited mark a cell.

use std::collections::VecDeque;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (cols, rows, jumps) = (numbers[0], numbers[1], &numbers[2..]);

    let mut visited = vec![false; jumps.len()];
    let mut queue = VecDeque::from([(0, 0, (0, 0), 0)]);
    while let Some((row, col, last, moves)) = queue.pop_front() {
        if (row, col) == (rows - 1, cols - 1) {
            return println!("{moves}");
        }
        let jump = jumps[(row * cols + col) as usize];
        for step in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)] {
            let (row, col) = (row + step.0 * jump, col + step.1 * jump);
            let is_legal = step != last && (0..rows).contains(&row) && (0..cols).contains(&col);
            if is_legal && !std::mem::replace(&mut visited[(row * cols + col) as usize], true) {
                queue.push_back((row, col, step, moves + 1));
            }
        }
    }
    println!("NEVER");
}
