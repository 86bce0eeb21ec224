//! Putting a package in place, so that a failed or interrupted run leaves what was there.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use zip::write::SimpleFileOptions;

use super::{Files, Layout, Package};
use crate::system::interrupt;
use crate::system::output::{extension, folder_of, tell, unwritable};

const STATEMENT: &str = "statement.md";

pub struct Destination {
    path: PathBuf,
    is_zip: bool,
}

impl Destination {
    /// Fails if writing here would replace something, unless that is forced.
    pub fn claim(path: &Path, layout: Layout, force: bool) -> Result<Self> {
        let (is_zip, name) = (extension(path) == "zip", path.display());
        if is_zip {
            let statement = layout
                .has_chinese_statement()
                .then(|| path.with_extension("md"));
            for file in [Some(path), statement.as_deref()].into_iter().flatten() {
                ensure!(
                    !file.is_dir(),
                    "{}: this is a folder; choose another name",
                    file.display()
                );
                ensure!(
                    force || !file.exists(),
                    "{}: it exists already; choose another name, or pass --force",
                    file.display()
                );
            }
        } else if path.exists() {
            ensure!(
                path.is_dir(),
                "{name}: this is a file; name a folder, or a .zip"
            );
            let is_empty = fs::read_dir(path)
                .map_err(|error| unwritable(path, error))?
                .next()
                .is_none();
            ensure!(
                force || is_empty,
                "{name}: the folder is not empty; choose another, or pass --force to replace the tests in it"
            );
        }
        let is_short_name = path.file_stem().is_none_or(|stem| {
            stem.as_encoded_bytes()
                .iter()
                .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
        });
        if layout == Layout::Icpc && !is_short_name {
            tell(format_args!(
                "warning: {name}: Kattis wants a package's name to be lower-case letters and digits; rename it before you install it"
            ));
        }
        Ok(Self {
            path: path.to_owned(),
            is_zip,
        })
    }

    pub fn write(&self, package: &Package) -> Result<()> {
        let name = PathBuf::from(self.path.file_name().unwrap_or_default());
        let (folder, statement_name, mut files) = if self.is_zip {
            (
                folder_of(&self.path),
                name.with_extension("md"),
                vec![(name, zipped(&package.files)?)],
            )
        } else {
            (
                &*self.path,
                STATEMENT.into(),
                package
                    .files
                    .iter()
                    .map(|(name, bytes)| (name.into(), bytes.clone()))
                    .collect(),
            )
        };
        files.extend(
            package
                .statement
                .clone()
                .map(|text| (statement_name, text.into_bytes())),
        );
        interrupt::check()?;
        let is_new = !folder.exists();
        install(folder, &files).map_err(|error| {
            if is_new {
                let _ = fs::remove_dir(folder);
            }
            unwritable(&self.path, error)
        })
    }
}

/// Whether a file is named as a numbered test or its answer is.
fn is_test(file: &Path) -> bool {
    let is_numbered = file.file_stem().is_some_and(|stem| {
        stem.as_encoded_bytes()
            .last()
            .is_some_and(u8::is_ascii_digit)
    });
    is_numbered && ["in", "ans", "out"].contains(&extension(file).as_str())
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
/// Old tests go from the folders that get new ones; no other file is touched but to replace it.
fn install(folder: &Path, files: &[(PathBuf, Vec<u8>)]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let staging = tempfile::Builder::new()
        .prefix(".jumpmaze-")
        .tempdir_in(folder)?;
    let aside = |kind: &str, number: usize| staging.path().join(format!("{kind}{number}"));
    for (number, (_, bytes)) in files.iter().enumerate() {
        fs::write(aside("new", number), bytes)?;
    }

    let targets: Vec<PathBuf> = files.iter().map(|(name, _)| folder.join(name)).collect();
    let mut leaving: BTreeSet<PathBuf> = targets
        .iter()
        .filter(|target| target.is_file())
        .cloned()
        .collect();
    for test_folder in targets
        .iter()
        .filter(|target| is_test(target))
        .map(|test| folder_of(test))
        .collect::<BTreeSet<_>>()
    {
        let entries = fs::read_dir(test_folder).into_iter().flatten().flatten();
        leaving.extend(
            entries
                .map(|entry| entry.path())
                .filter(|file| is_test(file) && file.is_file()),
        );
    }
    targets
        .iter()
        .try_for_each(|target| fs::create_dir_all(folder_of(target)))?;
    let departures = leaving
        .into_iter()
        .enumerate()
        .map(|(number, old)| (old, aside("old", number)));
    let renames: Vec<(PathBuf, PathBuf)> = departures
        .chain(
            targets
                .into_iter()
                .enumerate()
                .map(|(number, target)| (aside("new", number), target)),
        )
        .collect();
    for (done, (from, to)) in renames.iter().enumerate() {
        if let Err(error) = fs::rename(from, to) {
            if renames[..done]
                .iter()
                .rev()
                .any(|(from, to)| fs::rename(to, from).is_err())
            {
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
