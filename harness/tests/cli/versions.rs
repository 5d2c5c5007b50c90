//! A suite's `version` names the file's format, and changes nothing that is served.

use crate::support::item_suite::{ANSWER, rest};
use crate::support::mcp::serve;
use crate::support::{Launch, Sandbox};

fn paged_suite() -> (Sandbox, String) {
    let sandbox = Sandbox::new();
    let api = serve(axum::Router::new().fallback(async || ([("x-total-count", "62")], ANSWER)));
    sandbox.item_suite(rest(&api), 1, "Widget");
    (sandbox, api.to_string())
}

#[test]
fn suites_of_both_versions_measure_what_a_server_without_a_suite_serves() {
    let (sandbox, api) = paged_suite();
    let reply =
        |server: &str| sandbox.toolcost(&format!("call {server} getItem item=1")).exits(0).stdout;
    let served = reply(&format!("--openapi s/api.json --base-url {api} --mode tools"));
    assert!(served.contains("X-Total-Count: 62"), "{served}");
    assert_eq!(reply("--suite s c"), served);
    sandbox.toolcost("budget update --suite s").exits(0);

    let version_1 = sandbox.read("s/suite.yaml");
    assert!(version_1.contains("\"version\":1"));
    sandbox.write("s/suite.yaml", version_1.replace("\"version\":1", "\"version\":2"));
    assert_eq!(reply("--suite s c"), served);
    sandbox.toolcost("budget check --suite s").exits(0);
}

#[test]
fn only_a_budget_of_another_release_is_told_to_upgrade_and_only_if_it_differs() {
    let (sandbox, _) = paged_suite();
    sandbox.toolcost("budget update --suite s").exits(0);
    let own = sandbox.read("s/budget.yaml");
    let other = own.replace(env!("CARGO_PKG_VERSION"), "0.0.1");
    let check = |budget: &str, code| {
        sandbox.write("s/budget.yaml", budget);
        sandbox.toolcost("budget check --suite s").exits(code).stdout
    };
    let moved = |budget: &str| budget.replace("calls: 1", "calls: 2");

    check(&other, 0);
    assert!(check(&moved(&other), 1).contains("The upgrade step is `toolcost budget update`"));
    assert!(!check(&moved(&own), 1).contains("upgrade"));
}
