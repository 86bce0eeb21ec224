//! Every kind of cause that can be named.

use jumpmaze_contest::lists::distinct;

use super::capacity::Capacity;
use super::fix::Fix;
use super::layout::Expectation;
use super::logic::Logic;
use super::output::OutputFault;
use super::pattern::Pattern;
use super::repair::{Repair, RepeatedWork};
use super::speed::Slowness;
use super::whitespace::Whitespace;
use crate::source::{Defect, DefectKind, Lint, LintKind, Slip, SourceLine, Warning};

#[derive(Clone, Debug)]
pub enum Cause {
    /// With this put right, the program passes.
    Lint(Lint),
    Defect(Defect),
    Output(OutputFault),
    Expects(Expectation),
    /// It fails the user's own file, and passes once this is taken out.
    Whitespace(Whitespace),
    Logic(Logic),
    Pattern(Pattern),
    /// It nearly always prints this.
    Constant(String),
    /// It prints different things for the same input.
    Unsteady,
    Capacity(Capacity),
    Slow(Slowness),
    /// What a fix or a count of the work showed. Those have its line.
    Slip(Slip),
}

impl Cause {
    /// Its names in reports and JSON, which are a promise.
    pub fn ids(&self) -> Vec<&'static str> {
        vec![match self {
            Self::Logic(logic) => return logic.ids(),
            Self::Lint(lint) => lint.kind.id(),
            Self::Defect(defect) => defect.kind.id(),
            Self::Output(fault) => fault.id(),
            Self::Expects(expectation) => expectation.id(),
            Self::Whitespace(_) => "input-whitespace",
            Self::Pattern(pattern) => pattern.id(),
            Self::Constant(_) => "constant-answer",
            Self::Unsteady => "answers-vary",
            Self::Capacity(_) => "capacity-exceeded",
            Self::Slow(slowness) => slowness.id(),
            Self::Slip(slip) => slip.id(),
        }]
    }

    pub fn line(&self) -> Option<&SourceLine> {
        match self {
            Self::Lint(lint) => lint.line.as_ref(),
            Self::Defect(defect) => defect.line.as_ref(),
            _ => None,
        }
    }

    /// The same, with an ellipsis for all that it quotes of the program's source and output.
    pub fn without_quotations(&self) -> Self {
        let mut cause = self.clone();
        let quotations: Vec<&mut String> = match &mut cause {
            Self::Lint(Lint { kind, line }) => {
                *line = None;
                match kind {
                    LintKind::WrongFileNames { used, .. } => {
                        used.truncate(1);
                        used.iter_mut().collect()
                    }
                    LintKind::WrongFormat { written, right } => vec![written, right],
                    LintKind::UnsetVariable { name } => vec![name],
                    LintKind::MemsetSize { array } => vec![array],
                    _ => Vec::new(),
                }
            }
            Self::Defect(Defect { kind, line }) => {
                *line = None;
                match kind {
                    DefectKind::NotANumber { text } | DefectKind::MissingFile { name: text } => {
                        *text = None;
                        Vec::new()
                    }
                    DefectKind::IndexOutOfRange { index, len } => {
                        (*index, *len) = (None, None);
                        Vec::new()
                    }
                    DefectKind::Exception { message } => vec![message],
                    _ => Vec::new(),
                }
            }
            Self::Output(OutputFault::ExtraWords(text) | OutputFault::WrongYesWord(text))
            | Self::Pattern(Pattern::OtherNoRouteWord(text))
            | Self::Constant(text) => vec![text],
            Self::Output(_)
            | Self::Pattern(_)
            | Self::Expects(_)
            | Self::Whitespace(_)
            | Self::Logic(_)
            | Self::Unsteady
            | Self::Capacity(_)
            | Self::Slow(_)
            | Self::Slip(_) => Vec::new(),
        };
        for quotation in quotations {
            *quotation = "…".to_owned();
        }
        cause
    }
}

#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    /// The most useful first. Empty if the cause is not known.
    pub causes: Vec<Cause>,
    /// What came of putting the first cause right, where that was tried.
    pub fix: Option<Fix>,
    /// Where a mistake of logic or of input makes the program crash.
    pub crash: Option<Defect>,
    /// What the checks find on inputs that pass too, so that it may not be the cause.
    pub doubt: Option<Defect>,
    pub warnings: Vec<Warning>,
    /// The likeliest first. Any one of them is enough.
    pub repairs: Vec<Repair>,
    pub work: Option<RepeatedWork>,
}

impl Diagnosis {
    pub(super) fn of(causes: Vec<Cause>) -> Self {
        Self {
            causes,
            ..Self::default()
        }
    }

    /// The causes that are mistakes of their own. The rest are other signs of the first.
    pub fn named(&self) -> &[Cause] {
        let is_its_own = |cause: &&Cause| matches!(cause, Cause::Lint(_) | Cause::Slip(_));
        let others = self.causes.iter().skip(1).take_while(is_its_own).count();
        &self.causes[..self.causes.len().min(1 + others)]
    }

    /// What is wrong on the line that was found.
    pub fn slips(&self) -> Vec<Slip> {
        match (self.repairs.first(), &self.work) {
            (Some(repair), _) => repair.slips.clone(),
            (None, work) => work
                .iter()
                .filter_map(|it| Some(it.cause.as_ref()?.0))
                .collect(),
        }
    }

    /// Puts those among the causes: after one that is only a symptom, and in place of a mere hint.
    pub(super) fn name_slips(&mut self) {
        let slips = self.slips();
        if slips.is_empty() {
            return;
        }
        let is_hint = |it: &Cause| {
            matches!(
                it,
                Cause::Output(OutputFault::Nothing) | Cause::Logic(Logic::Rivals(_))
            )
        };
        self.causes.retain(|cause| !is_hint(cause));

        let is_second_fault = self.repairs.iter().any(|it| it.proof.is_a_count())
            && !matches!(self.causes[..], [Cause::Output(_), ..]);
        // A beginner would not get from what the program does to a digit that is taken for a number.
        if is_second_fault
            || slips == [Slip::DigitOrNumber]
            || !matches!(
                self.causes[..],
                [Cause::Logic(_) | Cause::Expects(_) | Cause::Output(_), ..]
            )
        {
            let place = self.causes.len().min(1);
            self.causes
                .splice(place..place, slips.into_iter().map(Cause::Slip));
        }
    }

    pub fn ids(&self) -> Vec<&'static str> {
        distinct(self.named().iter().flat_map(Cause::ids))
    }

    pub fn line(&self) -> Option<&SourceLine> {
        let crash = self.crash.as_ref().and_then(|defect| defect.line.as_ref());
        let fixed = self.repairs.first().map(|repair| &repair.lines[0].was);
        let watched = self
            .work
            .as_ref()
            .and_then(|work| Some(&work.cause.as_ref()?.1));
        fixed
            .or(watched)
            .or(self.causes.iter().find_map(Cause::line))
            .or(crash)
    }
}
