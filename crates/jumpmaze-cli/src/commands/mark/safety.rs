//! Deciding whether a class's programs are confined, and which languages this machine can run.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use jumpmaze_grader::source::SourceLanguage;

use crate::program::{Builder, sandbox};
use crate::system::console::write_error;
use crate::system::language::say;
use crate::system::output::tell;

/// Where programs cannot be kept out of the `private` folders, the teacher must agree.
pub fn builder(is_unconfined: bool, private: &[PathBuf]) -> Result<Builder> {
    let danger = say!(
        "the programs will run with your rights, and can read, change or delete any of your files",
        "学生的程序将以你的权限运行，能读取、修改或删除你的任何文件"
    );
    if is_unconfined {
        tell(danger);
        return Ok(Builder { is_confined: false });
    }
    let Err(reason) = sandbox::check(private) else {
        return Ok(Builder { is_confined: true });
    };
    let situation = say!("{reason}, so {danger}", "{reason}，所以{danger}");
    let can_ask = io::stdin().is_terminal() && io::stderr().is_terminal();
    if can_ask {
        tell(&situation);
    }
    ensure!(
        can_ask && agrees()?,
        if can_ask {
            say!("nothing was run", "没有运行任何程序")
        } else {
            say!(
                "nothing was run: {situation}; if you trust them, pass --unconfined",
                "没有运行任何程序：{situation}；如果信得过这些程序，请加上 --unconfined"
            )
        }
    );
    Ok(Builder { is_confined: false })
}

fn agrees() -> io::Result<bool> {
    write_error(&say!("Run them anyway? [y/N] ", "仍然要运行吗？[y/N] "));
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(["y", "yes", "是"].contains(&answer.trim().to_lowercase().as_str()))
}

/// Fails, with the reason, if no program in this language can be marked here.
pub fn check(builder: Builder, language: SourceLanguage, private: &[PathBuf]) -> Result<()> {
    let Err(error) = builder.check(language, private) else {
        return Ok(());
    };
    if !builder.is_confined {
        return Err(error);
    }
    Builder { is_confined: false }.check(language, private)?;
    let name = language.name();
    let reason = format!("{error:#}");
    let detail = reason.lines().last().unwrap_or_default();
    Err(anyhow!(say!(
        "{name} works on this machine, but not in the sandbox ({detail}); put the real compiler \
        first on the PATH and the class outside its folders, or pass --unconfined",
        "{name} 在这台电脑上能用，但不能在沙箱里运行（{detail}）；请把真正的编译器放在 PATH \
        最前面，把学生的文件放在它的文件夹之外，或者加上 --unconfined"
    )))
}
