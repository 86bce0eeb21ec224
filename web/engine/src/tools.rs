//! The tools with which a maze can be edited.

use jumpmaze::statement::Statement;
use jumpmaze::{Maze, Movement};
use jumpmaze_kit::sampling::{Filling, Palette};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Tool {
    Number,
    Spring,
    Floor,
    Wall,
    Exit,
    Start,
    Goal,
    Rows,
    Cols,
}

/// Those that make what the problem's input can say.
#[derive(Serialize)]
pub struct Tools(Vec<Tool>);

impl Tools {
    pub fn of(maze: &Maze) -> Self {
        let rules = maze.rules();
        let palette = Palette::new(
            &rules.clone().into(),
            maze.grid().rows(),
            maze.grid().cols(),
        );
        let is_free = Statement::of(rules).is_none();
        let mut tools = match palette.filling {
            Filling::Numbers => vec![Tool::Number],
            Filling::Springs { .. } | Filling::SpringsAndWalls => vec![Tool::Spring],
            Filling::Walls | Filling::Nothing => Vec::from_iter(is_free.then_some(Tool::Spring)),
        };
        let has_walls = matches!(palette.filling, Filling::Walls | Filling::SpringsAndWalls);
        for (tool, applies) in [
            (
                Tool::Floor,
                rules.movement != Movement::Number && palette.filling != Filling::Nothing,
            ),
            (Tool::Wall, is_free || has_walls),
            (Tool::Exit, maze.goal().is_none()),
            (Tool::Start, is_free || palette.start_is_free),
            (
                Tool::Goal,
                (is_free || palette.goal_is_free) && maze.goal().is_some(),
            ),
        ] {
            tools.extend(applies.then_some(tool));
        }
        Self(tools)
    }
}
