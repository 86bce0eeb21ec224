//! What a beginner may have typed, when a compiler refuses a source.

use super::compiler::first_error_line;
use super::text::Edit;
use super::{ChangedLine, Plan, Source};

#[derive(Clone, Debug, PartialEq)]
pub enum TypoKind {
    /// A sign from a Chinese input method.
    WideSign {
        typed: char,
        meant: char,
    },
    /// One that only looks like a space, or cannot be seen at all.
    OddSpace,
    /// The library already has something of this name.
    NameTaken(String),
    MissingSemicolon,
}

/// It is only a suspicion until the compiler has less to say of `fixed`.
pub struct Typo {
    pub kind: TypoKind,
    pub line: ChangedLine,
    pub fixed: Plan,
}

fn plain(sign: char) -> Option<char> {
    match sign {
        '\u{ff01}'..='\u{ff5e}' if !sign.is_alphabetic() => char::from_u32(sign as u32 - 0xfee0),
        '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' | '\u{feff}' => Some(' '),
        _ => {
            let place = "“”‘’。【】《》".chars().position(|it| it == sign)?;
            "\"\"''.[]<>".chars().nth(place)
        }
    }
}

fn odd_characters(source: &Source) -> Option<(TypoKind, Vec<Edit>)> {
    let odd = || {
        source
            .bare
            .char_indices()
            .filter_map(|(at, typed)| Some((at, typed, plain(typed)?)))
    };
    let kind = match odd().next()? {
        (_, _, ' ') => TypoKind::OddSpace,
        (_, typed, meant) => TypoKind::WideSign { typed, meant },
    };
    let edit =
        |(at, typed, meant): (usize, char, char)| Edit::replace(at..at + typed.len_utf8(), meant);
    Some((kind, odd().map(edit).collect()))
}

fn taken_name(plan: &Plan, printed: &str) -> Option<(TypoKind, Vec<Edit>)> {
    let clash = pattern!(concat!(
        r"error: (?:redefinition of |reference to |conflicting types for )?'(?:[^'(]*[ *])?(\w+)[^']*'",
        r"(?: redeclared as different| as different kind| is ambiguous)"
    ));
    let found = clash.captures(printed)?;
    let is_in_header = |line: &str| line.contains(": note: ") && !line.starts_with(&plan.file());
    if !printed.lines().any(is_in_header) {
        return None;
    }
    let uses = pattern!(r"\w+")
        .find_iter(&plan.source.bare)
        .filter(|it| it.as_str() == &found[1]);
    let edits = uses.map(|it| Edit::replace(it.range(), format!("my_{}", it.as_str())));
    Some((TypoKind::NameTaken(found[1].to_owned()), edits.collect()))
}

/// Compilers point either at the place, or at what follows it.
fn semicolons(plan: &Plan, errors: &str) -> Vec<(TypoKind, Vec<Edit>)> {
    let expects = pattern!(r#"expected .*['"];['"]|['"];['"] expected|expected initializer"#);
    let line = first_error_line(plan, errors).and_then(|it| plan.source.range_of_line(it));
    let Some(line) = line.filter(|_| expects.is_match(errors)) else {
        return Vec::new();
    };
    let column = pattern!(r"[:(]\d+[:,](\d+)[:)]").captures(errors);
    let pointed =
        column.and_then(|it| Some(line.start + it[1].parse::<usize>().ok()?.checked_sub(1)?));
    let ends = [line.start, line.end].into_iter().chain(pointed);
    let code = ends.filter_map(|end| Some(plan.source.bare.get(..end)?.trim_end()));
    let lacking = code.filter(|it| !it.ends_with([';', '{']));
    lacking
        .map(|it| {
            (
                TypoKind::MissingSemicolon,
                vec![Edit::insert(it.len(), ";")],
            )
        })
        .collect()
}

impl Typo {
    /// The likeliest first. `errors` are the first errors in all that the compiler `printed`.
    pub fn suspects(plan: &Plan, printed: &str, errors: &str) -> Vec<Self> {
        let source = &plan.source;
        let found = odd_characters(source)
            .into_iter()
            .chain(taken_name(plan, printed));
        let typo = |(kind, edits): (TypoKind, Vec<Edit>)| {
            let line = plan
                .as_written(source.changed_lines(&edits))
                .into_iter()
                .next()?;
            let fixed = plan.of(source.edited(edits));
            Some(Self { kind, line, fixed })
        };
        found
            .chain(semicolons(plan, errors))
            .filter_map(typo)
            .collect()
    }

    /// Whether the fix has removed the first of `errors`, though `left` remain.
    pub fn is_confirmed(&self, errors: &str, left: &str) -> bool {
        let [before, after] = [errors, left].map(|it| first_error_line(&self.fixed, it));
        before.is_some() && after > before
    }
}
