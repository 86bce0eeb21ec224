//! Where straight lines lead, whatever the cells hold.

use jumpmaze::{Edge, Heading, Maze, Position, Rules};

/// The cell so many steps on in a heading, or back if they are negative, unless it is off the grid.
pub fn cell_along(maze: &Maze, from: Position, heading: Heading, steps: isize) -> Option<Position> {
    let (down, right) = heading.step();
    let row = from.row.checked_add_signed(down * steps)?;
    let col = from.col.checked_add_signed(right * steps)?;
    Some(Position::new(row, col)).filter(|&at| maze.grid().contains(at))
}

/// Whether no route can come back to a cell, as when every move goes right or down.
pub fn is_one_way(rules: &Rules) -> bool {
    let is_within_half_a_turn_of = |first: Heading| {
        let eighths_after_first = |heading: Heading| (heading as u8 + 8 - first as u8) % 8;
        rules
            .headings
            .iter()
            .all(|each| eighths_after_first(each) < 4)
    };
    match rules.edge {
        Edge::Wrap => false,
        Edge::Forbid | Edge::Stop => Heading::ALL.into_iter().any(is_within_half_a_turn_of),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_are_one_way_if_their_headings_span_less_than_half_a_turn() {
        for first in 0..8 {
            for span in 1..=8 {
                let mut rules = Rules::default();
                let headings = (first..first + span).map(|each| Heading::ALL[each % 8]);
                rules.headings = headings.collect();
                assert_eq!(is_one_way(&rules), span <= 4, "{span} from {first}");
            }
        }
    }
}
