//! Compilers that Windows has installed, but not put on the PATH.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

/// What Dev-C++ and its successors call their folders, likeliest first.
const EDITORS: [&str; 3] = ["Dev-Cpp", "Embarcadero/Dev-Cpp", "RedPanda-Cpp"];
/// And the compiler's folder inside them; the oldest has its `bin` at the top.
const COMPILERS: [&str; 4] = ["MinGW64", "TDM-GCC-64", "MinGW32", ""];
/// Schools often restore C: at every start, and so install elsewhere.
const DRIVES: [&str; 4] = ["C:\\", "D:\\", "E:\\", "F:\\"];

/// The PATH with Dev-C++'s compiler at its end, if that is needed. What it builds needs the same
/// folder, for its libraries.
pub fn search_path() -> Option<&'static OsString> {
    static PATH: LazyLock<Option<OsString>> = LazyLock::new(|| {
        let mut folders: Vec<PathBuf> =
            env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
        if folders.iter().any(|folder| holds_compiler(folder)) {
            return None;
        }
        let programs = ["ProgramFiles(x86)", "ProgramFiles"].map(env::var_os);
        let mut roots: Vec<PathBuf> = programs.into_iter().flatten().map(PathBuf::from).collect();
        roots.extend(DRIVES.map(PathBuf::from));
        folders.push(compiler_under(&roots)?);
        env::join_paths(folders).ok()
    });
    if cfg!(windows) { PATH.as_ref() } else { None }
}

fn holds_compiler(folder: &Path) -> bool {
    folder.join("g++.exe").is_file()
}

/// Looks in each root, and in the folders directly inside it.
fn compiler_under(roots: &[PathBuf]) -> Option<PathBuf> {
    let inside = |root: &PathBuf| {
        let entries = fs::read_dir(root).into_iter().flatten().flatten();
        entries.map(|entry| entry.path())
    };
    for place in roots.iter().cloned().chain(roots.iter().flat_map(inside)) {
        for editor in EDITORS {
            let folders = COMPILERS.map(|compiler| place.join(editor).join(compiler).join("bin"));
            if let Some(folder) = folders.into_iter().find(|folder| holds_compiler(folder)) {
                return Some(folder);
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_dev_cpp_is_found_on_a_drive_or_one_folder_down() {
        for folder in [
            "Dev-Cpp/bin",
            "Program Files (x86)/Dev-Cpp/MinGW64/bin",
            "Program Files (x86)/Embarcadero/Dev-Cpp/TDM-GCC-64/bin",
            "软件/Dev-Cpp/MinGW32/bin",
        ] {
            let drive = tempfile::tempdir().unwrap();
            let roots = [drive.path().to_owned()];
            let bin = drive.path().join(folder);
            fs::create_dir_all(&bin).unwrap();
            assert_eq!(compiler_under(&roots), None);
            fs::write(bin.join("g++.exe"), "").unwrap();
            assert_eq!(compiler_under(&roots), Some(bin));
        }
    }
}
