//! Seeing the end of the input, and getting the output out.

use super::{Edit, LintKind, Lints, Source};
use crate::source::syntax::{Call, calls, closing};
use crate::source::text::span;

pub(super) fn end_of_input(source: &Source, lints: &mut Lints) {
    let code = &source.bare;
    let loops = calls(code, &["while", "for"]);
    for read in calls(code, &["scanf", "fscanf"]) {
        let holds_it = |it: &&Call| it.inside.contains(&read.whole.start);
        let Some(around) = loops.iter().find(holds_it) else {
            continue;
        };
        let before = code[..read.whole.start].trim_end();
        let after = &code[read.whole.end..];
        if !before.ends_with(['(', '&', ';']) {
            continue;
        }
        // At the end of the input `scanf` gives -1, which counts as true.
        let edit = if pattern!(r"^\s*(\)|&&|;)").is_match(after) {
            Edit::insert(read.whole.end, " > 0")
        } else if let Some(test) = pattern!(r"^\s*!=\s*(0|NULL)\b").find(after) {
            Edit::replace(read.whole.end..read.whole.end + test.end(), " > 0")
        } else if around.name == "while"
            && let Some(comma) = pattern!(r"^\s*,").find(after)
        {
            Edit::replace(read.whole.end..read.whole.end + comma.end(), " > 0 &&")
        } else {
            continue;
        };
        lints.add(LintKind::EndNeverSeen, read.whole.start, [edit]);
    }

    let endless = pattern!(concat!(
        r"(?:while\s*\(\s*(?:1|true)\s*\)|for\s*\(\s*;\s*;\s*\))\s*\{\s*(?:(?:int|long)\b[^;]*;\s*)*",
        r"((f?scanf\s*\()[^;]*|(?:std::)?[cf]in\s*>>[^;]*);"
    ));
    for found in endless.captures_iter(code) {
        let read = span(&found, 1);
        let test = if found.get(2).is_some() { " > 0" } else { "" };
        let fix = [
            Edit::insert(read.start, "if (!("),
            Edit::insert(read.end, format!("{test})) break")),
        ];
        lints.add(LintKind::EndNeverSeen, read.start, fix);
    }

    // These are true only after a read has failed, and the last line break is still to be read.
    let late = pattern!(r"while\s*\(\s*(!\s*feof\s*\(\s*(\w+)\s*\)|!\s*([\w:]+)\.eof\s*\(\s*\))");
    for found in late.captures_iter(code) {
        let test = match found.get(2) {
            Some(file) => format!("(fscanf({0}, \" \"), !feof({0}))", file.as_str()),
            None => format!("!({} >> std::ws).eof()", &found[3]),
        };
        lints.add_replaced(LintKind::EndSeenLate, span(&found, 1), test);
    }
}

pub(super) fn unsynchronised(source: &Source, lints: &mut Lints) {
    let code = &source.bare;
    let switches = pattern!(r"sync_with_stdio\s*\(\s*(false|0|NULL)\s*\)").captures_iter(code);
    let fix = switches.map(|found| Edit::replace(span(&found, 1), "true"));
    let reads_both = pattern!(r"\b(scanf|getchar|f?gets)\b").is_match(code)
        && pattern!(r"cin\s*(>>|[,)]|\.get)").is_match(code);
    let writes_both = pattern!(r"\b(printf|puts|putchar)\b").is_match(code)
        && pattern!(r"cout\s*<<").is_match(code);
    if reads_both || writes_both {
        lints.add_everywhere(LintKind::MixedStreams, fix.collect());
    } else if code.contains("fclose") {
        lints.add_everywhere(LintKind::ClosedBeforeFlush, fix.collect());
    }
}

pub(super) fn pascal(source: &Source, lints: &mut Lints) {
    let code = &source.bare.to_ascii_lowercase();
    for found in pattern!(r"\b(?:while\s+not|until)[\s(]+(eof)\b").captures_iter(code) {
        lints.add_replaced(LintKind::EndSeenLate, span(&found, 1), "seekeof");
    }

    let closes = calls(code, &["close", "closefile"]);
    let may_leave_early = pattern!(r"\b(halt|exit)\b").is_match(code);
    for opening in calls(code, &["rewrite"]) {
        let file = &code[opening.arguments[0].clone()];
        let is_closed = closes
            .iter()
            .any(|it| &code[it.arguments[0].clone()] == file);
        // Free Pascal closes `output` itself.
        if file == "output" || (is_closed && !may_leave_early) {
            continue;
        }
        for write in calls(code, &["write", "writeln"]) {
            if &code[write.arguments[0].clone()] == file {
                let fix = [
                    Edit::insert(write.whole.start, "begin "),
                    Edit::insert(write.whole.end, format!("; flush({file}) end ")),
                ];
                lints.add(LintKind::OutputNotClosed, opening.whole.start, fix);
            }
        }
    }
}

pub(super) fn java(source: &Source, lints: &mut Lints) {
    let code = &source.bare;
    if code.contains("nextInt") {
        for found in pattern!(r"while\s*\(\s*\w+\.(hasNextLine)\b").captures_iter(code) {
            lints.add_replaced(LintKind::EndSeenLate, span(&found, 1), "hasNext");
        }
    }

    let writers = pattern!(r"(\w+)\s*=\s*new\s+(?:Print|Buffered|File|OutputStream)Writer\b");
    let writes = pattern!(r"([\w.]+)\.(?:print|println|printf|write|newLine)\s*\(");
    for writer in writers.captures_iter(code) {
        let name = &writer[1];
        for write in writes.captures_iter(code).filter(|write| &write[1] == name) {
            let call = span(&write, 0);
            if let Some(close) = closing(code, call.end - 1)
                && code[close + 1..].starts_with(';')
            {
                let fix = [
                    Edit::insert(call.start, "{ "),
                    Edit::insert(close + 2, format!(" {name}.flush(); }}")),
                ];
                lints.add(LintKind::OutputNotClosed, span(&writer, 0).start, fix);
            }
        }
    }
}
