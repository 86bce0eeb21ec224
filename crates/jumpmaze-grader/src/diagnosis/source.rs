//! Causes with a line: lints whose fix works, and what the language's own checks find.

use jumpmaze_contest::lists::distinct;
use jumpmaze_contest::problem::Input;

use super::fix::{self, Fix};
use super::repair::{Proof, Repair};
use super::trial::{Bench, Fault, Trial, spread};
use crate::program::{Ending, Failure, Program};
use crate::source::{ChangedLine, Defect, DefectKind, Lint, SourceLanguage};

/// Each fix is a build of its own.
const MAX_FIXES_TRIED: usize = 4;
const FAILURES_RETRIED: usize = 12;
const MIN_PASSES_COMPARED: usize = 60;
const PASSES_CHECKED: usize = 6;

pub(super) struct BlamedLints {
    pub lints: Vec<Lint>,
    pub fix: Fix,
    pub repair: Option<Repair>,
}

/// The lints without which the program passes what it failed: one kind if that is enough, or
/// else as few as it takes.
pub(super) fn blamed_lints(
    bench: &Bench,
    failure: &Trial,
    trials: &[Trial],
) -> Result<Option<BlamedLints>, Failure> {
    let lints = bench.program.lints();
    let kinds = distinct(lints.iter().map(|lint| lint.kind.id()));
    let of_kind = |&kind| Vec::from_iter(lints.iter().filter(|it| it.kind.id() == kind).cloned());
    let groups = Vec::from_iter(kinds.iter().take(MAX_FIXES_TRIED).map(of_kind));
    // Fixing a lint that is meant can break the program, unless that only clears a variable.
    let mixed = groups
        .iter()
        .filter(|it| it.len() > 1 && !it[0].is_unset_variable());
    let singles = mixed
        .flatten()
        .take(MAX_FIXES_TRIED)
        .map(|lint| vec![lint.clone()]);
    let all = (kinds.len() > 1).then(|| lints.clone());
    let mut attempts = groups.iter().cloned().chain(all).chain(singles);
    let found = attempts.find_map(|lints| fixed(bench, lints, failure, trials).transpose());
    let Some(mut best) = found.transpose()? else {
        return Ok(None);
    };
    // A lint that only stood beside the fault is not to be blamed.
    for lint in best.lints.clone() {
        let fewer = Vec::from_iter(best.lints.iter().filter(|it| **it != lint).cloned());
        if !fewer.is_empty()
            && let Some(still) = fixed(bench, fewer, failure, trials)?
            && still.passed >= best.passed
        {
            best = still;
        }
    }
    let Fixed {
        mut lints, program, ..
    } = best;
    lints.dedup_by_key(|lint| lint.kind.id());
    let plans = bench.program.plan().zip(program.plan());
    let lines = plans.map_or_else(Vec::new, |(old, new)| {
        old.as_written(old.source.lines_changed_in(&new.source))
    });
    let bench = bench.with(&*program);
    let passes = |input: &Input| Ok(!bench.run(input)?.fails());
    let fix = fix::measure(&bench, &Vec::from_iter(trials), &passes)?;
    let is_on_its_line = |line: &ChangedLine| {
        lints[0]
            .line
            .as_ref()
            .is_some_and(|it| it.number == line.was.number)
    };
    let repair = match fix {
        Fix::Whole(inputs) if lines.first().is_some_and(is_on_its_line) => Some(Repair {
            slips: Vec::new(),
            lines,
            inputs,
            proof: Proof::Whole,
        }),
        _ => None,
    };
    Ok(Some(BlamedLints { lints, fix, repair }))
}

/// A program without some of its lints.
struct Fixed<'b> {
    lints: Vec<Lint>,
    program: Box<dyn Program + 'b>,
    /// Of the failures that were tried again.
    passed: usize,
}

/// The program without these lints, if most failures go. It may have a second fault.
fn fixed<'b>(
    bench: &Bench<'b>,
    lints: Vec<Lint>,
    failure: &Trial,
    trials: &[Trial],
) -> Result<Option<Fixed<'b>>, Failure> {
    let Some(program) = bench.program.without(&lints)? else {
        return Ok(None);
    };
    let bench = bench.impatient(failure, trials);
    let bench = bench.with(&*program);
    let first = bench.run(&failure.input)?;
    if first.is_stopped() {
        return Ok(None);
    }
    let failures = spread(
        trials.iter().filter(|trial| trial.fails()),
        FAILURES_RETRIED,
    );
    let mut retried = bench.run_all(failures.iter().map(|trial| &trial.input))?;
    retried.push(first);
    let passed = retried.iter().filter(|trial| !trial.fails()).count();
    Ok((3 * passed >= 2 * retried.len()).then_some(Fixed {
        lints,
        program,
        passed,
    }))
}

#[derive(Default)]
pub(super) struct Defects {
    pub blamed: Option<Defect>,
    pub doubtful: Option<Defect>,
}

/// Many programs step outside an array on every input and come to no harm. So a defect is blamed
/// for a wrong answer only if the inputs that pass are free of it.
pub(super) fn defects(
    bench: &Bench,
    failure: &Trial,
    trials: &[Trial],
) -> Result<Defects, Failure> {
    let mut bench = bench.impatient(failure, trials);
    // A check that explains a time-out fires as the slow work begins, so its end is not waited for.
    if failure.run.ending == Ending::TimeLimit && !failure.is_small() {
        bench = bench.hurried();
    }
    let mut found = bench.defects(&failure.input)?;
    // In a loop or a recursion without end, any counter overflows sooner or later.
    let is_too_deep = |defect: &Defect| defect.kind == DefectKind::StackOverflow;
    if failure.is_stopped() || found.iter().any(is_too_deep) {
        use DefectKind::{IndexOrValueOutOfRange, IntegerOverflow};
        found.retain(|defect| !matches!(defect.kind, IndexOrValueOutOfRange | IntegerOverflow));
    }
    if found.is_empty() {
        return Ok(Defects::default());
    }
    // The smaller ones, since one that is nearly as large as the failure may pass only by luck.
    let mut passes: Vec<&Trial> = trials.iter().filter(|trial| !trial.fails()).collect();
    passes.sort_by_key(|trial| trial.input.cells());
    let are_well_below =
        passes.partition_point(|trial| 2 * trial.input.cells() <= failure.input.cells());
    let comparable = passes
        .into_iter()
        .take(are_well_below.max(MIN_PASSES_COMPARED));
    let passes = spread(comparable, PASSES_CHECKED);
    let mut on_passes = Vec::new();
    for pass in &passes {
        on_passes.push(bench.defects(&pass.input)?);
    }
    let is_harmless = |defect: &&Defect| {
        let is_same =
            |other: &Defect| other.kind.id() == defect.kind.id() && other.line == defect.line;
        2 * on_passes
            .iter()
            .filter(|defects| defects.iter().any(is_same))
            .count()
            > passes.len()
    };
    let telling = found.iter().find(|defect| !is_harmless(defect));
    let fatal = found.last().filter(|_| failure.fault == Some(Fault::Crash));
    let blamed = telling.or(fatal).cloned();
    let doubtful = found.first().filter(|_| blamed.is_none()).cloned();
    Ok(Defects { blamed, doubtful })
}

/// An index out of range on some of the inputs that a program passed, the largest among them.
pub fn harmless_index(bench: &Bench, passes: &[Trial]) -> Result<Option<Defect>, Failure> {
    // In the other languages it would have ended the run.
    let language = passes.first().and_then(|trial| trial.run.language);
    if !matches!(
        language,
        Some(SourceLanguage::C | SourceLanguage::Cpp | SourceLanguage::Pascal)
    ) {
        return Ok(None);
    }
    let mut checked = spread(passes.iter().filter(|it| it.is_small()), PASSES_CHECKED);
    let quick = passes
        .iter()
        .filter(|it| 10 * it.run.time < bench.time_limit);
    let largest_case = |trial: &&Trial| {
        let cases = trial.input.cases.iter();
        cases.map(|maze| maze.grid().cell_count()).max()
    };
    checked.extend(quick.max_by_key(largest_case));
    let is_index = |defect: &Defect| {
        use DefectKind::{IndexOrValueOutOfRange, IndexOutOfRange};
        matches!(defect.kind, IndexOutOfRange { .. } | IndexOrValueOutOfRange)
    };
    // The library's own checks can make a quick run a thousand times slower.
    let bench = bench.hurried();
    for trial in checked {
        if let Some(defect) = bench.defects(&trial.input)?.into_iter().find(is_index) {
            return Ok(Some(defect));
        }
    }
    Ok(None)
}
