//! The words of the page to play.

use jumpmaze::Heading;
use serde_json::{Value, json};

pub const LANGUAGE: &str = "en";
pub const MOVES: &str = "Moves";
pub const UNDO: &str = "Undo";
pub const HINT: &str = "Hint";
pub const RESTART: &str = "Restart";
pub const WATCH: &str = "Watch the search";
pub const LEVEL: &str = "Level";
pub const HOW_TO_PLAY: &str = "Tap a ringed cell or an arrow. \
    Keys: the arrow keys, or Q W E / A D / Z X C for all eight headings.";

/// What the page's script says. It fills in each `{name}`; `Words` in `play.js` lists the keys.
pub fn of_script() -> Value {
    json!({
        "headings": Heading::ALL.map(|heading| heading.to_string()),
        "moves": { "one": "1 move", "other": "{count} moves" },
        "newCells": { "one": "1 new cell", "other": "{count} new cells" },
        "playing": "Row {row}, column {col}. {moves} so far; the best is {best}.",
        "playingInVain": "Row {row}, column {col}. {moves} so far; this maze has no route.",
        "stuck": "No move is left.",
        "illegal": "You cannot go {heading} now.",
        "hint": "Hint: go {heading}.",
        "noHint": "Hint: no route leads from here to the goal.",
        "solved": "Solved in {moves}. The best is {best}.",
        "solvedBest": "Solved in {moves}. That is the best there is.",
        "level": "Level {level}: the search reaches {newCells}.",
        "levelHasGoal": "The goal is among them.",
        "playOn": "Make a move to play on.",
    })
}
