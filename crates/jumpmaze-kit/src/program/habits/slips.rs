//! Slips of the pen that still compile.

use std::ops::Range;

use super::Edit;
use super::HabitKind;
use super::Habits;
use super::Source;
use crate::program::compiler::Message;
use crate::program::source::span;
use crate::program::syntax::calls;
use crate::program::syntax::depth;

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
pub(super) fn in_conditions(source: &Source, habits: &mut Habits) {
    let code = &source.bare;
    for head in calls(code, &["if", "while", "for"]) {
        let condition = &code[head.inside.clone()];
        for found in pattern!(r"[\w\])\s]=[^=]").find_iter(condition) {
            if head.name != "for" && depth(&condition[..=found.start()]) == 0 {
                let offset = head.inside.start + found.start() + 1;
                let cure = Edit::insert(offset, "=");
                habits.add(HabitKind::AssignmentInCondition, offset, [cure]);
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
            let cure = Edit::replace(offset..offset + 1, " ");
            habits.add(HabitKind::StraySemicolon, offset, [cure]);
        }
    }
}

/// Those of GCC's warnings whose cure is plain.
pub(super) fn warned_of(source: &Source, messages: &[Message], habits: &mut Habits) {
    let code = &source.bare;
    for (place, message) in messages.iter().enumerate() {
        let Some(line) = source.range_of_line(message.line) else {
            continue;
        };
        let text = &code[line.clone()];
        let in_code = |range: Range<usize>| line.start + range.start..line.start + range.end;
        let says = |words| message.text.contains(words);
        let mut add = |kind, cure: Vec<Edit>| habits.add(kind, message.offset, cure);

        if says("no return statement") || says("control reaches end") {
            if let Some(brace) = code[message.offset..].find('}') {
                let cure = Edit::insert(message.offset + brace, " return 0; ");
                add(HabitKind::NoReturnValue, vec![cure]);
            }
        } else if says("has no effect") || says("with no effect") || says("computed is not used") {
            let statement = pattern!(r"(?:^|[;{})]|else)\s*[\w.\[\]+\-]+\s*(==)[^;()]*;");
            for found in statement.captures_iter(text) {
                let cure = Edit::replace(in_code(span(&found, 1)), "=");
                add(HabitKind::ComparisonAsStatement, vec![cure]);
            }
        } else if says("mathematical meaning") {
            let chain = pattern!(r"[^<>][<>]=?\s*([\w.\[\]+\-* ]+?)\s*[<>]=?[^<>]");
            for found in chain.captures_iter(text) {
                let end = in_code(span(&found, 1)).end;
                let cure = Edit::insert(end, format!(" && {}", &found[1]));
                add(HabitKind::ChainedComparison, vec![cure]);
            }
        } else if says("comparison in operand") {
            let bits = pattern!(r"([\w.\[\]>]+\s*[&|^]\s*(?:[\w.\[\]]+|\([^()]*\)))\s*[=!]=");
            for found in bits.captures_iter(text) {
                let cure = Edit::replace(in_code(span(&found, 1)), format!("({})", &found[1]));
                add(HabitKind::Precedence, vec![cure]);
            }
        } else if says("does not guard") {
            if text.trim_end().ends_with(')') || text.trim_end().ends_with("else") {
                // Before any comment that ends the line.
                let open = line.start + text.trim_end().len();
                let close = code[..end_of_block(code, line.clone())].trim_end().len();
                let cure = vec![Edit::insert(open, " {"), Edit::insert(close, " }")];
                add(HabitKind::MissingBraces, cure);
            }
        } else if says("may fall through")
            && let Some(next_case) = messages.get(place + 1).filter(|next| next.is_note)
        {
            let cure = Edit::insert(next_case.offset, "break; ");
            add(HabitKind::MissingBreak, vec![cure]);
        }
    }
}

pub(super) fn pascal(source: &Source, habits: &mut Habits) {
    for found in pattern!(r"(?i)\b(?:then|do|else)\s*(;)").captures_iter(&source.bare) {
        let range = span(&found, 1);
        let offset = range.start;
        habits.add(
            HabitKind::StraySemicolon,
            offset,
            [Edit::replace(range, " ")],
        );
    }
}

pub(super) fn python(source: &Source, habits: &mut Habits) {
    let code = &source.bare;
    let statement = pattern!(r"(?m)^[ \t]*[\w.]+(?:\[[^=\n]*\])? *(==)[^:\n]*$");
    for found in statement.captures_iter(code) {
        let range = span(&found, 1);
        if depth(&code[..range.start]) == 0 {
            let offset = range.start;
            let cure = Edit::replace(range, "=");
            habits.add(HabitKind::ComparisonAsStatement, offset, [cure]);
        }
    }

    for found in pattern!(r"(?m)^[ \t]*def (\w+).*").captures_iter(code) {
        let heading = span(&found, 0);
        let body = &code[heading.end..end_of_block(code, heading.clone())];
        if calls(body, &[&found[1]]).is_empty() {
            continue;
        }
        let raised = "import sys; sys.setrecursionlimit(10**7)\n";
        let mut cure = vec![Edit::insert(0, raised)];
        let limits = calls(code, &["setrecursionlimit"]).into_iter();
        cure.extend(limits.map(|limit| Edit::replace(limit.inside, "10**7")));
        habits.add(HabitKind::RecursionLimit, heading.start, cure);
        break;
    }
}
