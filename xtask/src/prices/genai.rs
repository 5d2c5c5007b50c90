//! Reads the table of genai-prices, and gives its models in litellm's form.

use serde_json::{Value, json};

/// Set in each entry that comes from here. This table does not say which parameters a model takes.
pub(super) const MARK: &str = "from_genai_prices";
const PROVIDERS: [&str; 2] = ["anthropic", "openai"];
/// Its name of each rate, and litellm's.
const RATES: [(&str, &str); 5] = [
    ("input_mtok", "input_cost_per_token"),
    ("output_mtok", "output_cost_per_token"),
    ("cache_read_mtok", "cache_read_input_token_cost"),
    ("cache_write_mtok", "cache_creation_input_token_cost"),
    ("cache_write_1h_mtok", "cache_creation_input_token_cost_above_1hr"),
];

/// Models whose price has changed over time have a list of prices, and are left out. So are those
/// with no rate for the cache or with rates for pictures or sound, which are not for agents.
pub(super) fn entries(providers: &[Value]) -> impl Iterator<Item = (String, Value)> {
    PROVIDERS.into_iter().flat_map(|provider| {
        models(providers, provider).filter_map(move |model| {
            let prices = model["prices"].as_object()?;
            let is_for_media =
                prices.keys().any(|key| key.contains("image") || key.contains("audio"));
            let name = match model["id"].as_str()? {
                alias if provider == "anthropic" => {
                    alias.trim_end_matches("-latest").trim_end_matches("-0")
                }
                name => name,
            };
            let is_for_agents = prices.contains_key("cache_read_mtok") && !is_for_media;
            is_for_agents.then(|| (name.to_owned(), entry(provider, model)))
        })
    })
}

/// What a token of input costs in one of Bedrock's regions, by Bedrock's name of the model.
pub(super) fn regional_input_rates(providers: &[Value]) -> impl Iterator<Item = (&str, f64)> {
    models(providers, "aws").filter_map(|model| {
        let name = model["id"].as_str()?.strip_prefix("regional.anthropic.")?;
        Some((name, per_token(&model["prices"]["input_mtok"])?))
    })
}

fn models<'a>(providers: &'a [Value], id: &'a str) -> impl Iterator<Item = &'a Value> {
    providers
        .iter()
        .filter(move |provider| provider["id"] == id)
        .flat_map(|one| list(&one["models"]))
}

fn entry(provider: &str, model: &Value) -> Value {
    let mut entry = json!({MARK: true, "litellm_provider": provider, "mode": "chat",
        "supports_function_calling": true, "max_input_tokens": model["context_window"]});
    add_rates(&mut entry, &model["prices"], "");
    if let Some(usd) = decimal(&model["prices"]["web_searches_kcount"]) {
        entry[super::SEARCH] = json!({"any": usd / 1e3});
    }
    for variant in list(&model["price_variants"]) {
        if let Some(tier) = variant["when"]["service_tier"].as_str() {
            add_rates(&mut entry, &variant["prices"], &format!("_{tier}"));
        }
        let ratio =
            |rate| Some(per_token(&variant["prices"][rate])? / per_token(&model["prices"][rate])?);
        let multiplier = ratio("input_mtok").filter(|input| Some(*input) == ratio("output_mtok"));
        if let Some((speed, multiplier)) = variant["when"]["speed"].as_str().zip(multiplier) {
            entry["provider_specific_entry"][speed] = multiplier.into();
        }
    }
    entry
}

fn add_rates(entry: &mut Value, prices: &Value, suffix: &str) {
    for (own, litellm) in RATES {
        entry[format!("{litellm}{suffix}")] = per_token(&prices[own]).into();
        for tier in list(&prices[own]["tiers"]) {
            let thousands = (tier["start"].as_f64().unwrap_or(0.0) / 1e3).round();
            entry[format!("{litellm}_above_{thousands}k_tokens{suffix}")] =
                per_token(&tier["price"]).into();
        }
    }
}

/// The rate for a short prompt.
fn per_token(per_million: &Value) -> Option<f64> {
    Some(decimal(per_million.get("base").unwrap_or(per_million))? / 1e6)
}

fn decimal(text: &Value) -> Option<f64> {
    text.as_str()?.parse().ok()
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}
