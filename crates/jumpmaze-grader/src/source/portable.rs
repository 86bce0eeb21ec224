//! Stand-ins for Windows-only headers and functions.

use super::text::{Edit, span};
use super::{Source, SourceLanguage};

/// A statement that does nothing, and draws no warning.
const NOTHING: &str = "(void)0";

/// Something that had to be done to build a program, which its judge may not do.
#[derive(Clone, Debug, PartialEq)]
pub enum BuildNote {
    /// It does not compile in the compiler's usual dialect, but does in this one: "C++14".
    Dialect(&'static str),
    WindowsHeader(String),
    WindowsWord {
        word: &'static str,
        standard: &'static str,
    },
    /// Noted only on Windows, where no run can show that it is wrong.
    WindowsFormat,
    VoidMain,
    Pause,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum System {
    Windows,
    MacOs,
    /// Linux, and the others like it.
    Unix,
}

/// The source as it would be written for any system, with a note of each kind of change.
pub(super) fn portable(source: &Source, system: System) -> (Source, Vec<BuildNote>) {
    let mut changes = Changes {
        source,
        edits: Vec::new(),
        notes: Vec::new(),
    };
    if source.language.is_c_or_cpp() {
        changes.drop_pauses();
        changes.drop_windows_headers();
        changes.rename_windows_words();
        let is_unconditional = |(offset, _)| !changes.is_conditional(offset);
        if system == System::Windows && source.code.match_indices("%I64").any(is_unconditional) {
            changes.notes.push(BuildNote::WindowsFormat);
        }
    }
    if source.language == SourceLanguage::Cpp {
        for found in pattern!(r"\b(void)\s+main\s*\(").captures_iter(&source.bare) {
            changes.make(Edit::replace(span(&found, 1), "int"), BuildNote::VoidMain);
        }
    }
    (source.edited(changes.edits), changes.notes)
}

struct Changes<'a> {
    source: &'a Source,
    edits: Vec<Edit>,
    notes: Vec<BuildNote>,
}

impl Changes<'_> {
    /// Whoever wrote `#ifdef` has thought of other systems.
    fn is_conditional(&self, offset: usize) -> bool {
        let before = &self.source.bare[..offset];
        before.matches("#if").count() > before.matches("#endif").count()
    }

    fn make(&mut self, edit: Edit, note: BuildNote) {
        if self.is_conditional(edit.range.start) || !self.source.is_code(edit.range.start) {
            return;
        }
        self.edits.push(edit);
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// On Windows a pause would print after the answer, or wait for a key.
    fn drop_pauses(&mut self) {
        let code = &self.source.code;
        let pause = pattern!(r#"(?:\bstd::|\b)system\s*\(\s*"\s*(?i:pause)[^"]*"\s*\)"#);
        for found in pause.find_iter(code) {
            self.make(Edit::replace(found.range(), NOTHING), BuildNote::Pause);
        }
        if !code.contains("conio.h") {
            return;
        }
        for found in pattern!(r"[;{}]\s*(_?getche?\s*\(\s*\))\s*;").captures_iter(code) {
            self.make(Edit::replace(span(&found, 1), NOTHING), BuildNote::Pause);
        }
    }

    fn drop_windows_headers(&mut self) {
        let include = pattern!(
            r#"#[ \t]*include[ \t]*[<"]((?i:conio|windows|stdafx|tchar|io|process|dos)\.h)[>"]"#
        );
        for found in include.captures_iter(&self.source.code) {
            // Programs lean on these for `memset` without knowing it.
            let edit = Edit::replace(span(&found, 0), "#include <string.h>");
            self.make(edit, BuildNote::WindowsHeader(found[1].to_owned()));
        }
    }

    fn rename_windows_words(&mut self) {
        let bare = &self.source.bare;
        for (word, standard) in [("__int64", "long long"), ("scanf_s", "scanf")] {
            let defined = pattern!(r"#\s*define\s+(\w+)|\btypedef\b[^;]*\b(\w+)\s*;");
            let is_its_own = defined
                .captures_iter(bare)
                .any(|found| found.iter().flatten().any(|name| name.as_str() == word));
            if is_its_own {
                continue;
            }
            for found in pattern!(r"\b(__int64|scanf_s)\b").find_iter(bare) {
                if found.as_str() == word {
                    let note = BuildNote::WindowsWord { word, standard };
                    self.make(Edit::replace(found.range(), standard), note);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_only_windows_has_is_replaced_and_noted() {
        let text = "#include <conio.h>\nvoid main(){ __int64 n; getch(); system(\"PAUSE\"); }";
        let (source, notes) = portable(&Source::new(SourceLanguage::Cpp, text), System::Unix);
        let expected = "#include <string.h>\nint main(){ long long n; (void)0; (void)0; }";
        assert_eq!(source.text, expected);
        assert_eq!(notes.len(), 4);
    }

    #[test]
    fn a_program_that_is_already_portable_is_left_alone() {
        for text in [
            "#ifdef _WIN32\n#include <windows.h>\n#endif\n",
            "typedef long long __int64; __int64 n;",
            "// system(\"pause\");\nchar *s = \"void main(\";",
            "int getch() { return 1; } int main() { getch(); }",
        ] {
            let (source, notes) = portable(&Source::new(SourceLanguage::Cpp, text), System::Unix);
            assert_eq!(source.text, text);
            assert_eq!(notes, []);
        }
    }
}
