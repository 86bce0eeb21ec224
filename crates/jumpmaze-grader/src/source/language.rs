//! The languages that can be built.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SourceLanguage {
    C,
    Cpp,
    Pascal,
    Python,
    Java,
    Rust,
}

impl SourceLanguage {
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

    pub fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Pascal => "Pascal",
            Self::Python => "Python",
            Self::Java => "Java",
            Self::Rust => "Rust",
        }
    }

    /// A program that prints 1. If it does not work, the fault is the machine's.
    pub fn smallest_program(self) -> &'static str {
        match self {
            Self::C => "#include <stdio.h>\nint main(void) { puts(\"1\"); return 0; }\n",
            Self::Cpp => "#include <cstdio>\nint main() { std::puts(\"1\"); }\n",
            Self::Pascal => "begin writeln(1) end.\n",
            Self::Python => "import collections\nprint(1)\n",
            Self::Java => {
                "class Main { public static void main(String[] a) { System.out.println(1); } }\n"
            }
            Self::Rust => "fn main() { println!(\"1\") }\n",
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
            assert_eq!(
                SourceLanguage::of_interpreter(name),
                Some(SourceLanguage::Python)
            );
        }
        assert_eq!(
            SourceLanguage::of_interpreter("java.exe"),
            Some(SourceLanguage::Java)
        );
        assert_eq!(SourceLanguage::of_interpreter("pyramid"), None);
    }

    #[test]
    fn a_standard_belongs_to_one_language() {
        assert!(
            SourceLanguage::Cpp.has_standard("c++2a") && SourceLanguage::C.has_standard("gnu99")
        );
        assert!(
            !SourceLanguage::C.has_standard("c++14") && !SourceLanguage::Cpp.has_standard("c99")
        );
        assert!(
            !SourceLanguage::Cpp.has_standard("14") && !SourceLanguage::Python.has_standard("c99")
        );
    }
}
