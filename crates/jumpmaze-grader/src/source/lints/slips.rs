//! Slips of the pen that still compile.

use super::{Edit, LintKind, Lints, Source};
use crate::source::compiler::Message;
use crate::source::text::span;
use crate::source::tree::{Kind, Node};

pub(super) fn in_statement(node: Node, lints: &mut Lints) {
    if node.is_in(Kind::Simple) && node.is(Kind::Binary) && node.sign() == "==" {
        let fix = Edit::replace(node.signs()[0].range(), "=");
        lints.add(LintKind::ComparisonAsStatement, node.start(), [fix]);
    }
    // A second pair of brackets says that the assignment is meant.
    if let Some(test) = node.condition()
        && test.is(Kind::Assignment)
        && test.sign() == "="
        && test.parent() == node.field("condition")
    {
        let offset = test.signs()[0].start();
        let fix = Edit::insert(offset, "=");
        lints.add(LintKind::AssignmentInCondition, offset, [fix]);
    }

    let body = match node.kind() {
        Kind::If => node.field("consequence"),
        Kind::Loop if node.sign() != "do" => node.field("body"),
        _ => node.first().filter(|_| node.rule() == "else_clause"),
    };
    let Some(body) = body else { return };
    // An empty loop is also written on purpose, to skip characters.
    if body.text() == ";" && node.next().is_some() && !node.text().contains("getchar") {
        let fix = Edit::replace(body.range(), " ");
        lints.add(LintKind::StraySemicolon, body.start(), [fix]);
    } else if matches!(body.kind(), Kind::Simple | Kind::Jump) && body.starts_its_line() {
        let is_beside = |it: &Node| it.indentation() == body.indentation();
        let whole = node.ancestors().take_while(|it| !it.is(Kind::Block)).last();
        let after = whole.unwrap_or(node).next();
        let beside = std::iter::successors(after, |it| it.next()).take_while(is_beside);
        if let Some(last) = beside.last()
            && body.indentation().len() > node.indentation().len()
            && whole.is_none_or(|it| it.end() == body.end())
        {
            let head = node.text()[..body.start() - node.start()].trim_end();
            let fix = [
                Edit::insert(node.start() + head.len(), " {"),
                Edit::insert(last.end(), " }"),
            ];
            lints.add(LintKind::MissingBraces, node.start(), fix);
        }
    }
}

/// What only C and C++ allow.
pub(super) fn in_c(node: Node, lints: &mut Lints) {
    let is_order = |it: Node| it.is_comparison() && it.sign().starts_with(['<', '>']);
    if let Some((left, right)) = node.sides() {
        if let Some((_, middle)) = left.sides().filter(|_| is_order(node) && is_order(left)) {
            let fix = Edit::insert(middle.end(), format!(" && {}", middle.on_one_line()));
            lints.add(LintKind::ChainedComparison, node.start(), [fix]);
        }
        if let Some((bits, _)) = right.sides().filter(|_| right.is_comparison())
            && ["&", "|", "^"].contains(&node.sign())
            && !left.is_comparison()
        {
            let fix = [
                Edit::insert(left.start(), "("),
                Edit::insert(bits.end(), ")"),
            ];
            lints.add(LintKind::Precedence, node.start(), fix);
        }
    }
    let is_case = |it: &Node| it.rule() == "case_statement";
    if is_case(&node)
        && node.next().is_some_and(|it| is_case(&it))
        && !node.all_of(Kind::Simple).is_empty()
        && node.all_of(Kind::Jump).iter().all(|it| it.is_in(Kind::If))
    {
        let fix = Edit::insert(node.end(), " break;");
        lints.add(LintKind::MissingBreak, node.end(), [fix]);
    }
}

pub(super) fn missing_returns(source: &Source, messages: &[Message], lints: &mut Lints) {
    let warning = pattern!("no return statement|control reaches end|does not return a value");
    for message in messages.iter().filter(|it| warning.is_match(it.text)) {
        if let Some(brace) = source.bare[message.offset..].find('}') {
            let fix = Edit::insert(message.offset + brace, " return 0; ");
            lints.add(LintKind::NoReturnValue, message.offset, [fix]);
        }
    }
}

pub(super) fn pascal(source: &Source, lints: &mut Lints) {
    for found in pattern!(r"(?i)\b(?:then|do|else)\s*(;)").captures_iter(&source.bare) {
        lints.add_replaced(LintKind::StraySemicolon, span(&found, 1), " ");
    }
}

pub(super) fn recursion_limit(root: Node, lints: &mut Lints) {
    let calls = root.all_of(Kind::Call);
    let Some(recursive) = calls.iter().find(|it| it.is_recursive()) else {
        return;
    };
    let raised = "import sys; sys.setrecursionlimit(10**7)\n";
    let sets_limit = |it: &&Node| {
        it.callee()
            .is_some_and(|name| name.text() == "setrecursionlimit")
    };
    let limits = calls
        .iter()
        .filter(sets_limit)
        .flat_map(|it| it.arguments());
    let fix = limits.map(|limit| Edit::replace(limit.range(), "10**7"));
    let start = recursive.routine().start();
    lints.add(
        LintKind::RecursionLimit,
        start,
        fix.chain([Edit::insert(0, raised)]),
    );
}
