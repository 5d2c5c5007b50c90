//! The names that clouds, gateways and agents give one model.

use jiff::civil::Date;

/// Bedrock's prefixes for its makers, such as in `us.anthropic.claude-opus-5-5`.
const BEDROCK_MAKERS: [&str; 2] = ["anthropic.", "openai."];

/// A name as the table is keyed.
pub(super) fn key(model: &str) -> String {
    let name = model.trim().to_lowercase();
    let bare = ["anthropic/", "openai/"].iter().find_map(|prefix| name.strip_prefix(prefix));
    bare.unwrap_or(&name).to_owned()
}

/// The maker's own name of a snapshot: without a gateway's or a cloud's additions, or a `[1m]`.
pub(super) fn snapshot_name(key: &str) -> String {
    let name = key.split('[').next().unwrap_or(key);
    let name = name.rsplit('/').next().unwrap_or(name);
    let name = match on_bedrock(name) {
        Some((_, name)) => name.rsplit_once("-v").map_or(name, |(name, _version)| name),
        None => name,
    };
    let name = name.replace('@', "-");
    if name.starts_with("claude") { name.replace('.', "-") } else { name }
}

/// The model that a snapshot or an alias belongs to.
pub(super) fn model_of(snapshot: &str) -> &str {
    let name = without_date(snapshot).unwrap_or(snapshot);
    let is_claude = name.starts_with("claude");
    let alias_of = ["-latest", "-default", "-0"].iter().find_map(|end| name.strip_suffix(end));
    alias_of.filter(|_| is_claude).unwrap_or(name)
}

/// The same for every name of one model.
pub(crate) fn plain_name(model: &str) -> String {
    model_of(&snapshot_name(&key(model))).to_owned()
}

/// The tier that a name on Bedrock implies. Only its global profile costs what the maker charges.
pub(super) fn regional_tier(model: &str) -> Option<&'static str> {
    match on_bedrock(model.rsplit('/').next()?)?.0 {
        "global." => None,
        "us-gov." => Some("us-gov"),
        _ => Some("regional"),
    }
}

/// What stands before the maker, and after it.
fn on_bedrock(name: &str) -> Option<(&str, &str)> {
    BEDROCK_MAKERS.iter().find_map(|maker| name.split_once(maker))
}

/// The name before a final `-20251001` or `-2025-10-01`.
pub(super) fn without_date(name: &str) -> Option<&str> {
    ["20251001".len(), "2025-10-01".len()].into_iter().find_map(|length| {
        let (model, date) = name.split_at_checked(name.len().checked_sub(length)?)?;
        let model = model.strip_suffix('-')?;
        date.parse::<Date>().ok().map(|_| model)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_clouds_name_leads_to_the_model_and_to_its_region() {
        for (name, model, tier) in [
            ("claude-haiku-4-5@20251001", "claude-haiku-4-5", None),
            ("global.anthropic.claude-haiku-4-5-20251001-v1:0", "claude-haiku-4-5", None),
            ("bedrock/eu.anthropic.claude-opus-4-6-v1", "claude-opus-4-6", Some("regional")),
            ("anthropic.claude-opus-5-6", "claude-opus-5-6", Some("regional")),
            ("us-gov.anthropic.claude-opus-5-6", "claude-opus-5-6", Some("us-gov")),
            ("openrouter/anthropic/claude-sonnet-4.6", "claude-sonnet-4-6", None),
            ("claude-opus-5-6[1m]", "claude-opus-5-6", None),
            ("claude-sonnet-4-0", "claude-sonnet-4", None),
            ("claude-sonnet-4-20250514", "claude-sonnet-4", None),
            ("models/gemini-3.5-flash", "gemini-3.5-flash", None),
            ("gpt-5-chat-latest", "gpt-5-chat-latest", None),
        ] {
            assert_eq!((plain_name(name).as_str(), regional_tier(name)), (model, tier), "{name}");
        }
    }
}
