//! Lists of like records as tables: `{"$columns":["id","gate.name"],"$rows":[[1,"B2"],[2,"C7"]]}`.
//! A table is still JSON, and decodes to exactly the records that it was made from.

use std::borrow::Cow;

use itertools::Itertools;

use super::json::{Json, MAX_DEPTH, Member, Parts};

pub(crate) const COLUMNS: &str = "$columns";
pub(crate) const ROWS: &str = "$rows";
const FRAME: &str = r#"{"$columns":[],"$rows":}"#;

pub(super) fn has_tables(result: &str) -> bool {
    result.contains(r#"{"$columns":["#)
}

/// Whether a result has something that would pass for a table, so that it must get none.
pub(crate) fn is_ambiguous(result: &str) -> bool {
    result.contains(r#""$columns""#)
}

/// The result with each table written as its records.
pub(crate) fn without_tables(result: &str) -> Cow<'_, str> {
    if !has_tables(result) {
        return result.into();
    }
    let mut parts = Parts::parse(result);
    parts.values.iter_mut().for_each(decode);
    parts.text().into()
}

/// A column, or the columns of an object that every record has in the same shape.
struct Column<'a> {
    key: Cow<'a, str>,
    inner: Vec<Self>,
}

/// Turns every list that is shorter as a table into one.
pub(crate) fn encode(value: &mut Json) {
    match value {
        Json::Raw(_) | Json::Owned(_) => {}
        Json::List(items) => match columns(&items.iter().collect_vec())
            .filter(|columns| is_shorter(columns, items.len()))
        {
            Some(columns) => {
                let rows = std::mem::take(items).into_iter().map(|record| {
                    let mut cells = Vec::new();
                    add_cells(record, &columns, &mut cells);
                    Json::List(cells)
                });
                let rows = Json::List(rows.collect());
                let header = Json::Owned(format!("[\"{}\"]", names(&columns).join("\",\"")));
                *value = Json::Object(vec![Member::new(COLUMNS, header), Member::new(ROWS, rows)]);
            }
            None => items.iter_mut().for_each(encode),
        },
        Json::Object(members) => members.iter_mut().for_each(|member| encode(&mut member.value)),
    }
}

/// `None` unless all are objects with the same keys, which can be told apart in a column's name.
fn columns<'a>(records: &[&Json<'a>]) -> Option<Vec<Column<'a>>> {
    let all = records
        .iter()
        .map(|record| if let Json::Object(members) = record { Some(members) } else { None });
    let all: Vec<_> = all.collect::<Option<_>>()?;
    let keys = |at: usize| all[at].iter().map(|member| &member.key);
    let are_alike = all.len() > 1
        && !all[0].is_empty()
        && keys(0).all(|key| !key.contains(['.', '\\']))
        && keys(0).tuple_windows().all(|(a, b)| a != b)
        && (1..all.len()).all(|at| keys(at).eq(keys(0)));
    let column = |(at, key): (usize, &Cow<'a, str>)| {
        let values = || all.iter().map(|members| &members[at].value).collect_vec();
        let inner = matches!(all[0][at].value, Json::Object(_)).then(|| columns(&values()));
        Column { key: key.clone(), inner: inner.flatten().unwrap_or_default() }
    };
    are_alike.then(|| keys(0).enumerate().map(column).collect())
}

fn names(columns: &[Column]) -> Vec<String> {
    let own = |Column { key, inner }: &Column| match inner.as_slice() {
        [] => vec![key.to_string()],
        inner => names(inner).iter().map(|name| format!("{key}.{name}")).collect(),
    };
    columns.iter().flat_map(own).collect()
}

fn is_shorter(columns: &[Column], records: usize) -> bool {
    fn saved(columns: &[Column]) -> usize {
        let braces = |column: &Column| if column.inner.is_empty() { 0 } else { 2 };
        columns
            .iter()
            .map(|column| column.key.len() + 3 + braces(column) + saved(&column.inner))
            .sum()
    }
    records * saved(columns)
        > FRAME.len() + names(columns).iter().map(|name| name.len() + 3).sum::<usize>()
}

fn add_cells<'a>(record: Json<'a>, columns: &[Column], cells: &mut Vec<Json<'a>>) {
    let Json::Object(members) = record else { return };
    for (Member { mut value, .. }, column) in members.into_iter().zip(columns) {
        if column.inner.is_empty() {
            encode(&mut value);
            cells.push(value);
        } else {
            add_cells(value, &column.inner, cells);
        }
    }
}

pub(crate) fn decode(value: &mut Json) {
    if let Some(plain) = records(value) {
        *value = plain;
        return;
    }
    match value {
        Json::List(items) => items.iter_mut().for_each(decode),
        Json::Object(members) => members.iter_mut().for_each(|member| decode(&mut member.value)),
        _ => {}
    }
}

fn records<'a>(table: &mut Json<'a>) -> Option<Json<'a>> {
    let Json::Object(members) = table else { return None };
    let [
        Member { key: first, value: Json::List(header) },
        Member { key: second, value: Json::List(rows) },
        // The notice of what was withheld.
        rest @ ..,
    ] = members.as_mut_slice()
    else {
        return None;
    };
    let name = |name: &Json<'a>| {
        if let Json::Raw(name) = name { name.strip_prefix('"')?.strip_suffix('"') } else { None }
    };
    let names: Vec<_> = header.iter().map(name).collect::<Option<_>>()?;
    let fits = |row: &Json| matches!(row, Json::List(cells) if cells.len() == names.len());
    let is_shallow = names.iter().all(|name| name.matches('.').count() <= MAX_DEPTH);
    let has_more = rest.iter().any(|member| !member.key.starts_with('_'));
    if (&**first, &**second) != (COLUMNS, ROWS) || has_more || !rows.iter().all(fits) || !is_shallow
    {
        return None;
    }
    let record = |row| {
        let (Json::List(cells), mut members) = (row, Vec::new()) else { return None };
        for (name, mut cell) in names.iter().zip(cells) {
            decode(&mut cell);
            place(&mut members, name, cell);
        }
        Some(Json::Object(members))
    };
    Some(Json::List(std::mem::take(rows).into_iter().filter_map(record).collect()))
}

fn place<'a>(members: &mut Vec<Member<'a>>, name: &'a str, cell: Json<'a>) {
    let Some((outer, rest)) = name.split_once('.') else {
        return members.push(Member::new(name, cell));
    };
    if members.last().is_none_or(|last| last.key != outer) {
        members.push(Member::new(outer, Json::Object(Vec::new())));
    }
    if let Some(Member { value: Json::Object(inner), .. }) = members.last_mut() {
        place(inner, rest, cell);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::{Value, json};

    use super::*;
    use crate::decode::{Tree, leading_value};

    fn encoded(text: &str) -> String {
        let mut parts = Parts::parse(text);
        parts.values.iter_mut().for_each(encode);
        parts.text()
    }

    fn leaves(text: &str) -> Vec<String> {
        let tree = Tree::parse(text).unwrap();
        tree.leaves().map(|(at, value)| format!("{} {value}", tree.names(at).join("<"))).collect()
    }

    #[test]
    fn objects_of_one_shape_become_columns_and_numbers_keep_their_spelling() {
        let record =
            |id| format!(r#"{{"id":{id},"gate":{{"name":"B2","open":true}},"crew":null}}"#);
        let text = format!(
            "[{},{}]\nLink: next",
            record("123456789012345678901234567890"),
            record("1.50")
        );
        let table = r#"{"$columns":["id","gate.name","gate.open","crew"],"$rows":[[123456789012345678901234567890,"B2",true,null],[1.50,"B2",true,null]]}"#;
        assert_eq!(encoded(&text), format!("{table}\nLink: next"));
        assert_eq!(without_tables(&encoded(&text)), text);
        assert_eq!(
            encoded(r#"[{"a":1},{"a":2}]"#),
            r#"[{"a":1},{"a":2}]"#,
            "a table would be longer"
        );
    }

    #[test]
    fn any_depth_is_kept() {
        let text = format!("{}{{\"a\":\"]\"}}{}", "[".repeat(5000), "]".repeat(5000));
        assert_eq!(encoded(&text), text);
    }

    /// Values with many lists of like records, and keys from this list.
    fn any_json(keys: &'static [&'static str]) -> impl Strategy<Value = Value> {
        let scalar = prop_oneof![
            Just(Value::Null),
            any::<i64>().prop_map(Value::from),
            ".{0,4}".prop_map(Value::from)
        ];
        scalar.prop_recursive(4, 48, 4, move |inner| {
            let object = prop::collection::vec((prop::sample::select(keys), inner.clone()), 0..4)
                .prop_map(Value::from_iter);
            let alike =
                (object.clone(), inner.clone(), 2..5_usize).prop_map(|(record, other, count)| {
                    let mut records = vec![record; count];
                    records[1]
                        .as_object_mut()
                        .unwrap()
                        .values_mut()
                        .take(1)
                        .for_each(|value| *value = other.clone());
                    Value::from(records)
                });
            prop_oneof![prop::collection::vec(inner, 0..4).prop_map(Value::from), object, alike]
        })
    }

    const NAMES: &[&str] = &["identifier", "a_rather_long_name", "Åsa", ""];
    const HOSTILE: &[&str] =
        &["identifier", "a_rather_long_name", "a.b", "q\"", "", ROWS, "$literal"];

    proptest! {
        #![proptest_config(ProptestConfig { cases: 600, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_table_decodes_to_the_same_text(inner in any_json(HOSTILE)) {
            let value = json!([inner]);
            let table = encoded(&format!("{value:#}"));
            prop_assert_eq!(without_tables(&table), value.to_string());
            prop_assert_eq!(leading_value(&table), Some(value));
        }

        #[test]
        fn it_is_never_longer_and_the_grader_sees_the_same_fields(inner in any_json(NAMES)) {
            let text = json!([inner]).to_string();
            prop_assert!(encoded(&text).len() <= text.len());
            prop_assert_eq!(leaves(&encoded(&text)), leaves(&text));
        }
    }
}
