//! The ways in which people get these problems wrong. Each applies by the properties of the rules.

use std::sync::Arc;

use jumpmaze::{Edge, Finish, Format, Heading, Headings, Movement, Question, Rules, Turns};

use super::searches::{Marks, Walk};
use super::{Flaw, Mistake};
use crate::contest::Problem;

pub fn for_problem(problem: &Problem) -> Vec<Mistake> {
    let rules = &*problem.rules;
    let under = |change: &dyn Fn(&mut Rules)| {
        let mut changed = rules.clone();
        change(&mut changed);
        Flaw::Rules(Arc::new(changed))
    };
    let without = |set: Headings, missing: Heading| {
        set.iter()
            .filter(|&heading| heading != missing)
            .collect::<Headings>()
    };
    let search = |walk, marks| {
        [false, true].map(|start_is_marked| Flaw::Search {
            walk,
            marks,
            start_is_marked,
        })
    };
    let shortest = rules.question == Question::FewestMoves;
    let turns = shortest && rules.remembers_heading();
    let no_repeat = turns && rules.turns == Turns::NO_REPEAT;
    let springs = problem.format == Format::Gourd;
    let jumps = rules.movement == Movement::Number;
    let depth_first = |marks| {
        [Walk::Recursion, Walk::Stack].map(|walk| Flaw::Search {
            walk,
            marks,
            start_is_marked: true,
        })
    };

    let mut mistakes = Vec::new();
    let mut add = |applies: bool, id, flaws: Vec<Flaw>, explanation| {
        mistakes.extend(applies.then_some(Mistake {
            id,
            explanation,
            flaws,
        }));
    };
    add(
        turns,
        "one-mark-per-cell",
        search(Walk::Queue, Marks::Cell).into(),
        "The search keeps one visited mark a cell. Which moves are allowed next depends on the heading that you arrived in, so a later \
         arrival in another heading can open a move that the first could not, and a shortest route may enter a cell twice. Mark (cell, heading).",
    );
    add(
        turns,
        "mark-previous-heading",
        [Marks::PreviousHeading, Marks::TestNewSetPrevious]
            .iter()
            .flat_map(|&marks| search(Walk::Queue, marks))
            .collect(),
        "The visited mark of the new cell is set for the heading of the move before, not of the move just made. So states are marked that were \
         never reached, and the route through them is lost. Test and set the mark with the same, new heading.",
    );
    add(
        no_repeat,
        "start-has-heading",
        rules
            .headings
            .iter()
            .map(|heading| under(&|rules| rules.opening = without(rules.opening, heading)))
            .collect(),
        "The start is given a last heading that is a real one, often 0, so the first move may not go that way. Give it a value that is no \
         heading, such as -1.",
    );
    add(
        turns,
        "repeat-allowed",
        vec![under(&|rules| rules.turns = Turns::ANY)],
        "The rule on which heading may follow which is not applied. Keep the last heading in the state, and skip the moves that it forbids.",
    );
    add(
        no_repeat,
        "no-reversing",
        vec![under(&|rules| {
            rules.turns = Turns::from_degrees([45, 90, 135, -45, -90, -135]).unwrap_or(rules.turns)
        })],
        "Going straight back is forbidden as well as going straight on. Only the same heading is forbidden, and turning back is often the only \
         way to a cell's eighth move.",
    );
    add(
        no_repeat,
        "reverse-banned-instead",
        vec![under(&|rules| rules.turns = Turns::NO_REVERSE)],
        "The program forbids going straight back, and allows going straight on. The rule is the other way round: compare the new heading with \
         the last one itself, not with its opposite.",
    );
    add(
        problem.format != Format::Pascal,
        "rows-cols-swapped",
        if springs {
            vec![Flaw::BoundsSwapped]
        } else {
            vec![Flaw::HeaderSwapped, Flaw::BoundsSwapped]
        },
        "Rows and columns are mixed up, which shows only on a grid that is not square. Check which of them the header gives first (Devil's City \
         gives the columns, the others the rows), and which bounds each coordinate.",
    );
    add(
        rules.headings == Headings::QUEEN,
        "four-headings",
        vec![under(&|rules| rules.headings = Headings::ROOK)],
        "Only up, down, left and right are tried. The four diagonals are moves too.",
    );
    add(
        shortest && rules.headings == Headings::ROOK,
        "eight-headings",
        vec![under(&|rules| rules.headings = Headings::QUEEN)],
        "The diagonals are tried too. Only up, down, left and right are moves.",
    );
    add(
        shortest,
        "missing-heading",
        rules
            .headings
            .iter()
            .map(|heading| under(&|rules| rules.headings = without(rules.headings, heading)))
            .collect(),
        "One heading is never tried. Look for a loop that stops one short, or an entry that stands twice in the table of steps.",
    );
    add(
        shortest && rules.headings.contains(Heading::North),
        "never-goes-back",
        vec![under(&|rules| {
            rules.headings = rules
                .headings
                .iter()
                .filter(|heading| heading.step().0 >= 0 && heading.step().1 >= 0)
                .collect()
        })],
        "Only moves right and down are tried, as a table filled in one sweep would. A route may have to move away from the goal; search breadth first.",
    );
    add(
        shortest && jumps && rules.edge == Edge::Forbid,
        "clamped-jumps",
        vec![Flaw::Clamped, under(&|rules| rules.edge = Edge::Stop)],
        "A jump that would leave the grid is cut short at the wall. Such a jump may not be made at all.",
    );
    add(
        shortest && rules.finish == Finish::Land,
        "goal-in-passing",
        vec![under(&|rules| rules.finish = Finish::Pass)],
        "Flying over the goal is taken for reaching it. You must come to rest on it.",
    );
    add(
        shortest,
        "first-route-found",
        depth_first(Marks::NewHeading)
            .into_iter()
            .chain(depth_first(Marks::Cell).into_iter().filter(|_| turns))
            .collect(),
        "The search is depth first, and prints the first route that it finds, which need not be the shortest. Search breadth first, with a queue.",
    );
    add(
        springs,
        "springs-do-not-chain",
        vec![Flaw::NoChains],
        "Only the first spring of a move throws. Landing on another throws you again, until you reach an empty cell or the wall: use a loop.",
    );
    add(
        springs && shortest,
        "spring-costs-a-move",
        vec![
            Flaw::ThrowsCount { relaxes: true },
            Flaw::ThrowsCount { relaxes: false },
        ],
        "Each throw is counted as a move. The step and all the throws that follow it are one move.",
    );
    add(
        springs,
        "spring-fires-in-flight",
        vec![Flaw::FiresInFlight],
        "A spring that is flown over throws too. Only the cell that you land on matters, so add the whole power at once.",
    );
    add(
        springs && rules.edge == Edge::Stop,
        "wall-cancels-move",
        vec![under(&|rules| rules.edge = Edge::Forbid)],
        "A throw that would pass the wall is dropped. The wall stops you, and the move ends on the border cell.",
    );
    add(
        problem.has_many_cases(),
        "stale-state",
        [Flaw::StaleAnything, Flaw::StaleMarks]
            .into_iter()
            .chain(springs.then_some(Flaw::StaleSprings))
            .collect(),
        "Something is left over from one case to the next: each case is right alone, but not after another. Clear the grid, the visited marks \
         and the queue for every case.",
    );
    add(
        problem.has_many_cases(),
        "first-case-only",
        vec![Flaw::FirstCaseOnly],
        "Only the first case is answered. Cases follow each other until the input ends, so read in a loop.",
    );
    add(
        shortest && problem.has_many_cases(),
        "stops-after-no-route",
        vec![Flaw::StopsAfterNoRoute],
        "The program ends after the first case with no route. Go on to the next case instead: continue, do not return.",
    );
    add(
        shortest,
        "wrong-no-route-word",
        vec![Flaw::WrongWord],
        "The numbers are right, but the word for no route is not. Print it exactly as the statement spells it, with the same capitals.",
    );
    add(
        shortest,
        "counts-cells",
        vec![Flaw::CountsCells],
        "Every answer is one too large: it counts the cells of the route, not the moves between them. The start is at distance 0.",
    );
    add(
        !shortest,
        "count-overflows",
        vec![
            Flaw::Count32Bits { signed: true },
            Flaw::Count32Bits { signed: false },
        ],
        "The count is kept in 32 bits. It can reach 2^63, so use a 64-bit integer for every cell's count and for printing.",
    );
    add(
        !shortest,
        "counts-shortest-only",
        vec![Flaw::ShortestOnly],
        "Only the routes with the fewest moves are counted. Routes of every length count.",
    );
    mistakes
}
