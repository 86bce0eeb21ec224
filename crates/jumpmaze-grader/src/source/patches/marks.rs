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
    let tests = outline.all_of(Kind::If).filter_map(Node::condition);
    let tested = distinct(tests.flat_map(|it| it.all_of(Kind::Name)).map(Node::text));
    let marks = Vec::from_iter(outline.all_of(Kind::Simple).filter(|it| is_in_search(*it)));
    let mut patches = Patches(Vec::new());
    for table in tested {
        let own = marks.iter().filter(|it| filled(**it) == Some(table));
        let edits = Vec::from_iter(own.map(|it| outline.dropped(*it)));
        if !edits.is_empty() {
            patches.add(Slip::MarkHidesState, 0, edits);
        }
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

/// In a loop that queues states; or in a function that recurses, or queues for its caller.
fn is_in_search(statement: Node) -> bool {
    let queues = |part: &Node| {
        part.all_of(Kind::Simple)
            .into_iter()
            .any(|it| it != statement && is_push(it))
    };
    let is_queue_loop = |part: &Node| part.is(Kind::Loop) && queues(part);
    let routine = statement.routine();
    statement.ancestors().any(|it| is_queue_loop(&it))
        || queues(&routine)
            && (routine.field("body").is_some_and(Node::is_recursive)
                || !routine.all().iter().any(is_queue_loop))
}
