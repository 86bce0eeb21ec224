//! Copying the headers and modules that a source uses. The compiler is shown only the copy, since
//! the source may lie among a classmate's files, or in a home folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use jumpmaze::decode;
use jumpmaze_grader::source::Home;

use super::folders::no_room;
use crate::system::files::extension;
use crate::system::folders::{entries, file_name};

const EXTENSIONS: [&str; 18] = [
    "h", "hh", "hpp", "hxx", "h++", "inc", "inl", "ipp", "tpp", "c", "cc", "cpp", "cxx", "pas",
    "pp", "py", "rs", "java",
];
/// Python and Rust use a file of such a name when its folder is named.
const IMPLIED: &str = "__init__ mod";
const MAX_BYTES: u64 = 16 << 20;
const MAX_DEPTH: usize = 6;

/// A home in `copy` with nothing in it. It is a subfolder, because Free Pascal lists the folder
/// above one that it searches.
pub fn empty(copy: &Path) -> Result<Home> {
    let folder = copy.join("own");
    fs::create_dir_all(&folder).with_context(no_room)?;
    let root = copy.to_owned();
    Ok(Home { folder, root })
}

/// Copies the files of `root` that the source [uses](used).
pub fn copy(source: &Path, text: &str, root: &Path, copy: &Path) -> Result<Home> {
    let mut home = empty(copy)?;
    for (inner, bytes) in used(source, text, root)? {
        let target = home.folder.join(inner);
        fs::create_dir_all(target.with_file_name("")).with_context(no_room)?;
        fs::write(target, bytes).with_context(no_room)?;
    }
    home.folder.extend(&folder_within(source, root)?);
    fs::create_dir_all(&home.folder).with_context(no_room)?;
    Ok(home)
}

fn folder_within(source: &Path, root: &Path) -> Result<PathBuf> {
    let folder = std::path::absolute(source)?
        .with_file_name("")
        .canonicalize()?;
    let inner = folder.strip_prefix(root.canonicalize()?);
    Ok(inner.map(Path::to_owned).unwrap_or_default())
}

/// Each file whose name is in the source, or in another such file, by its path in `root`.
pub fn used(source: &Path, text: &str, root: &Path) -> Result<BTreeMap<PathBuf, Vec<u8>>> {
    let own_path = folder_within(source, root)?;
    let root = root.canonicalize()?;
    let mut used = BTreeMap::new();
    let mut texts = vec![format!("{IMPLIED} {}", own_path.display()), text.to_owned()];
    let mut unnamed = entries(&root).unwrap_or_default();
    let mut room = MAX_BYTES;
    let mut all_text = String::new();
    while let Some(text) = texts.pop() {
        all_text += &text.to_lowercase();
        while let Some(place) = unnamed.iter().position(|it| is_named(it, &all_text)) {
            let path = unnamed.swap_remove(place);
            let inner = path.strip_prefix(&root)?;
            // A link could lead to another pupil's work, or to the answers.
            let is_own = path.canonicalize().is_ok_and(|it| it.starts_with(&root));
            let Some(file) = fs::metadata(&path).ok().filter(|_| is_own) else {
                continue;
            };
            if file.is_dir() && !path.is_symlink() && inner.iter().count() < MAX_DEPTH {
                unnamed.extend(entries(&path).unwrap_or_default());
            } else if file.is_file() && is_code(&path) && file.len() <= room {
                let Ok(bytes) = fs::read(&path) else { continue };
                room -= file.len();
                texts.push(decode(&bytes));
                used.insert(inner.to_owned(), bytes);
            }
        }
    }
    Ok(used)
}

/// Whether it is named as a source, a header or a module is.
pub fn is_code(file: &Path) -> bool {
    EXTENSIONS.contains(&extension(file).as_str())
}

fn is_named(path: &Path, lower_case_text: &str) -> bool {
    let name = file_name(path).to_lowercase();
    let stem = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem);
    lower_case_text.contains(stem)
}
