//! What must hold of any OpenAPI document that loads.

use std::collections::HashSet;

use toolcost_mcp_servers::{
    JsonObject, OpenApiMode, Options, RestService, Spec, ToolSet, openapi_tools,
};

use crate::RUNTIME;

/// It is refused, or gives tools that a model's API accepts and descriptions that stay near 8 KB.
pub fn check_tools(spec: Spec) {
    // No request is made: the tools called below answer from the document.
    let base_url = "http://127.0.0.1:0".parse().unwrap();
    let services = [RestService { name: "api".into(), spec: spec.into(), base_url }];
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
        assert!(!described.is_error && described.text.len() < 10_000, "{}", described.text);
    }
}
