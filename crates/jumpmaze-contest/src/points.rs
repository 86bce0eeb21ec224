//! The file that says what each test of a folder is worth, where the tests are not worth the same.

use serde::{Deserialize, Serialize};

use super::scoring::{Group, Scheme};

pub const FILE: &str = "points.csv";

#[derive(Deserialize, Serialize)]
struct Row {
    /// The input's path from the file's own folder.
    test: String,
    group: u32,
    /// Of the whole group.
    points: u32,
}

/// Why the file cannot be used.
#[derive(Clone, Debug, PartialEq)]
pub enum Unreadable {
    Empty,
    Row { line: u64 },
    PointsDiffer { line: u64 },
}

/// `stems` are the tests' paths without `.in`.
pub fn written(scheme: &Scheme, stems: &[String]) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for (number, group) in (1..).zip(&scheme.groups) {
        for &test in &group.tests {
            let row = Row {
                test: format!("{}.in", stems[test]),
                group: number,
                points: group.points,
            };
            writer
                .serialize(row)
                .expect("writing to memory cannot fail");
        }
    }
    writer.into_inner().expect("writing to memory cannot fail")
}

/// The tests' paths, and what they are worth.
pub fn read(text: &str) -> Result<(Vec<String>, Scheme), Unreadable> {
    let text = text.trim_start();
    // Spreadsheets in some countries save with semicolons.
    let header = text.lines().next().unwrap_or_default();
    let separator = *b";\t"
        .iter()
        .find(|&&byte| header.contains(char::from(byte)))
        .unwrap_or(&b',');
    let mut reader = csv::ReaderBuilder::new()
        .trim(csv::Trim::All)
        .delimiter(separator)
        .flexible(true)
        .from_reader(text.as_bytes());
    let headers = reader.headers().map_err(|_| Unreadable::Row { line: 1 })?;
    let headers: csv::StringRecord = headers.iter().map(str::to_lowercase).collect();
    let mut tests = Vec::new();
    let mut numbers = Vec::new();
    let mut scheme = Scheme::default();
    for record in reader.records().flatten() {
        if record.iter().all(str::is_empty) {
            continue;
        }
        let line = record.position().map_or(1, csv::Position::line);
        let row: Row = record
            .deserialize(Some(&headers))
            .map_err(|_| Unreadable::Row { line })?;
        if row.points == 0 || row.test.is_empty() {
            return Err(Unreadable::Row { line });
        }
        match numbers.iter().position(|&number| number == row.group) {
            Some(known) if scheme.groups[known].points != row.points => {
                return Err(Unreadable::PointsDiffer { line });
            }
            Some(known) => scheme.groups[known].tests.push(tests.len()),
            None => {
                numbers.push(row.group);
                scheme.groups.push(Group {
                    points: row.points,
                    tests: vec![tests.len()],
                    subtask: 0,
                });
            }
        }
        tests.push(row.test);
    }
    if tests.is_empty() {
        return Err(Unreadable::Empty);
    }
    Ok((tests, scheme))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_written_is_read_back_also_as_a_spreadsheet_saves_it() {
        let scheme = Scheme::even(120);
        let stems: Vec<String> = (0..120).map(|test| test.to_string()).collect();
        let text = String::from_utf8(written(&scheme, &stems)).unwrap();
        for saved in [
            text.clone(),
            text.replace(',', ";") + ";;\n",
            text.replace("test,", "Test, "),
        ] {
            let (tests, read) = read(&saved).unwrap();
            assert_eq!((tests[119].as_str(), &read), ("119.in", &scheme));
        }
    }

    #[test]
    fn a_faulty_row_is_refused_with_its_line() {
        let with = |rows: &str| read(&format!("test,group,points\n{rows}")).unwrap_err();
        assert_eq!(with(""), Unreadable::Empty);
        assert_eq!(with("a.in,1,5\nb.in,2,2.5"), Unreadable::Row { line: 3 });
        assert_eq!(with("a.in,1"), Unreadable::Row { line: 2 });
        assert_eq!(
            with("a.in,1,5\nb.in,1,6"),
            Unreadable::PointsDiffer { line: 3 }
        );
    }
}
