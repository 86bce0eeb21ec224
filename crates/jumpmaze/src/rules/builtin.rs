//! The built-in rules, which are ordinary rules files.

use crate::Rules;

const FILES: [(&str, &str); 7] = [
    ("city", include_str!("builtin/city.toml")),
    ("gourd", include_str!("builtin/gourd.toml")),
    ("grid", include_str!("builtin/grid.toml")),
    ("rook", include_str!("builtin/rook.toml")),
    ("pascal", include_str!("builtin/pascal.toml")),
    ("klondike", include_str!("builtin/klondike.toml")),
    ("ice", include_str!("builtin/ice.toml")),
];

impl Rules {
    /// Devil's City: jump the cell's number in eight headings, never the same one twice running.
    pub fn city() -> Self {
        Self::builtin("city").expect("city is built in")
    }

    /// Magic Gourd: step in four headings, and be thrown on by springs.
    pub fn gourd() -> Self {
        Self::builtin("gourd").expect("gourd is built in")
    }

    /// The built-in rules of this name.
    pub fn builtin(name: &str) -> Option<Self> {
        let (_, file) = FILES.iter().find(|(known, _)| *known == name)?;
        Some(Self::parse(file).expect("built-in rules files are valid"))
    }

    /// The name and rules file of every built-in. Each file's first line is a summary.
    pub fn builtin_files() -> impl Iterator<Item = (&'static str, &'static str)> {
        FILES.into_iter()
    }
}
