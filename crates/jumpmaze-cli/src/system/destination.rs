//! Putting a test set in place, so that a failed or interrupted run leaves what was there.

use std::fs;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use jumpmaze_kit::judge::{Files, Package};
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use super::files::{check_replaceable, extension, folder_of, unwritable};
use super::interrupt;

const STATEMENT: &str = "statement.md";
/// The folder in which files are prepared. Only one run can make it, so it is also the lock.
const STAGING: &str = ".jumpmaze-writing";

pub struct Destination {
    path: PathBuf,
    is_zip: bool,
    has_statement: bool,
    force: bool,
}

/// The old files that are gone.
pub struct Changes {
    pub replaced: Vec<PathBuf>,
    pub removed: Vec<PathBuf>,
}

impl Destination {
    /// Fails if writing here would replace something, unless that is forced.
    pub fn claim(path: &Path, has_statement: bool, force: bool) -> Result<Self> {
        let destination = Self {
            path: path.to_owned(),
            is_zip: extension(path) == "zip",
            has_statement,
            force,
        };
        destination.check_free()?;
        Ok(destination)
    }

    fn statement_path(&self) -> PathBuf {
        if self.is_zip {
            self.path.with_extension("md")
        } else {
            self.path.join(STATEMENT)
        }
    }

    fn check_free(&self) -> Result<()> {
        let name = self.path.display();
        if self.is_zip {
            self.check_file_is_free(&self.path)?;
            if self.has_statement {
                self.check_file_is_free(&self.statement_path())?;
            }
        } else if self.path.exists() {
            ensure!(
                self.path.is_dir(),
                "{name}: this is a file; name a folder, or a .zip"
            );
            let entries =
                fs::read_dir(&self.path).map_err(|error| unwritable(&self.path, error))?;
            let is_empty = entries.flatten().all(|entry| entry.file_name() == STAGING);
            ensure!(
                self.force || is_empty,
                "{name}: the folder is not empty; choose another, or pass --force to replace the tests in it"
            );
        }
        Ok(())
    }

    fn check_file_is_free(&self, file: &Path) -> Result<()> {
        let name = file.display();
        ensure!(
            !file.is_dir(),
            "{name}: this is a folder; choose another name"
        );
        ensure!(
            self.force || !file.exists(),
            "{name}: it exists already; choose another name, or pass --force"
        );
        Ok(())
    }

    pub fn write(&self, package: &Package) -> Result<Changes> {
        let mut files = Vec::new();
        if self.is_zip {
            files.push((self.path.clone(), zipped(&package.files)?));
        } else {
            let placed = |(name, bytes): &(String, Vec<u8>)| (self.path.join(name), bytes.clone());
            files.extend(package.files.iter().map(placed));
        }
        if let Some(statement) = &package.statement {
            files.push((self.statement_path(), statement.clone().into_bytes()));
        }

        // Until now there was nothing to clear away.
        interrupt::defer()?;
        let folder = if self.is_zip {
            folder_of(&self.path)
        } else {
            &self.path
        };
        let is_new = !folder.exists();
        let written = self.lock(folder).and_then(|staging| {
            // Another run may have filled the place while this one searched.
            self.check_free()?;
            self.install(staging, &files, package)
        });
        if written.is_err() && is_new {
            let _ = fs::remove_dir(folder);
        }
        written
    }

    fn lock(&self, folder: &Path) -> Result<TempDir> {
        fs::create_dir_all(folder).map_err(|error| unwritable(&self.path, error))?;
        let mut name = std::ffi::OsString::from(STAGING);
        if self.is_zip {
            name.push("-");
            name.push(self.path.file_stem().unwrap_or_default());
        }
        match tempfile::Builder::new()
            .prefix(&name)
            .rand_bytes(0)
            .tempdir_in(folder)
        {
            Ok(staging) => Ok(staging),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => bail!(
                "{}: another run is writing there; wait for it, or if there is none, remove {}",
                self.path.display(),
                folder.join(name).display()
            ),
            Err(error) => Err(unwritable(&self.path, error)),
        }
    }

    /// Writes everything aside first. Then only renames are left, which are undone if one fails.
    fn install(
        &self,
        staging: TempDir,
        files: &[(PathBuf, Vec<u8>)],
        package: &Package,
    ) -> Result<Changes> {
        let targets = || files.iter().map(|(target, _)| target);
        let mut changes = Changes {
            replaced: targets()
                .filter(|target| target.is_file())
                .cloned()
                .collect(),
            removed: Vec::new(),
        };
        if !self.is_zip {
            let possible = package.possible_tests().map(|name| self.path.join(name));
            let is_stale = |old: &PathBuf| old.is_file() && !changes.replaced.contains(old);
            changes.removed = possible.filter(is_stale).collect();
        }

        let mut renames = Vec::new();
        for old in changes.replaced.iter().chain(&changes.removed) {
            check_replaceable(old)?;
            renames.push((
                old.clone(),
                staging.path().join(format!("old{}", renames.len())),
            ));
        }
        let failed = |error| unwritable(&self.path, error);
        for (target, bytes) in files {
            let aside = staging.path().join(format!("new{}", renames.len()));
            fs::write(&aside, bytes).map_err(failed)?;
            interrupt::check()?;
            renames.push((aside, target.clone()));
        }
        for target in targets() {
            fs::create_dir_all(folder_of(target)).map_err(failed)?;
        }

        for (done, (from, to)) in renames.iter().enumerate() {
            let Err(error) = fs::rename(from, to) else {
                continue;
            };
            let undone = renames[..done]
                .iter()
                .rev()
                .all(|(from, to)| fs::rename(to, from).is_ok());
            if undone {
                return Err(failed(error));
            }
            let kept = staging.keep();
            return Err(anyhow!(
                "{}; the old files are now under {}",
                failed(error),
                kept.display()
            ));
        }
        Ok(changes)
    }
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
