//! The usual repairs of a search: a missing mark, a mark that comes too late, a missing test, and a goal
//! test that the start never meets.

use jumpmaze_contest::lists::distinct;

use super::outline::Outline;
use super::repeats::{is_push, takes_from_queue};
use super::{Clues, Patches};
use crate::source::text::Edit;
use crate::source::tree::{Kind, Node};
use crate::source::{Slip, SourceLanguage};

/// Of each kind of thing that a new test or mark is made of.
const MAX_CHOICES: usize = 6;

/// An array that is indexed by states.
struct Table<'t> {
    name: Node<'t>,
    depth: usize,
    /// The constants and variables that its items are set to or compared with.
    values: Vec<Node<'t>>,
    is_boolean: bool,
}

impl Table<'_> {
    fn at(&self, indexes: &[&str]) -> String {
        format!("{}[{}]", self.name.text(), indexes.join("]["))
    }
}

pub(super) fn propose(outline: &Outline, clues: &Clues, patches: &mut Patches) {
    let tables = tables(outline);
    for statement in outline.all_of(Kind::Simple) {
        if is_push(statement)
            || statement
                .assignment()
                .is_some_and(|(target, _)| !target.all_of(Kind::Index).is_empty())
                && !statement.is_in(Kind::Loop)
        {
            marks(outline, &tables, statement, patches);
        }
        late_mark(outline, statement, patches);
    }
    for node in &outline.nodes {
        let returned = node
            .first()
            .map(Node::without_brackets)
            .filter(|it| node.is(Kind::Jump) && it.is_logical());
        if let Some(condition) = node.condition().filter(|_| node.is(Kind::If)).or(returned) {
            tests(outline, &tables, clues, condition, patches);
        }
        if node.is(Kind::If) {
            late_goal_test(outline, *node, patches);
        }
        if let Some(queue) =
            takes_from_queue(*node).filter(|_| outline.language == SourceLanguage::Cpp)
            && let Some(statement) = node.ancestors().find(|it| it.is_in(Kind::Block))
        {
            let class = outline.variable(queue, node.start()).map(|it| it.class);
            let pop = if class.is_some_and(|it| it.type_name.contains("deque")) {
                "pop_front"
            } else {
                "pop"
            };
            patches.add(
                Slip::MissingStatement,
                35,
                outline.added_after(statement, &format!("{queue}.{pop}();")),
            );
        }
    }
}

fn tables<'t>(outline: &Outline<'t>) -> Vec<Table<'t>> {
    let mut tables: Vec<Table> = Vec::new();
    for &item in &outline.nodes {
        let Some((name, indexes)) = item.indexed().filter(|_| !outline.is_atom(item)) else {
            continue;
        };
        let place = tables
            .iter()
            .position(|it| it.name.text() == name.text())
            .unwrap_or(tables.len());
        if place == tables.len() {
            let is_boolean = outline
                .class_of(name)
                .is_some_and(|it| it.type_name == "boolean");
            tables.push(Table {
                name,
                depth: 0,
                values: Vec::new(),
                is_boolean,
            });
        }
        let table = &mut tables[place];
        // One that is only read, a row at a time, is given fewer indexes than it has.
        let declared = outline.class_of(name).map_or(0, |it| {
            it.depth + usize::from(it.depth == 1 && it.type_name == "string")
        });
        table.depth = table.depth.max(indexes.len()).max(declared);
        let sides = item
            .parent()
            .filter(|it| it.is_comparison() || it.is(Kind::Assignment))
            .and_then(Node::sides);
        let other = sides.map(|(left, right)| if left == item { right } else { left });
        table
            .values
            .extend(other.filter(|it| it.all_of(Kind::Call).is_empty()));
    }
    // A table of directions is only ever added to something.
    let is_only_added = |table: &Table| {
        let items = outline.nodes.iter().filter(|it| {
            it.indexed()
                .is_some_and(|(name, _)| name.text() == table.name.text())
        });
        items
            .filter_map(|it| it.parent())
            .all(|it| it.is(Kind::Binary) && ["+", "-", "*"].contains(&it.sign()))
    };
    let holds_numbers = |table: &Table| {
        let has_field = |it: &Node| {
            it.is_in(Kind::Field)
                && it
                    .indexed()
                    .is_some_and(|(name, _)| name.text() == table.name.text())
        };
        !outline.nodes.iter().any(has_field)
    };
    tables
        .retain(|table| table.name.is(Kind::Name) && !is_only_added(table) && holds_numbers(table));
    tables
}

/// The values that a statement stores or passes on, without the lists and calls around them.
fn stored(statement: Node<'_>) -> Vec<&str> {
    let mut waiting = Vec::from_iter(
        statement
            .assignment()
            .map(|(_, value)| value)
            .or(statement.first()),
    );
    let mut values = Vec::new();
    while let Some(node) = waiting.pop() {
        match node
            .field("arguments")
            .or(node.field("value"))
            .filter(|_| !node.is(Kind::Index))
        {
            Some(inner) => waiting.push(inner),
            None if node.is(Kind::List) || node.is(Kind::Brackets) => {
                waiting.extend(node.parts().into_iter().rev())
            }
            None => values.push(node.text()),
        }
    }
    values
}

/// The states that a statement may be queuing, as lists of `depth` indexes.
pub(super) fn queued(statement: Node<'_>, depth: usize) -> Vec<Vec<&str>> {
    // A queue of arrays is filled by several statements.
    let run = std::iter::successors(Some(statement), |it| it.next()).take(depth);
    let values: Vec<&str> = run
        .filter(|it| it.is(Kind::Simple))
        .flat_map(stored)
        .collect();
    values.windows(depth).take(2).map(<[_]>::to_vec).collect()
}

/// `x`, where `nx` was last set to `x + dx[i]`.
fn origin<'t>(index: &'t str, place: Node<'t>) -> &'t str {
    let value = |node: Node<'t>| {
        let (name, value) = node
            .sides()
            .filter(|_| node.is(Kind::Assignment))
            .or_else(|| {
                Some((node.declared_name()?, node.field("value")?))
                    .filter(|_| node.rule().ends_with("_declarator"))
            })?;
        let mut pairs = name
            .parts()
            .into_iter()
            .zip(value.parts())
            .chain([(name, value)]);
        pairs.find(|(name, _)| name.text() == index)?.1.sides()
    };
    let earlier = place
        .routine()
        .all()
        .into_iter()
        .filter(|it| it.end() <= place.start());
    earlier
        .filter_map(value)
        .next_back()
        .map_or(index, |(left, _)| left.text())
}

fn marks(outline: &Outline, tables: &[Table], push: Node, patches: &mut Patches) {
    let end = outline.spell(";");
    let mut add = |cost, mark: String| {
        patches.add(Slip::MissingMark, cost, outline.added_after(push, &mark));
    };
    for table in tables
        .iter()
        .filter(|it| outline.fits_at(it.name, push.start()))
    {
        let near = outline.indexes_near(
            push,
            table.depth,
            2 * usize::from(push.enclosing(Kind::Loop).is_some()),
        );
        for indexes in distinct(queued(push, table.depth).into_iter().chain(near)) {
            let mut values = vec![outline.spell("true").to_owned()];
            if !table.is_boolean {
                let own = table
                    .values
                    .iter()
                    .filter(|it| outline.fits_at(**it, push.start()));
                values = distinct(
                    ["1", "0"]
                        .map(String::from)
                        .into_iter()
                        .chain(own.take(MAX_CHOICES).map(|it| it.on_one_line())),
                );
                let from: Vec<&str> = indexes.iter().map(|index| origin(index, push)).collect();
                values.extend((from != indexes).then(|| format!("{} + 1", table.at(&from))));
            }
            for value in values {
                add(
                    if is_push(push) { 40 } else { 46 },
                    format!("{} = {value}{end}", table.at(&indexes)),
                );
            }
        }
    }
    let memberships = outline
        .all_of(Kind::Binary)
        .filter(|it| outline.is_python() && it.sign().ends_with("in"));
    for (state, set) in memberships
        .filter_map(Node::sides)
        .filter(|(state, _)| outline.fits_at(*state, push.start()))
    {
        add(40, format!("{}.add({})", set.text(), state.on_one_line()));
    }
}

/// A mark that is set as its state leaves the queue.
fn late_mark(outline: &Outline, mark: Node, patches: &mut Patches) {
    let Some((item, value)) = mark.assignment().filter(|(_, value)| value.is_literal()) else {
        return;
    };
    let (Some((name, indexes)), Some(search)) = (item.indexed(), mark.enclosing(Kind::Loop)) else {
        return;
    };
    let pushes: Vec<Node> = search
        .all_of(Kind::Simple)
        .into_iter()
        .filter(|it| is_push(*it) && it.start() > mark.start())
        .collect();
    if pushes.is_empty() || search.sign() != "while" {
        return;
    }
    let table = Table {
        name,
        depth: indexes.len(),
        values: Vec::new(),
        is_boolean: false,
    };
    let (end, value) = (outline.spell(";"), value.text());
    let skip = outline.only_if(&format!("{} == {value}", item.text())) + "continue" + end;
    patches.add(Slip::MarkOnLeaving, 32, outline.added_before(mark, &skip));

    let moved = |push: &Node| {
        let indexes = queued(*push, table.depth).into_iter().next()?;
        Some(outline.added_after(*push, &format!("{} = {value}{end}", table.at(&indexes))))
    };
    let edits = pushes.iter().filter_map(moved).flatten();
    patches.add(
        Slip::MarkOnLeaving,
        15,
        edits.chain([outline.dropped(mark)]),
    );
}

/// A test for the goal that only neighbours meet is moved before the loop over them.
fn late_goal_test(outline: &Outline, test: Node, patches: &mut Patches) {
    let (Some(condition), Some(body), Some(neighbours)) = (
        test.condition(),
        test.field("consequence"),
        test.enclosing(Kind::Loop),
    ) else {
        return;
    };
    let is_in_search = neighbours
        .enclosing(Kind::Loop)
        .is_some_and(|it| it.sign() == "while");
    let is_equality = condition
        .all_of(Kind::Binary)
        .iter()
        .all(|it| it.is_logical() || it.sign() == "==");
    let ends_search =
        pattern!(r"\b(return|exit)\b").is_match(body.text()) && body.all_of(Kind::If).is_empty();
    if !is_in_search || !is_equality || !ends_search || test.field("alternative").is_some() {
        return;
    }
    let of_current = |code: Node| {
        let name = |found: &regex_lite::Captures| origin(&found[0], test).to_owned();
        pattern!(r"\w+")
            .replace_all(&code.on_one_line(), name)
            .into_owned()
    };
    let body = if outline.is_python() {
        Vec::from_iter(body.parts().into_iter().map(of_current)).join("; ")
    } else {
        of_current(body)
    };
    for body in distinct([
        pattern!(r"\s*\+\s*1\b").replace(&body, "").into_owned(),
        body,
    ]) {
        let moved = outline.added_before(
            neighbours,
            &(outline.only_if(&of_current(condition)) + &body),
        );
        let edits = moved.into_iter().chain([outline.dropped(test)]);
        patches.add(Slip::Misplaced, 27, edits).needs_build = true;
    }
}

fn tests(
    outline: &Outline,
    tables: &[Table],
    clues: &Clues,
    condition: Node,
    patches: &mut Patches,
) {
    let (and, or) = (outline.spell("&&"), outline.spell("||"));
    let statement = condition
        .ancestors()
        .find(|it| it.is(Kind::If) || it.is(Kind::Jump))
        .unwrap_or(condition);
    let body = statement
        .field("consequence")
        .map(|it| it.first().filter(|_| it.is(Kind::Block)).unwrap_or(it));
    // It says either which moves are passed over, or which are made.
    let rejects = if condition.is_logical() {
        condition.sign() == or
    } else {
        body.is_some_and(|it| it.is(Kind::Jump))
    };
    let join = if rejects { or } else { and };

    let comparisons = || {
        outline
            .nodes
            .iter()
            .filter(|it| it.is_comparison() && !it.sign().ends_with("!=") && it.sign() != "==")
    };
    let limits = comparisons()
        .filter_map(|it| it.parts().pop())
        .filter(|it| it.number().is_none_or(|number| number > 9));
    let limits = distinct(
        limits
            .filter(|it| {
                outline.fits_at(*it, condition.start()) && it.all_of(Kind::Index).is_empty()
            })
            .map(Node::text),
    );
    let compared = condition
        .all()
        .into_iter()
        .filter(|it| it.is_comparison())
        .filter_map(Node::first)
        .filter(|it| !it.is_literal() && it.all_of(Kind::Index).is_empty());
    let indexes = (1..=2).flat_map(|depth| outline.indexes_near(condition, depth, 1).concat());
    for index in distinct(compared.map(Node::text).chain(indexes))
        .into_iter()
        .take(MAX_CHOICES)
    {
        let signs = if rejects {
            ["<", ">", ">="]
        } else {
            [">=", "<=", "<"]
        };
        let lower = ["0", "1"].map(|limit| (signs[0], limit));
        let upper = limits
            .iter()
            .take(MAX_CHOICES)
            .flat_map(|&limit| [(signs[1], limit), (signs[2], limit)]);
        for (sign, limit) in lower.into_iter().chain(upper) {
            patches.add(
                Slip::MissingTest,
                44,
                [Edit::insert(
                    condition.start(),
                    format!("{index} {sign} {limit} {join} "),
                )],
            );
        }
    }

    // All the bounds at once.
    let first_indexes = condition.all().into_iter().find_map(|it| it.indexed());
    if let Some((_, indexes)) = first_indexes.filter(|(_, indexes)| indexes.len() <= 3) {
        let sides = &limits[..limits.len().min(3)];
        let pairs = sides
            .iter()
            .flat_map(|&rows| sides.iter().map(move |&cols| [rows, cols]));
        for (sides, first) in pairs.flat_map(|sides| [(sides, 0), (sides, 1)]) {
            let (below, above) = if rejects {
                ("<", [">=", ">"][first])
            } else {
                (">=", ["<", "<="][first])
            };
            let bounds = indexes.iter().zip(sides).map(|(index, side)| {
                format!(
                    "{0} {below} {first} {join} {0} {above} {side} {join} ",
                    index.text()
                )
            });
            patches.add(
                Slip::MissingTest,
                48,
                [Edit::insert(condition.start(), String::from_iter(bounds))],
            );
        }
    }

    for table in tables
        .iter()
        .filter(|it| outline.fits_at(it.name, condition.start()))
    {
        let own = table.values.iter().filter(|it| {
            it.is_literal() || outline.is_atom(**it) && outline.fits_at(**it, condition.start())
        });
        let mut values = distinct(
            own.map(|it| it.text().to_owned())
                .take(MAX_CHOICES)
                .chain(["0", "1", "-1"].map(String::from)),
        );
        if table.is_boolean {
            values = vec!["true".to_owned()];
        } else if values[0].len() == 3 && values[0].starts_with(['\'', '"'])
            || table.values.is_empty()
        {
            values = distinct(
                values.into_iter().chain(
                    clues
                        .characters
                        .iter()
                        .take(MAX_CHOICES)
                        .map(|it| format!("'{it}'")),
                ),
            );
        }
        for item in outline
            .indexes_near(condition, table.depth, 2)
            .iter()
            .map(|indexes| table.at(indexes))
        {
            for (value, sign) in values
                .iter()
                .flat_map(|value| [(value, "=="), (value, "!=")])
            {
                patches.add(
                    Slip::MissingTest,
                    46,
                    [Edit::insert(
                        condition.end(),
                        format!(" {join} {item} {sign} {value}"),
                    )],
                );
            }
        }
    }
}
