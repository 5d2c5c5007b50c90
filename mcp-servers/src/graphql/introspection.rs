//! Gets a schema from a live endpoint, and turns an introspection result into SDL.

use std::{collections::HashSet, fmt};

use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};
use toolcost_text::excerpt;
use toolcost_wrapper::http_client::without_secrets;
use url::Url;

use crate::api_client::ApiClient;
use crate::{Document, LoadError, Options};

/// Asks only for what every revision of GraphQL has.
const QUERY: &str = "query Introspect { __schema { queryType { name } mutationType { name } types { \
    kind name description interfaces { name } possibleTypes { name } inputFields { ...Input } \
    enumValues(includeDeprecated: true) { name description } \
    fields(includeDeprecated: true) { name description isDeprecated args { ...Input } type { ...Ref } } } } } \
    fragment Input on __InputValue { name description defaultValue type { ...Ref } }";
/// How many lists and non-nulls around a type each attempt can see through. Servers limit the depth
/// of a query, so a deeper one is sent only if a schema needs it.
const WRAPPERS: [usize; 3] = [5, 12, 40];
const TOO_DEEP: &str =
    "a type is wrapped in more lists than the introspection query saw through; give an SDL file";
const BUILT_IN_SCALARS: [&str; 5] = ["Boolean", "Float", "ID", "Int", "String"];

/// Asks `endpoint` for its schema, and gives it as SDL.
pub async fn introspect(endpoint: &Url, options: &Options) -> Result<Document, LoadError> {
    let origin = without_secrets(endpoint);
    let client = ApiClient::new(endpoint, options)?;
    for wrappers in WRAPPERS {
        let inner = " ofType { kind name".repeat(wrappers) + &" }".repeat(wrappers);
        let query = format!("{QUERY} fragment Ref on __Type {{ kind name{inner} }}");
        let body = client.post_graphql(&json!({ "query": query })).await;
        let body = body.map_err(|cause| LoadError::new(&origin, no_schema(&cause)))?;
        let schema = read(&Document::new(&origin, body))?;
        if schema.names_every_type() {
            return Ok(Document::new(origin, schema.to_string()));
        }
    }
    Err(LoadError::new(origin, TOO_DEEP))
}

/// The SDL of an introspection result, with or without its `data` envelope.
pub(super) fn to_sdl(document: &Document) -> Result<Document, LoadError> {
    let schema = Some(read(document)?).filter(Schema::names_every_type);
    Ok(Document::new(
        document.origin(),
        schema.ok_or_else(|| document.fault(TOO_DEEP))?.to_string(),
    ))
}

fn read(document: &Document) -> Result<Schema, LoadError> {
    let mut result: Value = serde_json::from_str(document.text())
        .map_err(|error| document.fault(format!("not valid JSON: {error}")))?;
    let pointer = if result.get("data").is_some() { "/data/__schema" } else { "/__schema" };
    let schema = result.pointer_mut(pointer).map(Value::take).filter(Value::is_object);
    let schema = schema.ok_or_else(|| document.fault(no_schema(document.text())))?;
    let mut schema: Schema =
        serde_json::from_value(schema).map_err(|error| document.fault(error).at(pointer))?;
    schema.move_forbidden_deprecations();
    Ok(schema)
}

fn no_schema(answer: &str) -> String {
    format!(
        "introspection gave no schema; if it is turned off, give an SDL file. The answer was: {}",
        excerpt(answer, 300)
    )
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Schema {
    query_type: Named,
    mutation_type: Option<Named>,
    types: Vec<TypeDefinition>,
}

#[derive(Deserialize)]
struct Named {
    name: String,
    description: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
enum Kind {
    Scalar,
    Object,
    Interface,
    Union,
    Enum,
    InputObject,
    List,
    NonNull,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct TypeDefinition {
    kind: Kind,
    name: String,
    description: Option<String>,
    interfaces: Option<Vec<Named>>,
    possible_types: Option<Vec<Named>>,
    enum_values: Option<Vec<Named>>,
    fields: Option<Vec<Member>>,
    input_fields: Option<Vec<Member>>,
}

/// A field, an argument or an input field.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Member {
    name: String,
    description: Option<String>,
    args: Option<Vec<Member>>,
    r#type: TypeRef,
    default_value: Option<String>,
    is_deprecated: Option<bool>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct TypeRef {
    kind: Kind,
    name: Option<String>,
    of_type: Option<Box<TypeRef>>,
}

impl Schema {
    fn names_every_type(&self) -> bool {
        let members =
            self.types.iter().flat_map(|ty| ty.fields.iter().chain(&ty.input_fields).flatten());
        let mut members = members.flat_map(|member| member.args.iter().flatten().chain([member]));
        members.all(|member| {
            std::iter::successors(Some(&member.r#type), |ty| ty.of_type.as_deref())
                .any(|ty| ty.name.is_some())
        })
    }

    /// GraphQL now forbids deprecating a field that an interface still offers. Some large APIs do so, and
    /// Apollo MCP Server refuses such SDL, so those deprecations move into the description.
    fn move_forbidden_deprecations(&mut self) {
        let interfaces = self.types.iter().filter(|ty| matches!(ty.kind, Kind::Interface));
        let offered: HashSet<_> = interfaces
            .flat_map(|interface| {
                let current = interface
                    .fields
                    .iter()
                    .flatten()
                    .filter(|field| field.is_deprecated != Some(true));
                current.map(|field| (interface.name.clone(), field.name.clone()))
            })
            .collect();
        for TypeDefinition { interfaces, fields, .. } in &mut self.types {
            for field in
                fields.iter_mut().flatten().filter(|field| field.is_deprecated == Some(true))
            {
                let mut interfaces = interfaces.iter().flatten();
                if interfaces.any(|interface| {
                    offered.contains(&(interface.name.clone(), field.name.clone()))
                }) {
                    field.is_deprecated = None;
                    field.description.get_or_insert_default().insert_str(0, "Deprecated. ");
                }
            }
        }
    }
}

impl fmt::Display for Schema {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mutation = self.mutation_type.as_ref().map(|root| format!(" mutation: {}", root.name));
        writeln!(
            f,
            "schema {{ query: {}{} }}",
            self.query_type.name,
            mutation.unwrap_or_default()
        )?;
        let is_own = |ty: &&TypeDefinition| {
            !ty.name.starts_with("__") && !BUILT_IN_SCALARS.contains(&ty.name.as_str())
        };
        self.types.iter().filter(is_own).try_for_each(|definition| writeln!(f, "{definition}"))
    }
}

impl fmt::Display for TypeDefinition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = |list: &Option<Vec<Named>>, prefix: &str, separator: &str| {
            enclosed(prefix, list.iter().flatten().map(|named| &named.name).join(separator), "")
        };
        let block = |lines: String| enclosed(" {\n  ", lines, "\n}");
        let members = block(self.fields.iter().chain(&self.input_fields).flatten().join("\n  "));
        let interfaces = names(&self.interfaces, " implements ", " & ");
        let name = &self.name;
        f.write_str(&quoted(self.description.as_deref()))?;
        match self.kind {
            Kind::Object => write!(f, "type {name}{interfaces}{members}"),
            Kind::Interface => write!(f, "interface {name}{interfaces}{members}"),
            Kind::InputObject => write!(f, "input {name}{members}"),
            Kind::Union => write!(f, "union {name}{}", names(&self.possible_types, " = ", " | ")),
            Kind::Enum => {
                let values = self.enum_values.iter().flatten();
                let mut values =
                    values.map(|value| quoted(value.description.as_deref()) + &value.name);
                write!(f, "enum {name}{}", block(values.join("\n  ")))
            }
            Kind::Scalar | Kind::List | Kind::NonNull => write!(f, "scalar {name}"),
        }
    }
}

impl fmt::Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arguments = enclosed("(", self.args.iter().flatten().join(", "), ")");
        let default = enclosed(" = ", self.default_value.clone().unwrap_or_default(), "");
        let deprecated = if self.is_deprecated == Some(true) { " @deprecated" } else { "" };
        let description = quoted(self.description.as_deref());
        write!(f, "{description}{}{arguments}: {}{default}{deprecated}", self.name, self.r#type)
    }
}

impl fmt::Display for TypeRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.kind, &self.of_type) {
            (Kind::List, Some(item)) => write!(f, "[{item}]"),
            (Kind::NonNull, Some(inner)) => write!(f, "{inner}!"),
            _ => f.write_str(self.name.as_deref().unwrap_or_default()),
        }
    }
}

/// A description and a space. A JSON string is also a GraphQL string.
fn quoted(description: Option<&str>) -> String {
    description
        .filter(|text| !text.is_empty())
        .map(|text| format!("{} ", json!(text)))
        .unwrap_or_default()
}

/// `text` between two marks, or nothing if it is empty.
fn enclosed(before: &str, text: String, after: &str) -> String {
    if text.is_empty() { text } else { format!("{before}{text}{after}") }
}
