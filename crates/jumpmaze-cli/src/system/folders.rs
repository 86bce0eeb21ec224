//! Listing what people have put in a folder.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Result, anyhow};
use jumpmaze::{decode, system_error};
use walkdir::{DirEntry, WalkDir};

use super::language::say;
use crate::system::language::language;

/// A zip from a Chinese Windows unpacks elsewhere with its names in GBK.
pub fn file_name(path: &Path) -> String {
    decode(path.file_name().unwrap_or_default().as_encoded_bytes())
}

/// In the order in which people count, and without what systems leave behind.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let list = || -> io::Result<Vec<PathBuf>> {
        fs::read_dir(folder)?
            .map(|entry| Ok(entry?.path()))
            .collect()
    };
    let mut entries = list().map_err(|error| unlistable(folder, &error))?;
    entries.retain(|entry| !is_left_by_a_system(&file_name(entry)));
    entries.sort_by(|first, second| in_natural_order(first, second));
    Ok(entries)
}

fn in_natural_order(first: &Path, second: &Path) -> Ordering {
    let [first, second] = [first, second].map(file_name);
    natord::compare(&first, &second).then(first.cmp(&second))
}

/// The files down to `depth` folders below this one, each once whatever links lead to it.
pub fn files_under(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    fs::read_dir(folder).map_err(|error| unlistable(folder, &error))?;
    let is_wanted = |entry: &DirEntry| {
        let is_loop = entry.path_is_symlink() && leads_upwards(entry.path(), folder);
        entry.depth() == 0 || !is_loop && !is_left_by_a_system(&file_name(entry.path()))
    };
    // Links come last, so that a file goes by its own name.
    let in_order = |first: &DirEntry, second: &DirEntry| {
        let [first, second] = [first.path(), second.path()];
        let links_last = first.is_symlink().cmp(&second.is_symlink());
        links_last.then_with(|| in_natural_order(first, second))
    };
    let walk = WalkDir::new(folder)
        .follow_links(true)
        .max_depth(depth + 1)
        .sort_by(in_order);

    let mut files = Vec::new();
    let mut seen = HashSet::new();
    for entry in walk.into_iter().filter_entry(is_wanted) {
        match entry {
            Ok(entry) => {
                if entry.file_type().is_file() && seen.insert(entry.path().canonicalize()?) {
                    files.push(entry.into_path());
                }
            }
            Err(error) => match (error.path(), error.io_error()) {
                (Some(path), Some(cause)) if path.is_dir() => return Err(unlistable(path, cause)),
                // A loop, or a link to nothing.
                _ => {}
            },
        }
    }
    Ok(files)
}

fn unlistable(folder: &Path, error: &io::Error) -> anyhow::Error {
    anyhow!(say!(
        "{}: cannot list it: {}; name a folder, and unpack a zip first",
        "{}: 无法列出其中的文件：{}；请给出文件夹，压缩包要先解压",
        folder.display(),
        system_error(error, language())
    ))
}

/// Such a link is a loop, and would bring in whatever lies beside the folder.
fn leads_upwards(link: &Path, folder: &Path) -> bool {
    matches!((link.canonicalize(), folder.canonicalize()), (Ok(target), Ok(folder)) if folder.starts_with(&target))
}

fn is_left_by_a_system(name: &str) -> bool {
    name.starts_with('.') || ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"].contains(&name)
}
