//! Building a program under its language's own checks, and reading what they report.

mod native;
mod subscripts;
#[cfg(test)]
mod tests;
mod traces;

use std::ffi::OsString;
use std::path::Path;

use super::recipe::words;
use super::{Defect, DefectKind, Plan, Recipe, Source, SourceLanguage, System};

const HANDLERS: &str = include_str!("handlers.c");
const SUBSCRIPTS: &str = include_str!("subscripts.h");
/// Goes on after a report. Leaks and mismatched `delete`s change no answer. Core dumps are off
/// already, and the sandbox would refuse the call that turns them off.
const SANITIZER_OPTIONS: &str = "halt_on_error=0:detect_leaks=0:alloc_dealloc_mismatch=0:\
    new_delete_type_mismatch=0:handle_abort=1:print_legend=0:quarantine_size_mb=32:disable_coredump=0";

/// The checks of the C++ library, which stop the program at their first defect.
const LIBRARY: &str = "-D_GLIBCXX_DEBUG -D_GLIBCXX_ASSERTIONS";

/// One checked build.
#[derive(Clone)]
pub struct Check {
    plan: Plan,
    method: Method,
    options: String,
}

#[derive(Clone)]
enum Method {
    /// The language reports for itself.
    Own,
    /// GCC's or Clang's sanitizers, with their library.
    Sanitizers,
    /// Our own handlers report, in place of the library that MinGW lacks.
    Handlers,
    /// And a check of our own is written into each `a[i]`.
    Subscripts,
    /// The checks only trap, and so cannot say what they found: it is this.
    Traps(DefectKind),
}

/// A defect, with the number of its line.
struct Found {
    kind: DefectKind,
    line: Option<u32>,
}

fn ways_for_c(plan: &Plan) -> Vec<Vec<Check>> {
    let check = |method, options: &str| Check::new(plan, method, &format!("-w -g -O0 {options}"));
    // With the checks that stop the program, and then without them.
    let twice = |method: Method, options: &str, stopping: &str| {
        vec![
            check(method.clone(), &format!("{options} {stopping}")),
            check(method, options),
        ]
    };
    let trap = |kind, name| {
        let options = format!("-fsanitize={name} -fsanitize-undefined-trap-on-error {LIBRARY}");
        check(Method::Traps(kind), &options)
    };
    let traps = vec![
        trap(DefectKind::OUTSIDE_ARRAY, "bounds"),
        trap(DefectKind::IntegerOverflow, "signed-integer-overflow"),
    ];
    let stopping = format!("{LIBRARY} -fsanitize=return");
    let arithmetic = "-fsanitize=signed-integer-overflow,integer-divide-by-zero";
    let all = format!("{arithmetic},address,bounds,null,shift-exponent -fsanitize-recover=address");
    // Older sanitizers fail at random under newer kernels unless the addresses are fixed.
    let all_of_gcc = format!("{all} -fsanitize=bounds-strict -no-pie");
    vec![
        twice(Method::Sanitizers, &all_of_gcc, &stopping),
        twice(Method::Sanitizers, &all, &stopping),
        twice(Method::Handlers, &format!("{arithmetic},bounds"), &stopping),
        // GCC 4.9 has no check of bounds, and no traps.
        twice(Method::Subscripts, arithmetic, &stopping),
        [twice(Method::Subscripts, "", LIBRARY), traps].concat(),
        twice(Method::Handlers, "", LIBRARY),
    ]
}

impl Check {
    fn new(plan: &Plan, method: Method, options: &str) -> Self {
        Self {
            plan: plan.clone(),
            method,
            options: options.to_owned(),
        }
    }

    /// The ways to check a program, best first. The first way of which anything builds is the one
    /// to use. A way has several builds where one check would stop the program before another.
    pub fn ways(plan: &Plan) -> Vec<Vec<Self>> {
        let builds: &[&str] = match plan.source.language {
            SourceLanguage::C | SourceLanguage::Cpp => return ways_for_c(plan),
            SourceLanguage::Pascal => &["-O- -gl -Criot", "-O- -gl -Ciot", "-O- -gl -Cit"],
            SourceLanguage::Rust => &["-g -Copt-level=1 -Coverflow-checks", "-g -Copt-level=1"],
            SourceLanguage::Python | SourceLanguage::Java => &[""],
        };
        let own = |options: &&str| Self::new(plan, Method::Own, options);
        vec![builds.iter().map(own).collect()]
    }

    /// Whether this build may find more than the one before it, which gave this report.
    pub fn could_add_to(&self, report: &str) -> bool {
        let stopped_by_check = pattern!(concat!(
            r"[Ee]rror: attempt to|Assertion '|without returning|with overflow",
            r"|Runtime error (201|215)|ERangeError|EIntOverflow"
        ));
        matches!(self.method, Method::Traps(_)) || stopped_by_check.is_match(report)
    }

    /// The same check of an empty program, where the compiler may not be able to make it. That
    /// takes a moment, and a real program takes seconds to get as far as the linker.
    pub fn of_empty_program(&self) -> Option<Self> {
        let language = self.plan.source.language;
        let empty = Source::new(language, "int main() { return 0; }\n");
        let plan = self.plan.of(empty);
        language
            .is_c_or_cpp()
            .then(|| Self::new(&plan, self.method.clone(), &self.options))
    }

    pub fn recipe(&self, folder: &Path) -> Recipe {
        let mut recipe = self.plan.recipe_with(&self.options, folder);
        match self.method {
            Method::Own => {
                let launch = &mut recipe.launch;
                launch.environment.push(("RUST_BACKTRACE", "1".into()));
                // Java takes many seconds to fill the whole stack.
                for word in &mut launch.words {
                    if word.as_encoded_bytes().starts_with(b"-Xss") {
                        *word = "-Xss128m".into();
                    }
                }
            }
            Method::Sanitizers => recipe.launch.environment.extend([
                ("ASAN_OPTIONS", SANITIZER_OPTIONS.into()),
                (
                    "UBSAN_OPTIONS",
                    "print_stacktrace=1:disable_coredump=0".into(),
                ),
            ]),
            Method::Handlers | Method::Traps(_) => self.add_handlers(&mut recipe, ""),
            Method::Subscripts => {
                recipe.files[0].1 = subscripts::checked(&self.plan.source).text;
                recipe
                    .files
                    .push(("subscripts.h".into(), SUBSCRIPTS.into()));
                self.add_handlers(&mut recipe, "-include subscripts.h");
            }
        }
        recipe
    }

    /// Links in a step of its own, where no option asks for the sanitizers' library.
    fn add_handlers(&self, recipe: &mut Recipe, more_options: &str) {
        let mut compile = self.plan.compiler();
        let mut link = vec![compile[0].clone()];
        let file = self.plan.file();
        compile.extend(words(&self.options));
        compile.extend(words(&format!("{more_options} -c {file} -o checked.o")));
        link.extend(words("-w checked.o handlers.c"));
        link.extend(self.plan.linking());
        recipe.files.push(("handlers.c".into(), HANDLERS.into()));
        recipe.steps = vec![compile, link];
    }

    /// The command that turns the addresses in a report into lines, if there are any, given the
    /// folder of the build. What it prints goes at the end of the report.
    pub fn addresses_to_lines(&self, report: &str, folder: &Path) -> Option<Vec<OsString>> {
        let frames = pattern!(r"(?m)^jumpmaze frame (0x[0-9a-f]+)").captures_iter(report);
        let addresses: Vec<OsString> = frames.take(64).map(|found| found[1].into()).collect();
        let mut command = words("addr2line -e");
        command.push(folder.join(self.plan.executable()).into());
        if self.plan.system == System::Windows {
            command.extend(words("-j .text"));
        }
        (!addresses.is_empty()).then(|| [command, addresses].concat())
    }

    /// Adds the defects in a report to those known, but each kind only once for a line.
    pub fn read(&self, report: &str, defects: &mut Vec<Defect>) {
        let file = self.plan.file();
        let found = match self.plan.source.language {
            SourceLanguage::C | SourceLanguage::Cpp => match &self.method {
                Method::Traps(kind) => native::read(report, &file, Some(kind)),
                _ => native::read(report, &file, None),
            },
            SourceLanguage::Pascal => Vec::from_iter(traces::pascal(report, &file)),
            SourceLanguage::Python => Vec::from_iter(traces::python(report, &file)),
            SourceLanguage::Java => Vec::from_iter(traces::java(report, &file)),
            SourceLanguage::Rust => Vec::from_iter(traces::rust(report, &file)),
        };
        for Found { kind, line } in found {
            let line = line.and_then(|number| self.plan.line(number));
            let kind = match &line {
                Some(line) => in_light_of(kind, &line.text),
                None => kind,
            };
            add(Defect { kind, line }, defects);
        }
    }
}

fn add(defect: Defect, defects: &mut Vec<Defect>) {
    for known in defects.iter_mut().filter(|known| known.line == defect.line) {
        if known.kind.id() == defect.kind.id() {
            // A later check may know the index.
            if known.kind == DefectKind::OUTSIDE_ARRAY {
                known.kind = defect.kind;
            }
            return;
        }
        // The crash that a wild index leads to is no second defect.
        let is_index = matches!(known.kind, DefectKind::IndexOutOfRange { .. });
        if is_index && defect.kind == DefectKind::BadPointer {
            return;
        }
    }
    defects.push(defect);
}

/// A line can say more of a defect than its check does.
fn in_light_of(kind: DefectKind, line: &str) -> DefectKind {
    let lacks_address = pattern!(r#"scanf\s*\("[^"s\[]*"(\s*,\s*&[^,;]*)*\s*,\s*\w"#);
    match kind {
        DefectKind::BadPointer if lacks_address.is_match(line) => DefectKind::BadScanfAddress,
        DefectKind::IndexOrValueOutOfRange if !line.contains('[') => DefectKind::IntegerOverflow,
        kind => kind,
    }
}

/// The numbers that follow each `marker`, as in `solution.c:12`.
fn numbers_after<'a>(text: &'a str, marker: &'a str) -> impl Iterator<Item = u32> {
    text.split(marker).skip(1).filter_map(|rest| {
        let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
        digits.parse().ok()
    })
}

/// An index out of range, with the facts that the groups `index` and `len` find.
fn index_in(message: &str, pattern: &regex_lite::Regex) -> DefectKind {
    let Some(found) = pattern.captures(message) else {
        return DefectKind::OUTSIDE_ARRAY;
    };
    let text = |name| found.name(name).map_or("", |group| group.as_str());
    // A negative index is often reported as a huge unsigned one.
    let index = text("index").parse::<i128>().ok();
    DefectKind::IndexOutOfRange {
        index: index.map(|index| index as i64),
        len: text("len").parse().ok(),
    }
}

/// Enough of a program's text for a message.
fn excerpt(text: &str) -> String {
    let shown = text.trim().chars().filter(|c| !c.is_control());
    shown.take(120).collect()
}

fn exception(message: &str) -> DefectKind {
    let message = excerpt(message);
    DefectKind::Exception { message }
}
