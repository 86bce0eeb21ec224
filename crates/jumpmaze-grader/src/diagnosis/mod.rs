//! Saying why a program fails. A cause is named only on evidence that could have refuted it.

mod capacity;
mod cause;
mod fix;
mod fresh;
mod layout;
mod logic;
mod output;
mod pattern;
mod repair;
mod source;
mod speed;
mod suspects;
mod trial;
mod whitespace;

pub use capacity::{Capacity, Measure};
pub use cause::{Cause, Diagnosis};
pub use fix::Fix;
pub use fresh::{middling, random_inputs};
pub use layout::Expectation;
pub use logic::Logic;
pub use output::OutputFault;
pub use pattern::Pattern;
pub use repair::{Proof, Repair, RepeatedWork};
pub(super) use source::harmless_index;
pub use speed::{Growth, Slowness, is_too_small_to_be_slow};
pub use trial::{Bench, Fault, SMALL, Trial};
pub use whitespace::{Whitespace, tidied};

use crate::program::Failure;
use crate::source::{Defect, Lint, Slip};

/// `trials` are all the runs so far, and gain those that are made here. `diagnosis` grows step by
/// step, so it holds what was found even if this is cancelled.
pub fn diagnose(
    bench: &Bench,
    failure: &Trial,
    trials: &mut Vec<Trial>,
    diagnosis: &mut Diagnosis,
) -> Result<(), Failure> {
    let is_steady = !matches!(failure.fault, Some(Fault::WrongAnswer | Fault::Crash))
        || bench.repeats(failure)?;
    *diagnosis = Diagnosis::of(Vec::from_iter((!is_steady).then_some(Cause::Unsteady)));
    if let Some(source::BlamedLints { lints, fix, repair }) =
        source::blamed_lints(bench, failure, trials)?
    {
        // Clearing an array can hide a bad index by luck, so what the checks find comes first.

        if !lints.iter().all(Lint::is_unset_variable)
            || source::defects(bench, failure, trials)?.blamed.is_none()
        {
            diagnosis
                .causes
                .splice(..0, lints.into_iter().map(Cause::Lint));
            (diagnosis.fix, diagnosis.repairs) = (Some(fix), Vec::from_iter(repair));
            return Ok(());
        }
    }

    let constant = output::constant(trials);
    // A problem may have too few inputs to show a constant.
    let varies = constant.is_none() && trials.iter().any(|trial| trial.printed != failure.printed);
    if is_steady && let Some(found) = of_behaviour(bench, failure, trials, varies)? {
        bench.check_cancelled()?;
        *diagnosis = found;
    }
    let is_named = is_steady && !diagnosis.causes.is_empty();

    let findings = repair::search(bench, failure, trials)?;
    (diagnosis.repairs, diagnosis.work) = (findings.repairs, findings.work);

    if let ([Cause::Logic(logic)], []) = (&diagnosis.causes[..], &diagnosis.slips()[..]) {
        diagnosis.repairs.extend(repair::marks_of(bench, logic));
    }
    let is_located = !diagnosis.slips().is_empty();
    if is_named && !is_located {
        diagnosis.crash = crash(bench, failure)?;
    } else if !is_named {
        let mut found = diagnosis.clone();
        let may_have_pattern = is_steady && varies && !is_located && !failure.is_stopped();
        if may_have_pattern
            && let Some(logic) = logic::identify(bench, failure, trials, logic::Mistakes::Two)?
        {
            found.causes.push(Cause::Logic(logic));
            found.crash = crash(bench, failure)?;
        } else {
            let constant = constant.filter(|_| !is_located);
            of_symptoms(
                bench,
                failure,
                trials,
                may_have_pattern,
                constant,
                &mut found,
            )?;
        }
        bench.check_cancelled()?;
        *diagnosis = found;
    }
    diagnosis.name_slips();
    Ok(())
}

/// Where the program crashes, if it does.
fn crash(bench: &Bench, failure: &Trial) -> Result<Option<Defect>, Failure> {
    if failure.fault != Some(Fault::Crash) {
        return Ok(None);
    }
    Ok(bench.defects(&failure.input)?.pop())
}

/// The causes that take longer to look for. Those that a fix makes needless are left out.
fn of_symptoms(
    bench: &Bench,
    failure: &Trial,
    trials: &mut Vec<Trial>,
    may_have_pattern: bool,
    constant: Option<String>,
    diagnosis: &mut Diagnosis,
) -> Result<(), Failure> {
    let slips = diagnosis.slips();
    let (is_located, is_steady) = (!slips.is_empty(), diagnosis.causes.is_empty());

    // An array that is too small can make any pattern, so the language's own checks come first.
    let may_overrun = failure.fault == Some(Fault::Crash) || slips.contains(&Slip::Size);
    let mut defects = source::Defects::default();
    if may_overrun || !is_located && diagnosis.work.is_none() {
        defects = source::defects(bench, failure, trials)?;
    }
    let causes = &mut diagnosis.causes;
    if may_have_pattern
        && defects.blamed.is_none()
        && let Some(pattern) = pattern::find(bench, failure, trials)?
    {
        causes.push(Cause::Pattern(pattern));
        diagnosis.doubt = defects.doubtful;
        return Ok(());
    }
    causes.splice(..0, defects.blamed.map(Cause::Defect));
    causes.extend(constant.map(Cause::Constant));
    if causes.is_empty() && diagnosis.work.is_none() && speed::walks_lines(bench, failure)? {
        causes.push(Cause::Slow(Slowness::WalksLines));
    }
    if causes.is_empty() {
        causes.extend(speed::slowness(failure, trials).map(Cause::Slow));
    }
    if is_steady
        && !failure.is_stopped()
        && (!is_located
            || causes.is_empty()
                && slips
                    .iter()
                    .any(|it| matches!(it, Slip::Size | Slip::Type | Slip::Constant)))
    {
        causes.extend(capacity::exceeded(bench, trials)?.map(Cause::Capacity));
    }
    if diagnosis.line().is_none() {
        diagnosis.doubt = defects.doubtful;
        diagnosis.warnings = bench.program.warnings();
    }
    Ok(())
}

/// What the language's own checks say of a crash.
pub fn diagnose_crash(
    bench: &Bench,
    crash: &Trial,
    trials: &[Trial],
) -> Result<Diagnosis, Failure> {
    let blamed = source::defects(bench, crash, trials)?.blamed;
    Ok(Diagnosis::of(Vec::from_iter(blamed.map(Cause::Defect))))
}

/// For a program that fails `text`, and passes the same input as the statement writes it.
pub fn diagnose_text(bench: &Bench, failure: &Trial, text: &str) -> Result<Diagnosis, Failure> {
    let cause = whitespace::blamed(bench, failure, text)?.map(Cause::Whitespace);
    Ok(Diagnosis::of(Vec::from_iter(cause)))
}

/// The causes that show in what the program prints. One that always crashes, or nearly always
/// prints the same, fits many mistakes of logic, so it gets none of their names.
fn of_behaviour(
    bench: &Bench,
    failure: &Trial,
    trials: &mut Vec<Trial>,
    varies: bool,
) -> Result<Option<Diagnosis>, Failure> {
    if let Some(fault) = output::fault(bench.problem, failure, trials) {
        return Ok(Some(Diagnosis::of(vec![Cause::Output(fault)])));
    }
    if varies && let Some(logic) = logic::identify(bench, failure, trials, logic::Mistakes::One)? {
        return Ok(Some(Diagnosis::of(vec![Cause::Logic(logic)])));
    }
    let expected = layout::expected_instead(bench, trials)?;
    Ok(expected.map(|(expectation, fix)| Diagnosis {
        fix: Some(fix),
        ..Diagnosis::of(vec![Cause::Expects(expectation)])
    }))
}
