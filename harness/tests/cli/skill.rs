//! One script on a command line with a skill, behind tool search and in a sub-agent.

use serde_json::{Value, json};

use crate::support::tracker::Tracker;
use crate::support::{Launch, figure};

const TITLES: &str = "return (await api.listIssues({})).slice(0, 2).map((issue) => issue.title);";

fn commands(tracker: &Tracker) -> Vec<String> {
    let uses = tracker.sandbox.only_run().log().tool_uses.into_iter();
    uses.filter_map(|used| Some(used.call.input["command"].as_str()?.to_owned())).collect()
}

fn titles() -> Value {
    json!({"set": ["Fault 1", "Fault 2"]})
}

#[test]
fn one_script_serves_every_packaging_and_its_budget_holds() {
    let tracker = Tracker::start();
    let mut suite = tracker.suite(&["skill", "tools", "tools", "discovery"]);
    let settings = [
        json!({"id": "search", "tool_search": true}),
        json!({"id": "child", "sub_agent": true}),
        json!({"id": "both", "tool_search": true, "sub_agent": true}),
    ];
    for (condition, more) in
        suite["conditions"].as_array_mut().unwrap()[1..].iter_mut().zip(settings)
    {
        condition.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    }
    tracker.add(&mut suite, "titles", titles(), TITLES);
    tracker.run(&suite, 0);
    assert_eq!(tracker.sandbox.item_column("proof"), ["answer"; 4]);
    assert_eq!(tracker.sandbox.item_column("backend_requests"), ["1"; 4]);
    assert_eq!(tracker.sandbox.item_column("flags"), [""; 4]);
    for command in ["update", "check"] {
        tracker.sandbox.toolcost(&format!("budget {command} --suite s")).exits(0);
    }
}

#[test]
fn the_skill_and_the_help_are_charged_and_the_filter_keeps_what_the_script_read() {
    let tracker = Tracker::start();
    let mut suite = tracker.suite(&["skill"]);
    tracker.add(&mut suite, "titles", titles(), TITLES);
    tracker.run(&suite, 0);
    assert_eq!(commands(&tracker), ["api listIssues --help", "api listIssues --jq 'map({title})'"]);
    let row = tracker.row("skill", "titles");
    assert_eq!([&row["discovery_calls"], &row["billed_unused_tokens"]], ["2", "0"]);
    assert!(figure(&row, "definition_tokens") < figure(&row, "discovery_tokens"));
}

#[test]
fn a_script_that_a_filter_would_mislead_gets_none() {
    let tracker = Tracker::start();
    let mut suite = tracker.suite(&["skill"]);
    let script = "const all = await api.listIssues({});
        return { count: all.filter((issue) => JSON.stringify(issue).includes('red')).length };";
    tracker.add(&mut suite, "red", json!({"values": {"count": 10}}), script);
    tracker.run(&suite, 0);
    assert_eq!(commands(&tracker)[1], "api listIssues");
}

#[test]
fn a_write_is_never_rehearsed_even_if_the_task_does_not_declare_it() {
    let tracker = Tracker::start();
    let mut suite = tracker.suite(&["skill"]);
    let script = "const { number } = (await api.listIssues({ state: 'open' }))[0];
        await api.closeIssue({ number });
        return { number };";
    tracker.add(&mut suite, "close", json!({"values": {"number": 2}}), script);
    let printed = tracker.run(&suite, 1);
    assert!(tracker.closed().is_empty());
    assert!(printed.stderr.contains("may change your data"), "{}", printed.stderr);
}
