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

pub(crate) const ALL: &[Builtin] = &[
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

/// The place in [`ALL`] of the built-in that has this among its names, in any letter case.
pub(crate) fn place_of(name: &str) -> Option<usize> {
    let is_asked_for = |known: &&str| known.eq_ignore_ascii_case(name);
    ALL.iter().position(|builtin| {
        is_asked_for(&builtin.name) || builtin.other_names.iter().any(is_asked_for)
    })
}

pub(crate) fn named(name: &str) -> Option<&'static Builtin> {
    Some(&ALL[place_of(name)?])
}
