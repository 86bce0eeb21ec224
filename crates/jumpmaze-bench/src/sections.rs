//! What is measured, and the tables that it is printed in.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use jumpmaze::{Reader, Rules, Solver};

use crate::contenders::{Contender, INPUT, Tools};
use crate::families::{BASELINE, Workload};
use crate::measure::{Sample, race};

pub const ROUNDS: usize = 15;
pub const ONE_THREAD: [&str; 2] = ["--threads", "1"];

pub struct Bench {
    pub tools: Tools,
    pub only: String,
    pub without: Vec<String>,
    pub quick: bool,
}

/// For one input, how many times faster than the baseline each contender's whole process is.
pub type Speedups = (String, Vec<(String, f64)>);

pub fn figure(value: f64) -> String {
    format!(
        "{value:.*}",
        if value < 1.0 {
            2
        } else {
            usize::from(value < 100.0)
        }
    )
}

pub fn milliseconds(seconds: f64) -> String {
    figure(seconds * 1e3)
}

pub fn heading(title: &str, columns: &[&str]) {
    println!(
        "\n### {title}\n\n| {} |\n|---|{}",
        columns.join(" | "),
        "--:|".repeat(columns.len() - 1)
    );
}

impl Bench {
    pub fn chosen(
        &self,
        workloads: impl IntoIterator<Item = Workload>,
    ) -> impl Iterator<Item = Workload> {
        let wanted = workloads
            .into_iter()
            .filter(|workload| workload.to_string().contains(&self.only));
        wanted.map(|workload| {
            if self.quick {
                workload.shrunk()
            } else {
                workload
            }
        })
    }

    pub fn race(
        &self,
        workload: Workload,
        contenders: &[Contender],
        rounds: usize,
    ) -> Result<Vec<Sample>> {
        self.tools.prepare(workload)?;
        race(
            contenders,
            self.tools.scratch.path(),
            if self.quick { 1 } else { rounds },
        )
        .with_context(|| workload.to_string())
    }

    /// This build's time over that of the build in `folder`. This build is also raced against
    /// itself, which shows how much of a ratio is noise.
    pub fn against(&self, folder: &Path, workloads: &[Workload]) -> Result<()> {
        let other_program = std::path::absolute(folder)?.join("jumpmaze");
        ensure!(
            other_program.is_file(),
            "there is no {}",
            other_program.display()
        );
        heading(
            "Against another build: this build's time over the other's",
            &[
                "input",
                "this, ms",
                "other, ms",
                "one thread",
                "any threads",
                "this over itself",
            ],
        );
        let mut ratios = Vec::new();
        for workload in self.chosen(workloads.iter().copied()) {
            let this = |options: &[&str]| self.tools.solve("this build", workload, options);
            let other = |options: &[&str]| Contender {
                program: other_program.clone(),
                ..self.tools.solve("the other build", workload, options)
            };
            let contenders = [
                this(&ONE_THREAD),
                other(&ONE_THREAD),
                this(&[]),
                other(&[]),
                this(&ONE_THREAD),
            ];
            let samples = self.race(workload, &contenders, ROUNDS)?;
            let [this, other, this_freely, other_freely, this_again] =
                std::array::from_fn(|place| samples[place].seconds);
            println!(
                "| {workload} | {} | {} | {:.2} | {:.2} | {:.2} |",
                milliseconds(this),
                milliseconds(other),
                this / other,
                this_freely / other_freely,
                this / this_again,
            );
            ratios.push(this / other);
        }
        ensure!(
            !ratios.is_empty(),
            "no family's name contains {}",
            self.only
        );
        let logarithms: f64 = ratios.iter().map(|ratio| ratio.ln()).sum();
        let mean = (logarithms / ratios.len() as f64).exp();
        println!("\nOn one thread, the geometric mean of the ratios is {mean:.2}.");
        Ok(())
    }

    pub fn compare(&self, title: &str, workloads: &[Workload]) -> Result<Vec<Speedups>> {
        const NAMES: [&str; 7] = [
            "jumpmaze",
            "portable",
            "reference",
            "textbook",
            "original",
            "pathfinding",
            "limit",
        ];
        heading(
            &format!("{title}: times faster than the baseline"),
            &["input", "whole process", "search alone", "bytes a cell"],
        );
        let (mut details, mut all_speedups) = (Vec::new(), Vec::new());
        for workload in self.chosen(workloads.iter().copied()) {
            let tools = &self.tools;
            let mut contenders = Vec::new();
            for (name, engine) in NAMES.into_iter().zip(["fast", "portable", "reference"]) {
                contenders.push(tools.solve(
                    name,
                    workload,
                    &["--threads", "1", "--engine", engine],
                ));
                contenders.push(tools.peer(&format!("{name} search"), engine, workload));
            }
            contenders.extend(
                tools
                    .textbook(workload)
                    .into_iter()
                    .chain(tools.original(workload)),
            );
            contenders
                .extend(["pathfinding", "limit"].map(|name| tools.peer(name, name, workload)));
            contenders.retain(|contender| {
                !self
                    .without
                    .iter()
                    .any(|name| contender.name.contains(name))
            });
            let samples = self.race(workload, &contenders, ROUNDS)?;

            let named = |name: &str| {
                contenders
                    .iter()
                    .position(|contender| contender.name == name)
                    .map(|place| samples[place])
            };
            let search = |name: &str| {
                named(&format!("{name} search"))
                    .or(named(name))?
                    .search_seconds
            };
            let baseline = ["textbook", "reference", "jumpmaze"]
                .into_iter()
                .find(|name| named(name).is_some())
                .unwrap_or_default();
            let (ours, theirs) = named("jumpmaze")
                .zip(named(baseline))
                .context("jumpmaze cannot be left out")?;
            let searching = search(baseline)
                .zip(search("jumpmaze"))
                .map_or(String::new(), |(theirs, ours)| figure(theirs / ours));
            let memory = if workload.cases == 1 {
                figure(ours.peak_bytes / workload.cells() as f64)
            } else {
                String::new()
            };
            println!(
                "| {workload} | {} | {searching} | {memory} |",
                figure(theirs.seconds / ours.seconds)
            );

            let cell = |name| {
                let Some(sample) = named(name) else {
                    return String::new();
                };
                format!(
                    "{} / {} / {:.0}",
                    milliseconds(sample.seconds),
                    search(name).map_or("-".to_owned(), milliseconds),
                    sample.peak_bytes / 1e6
                )
            };
            details.push(format!("| {workload} | {} |", NAMES.map(cell).join(" | ")));
            let speedups = NAMES
                .into_iter()
                .filter_map(|name| Some((name.to_owned(), theirs.seconds / named(name)?.seconds)));
            all_speedups.push((workload.to_string(), speedups.collect()));
        }
        heading(
            &format!("{title}: whole process ms / search ms / peak MB"),
            &[&["input"], &NAMES[..]].concat(),
        );
        println!("{}", details.join("\n"));
        Ok(all_speedups)
    }

    pub fn startup(&self) -> Result<()> {
        heading(
            "One contest-sized file, start to exit: ms",
            &["input", "jumpmaze", "pils", "original", "/bin/true"],
        );
        let sized = |side| BASELINE.map(|family| Workload::square(family, side, 1));
        for workload in self.chosen(sized(100).into_iter().chain([
            Workload::square("city-short", 5, 1),
            Workload::square("gourd-dense", 5, 1),
        ])) {
            let pils = (workload.rules() == "city").then(|| self.tools.ours("pils", "pils", &[]));
            let contenders: Vec<_> = [self.tools.solve("jumpmaze", workload, &[])]
                .into_iter()
                .chain(pils)
                .chain(self.tools.original(workload))
                .chain(Tools::idle())
                .collect();
            let samples = self.race(workload, &contenders, 200)?;
            let cell = |name| {
                contenders
                    .iter()
                    .position(|contender| contender.name == name)
                    .map_or(String::new(), |place| {
                        format!("{:.2}", samples[place].seconds * 1e3)
                    })
            };
            println!(
                "| {workload} | {} |",
                ["jumpmaze", "pils", "original", "idle"]
                    .map(cell)
                    .join(" | ")
            );
        }
        Ok(())
    }

    pub fn features(&self) -> Result<()> {
        heading(
            "Routes and threads, beside a plain solve on one thread",
            &[
                "input",
                "--json: times the time",
                "--json: bytes a cell",
                "two threads: times faster",
            ],
        );
        let many = BASELINE.map(|family| Workload::square(family, 100, 1000));
        let others = [
            Workload::square("city-short", 3, 1_000_000),
            Workload::square("city-random", 4000, 1),
            Workload::square("city-never", 4000, 1),
            Workload::square("gourd-sparse", 1000, 1),
            Workload::square("gourd-dense", 1000, 1),
            Workload::square("gourd-chains", 900, 1),
            Workload::square("gourd-sparse", 4000, 1),
            Workload::square("gourd-dense", 4000, 1),
        ];
        for workload in self.chosen(many.into_iter().chain(others)) {
            let json = Contender {
                answers: false,
                ..self
                    .tools
                    .solve("json", workload, &["--threads", "1", "--json"])
            };
            let contenders = [
                self.tools.solve("one", workload, &ONE_THREAD),
                json,
                self.tools.solve("two", workload, &["--threads", "2"]),
            ];
            let [one, json, two] = self.race(workload, &contenders, ROUNDS)?[..] else {
                unreachable!()
            };
            let memory = if workload.cases == 1 {
                figure(json.peak_bytes / workload.cells() as f64)
            } else {
                String::new()
            };
            println!(
                "| {workload} | {} | {memory} | {:.2} |",
                figure(json.seconds / one.seconds),
                one.seconds / two.seconds
            );
        }
        Ok(())
    }

    pub fn commands(&self) -> Result<()> {
        const ROUTE: &str = "route.json";
        heading(
            "Other commands, beside `solve --json` on one thread",
            &[
                "input",
                "--json: ms",
                "check --route: times the time",
                "explain: times the time",
            ],
        );
        let squares = BASELINE.map(|family| Workload::square(family, 1600, 1));
        let strips = [100_000, 400_000].map(|cols| Workload {
            rows: 2,
            cols,
            ..Workload::square("city-ones", 1, 1)
        });
        let folder = self.tools.scratch.path();
        for workload in self.chosen(squares.into_iter().chain(strips)) {
            let command = |words: &[&str]| {
                let words = [words, &["--rules", workload.rules(), INPUT]].concat();
                Contender {
                    answers: false,
                    ..self.tools.ours(words[0], "jumpmaze", &words)
                }
            };
            let solve = || command(&["solve", "--threads", "1", "--json"]);
            self.race(workload, &[solve()], 1)?;
            std::fs::rename(folder.join("stdout"), folder.join(ROUTE))?;
            let contenders = [
                solve(),
                command(&["check", "--route", ROUTE]),
                command(&["explain"]),
            ];
            let [solve, check, explain] = self.race(workload, &contenders, ROUNDS)?[..] else {
                unreachable!()
            };
            println!(
                "| {workload} | {} | {} | {} |",
                milliseconds(solve.seconds),
                figure(check.seconds / solve.seconds),
                figure(explain.seconds / solve.seconds)
            );
        }
        Ok(())
    }

    pub fn scaling(&self) -> Result<()> {
        // Each has ten times the cells of the one before, and the last is the limit.
        const SIDES: [usize; 3] = [1638, 5181, 16_384];
        heading(
            "Ten times the cells: times the time / times the memory",
            &[
                "family",
                "1638 to 5181 a side",
                "5181 to 16384 a side",
                "ms / MB at 16384",
            ],
        );
        for family in BASELINE
            .into_iter()
            .filter(|family| family.contains(&self.only))
        {
            let measure = |workload: Workload| {
                Ok(self.race(
                    workload,
                    &[self.tools.solve("jumpmaze", workload, &ONE_THREAD)],
                    ROUNDS,
                )?[0])
            };
            let samples: Vec<Sample> = self
                .chosen(SIDES.map(|side| Workload::square(family, side, 1)))
                .map(measure)
                .collect::<Result<_>>()?;
            let growth = |pair: &[Sample]| {
                format!(
                    "{} / {}",
                    figure(pair[1].seconds / pair[0].seconds),
                    figure(pair[1].peak_bytes / pair[0].peak_bytes)
                )
            };
            let steps: Vec<String> = samples.windows(2).map(growth).collect();
            println!(
                "| {family} | {} | {} / {:.0} |",
                steps.join(" | "),
                milliseconds(samples[2].seconds),
                samples[2].peak_bytes / 1e6
            );
        }
        Ok(())
    }

    pub fn generators(&self) -> Result<()> {
        heading(
            "Generators, on all cores",
            &["command", "seconds", "longest route"],
        );
        let count = if self.quick { 2 } else { 100 };
        const LEVELS: [&str; 3] = ["easy", "medium", "hard"];
        let puzzles = LEVELS.map(|level| {
            format!("generate --rules city --size 8x8 --count {count} --difficulty {level}")
        });
        let large =
            LEVELS.map(|level| format!("generate --difficulty {level} --rules city --size 30x30"));
        let longest = [
            "rook --size 5x5",
            "city --size 10x10",
            "city --size 20x20",
            "city --size 100x100",
        ]
        .map(|what| format!("generate --longest --rules {what}"));
        let tests = ["city", "gourd"]
            .map(|rules| format!("tests --rules {rules} --seed 1 --force -o tests"));
        let slow = large.iter().chain(&longest).chain(&tests);
        for command in puzzles
            .iter()
            .chain(slow.filter(|_| !self.quick))
            .filter(|command| command.contains(&self.only))
        {
            let words: Vec<&str> = command.split(' ').collect();
            let sample = race(
                &[self.tools.ours("jumpmaze", "jumpmaze", &words)],
                self.tools.scratch.path(),
                1,
            )?[0];
            let mut longest = None;
            if let ["generate", .., "--rules", rules, "--size", _] = words[..] {
                let output = std::fs::File::open(self.tools.scratch.path().join("stdout"))?;
                for maze in
                    Reader::new(output).rules(Rules::builtin(rules).context("no such rules")?)
                {
                    longest = longest.max(Solver::new().fewest_moves(&maze?));
                }
            }
            println!(
                "| `{command}` | {:.1} | {} |",
                sample.seconds,
                longest.map_or(String::new(), |moves| moves.to_string())
            );
        }
        Ok(())
    }
}
