//! Any file is read or skipped, and the parts of its bill add up to the total.
#![no_main]

use std::sync::LazyLock;

use jiff::ZonedDateTime;
use toolcost_bill::cost::Scenario;
use toolcost_bill::files::Found;
use toolcost_bill::price::PriceTable;
use toolcost_bill::summary::{Bill, Options, Period};

static PRICES: LazyLock<PriceTable> = LazyLock::new(|| PriceTable::load(None).unwrap());

libfuzzer_sys::fuzz_target!(|content: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("transcript.jsonl");
    std::fs::write(&path, content).unwrap();
    let options = Options {
        scenario: Scenario::as_billed(&PRICES),
        period: Period::parse(None, None, &ZonedDateTime::default()).unwrap(),
        previous: None,
        projects: Vec::new(),
        has_excerpts: true,
    };
    let file = Found { path, bytes: content.len() as u64, is_named: true };
    let bill = Bill::from_files(&[file], Vec::new(), &options, |_| {});

    let total = bill.cost_usd.unwrap_or(0.0);
    let parts: f64 = bill.parts.iter().filter_map(|part| part.cost_usd).sum();
    assert!((parts - total).abs() <= 1e-6 * total.max(1.0), "{parts} of {total}");
});
