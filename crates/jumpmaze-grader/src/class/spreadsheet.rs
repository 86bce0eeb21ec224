//! `marks.csv`, whose columns are a promise and the same in every language.

use super::{Class, score_cell};

/// Without it, Excel takes the file to be in the machine's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// Excel on a Chinese system also takes the wide forms.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

impl Class<'_> {
    /// `pages` holds the path of each pupil's page.
    pub(super) fn spreadsheet(&self, pages: &[String]) -> Vec<u8> {
        let tests = &self.paper.tests;
        let mut heading = ["pupil", "score", "mistakes", "status", "file", "feedback"]
            .map(String::from)
            .to_vec();
        heading.extend(tests.iter().map(|test| format!("test {}", test.name)));
        let mut rows = vec![heading];
        for (pupil, page) in self.pupils.iter().zip(pages) {
            let mut row = vec![
                pupil.name.clone(),
                score_cell(pupil),
                pupil.mistakes().join(" "),
                pupil.status().to_owned(),
                pupil.file.clone().unwrap_or_default(),
                page.clone(),
            ];
            let code = |test: usize| {
                pupil
                    .marked()
                    .map_or("", |marked| marked.outcomes[test].code())
            };
            row.extend((0..tests.len()).map(code).map(String::from));
            rows.push(row);
        }

        let mut writer = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        for row in rows {
            let cells = row.iter().map(|cell| as_text(cell));
            writer
                .write_record(cells)
                .expect("writing to memory cannot fail");
        }
        writer.into_inner().expect("writing to memory cannot fail")
    }
}

/// Puts an apostrophe before whatever could begin a formula. That includes what follows a
/// semicolon, since Excel splits there in some countries.
fn as_text(cell: &str) -> String {
    let guarded = |part: &str| {
        let part: String = part
            .chars()
            .map(|c| if c.is_control() { '?' } else { c })
            .collect();
        let first = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if first.starts_with(FORMULA_SIGNS) {
            format!("'{part}")
        } else {
            part
        }
    };
    cell.split(';').map(guarded).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_becomes_a_formula() {
        assert_eq!(as_text("=1+1"), "'=1+1");
        assert_eq!(as_text(" @SUM(A1)"), "' @SUM(A1)");
        assert_eq!(as_text("＝1"), "'＝1");
        assert_eq!(as_text("a;-2"), "a;'-2");
        assert_eq!(as_text("\t=1"), "?=1");
        assert_eq!(as_text("张三-1"), "张三-1");
    }
}
