//! Route files: the JSON of `solve --json`, or one `row col` a line.

use std::io::Read;

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::Value;

const LARGEST_FILE: usize = 256 << 20;
const SHAPE: &str = r#"write {"route":[{"row":1,"col":1},...]}, as `jumpmaze solve --json` does"#;

/// What someone says the answer to a case is.
pub struct Claim {
    pub case: Option<usize>,
    pub moves: Option<u64>,
    /// Rows and columns from 1, as written; `None` says that there is no route.
    pub cells: Option<Vec<(i64, i64)>>,
}

/// At least one claim.
pub fn read(input: impl Read + Send) -> Result<Vec<Claim>> {
    let text = jumpmaze::read_text(input, LARGEST_FILE)?;
    if text.trim_start().starts_with('{')
        || text.trim_start().starts_with('[') && text.contains('{')
    {
        return read_json(&text);
    }
    let cells = read_lines(&text)?;
    ensure!(
        !cells.is_empty(),
        "line 1: the route is empty; give one `row col` a line, from the start to the goal"
    );
    Ok(vec![Claim {
        case: None,
        moves: None,
        cells: Some(cells),
    }])
}

fn read_lines(text: &str) -> Result<Vec<(i64, i64)>> {
    let mut cells = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let narrow = |c: char| {
            if ('！'..='～').contains(&c) {
                char::from((c as u32 - 0xfee0) as u8)
            } else {
                c
            }
        };
        let line: String = line.chars().map(narrow).collect();
        let is_gap = |c: char| c.is_whitespace() || ",;|\"()[]".contains(c);
        let words: Vec<&str> = line
            .split(is_gap)
            .filter(|word| !word.is_empty())
            .take(3)
            .collect();
        let is_title = cells.is_empty()
            && line
                .trim_start_matches(is_gap)
                .starts_with(|c: char| c.is_alphabetic() || c == '#');
        if words.is_empty() || is_title {
            continue;
        }
        let cell = if let [row, col] = words[..] {
            row.parse().ok().zip(col.parse().ok())
        } else {
            None
        };
        cells.push(cell.with_context(|| {
            format!("line {number}: this is not two whole numbers; give one `row col` a line")
        })?);
    }
    Ok(cells)
}

fn read_json(text: &str) -> Result<Vec<Claim>> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    let mut claims = Vec::new();
    loop {
        let offset = text.len() - text[values.byte_offset()..].trim_start().len();
        let Some(value) = values.next() else {
            return Ok(claims);
        };
        let value = value.map_err(|error| {
            anyhow!(
                "line {}: this is not valid JSON: {error}; {SHAPE}",
                error.line()
            )
        })?;
        let line = || 1 + text[..offset].matches('\n').count();
        claims.push(claim(&value).map_err(|cause| anyhow!("line {}: {cause}; {SHAPE}", line()))?);
    }
}

fn claim(value: &Value) -> Result<Claim, String> {
    let count = |key: &str| match value.get(key) {
        None | Some(Value::Null) => Ok(None),
        Some(number) => number
            .as_u64()
            .map(Some)
            .ok_or(format!("`{key}` is not a whole number")),
    };
    let cell = |(place, cell): (usize, &Value)| {
        cell["row"]
            .as_i64()
            .zip(cell["col"].as_i64())
            .ok_or(format!(
                "cell {} of the route lacks a whole `row` or `col`",
                place + 1
            ))
    };
    let cells = match if value.is_array() {
        Some(value)
    } else {
        value.get("route")
    } {
        Some(Value::Null) => None,
        Some(Value::Array(cells)) if !cells.is_empty() => Some(
            cells
                .iter()
                .enumerate()
                .map(cell)
                .collect::<Result<_, _>>()?,
        ),
        _ => return Err("there is no `route` with cells in it".to_owned()),
    };
    let case = count("case")?.map(|case| usize::try_from(case).unwrap_or(usize::MAX));
    if case == Some(0) {
        return Err("`case` is 0, but cases count from 1".to_owned());
    }
    Ok(Claim {
        case,
        moves: count("moves")?,
        cells,
    })
}
