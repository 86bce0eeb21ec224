//! One build that holds a program with hundreds of patches, and runs them one after another.
//!
//! A driver in the program's own language reads a batch, and prints a line on standard error for
//! each job. A batch is the name of the input file and that of the answer file (`-` for none), the
//! number of probes, each probe as `fuel bytes bytes` and its two texts, and then a line for each job:
//! `first end count`, and `count` pairs of a site and a switch.

mod sites;

use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;
use std::ops::Range;

use self::sites::Sites;
use super::recipe::BuildFor;
use super::text::Edit;
use super::{Patch, Plan, Source, SourceLanguage};

/// An input, and the words that are its answer.
#[derive(Clone)]
pub struct Probe {
    pub text: String,
    pub expected: String,
    /// A run fails after so many statements, so an endless loop costs little.
    pub fuel: u64,
}

/// Runs one patch, or the program as it is, on these probes until it fails one.
#[derive(Clone)]
pub struct Job {
    pub patch: Option<usize>,
    pub probes: Range<usize>,
}

#[derive(Clone, Default)]
pub struct JobResult {
    pub passed: usize,
    /// How often each site ran on the last probe; only for the program as it is.
    pub counts: Vec<u64>,
}

/// Other text for a site. Python has no sites, so there it is one edit.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Switch {
    site: usize,
    range: (usize, usize),
    text: String,
}

pub struct Harness {
    plan: Plan,
    sites: Option<Sites>,
    switches: BTreeMap<Switch, usize>,
    /// For each patch, the site and the number of each of its switches.
    choices: Vec<Option<Vec<(usize, usize)>>>,
    /// The switches that do not compile.
    broken: HashSet<usize>,
}

impl Harness {
    pub fn new(plan: &Plan, patches: &[&Patch]) -> Self {
        let is_python = plan.source.language == SourceLanguage::Python;
        let sites = (!is_python).then(|| Sites::of(&plan.source));
        let mut switches = BTreeMap::new();
        let mut choose = |patch: &&Patch| {
            let switch = |site, edit: Edit| Switch {
                site,
                range: (edit.range.start, edit.range.end),
                text: edit.text,
            };
            let edits = match &sites {
                Some(sites) => sites.alternatives(&patch.edits)?,
                None => patch.edits.iter().map(|edit| (0, edit.clone())).collect(),
            };
            let number = |(site, edit)| {
                let next = switches.len() + 1;
                (site, *switches.entry(switch(site, edit)).or_insert(next))
            };
            Some(edits.into_iter().map(number).collect())
        };
        let choices = patches.iter().map(&mut choose).collect();
        Self {
            plan: plan.clone(),
            sites,
            switches,
            choices,
            broken: HashSet::new(),
        }
    }

    /// The way to build it.
    pub fn plan(&self) -> Plan {
        let source = &self.plan.source;
        let Some(sites) = &self.sites else {
            let edits: BTreeMap<_, _> = self
                .switches
                .iter()
                .map(|(it, number)| (number, (it.range, &it.text)))
                .collect();
            let program = serde_json::json!({ "text": source.code, "edits": edits });
            let driver = Source::new(source.language, include_str!("driver.py"));
            return self.plan.for_purpose(
                driver,
                BuildFor::Harness(("program.json", program.to_string())),
            );
        };
        let switches = self
            .switches
            .iter()
            .filter(|(_, number)| !self.broken.contains(number));
        let text = sites.written_with(switches.map(|(it, &number)| (it.site, number, &*it.text)));
        let count = sites.len().to_string();
        let (language, text, driver) = if source.language == SourceLanguage::Java {
            let package = pattern!(r"^\s*package\s[^;]+;")
                .find(&source.bare)
                .map_or("", |it| it.as_str());
            let driver =
                package.to_owned() + &include_str!("Driver.java").replace("1 /* sites */", &count);
            (
                source.language,
                text.replace("System.exit", "Driver.exit"),
                ("Driver.java", driver),
            )
        } else {
            // C is built as C++, where even a global table can start with values that are chosen as it runs.
            let head =
                "#include <string.h>\nextern \"C\" int jumpmaze_at(int), jumpmaze_chosen[];\n";
            let driver = include_str!("driver.cpp").replace("1 /* sites */", &count);
            (
                SourceLanguage::Cpp,
                format!("{head}{text}"),
                ("driver.cpp", driver),
            )
        };
        self.plan
            .for_purpose(Source::new(language, text), BuildFor::Harness(driver))
    }

    /// Leaves out what the compiler objected to in `built`. False if that is nothing new.
    pub fn drop_errors(&mut self, built: &Plan, messages: &str) -> bool {
        let Some(sites) = &mut self.sites else {
            return false;
        };
        let (file, lines) = (built.file(), Vec::from_iter(built.source.text.lines()));
        let error =
            pattern!(r"^:(\d+):.*(?:error|required from here|in expansion of|requested here)");
        let mut is_new = false;
        for found in messages
            .lines()
            .filter_map(|line| error.captures(line.strip_prefix(&file)?))
        {
            let so_far = lines.iter().take(found[1].parse().unwrap_or(0));
            let label = so_far.rev().find_map(|line| {
                pattern!(r"/\*(site|switch) (\d+)\*/")
                    .captures_iter(line)
                    .last()
            });
            let Some(label) = label else { continue };
            let number = label[2].parse().unwrap_or(0);
            is_new |= if &label[1] == "site" {
                sites.drop(number)
            } else {
                self.broken.insert(number)
            };
        }
        // GCC tells of such a name only once for each function. It may be the counter of a macro's loop.
        for found in pattern!(r"'(\w+)' was not declared").captures_iter(messages) {
            let has_it = |text: &str| {
                pattern!(r"\w+")
                    .find_iter(text)
                    .any(|it| it.as_str() == &found[1])
            };
            let brings_it = |it: &Switch| {
                has_it(&it.text) && !has_it(&self.plan.source.code[it.range.0..it.range.1])
            };
            self.broken.extend(
                self.switches
                    .iter()
                    .filter(|(it, _)| brings_it(it))
                    .map(|(_, number)| number),
            );
        }
        is_new
    }

    /// Whether this patch is in the build.
    pub fn has(&self, patch: usize) -> bool {
        let works = |(site, switch): &(usize, usize)| {
            !self.broken.contains(switch) && self.sites.as_ref().is_none_or(|it| it.has(*site))
        };
        self.choices[patch]
            .as_ref()
            .is_some_and(|choice| choice.iter().all(works))
    }

    /// The driver's input. `files` are those of the input and the answer, if the program uses any.
    pub fn batch(&self, files: [Option<&str>; 2], probes: &[Probe], jobs: &[Job]) -> String {
        let [input, answer] = files.map(|name| name.unwrap_or("-"));
        let mut batch = format!("{input}\n{answer}\n{}\n", probes.len());
        for Probe {
            text,
            expected,
            fuel,
        } in probes
        {
            let _ = write!(
                batch,
                "{fuel} {} {}\n{text}{expected}",
                text.len(),
                expected.len()
            );
        }
        for Job { patch, probes } in jobs {
            let choice = patch
                .and_then(|it| self.choices[it].as_deref())
                .unwrap_or_default();
            let pairs: String = choice
                .iter()
                .map(|(site, switch)| format!(" {site} {switch}"))
                .collect();
            let _ = writeln!(
                batch,
                "{} {} {}{pairs}",
                probes.start,
                probes.end,
                choice.len()
            );
        }
        batch
    }

    /// Of the jobs that the driver finished.
    pub fn results(errors: &str) -> Vec<JobResult> {
        let result = |line: &str| {
            let mut numbers = line
                .strip_prefix("jumpmaze ")?
                .strip_suffix(" .")?
                .split(' ')
                .flat_map(str::parse::<u64>);
            Some(JobResult {
                passed: numbers.next()? as usize,
                counts: numbers.collect(),
            })
        };
        errors.lines().filter_map(result).collect()
    }

    /// How often the statement at this offset ran. Python counts whole lines.
    pub fn runs_at(&self, offset: usize, result: &JobResult) -> u64 {
        let place = match &self.sites {
            Some(sites) => sites.at(offset),
            None => Some(self.plan.source.line_number_at(offset) as usize),
        };
        place
            .and_then(|it| result.counts.get(it))
            .copied()
            .unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::source::{Clues, Home, System, patches};

    fn built(language: SourceLanguage, text: &str) -> String {
        let source = Source::new(language, text);
        let plan = &Plan::all(&source, &Home::default(), None, System::Unix)[0];
        let patches = patches(&source, &Clues::default());
        Harness::new(plan, &Vec::from_iter(&patches))
            .plan()
            .source
            .text
    }

    #[test]
    fn every_switch_has_its_own_braces_even_where_statements_touch() {
        let built = built(
            SourceLanguage::Cpp,
            "int f(int x){while(x){if(x<9)x=0;x=g(x);}return x;}",
        );
        let switches = Vec::from_iter(built.lines().filter(|it| it.starts_with("/*switch")));
        assert!(switches.iter().any(|it| it.contains("x=0; break; }")));
        for switch in switches {
            assert_eq!(
                switch.matches('{').count(),
                switch.matches('}').count(),
                "{switch}"
            );
        }
    }

    proptest! {
        #[test]
        fn any_text_gets_a_harness_with_all_its_lines(
            text in "(void f\\(int x\\) \\{|if |while |for |return |a\\[x\\]|q.push|break|[(){};,=<\\[\\]\"\n 动xa01-]){0,30}",
        ) {
            for language in [SourceLanguage::Cpp, SourceLanguage::Java] {
                prop_assert!(built(language, &text).matches('\n').count() >= text.matches('\n').count());
            }
        }
    }
}
