//! Temporary folders.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Mutex;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::system::language::say;

const VARIABLE: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };

/// More than an ordinary build and its runs write.
const ROOM_NEEDED: usize = 32 << 20;
/// What even an empty file or folder takes.
const BLOCK: u64 = 4096;

pub fn no_room() -> String {
    say!(
        "cannot write to the temporary folder; free some space, or point {VARIABLE} elsewhere",
        "无法写入临时文件夹；请清理磁盘，或者把环境变量 {VARIABLE} 指向别处"
    )
}

pub fn temporary_folder() -> Result<TempDir> {
    tempfile::Builder::new()
        .prefix("jumpmaze-")
        .tempdir()
        .with_context(|| {
            say!(
                "cannot make a temporary folder; point {VARIABLE} at one that you may write to",
                "无法创建临时文件夹；请把环境变量 {VARIABLE} 指向一个有权写入的文件夹"
            )
        })
}

/// Fails if the disk is so full that a right program could fail to build, or to write its answer.
pub fn check_room() -> Result<()> {
    let block = [1; 1 << 16];
    let mut file = tempfile::tempfile().with_context(no_room)?;
    for _ in 0..ROOM_NEEDED / block.len() {
        file.write_all(&block).with_context(no_room)?;
    }
    Ok(())
}

/// The bytes in a folder.
pub fn size_of(folder: &Path, with_subfolders: bool) -> u64 {
    let mut size: u64 = 0;
    let mut folders = vec![folder.to_owned()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            // On Windows the folder's own record of a size is not brought up to date while a file
            // is open.
            let Ok(file) = fs::symlink_metadata(entry.path()) else {
                continue;
            };
            size = size.saturating_add(file.len().max(BLOCK));
            if with_subfolders && file.is_dir() {
                // One that we may not list could be neither measured nor removed.
                allow_everything(&entry.path());
                folders.push(entry.path());
            }
        }
    }
    size
}

/// Lets the owner read, write and run it.
pub fn allow_everything(path: &Path) {
    #[cfg(unix)]
    let _ = fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o700));
    let _ = path;
}

/// Empty folders, used again and again: removing one can take longer than a whole run.
#[derive(Default)]
pub struct Folders(Mutex<Vec<TempDir>>);

impl Folders {
    pub fn lend<T>(&self, work: impl FnOnce(&Path) -> Result<T>) -> Result<T> {
        let spare = self.0.lock().ok().and_then(|mut spares| spares.pop());
        let folder = spare.map_or_else(temporary_folder, Ok)?;
        let result = work(folder.path());
        if remove_files(folder.path()).is_ok()
            && let Ok(mut spares) = self.0.lock()
        {
            spares.push(folder);
        }
        result
    }
}

fn remove_files(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        fs::remove_file(entry?.path())?;
    }
    Ok(())
}
