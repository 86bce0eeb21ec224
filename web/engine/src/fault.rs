//! Why a job was not done.

use jumpmaze::Language;
use serde::Serialize;

pub type Result<T> = std::result::Result<T, Fault>;

/// Either the kit's own words, or the key of one of the app's phrases.
#[derive(Default, Serialize)]
pub struct Fault {
    message: Option<String>,
    phrase: Option<&'static str>,
    line: Option<u64>,
    /// The built-in problem as whose input the text can be read.
    pub suggestion: Option<&'static str>,
}

impl Fault {
    pub fn phrase(key: &'static str) -> Self {
        Self {
            phrase: Some(key),
            ..Self::default()
        }
    }

    pub fn said(message: String) -> Self {
        Self {
            message: Some(message),
            ..Self::default()
        }
    }

    pub fn not_classic(language: Language) -> Self {
        Self::said(jumpmaze_kit::puzzle::Error::NotClassic.in_words(language))
    }

    pub fn of_input(error: &jumpmaze::Error, language: Language) -> Self {
        Self {
            line: error.line(),
            ..Self::said(error.in_words(language))
        }
    }
}
