//! The places in C, C++ or Java at which other code can be switched on as the program runs.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use crate::source::text::Edit;
use crate::source::tree::{Kind, Node, Tree};
use crate::source::{Source, SourceLanguage};

#[derive(Clone, Copy, PartialEq)]
enum SiteKind {
    Statement,
    /// Between two statements.
    Gap,
    Test,
    /// One of the tests that `&&` or `||` join.
    Operand,
    Value,
    /// The first or last part of the head of a `for`.
    Effect,
    /// Text that Java needs, once statements can be switched off.
    Added(&'static str),
    /// It did not compile.
    Dropped,
}

pub(super) struct Sites {
    source: Source,
    /// In the order of the text; one may lie inside another.
    sites: Vec<(Range<usize>, SiteKind)>,
}

fn holds(outer: &Range<usize>, inner: &Range<usize>) -> bool {
    let is_at_edge = inner.is_empty() && (inner.start == outer.start || inner.end == outer.end);
    outer.start <= inner.start && inner.end <= outer.end && !is_at_edge
}

fn sites_of(node: Node, is_java: bool, sites: &mut Vec<(Range<usize>, SiteKind)>) {
    let mut add = |node: Node, form| {
        if !node.has_error() && !node.all().iter().any(|it| it.rule().starts_with("preproc")) {
            sites.push((node.range(), form));
        }
    };
    let is_small_if = node.is(Kind::If) && node.all_of(Kind::Loop).is_empty();
    if (is_small_if || node.is(Kind::Simple) || node.is(Kind::Jump))
        && node.enclosing(Kind::Block).is_some()
    {
        add(node, SiteKind::Statement);
    }
    // A loop whose condition is a constant must keep it, for the compiler to see where it ends.
    if let Some(test) = node
        .condition()
        .filter(|it| !it.is_literal() && !it.is(Kind::Declaration))
    {
        add(test, SiteKind::Test);
    }
    for operand in node
        .parts()
        .into_iter()
        .filter(|it| node.is_logical() && !it.is_logical())
    {
        add(operand, SiteKind::Operand);
    }
    for part in ["init", "initializer", "update"]
        .iter()
        .flat_map(|name| node.fields(name))
    {
        if node.is(Kind::Loop) && !part.is(Kind::Declaration) {
            add(part, SiteKind::Effect);
        }
    }
    let is_fixed = node
        .parent()
        .is_some_and(|it| pattern!(r"^(static\s+)?const").is_match(it.text()))
        && node.enclosing(Kind::Loop).is_none();
    let mut values = Vec::from_iter(
        node.field("value")
            .filter(|_| node.rule().ends_with("_declarator")),
    );
    values.retain(|it| !is_fixed || it.is(Kind::List));
    while let Some(value) = values.pop() {
        match value.kind() {
            Kind::List => values.extend(value.parts()),
            _ if value.rule() == "string_literal" && !is_java
                || value.rule() == "lambda_expression" => {}
            _ => add(value, SiteKind::Value),
        }
    }

    let mut add_at = |offset, form| sites.push((offset..offset, form));
    // A macro for a loop looks like a statement that lacks its semicolon.
    if node.is_in(Kind::Block) && !node.has_error() && !node.rule().starts_with("preproc") {
        if !node.previous().is_some_and(Node::has_error) {
            add_at(node.start(), SiteKind::Gap);
        }
        add_at(node.end(), SiteKind::Gap);
    }
    let type_name = node.field("type").map_or("void", Node::text);
    if let Some(body) = node
        .field("body")
        .filter(|_| is_java && node.is(Kind::Function) && type_name != "void")
    {
        add_at(body.start(), SiteKind::Added("{ if (true) "));
        add_at(body.end(), SiteKind::Added(" throw new Error(); }"));
    }
    if node.rule() == "local_variable_declaration" {
        for unset in node
            .fields("declarator")
            .into_iter()
            .filter(|it| it.field("value").is_none())
        {
            let value = match type_name {
                _ if unset.text().ends_with(']') => " = null",
                "boolean" => " = false",
                "int" | "long" | "char" | "short" | "byte" | "double" | "float" => " = 0",
                _ => " = null",
            };
            add_at(unset.end(), SiteKind::Added(value));
        }
    }
}

impl Sites {
    pub fn of(source: &Source) -> Self {
        let mut sites = Vec::new();
        for node in Tree::new(source).iter().flat_map(|tree| tree.root().all()) {
            sites_of(node, source.language == SourceLanguage::Java, &mut sites);
        }
        sites.sort_by_key(|(range, _)| (range.start, !range.is_empty(), Reverse(range.end)));
        sites.dedup();
        Self {
            source: source.clone(),
            sites,
        }
    }

    pub fn len(&self) -> usize {
        self.sites.len()
    }

    pub fn has(&self, site: usize) -> bool {
        self.sites[site].1 != SiteKind::Dropped
    }

    /// False if it was dropped before.
    pub fn drop(&mut self, site: usize) -> bool {
        let old = self
            .sites
            .get_mut(site)
            .map(|(_, form)| std::mem::replace(form, SiteKind::Dropped));
        old.is_some_and(|form| form != SiteKind::Dropped)
    }

    /// The innermost statement or value there.
    pub fn at(&self, offset: usize) -> Option<usize> {
        self.sites
            .iter()
            .rposition(|(range, form)| range.contains(&offset) && *form != SiteKind::Operand)
    }

    /// The sites that these edits change, each with its whole new text. `None` if an edit is in none.
    pub fn alternatives(&self, edits: &[Edit]) -> Option<Vec<(usize, Edit)>> {
        let home = |edit: &Edit| {
            let is_statement = edit.range.is_empty()
                && edit.text.trim_end().ends_with(';')
                && !edit.text.starts_with('{');
            // Where two statements touch, new text belongs to the one before only if it begins with a space.
            let is_beside = |site: &Range<usize>| {
                let edge = if edit.text.starts_with(' ') {
                    site.start
                } else {
                    site.end
                };
                edit.range == (edge..edge) && !site.is_empty()
            };
            self.sites.iter().rposition(|(range, form)| match form {
                SiteKind::Added(_) => false,
                _ if is_beside(range) => false,
                _ => {
                    (*form == SiteKind::Gap) == is_statement
                        && range.start <= edit.range.start
                        && edit.range.end <= range.end
                }
            })
        };
        let homes: Vec<usize> = edits.iter().map(home).collect::<Option<_>>()?;
        let mut by_site: BTreeMap<usize, Vec<&Edit>> = BTreeMap::new();
        for (edit, &home) in edits.iter().zip(&homes) {
            let outer = homes
                .iter()
                .copied()
                .filter(|&it| holds(&self.sites[it].0, &self.sites[home].0));
            by_site
                .entry(outer.min().unwrap_or(home))
                .or_default()
                .push(edit);
        }
        let alternative = |(site, edits): (usize, Vec<&Edit>)| {
            let range = self.sites[site].0.clone();
            let mut text = self.source.code[range.clone()].to_owned();
            for edit in edits.iter().rev() {
                text.replace_range(
                    edit.range.start - range.start..edit.range.end - range.start,
                    &edit.text,
                );
            }
            (site, Edit::replace(range, text.replace(['\r', '\n'], " ")))
        };
        Some(by_site.into_iter().map(alternative).collect())
    }

    /// The program with these switches, each a site, a number and a text. Each has a line to itself
    /// and a label, so that a compiler's error points at it.
    pub fn written_with<'s>(
        &self,
        switches: impl Iterator<Item = (usize, usize, &'s str)>,
    ) -> String {
        let mut by_site = vec![Vec::new(); self.sites.len()];
        for (site, number, text) in switches {
            by_site[site].push((number, text));
        }
        self.write(0..self.source.code.len(), &mut 0, &by_site)
    }

    /// `next` is the first site that is not yet written.
    fn write(
        &self,
        within: Range<usize>,
        next: &mut usize,
        switches: &[Vec<(usize, &str)>],
    ) -> String {
        let (mut text, mut copied) = (String::new(), within.start);
        while let Some((range, form)) = self
            .sites
            .get(*next)
            .filter(|(range, _)| range.start < within.end)
        {
            let site = *next;
            *next += 1;
            text += &self.source.code[copied..range.start];
            let usual = self.write(range.clone(), next, switches);
            text += &self.switched(site, *form, usual, &switches[site]);
            copied = range.end;
        }
        text + &self.source.code[copied..within.end]
    }

    fn switched(
        &self,
        site: usize,
        form: SiteKind,
        usual: String,
        switches: &[(usize, &str)],
    ) -> String {
        let is_java = self.source.language == SourceLanguage::Java;
        let driver = if is_java { "Driver." } else { "jumpmaze_" };
        let (label, chosen) = (
            format!("/*site {site}*/"),
            format!("{driver}chosen[{site}]"),
        );
        // It counts the run, and gives the switch that is on.
        let at = format!("{driver}at({site})");
        let each = |write: &dyn Fn(&str) -> String| -> String {
            let lines = switches.iter().map(|(number, text)| {
                format!(
                    "\n/*switch {number}*/ {}",
                    write(text).replacen("#", &format!("{chosen} == {number}"), 1)
                )
            });
            lines.collect()
        };
        let (before, cast) = match form {
            SiteKind::Added(text) => return text.to_owned(),
            SiteKind::Dropped => return usual,
            SiteKind::Gap | SiteKind::Operand if switches.is_empty() => return usual,
            SiteKind::Value if switches.is_empty() && !usual.contains('(') => return usual,
            SiteKind::Gap | SiteKind::Statement => {
                // A loop in new code must use up fuel too.
                let fuelled = |text: &str| {
                    pattern!(r"\bwhile\s*\(")
                        .replace_all(text, format!("while ({at} != 0 && "))
                        .into_owned()
                };
                let others = each(&|text| format!("if (#) {{ {} }}", fuelled(text)));
                return format!(
                    "{label}{{ if ({at} != 0) {{{others}\n{label}}} else {{ {usual} }} }}"
                );
            }
            SiteKind::Test | SiteKind::Operand => ("", "!!"),
            SiteKind::Value => ("", ""),
            SiteKind::Effect if is_java => ("Driver.ignore", "(Object) "),
            SiteKind::Effect => ("", "(void) "),
        };
        let others = each(&|text| format!("# ? {cast}({text}) :"));
        let plain = self.source.code[self.sites[site].0.clone()].replace(['\r', '\n'], " ");
        let switch = if form == SiteKind::Operand {
            &chosen
        } else {
            &at
        };
        format!(
            "{label}{before}({switch} != 0 ? ({others}\n{label}{cast}({plain})) : {cast}({usual}))"
        )
    }
}
