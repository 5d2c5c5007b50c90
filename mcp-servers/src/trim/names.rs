//! Fields that are known by their names.

/// In lower case, with nothing between the words.
const PAGING: [&str; 29] = [
    "after",
    "continuation",
    "continuationtoken",
    "count",
    "cursor",
    "endcursor",
    "hasmore",
    "hasnext",
    "hasnextpage",
    "incompleteresults",
    "islast",
    "marker",
    "next",
    "nextcursor",
    "nextlink",
    "nextoffset",
    "nextpage",
    "nextpagetoken",
    "nexttoken",
    "odatanextlink",
    "offset",
    "pageinfo",
    "pagination",
    "paging",
    "startat",
    "total",
    "totalcount",
    "totalpages",
    "truncated",
];

/// Whether a field outside any list says how many records there are, or where the next ones are.
pub fn is_paging(key: &str) -> bool {
    let letters =
        || key.bytes().filter(u8::is_ascii_alphabetic).map(|byte| byte.to_ascii_lowercase());
    PAGING.iter().any(|name| letters().eq(name.bytes()))
}

pub(super) fn is_error(key: &str) -> bool {
    matches!(key, "error" | "errors")
}

/// Whether a field names its own record.
pub(super) fn is_own_id(key: &str) -> bool {
    matches!(key, "id" | "_id" | "ID" | "uuid" | "number" | "key" | "slug")
}

/// Whether a field names its own record or another.
pub fn is_id(key: &str) -> bool {
    let other = key.strip_suffix("Id").or(key.strip_suffix("_id"));
    is_own_id(key)
        || other.is_some_and(|other| !["node", "request", "trace", "correlation"].contains(&other))
}
