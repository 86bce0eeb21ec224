//! Standard output, messages and progress bars.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use jumpmaze::{Maze, system_error};
use jumpmaze_kit::words::Screen;

use super::console::{in_gbk, wants_gbk, write_error};
use super::files::{STANDARD_INPUT, extension, write_file};
use super::language::say;
use crate::system::language::language;

const CELLS_WORTH_A_SPINNER: usize = 100_000;
/// The height and width taken for a pipe or a file, which has none of its own.
const UNKNOWN_SCREEN: (u16, u16) = (100, 160);
/// Extensions that promise something other than a maze as plain text.
const NOT_TEXT: [&str; 24] = [
    "png", "jpg", "jpeg", "gif", "bmp", "webp", "tif", "tiff", "avif", "heic", "ico", "svg", "eps",
    "pdf", "html", "htm", "json", "zip", "doc", "docx", "xls", "xlsx", "ppt", "pptx",
];

/// Writes words to standard output. Colours are dropped unless it is a terminal that wants them.
/// A closed pipe is passed over, so that the exit code still gives the verdict.
pub fn print(text: &str) -> Result<()> {
    let written = if wants_gbk(&io::stdout()) {
        io::stdout().write_all(&in_gbk(&anstream::adapter::strip_str(text).to_string()))
    } else {
        anstream::stdout().write_all(text.as_bytes())
    };
    passing_over_a_closed_pipe(written)
}

/// The same for what programs read, such as JSON, which is UTF-8 on every system.
pub fn print_data(text: &str) -> Result<()> {
    passing_over_a_closed_pipe(io::stdout().write_all(text.as_bytes()))
}

fn passing_over_a_closed_pipe(written: io::Result<()>) -> Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.map_err(unwritable_output),
    }
}

pub fn unwritable_output(error: io::Error) -> anyhow::Error {
    anyhow::Error::new(error).context(say!(
        "cannot write to standard output; send it somewhere with room",
        "无法写到标准输出；请把它重定向到有空间的地方"
    ))
}

/// A message on standard error.
pub fn tell(message: impl Display) {
    write_error(&format!("jumpmaze: {message}\n"));
}

/// Tells an error with all its causes.
pub fn tell_error(error: &anyhow::Error) {
    let in_words = |cause: &(dyn std::error::Error + 'static)| match cause.downcast_ref() {
        Some(refusal) => system_error(refusal, language()),
        None => cause.to_string(),
    };
    tell(error.chain().map(in_words).collect::<Vec<_>>().join(": "));
}

pub fn warn(message: impl Display) {
    tell(say!("warning: {message}", "警告：{message}"));
}

pub fn screen() -> Screen {
    let (height, width) = console::Term::stdout()
        .size_checked()
        .unwrap_or(UNKNOWN_SCREEN);
    Screen {
        height: height.into(),
        width: width.into(),
    }
}

/// The file that `-o` names; `None` for standard output. Fails if text must not be written there.
pub fn text_file(path: Option<&Path>) -> Result<Option<&Path>> {
    let Some(path) = path.filter(|&path| path != Path::new(STANDARD_INPUT)) else {
        return Ok(None);
    };
    ensure!(
        !NOT_TEXT.contains(&extension(path).as_str()),
        say!(
            "{}: this would be plain text, whatever its name says; end the name in .txt, .in or \
            .toml, or make a picture with `jumpmaze draw`",
            "{}: 不管文件名是什么，写入的都会是纯文本；文件名请以 .txt、.in 或 .toml 结尾，\
            要画图请用 `jumpmaze draw`",
            path.display()
        )
    );
    Ok(Some(path))
}

/// Writes mazes as text, to the file or else to standard output. `violation` is what `check`
/// would say of them.
pub fn deliver(path: Option<&Path>, text: &str, violation: Option<jumpmaze::Error>) -> Result<()> {
    match path {
        Some(path) => write_file(path, text.as_bytes())?,
        None => io::stdout()
            .write_all(text.as_bytes())
            .map_err(unwritable_output)?,
    }
    if let Some(violation) = violation {
        warn(say!(
            "the statement does not allow this, so `jumpmaze check` will not pass it: {}",
            "它不符合题面，通不过 `jumpmaze check`：{}",
            violation.message(language()).cause
        ));
    }
    Ok(())
}

fn styled(bar: ProgressBar, template: &str, doing: impl Into<Cow<'static, str>>) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    bar.with_style(style.progress_chars("=> "))
        .with_message(doing)
        .with_finish(ProgressFinish::AndClear)
}

/// A bar on standard error if that is a terminal; it clears itself when dropped.
pub fn progress(doing: impl Into<Cow<'static, str>>, steps: u64) -> ProgressBar {
    styled(
        ProgressBar::new(steps),
        "{msg} [{bar:30}] {percent}%",
        doing,
    )
}

/// Does work whose length is not known, with the time so far on a terminal if the maze is large.
pub fn while_showing<T>(
    doing: impl Into<Cow<'static, str>>,
    maze: &Maze,
    work: impl FnOnce(&Maze) -> T,
) -> T {
    if maze.grid().cell_count() < CELLS_WORTH_A_SPINNER {
        return work(maze);
    }
    let spinner = styled(
        ProgressBar::new_spinner(),
        "{msg} {spinner} {elapsed}",
        doing,
    );
    // Ticking takes a thread, which is wasted where nothing is shown.
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(200));
    }
    work(maze)
}
