//! A tool's definition as OpenAI shows it to its models: a TypeScript type, not a JSON Schema.

use serde_json::Value;

pub(super) fn definition(name: &str, description: &str, schema: &Value) -> String {
    let input = if properties(schema).next().is_some() {
        format!("_: {}", type_of(schema))
    } else {
        String::new()
    };
    format!("{}type {name} = ({input}) => any;\n\n", comment(description))
}

fn comment(text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("// {text}\n") }
}

fn properties(schema: &Value) -> impl Iterator<Item = (&String, &Value)> {
    schema["properties"].as_object().into_iter().flatten()
}

fn type_of(schema: &Value) -> String {
    let union = |key, each: fn(&Value) -> String| {
        Some(schema[key].as_array()?.iter().map(each).collect::<Vec<_>>().join(" | "))
    };
    let alternatives = union("enum", Value::to_string)
        .or_else(|| union("anyOf", type_of))
        .or_else(|| union("oneOf", type_of))
        .or_else(|| union("type", |name| name.as_str().unwrap_or("any").to_owned()));
    alternatives.unwrap_or_else(|| match schema["type"].as_str() {
        _ if properties(schema).next().is_some() => object(schema),
        Some("array") => type_of(&schema["items"]) + "[]",
        Some("integer") => "number".into(),
        name => name.unwrap_or("any").into(),
    })
}

fn object(schema: &Value) -> String {
    let required = schema["required"].as_array().map_or(&[][..], Vec::as_slice);
    let lines = properties(schema).map(|(name, property)| {
        let about = comment(property["description"].as_str().unwrap_or_default());
        let mark = if required.iter().any(|required| required == name) { "" } else { "?" };
        let default = property.get("default").map(|value| format!(" // default: {value}"));
        format!("{about}{name}{mark}: {},{}\n", type_of(property), default.unwrap_or_default())
    });
    format!("{{\n{}}}", lines.collect::<String>())
}
