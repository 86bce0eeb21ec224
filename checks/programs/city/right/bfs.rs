// No bug: breadth-first search over cell and last heading.
use std::collections::VecDeque;
use std::io::Read;

const DR: [i32; 8] = [1, 1, 0, -1, 1, -1, 0, -1];
const DC: [i32; 8] = [1, 0, 1, 1, -1, 0, -1, -1];

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|t| t.parse::<i32>().unwrap());
    let cols = numbers.next().unwrap();
    let rows = numbers.next().unwrap();
    let grid: Vec<i32> = numbers.collect();

    let mut seen = vec![[false; 8]; grid.len()];
    let mut queue = VecDeque::new();
    queue.push_back((0, 0, None, 0));
    while let Some((r, c, last, moves)) = queue.pop_front() {
        if (r, c) == (rows - 1, cols - 1) {
            println!("{}", moves);
            return;
        }
        let jump = grid[(r * cols + c) as usize];
        for d in (0..8).filter(|&d| Some(d) != last) {
            let (nr, nc) = (r + DR[d] * jump, c + DC[d] * jump);
            if nr < 0 || nc < 0 || nr >= rows || nc >= cols {
                continue;
            }
            let mark = &mut seen[(nr * cols + nc) as usize][d];
            if !*mark {
                *mark = true;
                queue.push_back((nr, nc, Some(d), moves + 1));
            }
        }
    }
    println!("NEVER");
}
