//! Putting many files in place, so that a failed or interrupted run leaves what was there.

use std::fs;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use jumpmaze_contest::package::Files;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use super::files::{check_replaceable, extension, folder_of, unwritable};
use super::folders::{entries, file_name};
use super::interrupt;
use super::language::say;

/// The folder in which files are prepared. Only one run can make it, so it is also the lock.
const STAGING: &str = ".jumpmaze-writing";

pub struct Destination {
    path: PathBuf,
    is_zip: bool,
    /// The names of the files that go beside a zip.
    beside: Vec<String>,
    force: bool,
}

pub struct Contents<'a> {
    pub files: &'a Files,
    /// These go beside a zip, and not into it.
    pub beside: &'a Files,
    /// The folders in which an earlier run may have left files that this one does not write.
    pub folders: &'a [String],
    /// Whether a file is such a one, by its folder and its name.
    pub could_write: &'a dyn Fn(&str, &str) -> bool,
}

pub struct Changes {
    /// The old files that are gone.
    replaced: Vec<PathBuf>,
    removed: Vec<PathBuf>,
    /// Of the first file written, which is the zip if there is one.
    pub bytes: usize,
}

impl Changes {
    pub fn told(&self) -> String {
        let removed = |old: &PathBuf| say!("Removed {}\n", "已删除 {}\n", old.display());
        let replaced = match self.replaced.len() {
            0 => String::new(),
            1 => say!(
                "Replaced 1 file of the same name.\n",
                "已覆盖 1 个同名文件。\n"
            ),
            count => say!(
                "Replaced {count} files of the same name.\n",
                "已覆盖 {count} 个同名文件。\n"
            ),
        };
        self.removed.iter().map(removed).collect::<String>() + &replaced
    }
}

/// The name without its extension, if it is a zip's.
pub fn zip_stem(path: &Path) -> Option<String> {
    let stem = path.file_stem().filter(|_| extension(path) == "zip")?;
    Some(stem.to_string_lossy().into_owned())
}

impl Destination {
    /// Fails if writing here would replace something, unless that is forced.
    pub fn claim(path: &Path, beside: &[String], force: bool) -> Result<Self> {
        let destination = Self {
            path: path.to_owned(),
            is_zip: zip_stem(path).is_some(),
            beside: beside.to_vec(),
            force,
        };
        destination.check_free()?;
        check_replaceable(path)?;
        if destination.is_zip {
            destination.check_writable(path)?;
        } else {
            destination.check_writable(&path.join(STAGING).with_extension("test"))?;
        }
        Ok(destination)
    }

    /// Fails if files of these names could not be written. Call it before long work.
    pub fn check_files(&self, names: &[&str]) -> Result<()> {
        for file in names.iter().map(|name| self.path.join(name)) {
            if !self.is_zip {
                self.check_file_is_free(&file)?;
                self.check_writable(&file)?;
            }
        }
        Ok(())
    }

    /// Tries the nearest folder above `file` that exists, and leaves nothing behind.
    fn check_writable(&self, file: &Path) -> Result<()> {
        check_replaceable(file)?;
        let mut folder = folder_of(file);
        let is_absent = |error: io::Error| error.kind() == io::ErrorKind::NotFound;
        while fs::symlink_metadata(folder).is_err_and(is_absent) && folder_of(folder) != folder {
            folder = folder_of(folder);
        }
        let written = tempfile::tempfile_in(folder).and_then(|mut file| file.write_all(b"1"));
        written.map_err(|error| unwritable(&self.path, error))
    }

    fn path_beside(&self, name: &str) -> PathBuf {
        if self.is_zip {
            self.path.with_file_name(name)
        } else {
            self.path.join(name)
        }
    }

    fn check_free(&self) -> Result<()> {
        let name = self.path.display();
        if self.is_zip {
            self.check_file_is_free(&self.path)?;
            for name in &self.beside {
                self.check_file_is_free(&self.path_beside(name))?;
            }
        } else if self.path.exists() {
            ensure!(
                self.path.is_dir(),
                say!(
                    "{name}: this is a file; name a folder, or a .zip",
                    "{name}: 这是一个文件；请给出文件夹或 .zip 的名字"
                )
            );
            let entries =
                fs::read_dir(&self.path).map_err(|error| unwritable(&self.path, error))?;
            let is_empty = entries.flatten().all(|entry| entry.file_name() == STAGING);
            ensure!(
                self.force || is_empty,
                say!(
                    "{name}: the folder is not empty; choose another, or pass --force to replace \
                    what an earlier run wrote",
                    "{name}: 这个文件夹不是空的；请换一个，或者加上 --force 覆盖以前生成的文件"
                )
            );
        }
        Ok(())
    }

    fn check_file_is_free(&self, file: &Path) -> Result<()> {
        let name = file.display();
        ensure!(
            !file.is_dir(),
            say!(
                "{name}: this is a folder; choose another name",
                "{name}: 这是一个文件夹；请换一个名字"
            )
        );
        ensure!(
            self.force || !file.exists(),
            say!(
                "{name}: it exists already; choose another name, or pass --force",
                "{name}: 已经存在；请换一个名字，或者加上 --force"
            )
        );
        Ok(())
    }

    pub fn write(&self, contents: &Contents) -> Result<Changes> {
        let mut files = Vec::new();
        if self.is_zip {
            files.push((self.path.clone(), zipped(contents.files)?));
        } else {
            let placed = |(name, bytes): &(String, Vec<u8>)| (self.path.join(name), bytes.clone());
            files.extend(contents.files.iter().map(placed));
        }
        for (name, bytes) in contents.beside {
            files.push((self.path_beside(name), bytes.clone()));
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
            self.install(staging, &files, contents)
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
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => bail!(say!(
                "{}: another run is writing there; wait for it, or if there is none, remove {}",
                "{}: 另一次运行正在往这里写；请等它结束，如果没有别的运行，请删除 {}",
                self.path.display(),
                folder.join(name).display()
            )),
            Err(error) => Err(unwritable(&self.path, error)),
        }
    }

    /// Writes everything aside first. Then only renames are left, which are undone if one fails.
    fn install(
        &self,
        staging: TempDir,
        files: &[(PathBuf, Vec<u8>)],
        contents: &Contents,
    ) -> Result<Changes> {
        let targets = || files.iter().map(|(target, _)| target);
        let mut changes = Changes {
            replaced: targets()
                .filter(|target| target.is_file())
                .cloned()
                .collect(),
            removed: Vec::new(),
            bytes: files.first().map_or(0, |(_, bytes)| bytes.len()),
        };
        if !self.is_zip {
            changes.removed = left_earlier(&self.path, contents);
            // Some file systems ignore letter case, so equal names are not the test.
            let replaced: Vec<_> = changes
                .replaced
                .iter()
                .flat_map(|old| old.canonicalize())
                .collect();
            changes
                .removed
                .retain(|old| !old.canonicalize().is_ok_and(|old| replaced.contains(&old)));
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
            return Err(anyhow!(say!(
                "{}; the old files are now under {}",
                "{}；原来的文件现在在 {}",
                failed(error),
                kept.display()
            )));
        }
        // A judge would take an empty folder for a group without tests.
        for folder in changes.removed.iter().map(|old| folder_of(old)) {
            let _ = fs::remove_dir(folder);
        }
        Ok(changes)
    }
}

/// The files that an earlier run could have written.
fn left_earlier(home: &Path, contents: &Contents) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for folder in contents.folders {
        let is_ours =
            |entry: &PathBuf| entry.is_file() && (contents.could_write)(folder, &file_name(entry));
        files.extend(
            entries(&home.join(folder))
                .into_iter()
                .flatten()
                .filter(is_ours),
        );
    }
    files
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
