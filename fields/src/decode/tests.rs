//! The decoder of tool results.

use std::collections::BTreeMap;

use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::json;

use super::{Tree, folded_sizes, values_and_prose};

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

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 2000, ..ProptestConfig::default() })]

    #[test]
    fn the_tree_and_the_values_agree_on_any_text(text in r#"(\{"a":1\}|\["é"\]|[\[\]{}",:1é \n\r]){0,14}"#) {
        let (values, prose) = values_and_prose(&text);
        let tree = Tree::parse(&text);
        let roots = tree.iter().flat_map(|tree| &tree.nodes).filter(|node| node.parent.is_none());
        let parsed: Vec<serde_json::Value> = roots.map(|root| serde_json::from_str(&text[root.span.clone()]).unwrap()).collect();
        prop_assert_eq!(parsed, values);
        prop_assert_eq!(tree.map_or(vec![text.as_str()], |tree| tree.prose), prose);
    }
}
