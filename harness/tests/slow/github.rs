//! The GitHub suite's condition on Apollo MCP Server, over GitHub's real schema and a stand-in.

use crate::support::github::{Machine, real_schema};
use crate::support::{Launch, outside_program};

#[test]
fn apollo_mcp_server_answers_both_tasks() {
    let machine = Machine::new(&std::fs::read_to_string(real_schema()).unwrap());
    let apollo = outside_program("apollo-mcp-server");
    machine.install("apollo-mcp-server", &format!(r#"exec '{}' "$@""#, apollo.display()));
    assert!(
        machine.toolcost("setup --suite github").exits(0).stdout.contains("--conditions B,B2 ")
    );
    machine.assert_both_tasks_are_answered_on("B");
}
