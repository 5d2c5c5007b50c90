//! Turns the price tables of litellm and genai-prices into ours. A model has litellm's prices where
//! both list it. A figure that our table cannot express is left out, so that a call which needs it
//! is unpriced.

mod genai;

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// Makers whose models have one price. That of an open model depends on who hosts it.
const PROVIDERS: [&str; 4] = ["anthropic", "openai", "gemini", "xai"];
/// Words in the names of models that are not for agents, or whose meaning moves.
const SKIPPED: [&str; 15] = [
    "image",
    "gpt-oss",
    "ft:",
    "audio",
    "search",
    "latest",
    "beta",
    "exp",
    "gemma",
    "learnlm",
    "robotics",
    "computer-use",
    "gpt-3.5",
    "multi-agent",
    "gv2",
];
/// Models for which the `genai-prices` package gives another price.
const DISPUTED: [&str; 2] = ["gemini-2.5-pro", "grok-code-fast"];
/// Our name of each rate, and litellm's names for it.
const RATES: [(&str, &[&str]); 5] = [
    ("input", &["input_cost_per_token"]),
    ("output", &["output_cost_per_token"]),
    ("cache_read", &["cache_read_input_token_cost"]),
    ("cache_write", &["cache_creation_input_token_cost"]),
    (
        "cache_write_1h",
        &[
            "cache_creation_input_token_cost_above_1hr",
            "cache_creation_input_token_cost_above_12hr",
        ],
    ),
];
const SEARCH: &str = "search_context_cost_per_query";
const SERVICE_TIERS: [&str; 3] = ["flex", "priority", "ultrafast"];
/// OpenAI documents one minimum for all its models, and litellm does not list it.
const OPENAI_CACHE_MINIMUM: u64 = 1024;
/// A region that seems to cost more than this times the list price shows that one entry is stale.
const HIGHEST_REGIONAL: f64 = 1.25;
/// Providers round a tier's small rates, so their ratios differ by this much.
const ROUNDING: f64 = 0.05;

/// The two tables as JSON, each with the version of its package.
pub struct Tables<'a> {
    pub litellm: (&'a str, &'a str),
    pub genai: (&'a str, &'a str),
}

pub fn import(tables: &Tables, date: &str) -> Result<String> {
    let Tables { litellm: (litellm, litellm_version), genai: (genai, genai_version) } = tables;
    let litellm: BTreeMap<String, Value> =
        serde_json::from_str(litellm).context("litellm's table is not a JSON object")?;
    let genai: Vec<Value> =
        serde_json::from_str(genai).context("the table of genai-prices is not a JSON array")?;
    let regional = regional_input_rates(&litellm, &genai);
    let mut models = BTreeMap::new();
    let genai: BTreeMap<_, _> = genai::entries(&genai).collect();
    let all = genai.clone().into_iter().chain(litellm);
    for (name, mut entry) in all.filter(|(name, entry)| is_wanted(name, entry)) {
        let name = name.rsplit('/').next().unwrap_or(&name).to_owned();
        if let Some(other) = genai.get(bare(&name)).filter(|_| entry[SEARCH].is_null()) {
            entry[SEARCH] = other[SEARCH].clone();
        }
        let ratio = regional
            .get(bare(&name))
            .zip(rate(&entry, "input", ""))
            .map(|(usd, listed)| usd / listed);
        if let Some(ratio) =
            ratio.filter(|ratio| (1.0 - ROUNDING..=HIGHEST_REGIONAL).contains(ratio))
        {
            entry["provider_specific_entry"]["regional"] = ratio.into();
        }
        models.extend(lines(&entry).map(|lines| (name, lines)));
    }
    ensure!(
        !models.is_empty(),
        "it lists no model; is it litellm's model_prices_and_context_window?"
    );
    // A snapshot that costs what its model does needs no entry.
    let is_repeat = |name: &str, lines: &String| {
        let model = name.rsplit_once("-20").map(|(model, _)| model);
        model.and_then(|model| models.get(model)) == Some(lines)
    };
    let entries = models.iter().filter(|(name, lines)| !is_repeat(name, lines));
    Ok(format!(
        "# US dollars per million tokens. A file given with --prices has this form, and overrides by model.\n\
         # Written by `xtask prices` from the tables of litellm {litellm_version} (MIT, Berri AI)\n\
         # and genai-prices {genai_version} (MIT, Pydantic Services). Do not edit.\n\
         version: 1\nas_of: {date}\nmodels:\n{}",
        entries.map(|(name, lines)| format!("  {name}:\n{lines}")).collect::<String>()
    ))
}

/// What a token of input costs in one of Bedrock's regions, by model.
fn regional_input_rates(
    litellm: &BTreeMap<String, Value>,
    genai: &[Value],
) -> BTreeMap<String, f64> {
    let of_litellm = litellm.iter().filter_map(|(name, entry)| {
        Some((name.strip_prefix("us.anthropic.")?, rate(entry, "input", "")?))
    });
    let all = genai::regional_input_rates(genai).chain(of_litellm);
    all.map(|(name, usd)| (bare(name).to_owned(), usd)).collect()
}

/// A Claude model's name without Bedrock's version and the snapshot's date.
fn bare(name: &str) -> &str {
    ["-v", "-20"].iter().fold(name, |name, start| name.split(start).next().unwrap_or(name))
}

fn is_wanted(name: &str, entry: &Value) -> bool {
    PROVIDERS.iter().any(|provider| entry["litellm_provider"] == *provider)
        && (entry["mode"] == "chat" || entry["mode"] == "responses")
        && entry["supports_function_calling"] == true
        && !SKIPPED.iter().chain(&DISPUTED).any(|word| name.contains(word))
}

/// One model's entry. `None` if we would price some of its calls wrongly.
fn lines(entry: &Value) -> Option<String> {
    rate(entry, "input", "").filter(|usd| *usd > 0.0)?;
    let output = rate(entry, "output", "")?;
    if entry["output_cost_per_reasoning_token"].as_f64().is_some_and(|usd| usd != output) {
        return None;
    }
    let usd = RATES.iter().filter_map(|(name, _)| {
        // litellm writes a cache write with no fee as free, but it costs what input does.
        let usd = rate(entry, name, "").filter(|usd| *usd > 0.0)?;
        Some(((*name).to_owned(), usd * 1e6))
    });
    let is_openai = entry["litellm_provider"] == "openai";
    let caches_as_openai = is_openai && rate(entry, "cache_read", "").is_some();
    let minimum = whole(&entry["prompt_cache_min_tokens"]);
    let takes_temperature = match entry["supports_sampling_params"].as_bool() {
        None if entry[genai::MARK] == true => None,
        None if is_openai => Some(entry["supports_reasoning"] != true),
        None if entry["litellm_provider"] == "anthropic" => Some(true),
        listed => listed,
    };
    let text = |figure: Option<u64>| figure.map(|figure| figure.to_string());
    let fields = [
        ("usd", map(usd)),
        ("long_prompt", long_prompt(entry)?),
        ("tiers", map(tiers(entry))),
        ("web_search", web_search(entry).map(number)),
        ("context_window", text(whole(&entry["max_input_tokens"]))),
        ("cache_minimum", text(minimum.or(caches_as_openai.then_some(OPENAI_CACHE_MINIMUM)))),
        ("accepts_temperature", takes_temperature.map(|takes| takes.to_string())),
    ];
    Some(
        fields
            .into_iter()
            .filter_map(|(key, value)| Some(format!("    {key}: {}\n", value?)))
            .collect(),
    )
}

fn rate(entry: &Value, name: &str, suffix: &str) -> Option<f64> {
    let (_, theirs) = RATES.iter().find(|(ours, _)| *ours == name)?;
    theirs.iter().find_map(|key| entry[format!("{key}{suffix}")].as_f64())
}

/// What the rates with this suffix are of the standard ones: for input, and for output. `None` if
/// the cache's rates do not move as the input's does.
fn multipliers(entry: &Value, suffix: &str) -> Option<(f64, f64)> {
    let of = |name| Some(rate(entry, name, suffix)? / rate(entry, name, "")?);
    let input = of("input")?;
    let mut cache = ["cache_read", "cache_write", "cache_write_1h"].into_iter().filter_map(of);
    cache.all(|ratio| is_near(ratio, input)).then_some((input, of("output")?))
}

/// The inner `None` is a model with no surcharge, and the outer one a surcharge that we cannot express.
fn long_prompt(entry: &Value) -> Option<Option<String>> {
    let mut thousands = entry.as_object()?.keys().filter_map(|key| {
        key.strip_prefix("input_cost_per_token_above_")?
            .strip_suffix("k_tokens")?
            .parse::<u64>()
            .ok()
    });
    let Some(above) = thousands.next() else { return Some(None) };
    let (input, output) = multipliers(entry, &format!("_above_{above}k_tokens"))
        .filter(|_| thousands.next().is_none())?;
    let fields =
        [("above", above as f64 * 1e3), ("multiplier", input), ("output_multiplier", output)];
    Some(map(fields.into_iter().map(|(name, figure)| (name.to_owned(), figure))))
}

fn tiers(entry: &Value) -> impl Iterator<Item = (String, f64)> {
    let service = SERVICE_TIERS.into_iter().filter_map(|tier| {
        let (input, output) = multipliers(entry, &format!("_{tier}"))?;
        (number(input) == number(output)).then(|| (tier.to_owned(), input))
    });
    let own = entry["provider_specific_entry"].as_object().into_iter().flatten();
    service.chain(own.filter_map(|(tier, multiplier)| Some((tier.clone(), multiplier.as_f64()?))))
}

/// Only where every size of search has one price, and the provider bills by the search.
fn web_search(entry: &Value) -> Option<f64> {
    let sizes = entry[SEARCH].as_object()?;
    let first = sizes.values().next()?;
    let is_flat = sizes.values().all(|usd| usd == first) && entry["litellm_provider"] != "gemini";
    first.as_f64().filter(|_| is_flat)
}

/// Some are written as `512.0`.
fn whole(number: &Value) -> Option<u64> {
    number.as_f64().map(|number| number as u64)
}

fn is_near(ratio: f64, other: f64) -> bool {
    (ratio / other - 1.0).abs() <= ROUNDING
}

fn map(fields: impl Iterator<Item = (String, f64)>) -> Option<String> {
    let fields: Vec<_> =
        fields.map(|(name, figure)| format!("{name}: {}", number(figure))).collect();
    (!fields.is_empty()).then(|| format!("{{ {} }}", fields.join(", ")))
}

/// Without the noise that floating point adds to a product.
fn number(figure: f64) -> String {
    ((figure * 1e6).round() / 1e6).to_string()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn imported(more: &Value) -> Option<String> {
        let mut entry = json!({"litellm_provider": "openai", "mode": "chat",
            "supports_function_calling": true, "supports_reasoning": true, "max_input_tokens": 400_000,
            "input_cost_per_token": 2.5e-6, "output_cost_per_token": 1e-5, "cache_read_input_token_cost": 2.5e-7});
        entry.as_object_mut()?.extend(more.as_object()?.clone());
        let litellm = json!({"m": entry, "m-2026-01-31": entry}).to_string();
        import(&Tables { litellm: (&litellm, "1.0"), genai: ("[]", "1.0") }, "2026-02-01").ok()
    }

    #[test]
    fn a_model_that_only_the_second_table_has_gets_its_surcharge_tiers_and_regional_rate() {
        let tiered = |base: &str, price: &str| json!({"base": base, "tiers": [{"start": 200_000, "price": price}]});
        let model = json!({"id": "claude-new-4-0", "context_window": 500_000,
            "prices": {"input_mtok": tiered("4", "8"), "output_mtok": tiered("20", "30"),
                "cache_read_mtok": tiered("0.2", "0.4"), "web_searches_kcount": "10"},
            "price_variants": [{"when": {"speed": "fast"}, "prices": {"input_mtok": "8", "output_mtok": "40"}}]});
        let regional = json!({"id": "regional.anthropic.claude-new-4-20260101-v1:0", "prices": {"input_mtok": "4.4"}});
        let genai =
            json!([{"id": "anthropic", "models": [model]}, {"id": "aws", "models": [regional]}]);
        let tables = Tables { litellm: ("{}", "1.0"), genai: (&genai.to_string(), "1.0") };
        let table = import(&tables, "2026-02-01").unwrap();
        let expected = "  claude-new-4:
    usd: { input: 4, output: 20, cache_read: 0.2 }
    long_prompt: { above: 200000, multiplier: 2, output_multiplier: 1.5 }
    tiers: { fast: 2, regional: 1.1 }
    web_search: 0.01
    context_window: 500000
";
        assert!(table.ends_with(expected), "{table}");
    }

    #[test]
    fn rates_surcharges_and_tiers_carry_over_and_a_snapshot_is_not_repeated() {
        let table = imported(&json!({"provider_specific_entry": {"us": 1.1},
            "input_cost_per_token_above_272k_tokens": 5e-6, "output_cost_per_token_above_272k_tokens": 1.5e-5,
            "input_cost_per_token_flex": 1.25e-6, "output_cost_per_token_flex": 5e-6,
            "input_cost_per_token_priority": 5e-6, "output_cost_per_token_priority": 3e-5}));
        let expected = "as_of: 2026-02-01
models:
  m:
    usd: { input: 2.5, output: 10, cache_read: 0.25 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    tiers: { flex: 0.5, us: 1.1 }
    context_window: 400000
    cache_minimum: 1024
    accepts_temperature: false
";
        assert!(table.as_ref().is_some_and(|table| table.ends_with(expected)), "{table:?}");
    }

    #[test]
    fn a_model_whose_prices_we_cannot_express_is_left_out() {
        let uneven = json!({"input_cost_per_token_above_200k_tokens": 5e-6,
            "output_cost_per_token_above_200k_tokens": 2e-5, "cache_read_input_token_cost_above_200k_tokens": 1e-6});
        assert_eq!(imported(&uneven), None);
        assert_eq!(imported(&json!({"output_cost_per_reasoning_token": 4e-5})), None);
    }
}
