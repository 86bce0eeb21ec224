//! Every cause and its remedy, in words.

/// A [`Message`]: the cause in English and Chinese, the remedy in both, and any values that they name.
macro_rules! message {
    (
        $language:expr, $cause:literal, $chinese_cause:literal, $remedy:literal, $chinese_remedy:literal
        $(, $name:ident = $value:expr)* $(,)?
    ) => {
        match ($(&$value,)*) {
            ($($name,)*) => Message {
                cause: say!($language, $cause, $chinese_cause),
                remedy: say!($language, $remedy, $chinese_remedy),
            },
        }
    };
}

mod checking;
mod reading;
mod rules;
mod words;

use std::io::{self, ErrorKind};

use self::words::{size_in_words, thing_name};
use super::cause::{Advice, BadMaze, Cause, Content, Thing, TooLarge, Unwritable};
use crate::cell::Cell;
use crate::language::{Language, plural, say};
use crate::position::MAX_CELLS;

/// What is wrong and what to do about it, in one language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// What is wrong.
    pub cause: String,
    /// What to do about it.
    pub remedy: String,
}

impl Message {
    fn new(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self {
            cause: cause.into(),
            remedy: remedy.into(),
        }
    }
}

pub(super) fn message(cause: &Cause, advice: &[Advice], language: Language) -> Message {
    let mut message = match cause {
        Cause::Io(failure) => message!(
            language,
            "cannot read it: {why}",
            "无法读取：{why}",
            "give a text file that you may read",
            "请给出一个有权读取的文本文件",
            why = system_error(failure.source(), language)
        ),
        Cause::Input(input) => reading::bad_input(input, language),
        Cause::Unclear(unclear) => reading::unclear(unclear, language),
        Cause::Doubt(doubt) => reading::doubt(doubt, language),
        Cause::Rules(fault) => rules::bad_rules(fault, language),
        Cause::Problem(fault) => rules::bad_problem(fault, language),
        Cause::Violation(violation) => checking::violation(violation, language),
        Cause::TooLarge(limit) => too_large(limit, language),
        Cause::Maze(maze) => bad_maze(maze, language),
        Cause::Unwritable(what) => unwritable(what, language),
    };
    for &advice in advice {
        message.remedy += language.pick("; ", "；");
        message.remedy += &further_remedy(advice, language);
    }
    message
}

fn further_remedy(advice: Advice, language: Language) -> String {
    match advice {
        Advice::IgnoreLines => say!(
            language,
            "or, if line breaks mean nothing in this file, ignore them",
            "如果这个文件的换行没有意义，也可以忽略换行"
        ),
        Advice::SpaceTheDigits => say!(
            language,
            "if the digits are run together, put spaces between them",
            "如果数字是连在一起写的，请用空格隔开"
        ),
        Advice::UseGridRules => say!(language, "or choose the grid rules", "或者改用 grid 规则"),
        Advice::WasGuessed(format) => say!(
            language,
            "it was read as {format}, so name the rules if that is wrong",
            "文件是按 {format} 读的，如果不对，请指定规则"
        ),
        Advice::MayBeBare => say!(
            language,
            "or, if the file holds only a grid, choose the bare format",
            "如果文件里只有网格，请选 bare 格式"
        ),
    }
}

fn bytes_in_words(bytes: usize, language: Language) -> String {
    const MIB: usize = 1 << 20;
    if bytes.is_multiple_of(MIB) {
        format!("{} MiB", bytes / MIB)
    } else {
        say!(
            language,
            "{bytes} byte{s}",
            "{bytes} 字节",
            s = plural(bytes)
        )
    }
}

fn too_large(limit: &TooLarge, language: Language) -> Message {
    match *limit {
        TooLarge::Grid(size) => Message::new(
            match size {
                Some(size) => say!(
                    language,
                    "a grid of {} is too large",
                    "{}的网格太大了",
                    size_in_words(size, language)
                ),
                None => say!(language, "the grid is too large", "网格太大了"),
            },
            say!(
                language,
                "the limit is {MAX_CELLS} (2^28) cells",
                "最多 {MAX_CELLS}（2^28）个格子"
            ),
        ),
        TooLarge::States => message!(
            language,
            "there are too many states: the cells times the values of the count may be at most \
             {MAX_CELLS} (2^28), and the count at most 65535",
            "状态太多了：格子数乘以计数的取值个数不能超过 {MAX_CELLS}（2^28），计数不能超过 65535",
            "make the grid or the count smaller",
            "请缩小网格或者计数"
        ),
        TooLarge::File { bytes } => message!(
            language,
            "the file is too large",
            "文件太大了",
            "the limit for this kind is {bytes}",
            "这类文件最大 {bytes}",
            bytes = bytes_in_words(bytes, language)
        ),
        TooLarge::Line { bytes } => message!(
            language,
            "this line is over {bytes} long",
            "这一行的长度超过了 {bytes}",
            "give a contest input",
            "请给出题目的输入文件",
            bytes = bytes_in_words(bytes, language)
        ),
        TooLarge::Gap { blanks } => message!(
            language,
            "there are over {millions} million blanks in a row",
            "连续的空白字符超过了 {myriads} 万个",
            "remove them",
            "请删掉它们",
            millions = blanks / 1_000_000,
            myriads = blanks / 10_000
        ),
        TooLarge::Titles { lines } => message!(
            language,
            "there are over {lines} lines of text and still no maze",
            "读了 {lines} 多行文字，还没有见到迷宫",
            "give a file that holds a maze",
            "请给出含有迷宫的文件"
        ),
        TooLarge::Violations { count } => message!(
            language,
            "there are over {count} violations",
            "不合题意的地方超过了 {count} 处",
            "make sure that this is the right file, and the right rules",
            "请确认文件和规则都没有选错"
        ),
    }
}

fn bad_maze(maze: &BadMaze, language: Language) -> Message {
    match *maze {
        BadMaze::NoCells(size) => message!(
            language,
            "a grid of {size} has no cells",
            "{size}的网格没有格子",
            "give at least 1 row and 1 column",
            "至少要有 1 行 1 列",
            size = size_in_words(size, language)
        ),
        BadMaze::CellCount { found, size } => message!(
            language,
            "{found} numbers do not fill {rows} rows of {cols}",
            "{found} 个数排不成 {size}",
            "give {cells}",
            "应当有 {cells} 个",
            rows = size.rows,
            cols = size.cols,
            size = size_in_words(size, language),
            cells = size.cells()
        ),
        BadMaze::OffGrid(thing, at) => message!(
            language,
            "{thing}, {at}, is off the grid",
            "{thing}（{at}）在网格外面",
            "move it inside",
            "请把它移到网格里",
            thing = thing_name(thing, language),
            at = at.in_words(1, language)
        ),
        BadMaze::OnWall(thing, at) => message!(
            language,
            "{thing}, {at}, is on a wall",
            "{thing}（{at}）在墙上",
            "put it on an open cell; a maze file marks that with {sign}",
            "请把它放在空地上；迷宫文件里用 {sign} 标出",
            thing = thing_name(thing, language),
            at = at.in_words(1, language),
            sign = if thing == Thing::Start { 'S' } else { 'G' }
        ),
        #[cfg(feature = "serde")]
        BadMaze::BrokenRoute => message!(
            language,
            "a move of the route does not begin where the one before ends",
            "路线中有一步没有接上前一步",
            "give the moves in order, from the start",
            "请从起点开始按顺序给出每一步"
        ),
    }
}

fn unwritable(what: &Unwritable, language: Language) -> Message {
    match *what {
        Unwritable::NoMaze => message!(
            language,
            "there is no maze to write",
            "没有可写的迷宫",
            "give at least one",
            "请至少给出一个"
        ),
        Unwritable::NoLayout => message!(
            language,
            "these rules do not say how a contest input is written",
            "这套规则没有规定输入格式",
            "add `[input]` or `format` to them, or write a maze file",
            "请在规则里加上 `[input]` 或 `format`，或者写成迷宫文件"
        ),
        Unwritable::Content(format, content) => {
            let subject = match format {
                Some(format) => say!(language, "the {format} format", "{format} 格式"),
                None => say!(language, "this problem's input", "这道题的输入格式"),
            };
            message!(
                language,
                "{subject} cannot express {content}",
                "{subject}无法表示{content}",
                "write a maze file instead",
                "请改写成迷宫文件",
                content = content_in_words(content, language)
            )
        }
        Unwritable::DifferentRules => message!(
            language,
            "one maze file cannot express mazes with different rules",
            "规则不同的迷宫不能写进同一个迷宫文件",
            "write a file for each",
            "请每种规则写一个文件"
        ),
        Unwritable::LargeMazeFile { bytes } => message!(
            language,
            "a maze file cannot express over {bytes} of mazes",
            "迷宫文件最大只能是 {bytes}",
            "write a contest format or a bare grid",
            "请写成题目的输入格式，或者只写网格（bare）",
            bytes = bytes_in_words(bytes, language)
        ),
    }
}

fn content_in_words(content: Content, language: Language) -> String {
    match content {
        Content::SeveralMazes => say!(language, "more than one maze", "多个迷宫"),
        Content::NotSquare => say!(language, "a grid that is not square", "不是正方形的网格"),
        Content::SeveralRows => say!(language, "more than one row", "多于一行的网格"),
        Content::OwnEnds => say!(
            language,
            "a start or goal of the maze's own",
            "自定的起点或终点"
        ),
        Content::EndsTogether => say!(
            language,
            "a start and a goal on the same cell",
            "重合的起点和终点"
        ),
        Content::CellAt(cell, at) => {
            let noun = match cell {
                Cell::Number(_) => language.pick("number", "数"),
                Cell::Spring(_) => language.pick("spring", "弹簧"),
                Cell::Arrow(..) => language.pick("arrow", "箭头"),
                Cell::Wall => language.pick("wall", "墙"),
                Cell::Exit => language.pick("exit", "出口"),
                Cell::Sign(_) | Cell::WallSign(_) => language.pick("sign", "字符"),
            };
            let at = at.in_words(1, language);
            say!(language, "the {noun} at {at}", "{at}的{noun}")
        }
        Content::OtherSize => say!(language, "a grid of another size", "别的大小的网格"),
        Content::Parameters => say!(language, "this maze's parameters", "这个迷宫的参数"),
        Content::Legend => say!(language, "this problem's signs", "这道题的特殊格子"),
    }
}

/// Why the system refused something. Its own words are English, so only the usual ones are translated.
pub fn system_error(error: &io::Error, language: Language) -> String {
    let reason = match error.kind() {
        ErrorKind::NotFound => "找不到文件或文件夹",
        ErrorKind::PermissionDenied => "没有权限",
        ErrorKind::AlreadyExists => "已经存在",
        ErrorKind::IsADirectory => "这是文件夹",
        ErrorKind::NotADirectory => "这不是文件夹",
        ErrorKind::DirectoryNotEmpty => "文件夹不是空的",
        ErrorKind::ReadOnlyFilesystem => "磁盘是只读的",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "磁盘空间不足",
        ErrorKind::FileTooLarge => "文件太大",
        ErrorKind::InvalidFilename => "文件名不合法",
        ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy => "文件正被占用",
        ErrorKind::OutOfMemory => "内存不足",
        _ => return error.to_string(),
    };
    say!(language, "{error}", "{reason}")
}
