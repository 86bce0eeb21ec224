//! The problems that a class is marked on, and the conditions of each.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use jumpmaze::Rules;
use jumpmaze_contest::problem::Problem;
use jumpmaze_grader::class::{ProblemRecord, checksum};
use jumpmaze_grader::grading::Paper;
use jumpmaze_grader::names::Names;
use jumpmaze_grader::program::Io;
use jumpmaze_kit::words::title;

use super::contest::LemonContest;
use super::paper;
use super::roll::stem;
use crate::program::Setting;
use crate::system::folders::{entries, file_name};
use crate::system::input::load_problems;
use crate::system::language::{language, say};

pub struct Task {
    /// As it was typed.
    pub rules: PathBuf,
    pub problem: Problem,
    pub names: Names,
    pub setting: Setting,
    pub program_name: String,
    /// The teacher's own from the start, and else once they are needed.
    pub paper: Option<Paper>,
}

pub fn all(
    rules: &[PathBuf],
    contest: Option<&LemonContest>,
    io: Option<Io>,
    tests: Option<&Path>,
) -> Result<Vec<Task>> {
    let mut tasks = Vec::new();
    for (rules, problem) in rules.iter().zip(load_problems(rules)?) {
        let mut names = Names::of(&problem);
        if rules.is_file() {
            names.add_own(&stem(rules));
        }
        let usual = if contest.is_some() {
            Io::Files
        } else {
            Io::Either
        };
        let mut setting = Setting::new(&problem, io.unwrap_or(usual));
        let mut program_name = problem.statement.files.clone();
        if let Some(contest) = contest {
            let task = contest.task(&mut names, &program_name);
            contest.apply(task, io, &mut setting)?;
            program_name = task.map_or(program_name, |task| task.source_file_name.clone());
        }
        tasks.push(Task {
            rules: rules.clone(),
            problem,
            names,
            setting,
            program_name,
            paper: None,
        });
    }
    let all_names: Vec<Names> = tasks.iter().map(|it| it.names.clone()).collect();
    for (place, task) in tasks.iter_mut().enumerate() {
        for (_, rival) in all_names
            .iter()
            .enumerate()
            .filter(|(other, _)| *other != place)
        {
            task.names.beside(rival, &task.program_name);
        }
        if let Some(folder) = tests {
            task.paper = Some(paper::read(&task.own_tests(folder)?, &task.problem)?);
        }
    }
    ensure!(
        tasks
            .iter()
            .all(|one| tasks.iter().filter(|it| it.name() == one.name()).count() == 1),
        say!(
            "two problem files have the same name; rename one",
            "有两个题目文件同名；请给其中一个改名"
        )
    );
    Ok(tasks)
}

pub fn checksum_of(paper: &Paper) -> u64 {
    let groups = paper
        .scheme
        .groups
        .iter()
        .map(|it| format!("{} {:?}", it.points, it.tests));
    let points = String::from_iter(groups);
    checksum(paper.tests.iter().map(|it| &it.text).chain([&points]))
}

impl Task {
    /// Of its column.
    fn name(&self) -> String {
        let builtin = self
            .problem
            .rules
            .contest
            .base()
            .filter(|_| !self.rules.is_file());
        builtin.map_or_else(|| stem(&self.rules), String::from)
    }

    /// In a contest, each problem's tests are in a folder of its own.
    fn own_tests(&self, folder: &Path) -> Result<PathBuf> {
        if !self.names.is_one_of_several {
            return Ok(folder.to_owned());
        }
        let inside = [
            entries(folder)?,
            entries(&folder.join("data")).unwrap_or_default(),
        ]
        .concat();
        let own = inside
            .into_iter()
            .find(|it| it.is_dir() && self.names.is_own(&file_name(it)));
        own.with_context(|| {
            say!(
                "{}: with several problems, each needs its own folder of tests in here; add one named {}",
                "{}: 有多道题时，每道题的测试点要放在各自的子文件夹里；请建一个名为 {} 的",
                folder.display(),
                self.program_name
            )
        })
    }

    /// Its tests are filled in once they are known.
    pub fn record(&self) -> ProblemRecord {
        let Setting { input, answer, .. } = &self.setting;
        let io = format!(
            "{:?} {:?} {:?} {:?}",
            input.io, input.names, answer.io, answer.names
        );
        // Its story may change, and the marks still hold.
        let mut rules = Rules::clone(&self.problem.rules);
        rules.contest.forget_wording();
        ProblemRecord {
            name: self.name(),
            title: title(&self.problem.rules, language()).to_owned(),
            rules_checksum: checksum([rules.to_toml(), io]),
            given_checksum: self.paper.as_ref().map(checksum_of),
            tests_checksum: 0,
            tests: Vec::new(),
        }
    }
}
