//! The decoder as a whole.

use std::collections::BTreeMap;

use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};

use super::{Tree, as_one_value, folded_sizes, respelled, values_and_prose};

#[test]
fn every_json_value_of_a_result_is_read_and_so_is_its_prose() {
    let (a, b) = (json!({"a": 1}), json!({"b": [2]}));
    for (result, values, prose) in [
        ("{\"a\":1}\r\n{\"b\":[2]}\r\n", json!([a, b]), &[][..]),
        ("{\"a\":1}{\"b\":[2]}", json!([a, b]), &[]),
        ("{\n \"a\": 1\n}\nand then\n{\n \"b\": [2]\n}", json!([a, b]), &["and then"]),
        ("[]\n\nX-Total-Count: 0", json!([[]]), &["X-Total-Count: 0"]),
        ("[1] Widget is its name", json!([[1]]), &["Widget is its name"]),
        ("{\"a\":1}\n{broken\n{\"b\":[2]}", json!([a, b]), &["{broken"]),
    ] {
        let found = values_and_prose(result);
        assert_eq!((json!(found.0), &found.1[..]), (values, prose), "{result}");
    }
    let introduced = "Found one:\n{\"a\":1}";
    assert_eq!(values_and_prose(introduced), (vec![a], vec![introduced]));
}

#[test]
fn brackets_in_text_and_the_inside_of_a_cut_value_are_no_records() {
    for text in [
        "Notes:\n[1]\n{}\n[\"a\"] is a list",
        "[\n{\"a\": 1},\n{\"a\": 2}\n[Cut: the first 20 bytes]",
        &"[\n".repeat(200_000),
    ] {
        assert_eq!(values_and_prose(text), (vec![], vec![text]));
        assert!(Tree::parse(text).is_none());
    }
}

#[test]
fn the_keys_of_a_map_fold_and_a_records_fields_do_not() {
    let folded = |paths: Vec<String>| {
        let once = folded_sizes(&paths.into_iter().map(|path| (path, 2)).collect());
        assert_eq!(folded_sizes(&once), once);
        once
    };
    let by_id = (0..30).flat_map(|n| ["name", "line1"].map(|field| format!("byId.k{n}.{field}")));
    let expected = [("byId.*.line1".into(), 60), ("byId.*.name".into(), 60), ("total".into(), 2)];
    assert_eq!(folded(by_id.chain(["total".into()]).collect()), BTreeMap::from(expected));
    let words = |count| (1..=count).map(|n| "a".repeat(n)).collect::<Vec<_>>();
    assert_eq!([folded(words(200)).len(), folded(words(300)).len()], [200, 1]);
}

#[test]
fn the_same_records_are_found_in_each_form_of_result() {
    let records = json!([{"id": 1, "owner": {"login": "ana"}}, {"id": 2, "owner": null}]);
    for (sample, starts_with_json) in [
        (include_str!("samples/page_with_headers.txt"), true),
        (include_str!("samples/json_lines.txt"), true),
        (include_str!("samples/trimmed_table.txt"), true),
        (include_str!("samples/after_prose.txt"), false),
    ] {
        let tree = Tree::parse(sample).unwrap();
        let leaf =
            |(at, value)| format!("{} {value}", tree.names(at).collect::<Vec<_>>().join(" in "));
        let leaves: Vec<_> = tree.leaves().map(leaf).collect();
        assert_eq!(
            leaves,
            [r#"id "1""#, r#"login in owner "ana""#, r#"id "2""#, "owner null"],
            "{sample}"
        );
        let whole = as_one_value(sample).map(|json| serde_json::from_str::<Value>(&json).unwrap());
        assert_eq!(whole.as_ref(), starts_with_json.then_some(&records), "{sample}");
    }
}

#[test]
fn respelling_rounds_no_number() {
    assert_eq!(
        respelled(
            r#"{"\u00e9": ["\u003c\/", 1.50, 1E2, true, 123456789012345678901234, 0.12345678901234567890123, "\ud83d"]}"#
        ),
        r#"{"é":["</",1.5,100.0,true,123456789012345678901234,0.12345678901234567890123,"\ud83d"]}"#
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 2000, ..ProptestConfig::default() })]

    #[test]
    fn respelling_agrees_with_serde(float in any::<f64>(), integer in any::<i64>(), text in ".{0,6}") {
        let escaped: String = text.encode_utf16().map(|unit| format!("\\u{unit:04X}")).collect();
        let json = format!(r#"{{ "{escaped}" : [ {float:E}, {integer}, "{escaped}" ] }}"#);
        prop_assert_eq!(respelled(&json), serde_json::from_str::<Value>(&json).unwrap().to_string());
    }

    #[test]
    fn the_tree_and_the_values_agree_on_any_text(text in r#"(\{"a":1\}|\["é"\]|[\[\]{}",:1é \n\r]){0,14}"#) {
        let (values, prose) = values_and_prose(&text);
        let tree = Tree::parse(&text);
        let roots = tree.iter().flat_map(|tree| &tree.nodes).filter(|node| node.parent.is_none());
        let parsed: Vec<Value> = roots.map(|root| serde_json::from_str(&text[root.span.clone()]).unwrap()).collect();
        prop_assert_eq!(parsed, values);
        prop_assert_eq!(tree.map_or(vec![text.as_str()], |tree| tree.prose), prose);
    }
}
