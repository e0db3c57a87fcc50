//! JSON Lines: an object for each board or position.

use std::fmt;
use std::io;

use itertools::Itertools;
use serde::de::{Deserializer, Error, IgnoredAny, MapAccess, Visitor};
use serde_json::Value as Json;
use serde_json::error::Category;

use super::fields::{Field, Fields, Value};
use super::{Record, notes};
use crate::format::Fault;
use crate::format::error::{excerpt, malformed};
use crate::format::lines::{Lines, MAX_JSON_BYTES};
use crate::format::text::{is_title, trimmed};

pub(super) fn encode(record: &Record, extras: &[(&str, String)], bytes: &mut Vec<u8>) {
    for (index, field) in Field::columns().enumerate() {
        bytes.extend(if index == 0 { b"{\"" } else { b",\"" });
        bytes.extend(field.name().as_bytes());
        bytes.extend(b"\":");
        match field.value(record) {
            Value::Unknown => bytes.extend(b"null"),
            number @ Value::Number(_) => number.push_to(bytes),
            text @ (Value::Word(_) | Value::Layout(_)) => {
                bytes.push(b'"');
                text.push_to(bytes);
                bytes.push(b'"');
            }
        }
    }
    for (name, json) in extras {
        bytes.extend(format!(",\"{name}\":{json}").as_bytes());
    }
    bytes.extend(b"}\n");
}

pub fn is_json(line: &str) -> bool {
    trimmed(line).starts_with(['{', '['])
}

/// Whether JSON has this key, with something other than a list for its value.
pub fn has_key(text: &str, name: &str) -> bool {
    let is_list = |value: &str| value.trim_start_matches([':', ' ', '\n']).starts_with('[');
    text.split('"').tuple_windows().any(|(key, value)| key.eq_ignore_ascii_case(name) && !is_list(value))
}

/// The next object, wherever it starts and ends, so that indented JSON and arrays read as well.
pub fn read(lines: &mut Lines) -> Result<Option<Fields<'static>>, Fault> {
    lines.limit = MAX_JSON_BYTES;
    let is_between = |letter: char| letter.is_whitespace() || "[],\u{feff}".contains(letter);
    while lines.next()?.is_some() {
        let rest = lines.current().trim_start_matches(is_between);
        if rest.starts_with('{') {
            lines.skip(lines.current().len() - rest.len());
            return read_object(lines).map(Some);
        }
        let is_title = lines.is_first && is_title(rest) && !rest.contains('{');
        if !rest.is_empty() && !is_title && !notes::is_comment(rest) {
            malformed!("{} is not a JSON object", excerpt(rest));
        }
    }
    Ok(None)
}

fn read_object(lines: &mut Lines) -> Result<Fields<'static>, Fault> {
    let first_line = lines.number;
    let parsed = serde_json::Deserializer::from_reader(&mut *lines).deserialize_map(FieldsVisitor);
    // Another may follow in the same line.
    lines.hold();
    parsed.or_else(|error| match error.classify() {
        Category::Io => Err(io::Error::from(error).downcast().unwrap_or_else(Fault::Io)),
        Category::Eof => malformed!("the JSON object that starts on line {first_line} is never closed"),
        Category::Syntax | Category::Data => {
            // Its own place counts from the start of the object, not of the file.
            let message = error.to_string();
            malformed!("this is not valid JSON: {}", message.split(" at line ").next().unwrap_or_default())
        }
    })
}

/// Keeps the known fields, and passes over the others without storing them.
struct FieldsVisitor;

impl<'de> Visitor<'de> for FieldsVisitor {
    type Value = Fields<'static>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut fields = Fields::default();
        while let Some(key) = map.next_key::<String>()? {
            match Field::named(&key) {
                Some(field) if fields.get(field).is_some() => {
                    return Err(A::Error::custom(format_args!("{} is given twice", field.name())));
                }
                Some(field) => match map.next_value()? {
                    // Beside a position, `mines` lists cells instead of counting them.
                    Json::Array(_) if field == Field::Mines => {}
                    Json::String(text) => fields.set(field, text),
                    other => fields.set(field, other.to_string()),
                },
                None => drop(map.next_value::<IgnoredAny>()?),
            }
        }
        Ok(fields)
    }
}
