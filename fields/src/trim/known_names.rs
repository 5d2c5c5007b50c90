//! Fields that are known by their names. These pass at any size, where others pass only if small.

use super::notice::NOTICE_MEMBER;

/// In lower case, with nothing between the words.
const PAGING: [&str; 11] = [
    "after", "count", "islast", "marker", "next", "offset", "page", "pages", "paging", "startat",
    "total",
];
const PAGING_ENDINGS: [&str; 31] = [
    "continuation",
    "continuationtoken",
    "currentpage",
    "cursor",
    "evaluatedkey",
    "hasmore",
    "hasnext",
    "incompleteresults",
    "lastpage",
    "nextlink",
    "nextmarker",
    "nextoffset",
    "nextpage",
    "nextpageuri",
    "nextpageurl",
    "nextrecordsurl",
    "nexttoken",
    "nexturi",
    "nexturl",
    "pagecount",
    "pageinfo",
    "pagetoken",
    "pagination",
    "scrollid",
    "totalcount",
    "totalelements",
    "totalitems",
    "totalpages",
    "totalrecords",
    "totalresults",
    "truncated",
];

/// Whether a field outside any list says how many records there are, or where the next ones are.
pub fn is_paging(key: &str) -> bool {
    let letters = key.chars().filter(char::is_ascii_alphabetic);
    let letters: String = letters.map(|letter| letter.to_ascii_lowercase()).collect();
    PAGING.contains(&letters.as_str())
        || PAGING_ENDINGS.iter().any(|ending| letters.ends_with(ending))
}

/// Whether a field outside any list is kept whatever the rule.
pub fn is_always_kept(key: &str) -> bool {
    is_failure(key) || is_paging(key) || key == NOTICE_MEMBER
}

pub(super) fn is_failure(key: &str) -> bool {
    ["error", "errors"].iter().any(|name| key.eq_ignore_ascii_case(name))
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
