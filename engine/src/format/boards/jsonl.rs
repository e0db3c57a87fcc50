//! JSON Lines: an object for each board or position.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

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

/// Finds objects wherever they start and end, so that indented JSON and arrays read as well.
#[derive(Default)]
pub struct Objects {
    /// Where in the current line the last object ended.
    offset: usize,
    text: String,
}

impl Objects {
    pub fn read(&mut self, lines: &mut Lines) -> Result<Option<Fields<'static>>, Fault> {
        lines.set_limit(MAX_JSON_BYTES);
        if !self.find_start(lines)? {
            return Ok(None);
        }
        self.text.clear();
        let (first_line, mut nesting) = (lines.number(), Nesting::default());
        while let Some(line) = lines.next()? {
            let rest = &line[self.offset..];
            let end = rest.bytes().position(|byte| nesting.closes(byte)).map(|last| last + 1);
            self.text.push_str(&rest[..end.unwrap_or(rest.len())]);
            self.offset = end.map_or(0, |end| self.offset + end);
            if end.is_some() {
                lines.hold();
                return self.parse().map(Some);
            }
            self.text.push('\n');
        }
        malformed!("the JSON object that starts on line {first_line} is never closed");
    }

    fn find_start(&mut self, lines: &mut Lines) -> Result<bool, Fault> {
        let is_between = |letter: char| letter.is_whitespace() || "[],\u{feff}".contains(letter);
        while let Some(line) = lines.next()? {
            let rest = line[self.offset..].trim_start_matches(is_between);
            if rest.starts_with('{') {
                self.offset = line.len() - rest.len();
                lines.hold();
                return Ok(true);
            }
            let is_title = self.text.is_empty() && is_title(rest) && !rest.contains('{');
            if !rest.is_empty() && !is_title && !notes::is_comment(rest) {
                malformed!("{} is not a JSON object", excerpt(rest));
            }
            self.offset = 0;
        }
        Ok(false)
    }

    fn parse(&self) -> Result<Fields<'static>, Fault> {
        serde_json::Deserializer::from_str(&self.text).deserialize_map(FieldsVisitor).or_else(|error| {
            // Its own place counts from the start of the object, not of the file.
            let message = error.to_string();
            malformed!("this is not valid JSON: {}", message.split(" at line ").next().unwrap_or_default())
        })
    }
}

/// Follows braces and strings, byte by byte.
#[derive(Default)]
struct Nesting {
    depth: usize,
    in_string: bool,
    is_escaped: bool,
}

impl Nesting {
    /// Whether this byte closes the object that the first one opened.
    fn closes(&mut self, byte: u8) -> bool {
        match byte {
            _ if self.is_escaped => self.is_escaped = false,
            b'\\' => self.is_escaped = self.in_string,
            b'"' => self.in_string = !self.in_string,
            b'{' if !self.in_string => self.depth += 1,
            b'}' if !self.in_string => self.depth -= 1,
            _ => {}
        }
        self.depth == 0
    }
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
                    Scalar::Text(text) => fields.set(field, text),
                    // Beside a position, `mines` lists cells instead of counting them.
                    Scalar::List if field == Field::Mines => {}
                    Scalar::List => fields.set(field, "[...]"),
                },
                None => drop(map.next_value::<IgnoredAny>()?),
            }
        }
        Ok(fields)
    }
}

/// A value as a CSV field would spell it.
enum Scalar {
    Text(String),
    List,
}

impl<'de> Deserialize<'de> for Scalar {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ScalarVisitor)
    }
}

struct ScalarVisitor;

impl<'de> Visitor<'de> for ScalarVisitor {
    type Value = Scalar;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string, a number or null")
    }

    fn visit_unit<E>(self) -> Result<Scalar, E> {
        Ok(Scalar::Text(String::new()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Scalar, E> {
        Ok(Scalar::Text(text.to_owned()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Scalar, E> {
        Ok(Scalar::Text(number.to_string()))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Scalar, E> {
        Ok(Scalar::Text(number.to_string()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Scalar, E> {
        Ok(Scalar::Text(format!("{number:?}")))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Scalar, A::Error> {
        IgnoredAny.visit_seq(list).map(|_| Scalar::List)
    }
}
