//! The languages that can be built.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    C,
    Cpp,
    Pascal,
    Python,
    Java,
    Rust,
}

impl Language {
    /// The language of a file with this extension, in lower case.
    pub fn of_extension(extension: &str) -> Option<Self> {
        match extension {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "pas" => Some(Self::Pascal),
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }

    /// The language that a command such as `python3.12` interprets.
    pub fn of_interpreter(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        let name = name.trim_end_matches(".exe");
        match name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.') {
            "python" | "pypy" | "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            _ => None,
        }
    }

    /// Judges multiply the time limit for the slower languages.
    pub fn allowance(self) -> u32 {
        match self {
            Self::C | Self::Cpp | Self::Pascal | Self::Rust => 1,
            Self::Java => 2,
            Self::Python => 3,
        }
    }

    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// Whether `standard` is spelled as one of this language's, like `c99` or `gnu++14`.
    pub fn has_standard(self, standard: &str) -> bool {
        match self {
            Self::C => pattern!(r"^(c|gnu)\d\w$").is_match(standard),
            Self::Cpp => pattern!(r"^(c|gnu)\+\+\d\w$").is_match(standard),
            Self::Pascal | Self::Python | Self::Java | Self::Rust => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interpreter_is_known_whatever_its_version() {
        for name in ["python", "python3.12", "Python.EXE", "pypy3", "py"] {
            assert_eq!(Language::of_interpreter(name), Some(Language::Python));
        }
        assert_eq!(Language::of_interpreter("java.exe"), Some(Language::Java));
        assert_eq!(Language::of_interpreter("pyramid"), None);
    }

    #[test]
    fn a_standard_belongs_to_one_language() {
        assert!(Language::Cpp.has_standard("c++2a") && Language::C.has_standard("gnu99"));
        assert!(!Language::C.has_standard("c++14") && !Language::Cpp.has_standard("c99"));
        assert!(!Language::Cpp.has_standard("14") && !Language::Python.has_standard("c99"));
    }
}
