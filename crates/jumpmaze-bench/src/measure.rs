//! Running contenders in turn, round after round, and keeping each one's best.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

use crate::contenders::{Contender, INPUT};

/// A contender sits out later rounds once it has run this long.
const SECONDS_EACH: f64 = 1.5;

#[derive(Clone, Copy)]
pub struct Sample {
    pub seconds: f64,
    /// As the program itself reports on standard error, if it does.
    pub search_seconds: Option<f64>,
    pub peak_bytes: f64,
    output: u64,
}

fn run(contender: &Contender, folder: &Path) -> Result<Sample> {
    let [output, errors, answer_file] =
        ["stdout", "stderr", "pils.out"].map(|name| folder.join(name));
    let _ = fs::remove_file(&answer_file);
    let mut command = Command::new(&contender.program);
    command
        .args(&contender.arguments)
        .current_dir(folder)
        .stdout(File::create(&output)?)
        .stderr(File::create(&errors)?);
    command.stdin(
        File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(folder.join(INPUT))?,
    );
    let began = Instant::now();
    let used = command.spawn()?.wait4()?;
    let seconds = began.elapsed().as_secs_f64();

    let errors = fs::read_to_string(errors)?;
    // The published gourd program's `main` returns nothing, so its exit code means nothing.
    ensure!(
        used.status.success() || contender.name == "original" && used.status.code().is_some(),
        "{} failed: {errors}",
        contender.name
    );
    let mut hasher = DefaultHasher::new();
    for line in
        BufReader::new(File::open(answer_file).or_else(|_| File::open(output))?).split(b'\n')
    {
        line?.hash(&mut hasher);
    }
    Ok(Sample {
        seconds,
        search_seconds: errors.trim().parse().ok(),
        peak_bytes: used.rusage.maxrss as f64,
        output: hasher.finish(),
    })
}

/// The best of up to `rounds` runs of each contender. Fails if their answers differ.
pub fn race(contenders: &[Contender], folder: &Path, rounds: usize) -> Result<Vec<Sample>> {
    let mut samples: Vec<Vec<Sample>> = vec![Vec::new(); contenders.len()];
    let mut agreed = None;
    for _ in 0..rounds {
        for (contender, samples) in contenders.iter().zip(&mut samples) {
            if samples.iter().map(|sample| sample.seconds).sum::<f64>() < SECONDS_EACH {
                let sample = run(contender, folder).with_context(|| contender.name.clone())?;
                ensure!(
                    !contender.answers || *agreed.get_or_insert(sample.output) == sample.output,
                    "{} gives other answers",
                    contender.name
                );
                samples.push(sample);
            }
        }
    }
    let better = |a: Sample, b: Sample| Sample {
        seconds: a.seconds.min(b.seconds),
        search_seconds: a
            .search_seconds
            .zip(b.search_seconds)
            .map(|(a, b)| a.min(b)),
        peak_bytes: a.peak_bytes.max(b.peak_bytes),
        ..a
    };
    samples
        .into_iter()
        .map(|samples| {
            samples
                .into_iter()
                .reduce(better)
                .context("no round was run")
        })
        .collect()
}
