//! Any OpenAPI document is refused, or gives sound tools.
#![no_main]

use toolcost_mcp_servers::{Document, Spec};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(spec) = Spec::parse(&Document::new("fuzzed", text)) {
        toolcost_fuzz::check_tools(spec);
    }
});
