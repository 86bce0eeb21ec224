//! Routes as JSON: the objects that solving writes, or a bare list of cells.

use std::num::NonZeroUsize;

use serde::Deserialize;
use serde_json::Value;

use super::claim::{Claim, ClaimedRoute, RouteFault, Unreadable};

/// A list of pairs may be JSON by chance, and is read as text if it is not.
pub(super) fn is_meant(text: &str) -> bool {
    let text = text.trim_start();
    let has_object = text.contains('{') && text.contains(['"', ':']);
    let is_list_of_pairs = || serde_json::from_str::<Vec<(i64, i64)>>(text).is_ok();
    text.starts_with(['{', '[']) && (has_object || is_list_of_pairs())
}

pub(super) fn claims(text: &str) -> Result<Vec<Claim>, Unreadable> {
    match as_solving_writes(text) {
        Some(claims) => Ok(claims),
        None => in_any_form(text),
    }
}

#[derive(Deserialize)]
struct Solved {
    case: NonZeroUsize,
    moves: Option<u64>,
    /// Named so that a missing route is not taken for `null`.
    #[serde(deserialize_with = "Option::deserialize")]
    route: Option<Vec<GivenCell>>,
}

#[derive(Deserialize)]
struct GivenCell {
    row: i64,
    col: i64,
}

/// The quick path, which builds no tree of values and names no fault.
fn as_solving_writes(text: &str) -> Option<Vec<Claim>> {
    let claim = |line: &str| {
        // Serde would also fill a struct from a list.
        if !line.starts_with('{') {
            return None;
        }
        let solved: Solved = serde_json::from_str(line).ok()?;
        let route = match solved.route {
            None => ClaimedRoute::None,
            Some(stops) if stops.is_empty() => return None,
            Some(stops) => {
                ClaimedRoute::Cells(stops.into_iter().map(|at| (at.row, at.col)).collect())
            }
        };
        Some(Claim {
            count_from: 1,
            case: Some(solved.case.get()),
            moves: solved.moves,
            route,
        })
    };
    text.lines().map(claim).collect()
}

fn in_any_form(text: &str) -> Result<Vec<Claim>, Unreadable> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    let mut claims = Vec::new();
    loop {
        let start = text.len() - text[values.byte_offset()..].trim_start().len();
        let value = match values.next() {
            None => return Ok(claims),
            Some(Ok(value)) => value,
            Some(Err(error)) => {
                let fault = RouteFault::InvalidJson(error.to_string());
                return Err(fault.on_line(error.line() as u64));
            }
        };
        let line = || 1 + text[..start].matches('\n').count() as u64;
        claims.push(claim(&value).map_err(|fault| fault.on_line(line()))?);
    }
}

fn claim(value: &Value) -> Result<Claim, RouteFault> {
    let route = if value.is_array() {
        Some(value)
    } else {
        value.get("route")
    };
    let route = match route {
        Some(Value::Null) => ClaimedRoute::None,
        Some(Value::Array(cells)) if !cells.is_empty() => {
            let read = |(place, each)| cell(each).ok_or(RouteFault::IncompleteCell(place));
            ClaimedRoute::Cells((1..).zip(cells).map(read).collect::<Result<_, _>>()?)
        }
        _ => return Err(RouteFault::NoCells),
    };
    let case = whole_number(value, "case")?;
    if case == Some(0) {
        return Err(RouteFault::CaseZero);
    }
    Ok(Claim {
        count_from: 1,
        case: case.map(|case| usize::try_from(case).unwrap_or(usize::MAX)),
        moves: whole_number(value, "moves")?,
        route,
    })
}

fn cell(value: &Value) -> Option<(i64, i64)> {
    match value.as_array().map(Vec::as_slice) {
        Some([row, col]) => row.as_i64().zip(col.as_i64()),
        _ => value["row"].as_i64().zip(value["col"].as_i64()),
    }
}

fn whole_number(object: &Value, key: &'static str) -> Result<Option<u64>, RouteFault> {
    match object.get(key) {
        None | Some(Value::Null) => Ok(None),
        Some(number) => match number.as_u64() {
            Some(number) => Ok(Some(number)),
            None => Err(RouteFault::NotAWholeNumber(key)),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_path_takes_what_solving_writes_and_never_reads_it_otherwise() {
        let written = concat!(
            r#"{"case":1,"moves":1,"route":[{"row":1,"col":2},{"row":3,"col":4,"heading":"E"}]}"#,
            "\r\n",
            r#"{"case":2,"moves":null,"route":null,"routes":"0"}"#,
        );
        assert_eq!(
            as_solving_writes(written),
            Some(in_any_form(written).unwrap())
        );
        for start in 0..written.len() {
            for end in start..=written.len() {
                for filling in ["", "0", "-1", "1.5", "null", "[]", "[5,6]", "[1,1,null]"] {
                    let text = format!("{}{filling}{}", &written[..start], &written[end..]);
                    if let Some(claims) = as_solving_writes(&text) {
                        assert_eq!(Ok(claims), in_any_form(&text), "{text}");
                    }
                }
            }
        }
    }
}
