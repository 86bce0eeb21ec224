//! Routes as JSON: the objects that solving writes, or a bare list of cells.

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
