//! From a source file to a command, with the machine's own compilers.

use std::ffi::OsString;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::run::{self, Ending};
use crate::system::output::extension;

const TIME_LIMIT: Duration = Duration::from_secs(60);
const MEMORY_LIMIT: u64 = 4 << 30;
const LARGEST_SOURCE: u64 = 16 << 20;

pub fn build(source: &Path, folder: &Path) -> Result<Vec<OsString>> {
    let name = source.display();
    let unreadable = |error: io::Error| {
        anyhow!("{name}: cannot read it: {error}; check the name and its permissions")
    };
    let file = fs::metadata(source).map_err(unreadable)?;
    ensure!(
        file.is_file() && file.len() <= LARGEST_SOURCE,
        "{name}: this is not a file of at most 16 MiB; name a source file"
    );
    let text = fs::read(source).map_err(unreadable)?;
    // Absolute, so that no name is taken for an option.
    let path = std::path::absolute(source)
        .map_err(unreadable)?
        .into_os_string();
    let program = folder
        .join(format!("program{}", std::env::consts::EXE_SUFFIX))
        .into_os_string();
    let command = |words: &[&str], last: &[&OsString]| {
        words
            .iter()
            .map(OsString::from)
            .chain(last.iter().copied().cloned())
            .collect::<Vec<_>>()
    };
    let compile = |words: Vec<OsString>| compile(&words, folder).with_context(|| name.to_string());

    match extension(source).as_str() {
        "c" => compile(command(
            &["gcc", "-O2", "-w", "-x", "c", "-o"],
            &[&program, &path, &"-lm".into()],
        ))?,
        "cpp" | "cc" | "cxx" => compile(command(
            &["g++", "-O2", "-w", "-x", "c++", "-o"],
            &[&program, &path],
        ))?,
        "rs" => compile(command(
            &[
                "rustc",
                "-O",
                "--edition=2021",
                "--crate-name=program",
                "-o",
            ],
            &[&program, &path],
        ))?,
        "pas" => {
            let mut output = OsString::from("-o");
            output.push(&program);
            compile(command(&["fpc", "-O2", "-FU."], &[&output, &path]))?
        }
        "py" => {
            // Asking for the real interpreter spares every run the start-up of a launcher.
            let script = "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";
            let python = compile(command(
                &[
                    if cfg!(windows) { "python" } else { "python3" },
                    "-c",
                    script,
                ],
                &[&path],
            ))?;
            return Ok(command(&[python.trim(), "-B"], &[&path]));
        }
        "java" => {
            // A public class must be in a file of its own name.
            let class = main_class(&String::from_utf8_lossy(&text));
            let copy = format!("{class}.java");
            fs::write(folder.join(&copy), &text).context("cannot write to the temporary folder")?;
            compile(command(
                &["javac", "-encoding", "UTF-8", "-d", ".", &copy],
                &[],
            ))?;
            return Ok(command(
                &[
                    "java",
                    "-Xss64m",
                    "-XX:+UseSerialGC",
                    "-XX:TieredStopAtLevel=1",
                    "-XX:-UsePerfData",
                    "-cp",
                ],
                &[&folder.into(), &class.into()],
            ));
        }
        _ => bail!(
            "{name}: this is not a .c, .cpp, .pas, .py, .rs or .java file; to run a built program, put `--` before it"
        ),
    };
    Ok(vec![program])
}

/// Runs a compiler, and returns what it printed.
fn compile(command: &[OsString], folder: &Path) -> Result<String> {
    let compiler = command[0].to_string_lossy();
    let finished = run::contained(command, folder, None, TIME_LIMIT, MEMORY_LIMIT).map_err(|error| match error.downcast_ref::<io::Error>() {
        Some(cause) if cause.kind() == ErrorKind::NotFound => anyhow!("it needs {compiler}, which is not on the PATH; install it, or build the program yourself and put `--` before it"),
        _ => error.context(format!("cannot run {compiler}")),
    })?;
    match finished.ending {
        Ending::Exited(0) | Ending::LeftChildren => Ok(finished.output),
        Ending::Exited(_) => {
            let said: Vec<&str> = finished
                .errors
                .lines()
                .chain(finished.output.lines())
                .take(30)
                .collect();
            bail!(
                "it does not compile; mend what {compiler} reports:\n{}",
                said.join("\n")
            )
        }
        _ => bail!(
            "{compiler} crashed, or passed its limit of time or memory; try building the program yourself"
        ),
    }
}

/// The public class, or else the first, or else `Main`.
fn main_class(source: &str) -> String {
    let code = source
        .lines()
        .map(|line| line.split("//").next().unwrap_or_default())
        .filter(|line| !line.trim_start().starts_with(['*', '/']));
    let words: Vec<&str> = code
        .flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'))
        .filter(|word| !word.is_empty() && *word != "final")
        .collect();
    let public = words
        .windows(3)
        .find(|words| words[..2] == ["public", "class"])
        .map(|words| words[2]);
    let classes = || {
        words
            .windows(2)
            .filter(|words| words[0] == "class")
            .map(|words| words[1])
    };
    public
        .or_else(|| classes().find(|name| *name == "Main"))
        .or_else(|| classes().next())
        .unwrap_or("Main")
        .to_owned()
}
