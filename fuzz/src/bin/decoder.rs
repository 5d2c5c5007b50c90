//! Any text decodes, and each of its fields lies inside it and has a path.
#![no_main]

use serde::de::IgnoredAny;
use serde_json::Value;
use toolcost_fields::decode::{
    Tree, as_one_value, folded_paths, leading_value, respelled, values_and_prose,
};
use toolcost_fields::names::paths_without_data;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (values, prose) = values_and_prose(text);
    assert!(prose.iter().all(|part| text.contains(part)));
    if let Some(first) = leading_value(text) {
        assert_eq!(values.first(), Some(&first));
    }
    if let Some(json) = as_one_value(text) {
        serde_json::from_str::<IgnoredAny>(&json).unwrap();
    }
    if let Ok(value) = serde_json::from_str::<Value>(text) {
        assert_eq!(serde_json::from_str::<Value>(&respelled(text)).unwrap(), value);
    }

    let Some(tree) = Tree::parse(text) else { return assert!(values.is_empty()) };
    for (at, node) in tree.nodes.iter().enumerate() {
        assert!(text.get(node.span.clone()).is_some());
        assert!(node.parent.is_none_or(|parent| parent < at));
    }
    let paths = paths_without_data(&tree, text);
    let folded = folded_paths(paths.iter().map(String::as_str));
    assert!(paths.iter().all(|path| folded.contains_key(path.as_str())));
});
