//! examples/gitea, on a real Gitea and a third party's MCP server.

use crate::support::example::Example;

#[test]
fn the_scripts_prove_their_answers_with_no_unused_field_and_spoiled_ones_fail() {
    let example = Example::start("gitea", 3000);
    example.serves_its_task_tools("last-comment");
    example.check();
}
