use itertools::Itertools;
use serde_json::{Value, json};
use toolcost_analysis::weigh::DefinitionCost;
use toolcost_bill::price::PriceTable;
use toolcost_mcp_servers::{Tool, ToolKind};
use toolcost_report::{warning_text, weigh_text};

fn tool(name: &str, description: &str, schema: Value) -> Tool {
    Tool::new(name, description, schema, ToolKind::Data)
}

fn same_tools(count: usize) -> Vec<Tool> {
    vec![tool("get", "Gets it.", json!({"type": "object"})); count]
}

fn weigh(tools: &[Tool], model: &str) -> DefinitionCost {
    DefinitionCost::of(tools, "", model, PriceTable::load(None).unwrap().require(model).unwrap())
}

#[test]
fn the_preamble_is_counted_once_for_sixty_tools() {
    let one = weigh(&same_tools(1), "claude-haiku-4-5");
    let sixty = weigh(&same_tools(60), "claude-haiku-4-5");
    assert_eq!(one.turn_tokens, one.definition_tokens + 496);
    assert_eq!(sixty.turn_tokens, 60 * one.definition_tokens + 496);
    assert_eq!(sixty.turn_usd, Some(sixty.estimated_turn_tokens as f64 / 1e6));
    assert_eq!(sixty.estimated_turn_tokens - 496, 60 * (one.estimated_turn_tokens - 496));
    assert_eq!(weigh(&[], "claude-haiku-4-5").turn_tokens, 0);
}

#[test]
fn a_cached_price_is_given_only_from_the_models_minimum() {
    let few = weigh(&same_tools(1), "claude-haiku-4-5");
    assert_eq!(few.cached_turn_usd, None);
    assert!(
        weigh_text(&few)
            .to_string()
            .contains("too little to be cached by itself (the minimum is 4096)")
    );
    let many = weigh(&same_tools(500), "claude-haiku-4-5");
    assert_eq!(many.cached_turn_usd, Some(many.estimated_turn_tokens as f64 * 0.1 / 1e6));
}

#[test]
fn an_unknown_preamble_is_blank() {
    let cost = weigh(&same_tools(1), "claude-fable-5");
    assert_eq!(json!(cost)["preamble_tokens"], Value::Null);
    assert!(weigh_text(&cost).to_string().contains("carries at least"));
}

#[test]
fn what_model_apis_refuse_is_warned_of() {
    let object = || json!({"type": "object"});
    let nested =
        json!({"type": "object", "properties": {"a": {"items": {"properties": {"$top": {}}}}}});
    let tools = [
        tool("fine", "Fine.", object()),
        tool("files.read\u{1b}", "Dotted.", object()),
        tool(&"n".repeat(65), "Long.", object()),
        tool("either", "A union.", json!({"anyOf": []})),
        tool("keys", "An odd key.", nested),
        tool("silent", "", object()),
        tool("wordy", &"a".repeat(2049), object()),
    ];
    let cost = weigh(&tools, "claude-haiku-4-5");
    expect_test::expect![[r#"
        model APIs refuse "files.read\u{1b}": its name must be 1 to 64 letters, digits, underscores or hyphens
        model APIs refuse "nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn": its name must be 1 to 64 letters, digits, underscores or hyphens
        model APIs refuse "either": its input schema must have "type": "object"
        model APIs refuse "either": its input schema must not have anyOf at the root; nest it under a property
        model APIs refuse "either": its input schema is not valid JSON Schema 2020-12 at #/anyOf: minimum 1 items required, but got 0 items
        model APIs refuse "keys": the property "$top" must be 1 to 64 letters, digits, underscores, dots or hyphens
        "silent": it has no description, so a model can go only by its name
        "wordy": its description has 2049 bytes, and Claude Code keeps only 2048"#]].assert_eq(&cost.warnings.iter().map(warning_text).join("\n"));
    assert!(!weigh_text(&cost).to_string().contains('\u{1b}'));
}
