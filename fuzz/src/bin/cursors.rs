//! Any cursor, as it stands or encoded, is refused by both REST and GraphQL or gives both one page.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::json;
use toolcost_fuzz::{ROUTERS, get};

const QUERY: &str =
    "query($cursor: String) { flights(limit: 1, cursor: $cursor) { items { id } nextCursor } }";

libfuzzer_sys::fuzz_target!(init: toolcost_fuzz::seed_the_store(), |bytes: &[u8]| {
    // REST trims every value, since a query string is typed by hand.
    for cursor in [String::from_utf8_lossy(bytes).trim(), &URL_SAFE_NO_PAD.encode(bytes)] {
        let rest = get(
            &ROUTERS.gateway,
            "/v2/flights",
            [("limit", "1"), ("fields", "id"), ("cursor", cursor)],
        );
        let rest =
            rest.map(|page| json!({ "items": page["data"], "nextCursor": page["nextCursor"] }));
        let variables = json!({ "cursor": cursor }).to_string();
        if let Some(graph) =
            get(&ROUTERS.graph, "/graphql", [("query", QUERY), ("variables", &variables)])
        {
            assert_eq!(rest.unwrap_or_default(), graph["data"]["flights"]);
        }
    }
});
