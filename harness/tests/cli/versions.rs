//! What a suite's `version` turns on.

use crate::support::item_suite::{ANSWER, rest};
use crate::support::mcp::serve;
use crate::support::{Launch, Sandbox};

#[test]
fn version_2_and_a_server_without_a_suite_have_the_new_defaults_and_version_1_has_not() {
    let sandbox = Sandbox::new();
    let api = serve(axum::Router::new().fallback(async || ([("x-total-count", "62")], ANSWER)));
    sandbox.item_suite(rest(&api), 1, "Widget");
    let is_paged = |server: &str| {
        sandbox
            .toolcost(&format!("call {server} getItem item=1"))
            .exits(0)
            .stdout
            .contains("X-Total-Count: 62")
    };
    assert!(!is_paged("--suite s c"));
    sandbox.toolcost("budget update --suite s").exits(0);

    sandbox.write(
        "s/suite.yaml",
        sandbox.read("s/suite.yaml").replace("\"version\":1", "\"version\":2"),
    );
    assert!(
        is_paged("--suite s c")
            && is_paged(&format!("--openapi s/api.json --base-url {api} --mode tools"))
    );
    let changes = sandbox.toolcost("budget check --suite s").exits(1).stdout;
    assert!(changes.contains("getItem: result tokens"), "{changes}");

    sandbox.toolcost("init fresh").exits(0);
    assert!(sandbox.read("fresh/suite.yaml").contains("\nversion: 2\n"));
}
