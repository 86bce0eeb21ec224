//! What Python, Java, Pascal and Rust print as an error ends a program.

use super::{DefectKind, Found, exception, excerpt, index_in, numbers_after};

/// The first text in quotation marks.
fn quoted(message: &str) -> Option<String> {
    let found = pattern!(r#"['"](.*)['"]"#).captures(message)?;
    Some(excerpt(&found[1]))
}

pub(super) fn python(report: &str, file: &str) -> Option<Found> {
    // When one error leads to another, the last is the one that ended the program.
    let (_, trace) = report.rsplit_once("Traceback (most recent call last):")?;
    let line = numbers_after(trace, &format!("{file}\", line ")).last();
    let mut lines = trace.lines().skip(1);
    let error = lines.find(|line| !line.is_empty() && !line.starts_with(' '))?;
    let (name, message) = error.split_once(": ").unwrap_or((error, ""));
    let has = |words| message.contains(words);
    let kind = match name {
        "IndexError" if has("empty") => DefectKind::EmptyContainer,
        "IndexError" => DefectKind::OUTSIDE_ARRAY,
        "RecursionError" | "RuntimeError" if has("recursion") => DefectKind::RecursionLimit,
        "ZeroDivisionError" => DefectKind::DivisionByZero,
        "EOFError" => DefectKind::EndOfInput,
        "ValueError" if has("got 0)") => DefectKind::EndOfInput,
        "ValueError" if has("to unpack") => DefectKind::WrongValueCount,
        "ValueError" if has("invalid literal") => DefectKind::NotANumber {
            text: quoted(message),
        },
        "FileNotFoundError" | "IOError" if has("Errno 2]") => DefectKind::MissingFile {
            name: quoted(message),
        },
        "TypeError" | "AttributeError" if has("NoneType") => DefectKind::NullValue,
        "MemoryError" => DefectKind::OutOfMemory,
        "AssertionError" => DefectKind::FailedAssertion,
        _ => exception(error),
    };
    Some(Found { kind, line })
}

pub(super) fn java(report: &str, file: &str) -> Option<Found> {
    let heading = pattern!(
        r#"(?m)^(?:Exception in thread "[^"]*" |Caused by: )?([\w.$]+)(?:: (.*))?\n\tat "#
    );
    // The last is the cause of the others.
    let error = heading.captures_iter(report).last()?;
    let trace = &report[error.get(0)?.start()..];
    let line = numbers_after(trace, &format!("({file}:")).next();
    let name = error[1].rsplit('.').next()?;
    let message = error.get(2).map_or("", |message| message.as_str());
    let has = |words| message.contains(words);
    let passes_through = |class| trace.contains(class);
    let kind = match name {
        _ if name.ends_with("IndexOutOfBoundsException") => {
            let facts = pattern!(
                r"(?:^|[Ii]ndex:? |range: )(?<index>-?\d+)(?:.*(?:length|Size):? (?<len>\d+))?"
            );
            index_in(message, facts)
        }
        "StackOverflowError" => DefectKind::StackOverflow,
        "OutOfMemoryError" => DefectKind::OutOfMemory,
        "ArithmeticException" if has("zero") => DefectKind::DivisionByZero,
        "ArithmeticException" if has("overflow") => DefectKind::IntegerOverflow,
        "NoSuchElementException" if passes_through("Scanner.") => DefectKind::EndOfInput,
        "NoSuchElementException" if passes_through("Tokenizer.") => DefectKind::WrongValueCount,
        "NoSuchElementException" | "EmptyStackException" => DefectKind::EmptyContainer,
        "NullPointerException" if has("readLine()") || passes_through("Tokenizer.<init>") => {
            DefectKind::EndOfInput
        }
        "NullPointerException" if has("poll()") || has("peek()") => DefectKind::EmptyContainer,
        "NullPointerException" => DefectKind::NullValue,
        "NumberFormatException" if has("null") => DefectKind::EndOfInput,
        "NumberFormatException" | "InputMismatchException" => DefectKind::NotANumber {
            text: quoted(message),
        },
        "FileNotFoundException" | "NoSuchFileException" => DefectKind::MissingFile {
            name: message.split(" (").next().map(excerpt),
        },
        _ => exception(format!("{name}: {message}").trim_end_matches(": ")),
    };
    Some(Found { kind, line })
}

pub(super) fn pascal(report: &str, file: &str) -> Option<Found> {
    // The unit SysUtils turns the numbers into exceptions.
    let heading = pattern!(r"Runtime error (\d+) at|unhandled exception occurred.*\n(\w+: .*)");
    let error = heading.captures(report)?;
    let said = error.get(1).or(error.get(2))?.as_str();
    let mut frames = pattern!(r"line (\d+) of (\S+)").captures_iter(report);
    let frame = frames.find(|frame| frame[2].ends_with(file));
    let line = frame.and_then(|frame| frame[1].parse().ok());
    let kind = match said.split(':').next()? {
        "2" | "3" => DefectKind::MissingFile { name: None },
        "EInOutError" if said.contains("not found") => DefectKind::MissingFile { name: None },
        "100" => DefectKind::EndOfInput,
        "106" | "EConvertError" => DefectKind::NotANumber { text: None },
        "EInOutError" if said.contains("Invalid input") => DefectKind::NotANumber { text: None },
        "200" | "EDivByZero" | "EZeroDivide" => DefectKind::DivisionByZero,
        "201" | "ERangeError" => DefectKind::IndexOrValueOutOfRange,
        "202" | "EStackOverflow" => DefectKind::StackOverflow,
        "203" | "EOutOfMemory" => DefectKind::OutOfMemory,
        "215" | "EIntOverflow" => DefectKind::IntegerOverflow,
        "204" | "216" | "EAccessViolation" => DefectKind::BadPointer,
        "102" | "103" | "104" | "105" => exception("File not open"),
        _ if error.get(1).is_some() => exception(&format!("Runtime error {said}")),
        _ => exception(said),
    };
    Some(Found { kind, line })
}

pub(super) fn rust(report: &str, file: &str) -> Option<Found> {
    if report.contains("has overflowed its stack") {
        let kind = DefectKind::StackOverflow;
        return Some(Found { kind, line: None });
    }
    let (_, panic) = report.split_once("panicked at ")?;
    let line = numbers_after(panic, &format!("{file}:")).next();
    let message = panic.lines().nth(1)?;
    let has = |words| message.contains(words);
    let kind = if has("index out of bounds") {
        let facts = pattern!(r"len is (?<len>\d+) but the index is (?<index>\d+)");
        index_in(message, facts)
    } else if has("out of range for") {
        DefectKind::OUTSIDE_ARRAY
    } else if has("with overflow") {
        DefectKind::IntegerOverflow
    } else if has("divide by zero") || has("divisor of zero") {
        DefectKind::DivisionByZero
    } else if has("ParseIntError") {
        let text = has("Empty").then(String::new);
        DefectKind::NotANumber { text }
    } else if has("kind: NotFound") {
        DefectKind::MissingFile { name: None }
    } else if message.starts_with("assertion") {
        DefectKind::FailedAssertion
    } else {
        exception(message)
    };
    Some(Found { kind, line })
}
