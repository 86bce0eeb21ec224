//! What is wrong in a program's source: the cause, and then what to change.

use super::listed;
use crate::program::{BuildNote, DefectKind, HabitKind};

const WINDOWS_FORMAT: &str =
    "`%I64d` works on Windows, but not on a judge that runs Linux. Write `%lld`.";
const RECURSION_LIMIT: &str = "Python stops a function that calls itself too deeply: 1000 times, \
    unless you raise the limit. Check that the calls end, and then use `sys.setrecursionlimit` or a queue.";
const NO_RETURN_VALUE: &str = "A function ends without returning a value. \
    That may work with an old compiler on Windows, but not on a judge. \
    Return a value on every path, or make the function `void`.";
const SCANF_WITHOUT_ADDRESS: &str =
    "`scanf` needs the address of a variable. Put `&` before its name.";

pub fn build_note(note: &BuildNote) -> String {
    match note {
        BuildNote::Dialect(name) => format!(
            "The program does not compile with the usual settings, so it was built as {name}. \
            Choose {name} on your judge too."
        ),
        BuildNote::WindowsHeader(name) => format!(
            "A judge that runs Linux has no `{name}`, so the program will not compile there. \
            Remove that `#include`, and anything that needs it."
        ),
        BuildNote::WindowsWord { word, standard } => format!(
            "`{word}` works on Windows, but does not compile on a judge that runs Linux. \
            Write `{standard}`."
        ),
        BuildNote::WindowsFormat => WINDOWS_FORMAT.into(),
        BuildNote::VoidMain => {
            "`void main` does not compile on a judge that uses g++. Write `int main`.".into()
        }
        BuildNote::Pause => "The program waits for a key with `system(\"pause\")` or `getch()`, \
            which was left out here. Remove it before you submit."
            .into(),
    }
}

pub fn defect(kind: &DefectKind) -> String {
    let text = match kind {
        DefectKind::IndexOutOfRange { index, len } => return index_out_of_range(*index, *len),
        DefectKind::IndexOrValueOutOfRange => {
            "An index is outside its array, or a value is too large for its variable. \
            Check the array's bounds and the variable's type against the problem's limits."
        }
        DefectKind::EmptyContainer => {
            "The program takes an item from a queue, stack or list that is empty. \
            Test that it is not empty first."
        }
        DefectKind::StackOverflow => {
            "The stack is full: a function calls itself too deeply, or without end. \
            Mark each state before you go on from it, or use a queue."
        }
        DefectKind::RecursionLimit => RECURSION_LIMIT,
        DefectKind::IntegerOverflow => {
            "A number does not fit in its type. Use a 64-bit type, such as `long long` or `int64`."
        }
        DefectKind::DivisionByZero => {
            "The program divides by 0, or takes a remainder by 0. Test for 0 first."
        }
        DefectKind::NoReturnValue => NO_RETURN_VALUE,
        DefectKind::NullValue => {
            "The program uses a value that is `null` or `None`. Set it, or test it, before you use it."
        }
        DefectKind::BadPointer => {
            "The program uses memory that is not its own. \
            Look for an index far outside its array, or a pointer or file that is null."
        }
        DefectKind::BadScanfAddress => SCANF_WITHOUT_ADDRESS,
        DefectKind::FreedMemory => {
            "The program uses an item that is no longer there. \
            Copy it before `pop`, `push_back` or `delete`, and keep no reference to it."
        }
        DefectKind::OutOfMemory => {
            "The program asks for more memory than there is. \
            Check its sizes, and that no state is added to the queue again and again."
        }
        DefectKind::EndOfInput => {
            "The program reads on after the end of the input. \
            Compare what it reads with the input format, and stop when the input ends."
        }
        DefectKind::NotANumber { text } => return not_a_number(text.as_deref()),
        DefectKind::WrongValueCount => {
            "The program expects more or fewer values than there are. \
            If it reads a line here, compare that line with the input format."
        }
        DefectKind::MissingFile { name } => {
            let file = name
                .as_ref()
                .map_or("a file".into(), |name| format!("`{name}`"));
            return format!(
                "The program opens {file}, which is not there. \
                Use the file name that the problem gives, or read standard input."
            );
        }
        DefectKind::FailedAssertion => {
            "An `assert` in the program is false. Check what it assumes against the problem's limits."
        }
        DefectKind::Exception { message } => {
            return format!(
                "The program stops with the error `{message}`. Check the values that it uses here."
            );
        }
    };
    text.to_owned()
}

fn index_out_of_range(index: Option<i64>, len: Option<u64>) -> String {
    let cause = match (index, len) {
        (Some(index), Some(len)) => format!("uses index {index} of an array of {len}"),
        (Some(index), None) => format!("uses index {index}, which is outside its array"),
        (None, _) => "reads or writes outside an array".to_owned(),
    };
    let remedy = match index {
        Some(..0) => "Test that the index is not negative before you use it",
        _ => "Test the index before you use it, or make the array large enough",
    };
    format!("The program {cause}. {remedy}.")
}

fn not_a_number(text: Option<&str>) -> String {
    match text {
        Some("") => "The program reads empty text as a number. \
            Check that it does not read on after the end of a line or of the input."
            .to_owned(),
        Some(text) => format!(
            "The program reads `{text}` as one number, and it is not one or is too large. \
            Compare what it reads with the input format."
        ),
        None => "The program reads text as one number, and it is not one or is too large. \
            Compare what it reads with the input format."
            .to_owned(),
    }
}

fn quoted(names: &[String]) -> String {
    let names: Vec<String> = names.iter().map(|name| format!("`{name}`")).collect();
    listed(&names, ",", "and")
}

pub fn habit(kind: &HabitKind) -> String {
    let text = match kind {
        HabitKind::WindowsFormat => WINDOWS_FORMAT,
        HabitKind::WrongFileNames { used, wanted } => {
            return format!(
                "The program opens {}, but the problem uses {}. \
                Change the names, or open no files if your judge uses standard input and output.",
                quoted(used),
                quoted(wanted)
            );
        }
        HabitKind::WrongIo { input, answer } => {
            let place = |file: &Option<String>, stream: &str| match file {
                Some(name) => format!("the file `{name}`"),
                None => format!("standard {stream}"),
            };
            let remedy = if input.is_some() || answer.is_some() {
                "Open the files first, as with `freopen`, and check that those lines are not commented out"
            } else {
                "Remove the lines that open files, such as `freopen`"
            };
            return format!(
                "The program must read {} and write {}, and it does not. {remedy}.",
                place(input, "input"),
                place(answer, "output")
            );
        }
        HabitKind::WrongFormat { written, right } => {
            return format!(
                "`{written}` does not match the type of its variable. Write `{right}`."
            );
        }
        HabitKind::ScanfWithoutAddress => SCANF_WITHOUT_ADDRESS,
        HabitKind::UnsetVariable { name } => {
            return format!(
                "`{name}` is used before it is set. \
                A variable inside a function does not start at 0, even if it seems to on your computer. \
                Give it a first value."
            );
        }
        HabitKind::NoReturnValue => NO_RETURN_VALUE,
        HabitKind::EndNeverSeen => {
            "The loop does not stop at the end of the input, where `scanf` gives -1 and not 0. \
            Write `while (scanf(...) > 0)` or `while (cin >> n)`."
        }
        HabitKind::EndSeenLate => {
            "The loop runs once too often, because a line break is still left after the last case. \
            Test that the read itself worked; in Pascal use `seekeof`, and in Java `hasNext`."
        }
        HabitKind::OutputNotClosed => {
            "The output is not closed, so the answer is never written. \
            Close it wherever the program ends."
        }
        HabitKind::ShortInteger => "Pascal's `integer` holds only up to 32767. Write `longint`.",
        HabitKind::MixedStreams => {
            "After `sync_with_stdio(false)`, `cin` and `cout` get out of step with `scanf` and `printf`. \
            Use only one kind, or remove that call."
        }
        HabitKind::ClosedBeforeFlush => {
            "After `sync_with_stdio(false)`, `fclose` closes the file before `cout` has written to it. \
            Remove the `fclose`."
        }
        HabitKind::RecursionLimit => RECURSION_LIMIT,
        HabitKind::MemsetSize { array } => {
            return format!(
                "This `memset` does not fill exactly the array `{array}`. \
                Its last argument is a number of bytes: write `sizeof({array})`."
            );
        }
        HabitKind::MemsetValue => {
            "`memset` sets each byte, so the numbers in the array do not get this value. \
            Set them in a loop."
        }
        HabitKind::AssignmentInCondition => {
            "`=` in a condition changes the variable. Write `==` to compare."
        }
        HabitKind::ComparisonAsStatement => "`==` only compares. Write `=` to set the variable.",
        HabitKind::StraySemicolon => {
            "A `;` ends this `if` or loop at once, so the next statement is not part of it. \
            Remove the `;`."
        }
        HabitKind::ChainedComparison => {
            "`a < b < c` does not mean what it does in mathematics. Write `a < b && b < c`."
        }
        HabitKind::MissingBraces => {
            "Only the first of the indented statements belongs to this `if` or loop. \
            Put `{` and `}` around them all."
        }
        HabitKind::MissingBreak => "This `case` runs on into the next one. End it with `break`.",
        HabitKind::Precedence => {
            "`==` and `!=` are worked out before `&`, `|` and `^`. Add brackets: `(a & b) == c`."
        }
    };
    text.to_owned()
}
