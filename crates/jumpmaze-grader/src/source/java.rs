//! What a Java program's file must be called, and which class starts it.

use super::Source;

#[derive(Debug, PartialEq)]
pub(super) struct JavaNames {
    /// A public class must be in a file of its own name.
    pub file: String,
    /// With its package, and the classes around it.
    pub main_class: String,
}

pub(super) fn names(source: &Source) -> JavaNames {
    let landmarks = pattern!(concat!(
        r"(?<public>\bpublic\s+(?:(?:final|abstract|strictfp|sealed)\s+)*)?",
        r"\b(?:class|interface|enum|record)\s+(?<class>[^\s{}()<>;,=:.]+)\s*(?:[<(][^{;]*|\s[^{;]*)?\{",
        r"|(?<main>\bvoid\s+main\s*\()|(?<open>\{)|\}"
    ));
    // For each brace that is open, the class whose body it starts.
    let mut open: Vec<Option<&str>> = Vec::new();
    let mut public = None;
    let mut with_main = Vec::new();
    for found in landmarks.captures_iter(&source.bare) {
        if let Some(class) = found.name("class") {
            if open.is_empty() && found.name("public").is_some() {
                public = Some(class.as_str());
            }
            open.push(Some(class.as_str()));
        } else if found.name("main").is_some() {
            let classes: Vec<&str> = open.iter().flatten().copied().collect();
            with_main.extend((!classes.is_empty()).then(|| classes.join("$")));
        } else if found.name("open").is_some() {
            open.push(None);
        } else {
            open.pop();
        }
    }

    let file = public.unwrap_or("Main");
    let class = [file, "Main"]
        .into_iter()
        .find(|name| with_main.iter().any(|class| class == name))
        .or(with_main.first().map(String::as_str))
        .unwrap_or(file);
    let main_class = match pattern!(r"^\s*package\s+([^;]+);").captures(&source.bare) {
        Some(found) => format!("{}.{class}", found[1].replace(char::is_whitespace, "")),
        None => class.to_owned(),
    };
    // No name may lead out of the folder of the build.
    let file = file.replace(['/', '\\'], "_") + ".java";
    JavaNames { file, main_class }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::SourceLanguage;

    #[test]
    fn the_main_class_is_the_one_that_has_main() {
        let main = "public static void main(String[] a) { if (x) { } }";
        for (text, file, class) in [
            ("class Node {} class B { MAIN }", "Main", "B"),
            ("public class A {} class B { MAIN }", "A", "B"),
            ("class B { MAIN } public final class A { MAIN }", "A", "A"),
            ("class A { public class N {} MAIN }", "Main", "A"),
            ("public class A { static class B { MAIN } }", "A", "A$B"),
            ("/* c */ package a.b;\nclass C<T> { MAIN }", "Main", "a.b.C"),
            ("public class 迷宫 extends B{ MAIN }", "迷宫", "迷宫"),
            (
                "// public class X {\nclass A { String s = \"}\"; MAIN }",
                "Main",
                "A",
            ),
        ] {
            let found = names(&Source::new(
                SourceLanguage::Java,
                text.replace("MAIN", main),
            ));
            assert_eq!(found.file, format!("{file}.java"), "{text}");
            assert_eq!(found.main_class, class, "{text}");
        }
    }
}
