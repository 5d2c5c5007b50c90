//! Under any rules, a trimmed result is shorter, and all of it can be recovered.
//!
//! An input has three parts with a line of `===` between them: a `trim.yaml` for the tool `t`, the
//! call's arguments, and the result.
#![no_main]

use serde_json::Value;
use toolcost_fields::decode::leading_value;
use toolcost_fields::trim::{
    Asked, Comments, EVERYTHING, Encoding, Notice, Rules, Shortened, Store, Trimmer, WriteBack,
};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let mut parts = input.splitn(3, "\n===\n");
    let Ok(rules) = Rules::parse("trim.yaml", parts.next().unwrap_or_default().as_bytes()) else {
        return;
    };
    // What is written may be refused, as with a control character, but never read as other rules.
    if let Ok(again) = Rules::parse("again.yaml", rules.to_yaml(&Comments::default()).as_bytes()) {
        assert_eq!(again, rules);
    }
    let arguments = serde_json::from_str(parts.next().unwrap_or_default()).unwrap_or_default();
    let result = parts.next().unwrap_or_default();
    Notice::take(result);

    let (encoding, store) = (rules.encoding, Store::default());
    let asked = Asked::from_arguments(&arguments);
    let Some(Shortened { texts, original }) =
        Trimmer::quiet(rules).shorten("t", &asked, &[result], encoding)
    else {
        return;
    };
    let text = texts.concat();
    assert!(text.len() < result.len());

    let whole = serde_json::from_str::<Value>(result).ok();
    if whole.is_some() {
        serde_json::from_str::<serde::de::IgnoredAny>(&text).unwrap();
    }
    let Some(original) = original else {
        // Nothing was withheld, so only tables were made.
        if let Some((whole, decoded)) = whole.zip(leading_value(&text)) {
            assert_eq!(decoded, whole);
        }
        return;
    };
    let id = original.id().to_owned();
    store.keep(original);
    WriteBack::find(&arguments, &Value::Null, encoding, &store);
    let original = store.get(&id).unwrap();
    assert_eq!(original.text, result);
    original.recover(&original.folded_withheld(), encoding);
    let recovered = original.recover(&[EVERYTHING.into()], Encoding::Json);
    if let Some(whole) = whole {
        assert_eq!(serde_json::from_str::<Value>(&recovered.values[0]).unwrap(), whole);
    }
});
