//! The JSON Schema of an operation's variables.

use apollo_compiler::{
    Name, Node,
    ast::{self, Type, VariableDefinition},
    parser::SourceSpan,
    schema::ExtendedType,
};
use itertools::Itertools;
use serde_json::{Value, json};
use toolcost_text::one_line;

use super::schema::Graph;
use crate::JsonObject;
use crate::arguments::allow_null;

/// Filter inputs refer to each other without end, so only so many are spelled out for one tool.
const MAX_INPUT_OBJECTS: usize = 25;

/// Whether a schema says where null is allowed. That is nearly everywhere, and costs tokens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Nullability {
    Stated,
    Unstated,
}

/// `explain` gives the comment that stands above a place in the operation's file.
pub(super) fn input_schema(
    graph: &Graph,
    variables: &[Node<VariableDefinition>],
    nullability: Nullability,
    explain: impl Fn(Option<SourceSpan>) -> String,
) -> Value {
    let inputs = variables.iter().map(|variable| Input {
        name: &variable.name,
        ty: &variable.ty,
        default: variable.default_value.as_deref(),
        description: explain(variable.location()),
    });
    Converter { graph, nullability, open: Vec::new(), spelled_out: 0 }.object(inputs)
}

/// A variable, or a field of an input type.
struct Input<'a> {
    name: &'a Name,
    ty: &'a Type,
    default: Option<&'a ast::Value>,
    description: String,
}

struct Converter<'a> {
    graph: &'a Graph,
    nullability: Nullability,
    /// The input types that are being spelled out.
    open: Vec<&'a Name>,
    spelled_out: usize,
}

impl<'a> Converter<'a> {
    fn object(&mut self, inputs: impl Iterator<Item = Input<'a>>) -> Value {
        let mut properties = JsonObject::new();
        let mut required = Vec::new();
        for input in inputs {
            let mut schema = self.convert(input.ty);
            if !input.description.is_empty() {
                schema["description"] = input.description.into();
            }
            match input.default {
                Some(default) => schema["default"] = to_json(default),
                None if input.ty.is_non_null() => required.push(input.name.as_str()),
                None => {}
            }
            properties.insert(input.name.to_string(), schema);
        }
        let mut schema = json!({"type": "object", "properties": properties});
        if !required.is_empty() {
            schema["required"] = required.into();
        }
        schema
    }

    fn convert(&mut self, ty: &'a Type) -> Value {
        let mut schema = self.convert_non_null(ty);
        if let Value::Object(schema) = &mut schema
            && self.nullability == Nullability::Stated
            && !ty.is_non_null()
        {
            allow_null(schema);
        }
        schema
    }

    fn convert_non_null(&mut self, ty: &'a Type) -> Value {
        let name = match ty {
            Type::List(item) | Type::NonNullList(item) => {
                return json!({"type": "array", "items": self.convert(item)});
            }
            Type::Named(name) | Type::NonNullNamed(name) => name,
        };
        match (name.as_str(), self.graph.schema.types.get(name)) {
            ("Int", _) => json!({"type": "integer"}),
            ("Float", _) => json!({"type": "number"}),
            ("Boolean", _) => json!({"type": "boolean"}),
            ("String" | "ID", _) => json!({"type": "string"}),
            (_, Some(ExtendedType::Enum(values))) => {
                json!({"type": "string", "enum": values.values.keys().map(Name::as_str).collect_vec()})
            }
            (_, Some(ExtendedType::InputObject(_)))
                if self.open.contains(&name) || self.spelled_out >= MAX_INPUT_OBJECTS =>
            {
                json!({"type": "object", "description": format!("A {name}.")})
            }
            (_, Some(ExtendedType::InputObject(input))) => {
                self.spelled_out += 1;
                self.open.push(name);
                let schema = self.object(input.fields.values().map(|field| Input {
                    name: &field.name,
                    ty: &field.ty,
                    default: field.default_value.as_deref(),
                    description: one_line(field.description.as_deref().unwrap_or_default()),
                }));
                self.open.pop();
                schema
            }
            // A custom scalar may be any JSON value.
            (_, definition) => {
                let description = definition.and_then(ExtendedType::description);
                json!({"description": description.map_or_else(|| name.to_string(), |text| one_line(text))})
            }
        }
    }
}

fn to_json(value: &ast::Value) -> Value {
    match value {
        ast::Value::Null | ast::Value::Variable(_) => Value::Null,
        ast::Value::Enum(name) => name.as_str().into(),
        ast::Value::String(text) => text.as_str().into(),
        ast::Value::Boolean(flag) => (*flag).into(),
        ast::Value::Int(number) => number.as_str().parse().unwrap_or_default(),
        ast::Value::Float(number) => number.as_str().parse().unwrap_or_default(),
        ast::Value::List(items) => items.iter().map(|item| to_json(item)).collect(),
        ast::Value::Object(members) => {
            members.iter().map(|(name, member)| (name.to_string(), to_json(member))).collect()
        }
    }
}
