//! The shaped tools cost the model the same, whatever is behind them.

use itertools::Itertools;
use serde_json::Value;

use crate::support::{Launch, Sandbox};

#[test]
fn results_are_identical_over_both_backends_and_every_transport() {
    let variants =
        ["rest", "graphql"].into_iter().cartesian_product(["pipe", "direct", "stdio", "http"]);
    let conditions = variants.map(|(backend, transport)| {
        format!("  - {{id: {backend}-{transport}, shaped: {{backend: {backend}, transport: {transport}}}}}\n")
    });
    let sandbox = Sandbox::new();
    sandbox.write(
        "shaped/suite.yaml",
        format!(
            "version: 1\nname: shaped\nconditions:\n{}tasks:
  - {{id: M1, generator: departures, sizes: [50], prompt: '{{now}} {{flights}}'}}
  - {{id: M2, generator: crew-check, sizes: [1], prompt: '{{now}} {{flights}}'}}
  - {{id: M3, generator: currency, sizes: [20], prompt: '{{now}} {{flights}}'}}
  - {{id: M4, generator: groundings, sizes: [20], prompt: '{{now}} {{n}} {{origin}}'}}\n",
            conditions.collect::<String>()
        ),
    );
    sandbox.toolcost("run --suite shaped --model scripted-expert").exits(0);

    let rows = sandbox.rows("shaped");
    assert_eq!(rows.len(), 8 * 4);
    for (task, rows) in rows.iter().into_group_map_by(|row| &row["task_id"]) {
        assert!(
            rows.iter().all(|row| row["correct"] == "true" && row["answer_grounded"] == "true")
        );
        for column in ["tool_result_tokens", "tool_calls", "peak_context_tokens"] {
            let value = rows.iter().map(|row| &row[column]).all_equal_value();
            assert!(value.is_ok_and(|value| value.parse::<u32>().unwrap() > 0), "{task} {column}");
        }
        let texts = rows.iter().map(|row| {
            let folder = format!("{}_{task}_scripted-expert_builtin_s1_r1", row["cell"]);
            let served = sandbox.read(&format!("runs/shaped/{folder}/mcp.jsonl"));
            serde_json::from_str::<Value>(&served).unwrap()["text"].take()
        });
        assert!({ texts }.all_equal(), "{task}");
    }
    let requests = |cell: &str| {
        let row = rows.iter().find(|row| row["cell"] == cell && row["task_id"] == "M3@20");
        row.unwrap()["backend_requests"].clone()
    };
    assert_eq!([requests("rest-pipe"), requests("graphql-pipe")], ["4", "1"]);
}
