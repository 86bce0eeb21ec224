//! Following recipes with the machine's own compilers.

use std::cmp::Reverse;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use jumpmaze::{decode, system_error};
use jumpmaze_grader::source::{
    BuildNote, Home, Launch, Plan, Recipe, Source, SourceLanguage, System, Typo, first_errors,
    progress,
};
use jumpmaze_grader::words;
use object::{Object, ObjectSection, SectionKind};
use tempfile::TempDir;

use super::folders::{allow_everything, check_room, no_room, temporary_folder};
use super::run::{self, Job, Said};
use super::sandbox::{self, Access};
use super::tools::{self, NotInstalled};
use crate::system::files::extension;
use crate::system::language::{language, say};

pub const LARGEST_SOURCE: u64 = 16 << 20;

const SYSTEM: System = if cfg!(windows) {
    System::Windows
} else if cfg!(target_os = "macos") {
    System::MacOs
} else {
    System::Unix
};

pub struct Built {
    pub job: Job,
    /// The memory that an executable declares, which it holds whether it uses it or not.
    pub static_size: u64,
    /// What the compiler printed.
    pub messages: String,
    pub folder: TempDir,
}

/// Or what the compiler printed as it refused.
pub type Compiled = Result<Built, String>;

/// A source that its compiler refuses.
#[derive(Debug)]
pub struct Unfit(String);

impl std::fmt::Display for Unfit {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Unfit {}

#[derive(Clone, Copy)]
pub struct Builder {
    /// Whether the compiler, and what it builds, run in the sandbox.
    pub is_confined: bool,
}

impl Builder {
    /// Builds a source in the first way that works. Its own headers are in `home`, and errors call
    /// it `name`.
    pub fn build(
        self,
        source: &Source,
        name: &str,
        home: &Home,
        standard: Option<&str>,
        is_online_judge: bool,
    ) -> Result<(Plan, Built)> {
        if let Some(standard) = standard {
            ensure!(
                source.language.has_standard(standard),
                say!(
                    "--std {standard} does not fit this file; give one like c++14 for C++ or c99 \
                    for C, and none for other languages",
                    "--std {standard} 不适用于这个文件；C++ 请写 c++14 之类，C 请写 c99 之类，\
                    其他语言不用写"
                )
            );
        }
        let mut plans = Plan::all(source, home, standard, SYSTEM);
        let is_msvc = source.language == SourceLanguage::Rust && tools::find("rustc")?.is_msvc;
        let mut refusals = Vec::new();
        let mut missing = None;
        for plan in &mut plans {
            plan.is_msvc = is_msvc;
            plan.is_online_judge = is_online_judge;
            // Only one of the interpreters has to be there, but Python 2 is no judge of a program in Python 3.
            let is_fallback = plan
                .notes
                .iter()
                .any(|it| matches!(it, BuildNote::Dialect(_)));
            if is_fallback && refusals.is_empty() {
                break;
            }
            match self.follow(|folder| plan.recipe(folder)) {
                Ok(Ok(built)) => return Ok((plan.clone(), built)),
                Ok(Err(messages)) => refusals.push((&*plan, messages)),
                Err(error) if error.is::<NotInstalled>() && refusals.is_empty() => {
                    missing = missing.or(Some(error));
                }
                Err(error) if error.is::<NotInstalled>() => {}
                Err(error) => return Err(error),
            }
        }
        if let Some(error) = missing
            && (refusals.is_empty() || SYSTEM != System::Windows)
        {
            return Err(error);
        }
        check_room()?;

        refusals.sort_by_key(|(plan, messages)| Reverse(progress(plan, messages)));
        let (plan, messages) = &refusals[0];
        let errors = first_errors(messages);
        let typo = self.typo(plan, messages, &errors)?;
        // The other errors mostly follow from the first.
        let second = errors
            .match_indices(&format!("\n{}", plan.file()))
            .next()
            .filter(|_| typo.is_some());
        let mut text =
            errors[..second.map_or(errors.len(), |(at, _)| at)].replace(&plan.file(), name);
        text = text.replace(&*home.folder.join("").to_string_lossy(), "");
        for note in plan
            .notes
            .iter()
            .filter(|it| !matches!(it, BuildNote::Dialect(_)))
        {
            text = format!("{text}\n{}", words::program::build_note(note, language()));
        }
        if let Some(typo) = typo {
            text = format!("{text}\n\n{}", words::program::typo(&typo, language()));
        }
        Err(Unfit(say!("Compilation failed:\n{text}", "编译错误：\n{text}")).into())
    }

    /// The first typo whose fix the compiler bears out.
    fn typo(self, plan: &Plan, messages: &str, errors: &str) -> Result<Option<Typo>> {
        for typo in Typo::suspects(plan, messages, errors) {
            match self.follow(|folder| typo.fixed.recipe(folder))? {
                Err(messages) if !typo.is_confirmed(errors, &first_errors(&messages)) => {}
                _ => return Ok(Some(typo)),
            }
        }
        Ok(None)
    }

    /// Follows the recipe for a new folder.
    pub fn follow(self, recipe_for: impl FnOnce(&Path) -> Recipe) -> Result<Compiled> {
        let folder = temporary_folder()?;
        let recipe = recipe_for(folder.path());
        for (name, text) in &recipe.files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.with_file_name("")).with_context(no_room)?;
            fs::write(path, text).with_context(no_room)?;
        }
        let mut launch = recipe.launch;
        let mut messages = String::new();
        for step in recipe.steps {
            // A program loads the libraries of its compiler.
            let compiler = tools::find(&step[0].to_string_lossy())?;
            launch.reads.extend(compiler.readable);
            let said = self.tool(step, &recipe.reads, folder.path())?;
            messages = messages + &said.errors + &said.output;
            if !said.succeeded {
                return Ok(Err(messages));
            }
        }
        let program = Path::new(&launch.words[0]);
        let mut static_size = 0;
        if program.is_absolute() {
            // In the sandbox the linker cannot do this itself.
            allow_everything(program);
            static_size = static_size_of(program).unwrap_or(0);
        }
        Ok(Ok(Built {
            job: self.job(launch)?,
            static_size,
            messages,
            folder,
        }))
    }

    /// Runs a compiler or one of its kin in `folder`, on files there and in `reads`.
    pub fn tool(self, words: Vec<OsString>, reads: &Path, folder: &Path) -> Result<Said> {
        // ccache would write outside the folder.
        let mut environment = vec![("CCACHE_DISABLE", "1".into())];
        // Their messages are read, so must be in English with plain quotation marks.
        if words[0] == "gcc" || words[0] == "g++" {
            environment.push(("LC_ALL", "C".into()));
        }
        environment.push(("PYTHONIOENCODING", "utf-8".into()));
        environment.push(("PYTHON_COLORS", "0".into()));
        let launch = Launch {
            words,
            environment,
            reads: vec![reads.to_owned()],
        };
        run::tool(&self.job(launch)?, folder)
    }

    fn job(self, mut launch: Launch) -> Result<Job> {
        let mut readable: Vec<PathBuf> = std::mem::take(&mut launch.reads);
        if !Path::new(&launch.words[0]).is_absolute() {
            let tool = tools::find(&launch.words[0].to_string_lossy())?;
            launch.words[0] = tool.program.into();
            readable.extend(tool.readable);
        }
        let access = self.is_confined.then(|| {
            readable.extend_from_slice(sandbox::system_paths());
            Access::reading(readable)
        });
        Ok(Job { launch, access })
    }
}

fn static_size_of(executable: &Path) -> Option<u64> {
    let file = object::ReadCache::new(fs::File::open(executable).ok()?);
    let file = object::File::parse(&file).ok()?;
    let variables = file.sections().filter(|section| {
        use SectionKind::{Data, Tls, UninitializedData, UninitializedTls};
        [Data, UninitializedData, Tls, UninitializedTls].contains(&section.kind())
    });
    Some(variables.fold(0, |size, section| section.size().saturating_add(size)))
}

pub fn read(path: &Path) -> Result<Source> {
    let unreadable = |error| {
        anyhow!(say!(
            "cannot read it: {}; check the name and its permissions",
            "无法读取：{}；请检查文件名和权限",
            system_error(&error, language())
        ))
    };
    let file = fs::metadata(path).map_err(unreadable)?;
    ensure!(
        file.is_file() && file.len() <= LARGEST_SOURCE,
        say!(
            "this is not a file of at most 16 MiB; name a source file",
            "这不是文件，或者超过了 16 MiB；请给出源文件"
        )
    );
    let language = SourceLanguage::of_extension(&extension(path)).context(
        say!("this is not a .c, .cpp, .pas, .py, .rs or .java file; to run a built program, put `--` before it", "这不是 .c、.cpp、.pas、.py、.rs 或 .java 文件；要运行编译好的程序，请在它前面加 `--`",
    ))?;
    let bytes = fs::read(path).map_err(unreadable)?;
    Ok(Source::new(language, decode(&bytes)))
}
