//! What is peculiar to a console on Windows. Elsewhere none of it applies.

use std::io::{self, IsTerminal, Write};

use super::language::say;

/// The code page of a console in China.
const GBK: u32 = 936;

/// Writes words to standard error. If that fails there is no one left to tell.
pub fn write_error(text: &str) {
    let mut stream = io::stderr();
    let _ = if wants_gbk(&stream) {
        stream.write_all(&in_gbk(text))
    } else {
        stream.write_all(text.as_bytes())
    };
}

/// A console itself is given Unicode. But `more`, PowerShell and Dev-C++ read a pipe in the
/// console's code page; only shells that came from Unix read UTF-8, and they set these variables.
pub fn wants_gbk(stream: &impl IsTerminal) -> bool {
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    code_page() == Some(GBK) && !stream.is_terminal() && !is_set("MSYSTEM") && !is_set("TERM")
}

pub fn in_gbk(text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    for letter in text.chars() {
        let letter = letter.to_string();
        let (encoded, _, is_missing) = encoding_rs::GBK.encode(&letter);
        bytes.extend_from_slice(if is_missing { b"?" } else { &encoded });
    }
    bytes
}

/// Whether the window was opened for this program alone, and so will close with it.
pub fn was_double_clicked() -> bool {
    is_alone() && io::stdin().is_terminal() && io::stderr().is_terminal()
}

pub fn wait_for_enter() {
    write_error(&say!(
        "\nPress Enter to close this window.",
        "\n按回车键关闭窗口。"
    ));
    let _ = io::stdin().read_line(&mut String::new());
}

#[cfg(windows)]
fn code_page() -> Option<u32> {
    win32console::console::WinConsole::get_output_code_page().ok()
}

#[cfg(windows)]
fn is_alone() -> bool {
    // The list is padded with zeros, and holds nothing else if there are many.
    let processes = win32console::console::WinConsole::get_process_list().unwrap_or_default();
    processes.iter().filter(|&&id| id != 0).count() == 1
}

#[cfg(not(windows))]
fn code_page() -> Option<u32> {
    None
}

#[cfg(not(windows))]
fn is_alone() -> bool {
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_that_gbk_lacks_becomes_a_question_mark() {
        assert_eq!(in_gbk("起点 ë"), b"\xc6\xf0\xb5\xe3 ?");
    }
}
