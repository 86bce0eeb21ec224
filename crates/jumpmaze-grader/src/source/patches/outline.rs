//! What a program declares, where each name can be used, and how new code is spelled in it.

use std::ops::Range;

use jumpmaze_contest::lists::distinct;

use crate::source::SourceLanguage;
use crate::source::text::Edit;
use crate::source::tree::{Kind, Node, Tree};

pub(super) struct Outline<'t> {
    pub language: SourceLanguage,

    pub nodes: Vec<Node<'t>>,
    pub variables: Vec<Variable<'t>>,
}

pub(super) struct Variable<'t> {
    pub name: Node<'t>,
    pub scope: Range<usize>,
    pub class: Class<'t>,
    pub is_char: bool,
}

/// Variables of one class can stand for each other.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Class<'t> {
    /// Empty for any kind of number, and where types are not written.
    pub type_name: &'t str,
    /// The most indexes that it is given.
    pub depth: usize,
    /// It has fields or methods, or is called.
    pub is_object: bool,
}

impl Class<'_> {
    pub const NUMBER: Self = Self {
        type_name: "",
        depth: 0,
        is_object: false,
    };
}

/// Each name that is declared, with its scope and its type.
fn declared<'t>(
    node: Node<'t>,
    language: SourceLanguage,
) -> Vec<(Node<'t>, Range<usize>, &'t str)> {
    let names_in = |part: Option<Node<'t>>| {
        let names = part.map_or_else(Vec::new, |it| it.all_of(Kind::Name));
        let is_target = |name: &Node| {
            Some(*name) == part
                || name.is_in(Kind::List)
                || name.parent() == part && !name.is_in(Kind::Index) && !name.is_in(Kind::Field)
        };
        names.into_iter().filter(is_target).collect::<Vec<_>>()
    };
    let type_name = node.field("type").map_or("", Node::text);
    let (names, scope) = match node.rule() {
        "assignment" | "for_statement" if language == SourceLanguage::Python => {
            let routine = node.routine();
            // A function can use what the file sets after it.
            let start = if routine.is(Kind::Function) {
                node.start()
            } else {
                0
            };
            (names_in(node.field("left")), start..routine.end())
        }
        "for_in_clause" => (
            names_in(node.field("left")),
            node.parent().unwrap_or(node).range(),
        ),
        "parameters" => (names_in(Some(node)), node.routine().range()),
        "for_range_loop" => (
            node.field("declarator")
                .map_or_else(Vec::new, |it| it.all_of(Kind::Name)),
            node.range(),
        ),
        "enhanced_for_statement" => (Vec::from_iter(node.field("name")), node.range()),
        "preproc_def"
            if node
                .field("value")
                .is_some_and(|it| pattern!(r"^\s*\(?-?\d").is_match(it.text())) =>
        {
            (Vec::from_iter(node.field("name")), node.end()..usize::MAX)
        }
        _ if node.is(Kind::Declaration) => {
            let is_scope = |it: &Node| {
                matches!(it.kind(), Kind::Block | Kind::Loop | Kind::Function)
                    || ["class_body", "field_declaration_list", "lambda_expression"]
                        .contains(&it.rule())
            };
            let scope = node
                .ancestors()
                .find(is_scope)
                .map_or(0..usize::MAX, Node::range);

            let mut names = Vec::from_iter(node.field("name"));
            for declarator in node.fields("declarator") {
                match declarator.field("declarator") {
                    Some(list) if list.rule() == "structured_binding_declarator" => {
                        names.extend(list.parts())
                    }
                    _ => names.extend(declarator.declared_name()),
                }
            }
            (names, scope)
        }
        _ => return Vec::new(),
    };
    let with_scope = |name: Node<'t>| {
        let is_local = node.is(Kind::Declaration) && node.rule() != "field_declaration";
        // It has no value until its declarator ends.
        let declarator = name
            .ancestors()
            .take_while(|it| *it != node)
            .last()
            .unwrap_or(name);
        let start = if is_local {
            declarator.end()
        } else {
            scope.start
        };
        (name, start..scope.end, type_name)
    };
    names.into_iter().map(with_scope).collect()
}

impl<'t> Outline<'t> {
    pub fn new(tree: &'t Tree) -> Self {
        let (root, language) = (tree.root(), tree.source.language);
        let (nodes, names) = (root.all(), root.all_of(Kind::Name));
        let numeric = pattern!(
            r"^(unsigned|signed|int\w*|long|short|char|byte|bool|ll|LL|auto|var|double|size_t)\b"
        );
        let mut variables = Vec::new();
        for (name, scope, type_name) in nodes.iter().flat_map(|&node| declared(node, language)) {
            let element = type_name.trim_end_matches(['[', ']', ' ']);
            let mut class = Class {
                type_name: if numeric.is_match(element) {
                    ""
                } else {
                    element
                },
                depth: type_name.matches('[').count()
                    + name
                        .ancestors()
                        .take_while(|it| it.rule() == "array_declarator")
                        .count(),
                is_object: false,
            };
            for used in names
                .iter()
                .filter(|it| it.text() == name.text() && scope.contains(&it.start()))
            {
                let heads = |it: &Node| it.start() == used.start();
                let outer: Vec<Node> = used.ancestors().take_while(heads).collect();
                class.depth = class
                    .depth
                    .max(outer.iter().take_while(|it| it.is(Kind::Index)).count());
                class.is_object |= outer
                    .first()
                    .is_some_and(|it| it.is(Kind::Field) || it.is(Kind::Call));
            }
            variables.push(Variable {
                name,
                scope,
                class,
                is_char: element == "char",
            });
        }
        Self {
            language,
            nodes,
            variables,
        }
    }

    pub fn all_of(&self, kind: Kind) -> impl Iterator<Item = Node<'t>> {
        self.nodes.iter().copied().filter(move |node| node.is(kind))
    }

    pub fn is_python(&self) -> bool {
        self.language == SourceLanguage::Python
    }

    pub fn variable(&self, name: &str, at: usize) -> Option<&Variable<'t>> {
        self.variables
            .iter()
            .rfind(|it| it.name.text() == name && it.scope.contains(&at))
    }

    pub fn class_of(&self, name: Node) -> Option<Class<'t>> {
        self.variable(name.text(), name.start()).map(|it| it.class)
    }

    /// Whether all the variables in this code can be used at that offset.
    pub fn fits_at(&self, code: Node, at: usize) -> bool {
        let is_usable =
            |name: Node| self.class_of(name).is_none() || self.variable(name.text(), at).is_some();
        code.all_of(Kind::Name).into_iter().all(is_usable)
    }

    /// The lists of indexes that are written nearest to `place`, and can be used there.
    pub fn indexes_near(&self, place: Node<'t>, depth: usize, most: usize) -> Vec<Vec<&'t str>> {
        let block = place
            .ancestors()
            .filter(|it| it.is(Kind::Loop))
            .take(2)
            .last()
            .unwrap_or(place.routine());
        let fits = |indexes: &Vec<Node>| {
            indexes.len() == depth
                && indexes
                    .iter()
                    .all(|it| self.fits_at(*it, place.start()) && it.all_of(Kind::Step).is_empty())
        };
        let mut lists: Vec<Vec<Node>> = block
            .all()
            .into_iter()
            .filter_map(|it| Some(it.indexed()?.1))
            .filter(fits)
            .collect();
        lists.sort_by_key(|list| list[0].start().abs_diff(place.end()));
        let mut lists = distinct(
            lists
                .iter()
                .map(|list| list.iter().map(|it| it.text()).collect()),
        );
        lists.truncate(most);
        lists
    }

    /// Whether it names one number: `x`, `now.x` or `now[0]`.
    pub fn is_atom(&self, node: Node) -> bool {
        let is_head = node.parent().is_some_and(|it| {
            it.start() == node.start()
                && matches!(it.kind(), Kind::Index | Kind::Field | Kind::Call)
        });
        !is_head
            && match node.kind() {
                Kind::Name => self.class_of(node) == Some(Class::NUMBER),
                Kind::Field => node
                    .first()
                    .is_some_and(|owner| owner.is(Kind::Index) || self.class_of(owner).is_some()),
                Kind::Index => node.indexed().is_some_and(
                    |(_, indexes)| matches!(indexes[..], [index] if index.number().is_some()),
                ),
                _ => false,
            }
    }

    /// Whether it is written to, and so cannot be replaced by a mere value.
    pub fn is_target(&self, node: Node) -> bool {
        let Some(parent) = node.parent() else {
            return false;
        };
        match parent.kind() {
            Kind::Step => true,
            Kind::Binary => parent.sign() == ">>",
            Kind::List => parent.rule().contains("pattern"),
            _ => parent.rule() == "pointer_expression" || parent.field("left") == Some(node),
        }
    }

    /// A word of C, as this language spells it.
    pub fn spell(&self, word: &'static str) -> &'static str {
        match (self.language, word) {
            (SourceLanguage::Python, "&&") => "and",
            (SourceLanguage::Python, "||") => "or",
            (SourceLanguage::Python, "!") => "not ",
            (SourceLanguage::Python, ";") => "",
            (SourceLanguage::Python, "true") => "True",
            (SourceLanguage::Python, "false") => "False",
            (SourceLanguage::C, "true") => "1",
            (SourceLanguage::C, "false") => "0",
            _ => word,
        }
    }

    pub fn dropped(&self, statement: Node) -> Edit {
        let nothing = match self.language {
            SourceLanguage::Python => "pass",
            _ if statement.is_in(Kind::Block) => "",
            _ => ";",
        };
        Edit::replace(statement.range(), nothing)
    }

    /// Adds a statement, which has its own semicolon.
    pub fn added_after(&self, statement: Node, text: &str) -> Vec<Edit> {
        let end = statement.end();
        match self.language {
            SourceLanguage::Python if statement.is(Kind::Simple) => {
                vec![Edit::insert(end, format!("; {text}"))]
            }
            SourceLanguage::Python => vec![Edit::insert(
                end,
                format!("\n{}{text}", statement.indentation()),
            )],
            _ if statement.is_in(Kind::Block) => vec![Edit::insert(end, format!(" {text}"))],
            _ => vec![
                Edit::insert(statement.start(), "{ "),
                Edit::insert(end, format!(" {text} }}")),
            ],
        }
    }

    pub fn added_before(&self, statement: Node, text: &str) -> Vec<Edit> {
        let start = statement.start();
        match self.language {
            SourceLanguage::Python if statement.is(Kind::Simple) && !text.starts_with("if ") => {
                vec![Edit::insert(start, format!("{text}; "))]
            }
            SourceLanguage::Python => vec![Edit::insert(
                start,
                format!("{text}\n{}", statement.indentation()),
            )],
            _ if statement.is_in(Kind::Block) => vec![Edit::insert(start, format!("{text} "))],
            _ => vec![
                Edit::insert(start, format!("{{ {text} ")),
                Edit::insert(statement.end(), " }"),
            ],
        }
    }

    /// The head of an `if`, with a space after it.
    pub fn only_if(&self, condition: &str) -> String {
        if self.is_python() {
            format!("if {condition}: ")
        } else {
            format!("if ({condition}) ")
        }
    }
}
