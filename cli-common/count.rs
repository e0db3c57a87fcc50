//! Counts and times as people write them.

use std::time::Duration;

/// Reads `1000000`, `1_000_000`, `1e6` or `2.5e5`, exactly. A value parser for clap.
pub fn parse_count(text: &str) -> Result<u64, String> {
    let malformed = || "write a whole number, such as 5000, 1_000_000 or 1e6".to_owned();
    let plain = text.trim().replace('_', "");
    let (mantissa, exponent) = plain.split_once(['e', 'E']).unwrap_or((&plain, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let exponent: u32 = exponent.parse().map_err(|_| malformed())?;
    // `1.000` is a thousand in much of the world, so a point needs an exponent.
    let has_lone_point = mantissa.contains('.') && exponent == 0;
    let fraction = fraction.trim_end_matches('0');
    let digits = format!("{whole}{fraction}");
    if has_lone_point || digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return Err(malformed());
    }
    let zeros = u32::try_from(fraction.len()).ok().and_then(|places| exponent.checked_sub(places));
    let scale = 10_u64.checked_pow(zeros.ok_or_else(malformed)?);
    let count = digits.parse::<u64>().ok().and_then(|digits| digits.checked_mul(scale?));
    count.ok_or_else(|| format!("the largest count is {}", u64::MAX))
}

/// As [`parse_count`], but refuses 0.
pub fn parse_positive(text: &str) -> Result<u64, String> {
    match parse_count(text)? {
        0 => Err("it must be at least 1".to_owned()),
        count => Ok(count),
    }
}

/// Reads a time above zero.
pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("write a number of seconds above 0, such as 10 or 0.5")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_read_exactly() {
        for text in ["1000000", "1_000_000", "1e6", "1E+6", "0.10e7", " 1000e3 "] {
            assert_eq!(parse_count(text), Ok(1_000_000), "{text}");
        }
        assert_eq!(parse_count("1.8446744073709551615e19"), Ok(u64::MAX));
        assert_eq!(parse_count("0"), Ok(0));
    }

    #[test]
    fn anything_else_is_refused() {
        for text in ["", "e6", "1e", "-1", "1.000", "1,000", "1.25e1", "1e-1", "2e19", "1e99", "inf", "0"] {
            assert!(parse_positive(text).is_err(), "{text}");
        }
    }
}
