use std::fs;

use toolcost_proxy::Usage;

use super::*;

fn cost(model: &str, usage: Usage) -> Option<f64> {
    PriceTable::load(None).unwrap().get(model)?.cost(&usage)
}

fn with_file(yaml: &str) -> Result<PriceTable, PriceError> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, yaml).unwrap();
    PriceTable::load(Some(file.path()))
}

const MINE: &str =
    "version: 1\nas_of: 2027-01-05\nmodels:\n  openai/Mine:\n    usd: {input: 2, output: 8}\n";

#[test]
fn five_minute_and_one_hour_writes_are_priced_apart() {
    let usage =
        Usage { cache_write: Some(1_000_000), cache_write_1h: Some(400_000), ..Usage::default() };
    assert_eq!(cost("claude-opus-4-6", usage), Some(7.75));
}

#[test]
fn a_snapshot_has_its_models_price_and_a_newer_model_has_none() {
    let usage = Usage { input: 1_000_000, ..Usage::default() };
    assert_eq!(cost("claude-haiku-4-5-20251001", usage), Some(1.0));
    assert_eq!(cost("anthropic/claude-haiku-4-5-2025-10-01", usage), Some(1.0));
    assert_eq!(cost("claude-sonnet-5-9", usage), None);
}

#[test]
fn a_long_prompt_makes_the_whole_call_more_expensive() {
    let call = |cached| Usage { output: 2_000_000, cache_read: Some(cached), ..Usage::default() };
    assert_eq!(cost("claude-haiku-5-5", call(100_000)), Some(1.001));
    assert_eq!(cost("claude-haiku-5-5", call(200_000)), Some(5.01));
}

#[test]
fn a_users_file_adds_to_the_table_however_it_was_saved() {
    for text in [MINE.to_owned(), format!("\u{feff}{}", MINE.replace('\n', "\r\n"))] {
        let table = with_file(&text).unwrap();
        assert_eq!(table.get("mine").unwrap().usd.output, 8.0);
        assert_eq!(table.as_of.to_string(), "2027-01-05");
        assert!(table.get(DEFAULT_PRICED_MODEL).is_some());
    }
}

#[test]
fn tokens_of_a_kind_with_no_price_leave_the_call_unpriced() {
    let table = with_file(MINE).unwrap();
    let usage = Usage { input: 10, cache_read: Some(5), ..Usage::default() };
    assert_eq!(table.get("mine").unwrap().cost(&usage), None);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (from, to, cause) in [
        ("input: 2", "input: -2", "zero or more"),
        ("input: 2", "inptu: 2", "inptu"),
        ("version: 1", "version: 9", "version 9"),
    ] {
        let error = with_file(&MINE.replace(from, to)).unwrap_err();
        let message = std::error::Error::source(&error).unwrap().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
