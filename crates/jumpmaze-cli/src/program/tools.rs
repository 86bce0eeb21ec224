//! Finding the machine's compilers and interpreters, and what each of them must be able to read.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::{env, fmt};

use anyhow::{Result, ensure};
use jumpmaze_grader::source::{Installation, Launch, locating_arguments};

use super::folders::temporary_folder;
use super::run::{self, Job};
use super::{installed, sandbox};
use crate::system::language::say;

#[derive(Clone)]
pub struct Tool {
    pub program: PathBuf,
    /// What it reads besides the system.
    pub readable: Vec<PathBuf>,
    pub is_msvc: bool,
}

/// A tool that is not installed. Some systems have a stub in its place, which only says so.
#[derive(Debug)]
pub struct NotInstalled(String);

impl fmt::Display for NotInstalled {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for NotInstalled {}

/// Asks each tool once.
pub fn find(name: &str) -> Result<Tool> {
    static FOUND: LazyLock<Mutex<HashMap<String, Tool>>> = LazyLock::new(Mutex::default);
    let found = || FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(tool) = found().get(name) {
        return Ok(tool.clone());
    }
    let tool = locate(name)?;
    found().insert(name.to_owned(), tool.clone());
    Ok(tool)
}

fn locate(name: &str) -> Result<Tool> {
    let path = installed::search_path().cloned().or(env::var_os("PATH"));
    let on_path =
        |name| which::which_in(name, path.as_ref(), env::current_dir().unwrap_or_default());
    let found = on_path(name).or_else(|error| match name {
        "gcc" => on_path("clang"),
        "g++" => on_path("clang++"),
        _ => Err(error),
    });
    let Ok(launcher) = found else {
        return Err(NotInstalled(say!(
            "it needs {name}, which is not on the PATH; install it",
            "需要 {name}，但在 PATH 里没有找到；请安装它"
        ))
        .into());
    };
    let installation = ask(name, &launcher)?;
    let program = installation.program.filter(|program| program.is_file());
    let program = program.unwrap_or(launcher);
    let mut readable = vec![program.clone()];
    for path in installation.paths.iter().chain([&program]) {
        let real = path.canonicalize().ok();
        let paths = real.as_deref().into_iter().chain([path.as_path()]);
        let prefixes = paths.filter(|path| path.exists()).filter_map(prefix_of);
        readable.extend(prefixes.flat_map(sandbox::installed_under));
    }
    if cfg!(target_os = "linux") {
        readable.extend(needed_by(name));
    }
    Ok(Tool {
        program,
        readable,
        is_msvc: installation.is_msvc,
    })
}

/// This runs nothing of a pupil's, and a launcher may need anything, so it is not confined.
fn ask(name: &str, launcher: &Path) -> Result<Installation> {
    let Some(arguments) = locating_arguments(name) else {
        return Ok(Installation::default());
    };
    let mut launch = Launch::default();
    launch.words.push(launcher.into());
    launch.words.extend(arguments.iter().map(Into::into));
    // Python prints its own path, which may have any letters in it.
    launch.environment = vec![("PYTHONIOENCODING", "utf-8".into())];
    let said = run::tool(&Job::unconfined(launch), temporary_folder()?.path())?;
    ensure!(
        said.succeeded,
        NotInstalled(say!(
            "it needs {name}, but {} does not work; install it again. It says: {}",
            "需要 {name}，但 {} 不能正常运行；请重新安装。它的提示是：{}",
            launcher.display(),
            said.last_line()
        ))
    );
    Ok(Installation::read(name, &said.output, &said.errors))
}

/// The folder whose `bin` or `lib` holds this path.
fn prefix_of(path: &Path) -> Option<&Path> {
    let is_part = |folder: &&Path| {
        let names = ["bin", "lib", "lib64", "libexec"];
        names.iter().any(|name| folder.ends_with(name))
    };
    path.ancestors().find(is_part)?.parent()
}

/// What a compiler uses that may be installed elsewhere.
fn needed_by(name: &str) -> Vec<PathBuf> {
    let helpers: &[&str] = match name {
        "rustc" => &["cc"],
        "gcc" | "g++" | "cc" | "fpc" => &["as", "ld"],
        _ => &[],
    };
    let helpers = helpers.iter().filter_map(|helper| find(helper).ok());
    let mut paths: Vec<PathBuf> = helpers.flat_map(|helper| helper.readable).collect();
    if name == "fpc" {
        paths.extend(env::home_dir().map(|home| home.join(".fpc.cfg")));
    }
    paths
}
