//! Media types, by how their content is written.

use mime::Mime;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Json,
    JsonLines,
    Form,
    Multipart,
    /// Any other type that is known to be text.
    Text,
    Other,
}

impl Format {
    pub(crate) fn of(media_type: &str) -> Self {
        let essence = essence(media_type);
        let has = |parts: &[&str]| parts.iter().any(|part| essence.contains(part));
        match essence.as_str() {
            "application/x-www-form-urlencoded" => Self::Form,
            "multipart/form-data" => Self::Multipart,
            _ if has(&["ndjson", "jsonl", "json-lines"]) => Self::JsonLines,
            _ if has(&["json"]) => Self::Json,
            _ if has(&["text/", "/xml", "+xml", "yaml", "javascript"]) => Self::Text,
            _ => Self::Other,
        }
    }
}

/// The type without its parameters, in lower case.
pub(crate) fn essence(media_type: &str) -> String {
    media_type.split(';').next().unwrap_or_default().trim().to_ascii_lowercase()
}

pub(crate) fn charset(media_type: &str) -> Option<&'static encoding_rs::Encoding> {
    let parsed: Mime = media_type.parse().ok()?;
    encoding_rs::Encoding::for_label(parsed.get_param(mime::CHARSET)?.as_str().as_bytes())
}
