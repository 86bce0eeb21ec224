//! Joining modules of JavaScript or CSS into one text. `web/pack` compiles this file too.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::Path;

/// The module at `path`, with all that it imports put in place of the imports.
///
/// Each import is one line. Scripts end up in one scope, where a name declared twice is an error.
/// `read` gives a module's text, and a key that is the same by whatever path it is reached.
pub fn joined<E>(
    path: &Path,
    read: &impl Fn(&Path) -> Result<(OsString, String), E>,
) -> Result<String, E> {
    let mut text = String::new();
    append(path, read, &mut text, &mut HashSet::new())?;
    Ok(text)
}

fn append<E>(
    path: &Path,
    read: &impl Fn(&Path) -> Result<(OsString, String), E>,
    text: &mut String,
    seen: &mut HashSet<OsString>,
) -> Result<(), E> {
    let (key, source) = read(path)?;
    if !seen.insert(key) {
        return Ok(());
    }
    for line in source.lines() {
        let Some(import) = line.trim_start_matches('@').strip_prefix("import ") else {
            *text += line.strip_prefix("export ").unwrap_or(line);
            text.push('\n');
            continue;
        };
        let name = import.split('"').nth(1).unwrap_or(import);
        let imported = path.with_file_name(name);
        if name.ends_with(".json") {
            let constant = import.split(' ').next().unwrap_or_default();
            *text += &format!("const {constant} = {};\n", read(&imported)?.1.trim_end());
        } else {
            append(&imported, read, text, seen)?;
        }
    }
    Ok(())
}
