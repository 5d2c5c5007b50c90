//! Tool search, sub-agents and the command line: under real agents, and where each pays.

use serde_json::json;

use crate::agents::with_agents;
use crate::support::bill::{assert_close, assert_near, usd};
use crate::support::published::publish;
use crate::support::{Launch, Sandbox, figure};

#[test]
fn claude_codes_own_tool_search_is_charged_for_just_what_it_loads() {
    let sandbox = Sandbox::new();
    let run = "run --agent claude-code --model scripted-expert --conditions M-D1-lean --tasks M3@5";
    with_agents(sandbox.toolcost(run), &sandbox).exits(0);
    let row = &sandbox.rows("airline")[0];
    assert_eq!([&row["correct"], &row["discovery_calls"]], ["true", "2"]);
    assert!(!row["flags"].contains("tools"), "{row:?}");

    let log = sandbox.only_run().log();
    let turns = Vec::from_iter(log.turns());
    assert_eq!(Vec::from_iter(turns.iter().map(|turn| turn.loaded_tools.len())), [0, 2, 2, 4, 4]);
    assert_eq!(Vec::from_iter(turns[0].new_tools.iter().map(|tool| &tool.name)), ["ToolSearch"]);
    assert_eq!(figure(row, "prefix_tokens"), turns[0].usage().unwrap().prompt() as f64);
    let carried = turns.iter().flat_map(|turn| &turn.loaded_tools).map(|tool| tool.tokens);
    let carried = carried.sum::<u64>() + 5 * turns[0].new_tools[0].tokens;
    assert_eq!(figure(row, "billed_definitions_tokens"), carried as f64);

    let bill = sandbox.bill("runs");
    assert_close(usd(&bill.0), figure(row, "cost_usd"));
    let served = bill.list("tools").iter().filter(|tool| tool["server"] == "M-D1-lean");
    assert_eq!(served.filter(|tool| tool["definition_usd"].as_f64() > Some(0.0)).count(), 4);
    assert_eq!(bill.part("unknown")["tokens"], json!(0));
    // The provider's preamble is 496 tokens a turn, and its count is not `cl100k_base`'s.
    let definitions = bill.part("tool definitions")["tokens"].as_f64().unwrap();
    assert_near(definitions - 5.0 * 496.0, carried as f64 * 1.15, 0.1);
}

#[test]
fn real_agents_hand_over_to_a_sub_agent_and_use_the_command_line() {
    for agent in ["goose", "claude-code", "codex"] {
        let sandbox = Sandbox::new();
        let cells = "--conditions M-A1-lean,M-L1-lean,M-D1-lean --tasks M3@5";
        let run = format!("run --agent {agent} --model scripted-expert {cells}");
        let printed = with_agents(sandbox.toolcost(&run), &sandbox).exits(0);
        let (rows, has_search) = (sandbox.rows("airline"), agent == "claude-code");
        assert_eq!(rows.len(), 2 + usize::from(has_search));
        assert_eq!(printed.stderr.contains("has no `tool_search`"), !has_search);
        assert!(rows.iter().any(|row| row["sub_agent_calls"] == "3"), "{rows:?}");
        let refused = with_agents(sandbox.toolcost(&(run + " --questions 2")), &sandbox).exits(2);
        assert!(refused.stderr.contains("needs the built-in agent"));
    }
}

#[test]
fn the_break_even_points_are_as_published() {
    let endpoints = "endpoints --values 9,12,15,20,25,35,50,100,250 --conditions M-R1,M-D1,M-L1";
    for (name, knob, arguments) in [
        ("endpoints-large-task", "endpoints", endpoints.to_owned()),
        ("endpoints-small-task", "endpoints", format!("{endpoints} --task M1@5")),
        (
            "questions",
            "questions",
            "questions --values 1,2,3,4,5,6,8,10,13,20,26,52 --conditions M-R1,M-D1,M-A1,M-L1"
                .into(),
        ),
        (
            "aggregate",
            "questions",
            "questions --values 1,5,10,20 --task M1,M2,M3,M4 --conditions M-A1-lean,M-S1".into(),
        ),
    ] {
        let sandbox = Sandbox::new();
        sandbox.toolcost(&format!("sweep {arguments}")).exits(0);
        publish(&sandbox, &format!("sweep-{knob}"), &format!("sweeps/{name}"), &[], &[]);
    }
    let sandbox = Sandbox::new();
    let cells = "--conditions M-R1,M-D1,M-A1,M-L1,M-R4,M-G1";
    sandbox.toolcost(&format!("run --questions 13 --model scripted-expert {cells}")).exits(0);
    publish(&sandbox, "airline-13-questions", "conversation", &[], &[]);
}
