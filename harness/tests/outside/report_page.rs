//! `report.html` in headless Chromium.

use std::sync::LazyLock;

use serde_json::{Value, json};
use toolcost_bill::dollars;

use crate::support::hostile::hostile_run;
use crate::support::{Launch, Sandbox, figure, outside_file, outside_program, repository};

static RUNS: LazyLock<Sandbox> = LazyLock::new(|| {
    let sandbox = Sandbox::new();
    sandbox.toolcost("run --conditions M-R1,M-G1 --tasks M1@1,M1@5,M3@5").exits(0);
    sandbox
});

/// Does one of the jobs of `report_page.cjs`, and returns what the browser saw.
fn visit(sandbox: &Sandbox, job: &str, tile: [&str; 2]) -> Value {
    let mut node = sandbox.command(outside_program("node"));
    node.arg(repository("harness/tests/outside/report_page.cjs"))
        .env("NODE_PATH", outside_file("npm/node_modules"));
    node.arg(outside_program("chromium"))
        .arg(sandbox.path("results/airline/report.html"))
        .arg(job)
        .args(tile);
    let seen: Value = serde_json::from_str(&node.exits(0).stdout).unwrap();
    assert_eq!(seen["problems"], json!([]));
    seen
}

fn read(job: &str) -> Value {
    visit(&RUNS, job, ["M-R1-lean", "M1@5"])
}

fn texts(seen: &Value) -> Vec<&str> {
    seen.as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect()
}

#[test]
fn the_first_screen_answers_rest_or_graphql_and_then_says_what_to_change() {
    let seen = read("summary");
    let (lead, figure) = (texts(&seen["lead"]), texts(&seen["figure"])[0]);
    assert_eq!(lead[0], format!("GraphQL costs {figure} than plain REST."));
    assert!(
        texts(&seen["bars"]).iter().any(|bar| bar.starts_with("GraphQL") && bar.contains(figure)),
        "{seen}"
    );
    assert!(!lead.concat().contains("M-"), "{seen}");
    assert_eq!(seen["sections"], json!(["REST or GraphQL?", "What to change"]));
    assert_eq!(seen["command"][0], "toolcost trim --suite airline --conditions M-R1-fat");
    assert!(seen["screens"]["answer"].as_f64().unwrap() < 1.0, "{seen}");
}

#[test]
fn a_section_has_an_address_of_its_own() {
    let seen = read("sections");
    assert_eq!(
        [&seen["address"], &seen["top"]],
        ["#notes/scripted-expert/what-the-names-mean", "What the names mean"]
    );
}

#[test]
fn every_view_is_readable_on_a_phone_and_a_desktop_in_light_and_dark() {
    assert_eq!(read("views")["tabs"], 6);
}

#[test]
fn a_view_survives_a_reload_and_back_retraces_the_way_to_it() {
    let seen = read("addresses");
    assert_eq!(
        seen["address"],
        "#runs/M-R1-lean,M1@5,scripted-naive,s1,r1/M-R1-fat,M1@5,scripted-naive,s1,r1"
    );
    let names = json!(["REST, chosen fields", "REST, full records"]);
    assert_eq!((&seen["opened"], &seen["reloaded"]), (&names, &names));
    assert_eq!(
        texts(&seen["back"]),
        ["tasks Careless script", "summary Careless script", "summary Careful script"]
    );
    assert_eq!(seen["missing"], 4);
}

#[test]
fn the_heat_map_is_one_tab_stop_in_which_the_arrow_keys_move() {
    let seen = read("keyboard");
    let path = texts(&seen["path"]).into_iter().map(|tile| tile.split_once(": ").unwrap());
    let (rows, columns): (Vec<_>, Vec<_>) = path.unzip();
    let [one, five, crew] = ["Gates, 1 flight", "Gates, 5 flights", "Crew check, 5 flights"];
    assert_eq!(columns, [one, five, five, crew, crew, one, one]);
    let is_in_first_row: Vec<_> = rows.iter().map(|row| *row == rows[0]).collect();
    assert_eq!(is_in_first_row, [true, true, false, false, false, false, true]);

    let chosen = &seen["chosen"];
    assert_eq!((&chosen["before"][0], &chosen["focus"]), (&json!(rows[0]), &json!("first")));
    assert_ne!(chosen["before"][0], chosen["after"][0]);
    assert_eq!((&seen["returned"], &seen["isStillInMap"]), (&seen["path"][0], &json!(false)));
}

#[test]
fn two_runs_stand_side_by_side_with_their_question_and_the_price_of_each_field() {
    let seen = read("runs");
    assert_eq!(seen["title"], json!(["Gates, 5 flights"]));
    assert!(texts(&seen["question"])[0].contains("the departure gate"), "{seen}");
    assert_eq!(seen["names"], json!(["REST, chosen fields", "REST, full records"]));
    assert_eq!(seen["tops"][0], seen["tops"][1]);

    let rows = RUNS.rows("airline");
    let cost = |cell: &str| {
        let key = [cell, "M1@5", "scripted-naive"];
        let row = rows.iter().find(|row| [&row["cell"], &row["task_id"], &row["model"]] == key);
        figure(row.unwrap(), "cost_usd")
    };
    let costs = format!("Cost{}{}", dollars(cost("M-R1-lean")), dollars(cost("M-R1-fat")));
    assert!(texts(&seen["figures"]).contains(&costs.as_str()), "{costs} in {}", seen["figures"]);
    let price = |text: &str| -> f64 {
        text.rsplit_once('$').unwrap().1.split(',').next().unwrap().parse().unwrap()
    };
    let turns: f64 = texts(&seen["turns"]).into_iter().map(price).sum();
    assert!((turns / cost("M-R1-lean") - 1.0).abs() < 0.01, "{}", seen["turns"]);
    assert_eq!(seen["unused"][0], "audit");
    let fields = texts(&seen["fields"]);
    let field = |name: &str| price(fields.iter().find(|line| line.starts_with(name)).unwrap());
    assert!(0.0 < field("gate ") && field("gate ") < field("audit {"), "{fields:?}");
    assert!(field("audit {") < field("data [") && field("data [") < turns, "{fields:?}");

    let run = RUNS.path("runs/airline/M-R1-lean_M1@5_scripted-naive_builtin_s1_r1");
    let log = toolcost_proxy::Log::read(&run).unwrap();
    let sent: Vec<_> = log.tool_uses.iter().map(|used| used.result.clone().unwrap().text).collect();
    assert_eq!((&seen["results"], sent.len()), (&Value::from(sent.clone()), 5));
    let marked = |part: &str| seen["marked"][part].as_str().unwrap();
    assert!(
        marked("answer").contains("\"flightNumber\"") && !marked("answer").contains("\"meta\"")
    );
    assert!(marked("unused").contains("\"meta\"") && !marked("unused").contains("\"gate\""));
}

#[test]
fn a_script_tag_in_a_tool_result_stays_text() {
    let seen = visit(&hostile_run().0, "runs", ["M-G2", "M1@1"]);
    let result = seen["results"][0].as_str().unwrap();
    assert!(result.contains("<script>window.ran=1</script>"), "{result}");
    assert_eq!(seen["ran"], false);
}
