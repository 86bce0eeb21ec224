//! Packs the app into one HTML file. `web/build` runs it: `jumpmaze-pack ENGINE.wasm FILE.html`.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::path::PathBuf;

use anyhow::Context;
use anyhow::Result;
use anyhow::bail;
use anyhow::ensure;
use base64::prelude::BASE64_STANDARD;
use base64::prelude::Engine;
use wasm_bindgen_cli_support::Bindgen;

/// So that it can be sent by mail or chat, and opens at once on an old phone.
const MOST_BYTES: usize = 3_000_000;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [engine, output] = &arguments[..] else {
        bail!("usage: jumpmaze-pack ENGINE.wasm FILE.html");
    };
    let mut bound = Bindgen::new()
        .input_path(engine)
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;

    let app = Path::new(env!("CARGO_MANIFEST_DIR")).join("../app");
    let worker = format!("{}\n{}", bound.js(), joined(&app.join("worker.js"))?);
    let mut page = read(&app.join("index.html"))?;
    for (name, part) in [
        ("STYLE", joined(&app.join("app.css"))?),
        ("SCRIPT", joined(&app.join("main.js"))?),
        ("WORKER", worker),
        ("WASM", BASE64_STANDARD.encode(bound.wasm_mut().emit_wasm())),
    ] {
        ensure!(
            !part.contains("</script"),
            "{name} would end its own element"
        );
        page = page.replace(&format!("/*{name}*/"), &part);
    }
    let bytes = page.len();
    ensure!(
        bytes <= MOST_BYTES,
        "the app has {bytes} bytes, and may have {MOST_BYTES}"
    );
    fs::write(output, page).with_context(|| format!("cannot write {}", output.display()))?;
    println!("{}: {bytes} bytes", output.display());
    Ok(())
}

fn read(file: &Path) -> Result<String> {
    fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))
}

/// A script or a style sheet, with all that it imports put in place of the imports.
fn joined(file: &Path) -> Result<String> {
    let mut text = String::new();
    append(file, &mut text, &mut HashSet::new())?;
    Ok(text)
}

/// Each import is one line. Scripts end up in one scope, where a name declared twice is an error.
fn append(file: &Path, text: &mut String, seen: &mut HashSet<PathBuf>) -> Result<()> {
    let source = read(file)?;
    if !seen.insert(file.canonicalize()?) {
        return Ok(());
    }
    for line in source.lines() {
        let Some(import) = line.trim_start_matches('@').strip_prefix("import ") else {
            *text += line.strip_prefix("export ").unwrap_or(line);
            text.push('\n');
            continue;
        };
        let path = import
            .split('"')
            .nth(1)
            .with_context(|| format!("no path in {line}"))?;
        let imported = file.with_file_name(path);
        if path.ends_with(".json") {
            let name = import.split(' ').next().unwrap_or_default();
            *text += &format!("const {name} = {};\n", read(&imported)?.trim_end());
        } else {
            append(&imported, text, seen)?;
        }
    }
    Ok(())
}
