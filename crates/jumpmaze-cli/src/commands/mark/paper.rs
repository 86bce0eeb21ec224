//! The tests that a class is marked on.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use jumpmaze_contest::audit::TestFault;
use jumpmaze_contest::inputs::Purpose;
use jumpmaze_contest::package::MAX_TESTS;
use jumpmaze_contest::problem::{Input, Problem};
use jumpmaze_contest::progress::Progress;
use jumpmaze_contest::test_set::{DEFAULT_COUNT, TestSet};
use jumpmaze_contest::{points, words};
use jumpmaze_grader::grading::{Paper, PaperTest};
use jumpmaze_grader::stress::Unusable;

use crate::system::folders::file_name;
use crate::system::input::InputFile;
use crate::system::language::{language, say};
use crate::system::test_files::{TestFiles, all_files, tests_among};

const LARGEST_POINTS_FILE: usize = 1 << 20;

pub fn chosen(
    problem: &Problem,
    rules: &Path,
    seed: u64,
    progress: &dyn Progress,
) -> Result<Paper> {
    let count = DEFAULT_COUNT.max(problem.statement.subtasks.len());
    let set = TestSet::choose(problem, count, seed, progress).map_err(|reason| {
        anyhow!(
            "{}: {}",
            rules.display(),
            words::test_set::refusal(reason, language())
        )
    })?;
    Ok(Paper::of(set, problem))
}

pub fn read(folder: &Path, problem: &Problem) -> Result<Paper> {
    let mut files = all_files(folder)?;
    // An ICPC package's sample earns nothing.
    let is_in = |name: &str, file: &Path| {
        file.ancestors()
            .skip(1)
            .take(2)
            .any(|it| it.ends_with(name))
    };
    if files.iter().any(|file| is_in("secret", file)) {
        files.retain(|file| !is_in("sample", file));
    }
    if let Some(file) = files.iter().find(|file| file_name(file) == points::FILE) {
        let source = InputFile(file.clone());
        let (names, scheme) =
            points::read(&source.text(LARGEST_POINTS_FILE)?).map_err(|reason| {
                anyhow!(
                    "{}: {}",
                    source.name(),
                    words::cautions::unreadable_points(&reason, language())
                )
            })?;
        let named: Vec<PathBuf> = names.iter().map(|it| file.with_file_name(it)).collect();
        let tests = read_all(
            named.iter().cloned().map(TestFiles::of).collect(),
            folder,
            problem,
        )?;
        let listed: Vec<PathBuf> = named.iter().flat_map(|it| it.canonicalize()).collect();
        for test in tests_among(files.clone(), folder).unwrap_or_default() {
            ensure!(
                listed.contains(&test.input.0.canonicalize()?),
                say!(
                    "{}: {} does not list this test, so it has no points; add a row for it, or \
                    move it away. Nobody was marked",
                    "{}: {} 里没有列出这个测试点，所以它没有分值；请为它加一行，或者把它移走。\
                    这次没有评测",
                    test.input.name(),
                    source.name()
                )
            );
        }
        return Ok(Paper { tests, scheme });
    }
    let tests = read_all(tests_among(files, folder)?, folder, problem)?;
    let scheme = Paper::scheme_for(&tests, problem).map_err(|subtask| {
        anyhow!(say!(
            "{}: no test belongs to subtask {subtask}, since each goes to the first whose limits \
            it meets; add one, or give the points in {}",
            "{}: 子任务 {subtask} 没有测试点（每个测试点归入它满足限制的第一个子任务）；请补上，\
            或者在 {} 里写明分值",
            folder.display(),
            points::FILE
        ))
    })?;
    Ok(Paper { tests, scheme })
}

fn read_all(tests: Vec<TestFiles>, folder: &Path, problem: &Problem) -> Result<Vec<PaperTest>> {
    if tests.len() > MAX_TESTS {
        bail!(say!(
            "{}: it holds over {MAX_TESTS} tests; mark on fewer",
            "{}: 测试点超过了 {MAX_TESTS} 个；请减少一些",
            folder.display()
        ));
    }
    tests.iter().map(|files| read_one(files, problem)).collect()
}

/// A test that would cost a right program its points is refused.
fn read_one(files: &TestFiles, problem: &Problem) -> Result<PaperTest> {
    let examined = files.examine(problem)?;
    let name = files.input.name();
    let told = |fault| words::audit::fault(fault, &name, &files.answer_names(), language());
    let is_fatal = |fault: &&TestFault| {
        examined.input.is_none() || matches!(fault, TestFault::WrongAnswer { .. })
    };
    let fatal = examined.faults.iter().find(is_fatal).map(told);
    let is_usable = |input: &Input| fatal.is_none() && !input.cases.is_empty();
    let Some(input) = examined.input.filter(is_usable) else {
        bail!(say!(
            "{}; nobody was marked, and `jumpmaze audit` lists every faulty test",
            "{}；这次没有评测，`jumpmaze audit` 会列出所有有问题的测试点",
            fatal.unwrap_or(name)
        ));
    };
    if let Some(violation) = problem.statement.first_violation(&input.cases) {
        bail!(say!(
            "{name}: {}. Nobody was marked",
            "{name}: {}。这次没有评测",
            jumpmaze_grader::words::verdict::unusable(&Unusable::Invalid(violation), language())
        ));
    }
    // Written afresh, so that how the file was saved costs nobody a point.
    let text = problem.text(&input);
    Ok(PaperTest {
        name: file_name(&files.input.0),
        purpose: Purpose::Random,
        input,
        text,
    })
}
