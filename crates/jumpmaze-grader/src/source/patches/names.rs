//! A variable for its twin, a value for a variable, and a value that is off by one.

use jumpmaze_contest::lists::distinct;

use super::Patches;
use super::outline::{Class, Outline};
use super::repeats::is_push;
use super::search::queued;
use crate::source::Slip;
use crate::source::text::Edit;
use crate::source::tree::{Kind, Node};

/// Of the other variables, only the likeliest are tried at each place.
const MAX_TWINS: usize = 20;
const MAX_STATES: usize = 4;
/// What these give is seldom a number.
const ITEM_GETTERS: [&str; 8] = [
    "front",
    "top",
    "poll",
    "peek",
    "make_pair",
    "popleft",
    "split",
    "empty",
];

pub(super) fn propose(outline: &Outline, patches: &mut Patches) {
    let mut atoms: Vec<Node> = outline
        .nodes
        .iter()
        .copied()
        .filter(|&it| outline.is_atom(it))
        .collect();
    atoms.sort_by_key(|it| it.text());
    atoms.dedup_by_key(|it| it.text());
    let is_method = |member: &Node| {
        member
            .ancestors()
            .take(2)
            .any(|it| it.callee() == Some(*member))
    };
    let fields = distinct(
        outline
            .all_of(Kind::Member)
            .filter(|it| {
                !is_method(it)
                    && !it
                        .parent()
                        .is_some_and(|owner| owner.text().starts_with("System"))
            })
            .map(Node::text),
    );

    for &node in outline
        .nodes
        .iter()
        .filter(|node| !declares(outline, **node))
    {
        let usable = || {
            atoms
                .iter()
                .filter(|it| outline.fits_at(**it, node.start()))
                .map(|it| it.text())
        };
        if outline.is_atom(node) {
            twins(node, usable(), patches);
        } else if node.is(Kind::Member) && !is_method(&node) {
            twins(node, fields.iter().copied(), patches);
        } else if let Some(class) = outline
            .class_of(node)
            .filter(|it| node.is(Kind::Name) && *it != Class::NUMBER)
        {
            let alike = outline
                .variables
                .iter()
                .filter(|it| it.class == class && it.scope.contains(&node.start()));
            twins(node, alike.map(|it| it.name.text()), patches);
        }

        other_state(outline, node, patches);
        if outline.is_target(node) {
            continue;
        }
        if node.number().is_some()
            && node.enclosing(Kind::Block).is_some()
            && !node
                .parent()
                .is_some_and(|it| it.number().is_some() || it.parts().len() > 4)
        {
            for atom in usable().take(MAX_TWINS) {
                patches.replace(Slip::Constant, 62, node, atom);
            }
        }
        let is_value = outline.is_atom(node)
            || node.indexed().is_some()
            || node.is(Kind::Call)
                && !node.is_in(Kind::Simple)
                && !node.calls(|name| ITEM_GETTERS.contains(&name));
        let is_owner = node
            .parent()
            .is_some_and(|it| it.is(Kind::Field) || it.field("object") == Some(node));
        if is_value && !is_owner {
            value(node, patches);
        }
    }
}

/// `seen[x][y]` for `seen[nx][ny]`. The state that is meant is most often the one that is queued.
fn other_state(outline: &Outline, item: Node, patches: &mut Patches) {
    let Some((_, own)) = item.indexed() else {
        return;
    };
    let statements = item
        .enclosing(Kind::Loop)
        .map_or_else(Vec::new, |it| it.all_of(Kind::Simple));
    let pushes = || statements.iter().filter(|it| is_push(**it));
    for depth in 1..=own.len() {
        for others in outline.indexes_near(item, depth, MAX_STATES) {
            let is_queued = pushes().any(|it| queued(*it, depth).contains(&others));
            let differing = own
                .iter()
                .zip(others)
                .filter(|(own, other)| own.text() != *other);
            let edits: Vec<Edit> = differing
                .map(|(own, other)| Edit::replace(own.range(), other))
                .collect();
            if edits.len() >= depth.min(2) {
                patches.add(Slip::Variable, if is_queued { 20 } else { 34 }, edits);
            }
        }
    }
}

/// A declaration's own name changes nothing, but in Python any assignment may be the first.
fn declares(outline: &Outline, node: Node) -> bool {
    if outline.is_python() {
        node.parent().is_some_and(|it| {
            ["parameters", "global_statement", "nonlocal_statement"].contains(&it.rule())
        })
    } else {
        outline.variables.iter().any(|it| it.name == node)
    }
}

fn twins<'t>(node: Node, others: impl Iterator<Item = &'t str>, patches: &mut Patches) {
    // Nothing is compared with itself.
    let sides = node
        .parent()
        .filter(|it| it.is_comparison())
        .map_or_else(|| vec![node], Node::parts);
    let mut others = distinct(
        others
            .filter(|&it| sides.iter().all(|side| side.text() != it))
            .map(|it| (unlikeness(node.text(), it), it)),
    );
    others.sort_by_key(|&(cost, _)| cost);
    for (cost, other) in others.into_iter().take(MAX_TWINS) {
        patches.replace(Slip::Variable, cost, node, other);
    }
}

/// `nx` is typed for `ny` or for `now.x` sooner than for `steps`.
fn unlikeness(name: &str, other: &str) -> i32 {
    let differences = name
        .chars()
        .zip(other.chars())
        .filter(|(one, two)| one != two)
        .count();
    let last = |name: &str| name.chars().last().map(|it| it.to_ascii_lowercase());
    if name.len() == other.len() && differences == 1 {
        24
    } else if last(name) == last(other) || name.contains(other) || other.contains(name) {
        30
    } else {
        42
    }
}

fn value(node: Node, patches: &mut Patches) {
    let parent = node.parent().unwrap_or(node);
    if parent.is_logical() || parent.is(Kind::Unary) {
        return;
    }
    // In a sum, once is enough.
    let is_in_sum = parent.is(Kind::Binary) && ["+", "-"].contains(&parent.sign());
    let binds_tighter = parent.is(Kind::Binary) && ["*", "/", "//", "%"].contains(&parent.sign());
    for step in [" + 1", " - 1"]
        .into_iter()
        .filter(|_| !is_in_sum || parent.end() == node.end())
    {
        if binds_tighter {
            patches.replace(Slip::OffByOne, 45, node, format!("({}{step})", node.text()));
        } else {
            patches.add(Slip::OffByOne, 33, [Edit::insert(node.end(), step)]);
        }
    }
    for constant in ["0", "1"].into_iter().filter(|_| !node.is(Kind::Call)) {
        patches.replace(Slip::Variable, 58, node, constant);
    }
}
