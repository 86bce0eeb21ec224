//! Standard output, messages, progress bars, and files that are written whole or not at all.

use std::fmt::Display;
use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use jumpmaze::Maze;

const CELLS_WORTH_A_SPINNER: usize = 100_000;

/// Writes to standard output. Colours are dropped unless it is a terminal that wants them.
/// A closed pipe is passed over, so that the exit code still gives the verdict.
pub fn print(text: &str) -> Result<()> {
    match anstream::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.map_err(unwritable_output),
    }
}

pub fn unwritable_output(error: io::Error) -> anyhow::Error {
    anyhow::Error::new(error)
        .context("cannot write to standard output; send it somewhere with room")
}

/// A message on standard error. If that fails too there is no one left to tell.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "jumpmaze: {message}");
}

/// A bar on standard error if that is a terminal; it clears itself when dropped.
pub fn progress(doing: &'static str, steps: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{msg} [{bar:30}] {percent}%").expect("the template is valid");
    ProgressBar::new(steps)
        .with_style(style.progress_chars("=> "))
        .with_message(doing)
        .with_finish(ProgressFinish::AndClear)
}

/// Does work whose length is not known, with the time so far on a terminal if the maze is large.
pub fn while_showing<T>(doing: &'static str, maze: &Maze, work: impl FnOnce(&Maze) -> T) -> T {
    if maze.grid().cell_count() < CELLS_WORTH_A_SPINNER {
        return work(maze);
    }
    let style =
        ProgressStyle::with_template("{msg} {spinner} {elapsed}").expect("the template is valid");
    let spinner = ProgressBar::new_spinner()
        .with_style(style)
        .with_message(doing)
        .with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(200));
    work(maze)
}

pub fn unwritable(path: &Path, error: impl Display) -> anyhow::Error {
    anyhow!(
        "{}: cannot write it: {error}; choose a place that exists, has room, and that you may write to",
        path.display()
    )
}

/// The folder that holds `path`.
pub fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// The lower-case extension of a path; empty if it has none.
pub fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

/// Fails if the file to write is one that the command only meant to read.
pub fn refuse_to_replace<'a>(
    output: Option<&Path>,
    inputs: impl IntoIterator<Item = &'a Path>,
) -> Result<()> {
    let Some(output) = output
        .and_then(|output| output.canonicalize().ok())
        .filter(|output| output.is_file())
    else {
        return Ok(());
    };
    let is_input = inputs
        .into_iter()
        .any(|input| input.canonicalize().is_ok_and(|input| input == output));
    ensure!(
        !is_input,
        "{}: this is one of the command's own inputs; write to another file",
        output.display()
    );
    Ok(())
}

/// Writes a file so that a failure leaves what was there.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        let existing = fs::metadata(path).ok();
        if existing
            .as_ref()
            .is_some_and(|existing| !existing.is_file())
        {
            // A device or a pipe must be written to, not replaced.
            return fs::write(path, bytes);
        }
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        // Made as any file is, so that it has the usual permissions and not a secret's.
        let mut file = tempfile::Builder::new()
            .make_in(folder_of(&target), |name| fs::File::create_new(name))?;
        file.write_all(bytes)?;
        if let Some(existing) = existing {
            file.as_file().set_permissions(existing.permissions())?;
        }
        file.persist(target)
            .map(drop)
            .map_err(|failure| failure.error)
    };
    write().map_err(|error| unwritable(path, error))
}

/// Writes to the file if there is one, else to standard output.
pub fn deliver(path: Option<&Path>, text: &str) -> Result<()> {
    match path {
        Some(path) => write_file(path, text.as_bytes()),
        None => io::stdout()
            .write_all(text.as_bytes())
            .map_err(unwritable_output),
    }
}
