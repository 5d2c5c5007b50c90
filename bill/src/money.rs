//! How dollars are written for people.

/// Three significant digits, and at least the cents: `$51.24`, `$0.000412`.
pub fn dollars(value: f64) -> String {
    format!("${}", significant(value, 3, 2))
}

/// The value with this many significant digits, and at least this many decimals.
pub fn significant(value: f64, digits: usize, least_decimals: usize) -> String {
    let rounded: f64 = format!("{value:.0$e}", digits.saturating_sub(1)).parse().unwrap_or(value);
    let magnitude = if rounded == 0.0 { digits as f64 } else { rounded.abs().log10().floor() };
    let decimals = (digits as f64 - 1.0 - magnitude).max(0.0) as usize;
    format!("{value:.0$}", decimals.max(least_decimals))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_amounts_keep_their_digits() {
        assert_eq!([0.000_412_3, 0.0, 51.239].map(dollars), ["$0.000412", "$0.00", "$51.24"]);
    }
}
