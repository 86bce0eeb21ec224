//! Listing what people have put in a folder.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::Path;
use std::path::PathBuf;

use anyhow::Result;
use anyhow::anyhow;
use jumpmaze::system_error;
use jumpmaze_kit::program::decode;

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
    entries.sort_by(|first, second| in_natural_order(&file_name(first), &file_name(second)));
    Ok(entries)
}

fn in_natural_order(first: &str, second: &str) -> Ordering {
    natord::compare(first, second).then(first.cmp(second))
}

/// The files down to `depth` folders below this one, each once whatever links lead to it.
pub fn files_under(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    gather(folder, depth, &mut HashSet::new(), &mut files)?;
    Ok(files)
}

fn gather(
    folder: &Path,
    depth: usize,
    visited: &mut HashSet<PathBuf>,
    files: &mut Vec<PathBuf>,
) -> Result<()> {
    let real = |path: &Path| {
        path.canonicalize()
            .map_err(|error| unlistable(folder, &error))
    };
    if !visited.insert(real(folder)?) {
        return Ok(());
    }
    let mut entries = entries(folder)?;
    // So that a file goes by its own name, and not by a link's.
    entries.sort_by_key(|entry| entry.is_symlink());
    for entry in entries {
        if entry.is_dir() && depth > 0 && !leads_upwards(&entry, folder) {
            gather(&entry, depth - 1, visited, files)?;
        } else if entry.is_file() && visited.insert(real(&entry)?) {
            files.push(entry);
        }
    }
    Ok(())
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
