//! `marks.csv`, whose columns are a promise and the same in every language, and `marks.xlsx`.

use jumpmaze::Language;
use jumpmaze_contest::words::title;
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, XlsxError};

use super::table::score;
use super::{Class, Entry};
use crate::words;

/// Without it, Excel takes the file to be in the machine's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// Excel on a Chinese system also takes the wide forms.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

enum Value {
    Text(String),
    Score(Option<u32>),
}

impl Class {
    /// With a `language` it is for people to read, and without one it has the names that programs read.
    fn rows(&self, language: Option<Language>) -> Vec<Vec<Value>> {
        let text = |text: &str| Value::Text(text.to_owned());
        let word = |name| text(language.map_or(name, |it| words::class::heading(name, it)));
        let [problem] = &self.problems[..] else {
            let names = self.problems.iter().map(|it| {
                text(if language.is_some() {
                    &it.title
                } else {
                    &it.name
                })
            });
            let mut rows = vec![Vec::from_iter(
                ["pupil", "total"].map(word).into_iter().chain(names),
            )];
            for pupil in &self.pupils {
                rows.push(
                    [text(&pupil.name)]
                        .into_iter()
                        .chain(pupil.scores().map(Value::Score))
                        .collect(),
                );
            }
            return rows;
        };
        let test = language.map_or("test", |it| words::class::heading("test", it));
        let tests = problem
            .tests
            .iter()
            .map(|name| Value::Text(format!("{test} {name}")));
        let headings = ["pupil", "score", "mistakes", "status", "file", "feedback"].map(word);
        let mut rows = vec![Vec::from_iter(headings.into_iter().chain(tests))];
        for pupil in &self.pupils {
            let Entry {
                score,
                mistakes,
                status,
                file,
                outcomes,
                ..
            } = &pupil.entries[0];
            let names = mistakes
                .iter()
                .map(|it| language.map_or(&*it.name, |language| title(&it.name, language)));
            let mistakes =
                Vec::from_iter(names).join(language.map_or(" ", |it| it.pick("; ", "；")));
            let mut row = vec![
                text(&pupil.name),
                Value::Score(*score),
                text(&mistakes),
                word(status),
                text(file),
                text(&pupil.page),
            ];
            row.extend(
                (0..problem.tests.len())
                    .map(|test| text(outcomes.get(test).map_or("", |it| it.code()))),
            );
            rows.push(row);
        }
        rows
    }

    pub(super) fn csv(&self) -> Vec<u8> {
        let mut writer = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        for row in self.rows(None) {
            let cells = row.iter().map(|cell| match cell {
                Value::Text(text) => as_text(text),
                Value::Score(points) => score(*points),
            });
            writer
                .write_record(cells)
                .expect("writing to memory cannot fail");
        }
        writer.into_inner().expect("writing to memory cannot fail")
    }

    /// Names are stored as text, so that Excel does not take `0012` or `3-12` for a number or a date.
    pub(super) fn workbook(&self, language: Language) -> Vec<u8> {
        let write = || -> Result<Vec<u8>, XlsxError> {
            let mut workbook = Workbook::new();
            // No clock, so that the same marks give the same bytes.
            let made = ExcelDateTime::from_ymd(2000, 1, 1)?;
            workbook.set_properties(&DocProperties::new().set_creation_datetime(&made));
            let sheet = workbook.add_worksheet().set_freeze_panes(1, 1)?;
            let plain = Format::new().set_num_format("@");
            let bold = plain.clone().set_bold();
            for (row, values) in (0..).zip(self.rows(Some(language))) {
                for (col, value) in (0..).zip(values) {
                    match value {
                        Value::Text(text) => sheet.write_string_with_format(
                            row,
                            col,
                            text,
                            if row == 0 { &bold } else { &plain },
                        )?,
                        Value::Score(Some(score)) => sheet.write_number(row, col, score)?,
                        Value::Score(None) => sheet,
                    };
                }
            }
            sheet.autofit();
            workbook.save_to_buffer()
        };
        write().expect("a class is far within Excel's limits")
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
