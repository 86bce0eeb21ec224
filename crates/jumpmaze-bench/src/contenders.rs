//! The programs that are compared, and building them.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::families::{BASELINE, Workload};

pub const INPUT: &str = "pils.in";

pub struct Contender {
    pub name: String,
    pub program: PathBuf,
    pub arguments: Vec<String>,
    /// Whether it prints the answers, which must then be everyone's.
    pub answers: bool,
}

impl Contender {
    pub fn new(name: &str, program: PathBuf, arguments: &[&str]) -> Self {
        Self {
            name: name.to_owned(),
            program,
            arguments: arguments.iter().map(ToString::to_string).collect(),
            answers: true,
        }
    }
}

pub struct Tools {
    this_program: PathBuf,
    /// Where `jumpmaze` and `pils` are.
    binaries: PathBuf,
    /// Holds the input, and the baselines if they could be built. Programs run in it.
    pub scratch: TempDir,
}

impl Tools {
    pub fn build(quick: bool, binaries: Option<PathBuf>) -> Result<Self> {
        ensure!(
            quick || !cfg!(debug_assertions),
            "this is a debug build; run `cargo bench-all`"
        );
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let this_program = std::env::current_exe()?;
        let binaries = match binaries {
            Some(binaries) => std::path::absolute(binaries)?,
            None => {
                let built = Command::new(env!("CARGO"))
                    .args(["build", "--quiet", "--workspace"])
                    .args((!cfg!(debug_assertions)).then_some("--release"))
                    .current_dir(&root)
                    .status()?;
                ensure!(built.success(), "the workspace does not build");
                this_program
                    .parent()
                    .context("this program has a folder")?
                    .to_owned()
            }
        };
        let (scratch, script) = (tempfile::tempdir()?, root.join("../shared/baselines/build"));
        if script.exists() {
            ensure!(
                Command::new(script).arg(scratch.path()).status()?.success(),
                "the baselines do not build"
            );
        } else {
            println!(
                "There are no baselines in ../shared, so ratios are against the reference engine."
            );
        }
        Ok(Self {
            this_program,
            binaries,
            scratch,
        })
    }

    pub fn ours(&self, name: &str, binary: &str, arguments: &[&str]) -> Contender {
        Contender::new(name, self.binaries.join(binary), arguments)
    }

    pub fn solve(&self, name: &str, workload: Workload, options: &[&str]) -> Contender {
        self.ours(
            name,
            "jumpmaze",
            &[&["solve", "--rules", workload.rules()], options].concat(),
        )
    }

    pub fn peer(&self, name: &str, peer: &str, workload: Workload) -> Contender {
        Contender {
            answers: peer != "limit",
            ..Contender::new(
                name,
                self.this_program.clone(),
                &["--peer", peer, workload.rules()],
            )
        }
    }

    /// A program that does nothing, which shows what it costs to start any.
    pub fn idle() -> Option<Contender> {
        let idle = Contender {
            answers: false,
            ..Contender::new("idle", "/bin/true".into(), &[])
        };
        idle.program.exists().then_some(idle)
    }

    fn baseline(&self, name: &str, binary: &str, arguments: &[&str]) -> Option<Contender> {
        Some(Contender::new(
            name,
            self.scratch.path().join(binary),
            arguments,
        ))
        .filter(|contender| contender.program.exists())
    }

    pub fn textbook(&self, workload: Workload) -> Option<Contender> {
        self.baseline("textbook", "textbook", &[workload.rules()])
            .filter(|_| workload.rules() != "grid")
    }

    pub fn course(&self, workload: Workload) -> Contender {
        self.baseline("course", "course", &[workload.rules()])
            .unwrap_or_else(|| self.solve("reference", workload, &["--engine", "reference"]))
    }

    /// The published programs stop at 100x100, and the city's at one case.
    pub fn original(&self, workload: Workload) -> Option<Contender> {
        match workload.rules() {
            _ if workload.rows.max(workload.cols) > 100 => None,
            "city" if workload.cases == 1 => self.baseline("original", "original-pils", &[]),
            "gourd" => self.baseline("original", "original-gourd", &[]),
            _ => None,
        }
    }

    /// Writes the input: with the baselines' own generator if it is there and has this family.
    pub fn prepare(&self, workload: Workload) -> Result<()> {
        let path = self.scratch.path().join(INPUT);
        let _ = fs::remove_file(&path);
        let file = File::create(&path)?;
        if let Some(generator) = self
            .baseline("", "workload", &[])
            .filter(|_| BASELINE.contains(&workload.family))
        {
            let sizes = [workload.rows, workload.cols, workload.cases].map(|size| size.to_string());
            ensure!(
                Command::new(generator.program)
                    .arg(workload.family)
                    .args(sizes)
                    .stdout(file)
                    .status()?
                    .success(),
                "workload failed"
            );
        } else {
            let mut out = BufWriter::new(file);
            workload.write(&mut out)?;
            out.flush()?;
        }
        // So that the kernel is not writing it out during the race.
        Ok(File::options().append(true).open(path)?.sync_all()?)
    }
}
