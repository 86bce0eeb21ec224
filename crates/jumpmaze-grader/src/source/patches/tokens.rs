//! Another operator, constant or function, a term left out, and two things the other way round.

use jumpmaze_contest::lists::distinct;

use super::outline::Outline;
use super::{Clues, Patches};
use crate::source::text::Edit;
use crate::source::tree::{Kind, Node};
use crate::source::{Slip, SourceLanguage};

/// Each operator, and those that it is mistaken for. The first is the likeliest.
const OPERATORS: &str = "< <= > >=, <= < >= ==, > >= < !=, >= > <= ==, == != <= >= < >, != == < >, + - *, - +, \
    * + /, / % * //, // % *, % / //, && ||, || &&, and or, or and, ++ --, -- ++, += = -=, -= += =, = +=";
/// Functions that are mistaken for each other.
const FUNCTIONS: &str = "min max, pop popleft, append appendleft, front back, push_back push_front, \
    emplace_back emplace_front, pop_front pop_back, poll peek pollLast, pollFirst pollLast, add addFirst, \
    addLast addFirst, offer offerFirst, offerLast offerFirst, removeFirst removeLast, next nextLine, any all, \
    split strip rstrip";
/// A number from which on it stands for a size or for infinity.
const LARGE: i64 = 20;
/// A longer list is a table, and no two of its items are tried the other way round.
const MAX_SWAPPED: usize = 8;

pub(super) fn propose(outline: &Outline, clues: &Clues, patches: &mut Patches) {
    let numbers = distinct(outline.nodes.iter().filter_map(|node| node.number()));
    let texts = distinct(outline.all_of(Kind::Text).map(Node::text));
    for &node in &outline.nodes {
        match node.kind() {
            _ if node.parent().is_some_and(|it| it.number().is_some()) => {}
            _ if node.number().is_some() => number(outline, node, &numbers, clues, patches),
            Kind::Text => text(node, &texts, clues, patches),
            Kind::Truth => {
                let is_true = node.rule() == "true";
                patches.replace(
                    Slip::Constant,
                    25,
                    node,
                    outline.spell(if is_true { "false" } else { "true" }),
                );
            }
            Kind::Binary | Kind::Assignment | Kind::Step | Kind::Unary => {
                operator(outline, node, patches)
            }
            Kind::Call => call(outline, node, patches),
            _ => {}
        }
        order(outline, node, patches);
        let tests = node
            .condition()
            .into_iter()
            .chain(node.parts().into_iter().filter(|_| node.is_logical()));
        for test in tests.filter(|it| !matches!(it.kind(), Kind::Binary | Kind::Unary)) {
            patches.add(
                Slip::Operator,
                30,
                [Edit::insert(test.start(), outline.spell("!"))],
            );
        }
    }
}

fn operator(outline: &Outline, node: Node, patches: &mut Patches) {
    for sign in node.signs() {
        let row = OPERATORS
            .split(", ")
            .find(|row| row.split(' ').next() == Some(sign.text()));
        let others = row.unwrap_or_default().split(' ').skip(1);
        for (place, other) in others
            .filter(|&it| it != "//" || outline.is_python())
            .enumerate()
        {
            patches.replace(
                Slip::Operator,
                if place == 0 { 20 } else { 35 },
                sign,
                other,
            );
        }
        match sign.text() {
            "in" => patches.replace(Slip::Operator, 30, sign, "not in"),
            "not in" => patches.replace(Slip::Operator, 30, sign, "in"),
            "!" | "not" | "-" if node.is(Kind::Unary) => {
                patches.replace(Slip::Operator, 30, sign, "")
            }
            step if node.is(Kind::Step) && !node.is_in(Kind::Simple) && !node.is_in(Kind::Loop) => {
                let name = node.first().map_or("", Node::text);
                patches.replace(Slip::Operator, 30, node, format!("{step}{name}"));
                patches.replace(Slip::Operator, 30, node, format!("{name}{step}"));
            }
            _ => {}
        }
    }
    let Some((left, right)) = node.sides().filter(|_| node.is(Kind::Binary)) else {
        return;
    };
    if outline.is_python() && node.sign() == "*" && left.all_of(Kind::List).len() > 1 {
        let rows = Edit::replace(
            left.end() - 1..right.end(),
            format!(" for _ in range({})]", right.text()),
        );
        patches.add(Slip::SharedRows, 20, [rows]);
    }
    if node.is_logical() || ["+", "-", "*", "%"].contains(&node.sign()) {
        let (slip, cost) = if right.number() == Some(1) {
            (Slip::OffByOne, 30)
        } else {
            (Slip::Extra, 55)
        };
        patches.add(slip, cost, [Edit::replace(left.end()..right.end(), "")]);
        if !left.is_logical() {
            patches.add(
                Slip::Extra,
                55,
                [Edit::replace(left.start()..right.start(), "")],
            );
        }
    }
}

fn number(outline: &Outline, node: Node, numbers: &[i64], clues: &Clues, patches: &mut Patches) {
    let Some(value) = node.number().filter(|it| it.unsigned_abs() < 1 << 40) else {
        return;
    };
    let parent = node.parent().unwrap_or(node);
    let follows_sign = parent.is(Kind::Binary)
        && ["+", "-"].contains(&parent.sign())
        && parent.start() != node.start();
    let mut others = vec![
        (value + 1, 26),
        (value - 1, 26),
        (-value, 26),
        (0, 32),
        (1, 32),
        (-1, 32),
    ];
    let is_alike = |other: i64| (other.abs() < LARGE) == (value.abs() < LARGE);
    others.extend(
        numbers
            .iter()
            .filter(|&&it| is_alike(it))
            .take(MAX_SWAPPED)
            .map(|&it| (it, 38)),
    );
    others.extend(
        clues
            .words
            .iter()
            .filter_map(|word| Some((word.parse().ok()?, 38))),
    );
    if value >= LARGE {
        let (side, states) = (clues.side as i64, clues.states as i64);
        let larger = [
            value + 10,
            2 * value,
            side + 5,
            10 * value,
            2 * states + 5,
            1_000_000_000,
        ];
        others.extend(larger.into_iter().filter(|&it| it > value).zip(32..));
    } else if value > 1 {
        others.push((2 * value, 38));
    }
    let is_size = parent.rule() == "dimensions_expr";
    for (other, cost) in others
        .into_iter()
        .filter(|&(other, _)| other >= 0 || !follows_sign)
    {
        let slip = if is_size && other > value {
            Slip::Size
        } else {
            Slip::Constant
        };
        patches.replace(slip, cost, node, other.to_string());
    }
    let may_be_text = |name: &Node| {
        let variable = outline.variable(name.text(), name.start());
        variable.is_some_and(|it| {
            outline.is_python()
                || it.is_char
                || it.class.type_name.contains("tring")
                || it.class.type_name.contains("char")
        })
    };
    if parent.is_comparison()
        && (0..10).contains(&value)
        && parent.all_of(Kind::Name).first().is_some_and(may_be_text)
    {
        patches.replace(Slip::DigitOrNumber, 20, node, format!("'{value}'"));
    }
}

fn text(node: Node, texts: &[&str], clues: &Clues, patches: &mut Patches) {
    let Some(found) = pattern!(r#"^(['"])(.*?)(\\n)?['"]$"#).captures(node.text()) else {
        return;
    };
    let (quote, inside, line_break) = (
        &found[1],
        &found[2],
        found.get(3).map_or("", |it| it.as_str()),
    );
    let mut put = |cost, other: &str| {
        patches.replace(
            Slip::Constant,
            cost,
            node,
            format!("{quote}{other}{line_break}{quote}"),
        )
    };
    if inside.len() == 1 {
        clues
            .characters
            .iter()
            .for_each(|other| put(30, &other.to_string()));
    }
    if node.rule().contains("string") && !inside.contains('%') && !node.is_in(Kind::Binary)
        || inside.len() > 1 && node.is_in(Kind::Binary)
    {
        clues.words.iter().for_each(|word| put(20, word));
    }
    if inside.contains('%') {
        return;
    }
    let is_alike = |other: &&&str| {
        other.starts_with(quote)
            && !other.contains('%')
            && (other.len() == 3) == (node.text().len() == 3)
    };
    for other in texts.iter().filter(is_alike).take(MAX_SWAPPED) {
        patches.replace(Slip::Constant, 30, node, *other);
    }
    if pattern!(r"^\d$").is_match(inside) && node.parent().is_some_and(Node::is_comparison) {
        patches.replace(Slip::DigitOrNumber, 20, node, inside);
    }
}

fn call(outline: &Outline, node: Node, patches: &mut Patches) {
    let Some(name) = node.callee() else { return };
    for row in FUNCTIONS
        .split(", ")
        .filter(|row| row.split(' ').any(|it| it == name.text()))
    {
        for other in row
            .split(' ')
            .filter(|&it| it != "popleft" || outline.is_python())
        {
            patches.replace(Slip::Function, 22, name, other);
        }
    }
    match (outline.language, name.text(), &node.arguments()[..]) {
        (SourceLanguage::Python, "pop", []) => {
            patches.add(Slip::Function, 24, [Edit::insert(node.end() - 1, "0")]);
        }
        (SourceLanguage::Java, "push" | "pop", _) => patches.replace(
            Slip::Function,
            22,
            name,
            if name.text() == "pop" {
                "removeLast"
            } else {
                "add"
            },
        ),
        (_, "charAt" | "getchar", _) => {
            patches.add(
                Slip::DigitOrNumber,
                30,
                [Edit::insert(node.end(), " - '0'")],
            );
        }
        (_, "scanf", [format, _]) => {
            patches.replace(
                Slip::DigitsTogether,
                20,
                *format,
                format.text().replace("%d", "%1d"),
            );
            patches.replace(
                Slip::Constant,
                25,
                *format,
                format.text().replace("\"%c", "\" %c"),
            );
        }
        _ => {}
    }
}

fn order(outline: &Outline, node: Node, patches: &mut Patches) {
    if let Some((_, indexes)) = node.indexed() {
        for pair in indexes.windows(2) {
            patches.swap(24, pair[0], pair[1]);
        }
    }
    let items = node.parts();
    let has_format = items.iter().any(|it| it.rule() == "string_literal");
    if node.is(Kind::List) && items.len() <= MAX_SWAPPED {
        for (place, &first) in items.iter().enumerate().skip(usize::from(has_format)) {
            for (&second, cost) in items[place + 1..].iter().zip([28, 40, 40]) {
                patches.swap(cost, first, second);
            }
        }
    }
    let Some((left, right)) = node.sides() else {
        return;
    };
    let holds_chars = |item: Node| {
        let array = item
            .indexed()
            .and_then(|(name, _)| outline.variable(name.text(), name.start()));
        array.is_some_and(|it| it.is_char)
    };
    match left.sides() {
        // `cin >> a >> b`
        Some((_, earlier)) if node.sign() == ">>" && left.sign() == ">>" => {
            patches.swap(28, earlier, right);
        }
        _ if node.sign() == ">>"
            && right.is(Kind::Index)
            && left.text().ends_with("cin")
            && !holds_chars(right) =>
        {
            patches.replace(
                Slip::DigitsTogether,
                20,
                node,
                format!("scanf(\"%1d\", &{})", right.text()),
            );
        }
        // A test of the bounds may come after the use of the index.
        _ if node.is_logical() => {
            patches.swap(45, left, right);
        }
        _ if node.is(Kind::Assignment) && (outline.is_atom(right) || right.is(Kind::Index))
            || node.sign() == "-" =>
        {
            patches.swap(40, left, right);
        }
        _ => {}
    }
}
