//! How figures are written for people. An unknown figure is always a blank.

use itertools::Itertools;
use toolcost_analysis::metrics::{Metric, Unit};
use toolcost_analysis::study::{Estimate, Spread};
pub(crate) use toolcost_bill::dollars;
use toolcost_bill::significant;

/// The figure written, or a blank.
pub(crate) fn blank_or<T>(figure: Option<T>, write: impl Fn(T) -> String) -> String {
    figure.map(write).unwrap_or_default()
}

/// `12,345`, or `2.5` for a small mean.
pub fn count(value: f64) -> String {
    if value.abs() < 100.0 && (value * 10.0).round() % 10.0 != 0.0 {
        return format!("{value:.1}");
    }
    let digits = format!("{:.0}", value.abs());
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",");
    if value <= -0.5 { format!("-{groups}") } else { groups }
}

pub(crate) fn ratio(value: f64) -> String {
    let decimals = if value < 9.995 { 2 } else { 0 };
    format!("{}×", significant(value, if value < 1.0 { 2 } else { 3 }, decimals))
}

/// `0.52×`, with its interval if it has one.
pub(crate) fn estimate(estimate: Estimate) -> String {
    let range = |(low, high)| format!(" ({} to {})", ratio(low), ratio(high));
    ratio(estimate.value) + &blank_or(estimate.interval, range)
}

/// A ratio in words, and the word that joins it to what it is a ratio to.
fn in_words(ratio: f64) -> (String, &'static str) {
    match ratio {
        _ if (ratio - 1.0).abs() < 0.0005 => ("the same".to_owned(), "as"),
        // Rounded to a whole percentage, these would read as costing nothing.
        ..0.0005 => ("over 99.9% less".to_owned(), "than"),
        ..0.015 => (format!("{} less", fine_percent(1.0 - ratio)), "than"),
        ..1.0 => (format!("{} less", percent(1.0 - ratio)), "than"),
        ..1.495 => (format!("{} more", percent(ratio - 1.0)), "than"),
        _ => (format!("{} times as much", significant(ratio, 2, 0)), "as"),
    }
}

fn range_in_words(estimate: Estimate) -> String {
    blank_or(estimate.interval, |(low, high)| {
        format!(" ({} to {})", in_words(low).0, in_words(high).0)
    })
}

/// `55% less`, `8% more` or `1.6 times as much`, with its interval if it has one.
pub(crate) fn difference(estimate: Estimate) -> String {
    in_words(estimate.value).0 + &range_in_words(estimate)
}

/// `55% less than REST`, with its interval if it has one.
pub(crate) fn compared_with(estimate: Estimate, other: &str) -> String {
    let (words, link) = in_words(estimate.value);
    format!("{words} {link} {other}{}", range_in_words(estimate))
}

pub fn percent(share: f64) -> String {
    match share * 100.0 {
        small if small != 0.0 && small.abs() < 0.95 => format!("{small:.1}%"),
        percent => format!("{}%", count(percent.round())),
    }
}

pub(crate) fn share_of(part: f64, whole: f64) -> f64 {
    part / whole
}

pub(crate) fn fraction(value: f64) -> String {
    format!("{value:.2}")
}

/// `mean ± standard deviation`, or the mean alone where nothing varied.
pub(crate) fn spread(spread: Spread, write: impl Fn(f64) -> String) -> String {
    let deviation = spread.deviation.filter(|deviation| *deviation > 0.0);
    write(spread.mean) + &blank_or(deviation, |deviation| format!(" ± {}", write(deviation)))
}

/// Whole dollars for a large amount, and cents for any other that has some.
pub(crate) fn money(usd: f64) -> String {
    match usd.abs() {
        100.0.. => format!("${}", count(usd.round())),
        0.0 | 0.01.. => format!("${usd:.2}"),
        _ => dollars(usd),
    }
}

/// A task's figure as charts give it. One task costs too little to read, so dollars are for 1,000.
pub(crate) fn charted(metric: Metric, figure: f64) -> f64 {
    if metric.unit() == Unit::Dollars { figure * 1000.0 } else { figure }
}

pub(crate) fn charted_text(metric: Metric, figure: f64) -> String {
    if metric.unit() == Unit::Dollars { money(charted(metric, figure)) } else { count(figure) }
}

/// How a metric's figures are written.
pub(crate) fn writer(metric: Metric) -> fn(f64) -> String {
    match metric.unit() {
        Unit::Dollars => dollars,
        Unit::Fraction | Unit::Seconds => fraction,
        Unit::Count | Unit::Text => count,
    }
}

pub(crate) fn milliseconds(seconds: f64) -> String {
    count(seconds * 1e3)
}

/// A percentage to one decimal.
pub(crate) fn fine_percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

/// `1 task`, `2 tasks`.
pub fn counted(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", count(number as f64), if number == 1 { "" } else { "s" })
}

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items = items.into_iter().map(|item| item.to_string()).collect_vec();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

pub(crate) fn shortened(text: &str, letters: usize) -> String {
    let cut = text.char_indices().nth(letters).map(|(end, _)| format!("{}…", &text[..end]));
    cut.unwrap_or_else(|| text.to_owned())
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// At most nine decimals, and no sign on zero.
pub(crate) fn nine_decimals(value: f64) -> String {
    ((value * 1e9).round() / 1e9 + 0.0).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ratio_is_put_in_words_and_never_rounds_to_free() {
        for (value, words) in [
            (0.45, "55% less than it"),
            (0.004, "99.6% less than it"),
            (0.0001, "over 99.9% less than it"),
            (0.996, "0.4% less than it"),
            (1.0, "the same as it"),
            (1.22, "22% more than it"),
            (1.63, "1.6 times as much as it"),
            (12.3, "12 times as much as it"),
        ] {
            assert_eq!(compared_with(Estimate { value, interval: None }, "it"), words);
        }
        let unsure = Estimate { value: 0.95, interval: Some((0.8, 1.1)) };
        assert_eq!(difference(unsure), "5% less (20% less to 10% more)");
    }

    #[test]
    fn small_figures_keep_their_digits() {
        assert_eq!(
            [0.0523, 0.0999, 0.997, 12.34].map(ratio),
            ["0.052×", "0.10×", "1.00×", "12.3×"]
        );
        assert_eq!(
            [2.5, 7.0, -1234.4, 1e6, -0.01].map(count),
            ["2.5", "7", "-1,234", "1,000,000", "0"]
        );
        assert_eq!([0.004, 0.0, 0.826].map(percent), ["0.4%", "0%", "83%"]);
    }
}
