//! The problems of the course: beside a contestant's programs, and beside their model solutions.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};
use jumpmaze::Rules;

use crate::contenders::{Contender, INPUT};
use crate::families::Workload;
use crate::measure::race;
use crate::sections::{Bench, ONE_THREAD, ROUNDS, figure, heading, milliseconds};

/// Each family, the side at which it is raced, and that of its problem's limit or a like one's.
const FAMILIES: [(&str, usize, usize); 4] = [
    ("boj2178-walls", 3000, 1000),
    ("boj2206-walls", 2000, 1000),
    ("boj1261-costs", 2000, 1000),
    ("p1443-table", 2000, 400),
];
/// Below this, a model solution's time is mostly that of starting.
const SECONDS_WORTH_RACING: f64 = 0.01;

impl Bench {
    pub fn course(&self) -> Result<()> {
        heading(
            "The course, beside a contestant's program",
            &[
                "input",
                "ms",
                "times faster",
                "bytes a cell at the limit, at ten times its cells, and at ten times its side",
            ],
        );
        for (family, side, limit) in FAMILIES {
            let Some(workload) = self.chosen([Workload::square(family, side, 1)]).next() else {
                continue;
            };
            let ours = || self.tools.solve("jumpmaze", workload, &ONE_THREAD);
            let samples = self.race(workload, &[ours(), self.tools.course(workload)], ROUNDS)?;
            let sides = [limit, limit * 3162 / 1000, limit * 10];
            let mut memory = Vec::new();
            for side in sides.into_iter().filter(|_| !self.quick) {
                let workload = Workload::square(family, side, 1);
                let peak = self.race(workload, &[ours()], 1)?[0].peak_bytes;
                memory.push(figure(peak / workload.cells() as f64));
            }
            println!(
                "| {workload} | {} | {} | {} |",
                milliseconds(samples[0].seconds),
                figure(samples[1].seconds / samples[0].seconds),
                memory.join(", ")
            );
        }
        Ok(())
    }

    pub fn problems(&self) -> Result<()> {
        heading(
            "Each built-in problem, with its model solution in C++",
            &[
                "problem",
                "tests: seconds",
                "stress: seconds",
                "solve: least times faster, on tests that take the model over 10 ms",
            ],
        );
        let is_wanted =
            |name: &&str| name.contains(&self.only) && (!self.quick || *name == "boj2178");
        let is_problem =
            |name: &&str| Rules::builtin(name).is_some_and(|it| it.contest.statement().is_some());
        for name in Rules::builtin_files()
            .map(|(name, _)| name)
            .filter(is_wanted)
            .filter(is_problem)
        {
            self.problem(name)?;
        }
        Ok(())
    }

    fn problem(&self, name: &str) -> Result<()> {
        const MODEL: &str = "package/submissions/accepted/search.cpp";
        let folder = self.tools.scratch.path();
        let seconds = |command: &str| -> Result<f64> {
            let words = Vec::from_iter(command.split(' ').chain(["--rules", name, "--seed", "1"]));
            Ok(race(&[self.tools.ours(words[0], "jumpmaze", &words)], folder, 1)?[0].seconds)
        };
        let tests = seconds("tests --layout icpc --force -o package")?;
        let stress = seconds(&format!("stress {MODEL}"))?;
        let built = Command::new("g++")
            .args(["-O2", "-o", "model", MODEL])
            .current_dir(folder)
            .status()?;
        ensure!(
            built.success(),
            "the model solution of {name} does not build"
        );

        let contenders = [
            self.tools.ours(
                "jumpmaze",
                "jumpmaze",
                &["solve", "--rules", name, "--threads", "1"],
            ),
            Contender::new("model", folder.join("model"), &[]),
        ];
        let mut ratios = Vec::new();
        for entry in fs::read_dir(folder.join("package/data/secret"))? {
            let path = entry?.path();
            if path.extension().is_some_and(|it| it == "in") {
                fs::copy(path, folder.join(INPUT))?;
                let samples = race(&contenders, folder, 3)?;
                if samples[1].seconds > SECONDS_WORTH_RACING {
                    ratios.push(samples[1].seconds / samples[0].seconds);
                }
            }
        }
        let least = ratios.into_iter().reduce(f64::min);
        println!(
            "| {name} | {tests:.1} | {stress:.1} | {} |",
            least.map_or(String::new(), figure)
        );
        Ok(fs::remove_dir_all(folder.join("package"))?)
    }
}
