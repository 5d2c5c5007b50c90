//! Apollo Router over the subgraphs, and the embedded graph, give the same `data`, byte for byte.

mod generate;

use std::collections::BTreeMap;

use futures::{StreamExt, stream};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use toolcost_field_spec::{FixtureConfig, Fixtures};

use crate::support::{Launch, Running, Sandbox, free_port_offset, outside_program};

const GENERATED: u64 = 500;

#[derive(Debug, Deserialize)]
struct Answer {
    data: Option<Box<RawValue>>,
    errors: Option<Value>,
}

/// A stack with the router, and one without.
struct Both {
    endpoints: [String; 2],
    http: reqwest::Client,
    _stacks: [Running; 2],
    _sandbox: Sandbox,
}

impl Both {
    fn start() -> Self {
        outside_program("router");
        let sandbox = Sandbox::new();
        let offsets = [free_port_offset(), free_port_offset()];
        let stacks = [(offsets[0], "--router"), (offsets[1], "")].map(|(offset, flag)| {
            let mut up = sandbox.toolcost(&format!("up --port-offset {offset} {flag}"));
            let mut up = up.with_outside_programs().start();
            up.read_until("Ready at");
            up
        });
        Self {
            endpoints: offsets.map(|offset| format!("http://127.0.0.1:{}/graphql", 4000 + offset)),
            http: reqwest::Client::builder().no_proxy().build().unwrap(),
            _stacks: stacks,
            _sandbox: sandbox,
        }
    }

    async fn ask(&self, request: &Value) -> [Answer; 2] {
        let ask = async |endpoint: &String| {
            let response = self.http.post(endpoint).json(request).send().await.unwrap();
            response.json::<Answer>().await.unwrap()
        };
        futures::join!(ask(&self.endpoints[0]), ask(&self.endpoints[1])).into()
    }
}

#[tokio::test]
async fn generated_queries_get_the_same_data() {
    let fixtures = Fixtures::generate(FixtureConfig::default()).unwrap();
    let both = Both::start();
    let compare = async |seed| {
        let request = generate::request(&fixtures, seed);
        let [router, embedded] = both.ask(&request).await.map(|answer| {
            assert!(answer.errors.is_none(), "query {seed}: {request}\n{:?}", answer.errors);
            answer.data.unwrap().get().to_owned()
        });
        assert!(
            router == embedded,
            "query {seed}: {request}\nrouter:   {router:.2000}\nembedded: {embedded:.2000}"
        );
        let text = request["query"].as_str().unwrap();
        (router.len(), usize::from(text.contains("aircraft {") && text.contains("crew {")))
    };
    let compared: Vec<_> = stream::iter(0..GENERATED).map(compare).buffered(4).collect().await;

    let bytes: usize = compared.iter().map(|(bytes, _)| bytes).sum();
    let spanning: usize = compared.iter().map(|(_, spans)| spans).sum();
    println!("{GENERATED} queries, {spanning} through both edges, {bytes} bytes of data");
    assert!(bytes > 500_000 && spanning > 25, "the queries have become too easy to show anything");
}

#[tokio::test]
async fn both_refuse_the_same_operations() {
    let both = Both::start();
    for query in [
        "{ flights { items { gates } } }",
        "{ flights { items } }",
        "{ flights(status: LATE) { total } }",
        "{ flights(limit: 201) { total } }",
        "{ flights(date: \"soon\") { total } }",
        "{ flightsByIds { id } }",
        "query($unused: Int) { flights { total } }",
        "query($id: ID!) { flight(id: $id) { id } }",
        "{ a: flight(id: \"FL-0001\") { id } a: flight(id: \"FL-0002\") { id } }",
        "{ ...Missing }",
        "mutation { cancel }",
    ] {
        for answer in both.ask(&json!({ "query": query })).await {
            assert!(answer.data.is_none() && answer.errors.is_some(), "{query}: {answer:?}");
        }
    }
}

#[test]
fn every_call_of_every_task_gets_the_same_bytes() {
    outside_program("router");
    let replies = |flag: &str| {
        let sandbox = Sandbox::new();
        let run = format!("run --conditions M-G1,M-G2,M-G3,M-G4,M-S1-graphql {flag}");
        sandbox.toolcost(&run).with_outside_programs().exits(0);
        let mut replies = BTreeMap::new();
        for run in sandbox.runs() {
            for line in std::fs::read_to_string(run.0.join("mcp.jsonl")).unwrap().lines() {
                let call: Value = serde_json::from_str(line).unwrap();
                replies.insert(
                    format!("{} {}", call["tool"], call["arguments"]),
                    call["text"].to_string(),
                );
            }
        }
        replies
    };
    let (router, embedded) = (replies("--router"), replies(""));
    println!("{} distinct calls", router.len());
    assert!(router.len() > 100 && router.keys().eq(embedded.keys()));
    for (call, reply) in &router {
        assert!(
            *reply == embedded[call],
            "{call}\nrouter:   {reply:.2000}\nembedded: {:.2000}",
            embedded[call]
        );
    }
}
