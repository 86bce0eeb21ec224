//! Running a program on aimed inputs until it fails, then shrinking the failure and saying why.

mod battery;
mod given;
mod reduce;
mod verdict;

pub use battery::Battery;
pub use given::Given;
pub use given::Unusable;
pub use given::given_input;
pub use verdict::Failed;
pub use verdict::Passed;
pub use verdict::Risk;
pub use verdict::Verdict;

use self::battery::Aimed;
use super::diagnosis::Bench;
use super::diagnosis::Cause;
use super::diagnosis::Fault;
use super::diagnosis::Logic;
use super::diagnosis::SMALL;
use super::diagnosis::Trial;
use super::diagnosis::diagnose;
use super::diagnosis::diagnose_text;
use super::inputs::Purpose;
use super::progress::Stage;
use crate::program::Failure;

/// Runs go side by side in batches of a fixed size, so that the result does not depend on the
/// number of cores.
const BATCH: usize = 4;
/// After a failure, the other inputs are only evidence, and not worth more stopped runs than this.
const MOST_STOPPED_RUNS: usize = 8;
/// About what a diagnosis takes; only the progress bar uses it.
const DIAGNOSING_RUNS: usize = 60;

/// `given` is an input of the user's own, which is tried first.
pub fn stress(
    bench: &Bench,
    mut battery: Battery,
    given: Option<Given>,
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
        battery.inputs.insert(
            0,
            Aimed {
                purpose: Purpose::Given,
                input,
            },
        );
    }
    until_failure(bench, battery, Vec::new())
}

/// For a program that has taken some tests. They stand in for the large inputs, and are not run again.
pub fn after_tests(
    bench: &Bench,
    mut battery: Battery,
    taken: Vec<(Purpose, Trial)>,
) -> Result<Verdict, Failure> {
    battery.leave_out_large();
    until_failure(bench, battery, taken)
}

fn until_failure(
    bench: &Bench,
    mut battery: Battery,
    mut taken: Vec<(Purpose, Trial)>,
) -> Result<Verdict, Failure> {
    taken.sort_by_key(|(_, trial)| trial.input.cells());
    bench.progress.begin(Stage::Testing, battery.len());
    let mut trials: Vec<Trial> = Vec::new();
    loop {
        let is_through = trials.len() == battery.inputs.len();
        if is_through && !taken.is_empty() {
            for (purpose, trial) in taken.drain(..) {
                battery.inputs.push(Aimed {
                    purpose,
                    input: trial.input.clone(),
                });
                trials.push(trial);
            }
        } else if is_through && !battery.add_large(bench) {
            return Ok(Verdict::Passed(Passed::new(bench, &battery, &trials)));
        }
        // One alone at first, so that a program that always loops costs one time limit.
        let batch = battery.inputs[trials.len()..]
            .iter()
            .take(BATCH.min(trials.len() + 1));
        trials.extend(bench.run_all(batch.map(|aimed| &aimed.input))?);
        if let Some(place) = trials.iter().position(Trial::fails) {
            return Ok(Verdict::Failed(Box::new(investigate(
                bench, battery, trials, place,
            )?)));
        }
    }
}

fn investigate(
    bench: &Bench,
    mut battery: Battery,
    mut trials: Vec<Trial>,
    place: usize,
) -> Result<Failed, Failure> {
    let mut found = trials[place].clone();
    let mut purpose = battery.inputs[place].purpose;
    gather_evidence(bench, &battery, &mut trials)?;
    let is_only_failure = trials.iter().filter(|trial| trial.fails()).count() == 1;
    if purpose == Purpose::Given && is_only_failure && battery.add_large(bench) {
        gather_evidence(bench, &battery, &mut trials)?;
    }

    let mut trial = reduce::by_running(bench, found.clone(), &mut trials)?;
    bench.progress.begin(Stage::Diagnosing, DIAGNOSING_RUNS);
    let mut diagnosis = diagnose(bench, &trial, &mut trials)?;
    // A crash has a line, so it says more than a wrong answer with no known cause.
    let is_crash = |trial: &Trial| trial.fault == Some(Fault::Crash);
    if diagnosis.causes.is_empty()
        && purpose != Purpose::Given
        && !is_crash(&trial)
        && let Some(crash) = trials.iter().take(battery.inputs.len()).position(is_crash)
    {
        (found, purpose) = (trials[crash].clone(), battery.inputs[crash].purpose);
        trial = reduce::by_running(bench, found.clone(), &mut trials)?;
        diagnosis = diagnose(bench, &trial, &mut trials)?;
    }
    let mut parting = None;
    if let [Cause::Logic(Logic::Matches { program, .. })] = &diagnosis.causes[..] {
        // The user's own input is only ever shrunk, never swapped for another.
        let others = if purpose == Purpose::Given {
            &[][..]
        } else {
            &trials
        };
        trial = reduce::by_prediction(bench, program, trial, others)?;
        if program.fails(&trial.input) {
            parting = program.parting(&trial.input, trial.wrong_case());
        }
    }
    Ok(Failed {
        purpose,
        passed_given: battery.inputs[0].purpose == Purpose::Given && place > 0,
        cells_before: found.input.cells(),
        failures: trials
            .iter()
            .take(battery.inputs.len())
            .filter(|trial| trial.fails())
            .count(),
        tried: trials.len().min(battery.inputs.len()),
        trial,
        diagnosis,
        parting,
        own_text: None,
    })
}

/// Runs the rest of the inputs that there are so far.
fn gather_evidence(
    bench: &Bench,
    battery: &Battery,
    trials: &mut Vec<Trial>,
) -> Result<(), Failure> {
    let quick = bench.quick(trials);
    for batch in battery.inputs[trials.len()..].chunks(BATCH) {
        let is_small = batch.iter().all(|aimed| aimed.input.cells() <= SMALL);
        let stopped = || trials.iter().filter(|trial| trial.is_stopped());
        // Only time can be cut short; any other limit takes as long to reach as ever.
        let is_cheap = is_small && stopped().all(Trial::is_exhausted);
        if stopped().count() >= if is_cheap { MOST_STOPPED_RUNS } else { 1 } {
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
