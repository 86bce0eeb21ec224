//! The sandbox in which compilers and programs run. Only Linux has one.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "unsupported.rs")]
mod system;

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex};

use anyhow::{Result, bail};

pub use self::system::{command, enter_if_asked, spawn};
use crate::system::language::say;

/// What a confined command may read. It may also read and write the folder in which it starts.
#[derive(Default)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub struct Access {
    pub readable: Vec<PathBuf>,
    /// `/proc/self`, which the sanitizers need. The rest of `/proc` is never shown, since it has
    /// other processes' arguments.
    pub reads_own_process: bool,
    /// By the folder in which their runs start.
    starters: Mutex<HashMap<PathBuf, system::Starter>>,
}

impl Access {
    pub fn reading(readable: Vec<PathBuf>) -> Self {
        Self {
            readable: outermost(readable),
            ..Self::default()
        }
    }
}

/// The folders of an installation that hold its programs and libraries. The rest is left out,
/// since a prefix may be the home folder itself, or hold credentials as `~/.cargo` does.
const INSTALLED: [&str; 10] = [
    "bin",
    "sbin",
    "lib",
    "lib32",
    "lib64",
    "libexec",
    "include",
    "conf",
    "release",
    "pyvenv.cfg",
];
/// How the names of the settings in `etc` begin that the loader and the toolchains read.
const SETTINGS: [&str; 8] = [
    "ld.",
    "timezone",
    "localtime",
    "clang",
    "fpc",
    "java",
    "python",
    "crypto-policies",
];

fn entries_named(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let wanted = entries.filter(|entry| is_wanted(&entry.file_name().to_string_lossy()));
    wanted.map(|entry| entry.path()).collect()
}

/// What may be read under an installation's prefix, such as `/usr` or `~/miniconda`.
pub fn installed_under(prefix: &Path) -> Vec<PathBuf> {
    // A compiler may keep its own C library in a folder such as `x86_64-conda-linux-gnu`.
    let is_for_a_target =
        |name: &str| name.ends_with("-linux-gnu") || name.ends_with("-linux-musl");
    let mut paths = entries_named(prefix, |name| {
        INSTALLED.contains(&name) || is_for_a_target(name)
    });
    paths.extend(entries_named(&prefix.join("etc"), |name| {
        SETTINGS.iter().any(|start| name.starts_with(start))
    }));
    paths
}

/// Real paths, without any that is missing or lies inside another. Each costs every run some time.
fn outermost(paths: impl IntoIterator<Item = PathBuf>) -> Vec<PathBuf> {
    let real = paths.into_iter().filter_map(|it| it.canonicalize().ok());
    let mut paths: Vec<PathBuf> = real.collect();
    paths.sort();
    paths.dedup_by(|inner, outer| inner.starts_with(outer));
    paths
}

/// What every compiler and program may read.
pub fn system_paths() -> &'static [PathBuf] {
    static PATHS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
        let prefixes = ["/", "/usr", "/usr/local"].map(Path::new);
        let installed = prefixes.into_iter().flat_map(installed_under);
        outermost(installed.chain(["/usr/share", "/nix/store"].map(PathBuf::from)))
    });
    &PATHS
}

/// Fails, with the reason, unless this machine can keep programs out of the `private` folders.
pub fn check(private: &[PathBuf]) -> Result<()> {
    system::check()?;
    check_hidden(private, system_paths())
}

/// Fails if one of the `private` folders, or the folder of other runs, lies under a readable one.
pub fn check_hidden(private: &[PathBuf], readable: &[PathBuf]) -> Result<()> {
    for folder in private.iter().chain([&std::env::temp_dir()]) {
        // The folder of the marks may not be there yet.
        let absolute = std::path::absolute(folder)?;
        let real = absolute.ancestors().find_map(|it| it.canonicalize().ok());
        let real = real.unwrap_or_default();
        if let Some(open) = readable.iter().find(|open| real.starts_with(open)) {
            bail!(say!(
                "{} is inside {}, which programs must be able to read",
                "{} 位于 {} 之内，而程序必须能读取后者",
                folder.display(),
                open.display()
            ));
        }
    }
    Ok(())
}
