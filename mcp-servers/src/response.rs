//! An API's response as a model reads it.

use encoding_rs::UTF_8;
use heck::ToTrainCase;
use http::{HeaderMap, header};
use indexmap::IndexMap;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use toolcost_fields::decode;
use toolcost_text::excerpt;

use crate::media_type::{Format, charset, essence};

/// Paging headers have no standard. These are their names without `x-` and hyphens.
const PAGING_NAMES: [&str; 8] =
    ["contentrange", "count", "cursor", "nextrange", "offset", "page", "total", "wptotal"];
const PAGING_BEGINNINGS: [&str; 2] = ["pagination", "paging"];
const PAGING_ENDINGS: [&str; 20] = [
    "continuation",
    "continuationtoken",
    "currentpage",
    "hasmore",
    "nextcursor",
    "nextpage",
    "nextpagetoken",
    "nexttoken",
    "pagecount",
    "pagesize",
    "perpage",
    "previouspage",
    "prevpage",
    "resultcount",
    "totalcount",
    "totalelements",
    "totalitems",
    "totalpages",
    "totalrecords",
    "totalresults",
];

#[derive(Default, Serialize, Deserialize)]
pub struct Response {
    pub body: String,
    /// The headers that say how many records there are, and where the next ones are.
    pub(crate) paging: IndexMap<String, String>,
}

impl Response {
    /// Takes a tool's result apart again, for a script.
    pub fn from_result(text: &str) -> Self {
        Self::split(text).decoded()
    }

    /// A tool's result as its body and the headers that follow it.
    pub(crate) fn split(text: &str) -> Self {
        let (mut body, mut paging) = (text, IndexMap::new());
        while let Some((before, line)) = body.rsplit_once('\n')
            && let Some((name, value)) = line.split_once(": ")
            && is_paging(&name.to_lowercase(), value)
        {
            paging.shift_insert(0, name.to_owned(), value.to_owned());
            body = before;
        }
        match body.strip_suffix('\n').filter(|_| !paging.is_empty()) {
            Some(body) => Self { body: body.into(), paging },
            None => text.to_owned().into(),
        }
    }

    /// With the body as one JSON value, if it starts with any.
    pub(crate) fn decoded(self) -> Self {
        Self { body: decode::as_one_value(&self.body).unwrap_or(self.body), ..self }
    }

    /// What follows the body. The body comes first, so that it can be parsed from the start.
    pub(crate) fn footer(&self) -> String {
        let lines = self.paging.iter().map(|(name, value)| format!("\n{name}: {value}")).join("");
        if lines.is_empty() || self.body.ends_with('\n') { lines } else { format!("\n{lines}") }
    }
}

impl From<String> for Response {
    fn from(body: String) -> Self {
        Self { body, ..Self::default() }
    }
}

/// The body in the character set that its headers name, or a note if it is not text.
pub(crate) fn body_text(body: &[u8], headers: &HeaderMap) -> String {
    let media_type = headers.get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let media_type = media_type.unwrap_or("application/octet-stream");
    let (text, _, is_malformed) = charset(media_type).unwrap_or(UTF_8).decode(body);
    // Servers send text files as `application/octet-stream`, so the type alone does not settle it.
    if text.contains('\0') || is_malformed && Format::of(media_type) == Format::Other {
        let media_type = excerpt(&essence(media_type), 100);
        return format!(
            "[{} bytes of {media_type} left out: the response is not text]",
            body.len()
        );
    }
    text.into_owned()
}

pub(crate) fn paging_headers(headers: &HeaderMap) -> IndexMap<String, String> {
    let paging = headers.keys().filter_map(|name| {
        let values = headers.get_all(name).iter().filter_map(|value| value.to_str().ok());
        let value = values.filter(|value| is_paging(name.as_str(), value)).join(", ");
        (!value.is_empty()).then(|| (name.as_str().to_train_case(), value))
    });
    // Sorted, so that the same response always gives the same bytes.
    paging.sorted().collect()
}

fn is_paging(name: &str, value: &str) -> bool {
    if name == header::LINK {
        let relations =
            value.split("rel=").skip(1).filter_map(|rest| rest.split([';', ',']).next());
        let mut words = relations.flat_map(|relation| relation.split(['"', '\'', ' ']));
        return words.any(|word| ["first", "last", "next", "prev", "previous"].contains(&word));
    }
    let name = name.strip_prefix("x-").unwrap_or(name).replace(['-', '_'], "");
    PAGING_NAMES.contains(&name.as_str())
        || PAGING_BEGINNINGS.iter().any(|beginning| name.starts_with(beginning))
        || PAGING_ENDINGS.iter().any(|ending| name.ends_with(ending))
}
