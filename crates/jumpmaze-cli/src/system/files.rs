//! Writing a file whole or not at all, and never over what the command has read or what is read-only.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Result, anyhow, ensure};
use jumpmaze::system_error;
use same_file::Handle;

use super::interrupt;
use super::language::say;
use crate::system::language::language;

pub const STANDARD_INPUT: &str = "-";

static INPUTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn inputs() -> MutexGuard<'static, Vec<PathBuf>> {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From now on nothing is written over this file, by any of its names.
pub fn protect(input: &Path) {
    inputs().push(input.to_owned());
}

/// Takes back one [`protect`], for an input of which the output loses nothing.
pub fn unprotect(input: &Path) {
    let mut inputs = inputs();
    if let Some(place) = inputs.iter().position(|other| other == input) {
        inputs.remove(place);
    }
}

pub fn is_same_file(input: &Path, output: &Path) -> bool {
    // Only plain files are opened, since opening a pipe would wait for ever.
    let handle = |path: &Path| {
        path.is_file()
            .then(|| Handle::from_path(path).ok())
            .flatten()
    };
    let Some(output) = handle(output) else {
        return false;
    };
    if input == Path::new(STANDARD_INPUT) {
        Handle::stdin().is_ok_and(|input| input == output)
    } else {
        handle(input).is_some_and(|input| input == output)
    }
}

/// Fails if this file must stay as it is. Call it before long work, to fail early.
pub fn check_replaceable(path: &Path) -> Result<()> {
    ensure!(
        path != Path::new(STANDARD_INPUT),
        say!(
            "this cannot go to standard output; give a name in place of -",
            "这些内容不能写到标准输出；请把 - 换成一个名字"
        )
    );
    let Some(existing) = fs::metadata(path).ok().filter(fs::Metadata::is_file) else {
        return Ok(());
    };
    ensure!(
        !inputs().iter().any(|input| is_same_file(input, path)),
        say!(
            "{}: this is one of the command's own inputs, and some of it would be lost; write to \
            another file",
            "{}: 这是本次命令的输入文件，覆盖它会丢失内容；请写到别的文件",
            path.display()
        )
    );
    // A rename needs no right to the file itself, so the system would not refuse.
    let is_denied = File::options()
        .append(true)
        .open(path)
        .is_err_and(|error| error.kind() == io::ErrorKind::PermissionDenied);
    ensure!(
        !existing.permissions().readonly() && !is_denied,
        say!(
            "{}: this file is read-only; write to another file, or make it writable",
            "{}: 这个文件是只读的；请写到别的文件，或者去掉只读属性",
            path.display()
        )
    );
    Ok(())
}

pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    check_replaceable(path)?;
    let existing = fs::metadata(path).ok();
    if existing
        .as_ref()
        .is_some_and(|existing| !existing.is_file())
    {
        // A device or a pipe must be written to, not replaced.
        return fs::write(path, bytes).map_err(|error| unwritable(path, error));
    }
    // So that Ctrl-C cannot leave the temporary file behind.
    interrupt::defer()?;
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let write_aside = || -> io::Result<_> {
        // Made as any file is, so that it has the usual permissions and not a secret's.
        let mut file =
            tempfile::Builder::new().make_in(folder_of(&target), |name| File::create_new(name))?;
        file.write_all(bytes)?;
        if let Some(existing) = existing {
            file.as_file().set_permissions(existing.permissions())?;
        }
        Ok(file)
    };
    let file = write_aside().map_err(|error| unwritable(path, error))?;
    interrupt::check()?;
    file.persist(&target)
        .map_err(|failure| unwritable(path, failure.error))?;
    Ok(())
}

pub fn unwritable(path: &Path, error: io::Error) -> anyhow::Error {
    let error = system_error(&error, language());
    anyhow!(say!(
        "{}: cannot write it: {error}; choose a place that exists, has room, and that you may \
        write to",
        "{}: 无法写入：{error}；请换一个确实存在、有空间、也有权写入的位置",
        path.display()
    ))
}

/// The folder that holds `path`.
pub fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// The lower-case extension of a path; empty if it has none.
pub fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}
