//! `suite.yaml` as it is written. The doc comments here are the published JSON Schema's text.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};
use strum::{EnumString, VariantNames};
use toolcost_mcp_servers::{GraphMode, OpenApiMode};

use super::condition::{ShapedBackend, Transport};
use super::task::Generator;
use crate::cell::PayloadProfile;
use crate::comparison::Comparison;
use crate::yaml::{At, List, Word};

/// A toolcost suite: ways of packaging an API as tools, and questions to ask over each.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "toolcost suite")]
pub(super) struct SuiteFile {
    /// The format's version, 1.
    #[schemars(range(min = 1, max = 1))]
    #[serde(rename = "version")]
    _version: u32,
    /// Names the folders under runs/ and results/. Letters, digits, `-`, `_` and `.`.
    pub name: At<String>,
    /// What the suite measures.
    pub description: Option<String>,
    /// The system prompt of every run. It should name no tool.
    pub system_prompt: Option<String>,
    /// A regular expression for the API's record ids, by which chains of calls are traced.
    pub id_pattern: Option<At<String>>,
    /// By how many percent result tokens may move before `budget check` fails, such as `5%`.
    pub tolerance: Option<At<Percent>>,
    /// The ways in which the API is packaged.
    pub conditions: At<Vec<At<ConditionEntry>>>,
    /// The questions.
    pub tasks: At<Vec<At<TaskEntry>>>,
    /// How the results are to be compared: baseline, families, steps and expectations.
    pub compare: Option<At<Comparison>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a percentage, such as 5%")]
pub(super) enum Percent {
    Number(f64),
    Text(String),
}

/// One packaging. It has exactly one of openapi, graphql, apollo, shaped, command, url and cli.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ConditionEntry {
    /// Its name in flags and reports. Letters, digits, `-`, `_` and `.`.
    pub id: At<String>,
    /// One line for reports.
    pub description: Option<String>,
    /// The built-in server, over an OpenAPI document.
    pub openapi: Option<At<OpenApiEntry>>,
    /// The built-in server, over a GraphQL schema.
    pub graphql: Option<At<GraphEntry>>,
    /// Apollo MCP Server, over a GraphQL schema.
    pub apollo: Option<At<GraphEntry>>,
    /// The tools shaped to the airline's questions.
    pub shaped: Option<ShapedEntry>,
    /// An MCP server on stdio: the program and its arguments, started in the suite's folder.
    pub command: Option<At<List<At<String>>>>,
    /// An MCP server on Streamable HTTP.
    pub url: Option<At<String>>,
    /// A command-line program offered as one tool, with no MCP server.
    pub cli: Option<CliEntry>,
    /// Environment variables for `command` or `cli`. Values may use ${NAME}.
    pub env: Option<At<IndexMap<String, At<String>>>>,
    /// Headers for the API or the MCP server. Values may use ${NAME}.
    pub headers: Option<At<IndexMap<String, At<String>>>>,
    /// The payload profiles to measure the airline's REST services in.
    pub profiles: Option<At<List<Word<PayloadProfile>>>>,
    /// The kinds of an outside server's tools, by name. Tools not listed return data.
    pub tool_kinds: Option<IndexMap<String, Word<KindWord>>>,
    /// False to run it only when --conditions names it.
    pub default: Option<bool>,
    /// True to report it beside the comparison and not in it.
    pub apart: Option<bool>,
    /// The tasks that it cannot answer, by id, each with the missing field or operation.
    pub unable: Option<IndexMap<String, At<String>>>,
}

#[derive(Clone, Copy, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(super) enum KindWord {
    Data,
    Discovery,
    Computed,
}

#[derive(Clone, Copy, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub(super) enum BuiltInApi {
    Airline,
    AirlineGateway,
}

/// A REST API: either `spec` and `base_url`, or a built-in `api`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct OpenApiEntry {
    /// How the API is packaged.
    pub mode: Word<OpenApiMode>,
    /// The OpenAPI document: a URL, or a path from the suite's folder. May use ${NAME}.
    pub spec: Option<At<String>>,
    /// Where requests go. May use ${NAME}.
    pub base_url: Option<At<String>>,
    /// A built-in API.
    pub api: Option<Word<BuiltInApi>>,
    /// Keep only operations with one of these tags.
    pub tags: Option<List<String>>,
    /// Keep only operations under one of these paths.
    pub paths: Option<List<String>>,
    /// Optional parameters that the tools do not offer.
    pub omit_parameters: Option<List<String>>,
    /// True to offer methods that change data.
    pub allow_writes: Option<bool>,
}

/// A GraphQL API: either an `endpoint`, or a built-in `api`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct GraphEntry {
    /// How the API is packaged. Apollo MCP Server has `operations` and `search`.
    pub mode: Word<GraphMode>,
    /// The SDL: a URL, or a path from the suite's folder. Without it, the endpoint is introspected.
    pub schema: Option<At<String>>,
    /// Where operations go. May use ${NAME}.
    pub endpoint: Option<At<String>>,
    /// A built-in API.
    pub api: Option<Word<BuiltInApi>>,
    /// For the mode `operations`: a folder of .graphql files, from the suite's folder.
    pub operations: Option<At<String>>,
    /// True to allow mutations.
    pub allow_writes: Option<bool>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ShapedEntry {
    /// The airline backend that the tools read.
    pub backend: Word<ShapedBackend>,
    /// How calls reach the tools.
    pub transport: Option<Word<Transport>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct CliEntry {
    /// The program and its fixed arguments. The model adds the rest.
    pub command: At<List<At<String>>>,
    /// What the model is told about it.
    pub description: String,
}

/// One question. It has either `expected` or a `generator`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct TaskEntry {
    /// Its name in flags and reports. Letters, digits, `-`, `_` and `.`.
    pub id: At<String>,
    /// One line for reports.
    pub description: Option<String>,
    /// The question. It should name no tool.
    pub prompt: At<String>,
    /// The answer's shape, which ends the prompt. By default it is derived from `expected`.
    pub answer_shape: Option<String>,
    /// The right answer.
    pub expected: Option<At<ExpectedEntry>>,
    /// A built-in source of questions and right answers.
    pub generator: Option<At<Word<Generator>>>,
    /// For a generator: the numbers of records to ask about.
    pub sizes: Option<At<List<u32>>>,
    /// Further sizes, which run only when asked for by their exact id.
    pub extra_sizes: Option<At<List<u32>>>,
    /// The fields that the task needs, join keys included.
    pub evidence: Option<List<String>>,
    /// For verdicts and sets: by id, the fields and values that the verdict rests on.
    pub facts: Option<At<IndexMap<String, Map<String, Value>>>>,
    /// Replaces the suite's id_pattern for this task.
    pub id_pattern: Option<At<String>>,
}

/// The right answer: exactly one of values, records, verdicts and set.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ExpectedEntry {
    /// One object. It may nest, and arrays inside it are unordered.
    pub values: Option<Map<String, Value>>,
    /// Flat objects, in any order.
    pub records: Option<Vec<At<Map<String, Value>>>>,
    /// For `records`: the field that identifies one. Defaults to the first.
    pub key: Option<String>,
    /// True or false for each id.
    pub verdicts: Option<IndexMap<String, bool>>,
    /// The ids that belong in the answer, in any order.
    #[schemars(with = "Option<Vec<Id>>")]
    pub set: Option<Vec<String>>,
    /// For `set`: every candidate, members included.
    #[schemars(with = "Option<Vec<Id>>")]
    pub among: Option<Vec<String>>,
}

/// Ids are read as text, also where they are written as numbers.
struct Id;

impl JsonSchema for Id {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Id".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "type": ["string", "integer"] })
    }
}
