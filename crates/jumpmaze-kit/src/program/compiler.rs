//! Reading what a compiler printed.

/// With a heading, these fit a screen.
const MOST_LINES: usize = 20;

/// The first lines of a compiler's errors, without its warnings and its chatter.
pub fn first_errors(printed: &str) -> String {
    let is_noise = pattern!(concat!(
        r": warning: |^warning\b|\) (Warning|Note|Hint): |: (In .*|At .*):$|^In file included",
        r"|^(Free Pascal Compiler|Copyright \(c\)|Target OS|Compiling |Traceback )|File .<string>"
    ));
    let mut is_in_noise = false;
    let mut kept = Vec::new();
    for line in printed.lines() {
        let goes_on = pattern!(r"^( |\d+ +\||$)|: note: ").is_match(line);
        if is_noise.is_match(line) {
            is_in_noise = true;
        } else if !goes_on || line.starts_with("  File ") {
            is_in_noise = false;
        }
        if !is_in_noise {
            kept.push(line);
        }
    }
    kept.truncate(MOST_LINES);
    kept.join("\n").trim_end().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn warnings_do_not_push_the_error_off_the_screen() {
        let warning = "a.c:2:5: warning: unused variable 'x'\n    2 | int x;\n      |     ^\n";
        let error = "a.c:3:1: error: expected ';'\n    3 | }";
        let printed = format!("a.c: In function 'main':\n{}{error}\n", warning.repeat(20));
        assert_eq!(first_errors(&printed), error);
    }
}
