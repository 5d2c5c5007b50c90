//! The declarations of `api`, as TypeScript reads them.

use crate::support::tracker::Tracker;
use crate::support::{Launch, outside_program};

#[test]
fn an_editor_knows_the_names_and_arguments_of_the_api() {
    let tracker = Tracker::start();
    let sandbox = &tracker.sandbox;
    sandbox
        .toolcost(&format!("init mine --openapi s/api.json --base-url {}", tracker.url))
        .exits(0);
    let check = |call: &str, code| {
        sandbox
            .write("mine/scripts/example.js", format!("async function run() {{ await {call}; }}"));
        let mut tsc = sandbox.command(outside_program("tsc"));
        tsc.with_outside_programs().args([
            "-p",
            "mine/scripts/jsconfig.json",
            "--checkJs",
            "--noEmit",
        ]);
        tsc.exits(code).stdout
    };
    check("paging(await api.listIssues({ state: 'open' }))", 0);
    assert!(check("api.listIsues()", 2).contains("Did you mean 'listIssues'"));
    let said = check("api.listIssues({ state: 'opened' })", 2);
    assert!(said.contains("\"opened\"") && said.contains("\"closed\""), "{said}");
    let said = check("api.getIssue({})", 2);
    assert!(said.contains("number") && said.contains("is missing"), "{said}");
}
