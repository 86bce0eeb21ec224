//! Statements whose number of runs can show that they are wrong, each with its offset and the program
//! without it.

use super::Patch;
use super::outline::Outline;
use super::repeats::is_push;
use crate::source::tree::{Kind, Node, Tree};
use crate::source::{Slip, Source};

/// Those that print more than spaces.
pub fn without_prints(source: &Source) -> Vec<(usize, Patch)> {
    without(source, Slip::Extra, prints_words)
}

/// Those that add 1 to a variable for each state that is queued or taken up.
pub fn without_counters(source: &Source) -> Vec<(usize, Patch)> {
    without(source, Slip::CountsStates, counts_states)
}

fn without(source: &Source, slip: Slip, is_wanted: fn(Node) -> bool) -> Vec<(usize, Patch)> {
    let Some(tree) = Tree::new(source) else {
        return Vec::new();
    };
    let outline = Outline::new(&tree);
    // Python's runs are counted by the line, and a line is met again on each round of a loop in it.
    let has_own_count = |it: &Node| {
        !outline.is_python()
            || it.starts_its_line() && !it.text().contains(" for ") && !it.text().contains('\n')
    };
    let dropped = |it: Node| (it.start(), Patch::new(slip, 0, [outline.dropped(it)]));
    outline
        .all_of(Kind::Simple)
        .filter(|it| is_wanted(*it) && has_own_count(it))
        .map(dropped)
        .collect()
}

fn prints_words(statement: Node) -> bool {
    let call = pattern!(r"^(?:(?:std::)?cout|System\.out\.print\w*|printf?|puts)\b");
    let blank = pattern!(r#"^(?:[\s();<,]|(?:std::)?endl|end ?=|['"](?:\s|\\[nt])*['"])*$"#);
    let text = statement.text();
    call.find(text)
        .is_some_and(|it| !blank.is_match(&text[it.end()..]) && !text.contains("stderr"))
}

fn counts_states(statement: Node) -> bool {
    let adds_one = pattern!(r"^(?:\+\+\w+|\w+\+\+|\w+\s*(?:\+=|=\s*\w+\s*\+)\s*1)\s*;?$");
    let Some(block) = statement
        .parent()
        .filter(|it| it.is(Kind::Block) && adds_one.is_match(statement.text()))
    else {
        return false;
    };
    let takes = pattern!(r"^(?:pop|poll|remove|heappop)");
    let handles_state = |it: Node| {
        matches!(it.kind(), Kind::Simple | Kind::Declaration)
            && (is_push(it) || it.calls(|name| takes.is_match(name)))
    };
    block.parts().into_iter().any(handles_state)
        || block.is_in(Kind::Function) && block.is_recursive()
}
