//! The languages in which people are answered, and the one way to write a sentence in both.

use std::fmt::Display;

/// A language for messages, reports and pictures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// The default.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

/// Formats a sentence, of which the English and the Chinese stand side by side.
///
/// Either both take the same arguments, as for `format!`, or each uses what it needs of some named
/// values.
///
/// ```
/// use jumpmaze::language::{Language, plural, say};
///
/// let said = |language, n| say!(language, "{n} move{s}", "{n} 步", s = plural(n));
/// assert_eq!(said(Language::English, 2), "2 moves");
/// assert_eq!(said(Language::Chinese, 2), "2 步");
/// ```
///
/// ```compile_fail
/// jumpmaze::say!(jumpmaze::Language::English, "There is no Chinese form.");
/// ```
#[macro_export]
macro_rules! say {
    ($language:expr, $english:literal, $chinese:literal $(, $name:ident = $value:expr)+ $(,)?) => {
        match ($(&$value,)+) {
            ($($name,)+) => $crate::say!($language, $english, $chinese),
        }
    };
    ($language:expr, $english:literal, $chinese:literal $(, $argument:expr)* $(,)?) => {
        match $language {
            $crate::Language::English => ::std::fmt::format(format_args!($english $(, $argument)*)),
            $crate::Language::Chinese => ::std::fmt::format(format_args!($chinese $(, $argument)*)),
        }
    };
}
pub use say;

impl Language {
    /// Every language.
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// For a locale or a browser's language, such as `zh_CN.UTF-8` or `zh-Hans`.
    pub fn of_locale(locale: &str) -> Self {
        match locale.get(..2) {
            Some(start) if start.eq_ignore_ascii_case("zh") => Self::Chinese,
            _ => Self::English,
        }
    }

    /// [`say!`], where there is nothing to fill in.
    pub fn pick<T>(self, english: T, chinese: T) -> T {
        match self {
            Self::English => english,
            Self::Chinese => chinese,
        }
    }

    /// As HTML's `lang` has it.
    pub fn tag(self) -> &'static str {
        self.pick("en", "zh-Hans")
    }

    /// What stands between the items of a list.
    pub fn comma(self) -> &'static str {
        self.pick(", ", "、")
    }

    /// "a, b and c".
    pub fn all_of(self, items: impl IntoIterator<Item: Display>) -> String {
        self.list(items, self.pick(" and ", "、"))
    }

    /// "a, b or c".
    pub fn any_of(self, items: impl IntoIterator<Item: Display>) -> String {
        self.list(items, self.pick(" or ", "或"))
    }

    /// The items with commas between them, but for the last two.
    pub fn list(self, items: impl IntoIterator<Item: Display>, before_last: &str) -> String {
        let mut items: Vec<String> = items.into_iter().map(|it| it.to_string()).collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        items.join(self.comma()) + before_last + &last
    }
}

/// The ending of an English noun that follows this count.
pub fn plural(count: impl TryInto<u8>) -> &'static str {
    if matches!(count.try_into(), Ok(1)) {
        ""
    } else {
        "s"
    }
}
