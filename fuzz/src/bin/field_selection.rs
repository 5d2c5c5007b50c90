//! Any `fields`, `expand` or other parameter is refused, or gives every name that it asks for.
#![no_main]

use serde_json::Value;
use toolcost_fuzz::{ROUTERS, get};

libfuzzer_sys::fuzz_target!(init: toolcost_fuzz::seed_the_store(), |query: &str| {
    let pairs = query.split('&').map(|pair| pair.split_once('=').unwrap_or(("fields", pair)));
    for router in [&ROUTERS.rest, &ROUTERS.gateway] {
        let Some(body) = get(router, "/v2/flights/FL-0001", pairs.clone()) else { continue };
        assert_eq!(body["data"]["id"], "FL-0001");
        let asked = pairs.clone().filter(|(name, _)| matches!(*name, "fields" | "expand"));
        for path in asked
            .flat_map(|(_, paths)| paths.split(','))
            .map(str::trim)
            .filter(|path| !path.is_empty())
        {
            assert!(
                has(&body["data"], &path.split('.').collect::<Vec<_>>()),
                "{path} is not in {body}"
            );
        }
    }
});

fn has(value: &Value, path: &[&str]) -> bool {
    match (value, path) {
        (_, []) => true,
        (Value::Array(items), _) => items.iter().all(|item| has(item, path)),
        (_, [name, rest @ ..]) => value.get(name).is_some_and(|member| has(member, rest)),
    }
}
