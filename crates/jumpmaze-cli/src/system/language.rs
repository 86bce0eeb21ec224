//! The language in which this run talks to people.

use std::sync::OnceLock;

use jumpmaze::Language;

static CHOSEN: OnceLock<Language> = OnceLock::new();

/// A value of `--lang`.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Name {
    En,
    Zh,
}

/// Overrides the locale. Call it before anything is said.
pub fn choose(name: Name) {
    let _ = CHOSEN.set(match name {
        Name::En => Language::English,
        Name::Zh => Language::Chinese,
    });
}

/// The locale is read only when there is something to say, which `solve` seldom has.
pub fn language() -> Language {
    if cfg!(test) {
        return Language::English;
    }
    if let Some(&language) = CHOSEN.get() {
        return language;
    }
    // Not inside the lock, since the allocator asks too if this runs out of memory.
    let language = Language::of_locale(&sys_locale::get_locale().unwrap_or_default());
    *CHOSEN.get_or_init(|| language)
}

/// [`jumpmaze::say!`] in this run's language.
macro_rules! say {
    ($($sentences:tt)+) => {
        jumpmaze::say!($crate::system::language::language(), $($sentences)+)
    };
}
pub(crate) use say;
