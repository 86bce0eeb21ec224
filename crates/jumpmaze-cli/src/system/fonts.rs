//! The system's fonts, for the letters that the built-in one lacks.

use std::cmp::Reverse;

use fontdb::{Database, FaceInfo, Stretch, Style, Weight};
use jumpmaze_kit::picture::font::{FontFile, letters_in};

use super::language::say;
use super::output::warn;

/// Fonts for Japanese have most Chinese letters too, but in other shapes, so these come first.
const PREFERRED: [&str; 6] = [
    "Microsoft YaHei",
    "PingFang SC",
    "Noto Sans CJK SC",
    "Source Han Sans SC",
    "WenQuanYi Micro Hei",
    "SimHei",
];
const MAX_LETTERS_NAMED: usize = 8;

/// As few fonts as have these letters. It warns of any letter that none has.
pub fn find(letters: &[char]) -> Vec<FontFile> {
    let mut database = Database::new();
    database.load_system_fonts();
    let mut faces: Vec<&FaceInfo> = database.faces().collect();
    faces.sort_by_cached_key(|face| preference(face));

    let mut lacking = letters.to_vec();
    let mut files = Vec::new();
    while let Some((face, found)) = with_most_of(&lacking, &faces, &database) {
        files.extend(database.with_face_data(face.id, |bytes, index| FontFile {
            bytes: bytes.to_vec(),
            index,
        }));
        lacking.retain(|letter| !found.contains(letter));
    }
    if !lacking.is_empty() {
        warn_of(&lacking);
    }
    files
}

/// Lower is better: upright, of normal weight, and without serifs, like the built-in font.
fn preference(face: &FaceInfo) -> impl Ord + use<> {
    let is_called = |wanted: &&str| face.families.iter().any(|(name, _)| name == wanted);
    (
        face.style != Style::Normal || face.stretch != Stretch::Normal,
        face.weight.0.abs_diff(Weight::NORMAL.0),
        PREFERRED
            .iter()
            .position(is_called)
            .unwrap_or(PREFERRED.len()),
        Reverse(face.post_script_name.contains("Sans")),
        face.post_script_name.clone(),
    )
}

/// The first face that has as many of the letters as any, with those letters.
fn with_most_of<'d>(
    letters: &[char],
    faces: &[&'d FaceInfo],
    database: &Database,
) -> Option<(&'d FaceInfo, Vec<char>)> {
    let mut best = None;
    let mut most = 0;
    for &face in faces {
        if most == letters.len() {
            break;
        }
        let found =
            database.with_face_data(face.id, |bytes, index| letters_in(bytes, index, letters));
        if let Some(found) = found.filter(|found| found.len() > most) {
            most = found.len();
            best = Some((face, found));
        }
    }
    best
}

fn warn_of(lacking: &[char]) {
    let mut letters: String = lacking.iter().take(MAX_LETTERS_NAMED).collect();
    if lacking.len() > MAX_LETTERS_NAMED {
        letters += "...";
    }
    let is_east_asian = |letter: &char| matches!(letter, '\u{2e80}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}' | '\u{ff00}'..='\u{ffef}');
    let (font, package) = if lacking.iter().any(is_east_asian) {
        ("Noto Sans CJK SC", "fonts-noto-cjk")
    } else {
        ("Noto", "fonts-noto-core")
    };
    warn(say!(
        "no font here has the letters `{letters}`, so they are drawn as empty boxes; install \
        {font} ({package} on Debian and Ubuntu), or draw a .svg or .html",
        "系统里没有字体包含 `{letters}`，这些字会画成方框；请安装 {font} 字体（Debian 和 Ubuntu \
        上是 {package}），或者改画 .svg 或 .html"
    ));
}
