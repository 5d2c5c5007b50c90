//! Run folders that earlier versions wrote must open whole. Those in `tests/records` are never edited.

use crate::support::{Launch, Sandbox, repository};

const FORMAT_1: &str = "harness/tests/records/format-1";

#[test]
fn a_run_in_format_1_is_graded_as_it_was() {
    let sandbox = Sandbox::new();
    sandbox.toolcost("report --out .").arg(repository(FORMAT_1)).exits(0);
    let rows = sandbox.rows("airline");
    assert_eq!(rows.len(), 1);
    for (column, value) in [
        ("cell", "M-G2"),
        ("task_id", "M2@1"),
        ("usage_source", "modelled"),
        ("gateway", "embedded"),
        ("tool_calls", "2"),
        ("input_tokens", "3386"),
        ("output_tokens", "80"),
        ("definition_tokens", "582"),
        ("tool_result_tokens", "801"),
        ("pass_through_tokens", "760"),
        ("backend_bytes", "2050"),
        ("correct", "true"),
        ("answer_grounded", "true"),
        ("flags", ""),
    ] {
        assert_eq!(rows[0][column], value, "{column}");
    }
}

#[test]
fn a_newer_format_is_refused_and_left_as_it_is() {
    let sandbox = Sandbox::new();
    sandbox.command("cp").arg("-r").arg(repository(FORMAT_1).join("runs")).arg(".").exits(0);
    let manifest = sandbox.only_run().0.join("run.json");
    let manifest = manifest.to_str().unwrap();
    sandbox.write(manifest, sandbox.read(manifest).replace("\"format\": 1", "\"format\": 999"));
    assert!(sandbox.toolcost("report").exits(1).stderr.contains("Upgrade toolcost"));
    sandbox.toolcost("clean").exits(0);
    assert!(sandbox.read(manifest).contains("999"));
}
