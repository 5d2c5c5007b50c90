//! What a provider charges for besides a call's own tokens at the standard rate.

use serde_json::Value;

use crate::usage::Usage;

/// The words by which providers mean their ordinary price.
const STANDARD_TIERS: &[&str] =
    &["auto", "default", "global", "not_available", "on_demand", "standard", "standard_only"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Extras {
    /// Model work that the call's usage leaves out, such as compaction or an advisor's reply.
    pub steps: Vec<ExtraStep>,
    /// The provider's words for what changes its rates, such as `fast`, `us` or `flex`.
    pub tiers: Vec<String>,
    pub web_searches: u64,
    /// The whole bill, where the provider states it, as OpenRouter does.
    pub stated_usd: Option<f64>,
    /// What was reported and is not understood, each with its count. It may have been charged.
    pub unknown: Vec<(String, u64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ExtraStep {
    /// `None` for the model of the call.
    pub model: Option<String>,
    pub usage: Usage,
}

impl Extras {
    /// Notes a tier, unless it is the ordinary one.
    pub fn add_tier(&mut self, tier: Option<&str>) {
        let tier = tier.filter(|tier| !tier.is_empty() && !STANDARD_TIERS.contains(tier));
        let new = tier.filter(|tier| !self.tiers.iter().any(|known| known == tier));
        self.tiers.extend(new.map(str::to_owned));
    }

    /// Notes every counter above zero that is not at or under one of the `known` paths.
    pub(crate) fn add_unknown(&mut self, usage: &Value, known: &[&str]) {
        self.add_unknown_under("", usage, known);
    }

    fn add_unknown_under(&mut self, path: &str, value: &Value, known: &[&str]) {
        if known.contains(&path) {
            return;
        }
        match value {
            Value::Number(number) => {
                let count = number.as_f64().filter(|count| *count > 0.0);
                self.unknown.extend(count.map(|count| (path.to_owned(), count.ceil() as u64)));
            }
            Value::Array(items) => {
                items.iter().for_each(|item| self.add_unknown_under(path, item, known));
            }
            Value::Object(fields) => {
                for (name, field) in fields.iter().filter(|(name, _)| is_counter(name)) {
                    let path =
                        if path.is_empty() { name.clone() } else { format!("{path}.{name}") };
                    self.add_unknown_under(&path, field, known);
                }
            }
            _ => {}
        }
    }
}

/// Servers and gateways also put timings and their own cost estimates into usage.
fn is_counter(name: &str) -> bool {
    !name
        .split('_')
        .any(|word| ["cost", "duration", "latency", "ms", "sec", "time"].contains(&word))
}
