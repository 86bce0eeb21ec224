//! Running a program on aimed inputs until it fails, then shrinking the failure and saying why.

mod given;
mod reduce;
mod suite;
mod verdict;

pub use given::{Given, Unusable, given_input};
use jumpmaze_contest::inputs::Purpose;
use jumpmaze_contest::progress::Stage;
pub use suite::Suite;
pub use verdict::{Failed, Passed, Risk, Verdict};

use self::suite::Aimed;
use super::diagnosis::{
    Bench, Cause, Diagnosis, Fault, Logic, SMALL, Trial, diagnose, diagnose_crash, diagnose_text,
};
use crate::program::Failure;

/// Runs go side by side in batches of a fixed size, so that the result does not depend on the
/// number of cores.
const BATCH: usize = 4;
/// After a failure, the other inputs are only evidence, and not worth more stopped runs than this.
const MAX_STOPPED_RUNS: usize = 8;
/// About what a diagnosis takes; only the progress bar uses it.
const DIAGNOSING_RUNS: usize = 60;

/// Told of a failure as soon as there is one to show, before the search for its cause.
pub type OnFailure<'a> = &'a dyn Fn(&Failed);

/// `given` is an input of the user's own, which is tried first. If it is cancelled after `on_failure`,
/// it gives what was found until then.
pub fn stress(
    bench: &Bench,
    mut suite: Suite,
    given: Option<Given>,
    on_failure: OnFailure,
) -> Result<Verdict, Failure> {
    if let Some(Given { input, text }) = given {
        if let Some(text) = text.filter(|text| *text != bench.problem.text(&input)) {
            let trial = bench.run_text(&input, &text)?;
            if trial.fails() && !bench.run(&input)?.fails() {
                return Ok(Verdict::Failed(Box::new(Failed {
                    purpose: Purpose::Given,
                    cells_before: input.cells(),
                    passed_given: false,
                    failures: 1,
                    tried: 2,
                    diagnosis: diagnose_text(bench, &trial, &text)?,
                    parting: None,
                    own_text: Some(text),
                    trial,
                })));
            }
        }
        suite.inputs.insert(
            0,
            Aimed {
                purpose: Purpose::Given,
                input,
            },
        );
    }
    until_failure(bench, suite, Vec::new(), on_failure)
}

/// For a program that has taken some tests. They stand in for the large inputs, and are not run again.
pub fn after_tests(
    bench: &Bench,
    mut suite: Suite,
    taken: Vec<(Purpose, Trial)>,
) -> Result<Verdict, Failure> {
    suite.leave_out_large();
    until_failure(bench, suite, taken, &|_| ())
}

fn until_failure(
    bench: &Bench,
    mut suite: Suite,
    mut taken: Vec<(Purpose, Trial)>,
    on_failure: OnFailure,
) -> Result<Verdict, Failure> {
    taken.sort_by_key(|(_, trial)| trial.input.cells());
    bench.progress.begin(Stage::Testing, suite.len());
    let mut trials: Vec<Trial> = Vec::new();
    loop {
        let is_through = trials.len() == suite.inputs.len();
        if is_through && !taken.is_empty() {
            for (purpose, trial) in taken.drain(..) {
                suite.inputs.push(Aimed {
                    purpose,
                    input: trial.input.clone(),
                });
                trials.push(trial);
            }
        } else if is_through && !suite.add_large(bench) {
            return Ok(Verdict::Passed(Passed::new(bench, &suite, &trials)));
        }
        let batch = suite.inputs[trials.len()..].iter().take(BATCH);
        trials.extend(bench.run_to_failure(batch.map(|aimed| &aimed.input).collect())?);
        if let Some(place) = trials.iter().position(Trial::fails) {
            let mut failed = Failed {
                purpose: suite.inputs[place].purpose,
                passed_given: suite.inputs[0].purpose == Purpose::Given && place > 0,
                cells_before: trials[place].input.cells(),
                failures: 1,
                tried: place + 1,
                trial: trials[place].clone(),
                diagnosis: Diagnosis::default(),
                parting: None,
                own_text: None,
            };
            let investigated = investigate(bench, suite, trials, &mut failed, on_failure);
            if !bench.progress.is_cancelled() {
                investigated?;
            }
            return Ok(Verdict::Failed(Box::new(failed)));
        }
    }
}

fn investigate(
    bench: &Bench,
    mut suite: Suite,
    mut trials: Vec<Trial>,
    failed: &mut Failed,
    on_failure: OnFailure,
) -> Result<(), Failure> {
    // A quick failure is shrunk in a moment. Any other is shown as it is, and again once it is smaller.
    let is_quick =
        failed.trial.is_small() && !failed.trial.is_stopped() && failed.trial.run.allowance() == 1;
    let mut shrinking = Vec::new();
    if is_quick {
        reduce::by_running(bench, failed, &mut shrinking)?;
    }
    on_failure(failed);

    gather_evidence(bench, &suite, &mut trials)?;
    let is_only_failure = trials.iter().filter(|trial| trial.fails()).count() == 1;
    if failed.purpose == Purpose::Given && is_only_failure && suite.add_large(bench) {
        gather_evidence(bench, &suite, &mut trials)?;
    }
    failed.failures = trials.iter().filter(|trial| trial.fails()).count();
    failed.tried = trials.len();
    trials.extend(shrinking);
    if !is_quick {
        reduce::by_running(bench, failed, &mut trials)?;
    }
    bench.progress.begin(Stage::Diagnosing, DIAGNOSING_RUNS);
    diagnose(bench, &failed.trial, &mut trials, &mut failed.diagnosis)?;

    // A crash has a line, so it says more than a wrong answer with no known cause.
    let is_crash = |trial: &Trial| trial.fault == Some(Fault::Crash);
    if failed.diagnosis.causes.is_empty()
        && failed.may_be_replaced()
        && !is_crash(&failed.trial)
        && let Some(crash) = trials[..failed.tried].iter().position(is_crash)
    {
        failed.start_from(suite.inputs[crash].purpose, &trials[crash].input);
        failed.trial = trials[crash].clone();
        reduce::by_running(bench, failed, &mut trials)?;
        failed.diagnosis = diagnose_crash(bench, &failed.trial, &trials)?;
    }

    if let [Cause::Logic(Logic::Matches { program, .. })] = &failed.diagnosis.causes[..] {
        let program = program.clone();
        reduce::by_prediction(bench, &program, failed, &trials)?;
        if program.fails(&failed.trial.input) {
            failed.parting = program.parting(&failed.trial.input, failed.trial.wrong_case());
        }
    }
    Ok(())
}

/// Runs the rest of the inputs that there are so far.
fn gather_evidence(bench: &Bench, suite: &Suite, trials: &mut Vec<Trial>) -> Result<(), Failure> {
    let quick = bench.quick(trials);
    for batch in suite.inputs[trials.len()..].chunks(BATCH) {
        let is_small = batch.iter().all(|aimed| aimed.input.cells() <= SMALL);
        let stopped = || trials.iter().filter(|trial| trial.is_stopped());
        // Only time can be cut short; any other limit takes as long to reach as ever.
        let is_cheap = is_small && stopped().all(Trial::is_exhausted);
        if stopped().count() >= if is_cheap { MAX_STOPPED_RUNS } else { 1 } {
            break;
        }
        let bench = if is_small && stopped().next().is_some() {
            &quick
        } else {
            bench
        };
        trials.extend(bench.run_all(batch.iter().map(|aimed| &aimed.input))?);
    }
    Ok(())
}
