//! Whether this machine can build and run a language at all. Without that knowledge, a stub of a
//! compiler or a full disk would look like a fault of the program.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use jumpmaze::decode;
use jumpmaze_grader::program::Ending;
use jumpmaze_grader::source::{Source, SourceLanguage};

use super::build::{Builder, Unfit};
use super::folders::{check_room, temporary_folder};
use super::run::{self, STANDARD_ERROR, STANDARD_OUTPUT};
use super::{limits, own_files, sandbox};
use crate::system::language::say;

impl Builder {
    /// Builds and runs the smallest program, which must not be able to read the `private` folders.
    pub fn check(self, language: SourceLanguage, private: &[PathBuf]) -> Result<()> {
        let folder = temporary_folder()?;
        let source = Source::new(language, language.smallest_program());
        let name = language.name();
        let broken = |said: &str| {
            anyhow!(say!(
                "even the smallest {name} program fails on this machine; install {name} again. It \
                says:\n{said}",
                "这台电脑连最简单的 {name} 程序也运行不了；请重新安装 {name}。它的提示是：\n{said}"
            ))
        };
        let built = match self.build(
            &source,
            "test",
            &own_files::empty(folder.path())?,
            None,
            true,
        ) {
            Ok((_, built)) => built,
            Err(error) if error.is::<Unfit>() => return Err(broken(&error.to_string())),
            Err(error) => return Err(error),
        };
        if let Some(access) = &built.job.access {
            sandbox::check_hidden(private, &access.readable)?;
        }
        let limits = limits(Duration::from_secs(10));
        let finished = run::contained(&built.job, folder.path(), None, limits)?;
        let [output, errors] = [STANDARD_OUTPUT, STANDARD_ERROR].map(|name| {
            decode(&run::beginning_of(&folder.path().join(name), 500).unwrap_or_default())
        });
        if finished.ending != Ending::Exited(0) || output.trim() != "1" {
            check_room()?;
            bail!(broken((output + &errors).trim()));
        }
        Ok(())
    }
}
