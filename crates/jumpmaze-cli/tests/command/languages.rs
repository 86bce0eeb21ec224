//! English and Chinese: how one is chosen, and what does not depend on it.

use std::path::Path;

use jumpmaze_kit::words::layout::width;

use crate::*;

fn is_chinese(text: &str) -> bool {
    text.chars().any(|letter| ('一'..='鿿').contains(&letter))
}

/// Three lower-case words in a row, outside backticks.
fn is_english_prose(text: &str) -> bool {
    let is_word = |word: &&str| {
        let word = word.trim_end_matches(['.', ';', ':']);
        !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase())
    };
    text.split('`').step_by(2).any(|part| {
        let words: Vec<&str> = part.split(' ').collect();
        words.windows(3).any(|three| three.iter().all(is_word))
    })
}

#[test]
fn the_flag_chooses_and_otherwise_the_locale_does() {
    let folder = Folder::with(&[]);
    for (arguments, locale, is_in_chinese) in [
        ("solve", &[("LANG", "zh_CN.UTF-8")][..], true),
        ("solve", &[("LANG", "zh_CN"), ("LC_ALL", "C")], false),
        (
            "solve",
            &[("LANG", "de_DE"), ("LC_MESSAGES", "zh_TW")],
            true,
        ),
        ("solve", &[("LANG", "de_DE.UTF-8")], false),
        ("solve --lang en", &[("LC_ALL", "zh_CN")], false),
        ("--lang zh solve", &[("LC_ALL", "C")], true),
        ("solve --lang=zh", &[("LC_ALL", "C")], true),
        (
            "stress --rules none -- x --lang zh",
            &[("LC_ALL", "C")],
            false,
        ),
    ] {
        let mut command = folder.command(JUMPMAZE, arguments);
        for name in ["LC_ALL", "LC_MESSAGES", "LANG"] {
            command.env_remove(name);
        }
        let ran = finish(command.envs(locale.iter().copied()), "").expect(2, &[]);
        assert_eq!(
            is_chinese(&ran.err),
            is_in_chinese,
            "{arguments} {locale:?}"
        );
    }
    feed("solve --lang fr", CITY).expect(2, &["en, zh"]);
}

#[test]
fn pils_follows_the_locale_too() {
    let folder = Folder::with(&[("pils.in", "2 2\n1 x\n")]);
    let mut command = folder.command(env!("CARGO_BIN_EXE_pils"), "");
    finish(command.env("LC_ALL", "zh_CN"), "").expect(2, &["pils.in: 第 2 行：`x` 不是数"]);
}

#[test]
fn answers_json_and_written_mazes_are_the_same_in_both_languages() {
    for (arguments, input) in [
        ("solve", "3 1\n1 1 1\n"),
        ("solve --json", GOURD),
        ("convert", GOURD),
        ("rules city", ""),
        ("generate --rules rook --size 4x4", ""),
    ] {
        let in_language = |name| feed(&format!("{arguments} --lang {name}"), input).output();
        assert_eq!(in_language("en"), in_language("zh"));
    }
}

#[test]
fn reports_and_faults_are_wholly_in_chinese_with_the_same_exit_code() {
    let folder = Folder::with(&[
        ("city.txt", CITY),
        ("gourd.txt", GOURD),
        ("repeat.txt", "3 1\n1 1 1\n"),
        ("short.txt", "3 2\n1 1\n1 1 1\n"),
        ("untidy.txt", "2 2 \r\n01 1\n1 14"),
        ("route.txt", "E E\n"),
        ("bad.toml", "version = 1\nedge = \"warp\"\n"),
    ]);
    for arguments in [
        "explain city.txt --measures",
        "explain gourd.txt",
        "explain repeat.txt",
        "explain city.txt --case 2",
        "solve short.txt",
        "solve missing.txt",
        "solve city.txt --rules bad.toml",
        "solve city.txt --rules nothing",
        "check city.txt untidy.txt",
        "check city.txt --route route.txt",
        "convert gourd.txt --to city",
        "convert city.txt -o no/such/folder.toml",
        "generate --rules city --size 200x200",
        "generate --rules rook --size 2x2 --moves 9",
        "stress --rules ice city.txt",
        "stress --rules lift city.txt",
        "rules",
        "slove",
        "stress",
        "solve --jsno",
        "solve --engine x",
        "solve --threads 0",
        "solve --rules",
        "generate --rules city --size 5",
        "generate --rules city --size 5x5 --count 0",
        "generate --rules city --size 5x5 --longest --moves 3",
    ] {
        let english = folder.run(arguments);
        let chinese = folder.run(&format!("--lang zh {arguments}"));
        let said = chinese.out + &chinese.err;
        assert_eq!(chinese.code, english.code, "{arguments}");
        assert!(
            is_chinese(&said) && !is_english_prose(&said),
            "{arguments}: {said}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_report_in_chinese_keeps_the_mistakes_name_and_fits_a_console() {
    let stress = |options: &str| feed(&format!("stress --rules lift {options} -- echo -1"), "");
    let report = stress("--lang zh")
        .expect(1, &["错因：constant-answer", "答案错误"])
        .out;
    assert!(!is_english_prose(&report), "{report}");
    assert!(report.lines().all(|line| width(line) < 80), "{report}");
    assert_eq!(stress("--json --lang zh").out, stress("--json").out);
}

#[test]
fn the_values_of_a_table_line_up_after_wide_letters() {
    let text = feed("explain --measures --lang zh", CITY).output();
    let rows = text
        .lines()
        .skip_while(|line| *line != "作为谜题：")
        .skip(1)
        // The places of cells are listed under their row, with no name.
        .filter(|line| !line.starts_with("   "));
    let columns: Vec<usize> = rows
        .map(|row| width(&row[..row.find(|c: char| c.is_ascii_digit()).unwrap()]))
        .collect();
    assert_eq!(columns, [23; 7]);
}

/// Each string of a source file, with the code between it and the one before.
fn strings(source: &str) -> Vec<(String, String)> {
    let source = source.split("#[cfg(test)]").next().unwrap_or_default();
    let code = source.lines().filter(|line| !line.trim().starts_with("//"));
    let code = code.collect::<Vec<_>>().join(" ");
    let code = code
        .replace("\\\\", "")
        .replace("\\\"", "")
        .replace("'\"'", "");
    let parts: Vec<&str> = code.split('"').collect();
    let pairs = parts.chunks_exact(2);
    pairs
        .map(|pair| (pair[0].trim().to_owned(), pair[1].to_owned()))
        .collect()
}

fn untranslated(source: &str) -> Vec<String> {
    let strings = strings(source);
    let mut found = Vec::new();
    for (place, (before, text)) in strings.iter().enumerate() {
        let is_for_programmers = [
            "expect(",
            "unreachable!(",
            "after_help =",
            "reason =",
            "NO_PANIC: &str =",
        ]
        .iter()
        .any(|opening| before.ends_with(opening));
        let has_twin = strings
            .get(place + 1)
            .is_some_and(|(_, next)| is_chinese(next));
        if is_english_prose(text) && !is_chinese(text) && !is_for_programmers && !has_twin {
            found.push(text.clone());
        }
    }
    found
}

fn untranslated_under(folder: &Path) -> Vec<String> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.is_dir() {
            found.extend(untranslated_under(&path));
        } else if !path.ends_with("program/tests.rs") {
            let source = fs::read_to_string(&path).unwrap();
            found.extend(untranslated(&source));
            // One chooses the language, and the other may have no memory left to read the locale.
            let may_name_one = ["system/language.rs", "system/memory.rs"];
            if source.contains("Language::English")
                && !may_name_one.iter().any(|it| path.ends_with(it))
            {
                found.push(format!(
                    "{} speaks English whatever the language",
                    path.display()
                ));
            }
        }
    }
    found
}

#[test]
fn every_sentence_in_the_commands_source_has_a_chinese_form() {
    let sample = r#"bail!("it is not there"); say!("it is too large", "太大了");"#;
    assert_eq!(untranslated(sample), ["it is not there"]);
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    assert_eq!(untranslated_under(&source), [""; 0]);
}
