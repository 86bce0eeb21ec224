//! Putting a package in place, so that a failed or interrupted run leaves what was there.

use std::fs;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use zip::write::SimpleFileOptions;

use super::{Files, Layout, Package};
use crate::system::interrupt;
use crate::system::output::{extension, folder_of, tell, unwritable};

const STATEMENT: &str = "statement.md";
/// What some layout writes at the top of its folder, besides tests.
const OURS: [&str; 8] = [
    STATEMENT,
    "config.yaml",
    "config.yml",
    "problem.yaml",
    "data",
    "problem_statement",
    "input_validators",
    "submissions",
];

pub struct Destination {
    path: PathBuf,
    is_zip: bool,
}

impl Destination {
    /// Fails if writing here would replace something, unless that is forced.
    pub fn claim(path: &Path, layout: Layout, force: bool) -> Result<Self> {
        let (is_zip, name) = (extension(path) == "zip", path.display());
        if is_zip {
            let statement = layout.has_chinese_statement().then(|| path.with_extension("md"));
            for file in [Some(path), statement.as_deref()].into_iter().flatten() {
                ensure!(!file.is_dir(), "{}: this is a folder; choose another name", file.display());
                ensure!(
                    force || !file.exists(),
                    "{}: it exists already; choose another name, or pass --force",
                    file.display()
                );
            }
        } else if path.exists() {
            ensure!(path.is_dir(), "{name}: this is a file; name a folder, or a .zip");
            let is_empty = fs::read_dir(path).map_err(|error| unwritable(path, error))?.next().is_none();
            ensure!(
                force || is_empty,
                "{name}: the folder is not empty; choose another, or pass --force to replace the tests in it"
            );
        }
        let is_short_name = path.file_stem().is_none_or(|stem| {
            stem.as_encoded_bytes().iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
        });
        if layout == Layout::Icpc && !is_short_name {
            tell(format_args!(
                "warning: {name}: Kattis wants a package's name to be lower-case letters and digits; rename it before you install it"
            ));
        }
        Ok(Self { path: path.to_owned(), is_zip })
    }

    pub fn write(&self, package: &Package) -> Result<()> {
        let name = PathBuf::from(self.path.file_name().unwrap_or_default());
        let (folder, statement_name, mut files) = if self.is_zip {
            (folder_of(&self.path), name.with_extension("md"), vec![(name, zipped(&package.files)?)])
        } else {
            (
                &*self.path,
                STATEMENT.into(),
                package.files.iter().map(|(name, bytes)| (name.into(), bytes.clone())).collect(),
            )
        };
        files.extend(package.statement.clone().map(|text| (statement_name, text.into_bytes())));
        let is_replaced = |name: &Path| !self.is_zip && is_from_a_test_set(name);
        interrupt::check()?;
        let is_new = !folder.exists();
        install(folder, &files, is_replaced).map_err(|error| {
            if is_new {
                let _ = fs::remove_dir(folder);
            }
            unwritable(&self.path, error)
        })
    }
}

fn is_from_a_test_set(name: &Path) -> bool {
    OURS.iter().any(|ours| name == Path::new(ours))
        || ["in", "ans", "out"].contains(&extension(name).as_str())
}

fn zipped(files: &Files) -> Result<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    // No clock and no trace of the platform, so that a seed gives the same bytes.
    let options = SimpleFileOptions::default()
        .last_modified_time(zip::DateTime::default())
        .system(zip::System::Unix)
        .unix_permissions(0o644);
    for (name, bytes) in files {
        zip.start_file(name, options)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Writes everything aside first. Then only renames are left, and those are undone if one fails.
fn install(
    folder: &Path,
    files: &[(PathBuf, Vec<u8>)],
    is_replaced: impl Fn(&Path) -> bool,
) -> io::Result<()> {
    let names_in = |folder: &Path| {
        fs::read_dir(folder)?
            .map(|entry| Ok(PathBuf::from(entry?.file_name())))
            .collect::<io::Result<Vec<_>>>()
    };
    fs::create_dir_all(folder)?;
    let staging = tempfile::Builder::new().prefix(".jumpmaze-").tempdir_in(folder)?;
    let (new, old) = (staging.path().join("new"), staging.path().join("old"));
    fs::create_dir(&old)?;
    for (name, bytes) in files {
        fs::create_dir_all(folder_of(&new.join(name)))?;
        fs::write(new.join(name), bytes)?;
    }

    let arriving = names_in(&new)?;
    let leaving = names_in(folder)?.into_iter().filter(|name| is_replaced(name) || arriving.contains(name));
    let mut renames: Vec<(PathBuf, PathBuf)> =
        leaving.map(|name| (folder.join(&name), old.join(&name))).collect();
    renames.extend(arriving.iter().map(|name| (new.join(name), folder.join(name))));
    for (done, (from, to)) in renames.iter().enumerate() {
        if let Err(error) = fs::rename(from, to) {
            if renames[..done].iter().rev().any(|(from, to)| fs::rename(to, from).is_err()) {
                return Err(io::Error::other(format!(
                    "{error}, and the old files are now under {}",
                    staging.keep().display()
                )));
            }
            return Err(error);
        }
    }
    Ok(())
}
