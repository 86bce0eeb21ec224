//! The program that Devil's City asks for: it reads `pils.in` and writes `pils.out`.

use std::fs::{self, File};
use std::io::{Read, Seek, Write};
use std::process::ExitCode;

use jumpmaze::{Error, Format, Maze, Reader, Solver, system_error};

use crate::system::console;
use crate::system::language::{language, say};

#[path = "../system"]
mod system {
    pub mod console;
    #[allow(dead_code, reason = "pils has no --lang")]
    pub mod language;
    mod memory;
}

const INPUT: &str = "pils.in";
const OUTPUT: &str = "pils.out";

fn main() -> ExitCode {
    if std::env::args_os().len() > 1 {
        return fail(&say!(
            "pils takes no arguments: it reads pils.in and writes pils.out; for more, run \
            jumpmaze --help",
            "pils 不带参数：它读 pils.in，写 pils.out；更多功能请运行 jumpmaze --help"
        ));
    }
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            let _ = fs::remove_file(OUTPUT);
            fail(&message)
        }
    }
}

fn fail(message: &str) -> ExitCode {
    tell(message);
    if console::was_double_clicked() {
        tell(&say!(
            "put {INPUT} in the same folder as pils.exe, and it writes the answer to {OUTPUT}",
            "把 {INPUT} 和 pils.exe 放在同一个文件夹里，它就会把答案写到 {OUTPUT}"
        ));
        console::wait_for_enter();
    }
    ExitCode::from(2)
}

fn run() -> Result<(), String> {
    // Emptied first, so that not even a killed run leaves an old answer.
    let unwritable = |error| {
        let error = system_error(&error, language());
        say!(
            "{OUTPUT}: cannot write it: {error}; run pils in a folder that you may write to",
            "{OUTPUT}: 无法写入：{error}；请在有权写入的文件夹里运行 pils"
        )
    };
    let mut output = File::create(OUTPUT).map_err(unwritable)?;
    let maze = read().map_err(|error| format!("{INPUT}: {}", error.in_words(language())))?;
    let answer = format!("{}\n", Solver::new().answer(&maze));
    output.write_all(answer.as_bytes()).map_err(unwritable)
}

/// The first case as `scanf` would read it. Where the lines make sense, that is also what they say.
fn read() -> Result<Maze, Error> {
    let mut file = File::open(INPUT)?;
    let doubt = match first_case(&file, false) {
        Ok(maze) => return Ok(maze),
        Err(doubt) => doubt,
    };
    file.rewind()?;
    let maze = first_case(&file, true)?;
    let line = doubt.line().unwrap_or(1);
    tell(&say!(
        "warning: {INPUT}: line {line}: {}; the numbers were read without regard to lines",
        "警告：{INPUT}: 第 {line} 行：{}；已忽略换行，按顺序读入各个数",
        doubt.message(language()).cause
    ));
    Ok(maze)
}

fn first_case(input: impl Read + Send, ignore_lines: bool) -> Result<Maze, Error> {
    let mut reader = Reader::new(input)
        .format(Format::City)
        .accept_doubts(true)
        .ignore_lines(ignore_lines);
    let maze = reader
        .next()
        .expect("a reader's first item is a maze or an error")?;
    for warning in reader.take_warnings() {
        let warning = warning.in_words(language());
        tell(&say!(
            "warning: {INPUT}: {warning}",
            "警告：{INPUT}: {warning}"
        ));
    }
    if reader.next().is_some() {
        tell(&say!(
            "warning: {INPUT}: what follows the first case is ignored; jumpmaze solve reads \
            several",
            "警告：{INPUT}: 第一组数据之后的内容被忽略了；多组数据请用 jumpmaze solve"
        ));
    }
    Ok(maze)
}

fn tell(message: &str) {
    console::write_error(&format!("pils: {message}\n"));
}
