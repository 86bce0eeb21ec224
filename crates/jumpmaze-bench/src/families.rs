//! The inputs: which there are, and a generator for each.

use std::fmt;
use std::io::{Result, Write};

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub const BASELINE: [&str; 6] = [
    "city-random",
    "city-short",
    "city-never",
    "gourd-sparse",
    "gourd-dense",
    "gourd-chains",
];

#[derive(Clone, Copy)]
pub struct Workload {
    pub family: &'static str,
    pub rows: usize,
    pub cols: usize,
    pub cases: usize,
}

pub fn baseline() -> Vec<Workload> {
    let sizes = |family| {
        // The textbook is cubic on chains.
        let largest = if family == "gourd-chains" { 2000 } else { 4000 };
        [(100, 1000), (1000, 1), (largest, 1)].map(|(side, cases)| Workload {
            family,
            rows: side,
            cols: side,
            cases,
        })
    };
    BASELINE.into_iter().flat_map(sizes).collect()
}

pub fn shapes() -> Vec<Workload> {
    let shapes = [
        ("grid-winding", 1415, 1415, 1),
        ("gourd-winding", 1421, 1421, 1),
        ("city-ones", 1_000_000, 3, 1),
        ("gourd-sparse", 1_000_000, 3, 1),
        ("city-far", 1000, 1000, 1),
        ("city-adjacent", 200, 200, 100),
        ("gourd-adjacent", 4000, 4000, 1),
        ("city-short", 3, 3, 1_000_000),
        ("gourd-dense", 3, 3, 1_000_000),
    ];
    shapes
        .map(|(family, rows, cols, cases)| Workload {
            family,
            rows,
            cols,
            cases,
        })
        .into()
}

impl Workload {
    pub fn square(family: &'static str, side: usize, cases: usize) -> Self {
        Self {
            family,
            rows: side,
            cols: side,
            cases,
        }
    }

    pub fn rules(self) -> &'static str {
        self.family.split('-').next().unwrap_or_default()
    }

    pub fn cells(self) -> usize {
        self.rows * self.cols * self.cases
    }

    pub fn shrunk(self) -> Self {
        Self {
            rows: self.rows.min(121),
            cols: self.cols.min(121),
            cases: self.cases.min(10),
            ..self
        }
    }

    pub fn write(self, out: &mut impl Write) -> Result<()> {
        let mut random = Pcg32::new(1, 1);

        (0..self.cases).try_for_each(|_| match self.rules() {
            "gourd" => self.castle(out, &mut random),
            "p1443" => writeln!(out, "{} {} 1 1", self.rows, self.cols),
            _ => self.table(out, &mut random),
        })
    }

    fn table(self, out: &mut impl Write, random: &mut Pcg32) -> Result<()> {
        let Self {
            family, rows, cols, ..
        } = self;
        let (header, gap) = if self.rules() == "city" {
            ([cols, rows], " ")
        } else {
            ([rows, cols], "")
        };
        writeln!(out, "{} {}", header[0], header[1])?;
        for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
            let (down, right) = (rows - 1 - row, cols - 1 - col);
            let is_near_a_corner = row.max(col).min(down.max(right)) < 8;
            let number = match family {
                "grid-winding" => usize::from(is_corridor(row, col, cols)),
                // The corners are open, so that there is a route.
                "boj2178-walls" => usize::from(roll(random, 4) > 1 || is_near_a_corner),
                "boj2206-walls" => usize::from(roll(random, 4) == 1 && !is_near_a_corner),
                "boj1261-costs" => usize::from(roll(random, 2) == 1 && !is_near_a_corner),
                "city-short" => roll(random, 2),
                "city-ones" => 1,
                "city-far" => roll(random, 200),
                "city-adjacent" if (row, col) == (0, 0) => down,
                // Any number but the one that would reach the exit.
                "city-never" if down == 0 || right == 0 || down == right => {
                    (down.max(right) + roll(random, 12) - 1) % 13 + 1
                }
                _ => roll(random, 13),
            };
            write!(out, "{number}{}", if right == 0 { "\n" } else { gap })?;
        }
        Ok(())
    }

    fn castle(self, out: &mut impl Write, random: &mut Pcg32) -> Result<()> {
        let Self {
            family, rows, cols, ..
        } = self;
        let power = |row: usize, col: usize, random: &mut Pcg32| match family {
            "gourd-chains" => col.is_multiple_of(2).then_some(2),
            "gourd-winding" => {
                let is_inside = (3..rows - 1).contains(&row) && (3..cols - 1).contains(&col);
                (!is_inside || !is_corridor(row - 3, col - 3, cols - 4)).then_some(rows.max(cols))
            }
            _ => (roll(random, 100) <= if family == "gourd-dense" { 40 } else { 5 })
                .then(|| roll(random, 10)),
        };
        // Counted first and not kept: a child's peak memory starts from this process's.
        let inner = || (2..rows).flat_map(|row| (2..cols).map(move |col| (row, col)));
        let mut rehearsal = random.clone();
        let count = inner()
            .filter_map(|(row, col)| power(row, col, &mut rehearsal))
            .count();
        let [start, goal] = match family {
            "gourd-chains" => [(1, 1), (rows / 2 + 1, (cols / 2) | 1)],
            "gourd-winding" => [(3, 3), (rows - 2, cols - 2)],
            "gourd-adjacent" => [(1, 1), (1, 2)],
            _ => [(1, 1), (rows, cols)],
        };
        writeln!(out, "{rows} {cols}\n{count}")?;
        for (row, col) in inner() {
            if let Some(power) = power(row, col, random) {
                writeln!(out, "{row} {col} {power}")?;
            }
        }
        writeln!(out, "{} {}\n{} {}", start.0, start.1, goal.0, goal.1)
    }
}

fn roll(random: &mut Pcg32, sides: usize) -> usize {
    1 + random.next_u32() as usize % sides
}

/// Every second row, joined at alternate ends.
fn is_corridor(row: usize, col: usize, cols: usize) -> bool {
    row.is_multiple_of(2) || col == if row % 4 == 1 { cols - 1 } else { 0 }
}

impl fmt::Display for Workload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cases = if self.cases > 1 {
            format!("{} of ", self.cases)
        } else {
            String::new()
        };
        write!(f, "{}, {cases}{}x{}", self.family, self.rows, self.cols)
    }
}
