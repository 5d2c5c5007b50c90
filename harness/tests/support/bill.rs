//! Runs `toolcost bill`, and reads its JSON.

use serde_json::Value;

use super::{Launch, Row, Sandbox};

pub(crate) struct Bill(pub(crate) Value);

impl Sandbox {
    /// Every bill is checked to add up, whatever else a test wants of it.
    #[track_caller]
    pub(crate) fn bill(&self, arguments: &str) -> Bill {
        let printed = self.toolcost(&format!("bill --json {arguments}")).env("TZ", "UTC").exits(0);
        let bill = Bill(serde_json::from_str(&printed.stdout).unwrap());
        let sum = |list: &str, member: &str| -> f64 {
            bill.list(list).iter().filter_map(|row| row[member].as_f64()).sum()
        };
        for list in ["parts", "days", "projects", "models", "by_conversation"] {
            assert_close(sum(list, "cost_usd"), bill.0["cost_usd"].as_f64().unwrap_or(0.0));
        }
        assert_close(
            sum("tools", "cost_usd"),
            bill.part("tool results")["cost_usd"].as_f64().unwrap_or(0.0),
        );
        let tokens = bill.usage().iter().map(|tokens| *tokens as f64).sum::<f64>();
        assert!((sum("parts", "tokens") - tokens).abs() <= 3.0 + tokens * 1e-12, "{}", bill.0);
        bill
    }

    pub(crate) fn bill_rows(&self, arguments: &str) -> Vec<Row> {
        let text = self.toolcost(&format!("bill --csv {arguments}")).exits(0).stdout;
        csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
    }
}

impl Bill {
    pub(crate) fn list(&self, name: &str) -> &[Value] {
        self.0[name].as_array().unwrap()
    }

    #[track_caller]
    pub(crate) fn named(&self, list: &str, name: &str) -> &Value {
        let row = self.list(list).iter().find(|row| row["name"] == name);
        row.unwrap_or_else(|| panic!("no {name} in {}", self.0[list]))
    }

    #[track_caller]
    pub(crate) fn part(&self, name: &str) -> &Value {
        self.named("parts", name)
    }

    #[track_caller]
    pub(crate) fn tool(&self, name: &str) -> &Value {
        self.named("tools", name)
    }

    pub(crate) fn findings(&self, kind: &str) -> Vec<&Value> {
        self.list("findings").iter().filter(|finding| finding["kind"] == kind).collect()
    }

    /// Fresh input, reads, writes and output.
    pub(crate) fn usage(&self) -> [u64; 4] {
        ["input", "cache_read_input", "cache_creation_input", "output"]
            .map(|kind| self.0["usage"][format!("{kind}_tokens")].as_u64().unwrap())
    }

    pub(crate) fn calls(&self) -> u64 {
        self.0["calls"].as_u64().unwrap()
    }

    pub(crate) fn notes(&self) -> String {
        self.0["notes"].to_string()
    }
}

#[track_caller]
pub(crate) fn usd(row: &Value) -> f64 {
    row["cost_usd"].as_f64().unwrap_or_else(|| panic!("no cost in {row}"))
}

#[track_caller]
pub(crate) fn assert_close(got: f64, wanted: f64) {
    assert!((got - wanted).abs() <= 1e-9 * wanted.abs().max(1.0), "{got} is not {wanted}");
}

/// Asserts that two figures differ by no more than this share of the second.
#[track_caller]
pub(crate) fn assert_near(got: f64, wanted: f64, share: f64) {
    assert!((got - wanted).abs() <= share * wanted, "{got} is not within {share} of {wanted}");
}
