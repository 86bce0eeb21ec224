//! A command typed in one folder and run in another.
//!
//! Nobody can tell a word that names a file from one that happens to match it. So the words stay
//! as they are, and whatever they could name is linked into the folder of each run.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Component, Path, PathBuf};

pub struct MovedCommand {
    pub words: Vec<OsString>,
    /// The files and folders, all in the first one, that the words may name.
    pub named: Vec<PathBuf>,
}

/// It was typed in `home`. `is_reserved` knows the names that a run's folder keeps for itself.
pub fn moved(
    words: &[OsString],
    home: &Path,
    is_reserved: impl Fn(&OsStr) -> bool,
) -> MovedCommand {
    let mut command = MovedCommand {
        words: words.to_vec(),
        named: Vec::new(),
    };
    for (place, word) in words.iter().enumerate() {
        let path = Path::new(word);
        if place == 0
            && let Some(program) = windows_program(path, home)
        {
            command.words[0] = program.into();
            continue;
        }
        let absolute = home.join(path);
        let first = path.components().find(|part| *part != Component::CurDir);
        let must_be_absolute = match first {
            // A bare name is looked for on the PATH.
            _ if place == 0 => path.components().count() > 1,
            Some(Component::Normal(name)) if is_reserved(name) => false,
            Some(Component::Normal(name)) if cfg!(unix) => {
                let target = home.join(name);
                if absolute.exists() && !command.named.contains(&target) {
                    command.named.push(target);
                }
                false
            }
            // Windows lets few users make links, so there the word's looks must decide.
            Some(Component::Normal(_)) => {
                let follows_option = words[place - 1].as_encoded_bytes().starts_with(b"-");
                word.to_string_lossy().contains(['.', '/', '\\']) || follows_option
            }
            // No link can be called `.` or `..`.
            _ => path.is_relative() && !word.is_empty(),
        };
        if must_be_absolute && absolute.exists() {
            command.words[place] = absolute.into();
        }
    }
    command
}

/// Windows looks in the current folder first, and lets `.exe` be left out.
fn windows_program(name: &Path, home: &Path) -> Option<PathBuf> {
    let mut program = home.join(name);
    if name.extension().is_none() {
        program.set_extension("exe");
    }
    (cfg!(windows) && program.is_file()).then_some(program)
}

#[cfg(unix)]
pub fn link(target: &Path, folder: &Path) -> io::Result<()> {
    let name = target.file_name().unwrap_or_default();
    std::os::unix::fs::symlink(target, folder.join(name))
}

#[cfg(not(unix))]
pub fn link(_target: &Path, _folder: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
