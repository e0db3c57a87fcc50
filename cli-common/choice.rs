//! An option that takes one of a few names.

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// A parser that lists its values in the help and in completions.
pub fn one_of<T>(values: &'static [T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync,
{
    PossibleValuesParser::new(values.iter().map(|&value| name(value))).try_map(move |text| {
        values.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(&text)).ok_or("unknown name")
    })
}
