//! The library's modules depend on each other one way only.

use std::collections::BTreeMap;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

type Module = Vec<String>;
type Imports = BTreeMap<Module, BTreeSet<Module>>;

/// The source of each module under `folder`, without its unit tests.
fn sources(folder: &Path, module: &[String], found: &mut BTreeMap<Module, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let mut module = module.to_vec();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if name != "mod" && name != "lib" {
            module.push(name.to_owned());
        }
        if path.is_dir() {
            sources(&path, &module, found);
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            found.insert(module, text.split("mod tests {").next().unwrap().to_owned());
        }
    }
}

fn imports() -> Imports {
    let mut modules = BTreeMap::new();
    sources(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        &[],
        &mut modules,
    );
    let mut imports = Imports::new();
    for (module, text) in &modules {
        let targets = imports.entry(module.clone()).or_default();
        for (_, path) in text
            .lines()
            .filter(|line| !line.trim().starts_with("//"))
            .filter_map(|line| line.split_once("use "))
        {
            let (path, names) = path
                .trim_end_matches(['}', ';'])
                .split_once('{')
                .unwrap_or((path, ""));
            for name in names.split(", ") {
                targets.extend(resolve(&format!("{path}{name}"), module, &modules));
            }
        }
        targets.remove(module);
    }
    imports
}

/// The innermost module on a path; `None` if it leads to another crate.
fn resolve(path: &str, from: &Module, modules: &BTreeMap<Module, String>) -> Option<Module> {
    let mut words = path.trim_end_matches(';').split("::");
    let mut module = match words.next()? {
        "crate" => Vec::new(),
        "self" => from.clone(),
        "super" => from[..from.len() - 1].to_vec(),
        _ => return None,
    };
    module.extend(words.map(str::to_owned));
    while !modules.contains_key(&module) {
        module.pop();
    }
    Some(module)
}

/// What is left after taking away, again and again, the modules that import none of those left.
fn circles(mut imports: Imports) -> Imports {
    while let Some((leaf, _)) = imports
        .iter()
        .find(|(_, targets)| targets.iter().all(|target| !imports.contains_key(target)))
    {
        imports.remove(&leaf.clone());
    }
    imports
}

#[test]
fn no_files_import_each_other_in_a_circle_or_through_the_crate_root() {
    let imports = imports();
    assert!(imports.values().map(BTreeSet::len).sum::<usize>() > 100);
    for (module, targets) in &imports {
        assert!(!targets.contains(&Vec::new()), "{module:?}");
    }
    assert_eq!(circles(imports), Imports::new());
}

#[test]
fn no_folders_import_each_other_in_a_circle() {
    let folder = |module: &Module| module.iter().take(1).cloned().collect::<Module>();
    let mut folders = Imports::new();
    for (module, targets) in imports() {
        let others = targets
            .iter()
            .map(folder)
            .filter(|target| *target != folder(&module));
        folders.entry(folder(&module)).or_default().extend(others);
    }
    assert_eq!(circles(folders), Imports::new());
}
