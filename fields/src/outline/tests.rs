use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::trim::{Encoding, Notice, Original, Store, WriteBack};

/// The number that follows these words in a remark.
fn number_after(words: &str, part: &Part) -> Option<usize> {
    part.remark.as_ref()?.split_once(words)?.1.trim_end_matches(']').parse().ok()
}

/// The whole text, or the item at `offset`, asked for as a model would.
fn by_bytes(original: &Original, offset: Option<usize>, limit: usize) -> String {
    let (mut text, mut start) = (String::new(), Some(0));
    while start.is_some() {
        let part = original.part(&PartRequest { offset, start, ..PartRequest::default() }, limit);
        assert!(part.text.len() + part.remark.as_ref().unwrap().len() < limit);
        text += &part.text;
        start = number_after(NEXT_START, &part);
    }
    text
}

/// Each page, and on its own each item that is too long for one.
fn by_items(original: &Original, limit: usize) -> Vec<Result<String, String>> {
    let (mut pages, mut offset) = (Vec::new(), Some(0));
    while let Some(at) = offset {
        let part =
            original.part(&PartRequest { offset, limit: Some(7), ..PartRequest::default() }, limit);
        assert!(part.text.len() + part.remark.as_ref().unwrap().len() < limit);
        if part.remark.as_ref().unwrap().starts_with("[Bytes") {
            pages.push(Err(by_bytes(original, offset, limit)));
            offset = Some(at + 1);
        } else {
            offset = number_after("Next offset: ", &part);
            pages.push(Ok(part.text));
        }
    }
    pages
}

fn any_json() -> impl Strategy<Value = Value> {
    let scalar = prop_oneof![
        Just(Value::Null),
        any::<i64>().prop_map(Value::from),
        "(?s).{0,400}".prop_map(Value::from)
    ];
    scalar.prop_recursive(3, 40, 8, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..8).prop_map(Value::from),
            prop::collection::vec((".{0,4}", inner), 0..8).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_result_is_put_back_together_exactly(value in any_json(), before in "(.{0,300}\n){0,3}", after in "(\n.{0,40})?", limit in 1500..4000_usize) {
        for text in [format!("{value}"), format!("{value:#}{after}"), format!("{before}{value}\r\n{value}")] {
            let Outline { text: shown, original } = outline(&text, Some(&text), limit);
            prop_assert_eq!(Notice::take(&shown).unwrap().1.id, original.id());
            prop_assert!(serde_json::from_str::<Value>(shown.lines().last().unwrap()).is_ok());
            prop_assert_eq!(by_bytes(&original, None, limit), text);
        }
    }

    #[test]
    fn pages_give_every_record_and_every_line_once(records in prop::collection::vec(any_json(), 3..12), log in "(x.{0,900}\r?\n){1,12}x?", limit in 1000..4000_usize) {
        let text = json!({"items": ([&records[..], &[json!("long ".repeat(9))]].concat())}).to_string();
        let pages = by_items(&outline(&text, Some(&text), limit).original, limit).into_iter();
        let back = pages.flat_map(|page| serde_json::from_str::<Vec<Value>>(&page.unwrap_or_else(|one| format!("[{one}]"))).unwrap());
        prop_assert_eq!(json!({"items": back.collect::<Value>()}).to_string(), text);
        let pages = by_items(&outline(&log, Some(&log), limit).original, limit).into_iter();
        prop_assert_eq!(pages.map(|page| page.unwrap_or_else(|one| one)).collect::<String>(), log);
    }
}

fn parcels() -> String {
    let parcel =
        |id: u32| json!({"id": id, "label": format!("Parcel \"{id}\""), "route": {"from": "Oslo"}});
    json!({"next": "abc", "items": Vec::from_iter((0..500).map(parcel))}).to_string()
}

#[test]
fn an_outline_has_the_shape_the_count_and_what_tells_of_more_pages() {
    let text = parcels() + "\n\nX-Total-Count: 900";
    let Outline { text: shown, original } = outline(&text, Some(&text), 2000);
    let facts = serde_json::from_str::<Value>(&shown).unwrap()[OUTLINE_MEMBER].take();
    assert!(
        shown.len() < 2000 && facts["count"].as_str().unwrap().starts_with("500 records in items"),
        "{shown}"
    );
    assert_eq!(
        json!([facts["fields"], facts["rest"]["next"], facts["text"], facts["first"][0]["id"]]),
        json!(["next, items{id, label, route{from}}", "abc", "X-Total-Count: 900", 0])
    );
    let request = PartRequest {
        search: Some("parcel \"417".into()),
        fields: vec!["items.route".into()],
        ..PartRequest::default()
    };
    let part = original.part(&request, 2000);
    assert_eq!(part.text, r#"[{"id":417,"route":{"from":"Oslo"}}]"#);
    assert_eq!(part.remark.unwrap(), "[1 of the 500 records match. These are at the offsets 417.]");
}

#[test]
fn the_start_of_an_outlined_result_is_not_written_back_until_its_end_has_been_read() {
    let log: String = (0..900).map(|line| format!("setting_{line} = \"on\"\n")).collect();
    for text in [log, parcels()] {
        let (store, Outline { text: shown, original }) =
            (Store::default(), outline(&text, Some(&text), 2000));
        let id = original.id().to_owned();
        store.keep(original);
        let first = match serde_json::from_str::<Value>(&shown) {
            Ok(json) => format!("{:#}", json[OUTLINE_MEMBER]["first"]),
            Err(_) => shown.rsplit_once('\n').unwrap().0.to_owned(),
        };
        let found = |content: &str| {
            WriteBack::find(
                json!({"content": content}).as_object().unwrap(),
                &Value::Null,
                Encoding::Json,
                &store,
            )
        };
        assert_eq!(found(&first), Some(WriteBack::Start { result: id.clone() }));
        assert_eq!((found(&text), found("setting_1 = \"on\"")), (None, None));
        by_bytes(&store.get(&id).unwrap(), None, 2000);
        assert_eq!(found(&first), None);
    }
}

#[test]
fn a_result_counts_as_read_only_once_no_part_of_it_is_missing() {
    let log: String = (0..2000).map(|line| format!("line {line} of a long file\n")).collect();
    let original = outline(&log, Some(&log), 8000).original;
    let read = |offset, limit| {
        let request =
            PartRequest { offset: Some(offset), limit: Some(limit), ..PartRequest::default() };
        original.part(&request, usize::MAX);
        original.start.lock().is_empty()
    };
    assert!(!read(1999, 1) && !read(5000, 1) && !read(1000, 999) && !read(1, 998));
    assert!(read(999, 1));
}

#[test]
fn the_end_of_a_long_line_does_not_count_as_all_of_it() {
    let line: String = (0..5000).map(|word| format!("word {word}, ")).collect();
    let original = outline(&line, Some(&line), 8000).original;
    let start = Some(line.len() - 100);
    original.part(&PartRequest { offset: Some(0), start, ..PartRequest::default() }, 8000);
    assert!(!original.start.lock().is_empty());
    assert_eq!(by_bytes(&original, Some(0), 8000), line);
    assert!(original.start.lock().is_empty());
}

#[test]
fn counts_say_what_they_count() {
    let text = json!({"id": 1, "name": "a", "city": "b"}).to_string();
    assert!(outline(&text, None, 8000).text.contains("3 members"));
    let original = Original::new("a match\n".repeat(100), Vec::new());
    let request =
        PartRequest { search: Some("match".into()), offset: Some(90), ..PartRequest::default() };
    assert!(
        original.part(&request, 8000).remark.unwrap().starts_with("[100 of the 100 lines match")
    );
}
