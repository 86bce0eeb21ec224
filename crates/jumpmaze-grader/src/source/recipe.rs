//! How judges build and start a program, as files to write and commands to run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::portable::{BuildNote, System, portable};
use super::text::{Edit, span};
use super::{ChangedLine, MEMORY_LIMIT, Patch, Source, SourceLanguage, SourceLine, java};

/// The source is built from a copy in UTF-8, under a name that no compiler stumbles on.
const STEM: &str = "solution";
const CRASHES: &str = include_str!("crashes.c");
const ALL_HEADERS: &str = include_str!("stdc++.h");

/// Where a source's own headers and modules are.
#[derive(Clone, Debug, Default)]
pub struct Home {
    /// The folder that the source was in.
    pub folder: PathBuf,
    /// That folder or one above it, under which all of them lie.
    pub root: PathBuf,
}

/// One way to build a source.
#[derive(Clone, Debug)]
pub struct Plan {
    pub source: Source,
    /// The source before it was made portable. Its lines have the same numbers.
    as_written: Source,
    pub notes: Vec<BuildNote>,
    pub(super) system: System,
    /// Whether rustc links with Microsoft's linker, which has its own options.
    pub is_msvc: bool,
    /// Whether `ONLINE_JUDGE` is defined, as on Luogu.
    pub is_online_judge: bool,
    home: Home,
    /// Pascal looks there for units too, though any `math.pas` then hides the real one.
    uses_own_units: bool,
    /// Chooses the dialect: the compiler's options, or for Python the interpreter.
    dialect: Vec<String>,
    purpose: BuildFor,
}

#[derive(Clone, Debug)]
pub(super) enum BuildFor {
    Judging,
    /// Trying a patch. It is built as for judging, but sooner.
    Patched,
    /// With the name and the text of the file that goes with it.
    Harness((&'static str, String)),
}

pub struct Recipe {
    /// Names and texts to write in the folder of the build. The source is the first.
    pub files: Vec<(String, String)>,
    /// Commands to run there, all of which must succeed.
    pub steps: Vec<Vec<OsString>>,
    /// The folder that the steps read, besides that of the build.
    pub reads: PathBuf,
    pub launch: Launch,
}

#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// The first is a full path, or the name of a tool.
    pub words: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    /// The folders that it reads, besides the one in which it runs.
    pub reads: Vec<PathBuf>,
}

/// Dialects to fall back on, likeliest first: each one's name, and the word that chooses it.
fn other_dialects(language: SourceLanguage) -> &'static [(&'static str, &'static str)] {
    match language {
        SourceLanguage::C => &[
            ("C99", "-std=gnu99"),
            ("C11", "-std=gnu11"),
            ("C89", "-std=gnu89"),
            ("C23", "-std=gnu2x"),
        ],
        SourceLanguage::Cpp => &[
            ("C++14", "-std=gnu++14"),
            ("C++11", "-std=gnu++11"),
            ("C++17", "-std=gnu++1z"),
            ("C++20", "-std=gnu++2a"),
            ("C++23", "-std=gnu++2b"),
            ("C++98", "-std=gnu++98"),
        ],
        SourceLanguage::Pascal => &[
            ("Object Pascal", "-Mobjfpc"),
            ("Delphi", "-Mdelphi"),
            ("Turbo Pascal", "-Mtp"),
        ],
        SourceLanguage::Python => &[("Python 2", "python2")],
        SourceLanguage::Java => &[],
        SourceLanguage::Rust => &[
            ("Rust 2024", "--edition=2024"),
            ("Rust 2015", "--edition=2015"),
        ],
    }
}

pub(super) fn words(text: &str) -> Vec<OsString> {
    text.split_whitespace().map(OsString::from).collect()
}

fn joined(option: &str, path: &Path) -> OsString {
    let mut word = OsString::from(option);
    word.push(path);
    word
}

impl Plan {
    /// The ways to build a source, in the order in which to try them.
    pub fn all(source: &Source, home: &Home, standard: Option<&str>, system: System) -> Vec<Self> {
        let usual = match (standard, source.language) {
            (Some(standard), _) => vec![format!("-std={standard}")],
            (None, SourceLanguage::Python) if system == System::Windows => vec!["python".into()],
            (None, SourceLanguage::Python) => vec!["python3".into()],
            (None, SourceLanguage::Rust) => vec!["--edition=2021".into()],
            (None, _) => Vec::new(),
        };
        let as_written = Self {
            source: source.clone(),
            as_written: source.clone(),
            notes: Vec::new(),
            system,
            is_msvc: false,
            is_online_judge: true,
            home: home.clone(),
            uses_own_units: false,
            dialect: usual,
            purpose: BuildFor::Judging,
        };
        let mut versions = vec![as_written.clone()];
        let (changed, notes) = portable(source, system);
        if !notes.is_empty() {
            // As it is written, it may still need what only Windows has.
            versions[0].notes.clone_from(&notes);
            let mut plan = as_written;
            plan.source = changed;
            plan.notes = notes;
            versions.insert(0, plan);
        }

        if source.language == SourceLanguage::Pascal {
            let mut plan = versions[0].clone();
            plan.uses_own_units = true;
            versions.push(plan);
        }

        let mut plans = versions.clone();
        if source.language == SourceLanguage::Python && system == System::Windows {
            // Python's installer puts only this launcher on the PATH, unless it is asked.
            let mut plan = versions[0].clone();
            plan.dialect = vec!["py".into()];
            plans.push(plan);
        }
        if standard.is_some() {
            return plans;
        }
        for &(name, word) in other_dialects(source.language) {
            for mut plan in versions.iter().cloned() {
                plan.dialect = vec![word.to_owned()];
                plan.notes.push(BuildNote::Dialect(name));
                plans.push(plan);
            }
        }
        plans
    }

    /// The same way to build another source.
    pub fn of(&self, source: Source) -> Self {
        Self {
            as_written: source.clone(),
            source,
            ..self.clone()
        }
    }

    pub fn patched(&self, patch: &Patch) -> Self {
        self.for_purpose(patch.applied_to(&self.source), BuildFor::Patched)
    }

    pub(super) fn for_purpose(&self, source: Source, purpose: BuildFor) -> Self {
        let mut plan = Self {
            purpose,
            ..self.of(source)
        };
        if plan.source.language != self.source.language {
            plan.dialect.clear();
        }
        plan
    }

    /// Whether its input is a batch of jobs, and not the problem's.
    pub fn is_harness(&self) -> bool {
        matches!(self.purpose, BuildFor::Harness(_))
    }

    /// Whether its harness starts a process anew for each run, which takes tens of milliseconds.
    pub fn lacks_fork(&self) -> bool {
        self.system == System::Windows && self.source.language.is_c_or_cpp()
    }

    /// A line that was changed to build it is quoted as the pupil has it, and marked whole.
    pub fn as_written(&self, mut lines: Vec<ChangedLine>) -> Vec<ChangedLine> {
        for line in &mut lines {
            if let Some(own) = self
                .line(line.was.number)
                .filter(|it| it.text != line.was.text.trim())
            {
                line.places = Vec::from_iter(Some(0..own.text.len()));
                line.was = own;
            }
        }
        lines
    }

    pub fn line(&self, number: u32) -> Option<SourceLine> {
        self.as_written.line(number)
    }

    /// What compilers and checks call the source.
    pub fn file(&self) -> String {
        match self.source.language {
            SourceLanguage::C => format!("{STEM}.c"),
            SourceLanguage::Cpp => format!("{STEM}.cpp"),
            SourceLanguage::Pascal => format!("{STEM}.pas"),
            SourceLanguage::Python => format!("{STEM}.py"),
            SourceLanguage::Java => java::names(&self.source).file,
            SourceLanguage::Rust => format!("{STEM}.rs"),
        }
    }

    pub(super) fn executable(&self) -> &'static str {
        match self.system {
            System::Windows => "solution.exe",
            System::MacOs | System::Unix => STEM,
        }
    }

    /// The build that a judge makes, in `folder`.
    pub fn recipe(&self, folder: &Path) -> Recipe {
        use SourceLanguage::{C, Cpp, Java, Pascal, Python, Rust};
        let options = match (self.source.language, &self.purpose) {
            (C | Cpp, BuildFor::Judging) => "-O2 -Wall -Wextra",
            (C | Cpp, BuildFor::Patched) => "-O2 -w -I. -DJUMPMAZE_QUICK",
            (C | Cpp, BuildFor::Harness(_)) => {
                "-w -I. -DJUMPMAZE_QUICK -fpermissive -Wno-narrowing driver.cpp"
            }
            (Java, BuildFor::Harness(_)) => "-Xmaxerrs 10000 -g:none Driver.java",
            (Pascal, _) => "-O2 -vw",
            (Rust, _) => "-O",
            (Python | Java, _) => "",
        };
        let mut recipe = self.recipe_with(options, folder);
        if let BuildFor::Harness((name, text)) = &self.purpose {
            recipe.files.push((name.to_string(), text.clone()));
            // Or else each of its processes would look up the library's functions anew.
            recipe.launch.environment.push(("LD_BIND_NOW", "1".into()));
            if self.source.language == Java {
                let class = java::names(&self.source).main_class;
                let package = class.rfind('.').map_or("", |dot| &class[..=dot]);
                let words = &mut recipe.launch.words;
                words.insert(words.len() - 1, format!("{package}Driver").into());
            }
        }
        recipe
    }

    pub(super) fn recipe_with(&self, options: &str, folder: &Path) -> Recipe {
        let mut step = self.compiler();
        step.extend(words(options));
        step.push(self.file().into());
        let mut files = vec![(self.file(), self.copy())];
        if self.source.language == SourceLanguage::Cpp {
            files.push(("bits/stdc++.h".into(), ALL_HEADERS.into()));
        }
        if self.system == System::Windows && self.source.language.is_c_or_cpp() {
            files.push(("crashes.c".into(), CRASHES.into()));
            step.push("crashes.c".into());
        }
        step.extend(self.linking());
        if self.source.language == SourceLanguage::Python {
            // Its own modules come last, so that a `queue.py` beside it hides nothing.
            let at_start = "import os, sys; sys.path.append(os.environ['JUMPMAZE_MODULES'])";
            files.push(("sitecustomize.py".into(), at_start.into()));
        }
        Recipe {
            files,
            steps: vec![step],
            reads: self.home.root.clone(),
            launch: self.launch(folder),
        }
    }

    /// The text of the copy that is built.
    fn copy(&self) -> String {
        let text = &self.source.text;
        match self.source.language {
            SourceLanguage::Python => {
                let declared = pattern!(r"^((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
                // Python 2 assumes ASCII unless there is a mark.
                let mark = if self.dialect == ["python2"] {
                    "\u{feff}"
                } else {
                    ""
                };
                format!("{mark}{}", declared.replace(text, "${1}utf-8"))
            }
            SourceLanguage::Rust => {
                // rustc has no option to look for modules in another folder.
                let modules = pattern!(r"(?:\bpub\s+)?\bmod\s+(\w+)\s*;");
                let locate = |found: regex_lite::Captures| {
                    let path = self.home.folder.join(format!("{}.rs", &found[1]));
                    Edit::insert(span(&found, 0).start, format!("#[path = {path:?}] "))
                };
                let edits = modules.captures_iter(&self.source.bare).map(locate);
                self.source.edited(edits.collect()).text
            }
            SourceLanguage::C
            | SourceLanguage::Cpp
            | SourceLanguage::Pascal
            | SourceLanguage::Java => text.clone(),
        }
    }

    /// The compiler, with the options that every build has.
    pub(super) fn compiler(&self) -> Vec<OsString> {
        let mut dialect = self.dialect.join(" ");
        if self.is_online_judge {
            dialect += match self.source.language {
                SourceLanguage::C | SourceLanguage::Cpp => " -DONLINE_JUDGE",
                SourceLanguage::Pascal => " -dONLINE_JUDGE",
                SourceLanguage::Rust => " --cfg ONLINE_JUDGE",
                SourceLanguage::Python | SourceLanguage::Java => "",
            };
        }
        let mut command = words(&match self.source.language {
            SourceLanguage::C => format!("gcc {dialect} -iquote"),
            // The `return;` of a `void main` is otherwise an error in the `int main` that it became.
            SourceLanguage::Cpp if self.notes.contains(&BuildNote::VoidMain) => {
                format!("g++ {dialect} -fpermissive -idirafter . -iquote")
            }
            SourceLanguage::Cpp => format!("g++ {dialect} -idirafter . -iquote"),
            SourceLanguage::Pascal => format!("fpc {dialect} -Sgc -FU."),
            SourceLanguage::Python => format!("{dialect} -c"),
            SourceLanguage::Java => "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC \
                -J-Duser.language=en -encoding UTF-8 -d ."
                .to_owned(),
            SourceLanguage::Rust => format!("rustc {dialect}"),
        });
        match self.source.language {
            SourceLanguage::C | SourceLanguage::Cpp => {
                command.push(self.home.folder.clone().into())
            }
            SourceLanguage::Pascal => {
                command.push(joined("-Fi", &self.home.folder));
                if self.uses_own_units {
                    command.push(joined("-Fu", &self.home.folder));
                }
            }
            SourceLanguage::Python => command.push(
                "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')".into(),
            ),
            SourceLanguage::Java | SourceLanguage::Rust => {}
        }
        command
    }

    /// The options that name the executable and give it its stack. Linux takes the stack's size
    /// from the limit that a process inherits.
    pub(super) fn linking(&self) -> Vec<OsString> {
        // Each thread reserves as much, and a 32-bit program has only 2 GiB of addresses.
        let on_windows = MEMORY_LIMIT / 4;
        // The most that its linker allows.
        let on_mac = MEMORY_LIMIT / 2;
        // The most that Free Pascal allows.
        let for_pascal = 63 << 20;
        let executable = self.executable();
        let stack = match self.system {
            System::Windows => format!("-Wl,--stack,{on_windows}"),
            System::MacOs => format!("-Wl,-stack_size,{on_mac:#x}"),
            System::Unix => String::new(),
        };
        words(&match (self.source.language, self.system) {
            (SourceLanguage::C | SourceLanguage::Cpp, _) => format!("-o {executable} {stack} -lm"),
            (SourceLanguage::Pascal, _) => format!("-o{executable} -Cs{for_pascal}"),
            (SourceLanguage::Rust, System::Windows) if self.is_msvc => {
                format!("-o {executable} -Clink-arg=-STACK:{on_windows}")
            }
            (SourceLanguage::Rust, System::Windows | System::MacOs) => {
                format!("-o {executable} -Clink-arg={stack}")
            }
            (SourceLanguage::Rust, System::Unix) => format!("-o {executable}"),
            (SourceLanguage::Python | SourceLanguage::Java, _) => String::new(),
        })
    }

    fn launch(&self, folder: &Path) -> Launch {
        let mut launch = Launch {
            reads: vec![folder.to_owned()],
            ..Launch::default()
        };
        match self.source.language {
            SourceLanguage::C
            | SourceLanguage::Cpp
            | SourceLanguage::Pascal
            | SourceLanguage::Rust => {
                launch.words.push(folder.join(self.executable()).into());
                // The user's own setting would make each of Rust's panics take a tenth of a second.
                launch.environment.push(("RUST_BACKTRACE", "0".into()));
            }
            SourceLanguage::Python => {
                launch.words = words(&format!("{} -B", self.dialect[0]));
                launch.words.push(folder.join(self.file()).into());
                launch.reads.push(self.home.root.clone());
                launch.environment = vec![
                    ("PYTHONPATH", folder.into()),
                    // A coloured traceback cannot be read.
                    ("PYTHON_COLORS", "0".into()),
                    ("JUMPMAZE_MODULES", self.home.folder.clone().into()),
                ];
            }
            SourceLanguage::Java => {
                let property = if self.is_online_judge {
                    "-DONLINE_JUDGE=true"
                } else {
                    ""
                };
                // A small heap to start with, so that the peak shows what the program needs.
                launch.words = words(&format!(
                    "java {property} -Xss{MEMORY_LIMIT} -Xms32m -Xmx{MEMORY_LIMIT} \
                    -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -cp"
                ));
                let class = java::names(&self.source).main_class;
                launch.words.extend([folder.into(), class.into()]);
            }
        }
        if self.is_online_judge {
            launch.environment.push(("ONLINE_JUDGE", "true".into()));
        }
        launch
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plans(language: SourceLanguage, text: &str, standard: Option<&str>) -> Vec<Plan> {
        let source = Source::new(language, text);
        Plan::all(&source, &Home::default(), standard, System::Windows)
    }

    #[test]
    fn a_chosen_standard_is_the_only_one_tried() {
        let [plan] = &plans(SourceLanguage::Cpp, "", Some("c++14"))[..] else {
            panic!("more than one plan");
        };
        assert!(plan.compiler().contains(&"-std=c++14".into()));
        let others = plans(SourceLanguage::Cpp, "", None);
        assert_eq!(others[0].notes, []);
        assert_eq!(others[1].notes, [BuildNote::Dialect("C++14")]);
    }

    #[test]
    fn python_is_not_told_that_its_decoded_copy_is_in_gbk() {
        let text = "#!/usr/bin/python\n# -*- coding: gbk -*-\n# coding: 动";
        let recipe = plans(SourceLanguage::Python, text, None)[0].recipe(Path::new(""));
        assert_eq!(recipe.files[0].1, text.replace("gbk", "utf-8"));
    }
}
