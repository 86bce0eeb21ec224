//! What the compiler settles: the size of an array, a type, and a named constant.

use jumpmaze_contest::lists::distinct;

use super::outline::Outline;
use super::{Clues, Patches};
use crate::source::text::Edit;
use crate::source::tree::{Kind, Node};
use crate::source::{Slip, SourceLanguage};

/// An array may grow to this many items, which any judge's memory has room for.
const MAX_ITEMS: i64 = 8_000_000;
const SHORT: i64 = 12;

pub(super) fn propose(outline: &Outline, clues: &Clues, patches: &mut Patches) {
    let mut add = |slip, cost, edits: Vec<Edit>| patches.add(slip, cost, edits).needs_build = true;
    if outline.language.is_c_or_cpp() {
        sizes(outline, clues, &mut add);
    }
    made_sizes(outline, &mut add);
    if !outline.is_python() {
        types(outline, &mut add);
        changing_bounds(outline, &mut add);
    }
    if outline.language == SourceLanguage::Cpp {
        copies(outline, &mut add);
    }
    for declaration in outline.all_of(Kind::Declaration) {
        // `int m = in.nextInt(), n = in.nextInt();`
        let next = declaration
            .next()
            .filter(|it| it.is(Kind::Declaration))
            .map_or_else(Vec::new, |it| it.fields("declarator"));
        let declarators: Vec<Node> = declaration
            .fields("declarator")
            .into_iter()
            .chain(next.into_iter().take(1))
            .collect();
        for pair in declarators.windows(2) {
            let value = |it: Node| {
                it.field("value")
                    .filter(|value| !value.all_of(Kind::Call).is_empty())
                    .map(|it| it.text().to_owned())
            };
            if let (Some(first), Some(second)) = (pair[0].declared_name(), pair[1].declared_name())
                && value(pair[0]).is_some()
                && value(pair[0]) == value(pair[1])
            {
                patches.swap(28, first, second).needs_build = true;
            }
        }
    }
}

fn sizes(outline: &Outline, clues: &Clues, add: &mut impl FnMut(Slip, i32, Vec<Edit>)) {
    let is_array = |it: &Node| it.rule() == "array_declarator";
    let arrays = || outline.nodes.iter().copied().filter(is_array);
    // A short side, as in `queue[1000][2]`, only holds the parts of an item.
    let is_long = |it: &Node| {
        is_array(it)
            && it
                .field("size")
                .and_then(Node::number)
                .is_none_or(|size| size >= SHORT)
    };
    let depth = |array: Node| {
        array
            .all()
            .into_iter()
            .chain(array.ancestors())
            .filter(is_long)
            .count()
    };
    let larger = |size: i64, depth: usize| match (depth, size) {
        (_, ..SHORT) => vec![size + 1, 2 * size + 2],
        (1, _) => vec![(2 * clues.states as i64 + 10).min(MAX_ITEMS).max(2 * size)],
        _ => vec![(clues.side as i64).max(size) + 10],
    };

    let literal = |array: Node| {
        Some((
            array.field("size")?.number().filter(|&it| it < MAX_ITEMS)?,
            depth(array).min(2),
        ))
    };
    for (size, depth) in distinct(arrays().filter_map(literal)) {
        let alike: Vec<Node> = arrays()
            .filter(|it| literal(*it) == Some((size, depth)))
            .collect();
        for (other, cost) in larger(size, depth).into_iter().zip([30, 32]) {
            let edit = |array: &Node| {
                Some(Edit::replace(
                    array.field("size")?.range(),
                    other.to_string(),
                ))
            };
            let cost = cost + if size < SHORT { 20 } else { 0 };
            add(Slip::Size, cost, alike.iter().filter_map(edit).collect());
        }
    }

    for node in &outline.nodes {
        let is_constant = node.rule() == "preproc_def"
            || node.rule() == "init_declarator"
                && node
                    .parent()
                    .is_some_and(|it| it.text().starts_with("const"));
        let (Some(name), Some(value)) = (node.declared_name(), node.field("value")) else {
            continue;
        };
        let Some(found) = pattern!(r"^\s*\(?(\d+(?:e\d)?)\b")
            .captures(value.text())
            .filter(|_| is_constant)
        else {
            continue;
        };
        let (number, digits) = (
            found[1].parse().unwrap_or(0.0) as i64,
            crate::source::text::span(&found, 1),
        );
        let sized = arrays().filter(|it| {
            it.field("size")
                .is_some_and(|size| size.all().iter().any(|it| it.text() == name.text()))
        });
        let (slip, others) = match sized.map(depth).max() {
            Some(depth) => (Slip::Size, larger(number, depth)),
            None => (
                Slip::Constant,
                vec![number.saturating_add(1), 1_000_000_000, number - 1],
            ),
        };
        let place = value.start() + digits.start..value.start() + digits.end;
        for (other, cost) in others
            .into_iter()
            .zip(30..)
            .filter(|_| number < 100 * MAX_ITEMS)
        {
            add(
                slip,
                cost,
                vec![Edit::replace(place.clone(), other.to_string())],
            );
        }
    }
}

/// `[0] * n` and `new int[n]`, where the index `n` is used too.
fn made_sizes(outline: &Outline, add: &mut impl FnMut(Slip, i32, Vec<Edit>)) {
    let size = |node: Node<'_>| match node.sides() {
        Some((items, _)) if outline.is_python() && node.sign() == "*" => items.is(Kind::List),
        _ => node.rule() == "dimensions_expr",
    };
    let sizes: Vec<Node> = outline
        .nodes
        .iter()
        .filter(|it| size(**it))
        .filter_map(|it| it.parts().pop())
        .collect();
    for text in distinct(sizes.iter().map(|it| it.text())) {
        let alike = sizes.iter().filter(|it| it.text() == text);
        add(
            Slip::Size,
            30,
            alike
                .map(|it| Edit::replace(it.range(), format!("({text} + 1)")))
                .collect(),
        );
    }
}

/// The parameters of a function that it sets, though they are only copies.
fn copies(outline: &Outline, add: &mut impl FnMut(Slip, i32, Vec<Edit>)) {
    for list in outline
        .nodes
        .iter()
        .filter(|it| it.rule() == "parameter_list")
    {
        let changes = list
            .routine()
            .all()
            .into_iter()
            .filter(|it| it.is(Kind::Assignment) || it.is(Kind::Step));
        let set =
            Vec::from_iter(changes.filter_map(|it| Some(it.all_of(Kind::Name).first()?.text())));
        let names = list
            .parts()
            .into_iter()
            .filter_map(|it| it.field("declarator"));
        let copies = names.filter(|it| it.is(Kind::Name) && set.contains(&it.text()));
        add(
            Slip::Copy,
            36,
            copies.map(|it| Edit::insert(it.start(), "&")).collect(),
        );
    }
}

/// `for (int i = 0; i < queue.size(); i++)`, while the queue changes.
fn changing_bounds(outline: &Outline, add: &mut impl FnMut(Slip, i32, Vec<Edit>)) {
    for each in outline.all_of(Kind::Loop) {
        let counter = each
            .field("initializer")
            .or(each.field("init"))
            .and_then(|it| it.field("declarator"));
        let bound = each
            .condition()
            .and_then(Node::sides)
            .map(|(_, bound)| bound);
        if let (Some(counter), Some(bound)) =
            (counter, bound.filter(|it| it.calls(|name| name == "size")))
        {
            let kept = Edit::insert(counter.end(), format!(", firstSize = {}", bound.text()));
            add(
                Slip::ChangingBound,
                30,
                vec![kept, Edit::replace(bound.range(), "firstSize")],
            );
        }
    }
}

fn types(outline: &Outline, add: &mut impl FnMut(Slip, i32, Vec<Edit>)) {
    let long = if outline.language == SourceLanguage::Java {
        "long"
    } else {
        "long long"
    };
    let formats = outline
        .all_of(Kind::Call)
        .filter(|it| it.callee().is_some_and(|name| name.text() == "printf"))
        .filter_map(|it| it.arguments().first().copied());
    let formats: Vec<Edit> = formats
        .filter(|it| it.text().contains("%d") && long != "long")
        .map(|it| Edit::replace(it.range(), it.text().replace("%d", "%lld")))
        .collect();
    let summed = distinct(
        outline
            .all_of(Kind::Assignment)
            .filter(|it| it.sign() == "+=")
            .filter_map(|it| it.all_of(Kind::Name).first().map(|name| name.text())),
    );

    for declaration in outline.all_of(Kind::Declaration) {
        let Some(written) = declaration.field("type") else {
            continue;
        };
        let element = written.field("element").unwrap_or(written);
        let declarators = declaration.fields("declarator");
        let names = || {
            declarators
                .iter()
                .filter_map(|it| it.declared_name())
                .map(Node::text)
        };
        let is_summed = names().any(|name| summed.contains(&name));
        let wider = match element.text() {
            "char" | "short" | "bool" | "byte" | "unsigned char" => "int",
            "int" | "float" | "double" if is_summed => long,
            _ => continue,
        };
        let mut edits = vec![Edit::replace(element.range(), wider)];
        // Java names the type again where it makes the array.
        for made in outline
            .nodes
            .iter()
            .filter(|it| it.rule() == "array_creation_expression")
        {
            let owner = made.parent().and_then(Node::first).map(Node::text);
            edits.extend(
                made.field("type")
                    .filter(|_| names().any(|name| Some(name) == owner))
                    .map(|it| Edit::replace(it.range(), wider)),
            );
        }
        if wider == long {
            edits.extend(formats.clone());
            let returns_it = |function: &Node| {
                function
                    .all_of(Kind::Jump)
                    .iter()
                    .flat_map(|it| it.all_of(Kind::Name))
                    .any(|name| names().any(|own| own == name.text()))
            };
            let functions = outline
                .all_of(Kind::Function)
                .filter(returns_it)
                .filter_map(|it| it.field("type"));
            edits.extend(
                functions
                    .filter(|it| it.text() == element.text())
                    .map(|it| Edit::replace(it.range(), wider)),
            );
        }
        add(Slip::Type, 34, edits);
    }
    // In a macro or a template too.
    let code = outline.nodes[0];
    let shorts = pattern!(r"\bshort\b").find_iter(code.text());
    add(
        Slip::Type,
        33,
        shorts
            .map(|it| Edit::replace(code.start() + it.start()..code.start() + it.end(), "int"))
            .collect(),
    );
    // A `priority_queue` gives its largest item first.
    for order in outline
        .nodes
        .iter()
        .filter(|it| it.parts().is_empty() && it.text() == "less")
    {
        add(
            Slip::Function,
            30,
            vec![Edit::replace(order.range(), "greater")],
        );
    }
}
