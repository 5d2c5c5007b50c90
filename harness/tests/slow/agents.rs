//! The real Goose, Claude Code and Codex, on scripted models and a stand-in provider.

use std::env;
use std::fmt::Write;
use std::process::Command;

use expect_test::expect_file;
use itertools::Itertools;

use crate::support::provider::{DUMMY_KEY, Provider};
use crate::support::{Launch, Row, Sandbox, outside_file, outside_program, repository};

const AGENTS: [&str; 3] = ["goose", "claude-code", "codex"];
const MATRIX: &str =
    "--model scripted-expert --conditions M-R1,M-R2,M-R3,M-G1,M-G2,M-G3 --tasks M1@5,M3@20";

/// Lets toolcost find the pinned agents and no others, and the Node.js that starts Goose and Codex.
pub(crate) fn with_agents(mut command: Command, sandbox: &Sandbox) -> Command {
    let node = sandbox.path("node");
    if !node.exists() {
        std::os::unix::fs::symlink(outside_program("node"), node).unwrap();
    }
    let [goose, ..] = ["goose", "claude", "codex"]
        .map(|name| outside_file(&format!("agents/node_modules/.bin/{name}")));
    let folders = [goose.with_file_name(""), sandbox.path(""), "/usr/bin".into(), "/bin".into()];
    command.env("PATH", env::join_paths(folders).unwrap());
    command
}

#[test]
fn each_answers_the_eight_cells_and_its_overhead_is_as_published() {
    let sandbox = Sandbox::new();
    for agent in ["builtin"].iter().chain(&AGENTS) {
        with_agents(sandbox.toolcost(&format!("run --agent {agent} {MATRIX}")), &sandbox).exits(0);
    }
    let rows = sandbox.rows("airline");
    assert_eq!(rows.len(), 4 * 8 * 2);
    for row in &rows {
        assert_eq!(row["answer_f1"].parse(), Ok(1.0), "{row:?}");
        assert_eq!(row["tool_results"], row["tool_calls"], "{row:?}");
        assert!(!row["flags"].contains("clipped"), "{row:?}");
    }
    let notes = sandbox.runs().into_iter().flat_map(|run| {
        serde_json::from_value::<Vec<String>>(run.ending()["notes"].take()).unwrap()
    });
    let versions = notes.filter(|note| AGENTS.iter().any(|agent| note.starts_with(agent))).unique();
    expect_file![repository("results/published/agents/overhead.md")]
        .assert_eq(&overhead(&rows, &versions.sorted().join(", ")));
}

/// For this model, Codex by default hides MCP tools inside a JavaScript tool.
#[test]
fn codex_answers_every_task_as_one_of_its_own_models() {
    let sandbox = Sandbox::new();
    let run =
        "run --agent codex --model scripted-expert --priced-as gpt-5.6-sol --conditions M-R4,M-G1";
    with_agents(sandbox.toolcost(run), &sandbox).exits(0);
    let rows = sandbox.rows("airline");
    assert_eq!(rows.len(), 2 * 13);
    for row in &rows {
        assert!(row["correct"] == "true" && number(row, "cost_usd") > 0.0, "{row:?}");
        assert!(
            !row["flags"].contains("dropped_tools") && !row["flags"].contains("clipped"),
            "{row:?}"
        );
    }
}

#[test]
fn a_failed_tool_call_is_counted_whether_or_not_the_agent_tells_the_model() {
    for (agent, model) in [
        ("goose", "claude-haiku-4-5"),
        ("goose", "openai/local"),
        ("claude-code", "claude-haiku-4-5"),
    ] {
        let provider = Provider::start(|call| {
            let tools = call.body["tools"].to_string();
            let name = tools.split('"').find(|word| word.ends_with("__AircraftDetail"));
            match name.filter(|_| call.results.is_empty()) {
                Some(name) => {
                    call.call(&[(name, r#"{"id":"AC-0001"}"#), (name, r#"{"id":{"no":1}}"#)])
                }
                None => call.say("[]"),
            }
        });
        let sandbox = Sandbox::new();
        with_agents(provider.run(&sandbox, &format!("--agent {agent} --model {model}")), &sandbox)
            .exits(0);

        let row = &sandbox.rows("airline")[0];
        assert_eq!(
            [&row["tool_results"], &row["tool_errors"], &row["usage_source"]],
            ["2", "1", "provider"],
            "{row:?}"
        );
        std::fs::remove_file(sandbox.path("node")).unwrap();
        assert!(!sandbox.everything_written().contains(DUMMY_KEY));
    }
}

#[test]
fn the_turn_cap_is_read_from_the_wire() {
    for agent in AGENTS {
        let sandbox = Sandbox::new();
        let flags = "--model scripted-expert --conditions M-G1 --tasks M1@5 --max-turns 1";
        with_agents(sandbox.toolcost(&format!("run --agent {agent} {flags}")), &sandbox).exits(1);
        sandbox.only_run().assert_ended("turn_cap", "");
    }
}

fn number(row: &Row, column: &str) -> f64 {
    row[column].parse().unwrap()
}

fn overhead(rows: &[Row], versions: &str) -> String {
    let of = |agent: &'static str| rows.iter().filter(move |row| row["agent"] == agent);
    let twin = |agent, row: &Row| {
        of(agent)
            .find(|other| other["cell"] == row["cell"] && other["task_id"] == row["task_id"])
            .unwrap()
    };
    let ratio = |row: &Row, column| number(row, column) / number(twin("builtin", row), column);
    let mut text = format!(
        "# What an agent adds\n\n\
         All usage here is modelled: the scripted expert, priced as {}, under {versions} with the \
         shipped templates. The plan is the same under every agent, so this is what the agent sends, \
         not how a real model behaves under it.\n\n\
         Each agent ran `toolcost run --agent NAME {MATRIX}`. To write this file again: \
         `UPDATE_EXPECT=1 cargo test -p toolcost --test slow agents`.\n\n\
         ## Overhead\n\n\
         Modelled, under the scripted expert. Ratios are to the built-in loop: the geometric mean over \
         eight cells and two tasks, then the range.\n\n\
         | Agent | Tokens added to the first call | Input tokens | Cost | Audit flags |\n|---|--:|--:|--:|---|\n",
        rows[0]["priced_as"]
    );
    for agent in AGENTS {
        let spread = |column| {
            let ratios =
                of(agent).map(|row| ratio(row, column)).sorted_by(f64::total_cmp).collect_vec();
            let mean =
                (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
            format!("{mean:.2}× ({:.2} to {:.2})", ratios[0], ratios[ratios.len() - 1])
        };
        let added = of(agent).map(|row| {
            number(row, "prefix_tokens") - number(twin("builtin", row), "prefix_tokens")
        });
        let (least, most) = added.minmax().into_option().unwrap();
        let flags = of(agent)
            .flat_map(|row| row["flags"].split([' ', ';', ',']))
            .filter(|word| !word.is_empty());
        let flags = flags.unique().sorted().map(|flag| format!("`{flag}`")).join(", ");
        let (input, cost) = (spread("total_input_tokens"), spread("cost_usd"));
        writeln!(text, "| {agent} | {least} to {most} | {input} | {cost} | {flags} |").unwrap();
    }
    text += "\n## Each run\n\n\
        | Task | Cell | Built-in input tokens | Goose | Claude Code | Codex | Built-in cost | Goose | Claude Code | Codex |\n\
        |---|---|--:|--:|--:|--:|--:|--:|--:|--:|\n";
    for row in of("builtin").sorted_by_key(|row| (&row["task_id"], &row["cell"])) {
        let ratios = |column| {
            AGENTS
                .iter()
                .map(|agent| format!("{:.2}×", ratio(twin(agent, row), column)))
                .join(" | ")
        };
        let [task, cell, tokens] =
            ["task_id", "cell", "total_input_tokens"].map(|column| &row[column]);
        let (cost, more_input, more_cost) =
            (number(row, "cost_usd"), ratios("total_input_tokens"), ratios("cost_usd"));
        writeln!(text, "| {task} | {cell} | {tokens} | {more_input} | ${cost:.4} | {more_cost} |")
            .unwrap();
    }
    text
}
