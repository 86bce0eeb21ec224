//! Slips of the pen that still compile.

use std::ops::Range;

use super::{Edit, LintKind, Lints, Source};
use crate::source::compiler::Message;
use crate::source::syntax::{calls, depth};
use crate::source::text::span;

fn indentation(line: &str) -> usize {
    let spaces = line.chars().take_while(|c| c.is_whitespace());
    spaces.map(|c| if c == '\t' { 4 } else { 1 }).sum()
}

/// The offset at which the lines after `line` stop being indented more than it is.
fn end_of_block(code: &str, line: Range<usize>) -> usize {
    let outer = indentation(&code[line.clone()]);
    let mut end = line.end;
    for next in code[line.end..].split('\n').skip(1) {
        if !next.trim().is_empty() && indentation(next) <= outer {
            break;
        }
        end += next.len() + 1;
    }
    end
}

/// `=` for `==`, and a `;` that ends an `if` or a loop at once.
pub(super) fn in_conditions(source: &Source, lints: &mut Lints) {
    let code = &source.bare;
    for head in calls(code, &["if", "while", "for"]) {
        let condition = &code[head.inside.clone()];
        for found in pattern!(r"[\w\])\s]=[^=]").find_iter(condition) {
            if head.name != "for" && depth(&condition[..=found.start()]) == 0 {
                let offset = head.inside.start + found.start() + 1;
                let fix = Edit::insert(offset, "=");
                lints.add(LintKind::AssignmentInCondition, offset, [fix]);
            }
        }

        let after = code[head.whole.end..].trim_start();
        let Some(rest) = after.strip_prefix(';') else {
            continue;
        };
        // Empty loops are also written on purpose: to skip characters, or to end a `do`.
        let ends_do = head.name == "while"
            && code[..head.whole.start].trim_end().ends_with('}')
            && pattern!(r"\bdo\b").is_match(&code[..head.whole.start]);
        let is_meant =
            ends_do || condition.contains("getchar") || rest.trim_start().starts_with('}');
        if !is_meant {
            let offset = code.len() - after.len();
            let fix = Edit::replace(offset..offset + 1, " ");
            lints.add(LintKind::StraySemicolon, offset, [fix]);
        }
    }
}

/// Those of GCC's warnings whose fix is plain.
pub(super) fn warned_of(source: &Source, messages: &[Message], lints: &mut Lints) {
    let code = &source.bare;
    for (place, message) in messages.iter().enumerate() {
        let Some(line) = source.range_of_line(message.line) else {
            continue;
        };
        let text = &code[line.clone()];
        let in_code = |range: Range<usize>| line.start + range.start..line.start + range.end;
        let says = |words| message.text.contains(words);
        let mut add = |kind, fix: Vec<Edit>| lints.add(kind, message.offset, fix);

        if says("no return statement") || says("control reaches end") {
            if let Some(brace) = code[message.offset..].find('}') {
                let fix = Edit::insert(message.offset + brace, " return 0; ");
                add(LintKind::NoReturnValue, vec![fix]);
            }
        } else if says("has no effect") || says("with no effect") || says("computed is not used") {
            let statement = pattern!(r"(?:^|[;{})]|else)\s*[\w.\[\]+\-]+\s*(==)[^;()]*;");
            for found in statement.captures_iter(text) {
                let fix = Edit::replace(in_code(span(&found, 1)), "=");
                add(LintKind::ComparisonAsStatement, vec![fix]);
            }
        } else if says("mathematical meaning") {
            let chain = pattern!(r"[^<>][<>]=?\s*([\w.\[\]+\-* ]+?)\s*[<>]=?[^<>]");
            for found in chain.captures_iter(text) {
                let end = in_code(span(&found, 1)).end;
                let fix = Edit::insert(end, format!(" && {}", &found[1]));
                add(LintKind::ChainedComparison, vec![fix]);
            }
        } else if says("comparison in operand") {
            let bits = pattern!(r"([\w.\[\]>]+\s*[&|^]\s*(?:[\w.\[\]]+|\([^()]*\)))\s*[=!]=");
            for found in bits.captures_iter(text) {
                let fix = Edit::replace(in_code(span(&found, 1)), format!("({})", &found[1]));
                add(LintKind::Precedence, vec![fix]);
            }
        } else if says("does not guard") {
            if text.trim_end().ends_with(')') || text.trim_end().ends_with("else") {
                // Before any comment that ends the line.
                let open = line.start + text.trim_end().len();
                let close = code[..end_of_block(code, line.clone())].trim_end().len();
                let fix = vec![Edit::insert(open, " {"), Edit::insert(close, " }")];
                add(LintKind::MissingBraces, fix);
            }
        } else if says("may fall through")
            && let Some(next_case) = messages.get(place + 1).filter(|next| next.is_note)
        {
            let fix = Edit::insert(next_case.offset, "break; ");
            add(LintKind::MissingBreak, vec![fix]);
        }
    }
}

pub(super) fn pascal(source: &Source, lints: &mut Lints) {
    for found in pattern!(r"(?i)\b(?:then|do|else)\s*(;)").captures_iter(&source.bare) {
        let range = span(&found, 1);
        let offset = range.start;
        lints.add(
            LintKind::StraySemicolon,
            offset,
            [Edit::replace(range, " ")],
        );
    }
}

pub(super) fn python(source: &Source, lints: &mut Lints) {
    let code = &source.bare;
    let statement = pattern!(r"(?m)^[ \t]*[\w.]+(?:\[[^=\n]*\])? *(==)[^:\n]*$");
    for found in statement.captures_iter(code) {
        let range = span(&found, 1);
        if depth(&code[..range.start]) == 0 {
            let offset = range.start;
            let fix = Edit::replace(range, "=");
            lints.add(LintKind::ComparisonAsStatement, offset, [fix]);
        }
    }

    for found in pattern!(r"(?m)^[ \t]*def (\w+).*").captures_iter(code) {
        let heading = span(&found, 0);
        let body = &code[heading.end..end_of_block(code, heading.clone())];
        if calls(body, &[&found[1]]).is_empty() {
            continue;
        }
        let raised = "import sys; sys.setrecursionlimit(10**7)\n";
        let mut fix = vec![Edit::insert(0, raised)];
        let limits = calls(code, &["setrecursionlimit"]).into_iter();
        fix.extend(limits.map(|limit| Edit::replace(limit.inside, "10**7")));
        lints.add(LintKind::RecursionLimit, heading.start, fix);
        break;
    }
}
