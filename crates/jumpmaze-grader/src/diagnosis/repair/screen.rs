//! Running many patches cheaply, in a harness, to find the few that are worth a build of their own.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use crate::program::{Ending, Failure, Program};
use crate::source::{Harness, Job, JobResult, Patch, Plan, Probe};

/// The processor time that one search may take. Python and Java get more, as for a run.
const BUDGET: Duration = Duration::from_secs(16);
/// More, for the patches that have passed the first probes by then. Each of two harnesses may have
/// run a whole turn past the budget.
const OVERDRAFT: Duration = Duration::from_secs(5);
/// What a build is taken to cost.
const BUILD_TIME: Duration = Duration::from_millis(700);
/// After so long a harness is stopped and started again, in case a job is stuck.
const TURN: Duration = Duration::from_secs(2);
const SHORTEST_STAGE: usize = 8;
const STAGES_A_TURN: f32 = 3.0;
/// A harness that cannot fork gets so many times as long.
const SPAWNING_ALLOWANCE: u32 = 4;
/// Each leaves out what the one before objected to. Java finds its errors in two passes.
const MAX_BUILDS: usize = 5;
const PATCHES_SCORED: usize = 20;
const PROBES_SCORED: usize = 40;

/// Counts processor time, so that a busy machine finds the same fixes.
pub(super) struct Budget {
    spent_micros: AtomicU64,
}

impl Budget {
    /// What is left for a program whose runs have taken so long already.
    pub fn after(runs: Duration) -> Self {
        let spent_micros = AtomicU64::new((runs.min(BUDGET) / 2).as_micros() as u64);
        Self { spent_micros }
    }

    pub fn spend(&self, time: Duration) {
        self.spent_micros
            .fetch_add(time.as_micros() as u64, Ordering::Relaxed);
    }

    pub fn is_spent(&self) -> bool {
        self.has_reached(BUDGET)
    }

    /// Whether there would be any left once two more harnesses were built.
    pub fn allows_harnesses(&self) -> bool {
        !self.has_reached(BUDGET - 4 * BUILD_TIME)
    }

    fn has_reached(&self, limit: Duration) -> bool {
        Duration::from_micros(self.spent_micros.load(Ordering::Relaxed)) >= limit
    }

    pub fn build<'p>(
        &self,
        program: &'p dyn Program,
        plan: &Plan,
    ) -> Result<Result<Box<dyn Program + 'p>, String>, Failure> {
        self.spend(BUILD_TIME / plan.source.language.allowance().pow(2));
        program.rebuilt(plan)
    }
}

/// What every harness of one program shares.
#[derive(Clone, Copy)]
pub(super) struct Workshop<'a> {
    pub program: &'a dyn Program,
    pub plan: &'a Plan,
    /// The files that it takes its input from and writes its answer to.
    pub files: [Option<&'a str>; 2],
    pub budget: &'a Budget,
}

impl<'a> Workshop<'a> {
    /// `None` if it does not compile.
    pub fn patched(self, patch: &Patch) -> Result<Option<Box<dyn Program + 'a>>, Failure> {
        Ok(self
            .budget
            .build(self.program, &self.plan.patched(patch))?
            .ok())
    }
}

/// A harness that has been built.
pub(super) struct Screen<'a> {
    pub harness: Harness,
    patches: Vec<&'a Patch>,
    driver: Box<dyn Program + 'a>,
    pub workshop: Workshop<'a>,
}

impl<'a> Screen<'a> {
    pub fn build(workshop: Workshop<'a>, patches: Vec<&'a Patch>) -> Result<Option<Self>, Failure> {
        let mut harness = Harness::new(workshop.plan, &patches);
        for _ in 0..MAX_BUILDS {
            let plan = harness.plan();
            match workshop.budget.build(workshop.program, &plan)? {
                Ok(driver) => {
                    return Ok(Some(Self {
                        harness,
                        patches,
                        driver,
                        workshop,
                    }));
                }
                Err(messages) if harness.drop_errors(&plan, &messages) => {}
                Err(_) => break,
            }
        }
        Ok(None)
    }

    /// A result for each job, or for as many as end before the budget reaches `limit`; and their time.
    fn run(
        &self,
        probes: &[Probe],
        jobs: &[Job],
        limit: Duration,
    ) -> Result<(Vec<JobResult>, Duration), Failure> {
        let Workshop {
            files,
            budget,
            plan,
            ..
        } = self.workshop;
        let allowance = if plan.lacks_fork() {
            SPAWNING_ALLOWANCE
        } else {
            1
        };
        let (mut results, mut time) = (Vec::new(), Duration::ZERO);
        while results.len() < jobs.len() && !budget.has_reached(limit) {
            let run = self.driver.run(
                &self.harness.batch(files, probes, &jobs[results.len()..]),
                TURN * allowance,
            )?;
            let is_cut_short = matches!(run.ending, Ending::TimeLimit | Ending::Waited);
            let least = if is_cut_short { TURN } else { TURN / 100 };
            let spent = least.max(run.time / allowance);
            budget.spend(spent);
            time += spent;
            let finished = Harness::results(&run.errors);
            // The job in which the harness ended has failed, unless it only had too little of the turn.
            let is_blamed = !is_cut_short || finished.is_empty();
            results.extend(finished);
            results.extend(is_blamed.then(JobResult::default));
        }
        results.truncate(jobs.len());
        Ok((results, time))
    }

    /// Each patch, after the number of probes that it passes before it fails one. The probes come in
    /// stages that fit well within a turn, so that a slow program is not taken to be stuck.
    fn scores(&self, probes: &[Probe]) -> Result<Vec<(usize, usize)>, Failure> {
        let patches = (0..self.patches.len()).filter(|&patch| self.harness.has(patch));
        let mut scores = Vec::from_iter(patches.map(|patch| (0, patch)));
        let mut stage = 0..SHORTEST_STAGE.min(probes.len());
        while !stage.is_empty() {
            let left = Vec::from_iter(
                scores
                    .iter_mut()
                    .filter(|(passed, _)| *passed == stage.start),
            );
            let job = |(_, patch): &&mut (usize, usize)| Job {
                patch: Some(*patch),
                probes: stage.clone(),
            };
            let limit = if stage.start == 0 {
                BUDGET
            } else {
                BUDGET + OVERDRAFT
            };
            let (results, time) = self.run(probes, &Vec::from_iter(left.iter().map(job)), limit)?;
            let runs: usize = results
                .iter()
                .map(|it| stage.len().min(it.passed + 1))
                .sum();
            for ((passed, _), result) in left.into_iter().zip(results) {
                *passed += result.passed;
            }
            let fitting = (TURN.div_duration_f32(time) * runs as f32 / STAGES_A_TURN) as usize;
            stage = stage.end
                ..probes
                    .len()
                    .min(stage.end + fitting.clamp(SHORTEST_STAGE, probes.len() + SHORTEST_STAGE));
        }
        Ok(scores)
    }

    /// The patches that pass every probe; or else those that pass more than the program does. Each
    /// comes with the number that it passes.
    pub fn best(&self, probes: &[Probe]) -> Result<Vec<(usize, Patch)>, Failure> {
        let mut best = self.scores(probes)?;
        best.sort_by_key(|&(passed, _)| Reverse(passed));
        let enough = if best.first().is_some_and(|it| it.0 == probes.len()) {
            probes.len()
        } else {
            // A job ends at its first failure, so the most hopeful now get each probe by itself.
            best.retain(|&(passed, _)| passed > 0);
            best.truncate(PATCHES_SCORED);
            let probes = &probes[..PROBES_SCORED.min(probes.len() - 1)];
            let all = [None]
                .into_iter()
                .chain(best.iter().map(|&(_, patch)| Some(patch)));
            let results = self.on_each(all, probes)?;
            let mut scores = results
                .chunks_exact(probes.len().max(1))
                .map(|each| each.iter().map(|it| it.passed).sum::<usize>());
            let own = scores.next().unwrap_or(0);
            best = scores
                .zip(best)
                .map(|(score, (_, patch))| (score, patch))
                .collect();
            own + 1
        };
        best.retain(|&(passed, _)| passed >= enough);
        Ok(best
            .into_iter()
            .map(|(passed, patch)| (passed, self.patches[patch].clone()))
            .collect())
    }

    /// What each patch, or the program as it is, does on each probe.
    pub fn on_each(
        &self,
        patches: impl IntoIterator<Item = Option<usize>>,
        probes: &[Probe],
    ) -> Result<Vec<JobResult>, Failure> {
        let jobs = |patch| {
            (0..probes.len()).map(move |place| Job {
                patch,
                probes: place..place + 1,
            })
        };
        let jobs = Vec::from_iter(patches.into_iter().flat_map(jobs));
        Ok(self.run(probes, &jobs, BUDGET)?.0)
    }
}
