//! Small changes to a source, any of which might be the one that puts it right.
//!
//! They know nothing of the problem, and most are nonsense. Only running the changed program can
//! show that one is a fix.

mod counted;
mod marks;
mod names;
mod outline;
mod repeats;
mod search;
mod sizes;
mod statements;
#[cfg(test)]
mod tests;
mod tokens;

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

pub use self::counted::{without_counters, without_prints};
pub use self::marks::without_marks;
use self::outline::Outline;
pub use self::repeats::{Expansion, expansions};
use super::text::Edit;
use super::tree::{Node, Tree};
use super::{ChangedLine, Slip, Source};

/// A pupil's program is far shorter, and the patches grow faster than the text.
const MAX_SOURCE: usize = 16 << 10;
/// Only patches as likely as this are also made at several places at once.
const MAX_COST_REPEATED: i32 = 40;
const MAX_PLACES: usize = 8;
const MAX_RANKED: usize = 40;
/// If so many other constants pass at one place, its value does not matter.
const MIN_ARBITRARY: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Patch {
    /// What was wrong, if this is the fix.
    pub slips: Vec<Slip>,
    /// The lower, the likelier it is a repair and not a cover-up. One wrong sign is 20, and a
    /// statement too many is 60.
    pub cost: i32,
    /// It changes a size or a type, so it cannot be switched on while the program runs.
    pub needs_build: bool,
    pub(super) edits: Vec<Edit>,
}

/// What the failing runs suggest.
#[derive(Default)]
pub struct Clues {
    /// Words that were expected, and not printed.
    pub words: Vec<String>,
    /// The characters in the inputs.
    pub characters: Vec<char>,
    /// The longest side and the most states that an input may have.
    pub side: usize,
    pub states: usize,
}

/// The likeliest first.
pub fn patches(source: &Source, clues: &Clues) -> Vec<Patch> {
    let Some(tree) = Tree::new(source).filter(|_| source.text.len() <= MAX_SOURCE) else {
        return Vec::new();
    };
    let outline = Outline::new(&tree);
    let mut found = Patches(Vec::new());
    tokens::propose(&outline, clues, &mut found);
    names::propose(&outline, &mut found);
    let repeated = at_several_places(&found.0, &tree);
    statements::propose(&outline, &mut found);
    search::propose(&outline, clues, &mut found);
    sizes::propose(&outline, clues, &mut found);

    let mut patches = [found.0, repeated].concat();
    patches.sort_by_key(|patch| patch.cost);
    let mut seen = HashSet::new();
    let changes = |edit: &Edit| source.code[edit.range.clone()] != edit.text;
    patches.retain(|patch| patch.edits.iter().any(changes) && seen.insert(patch.edits.clone()));
    patches
}

struct Patches(Vec<Patch>);

impl Patches {
    fn add(&mut self, slip: Slip, cost: i32, edits: impl IntoIterator<Item = Edit>) -> &mut Patch {
        let place = self.0.len();
        self.0.push(Patch::new(slip, cost, edits));
        &mut self.0[place]
    }

    fn replace(&mut self, slip: Slip, cost: i32, node: Node, text: impl Into<String>) {
        self.add(slip, cost, [Edit::replace(node.range(), text)]);
    }

    fn swap(&mut self, cost: i32, first: Node, second: Node) -> &mut Patch {
        let put = |place: Node, other: Node| Edit::replace(place.range(), other.on_one_line());
        self.add(Slip::Order, cost, [put(first, second), put(second, first)])
    }
}

/// The same change wherever it fits: on one line, in expressions that read alike or have the same
/// operator, or everywhere.
fn at_several_places(patches: &[Patch], tree: &Tree) -> Vec<Patch> {
    let source = tree.source;
    let nodes = tree.root().all();
    let mut groups: BTreeMap<_, Vec<&Patch>> = BTreeMap::new();
    for patch in patches
        .iter()
        .filter(|it| it.cost <= MAX_COST_REPEATED && !it.needs_build)
    {
        let texts = patch
            .edits
            .iter()
            .map(|it| (&source.code[it.range.clone()], &*it.text));
        let change: Vec<(&str, &str)> = texts.collect();
        let span = patch.span();
        let holds_it = |node: &&Node| {
            node.start() <= span.start && span.end <= node.end() && node.range() != span
        };
        let parent = nodes.iter().rfind(holds_it);
        let (around, sign) = (parent.map(|it| it.text()), parent.map(|it| it.sign()));
        let line = source.line_number_at(span.start);
        // On one line, two names may also stand for each other.
        let mut either_way = change.clone();
        either_way
            .iter_mut()
            .for_each(|(was, now)| (*was, *now) = ((*was).min(now), (*was).max(now)));
        groups
            .entry((either_way, Some(line), Some("")))
            .or_default()
            .push(patch);
        for (line, around) in [
            (Some(line), None),
            (None, around),
            (None, sign),
            (None, None),
        ] {
            groups
                .entry((change.clone(), line, around))
                .or_default()
                .push(patch);
        }
    }
    let together = |group: Vec<&Patch>| {
        let (first, others) = group
            .split_first()
            .filter(|_| (2..=MAX_PLACES).contains(&group.len()))?;
        let all = others
            .iter()
            .try_fold((*first).clone(), |all, patch| all.and(patch))?;
        Some(Patch {
            cost: first.cost + 15,
            ..all
        })
    };
    groups.into_values().filter_map(together).collect()
}

impl Patch {
    fn new(slip: Slip, cost: i32, edits: impl IntoIterator<Item = Edit>) -> Self {
        let mut edits: Vec<Edit> = edits.into_iter().collect();
        edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
        Self {
            slips: vec![slip],
            cost,
            needs_build: false,
            edits,
        }
    }

    fn span(&self) -> Range<usize> {
        self.edits[0].range.start..self.edits[self.edits.len() - 1].range.end
    }

    /// Both, unless they change the same text.
    pub fn and(&self, other: &Self) -> Option<Self> {
        let mut edits = [&self.edits[..], &other.edits].concat();
        edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
        let are_apart = edits
            .windows(2)
            .all(|two| two[0].range.end < two[1].range.start);
        let mut slips = [&self.slips[..], &other.slips].concat();
        slips.dedup();
        are_apart.then_some(Self {
            slips,
            cost: self.cost + other.cost,
            needs_build: self.needs_build || other.needs_build,
            edits,
        })
    }

    pub fn applied_to(&self, source: &Source) -> Source {
        source.edited(self.edits.clone())
    }

    pub fn lines(&self, source: &Source) -> Vec<ChangedLine> {
        source.changed_lines(&self.edits)
    }
}

/// How many different runs of two or three tokens it has.
fn phrases(source: &Source) -> i32 {
    let tokens = pattern!(r"\w+|[<>=!]=|\S").find_iter(&source.code);
    let tokens: Vec<&str> = tokens.map(|it| it.as_str()).collect();
    let phrases: HashSet<_> = tokens.windows(3).chain(tokens.windows(2)).collect();
    phrases.len() as i32
}

/// Patches that each seem to be a fix, with their ranks, the likeliest first. A rank is the cost,
/// less if the program then reads more like the rest of itself: people repeat themselves, and a slip
/// breaks the pattern.
pub fn ranked(mut patches: Vec<Patch>, source: &Source) -> Vec<(i32, Patch)> {
    // Where code can simply go, and many values do as well as none, those only switch it off.
    let constants = patches
        .iter()
        .filter(|it| matches!(it.slips[..], [Slip::Constant | Slip::DigitOrNumber]));
    let spans: Vec<Range<usize>> = constants.map(Patch::span).collect();
    let removals = Vec::from_iter(
        patches
            .iter()
            .filter(|it| it.slips == [Slip::Extra])
            .map(Patch::span),
    );
    let is_inside = |span: &Range<usize>, outer: &Range<usize>| {
        outer.start <= span.start && span.end <= outer.end && span != outer
    };
    let is_arbitrary =
        |span: &&Range<usize>| spans.iter().filter(|it| it == span).count() >= MIN_ARBITRARY;
    for removal in removals {
        if spans
            .iter()
            .filter(is_arbitrary)
            .any(|it| is_inside(it, &removal))
        {
            patches.retain(|it| !is_inside(&it.span(), &removal) || it.slips == [Slip::Extra]);
        }
    }
    let own = phrases(source);
    let rank = |it: &Patch| it.cost + 2 * (phrases(&it.applied_to(source)) - own).clamp(-5, 5);
    patches.sort_by_key(|it| it.cost);
    let mut ranked: Vec<_> = patches
        .into_iter()
        .take(MAX_RANKED)
        .map(|it| (rank(&it), it))
        .collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked
}
