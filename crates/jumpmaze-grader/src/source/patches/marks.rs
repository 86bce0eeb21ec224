//! A search with its marks switched off. It is far too slow, but it loses no state.

use super::outline::{Outline, distinct};
use super::repeats::is_push;
use super::{Patch, Patches};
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
    let mut patches = Patches(Vec::new());
    for table in distinct(marks.iter().map(|(table, _)| *table)) {
        let own = marks.iter().filter(|(other, _)| *other == table);
        patches.add(
            Slip::MarkHidesState,
            0,
            own.map(|(_, it)| outline.dropped(*it)),
        );
    }
    patches.0
}

/// The table or set that it writes to. A distance that is worked out from another is no mere mark.
fn filled(statement: Node<'_>) -> Option<&str> {
    let names = statement.all_of(Kind::Name);
    let (table, others) = names.split_first()?;
    let sets_item = statement
        .assignment()
        .is_some_and(|(item, _)| item.is(Kind::Index));
    let writes = sets_item || statement.calls(|name| ["add", "insert"].contains(&name));
    (writes && others.iter().all(|it| it.text() != table.text())).then(|| table.text())
}

/// In a loop that tests this table and queues states; or in a function that does, and has no such loop or recurses.
fn is_in_search(statement: Node, table: &str) -> bool {
    let searches = |part: &Node| {
        let tests = part
            .all_of(Kind::If)
            .into_iter()
            .filter_map(Node::condition);
        tests
            .flat_map(|it| it.all_of(Kind::Name))
            .any(|it| it.text() == table)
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
