//! The places where a search takes up a state, and what in the source lets it do so again and again.

use crate::source::tree::{Kind, Node, Tree};
use crate::source::{Slip, Source};

/// A statement that queues a state, or a recursive call.
pub struct Expansion {
    pub offset: usize,
    /// Why it would run for one state many times, and where, if the source shows that.
    pub cause: Option<(Slip, usize)>,
}

pub(super) fn is_push(statement: Node) -> bool {
    let adds = pattern!(r"^(?i:push|emplace|append|add|offer|put|heappush|enq)");
    let stores_at_end = statement.assignment().is_some_and(|(target, _)| {
        let is_end = |name: &Node| pattern!(r"^(tail|rear|tt|back)$").is_match(name.text());
        target.is(Kind::Index) && !target.all_of(Kind::Step).is_empty()
            || !target.is(Kind::Name) && target.all_of(Kind::Name).iter().any(is_end)
    });
    stores_at_end || statement.calls(|name| adds.is_match(name)) || statement.is_recursive()
}

/// The queue at whose first item this call looks.
pub(super) fn takes_from_queue(call: Node<'_>) -> Option<&str> {
    call.callee()
        .filter(|name| ["front", "top"].contains(&name.text()))?;
    Some(call.field("function")?.first()?.text())
}

pub fn expansions(source: &Source) -> Vec<Expansion> {
    let Some(tree) = Tree::new(source) else {
        return Vec::new();
    };
    let expands = |it: &Node| match it.kind() {
        Kind::Simple => is_push(*it),
        Kind::Jump | Kind::Declaration => it.is_recursive(),
        _ => false,
    };
    let expansion = |statement: Node| Expansion {
        offset: statement
            .field("declarator")
            .and_then(|it| it.field("value"))
            .unwrap_or(statement)
            .start(),
        cause: cause(statement).map(|(slip, node)| (slip, node.start())),
    };
    tree.root()
        .all()
        .into_iter()
        .filter(expands)
        .map(expansion)
        .collect()
}

fn cause<'t>(expansion: Node<'t>) -> Option<(Slip, Node<'t>)> {
    let is_recursive = expansion.is_recursive();
    let search = if is_recursive {
        expansion.routine()
    } else {
        expansion.ancestors().find(|it| it.sign() == "while")?
    };
    let settings: Vec<(Node, Node)> = search
        .all_of(Kind::Assignment)
        .into_iter()
        .filter_map(Node::sides)
        .collect();
    let items = || settings.iter().filter(|(target, _)| target.is(Kind::Index));

    if is_recursive {
        // Each change to an item, and whether it clears it.
        let assigned = items()
            .map(|&(item, value)| (item, value.number() == Some(0) || value.rule() == "false"));
        let steps = search.all_of(Kind::Step).into_iter();
        let stepped = steps.filter_map(|it| {
            Some((
                it.first().filter(|it| it.is(Kind::Index))?,
                it.sign() == "--",
            ))
        });
        let changes = Vec::from_iter(assigned.chain(stepped));
        let array = |item: Node<'t>| item.indexed().map(|(name, _)| name.text());
        let was_set = |item| {
            changes.iter().any(|&(other, clears)| {
                !clears && other.start() < expansion.start() && array(other) == array(item)
            })
        };
        let mut later = changes
            .iter()
            .filter(|(item, _)| item.start() > expansion.start());
        if let Some(&(item, _)) = later.find(|&&(item, clears)| clears && was_set(item)) {
            return Some((Slip::MarkTakenBack, item));
        }
        if let Some(test) = search
            .all_of(Kind::If)
            .into_iter()
            .find(|it| takes_zero_for_unknown(*it))
        {
            return Some((Slip::MemoOfZero, test));
        }
    }
    // Nothing that is written down about a state is looked at first, here or by another function.
    let root = search.ancestors().last()?;
    let is_own = |name: &str| {
        root.all_of(Kind::Function)
            .iter()
            .filter(|it| **it != search)
            .filter_map(|it| it.declared_name())
            .any(|own| own.text() == name)
    };
    let keeps = |statement: &Node| *statement != expansion && !is_push(*statement);
    let statements = search.all_of(Kind::Simple).into_iter().filter(keeps);
    let changes = statements
        .flat_map(Node::all)
        .filter(|it| it.is(Kind::Assignment) || it.is(Kind::Step));
    let written =
        Vec::from_iter(changes.filter_map(|it| it.first()?.all_of(Kind::Index).first().copied()));
    let table = |item: Node<'t>| item.all_of(Kind::Name).first().map(|it| it.text());
    let is_looked_at = |item: Node<'t>| {
        item.start() < expansion.start()
            && !written.iter().any(|it| it.start() == item.start())
            && written.iter().any(|it| table(*it) == table(item))
    };
    let marks_as_it_tests = |step: &Node| {
        step.enclosing(Kind::Simple).is_none() && !step.all_of(Kind::Index).is_empty()
    };
    let may_use_set = pattern!(
        r"(?i)\b(not in\b|if .* in\b|(count|find|contains\w*|insert)\s*\(|\w*cache|hash\w)"
    )
    .is_match(
        search
            .parent()
            .filter(|it| it.rule() == "decorated_definition")
            .unwrap_or(search)
            .text(),
    );
    let has_mark = search.all_of(Kind::Index).into_iter().any(is_looked_at)
        || search.all_of(Kind::Step).iter().any(marks_as_it_tests)
        || is_recursive && items().next().is_some();
    (!has_mark && !may_use_set && !search.calls(is_own)).then_some((Slip::MissingMark, expansion))
}

/// `if (memo[x][y]) return memo[x][y];`
fn takes_zero_for_unknown(test: Node) -> bool {
    let Some(mut item) = test.condition() else {
        return false;
    };
    if let Some((left, right)) = item.sides() {
        if right.number() != Some(0) || !["!=", ">"].contains(&item.sign()) {
            return false;
        }
        item = left;
    }
    let is_returned = |jump: &Node| jump.first().is_some_and(|it| it.text() == item.text());
    item.is(Kind::Index)
        && test
            .field("consequence")
            .is_some_and(|it| it.all_of(Kind::Jump).iter().any(is_returned))
}
