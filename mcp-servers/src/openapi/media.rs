//! Chooses among the media types that a document declares.

use itertools::Itertools;
use serde_json::Value;

use super::tree::members_of;
use crate::media_type::{Format, essence};

/// Whether it is JSON Patch, which is a list of steps whatever schema a document gives it.
pub(super) fn is_patch_list(media_type: &str) -> bool {
    essence(media_type) == "application/json-patch+json"
}

/// The media type under `content` that suits a model best: JSON, a form, or else the first.
pub(super) fn best_media(node: &Value) -> Option<(&str, &Value)> {
    let rank = |name: &str| {
        let format = Format::of(name);
        (
            name != "application/json",
            format != Format::Json,
            is_patch_list(name),
            format != Format::JsonLines,
            format != Format::Form,
        )
    };
    members_of(node, "content")
        .map(|(name, media)| (name.as_str(), media))
        .min_by_key(|(name, _)| rank(name))
}

/// The `Accept` header for these successful responses: of each, the type that suits a model best.
pub(super) fn accept(responses: &[&Value]) -> Option<String> {
    let is_plain_json = |name: &str| essence(name) == "application/json";
    let rank = |name: &&String| {
        let format = Format::of(name);
        (
            !is_plain_json(name),
            format != Format::Json,
            format == Format::Other,
            name.contains("html"),
        )
    };
    let types_of = |response| members_of(response, "content").map(|(name, _)| name);
    let best = responses
        .iter()
        .filter_map(|response| types_of(response).min_by_key(rank))
        .unique()
        .collect_vec();
    let (first, others) = best.split_first()?;
    let others = others.iter().map(|name| format!(", {name};q=0.9")).join("");
    Some(format!("{first}{others}"))
}
