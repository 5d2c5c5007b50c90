//! Any OpenAPI document is refused, or gives tools that a model's API accepts and that describe it.
#![no_main]

use std::collections::HashSet;

use toolcost_fuzz::RUNTIME;
use toolcost_mcp_servers::{
    Document, JsonObject, OpenApiMode, Options, RestService, openapi_tools,
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    // No request is made: the tools called below answer from the document.
    let base_url = "http://api.invalid".parse().unwrap();
    let services =
        [RestService { name: "api".into(), document: Document::new("fuzzed", text), base_url }];
    let options = Options { allow_writes: true, ..Options::default() };
    let Ok(tools) = openapi_tools(&services, OpenApiMode::Tools, &options) else { return };
    let mut names = HashSet::new();
    for tool in tools.tools() {
        assert!(names.insert(tool.name.as_str()), "{} is there twice", tool.name);
        assert!(tool.refusals().is_empty(), "{:?}: {tool:?}", tool.refusals());
    }

    let discovery = openapi_tools(&services, OpenApiMode::Discovery, &options).unwrap();
    for name in names {
        let arguments = JsonObject::from_iter([("names".into(), vec![name].into())]);
        let described = RUNTIME.block_on(discovery.call("openapi_describe", arguments)).unwrap();
        assert!(!described.is_error, "{}", described.text);
    }
});
