//! Any Swagger 2.0 document is refused, or gives sound tools. The input is what follows its version.
#![no_main]

use toolcost_mcp_servers::{Document, Spec};

libfuzzer_sys::fuzz_target!(|members: &str| {
    let text = format!(r#"{{"swagger": "2.0", {members}"#);
    if let Ok(spec) = Spec::parse(&Document::new("fuzzed", text)) {
        toolcost_fuzz::check_tools(spec);
    }
});
