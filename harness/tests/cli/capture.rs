//! The gate on tool surfaces.

use crate::support::{Launch, Sandbox, repository};

#[test]
fn the_airlines_pinned_tool_surfaces_are_current() {
    let sandbox = Sandbox::new();
    sandbox.toolcost("capture").exits(0);
    assert!(sandbox.read("results/capture-airline/M-R1-lean.json").contains("scheduledDeparture"));
}

#[test]
fn a_changed_tool_fails_the_gate_by_name_until_it_is_pinned() {
    let sandbox = Sandbox::new();
    sandbox.command("cp").arg("-r").arg(repository("tasks/airline")).arg("copy").exits(0);
    let operation = "copy/operations/screens/CrewDetail.graphql";
    sandbox.write(operation, format!("# Reworded.\n{}", sandbox.read(operation)));
    let capture = "capture --suite copy --conditions M-G2";
    let printed = sandbox.toolcost(capture).exits(1);
    assert!(
        printed.stdout.contains("M-G2: CrewDetail's description changed"),
        "{}",
        printed.stdout
    );
    sandbox.toolcost(&format!("{capture} --update")).exits(0);
    sandbox.toolcost(capture).exits(0);
}
