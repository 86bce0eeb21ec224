//! Who is in a class, and which file each of them handed in.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use jumpmaze::decode;
use jumpmaze_grader::class::checksum;
use jumpmaze_grader::grading::Missing;
use jumpmaze_grader::names::{Candidate, Names};
use jumpmaze_grader::source::SourceLanguage;
use jumpmaze_kit::words::layout::one_line;

use crate::program::{LARGEST_SOURCE, used_files};
use crate::system::files::{self, extension};
use crate::system::folders::{entries, file_name, files_under};
use crate::system::language::{language, say};
use crate::system::output::warn;

/// Lemon has `PUPIL/pils/pils.cpp`, and an unpacked zip may add a folder.
const DEEPEST_FOLDER: usize = 2;
const MAX_OTHERS_NAMED: usize = 8;

/// What building and running a program leaves beside it.
const LEFTOVERS: [&str; 6] = ["exe", "o", "class", "in", "out", "ans"];

pub struct SourceFile {
    pub path: PathBuf,
    pub language: SourceLanguage,
    /// `None` if the file lies among the other pupils'.
    pub own_folder: Option<PathBuf>,
    /// Its path in the pupil's own folder.
    pub shown: String,
}

fn language_of(file: &Path) -> Option<SourceLanguage> {
    SourceLanguage::of_extension(&extension(file))
}

pub fn stem(file: &Path) -> String {
    let name = file_name(file);
    name.rsplit_once('.')
        .map_or(name.as_str(), |(stem, _)| stem)
        .to_owned()
}

/// Each pupil's name, with their file or folder. `output` is left out, should it be inside `folder`.
pub fn read(folder: &Path, output: &Path) -> Result<Vec<(String, PathBuf)>> {
    let mut listed = entries(folder)?;
    let output = output.canonicalize().ok();
    listed.retain(|entry| output.is_none() || entry.canonicalize().ok() != output);
    let name_of = |entry: &Path| {
        if entry.is_dir() {
            file_name(entry)
        } else {
            stem(entry)
        }
    };
    let (pupils, strays): (Vec<PathBuf>, Vec<PathBuf>) = listed
        .into_iter()
        .partition(|entry| entry.is_dir() || language_of(entry).is_some());
    for stray in strays
        .iter()
        .filter(|stray| !LEFTOVERS.contains(&extension(stray).as_str()))
    {
        warn(say!(
            "{}: passed over, as it is neither a folder nor a source file",
            "{}: 既不是文件夹也不是源文件，已跳过",
            one_line(&file_name(stray), 80)
        ));
    }
    ensure!(
        !pupils.is_empty(),
        say!(
            "{}: there is no pupil in it; name the folder that holds a source file or a folder \
            for each",
            "{}: 里面没有学生；请给出放着每个学生的源文件或文件夹的那个文件夹",
            folder.display()
        )
    );

    let mut roll = Vec::new();
    for entry in &pupils {
        let name = name_of(entry);
        let is_shared = pupils.iter().filter(|other| name_of(other) == name).count() > 1;
        let pupil = if is_shared { file_name(entry) } else { name };
        roll.push((pupil, entry.clone()));
    }
    Ok(roll)
}

/// The program for one problem, in a pupil's file or folder.
pub fn source(entry: &Path, names: &Names) -> Result<SourceFile, Missing> {
    let source = match language_of(entry).filter(|_| !entry.is_dir()) {
        Some(_) if names.is_one_of_several => Err(Missing::NoProgram(vec![file_name(entry)])),
        Some(language) => Ok(SourceFile {
            path: entry.to_owned(),
            language,
            own_folder: None,
            shown: file_name(entry),
        }),
        None => in_folder(entry, names),
    };
    source.inspect(|it| files::protect(&it.path))
}

impl SourceFile {
    pub fn text(&self) -> String {
        text_of(&self.path)
    }

    /// Changes with the source, and with any header or module that it could use.
    pub fn checksum(&self) -> u64 {
        let text = self.text();
        let used = self
            .own_folder
            .iter()
            .flat_map(|folder| used_files(&self.path, &text, folder))
            .flatten();
        let own = [language().tag(), &self.shown, &text].map(Vec::from);
        checksum(own.into_iter().chain(used.map(|(_, bytes)| bytes)))
    }
}

/// If it cannot be read, building it says so.
fn text_of(file: &Path) -> String {
    let mut bytes = Vec::new();
    let _ = File::open(file).and_then(|it| it.take(LARGEST_SOURCE).read_to_end(&mut bytes));
    decode(&bytes)
}

fn in_folder(folder: &Path, names: &Names) -> Result<SourceFile, Missing> {
    let mut files = files_under(folder, DEEPEST_FOLDER).unwrap_or_else(|error| {
        warn(error);
        Vec::new()
    });
    // A link could lead to another pupil's work, or to the answers.
    let home = folder.canonicalize().unwrap_or_default();
    files.retain(|file| {
        file.canonicalize()
            .is_ok_and(|real| real.starts_with(&home))
    });
    let shown = |file: &Path| {
        let parts = file.strip_prefix(folder).unwrap_or(file).iter();
        parts
            .map(|part| file_name(Path::new(part)))
            .collect::<Vec<_>>()
            .join("/")
    };
    let with_language = |file| Some((file, language_of(file)?));
    let sources: Vec<_> = files
        .iter()
        .map(PathBuf::as_path)
        .filter_map(with_language)
        .collect();
    if sources.is_empty() {
        let others = files.iter().take(MAX_OTHERS_NAMED);
        return Err(Missing::NoProgram(others.map(|it| shown(it)).collect()));
    }
    let candidate = |&(file, _): &(&Path, SourceLanguage)| Candidate {
        path: shown(file),
        text: text_of(file),
    };
    let candidates: Vec<Candidate> = sources.iter().map(candidate).collect();
    let (path, language) = sources[names.choose(&candidates)?];
    Ok(SourceFile {
        path: path.to_owned(),
        language,
        own_folder: Some(folder.to_owned()),
        shown: shown(path),
    })
}
