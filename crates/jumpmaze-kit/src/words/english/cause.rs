//! Why a program fails: each cause, and what to change.

use super::{counted, listed, mistakes, one_line, program};
use crate::contest::diagnosis::{
    Capacity, Cause, Expectation, Growth, Logic, Measure, OutputFault, Pattern, Slowness,
    Whitespace,
};
use crate::contest::problem::Problem;

/// A paragraph for each of the cause's names.
pub fn paragraphs(cause: &Cause, problem: &Problem) -> Vec<String> {
    vec![match cause {
        Cause::Logic(Logic::Matches { program, .. }) => {
            return program
                .forms()
                .iter()
                .map(|&form| mistakes::explanation(form, problem))
                .collect();
        }
        Cause::Logic(Logic::Rivals(rivals)) => {
            let ids: Vec<_> = rivals.iter().map(|mistake| mistake.id()).collect();
            format!(
                "The program's answers fit {}. No input was found that tells these apart, so none is named.",
                listed(&ids, ",", "and")
            )
        }
        Cause::Habit(habit) => program::habit(&habit.kind),
        Cause::Defect(defect) => program::defect(&defect.kind),
        Cause::Output(fault) => output(fault, problem),
        Cause::Expects(expectation) => expects(*expectation, problem),
        Cause::Constant(printed) => format!(
            "The program prints `{}` for nearly every input. Look first at how it reads the input \
             (print what it has read), then at the test for the goal and at what it prints.",
            one_line(printed, 40)
        ),
        Cause::Unsteady => {
            "The program gives different answers for the same input. Look for a variable \
            that is never set, an index outside an array, or random numbers."
                .into()
        }
        Cause::Whitespace(kind) => whitespace(*kind),
        Cause::Pattern(found) => pattern(found, problem),
        Cause::Capacity(capacity) => exceeded(capacity),
        Cause::Slow(slowness) => slow(*slowness),
    }]
}

fn output(fault: &OutputFault, problem: &Problem) -> String {
    match fault {
        OutputFault::Nothing => "The program prints nothing where its answer is looked for. Check the names \
            of any files that it opens, and that it reaches the line that prints."
            .into(),
        OutputFault::ExtraWords(extra) => format!(
            "The right answer is there, but so is other text (`{}`). A judge compares everything that \
             is printed, so remove prompts, labels and lines left from debugging.",
            one_line(extra, 30)
        ),
        OutputFault::ExtraCase => "The answers are right, but one more comes after the last case. The loop \
            learns of the end of the input too late: test whether the read itself worked."
            .into(),
        OutputFault::SeveralAnswers => "The right answer is printed, but so are other numbers or answers. \
            Stop once the answer is printed (return, not break), and remove lines left from debugging."
            .into(),
        OutputFault::NoLineBreaks => {
            "The answers are right, but they run together. Print a line break after each one.".into()
        }
        OutputFault::ExtraWhitespace => "The answers are right, but there are extra spaces or blank lines. \
            A judge compares line by line, and ignores only spaces at the end of a line and blank lines \
            at the very end. Print each answer alone on its line, with no width or padding."
            .into(),
        OutputFault::NeverSeesEnd => expects(Expectation::ClosingLine, problem),
        OutputFault::WrongYesWord(word) => format!(
            "Where there is a route the program prints `{}`. Print exactly `{}`, with the same capitals.",
            one_line(word, 30),
            problem.rules.has_route
        ),
    }
}

fn expects(expectation: Expectation, problem: &Problem) -> String {
    match expectation {
        Expectation::SpacedDigits => "The digits of a row have no spaces between them, and the program reads \
            the whole row as one number. Read each row as a string, \
            or one character at a time."
            .into(),
        Expectation::RunTogetherDigits => "The numbers of a row have spaces between them, and the program \
            reads them as one string of digits. Read each as a number."
            .into(),
        Expectation::OtherOrderOfSides => format!(
            "Rows and columns are mixed up: the program takes them the other way round. \
             The input gives {}.",
            mistakes::order_of_sides(problem)
        ),
        Expectation::ColumnsFirst => "The row and the column of the start and the goal are mixed up: the \
            program takes them the other way round."
            .into(),
        Expectation::BothSides => {
            "The program reads rows and columns. The grid is square, and the input gives just one side.".into()
        }
        Expectation::CountFrom(first) => format!(
            "The program takes rows and columns to count from {first}, and in the input they count \
             from {}. Convert each position as you read it.",
            problem.statement.layout.count_from
        ),
        Expectation::CountOfCases => "The program first reads how many cases there are, and the input has \
            no such number. Read the statement's input section again."
            .into(),
        Expectation::NoCountOfCases => {
            "The input begins with the number of cases, and the program does not read it.".into()
        }
        Expectation::ClosingLine => "The program never sees the end of the input. No line marks it, so stop \
            when reading fails: while (cin >> n), or while (scanf(\"%d\", &n) == 1)."
            .into(),
    }
}

fn whitespace(kind: Whitespace) -> String {
    let has = match kind {
        Whitespace::CarriageReturns => "Windows line endings (CRLF)",
        Whitespace::TrailingSpaces => "trailing spaces at the ends of lines",
        Whitespace::BlankLines => "blank lines",
        Whitespace::NoFinalLineBreak => "no line break after its last line",
        Whitespace::Other => "unusual whitespace (spaces or line breaks)",
    };
    format!(
        "This file has {has}. The program fails it, and is right once only that is changed. \
        Judges' tests can be like this too, so read in a way that skips whitespace: \
        `cin >> x`, `scanf(\" %c\", &c)` or `input().split()`."
    )
}

fn pattern(pattern: &Pattern, problem: &Problem) -> String {
    match pattern {
        Pattern::OnlyOblong {
            when_wide,
            when_tall,
        } => format!(
            "Rows and columns are mixed up somewhere: the program is right on every square grid tried, \
             and fails when {}. Check each place that uses the number of rows or of columns.",
            match (when_wide, when_tall) {
                (true, false) => "there are more columns than rows",
                (false, true) => "there are more rows than columns",
                _ => "the sides differ",
            }
        ),
        Pattern::OtherNoRouteWord(word) => format!(
            "Where there is no route the program prints `{}`. Print exactly `{}`, with the same \
             capitals. Then run this again, since it has another fault too.",
            one_line(word, 30),
            problem.rules.no_route
        ),
        Pattern::NeedsEarlierCase => {
            "Something is left over from one case to the next: each case here is right alone, but \
            not after another. For every case, reset each flag and counter, and clear the whole of each array."
                .into()
        }
        Pattern::CountsStates => {
            "It is as if the program counts the states that it searches, not the moves of the route. \
            Keep a distance with each state, or add 1 only once a whole level is done."
                .into()
        }
        Pattern::Rounded => {
            "Large counts are nearly right, but rounded: they are kept or printed as \
            floating-point numbers. Use whole numbers throughout."
                .into()
        }
    }
}

fn exceeded(capacity: &Capacity) -> String {
    let Capacity {
        measure,
        right_up_to,
        fails_at,
    } = *capacity;
    let (unit, advice) = match measure {
        Measure::Moves => (
            "moves",
            "a value for \"infinity\", a limit on the depth, or a type such as char or short",
        ),
        Measure::Routes => (
            "routes",
            "a type that is too small for the count, or a floating-point one",
        ),
        Measure::Cases => (
            "cases",
            "a fixed number of cases, or an array that holds them all",
        ),
        Measure::Rows => (
            "rows",
            "an array or a loop with too small a bound; counting from 1 takes one more",
        ),
        Measure::Columns => (
            "columns",
            "an array or a loop with too small a bound; a string takes one more",
        ),
        Measure::Side => (
            "cells a side",
            "an array with too small a bound; counting from 1 takes one more",
        ),
        Measure::Number => (
            "as the largest number",
            "a type that is too small for it, or a sum that overflows",
        ),
        Measure::Springs => ("springs", "an array of springs that is too small"),
        Measure::States => (
            "states in the search",
            "a queue or a table that is too small",
        ),
        Measure::Frontier => (
            "states at one distance",
            "a circular queue that is too small",
        ),
        Measure::Cells => ("cells", "an array or a queue that is too small"),
    };
    format!(
        "The program is right up to {right_up_to} {unit}, and fails from {fails_at}. Look for {advice}."
    )
}

fn slow(slowness: Slowness) -> String {
    match slowness {
        Slowness::NeverEnds { only_without_route: true } => "The program never ends when there is no route: \
            it goes round and round. Mark each state as visited, and stop when the queue is empty."
            .into(),
        Slowness::NeverEnds { only_without_route: false } => "The program does not end even on a very small \
            input. Look for a loop whose variable never changes, a queue that is never popped, a \
            state that is never marked, or a read that never sees the end of the input."
            .into(),
        Slowness::TooSlow(measured) => format!(
            "The program is too slow. {}A breadth-first search meets each state once. The usual causes are \
             a depth-first search that enters a cell many times, and marking a state when it leaves \
             the queue instead of when it enters.",
            measured.map(growth).unwrap_or_default()
        ),
        Slowness::WalksNumber(number) => format!(
            "The program is too slow, but only where a number is huge, such as {number}. It is as if \
             it goes one cell at a time. Add the whole number at once, or stop at the edge."
        ),
        Slowness::TooMuchMemory { on_every_input: false } => "The program takes too much memory on some \
            inputs. Work out how large its arrays and its queue can grow, and whether a state can be queued twice."
            .into(),
        Slowness::TooMuchMemory { on_every_input: true } => {
            "The program takes too much memory on every input. Work out the size of its arrays in bytes: \
            a judge counts all that is declared, even if it is never used.".into()
        }
        Slowness::Waits => "The program waits instead of ending. Remove any pause, sleep or wait for a key.".into(),
    }
}

fn growth(Growth { cells, times }: Growth) -> String {
    format!(
        "An input of {} took at most {:.2} s, and one of {} was stopped after {:.2} s. ",
        counted(cells[0], "cell"),
        times[0].as_secs_f64(),
        cells[1],
        times[1].as_secs_f64(),
    )
}
