//! Descriptions and searches of large APIs, from version 2.

use itertools::Itertools;
use serde_json::{Value, json};
use toolcost_mcp_servers::{Document, GraphMode, OpenApiMode, Options, graphql_tools};

use crate::support::{
    Tools, assert_has, document, ok, reference, refused, rest, uncalled, writable,
};

const NEAR_8_KB: usize = 9500;

/// Filters as NetBox has them: thirty, each with nine variants.
fn filters() -> Vec<String> {
    let variants =
        ["", "__n", "__ic", "__nic", "__iew", "__isw", "__ie", "__nie", "__empty", "__regex"];
    (0..30).cartesian_product(variants).map(|(n, variant)| format!("field{n}{variant}")).collect()
}

fn large_rest(options: &Options) -> Tools {
    let prose = "Says at some length what this is for, and what happens when it is left out.";
    let parameter = |name| json!({"name": name, "in": "query", "description": prose, "schema": {"type": "array", "items": {"type": "string"}}});
    let mut parameters = filters().into_iter().map(parameter).collect_vec();
    parameters.push(json!({"name": "zone__id", "in": "query", "required": true}));
    let record = |next: Value| {
        let fields =
            (0..25).map(|n| (format!("f{n}"), json!({"type": "string", "description": prose})));
        json!({"properties": fields.chain([("next".into(), next)]).collect::<Value>()})
    };
    let schemas = (0..40).map(|n| {
        (format!("app.Record{n}"), record(reference(&format!("app.Record{}", (n + 1) % 40))))
    });
    let zones = json!({"enum": (0..2000).map(|n| format!("zone-{n}")).collect_vec()});
    let json_of = |schema| json!({"content": {"application/json": {"schema": schema}}});
    let inline = (0..10).fold(reference("Zone"), |inner, _| record(inner));
    let paths = json!({"/devices": {
        "get": {"operationId": "list", "parameters": parameters, "responses": {"200": json_of(reference("app.Record0"))}},
        "post": {"operationId": "add", "description": prose.repeat(300), "requestBody": json_of(inline)},
    }});
    let text = document(paths, schemas.chain([("Zone".into(), zones)]).collect());
    rest(&text, &uncalled(), OpenApiMode::Discovery, options).unwrap()
}

fn large_graph(mode: GraphMode, options: &Options) -> Tools {
    let fields = |next: &str| {
        filters().iter().map(|name| format!("\"Filters by it.\" {name}: {next}")).join(" ")
    };
    let inputs = (0..20)
        .map(|n| format!("input Filter{n} {{ {} }}", fields(&format!("Filter{}", (n + 1) % 20))))
        .join("\n");
    let roots = (0..400).map(|n| format!("list{n}(filter: Filter{}): [Int]", n % 20)).join(" ");
    let sdl = format!(
        "type Query {{ devices({}): [Int] {roots} }} {inputs}",
        fields("[String!]").replace("field", "a_long_field")
    );
    graphql_tools(&Document::new("s.graphql", sdl), &uncalled(), mode, &[], options).unwrap()
}

async fn near_8_kb(tools: &Tools, tool: &str, names: &[&str]) -> String {
    let arguments =
        if tool == "search" { json!({"query": names.join(" ")}) } else { json!({"names": names}) };
    let text = ok(tools, tool, arguments).await;
    assert!(text.len() < NEAR_8_KB, "{names:?}: {} bytes\n{text}", text.len());
    text
}

#[tokio::test]
async fn a_large_operation_names_what_it_leaves_out_and_each_name_can_be_asked_for() {
    let tools = large_rest(&writable());
    let describe = async |names: &[&str]| near_8_kb(&tools, "openapi_describe", names).await;
    let text = describe(&["list"]).await;
    filters().iter().for_each(|name| assert_has(&text, name));
    for part in
        ["  field29?: string[]", "  zone__id: string", "returns: app.Record0", "Ask for list.NAME"]
    {
        assert_has(&text, part);
    }
    assert_has(describe(&["list", "Zone", "app.Record1"]).await, "field0__{n,ic,nic,");
    assert_has(describe(&["list.field7__regex"]).await, "= string[] # Says at some length");
    assert_eq!(describe(&["list.field7_*"]).await.matches("# Says").count(), 9);
    assert_has(describe(&["list.nothing*"]).await, "No entry of list starts with \"nothing\"");
    assert_has(describe(&["app.Record0"]).await, "# Not shown; ask for any by name: app.Record");
    assert_has(describe(&["app.Record39.next.f3"]).await, "app.Record39.next.f3 = string # Says");
    assert_has(describe(&["add"]).await, "next?: {…}");
    assert_has(describe(&["add.body.next.next"]).await, "add.body.next.next {\n  f0?: string");
    assert_has(describe(&["Zone"]).await, "…1976 more");
    assert_has(ok(&tools, "openapi_describe", json!({"names": ["Zone.*"]})).await, "zone-1999");
    assert_has(
        refused(&tools, "openapi_describe", json!({"names": ["add.bdy"]})).await,
        "Choose from: body.",
    );

    let records = (0..40).map(|n| format!("app.Record{n}")).collect_vec();
    let many = describe(&records.iter().map(String::as_str).collect_vec()).await;
    records.iter().for_each(|name| assert_has(&many, name));
}

#[tokio::test]
async fn a_large_graphql_type_does_the_same() {
    for (mode, tool) in [(GraphMode::Describe, "schema_describe"), (GraphMode::Search, "search")] {
        let tools = large_graph(mode, &writable());
        let describe = async |name| near_8_kb(&tools, tool, &[name]).await;
        let text = describe("Query.list3").await;
        assert_has(&text, "list3(filter: Filter3): [Int]");
        assert_has(&text, "# Not shown; ask for any by name: Filter");
        assert_has(describe("Query").await, "list399");
        assert_has(describe("Filter3").await, "field29__regex");
        assert_has(describe("Filter3.field7__ic").await, "field7__ic: Filter4 # Filters by it.");
        assert_has(
            describe("Query.list3.filter.field1.field2").await,
            "input Filter4 {\n  field2: Filter5",
        );
        assert_has(describe("Query.devices").await, "Ask for Query.devices.NAME");
        assert_has(
            describe("Query.devices.a_long_field29__r*").await,
            "a_long_field29__regex: [String!]",
        );
    }
}

#[tokio::test]
async fn the_operation_that_a_query_spells_out_beats_those_that_only_mention_it() {
    let get = |id: &str, summary: &str| json!({"operationId": id, "summary": summary});
    let mut paths = json!({
        "/chat/completions": {
            "get": get("listChatCompletions", "List stored chat completions, which you create."),
            "post": get("createChatCompletion", "**Starting a new project?** We recommend another API.\n\nCreates a model response for the given conversation, whatever its length and kind."),
        },
        "/v1/customers": {"get": {"operationId": "GetCustomers"}},
    });
    for part in ["cards", "sources", "taxes", "messages"] {
        paths[format!("/v1/customers/{{id}}/{part}")] =
            json!({"get": get(part, &format!("List a customer's {part}"))});
        paths[format!("/chat/completions/{{id}}/{part}")] =
            json!({"put": get(&format!("put_{part}"), "Create chat completion parts")});
    }
    let tools = rest(&document(paths, json!({})), &uncalled(), OpenApiMode::Discovery, &writable())
        .unwrap();
    for (query, first) in
        [("create chat completion", "createChatCompletion:"), ("list customers", "GetCustomers:")]
    {
        let hits = ok(&tools, "openapi_search", json!({"query": query})).await;
        assert!(hits.starts_with(first), "{hits}");
    }
}
