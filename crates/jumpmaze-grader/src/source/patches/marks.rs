//! A search with its marks switched off. It is far too slow, but it loses no state.

use jumpmaze_contest::lists::distinct;

use super::Patch;
use super::outline::Outline;
use super::repeats::is_push;
use crate::source::tree::{Kind, Node, Tree};
use crate::source::{Slip, Source};

/// For each table or set that a search both tests and fills, the program that does not fill it.
pub fn without_marks(source: &Source) -> Vec<Patch> {
    let Some(tree) = Tree::new(source) else {
        return Vec::new();
    };
    let outline = Outline::new(&tree);
    let statements = outline.all_of(Kind::Simple);
    let marks = Vec::from_iter(
        statements.filter_map(|it| Some((filled(it).filter(|table| is_in_search(it, table))?, it))),
    );
    let without = |table: &str| {
        let own = marks.iter().filter(|(other, _)| *other == table);
        Patch::new(
            Slip::MarkHidesState,
            0,
            own.map(|(_, it)| outline.dropped(*it)),
        )
    };
    let tables = distinct(marks.iter().map(|(table, _)| *table));
    tables.into_iter().map(without).collect()
}

/// The table or set that it writes to.
fn filled(statement: Node<'_>) -> Option<&str> {
    let change = statement
        .first()
        .filter(|it| it.is(Kind::Assignment) || it.is(Kind::Step));
    let sets_item = change
        .and_then(Node::first)
        .is_some_and(|it| it.is(Kind::Index));
    let writes = sets_item || statement.calls(|name| ["add", "insert"].contains(&name));
    statement
        .all_of(Kind::Name)
        .first()
        .filter(|_| writes)
        .map(|it| it.text())
}

/// In a loop that tests this table and queues states; or in a function that does, and has no such loop or
/// recurses. The test may be in a function of its own.
fn is_in_search(statement: Node, table: &str) -> bool {
    let names_it = |code: Node| code.all_of(Kind::Name).iter().any(|it| it.text() == table);
    let functions = statement
        .ancestors()
        .last()
        .map_or_else(Vec::new, |it| it.all_of(Kind::Function));
    let testers = Vec::from_iter(
        functions
            .into_iter()
            .filter(|it| names_it(*it))
            .filter_map(Node::declared_name)
            .map(Node::text),
    );
    let searches = |part: &Node| {
        let mut tests = part
            .all_of(Kind::If)
            .into_iter()
            .filter_map(Node::condition);
        tests.any(|it| names_it(it) || it.calls(|name| testers.contains(&name)))
            && part
                .all_of(Kind::Simple)
                .into_iter()
                .any(|it| it != statement && is_push(it))
    };
    let is_search_loop = |part: &Node| part.is(Kind::Loop) && searches(part);
    let routine = statement.routine();
    statement.ancestors().any(|it| is_search_loop(&it))
        || searches(&routine)
            && (routine.field("body").is_some_and(Node::is_recursive)
                || !routine.all().iter().any(is_search_loop))
}
