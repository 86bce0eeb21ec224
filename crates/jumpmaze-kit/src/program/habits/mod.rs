//! Finding habits in a source, each with the edits that cure it.
//!
//! These are suspicions, from patterns and not from parsing. Only running the cured program can
//! show that a habit is to blame.

mod files;
mod formats;
mod slips;
mod streams;
#[cfg(test)]
mod tests;
mod variables;

use super::Habit;
use super::HabitKind;
use super::Plan;
use super::Source;
use super::SourceLanguage;
use super::SourceLine;
use super::compiler;
use super::source::Edit;

/// Each costs a build to try.
const MOST_HABITS: usize = 12;

/// The names that a program's files may have, the problem's own first.
pub struct FileNames {
    pub inputs: Vec<String>,
    pub answers: Vec<String>,
}

pub struct Habits {
    plan: Plan,
    found: Vec<Curable>,
}

struct Curable {
    habit: Habit,
    cure: Vec<Edit>,
}

impl Plan {
    /// The line at which a file is opened or not, according to `ONLINE_JUDGE`.
    pub fn conditional_file(&self) -> Option<SourceLine> {
        let offset = files::opened_conditionally(&self.source).filter(|_| self.is_online_judge)?;
        self.line(self.source.line_number_at(offset))
    }
}

impl Habits {
    /// Searches a source, with the help of what its compiler printed.
    pub fn find(plan: &Plan, printed: &str, names: &FileNames) -> Self {
        let mut habits = Self {
            plan: plan.clone(),
            found: Vec::new(),
        };
        let source = &plan.source;
        let messages = compiler::messages(plan, printed);
        files::wrong_names(source, names, &mut habits);
        match source.language {
            SourceLanguage::C | SourceLanguage::Cpp => {
                formats::windows_only(source, &mut habits);
                formats::mismatched(source, &messages, &mut habits);
                streams::end_of_input(source, &mut habits);
                streams::unsynchronised(source, &mut habits);
                slips::warned_of(source, &messages, &mut habits);
                slips::in_conditions(source, &mut habits);
                variables::memsets(source, &mut habits);
                variables::unset(source, &messages, &mut habits);
            }
            SourceLanguage::Pascal => {
                streams::pascal(source, &mut habits);
                slips::pascal(source, &mut habits);
                variables::pascal(source, &messages, &mut habits);
            }
            SourceLanguage::Java => {
                streams::java(source, &mut habits);
                slips::in_conditions(source, &mut habits);
            }
            SourceLanguage::Python => slips::python(source, &mut habits),
            SourceLanguage::Rust => {}
        }
        habits.found.truncate(MOST_HABITS);
        habits
    }

    pub fn list(&self) -> Vec<Habit> {
        self.found.iter().map(|it| it.habit.clone()).collect()
    }

    /// The way to build the program with these habits put right, unless that changes nothing.
    pub fn cured(&self, habits: &[Habit]) -> Option<Plan> {
        let chosen = self.found.iter().filter(|it| habits.contains(&it.habit));
        let edits: Vec<Edit> = chosen.flat_map(|it| it.cure.clone()).collect();
        let source: Source = self.plan.source.edited(edits);
        (source.text != self.plan.source.text).then(|| self.plan.of(source))
    }

    /// Adds a habit at this offset. The same kind on the same line is one habit.
    fn add(&mut self, kind: HabitKind, offset: usize, cure: impl IntoIterator<Item = Edit>) {
        let line = self.plan.line(self.plan.source.line_number_at(offset));
        let habit = Habit { kind, line };
        let place = self.found.iter().position(|known| known.habit == habit);
        let place = place.unwrap_or_else(|| {
            let cure = Vec::new();
            self.found.push(Curable { habit, cure });
            self.found.len() - 1
        });
        for edit in cure {
            if !self.found[place].cure.contains(&edit) {
                self.found[place].cure.push(edit);
            }
        }
    }

    /// Adds one habit that is in several places, at the first of them; nothing if there are none.
    fn add_everywhere(&mut self, kind: HabitKind, cure: Vec<Edit>) {
        if let Some(first) = cure.first() {
            self.add(kind, first.range.start, cure);
        }
    }
}
