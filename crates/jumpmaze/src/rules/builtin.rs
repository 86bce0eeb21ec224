//! The built-in rules, which are ordinary rules files.

pub(crate) struct Builtin {
    pub name: &'static str,
    /// What judges and textbooks call it.
    pub other_names: &'static [&'static str],
    pub file: &'static str,
}

macro_rules! builtin {
    ($name:literal $(, $other_name:literal)*) => {
        Builtin {
            name: $name,
            other_names: &[$($other_name),*],
            file: include_str!(concat!("builtin/", $name, ".toml")),
        }
    };
}

pub(crate) static ALL: [Builtin; 11] = [
    builtin!("city", "P1301", "魔鬼之城", "pils"),
    builtin!("gourd", "宝葫芦"),
    builtin!("grid"),
    builtin!("rook"),
    builtin!("pascal"),
    builtin!("klondike"),
    builtin!("ice"),
    builtin!("lift", "P1135", "奇怪的电梯"),
    builtin!("boj1890"),
    builtin!("boi2006", "P7642"),
    builtin!("boj16174"),
];

/// By any of its names, in any letter case.
pub(crate) fn named(name: &str) -> Option<&'static Builtin> {
    let is_asked_for = |known: &&str| known.eq_ignore_ascii_case(name);
    ALL.iter()
        .find(|builtin| is_asked_for(&builtin.name) || builtin.other_names.iter().any(is_asked_for))
}
