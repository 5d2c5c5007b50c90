//! examples/netbox, on a real NetBox.

use crate::support::example::Example;

#[test]
fn the_scripts_prove_their_answers_with_no_unused_field_and_spoiled_ones_fail() {
    Example::start("netbox", 8001).check();
}
