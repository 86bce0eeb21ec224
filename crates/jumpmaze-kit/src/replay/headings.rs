//! Routes written as headings: `S SE E`, `RDLR`, `north, east`, `↓→` or `右下`.

use jumpmaze::{Heading, Headings};

use super::claim::{ClaimedRoute, RouteFault, Unreadable};

/// Each way of naming north, east, south and west. A diagonal's name joins two of these.
const ALPHABETS: [[&str; 4]; 6] = [
    ["n", "e", "s", "w"],
    ["u", "r", "d", "l"],
    ["north", "east", "south", "west"],
    ["up", "right", "down", "left"],
    ["上", "右", "下", "左"],
    ["北", "东", "南", "西"],
];

pub(super) fn read(lines: &[(u64, String)]) -> Result<ClaimedRoute, Unreadable> {
    let mut words: Vec<(u64, String)> = Vec::new();
    for (number, line) in lines {
        let on_line = split(line);
        let understood = on_line.iter().filter(|word| spelled(word).is_some());
        let is_title = words.is_empty() && 2 * understood.count() < on_line.len();
        // The last line is no title, so that a lone word gets a message of its own.
        if !is_title || *number == lines[lines.len() - 1].0 {
            words.extend(on_line.into_iter().map(|word| (*number, word)));
        }
    }

    // `SE` among other names is one heading. Alone, or beside `SEE`, it may be two.
    let is_list = words.len() > 1 && words.iter().all(|(_, word)| named(word).is_some());
    let mut headings = Vec::new();
    let mut diagonals = Vec::new();
    let mut doubtful_line = None;
    for (line, word) in words {
        let is_spelt_out = word.is_ascii() && word.len() > 2;
        if let Some(heading) = named(&word).filter(|_| is_list || is_spelt_out) {
            headings.push(heading);
            continue;
        }
        let Some(letters) = spelled(&word) else {
            return Err(RouteFault::NotAHeading(word).on_line(line));
        };
        let characters: Vec<char> = word.chars().collect();
        for pair in characters.windows(2) {
            if let Some(diagonal) = named(&String::from_iter(pair)) {
                diagonals.push(diagonal);
                doubtful_line.get_or_insert(line);
            }
        }
        headings.extend(letters);
    }
    if headings.is_empty() {
        return Err(RouteFault::Empty.on_line(1));
    }
    let could_spell = doubtful_line.map(|line| (Headings::from_iter(diagonals), line));
    Ok(ClaimedRoute::Headings {
        headings,
        could_spell,
    })
}

fn split(line: &str) -> Vec<String> {
    // Between letters an arrow only joins them.
    let arrows_join = line.contains(char::is_alphabetic);
    let is_gap =
        |c: char| c.is_whitespace() || ",;.|\"'()[]{}>=。".contains(c) || arrows_join && c == '→';
    let mut words = Vec::new();
    for word in line.split(is_gap) {
        let is_one_name = word.len() > "d-r".len() && named(word).is_some();
        if is_one_name {
            words.push(word.to_owned());
        } else {
            words.extend(
                word.split('-')
                    .filter(|part| !part.is_empty())
                    .map(String::from),
            );
        }
    }
    words
}

/// The heading of which this word is the name.
fn named(word: &str) -> Option<Heading> {
    let word = word.to_lowercase().replace(['-', '_'], "");
    for [north, east, south, west] in ALPHABETS {
        for heading in Heading::ALL {
            let (down, right) = heading.step();
            let vertical = [north, "", south][(down + 1) as usize];
            let horizontal = [west, "", east][(right + 1) as usize];
            // Chinese says 右下 and 东南, where English says down-right and south-east.
            let (first, second) = if north.is_ascii() {
                (vertical, horizontal)
            } else {
                (horizontal, vertical)
            };
            if word.strip_prefix(first) == Some(second) {
                return Some(heading);
            }
        }
    }
    Heading::of_arrow(word.parse().ok()?)
}

/// The headings of a word in which each character is one, all from one alphabet; or else the one
/// that it names.
fn spelled(word: &str) -> Option<Vec<Heading>> {
    let letters: Vec<String> = word.to_lowercase().chars().map(String::from).collect();
    let is_in = |alphabet: &[&str; 4]| {
        letters
            .iter()
            .all(|letter| alphabet.contains(&letter.as_str()))
    };
    if ALPHABETS.iter().any(is_in) || word.chars().all(|c| Heading::of_arrow(c).is_some()) {
        letters.iter().map(|letter| named(letter)).collect()
    } else {
        named(word).map(|heading| vec![heading])
    }
}
