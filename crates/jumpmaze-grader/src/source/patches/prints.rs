//! The statements that print something.

use super::outline::Outline;
use super::{Patch, Patches};
use crate::source::tree::{Kind, Node, Tree};
use crate::source::{Slip, Source};

/// For each statement that prints more than spaces, its offset and the program without it.
pub fn without_prints(source: &Source) -> Vec<(usize, Patch)> {
    let Some(tree) = Tree::new(source) else {
        return Vec::new();
    };
    let outline = Outline::new(&tree);
    let without = |print: Node| {
        let mut patches = Patches(Vec::new());
        (
            print.start(),
            patches
                .add(Slip::Extra, 0, [outline.dropped(print)])
                .clone(),
        )
    };
    // Python's runs are counted by the line, and a line is met again on each round of a loop in it.
    let has_own_count = |it: &Node| {
        !outline.is_python()
            || it.starts_its_line() && !it.text().contains(" for ") && !it.text().contains('\n')
    };
    outline
        .all_of(Kind::Simple)
        .filter(|it| prints_words(*it) && has_own_count(it))
        .map(without)
        .collect()
}

fn prints_words(statement: Node) -> bool {
    let call = pattern!(r"^(?:(?:std::)?cout|System\.out\.print\w*|printf?|puts)\b");
    let blank = pattern!(r#"^(?:[\s();<,]|(?:std::)?endl|end ?=|['"](?:\s|\\[nt])*['"])*$"#);
    let text = statement.text();
    call.find(text)
        .is_some_and(|it| !blank.is_match(&text[it.end()..]) && !text.contains("stderr"))
}
