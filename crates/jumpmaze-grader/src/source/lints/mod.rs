//! Finding lints in a source, each with the edits that fix it.
//!
//! These are suspicions. Only running the fixed program can show that a lint is to blame.

mod files;
mod formats;
mod slips;
mod streams;
#[cfg(test)]
mod tests;
mod variables;

use std::ops::Range;

use super::text::Edit;
use super::tree::Tree;
use super::{Lint, LintKind, Plan, Source, SourceLanguage, SourceLine, compiler};

/// Each costs a build to try.
const MAX_LINTS: usize = 12;

/// The names that a program's files may have, the problem's own first.
pub struct FileNames {
    pub inputs: Vec<String>,
    pub answers: Vec<String>,
}

pub struct Lints {
    plan: Plan,
    found: Vec<Fixable>,
}

struct Fixable {
    lint: Lint,
    fix: Vec<Edit>,
}

impl Plan {
    /// The line at which a file is opened or not, according to `ONLINE_JUDGE`.
    pub fn conditional_file(&self) -> Option<SourceLine> {
        let offset = files::opened_conditionally(&self.source).filter(|_| self.is_online_judge)?;
        self.line(self.source.line_number_at(offset))
    }
}

impl Lints {
    /// Searches a source, with the help of what its compiler printed.
    pub fn find(plan: &Plan, printed: &str, names: &FileNames) -> Self {
        let mut lints = Self {
            plan: plan.clone(),
            found: Vec::new(),
        };
        let source = &plan.source;
        let messages = compiler::messages(plan, printed);
        let tree = Tree::new(source);
        let nodes = tree.as_ref().map_or_else(Vec::new, |it| it.root().all());
        files::wrong_names(source, names, &mut lints);
        nodes
            .iter()
            .for_each(|&it| slips::in_statement(it, &mut lints));
        match source.language {
            SourceLanguage::C | SourceLanguage::Cpp => {
                formats::windows_only(source, &mut lints);
                formats::mismatched(source, &messages, &mut lints);
                streams::end_of_input(source, &mut lints);
                streams::unsynchronised(source, &mut lints);
                slips::missing_returns(source, &messages, &mut lints);
                nodes.iter().for_each(|&it| slips::in_c(it, &mut lints));
                variables::memsets(source, &mut lints);
                variables::unset(&nodes, &messages, &mut lints);
            }
            SourceLanguage::Pascal => {
                streams::pascal(source, &mut lints);
                slips::pascal(source, &mut lints);
                variables::pascal(source, &messages, &mut lints);
            }
            SourceLanguage::Java => {
                streams::java(source, &mut lints);
            }
            SourceLanguage::Python => {
                tree.iter()
                    .for_each(|it| slips::recursion_limit(it.root(), &mut lints));
            }
            SourceLanguage::Rust => {}
        }
        lints.found.truncate(MAX_LINTS);
        lints
    }

    pub fn list(&self) -> Vec<Lint> {
        self.found.iter().map(|it| it.lint.clone()).collect()
    }

    /// The way to build the program with these lints put right, unless that changes nothing.
    pub fn fixed(&self, lints: &[Lint]) -> Option<Plan> {
        let chosen = self.found.iter().filter(|it| lints.contains(&it.lint));
        let edits: Vec<Edit> = chosen.flat_map(|it| it.fix.clone()).collect();
        let source: Source = self.plan.source.edited(edits);
        (source.text != self.plan.source.text).then(|| self.plan.of(source))
    }

    /// Adds a lint at this offset. The same kind on the same line is one lint.
    fn add(&mut self, kind: LintKind, offset: usize, fix: impl IntoIterator<Item = Edit>) {
        let line = self.plan.line(self.plan.source.line_number_at(offset));
        let lint = Lint { kind, line };
        let place = self.found.iter().position(|known| known.lint == lint);
        let place = place.unwrap_or_else(|| {
            let fix = Vec::new();
            self.found.push(Fixable { lint, fix });
            self.found.len() - 1
        });
        for edit in fix {
            if !self.found[place].fix.contains(&edit) {
                self.found[place].fix.push(edit);
            }
        }
    }

    /// Adds a lint whose fix is other text in its place.
    fn add_replaced(&mut self, kind: LintKind, range: Range<usize>, text: impl Into<String>) {
        self.add(kind, range.start, [Edit::replace(range, text)]);
    }

    /// Adds one lint that is in several places, at the first of them; nothing if there are none.
    fn add_everywhere(&mut self, kind: LintKind, fix: Vec<Edit>) {
        if let Some(first) = fix.first() {
            self.add(kind, first.range.start, fix);
        }
    }
}
