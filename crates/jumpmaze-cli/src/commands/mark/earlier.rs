//! The marks that are in the folder already.

use std::fs;
use std::path::Path;

use anyhow::{Error, Result, anyhow, ensure};
use jumpmaze_grader::class::{CSV, Class, ProblemRecord, RECORD, WORKBOOK};

use crate::system::language::say;

/// Why the marks there cannot be added to.
pub fn refusal(folder: &Path, reason: &str) -> Error {
    anyhow!(say!(
        "{}: {reason}; or choose another folder, or pass --force to replace all the marks in this one",
        "{}: {reason}；或者换一个文件夹，或者加上 --force 覆盖这里的全部成绩",
        folder.display()
    ))
}

/// Those that can be added to, if there are any. `problems` and `seed` are the ones asked for now.
pub fn read(folder: &Path, problems: &[ProblemRecord], seed: Option<u64>) -> Result<Option<Class>> {
    let Ok(record) = fs::read(folder.join(RECORD)) else {
        return Ok(None);
    };
    let refuse = |reason: String| refusal(folder, &reason);
    let class = Class::parse(&record).ok_or_else(|| {
        refuse(say!(
            "{RECORD} is damaged, or is from a later jumpmaze; put it back as it was",
            "{RECORD} 已损坏，或者来自更新的版本；请恢复它"
        ))
    })?;
    let all_agree = |are_alike: fn(&ProblemRecord, &ProblemRecord) -> bool| {
        class.problems.len() == problems.len()
            && class
                .problems
                .iter()
                .zip(problems)
                .all(|(old, new)| are_alike(old, new))
    };
    let names = Vec::from_iter(class.problems.iter().map(|it| &*it.name)).join(", ");
    ensure!(
        all_agree(|old, new| old.rules_checksum == new.rules_checksum),
        refuse(say!(
            "its marks are for {names}, with other rules or another --io; give the same as before, in the same order",
            "这里的成绩是 {names} 的，题目或 --io 与这次不同；请按原来的顺序给出同样的题目和选项"
        ))
    );
    ensure!(
        all_agree(|old, new| old.given_checksum == new.given_checksum)
            && seed.is_none_or(|it| it == class.seed),
        refuse(say!(
            "its marks are on other tests; give the same --tests as before, and leave out --seed",
            "这里的成绩用的是另一套测试点；请给出和上次相同的 --tests，不要写 --seed"
        ))
    );
    for name in [CSV, WORKBOOK] {
        ensure!(
            fs::read(folder.join(name))
                .ok()
                .is_none_or(|bytes| class.wrote(&bytes)),
            refuse(say!(
                "{name} has been edited, and marking again would lose that; rename it",
                "{name} 被修改过，重新评测会丢掉这些修改；请先给它改个名字"
            ))
        );
    }
    Ok(Some(class))
}
