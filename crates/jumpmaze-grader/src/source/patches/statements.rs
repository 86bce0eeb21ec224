//! A statement dropped, moved, copied or added, and one jump for another.

use jumpmaze_contest::lists::distinct;

use super::Patches;
use super::outline::Outline;
use crate::source::text::Edit;
use crate::source::tree::{Kind, Node};
use crate::source::{Slip, SourceLanguage};

/// A statement is moved or copied past at most this many others.
const MAX_DISTANCE: usize = 6;

pub(super) fn propose(outline: &Outline, patches: &mut Patches) {
    let is_statement = |node: &Node| {
        let is_plain = node.is(Kind::Simple) && node.text() != ";";
        is_plain
            || node.is_in(Kind::Block)
                && matches!(node.kind(), Kind::Declaration | Kind::If | Kind::Loop)
    };
    let mut statements: Vec<Node> = outline.nodes.iter().copied().filter(is_statement).collect();
    statements.sort_by_key(|it| it.end());

    for (place, &statement) in statements.iter().enumerate() {
        if statement.is(Kind::If) || statement.is(Kind::Loop) {
            compound(outline, statement, patches);
        }
        if statement.enclosing(Kind::Loop).is_some() && statement.is_in(Kind::Block) {
            in_loop(outline, statement, patches);
        }
        if statement.is(Kind::Simple) {
            patches.add(Slip::Extra, 60, [outline.dropped(statement)]);
            let near = &statements[place.saturating_sub(MAX_DISTANCE)
                ..statements.len().min(place + MAX_DISTANCE + 1)];
            moves(outline, statement, near, patches);
            running_best(outline, statement, patches);
        }
        if statement.next().is_none() && statement.is(Kind::Simple) || statement.is_in(Kind::If) {
            for jump in jumps(outline, statement)
                .iter()
                .filter(|_| statement.enclosing(Kind::If).is_some())
            {
                patches.add(
                    Slip::MissingStatement,
                    45,
                    outline.added_after(statement, jump),
                );
            }
        }
    }
    for jump in outline.all_of(Kind::Jump) {
        for other in jumps(outline, jump) {
            patches.replace(Slip::Jump, 25, jump, other);
        }
        if jump.parts().is_empty()
            || jump.enclosing(Kind::If).is_some()
            || jump.enclosing(Kind::Loop).is_some()
        {
            patches.add(Slip::Extra, 55, [outline.dropped(jump)]);
        }
        indentation(outline, jump, patches);
    }
    resets(outline, patches);
}

/// The ways to leave this place.
fn jumps(outline: &Outline, place: Node) -> Vec<String> {
    let end = outline.spell(";");
    let routine = place.routine();
    let mut jumps = Vec::new();
    if place.enclosing(Kind::Loop).is_some() {
        jumps.extend([format!("break{end}"), format!("continue{end}")]);
    }
    match routine.field("type").map(Node::text) {
        None if !routine.is(Kind::Function) => jumps.push("exit()".to_owned()),
        None | Some("void") => jumps.push(format!("return{end}")),
        Some(_) => {
            let returns = routine
                .all_of(Kind::Jump)
                .into_iter()
                .filter(|it| it.first().is_some_and(Node::is_literal));
            jumps.extend(distinct(
                returns.map(Node::on_one_line).chain(
                    outline
                        .language
                        .is_c_or_cpp()
                        .then(|| "return 0;".to_owned()),
                ),
            ));
        }
    }
    jumps
}

fn moves(outline: &Outline, statement: Node, near: &[Node], patches: &mut Patches) {
    let text = statement.on_one_line();
    for &other in near
        .iter()
        .filter(|it| **it != statement && it.routine() == statement.routine())
    {
        if statement.previous() == Some(other)
            || !outline.fits_at(statement, other.end() - usize::from(other.is(Kind::Simple)))
        {
            continue;
        }
        let added = outline.added_after(other, &text);
        // Out of a block that it ends, it can move only where no other edit is in the way.
        if other.end() != statement.end() {
            patches.add(
                Slip::Misplaced,
                52,
                added.iter().cloned().chain([outline.dropped(statement)]),
            );
        }
        patches.add(Slip::MissingStatement, 70, added);
    }
    indentation(outline, statement, patches);
}

/// Two short tests in the wrong order, and a value that should end this round of the loop.
fn in_loop(outline: &Outline, statement: Node, patches: &mut Patches) {
    let is_short_if = |it: &Node| it.is(Kind::If) && !it.text().contains('\n');
    if let Some(next) = statement
        .next()
        .filter(|it| is_short_if(it) && is_short_if(&statement))
    {
        patches.swap(36, statement, next).slips = vec![Slip::Misplaced];
    }
    let declared = statement
        .field("declarator")
        .and_then(|it| Some((it.declared_name()?, it.field("value")?)));
    if let Some((name, value)) = declared.or(statement.assignment())
        && name.is(Kind::Name)
        && value.is(Kind::Index)
    {
        let skip =
            outline.only_if(&format!("{} == 0", name.text())) + "continue" + outline.spell(";");
        if let Some(next) = statement.next() {
            patches.add(Slip::MissingTest, 45, outline.added_before(next, &skip));
        }
    }
}

/// `best = value` in a loop, where only the largest or the least is wanted.
fn running_best(outline: &Outline, statement: Node, patches: &mut Patches) {
    let Some((best, value)) = statement.assignment() else {
        return;
    };
    let is_repeated = statement.enclosing(Kind::Loop).is_some()
        || statement
            .routine()
            .field("body")
            .is_some_and(Node::is_recursive);
    if is_repeated
        && best.is(Kind::Name)
        && !value.is_literal()
        && !value.calls(|name| name != "max" && name != "min")
    {
        for sign in [">", "<"] {
            let test = outline.only_if(&format!("{} {sign} {}", value.on_one_line(), best.text()));
            patches.replace(
                Slip::MissingTest,
                52,
                statement,
                test + &statement.on_one_line(),
            );
        }
    }
}

/// In Python, a statement that belongs one level further out or in.
fn indentation(outline: &Outline, statement: Node, patches: &mut Patches) {
    let own = statement.indentation();
    let Some(start) = statement
        .start()
        .checked_sub(own.len())
        .filter(|_| outline.is_python())
    else {
        return;
    };
    let outer = statement
        .parent()
        .and_then(Node::parent)
        .filter(|_| statement.next().is_none());
    let last_block = statement.previous().and_then(|it| {
        it.all_of(Kind::Block)
            .into_iter()
            .find(|block| block.end() == it.end())
    });
    for other in outer
        .into_iter()
        .chain(last_block)
        .filter(|it| it.indentation() != own)
    {
        patches.add(
            Slip::Misplaced,
            35,
            [Edit::replace(start..statement.start(), other.indentation())],
        );
    }
}

fn compound(outline: &Outline, statement: Node, patches: &mut Patches) {
    let Some(keyword) = statement.signs().first().copied() else {
        return;
    };
    match statement.field("alternative") {
        None if keyword.text() == "if" => {
            patches.add(Slip::Extra, 65, [outline.dropped(statement)]);
            patches.replace(Slip::Jump, 50, keyword, "while");
        }
        None if keyword.text() == "while" => {
            patches.replace(Slip::Jump, 50, keyword, "if");
            // The head of a queue that never moves on.
            let counters = statement
                .condition()
                .map_or_else(Vec::new, |it| it.all_of(Kind::Name));
            let body = statement
                .field("body")
                .filter(|it| it.is(Kind::Block))
                .map_or_else(Vec::new, Node::parts);
            for counter in counters.iter().filter(|it| outline.is_atom(**it)).take(1) {
                let step = format!("{} += 1{}", counter.text(), outline.spell(";"));
                for &place in body.iter().take(3).chain(body.last()) {
                    patches.add(
                        Slip::MissingStatement,
                        42,
                        outline.added_after(place, &step),
                    );
                }
            }
        }
        _ => {}
    }
    // `else if`, where both may have to run.
    for sign in statement
        .all_of(Kind::If)
        .into_iter()
        .chain(statement.parts())
        .flat_map(Node::signs)
    {
        match sign.text() {
            "elif" => patches.replace(Slip::Extra, 30, sign, "if"),
            "else" if sign.next().is_some_and(|it| it.is(Kind::If)) => {
                patches.replace(Slip::Extra, 30, sign, "")
            }
            _ => {}
        }
    }
}

/// What one case leaves behind is cleared where the next begins.
fn resets(outline: &Outline, patches: &mut Patches) {
    let outermost = outline
        .all_of(Kind::Loop)
        .filter(|it| it.enclosing(Kind::Loop).is_none() && it.all_of(Kind::Call).len() > 1);
    let called = outline
        .all_of(Kind::Function)
        .filter(|it| it.declared_name().is_some_and(|name| name.text() != "main"));
    for (owner, cost) in outermost
        .map(|it| (it, 50))
        .chain(called.map(|it| (it, 44)))
    {
        let Some(first) = owner
            .field("body")
            .filter(|it| it.is(Kind::Block))
            .and_then(Node::first)
        else {
            continue;
        };
        let outside = outline
            .variables
            .iter()
            .filter(|it| it.scope.contains(&first.start()) && it.name.end() < owner.start());
        for variable in outside {
            let (name, class) = (variable.name.text(), variable.class);
            // It is best cleared where it is used.
            let is_used = owner.all_of(Kind::Name).iter().any(|it| it.text() == name);
            if owner.is(Kind::Function) && !is_used {
                continue;
            }
            let values = if class.type_name == "boolean" {
                &["false"][..]
            } else {
                &["0", "-1"]
            };
            let each =
                |reset: &dyn Fn(&str) -> String| values.iter().map(|value| reset(value)).collect();
            let resets: Vec<String> = match (outline.language, class.depth) {
                (SourceLanguage::Cpp, _)
                    if class.type_name.contains("queue") && !class.type_name.contains("deque") =>
                {
                    vec![format!("while (!{name}.empty()) {name}.pop();")]
                }
                _ if class.is_object => vec![format!("{name}.clear(){}", outline.spell(";"))],
                (_, 0) => each(&|value| format!("{name} = {value}{}", outline.spell(";"))),
                (SourceLanguage::C | SourceLanguage::Cpp, _) => ["0", "-1", "0x3f"]
                    .map(|value| format!("memset({name}, {value}, sizeof({name}));"))
                    .to_vec(),
                (SourceLanguage::Java, 1) => {
                    each(&|value| format!("java.util.Arrays.fill({name}, {value});"))
                }
                (SourceLanguage::Java, 2) => each(&|value| {
                    format!(
                        "for (int row = 0; row < {name}.length; row++) java.util.Arrays.fill({name}[row], {value});"
                    )
                }),
                _ => Vec::new(),
            };
            let global =
                (outline.is_python() && owner.is(Kind::Function)).then(|| format!("global {name}"));
            for reset in resets.into_iter().chain(global) {
                patches.add(
                    Slip::MissingStatement,
                    cost,
                    outline.added_before(first, &reset),
                );
            }
        }
    }
}
