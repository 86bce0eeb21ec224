//! What is said of rules, and of the files that state them.

use super::words::*;
use crate::error::cause::{BadProblem, BadRules, Form, Unknown};
use crate::error::message::{Message, quoted, say};
use crate::position::MOST_CELLS;

fn suggestion(unknown: &Unknown) -> String {
    match unknown.nearest {
        Some(nearest) => format!("did you mean `{nearest}`?"),
        None => format!("use one of {}", unknown.known.join(", ")),
    }
}

pub(super) fn bad_rules(fault: &BadRules) -> Message {
    match fault {
        BadRules::Toml(why) => say(
            format!("this is not valid TOML: {why}"),
            "write `key = \"value\"`, each key once and one a line",
        ),
        BadRules::Lookalike(c) => say(
            format!(
                "this is not valid TOML, and it has the character U+{:04X} ({}), which is not ASCII",
                u32::from(*c),
                quoted(c)
            ),
            "type the spaces, quotes, commas and brackets of this line again, on an English keyboard",
        ),
        BadRules::NoVersion => say("the file has no `version`", "begin it with `version = 1`"),
        BadRules::NewerVersion(version) => say(
            format!("version {version} is newer than this release reads"),
            "upgrade jumpmaze, or write `version = 1`",
        ),
        BadRules::UnknownVersion => say("this is not a known version", "write `version = 1`"),
        BadRules::UnknownKey(key) => say(
            format!("unknown key {}", quoted(&key.word)),
            suggestion(key),
        ),
        BadRules::MisplacedKey { key, home } => say(
            format!("`{key}` is in the wrong part of the file"),
            match home {
                Some(table) => format!("put it under the line `[{table}]`"),
                None => "put it above `[input]` and `[limits]`".to_owned(),
            },
        ),
        BadRules::UnknownValue { key, value } => say(
            format!("`{key}` cannot be {}", quoted(&value.word)),
            suggestion(value),
        ),
        BadRules::UnknownBuiltin(name) => say(
            format!("there are no built-in rules {}", quoted(&name.word)),
            suggestion(name),
        ),
        BadRules::WrongForm { key, form } => wrong_form(key, *form),
        BadRules::NotAHeading(word) => say(
            format!("{} is not a heading", quoted(word)),
            "use the direction N, NE, E, SE, S, SW, W or NW",
        ),
        BadRules::BadTurn => say(
            "a turn must be a multiple of 45",
            "give degrees clockwise, such as [0, 90, -90]",
        ),
        BadRules::BadLabel { key } => say(
            format!("`{key}` is not one short line"),
            "use 1 to 80 visible characters",
        ),

        BadRules::NoHeading => say(
            "there is no heading to move in",
            "list at least one direction, or write \"rook\"",
        ),
        BadRules::BadOpening => say(
            "`opening` is empty or has a heading that `headings` lacks",
            "open with some of the allowed headings",
        ),
        BadRules::NoSecondMove => say(
            "no allowed turn leads to an allowed heading, so there is never a second move",
            "allow more `turns` or more `headings`",
        ),
        BadRules::SlideJumpsWalls => {
            say("a slide cannot jump over walls", "write `walls = \"stop\"`")
        }
        BadRules::StartIsGoal => say(
            "the start and the goal are the same place",
            "move `start` or `goal`",
        ),
        BadRules::SameWordForBoth => say(
            "`has-route` and `no-route` are the same answer",
            "change one of them",
        ),
        BadRules::NotAContestFormat(format) => say(
            format!("{format} is not a contest format"),
            "use none, city, gourd, grid or pascal",
        ),
        BadRules::NoNumbersToMoveBy(Some(format)) => say(
            format!("the {format} format holds no numbers to move by"),
            "write `format = \"none\"` or `move = \"step\"`",
        ),
        BadRules::NoNumbersToMoveBy(None) => say(
            "this input holds no numbers to move by",
            "write `move = \"step\"` or `move = \"slide\"`, or put `numbers` or `digits` in `lines`",
        ),
        BadRules::NumbersIgnored(Some(_)) => say(
            "this format holds only numbers, which this kind of move ignores",
            "write `format = \"none\"` or `move = \"number\"`",
        ),
        BadRules::NumbersIgnored(None) => say(
            "this input holds only numbers, which this kind of move ignores",
            "write `move = \"number\"`, or put `letters` or `springs` in `lines`",
        ),
        BadRules::NoExitsInLayout => say(
            "a contest input cannot hold exits",
            "change `finish`, or write `format = \"none\"` and no `[input]`",
        ),
    }
}

fn wrong_form(key: &str, form: Form) -> Message {
    let example = |value: &str| format!("write it like `{key} = {value}`");
    let (takes, remedy) = match form {
        Form::Text => ("text".into(), "put the value in quotes".into()),
        Form::Table if key == "signs" => (
            "keys of its own".into(),
            example("{ floor = \".\", wall = \"#\" }"),
        ),
        Form::Table => (
            "keys of its own".into(),
            format!("write the line `[{key}]`, and the keys below it"),
        ),
        Form::Tables => (
            "a list of tables".into(),
            format!("write the line `[[{key}]]` above each, with two pairs of brackets"),
        ),
        Form::Points => ("a whole number from 1 to 100".into(), example("30")),
        Form::TrueOrFalse => ("true or false".into(), example("true")),
        Form::Lines => (
            "a list with some text for each line".into(),
            example("[\"rows columns\", \"numbers\"]"),
        ),
        Form::ZeroOrOne => ("0 or 1".into(), example("0")),
        Form::Sign => (
            "one visible ASCII character, but not , ; | or \"".into(),
            example("\"F\""),
        ),
        Form::ClosingLine => (
            "1 to 80 ASCII characters, with single spaces and no , ; | or \"".into(),
            example("\"0 0\""),
        ),
        Form::Range { least, most } => (
            format!("the least and the most, both from {least} to {most}"),
            example("[2, 100]"),
        ),
        Form::OpenRange { least } => (
            format!("the least, from {least} up, and the most or \"any\""),
            example("[2, 100]"),
        ),
        Form::Numbers => (
            format!(
                "the least and the most, up to {}; the most may be \"rows\", \"columns\" or \"side\"",
                u32::MAX
            ),
            example("[0, 9]"),
        ),
        Form::GoalNumber => (
            "a whole number that fits 32 bits, or \"any\"".into(),
            example("-1"),
        ),
        Form::AnswerBound => (
            "a number from 2 to 2^64 - 1, or \"any\"".into(),
            example("\"2^63\""),
        ),
        Form::Seconds { most } => (
            format!("a number of seconds from 0.001 to {most}"),
            example("1.5"),
        ),
        Form::Mebibytes { most } => (
            format!("a whole number of MiB from 1 to {most}"),
            example("128"),
        ),
        Form::FileName => (
            "a name of 1 to 40 ASCII letters, digits, _ and -, without .in".to_owned(),
            example("\"lift\""),
        ),
    };
    say(format!("`{key}` takes {takes}"), remedy)
}

pub(super) fn bad_problem(fault: &BadProblem) -> Message {
    match fault {
        BadProblem::NoLines => say(
            "`[input]` has no `lines`",
            "add them, like `lines = [\"rows columns\", \"numbers\"]`",
        ),
        BadProblem::LimitsWithoutInput => say(
            "there are `[limits]`, but no input for them to limit",
            "add `[input]` or `format`",
        ),
        BadProblem::UnknownField(word) => say(
            format!("a line cannot hold {}", quoted(&word.word)),
            suggestion(word),
        ),
        BadProblem::BlockSharesLine(block) => say(
            format!("`{}` is not alone on its line", block.key()),
            "put it in quotes of its own",
        ),
        BadProblem::BlockCount(0) => say(
            "no line holds the cells",
            "add one of \"numbers\", \"digits\", \"letters\" and \"springs\"",
        ),
        BadProblem::BlockCount(_) => say(
            "the cells are given more than once",
            "keep only one of \"numbers\", \"digits\", \"letters\" and \"springs\"",
        ),
        BadProblem::RepeatedField(field) => {
            say(format!("`{}` is given twice", field.key()), "remove one")
        }
        BadProblem::NoWidth => say(
            "no line says how wide the grid is",
            "add `columns`, or `side` for a square",
        ),
        BadProblem::SideAndSize => say(
            "`side` is given as well as `rows` or `columns`",
            "keep `side` only for a square",
        ),
        BadProblem::AfterBlock(field) => say(
            format!(
                "`{}` comes after the cells, which cannot be read without it",
                field.key()
            ),
            "move it to an earlier line",
        ),
        BadProblem::Needs { given, missing } => say(
            format!("there is `{given}` but no `{missing}`"),
            format!("add `{missing}` to `lines`"),
        ),
        BadProblem::PlacedTwice(thing) => say(
            format!("{} has both a sign and coordinates", thing_name(*thing)),
            "keep one of them; a sign is removed by writing \"none\"",
        ),
        BadProblem::UnusedSign { key, block } => say(
            format!("`{}` have no use for a `{key}` sign", block.key()),
            "remove it, or put `letters` in `lines`",
        ),
        BadProblem::SameSigns(sign) => say(
            format!("{} is the sign of two things", quoted(sign)),
            "give each its own sign",
        ),
        BadProblem::DigitAsSign => say(
            "a digit cannot mark the goal among numbers",
            "use a letter, or a sign such as *",
        ),
        BadProblem::CasesAndClosingLine => say(
            "both `cases` and `closing-line` say how the input ends",
            "keep one",
        ),
        BadProblem::ClosingLineOpensCase(line) => say(
            format!(
                "the closing line {} could also be the start of a case",
                quoted(line)
            ),
            "close with numbers that are outside the limits, such as -1",
        ),

        BadProblem::UnusedLimit { key } => say(
            format!("this problem has nothing that `{key}` can limit"),
            "remove it, or change `[input]` or `answer`",
        ),
        BadProblem::EmptyRange { key } => say(
            format!("in `{key}`, the least is more than the most"),
            "write the smaller number first",
        ),
        BadProblem::SidesDisagree => say(
            "the grid is a square, but no side is within all of these limits",
            "use only `sides`",
        ),
        BadProblem::MoreThanADigit { key } => say(
            format!("`{key}` allows a number that is not one digit"),
            "keep it within 0 to 9, or put `numbers` in `lines`",
        ),
        BadProblem::PowerOfZero => say("a spring of power 0 is no spring", "begin `numbers` at 1"),
        BadProblem::GoalWrittenTwice => say(
            "the goal's cell has both a sign and `goal-holds`",
            "keep one",
        ),
        BadProblem::GridMayBeTooLarge => say(
            format!("these limits allow a grid of over {MOST_CELLS} (2^28) cells"),
            "make the sides shorter, or limit `cells`",
        ),
        BadProblem::SubtasksWithoutInput => say(
            "there are subtasks, but these rules have no contest input",
            "add `format`, or an `[input]` table",
        ),
        BadProblem::SubtaskWithoutPoints => say(
            "this subtask has no points",
            "add a line such as `points = 30`",
        ),
        BadProblem::SubtaskNumbersPassSide { side } => say(
            format!(
                "the problem's numbers go only up to `{side}`, and this subtask's are outside that at its least `{side}`"
            ),
            format!(
                "raise the subtask's least `{side}` to its largest number, or narrow its `numbers`"
            ),
        ),
        BadProblem::SubtaskIsWider { key } => say(
            format!("in this subtask, `{key}` allows an input that the problem does not"),
            "keep both its least and its most within the problem's limits, or widen those under `[limits]`",
        ),
        BadProblem::PointsDoNotAddUp(total) => say(
            format!("the points of the subtasks add up to {total}"),
            "make them add up to 100",
        ),
        BadProblem::NoInput { key } => say(
            format!("these limits allow no input: no grid of an allowed size meets `{key}`"),
            format!("change `{key}`, or allow other sizes"),
        ),
    }
}
