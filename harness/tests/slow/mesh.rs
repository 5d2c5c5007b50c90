//! GraphQL Mesh in front of the Gitea example.

use crate::support::example::Example;

#[test]
fn every_task_is_answered_through_mesh() {
    Example::start("gitea", 3000).check_behind_mesh();
}
