//! The list of the kinds of condition, and a condition's entry in `suite.yaml`. The doc comments
//! on the entry and in the list are the published JSON Schema's text.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use strum::{EnumString, VariantNames};
use toolcost_yaml::{At, List, Word};

use super::apollo::Apollo;
use super::checker::Checker;
use super::command_line::{CommandLine, CommandLineEntry};
use super::graphql::{GraphEntry, GraphQl};
use super::openapi::{OpenApi, OpenApiEntry};
use super::outside::{HttpServer, StdioServer};
use super::server::Server;
use super::shaped::{Shaped, ShapedEntry};
use crate::cell::Profile;

macro_rules! kinds {
    ($($(#[$doc:meta])* $key:ident: $entry:ty => $kind:ident,)*) => {
        /// Which server offers a condition's tools, over which API.
        #[derive(Clone, Debug, PartialEq)]
        pub enum ConditionKind {
            $($(#[$doc])* $kind($kind),)*
        }

        /// One way of offering the API as tools. It has exactly one key that names its kind.
        #[derive(Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub(crate) struct ConditionEntry {
            /// Its name in flags, file names and CSV. Letters, digits, `-`, `_` and `.`.
            pub id: At<String>,
            /// A few plain words that reports call it by.
            pub name: Option<String>,
            /// One line for reports.
            pub description: Option<String>,
            $($(#[$doc])* pub $key: Option<$entry>,)*
            /// Environment variables for `command` or `cli`. Values may use ${NAME}.
            pub env: Option<At<IndexMap<String, At<String>>>>,
            /// Headers for the API or the MCP server. Values may use ${NAME}.
            pub headers: Option<At<IndexMap<String, At<String>>>>,
            /// The payload profiles to measure a built-in REST API in.
            pub profiles: Option<At<List<Word<Profile>>>>,
            /// The one payload profile to measure it in, which is then no part of its cell's name.
            pub profile: Option<At<Word<Profile>>>,
            /// The kinds of an outside server's tools, by name. Tools not listed return data.
            pub tool_kinds: Option<IndexMap<String, Word<KindWord>>>,
            /// The folder under scripts/ that holds its scripts. Defaults to its id.
            pub scripts: Option<At<String>>,
            /// A file of trim rules to serve its tools behind, or a folder with one for each task.
            pub trim: Option<At<String>>,
            /// True to let the model choose a result's fields, with the added argument `_fields`.
            pub select: Option<bool>,
            /// A larger result becomes an outline, and a script pays for the parts that it then asks for.
            pub max_reply_bytes: Option<usize>,
            /// True to offer the files in tools/ beside its own tools, or `only` to offer them alone.
            pub task_tools: Option<At<TaskToolsWord>>,
            /// True to offer task tools that write, over `command` or `url`.
            pub allow_writes: Option<At<bool>>,
            /// True to hold the tools' definitions back until the model searches for them.
            pub tool_search: Option<bool>,
            /// True to give the tools to a sub-agent, to which the agent hands each question.
            pub sub_agent: Option<bool>,
            /// False to run it only when --conditions names it.
            pub default: Option<bool>,
            /// True to report it beside the comparison and not in it.
            pub apart: Option<bool>,
            /// The tasks that it cannot answer, by id, each with the missing field or operation.
            pub unable: Option<IndexMap<String, At<String>>>,
        }

        impl ConditionKind {
            /// Checks whichever kinds the entry has keys for.
            pub(crate) fn check_each(
                entry: &ConditionEntry,
                checker: &mut Checker<'_>,
            ) -> Vec<(&'static str, Option<Option<Self>>)> {
                vec![$((
                    stringify!($key),
                    entry.$key.as_ref().map(|own| $kind::check(own, checker).map(Self::$kind)),
                ),)*]
            }

            pub(crate) fn server(&self) -> &dyn Server {
                match self {
                    $(Self::$kind(server) => server,)*
                }
            }
        }
    };
}

kinds! {
    /// The built-in server, over an OpenAPI document.
    openapi: At<OpenApiEntry> => OpenApi,
    /// The built-in server, over a GraphQL schema.
    graphql: At<GraphEntry> => GraphQl,
    /// Apollo MCP Server, over a GraphQL schema.
    apollo: At<GraphEntry> => Apollo,
    /// An MCP server on stdio: the program and its arguments, started in the suite's folder.
    command: At<List<At<String>>> => StdioServer,
    /// An MCP server on Streamable HTTP.
    url: At<String> => HttpServer,
    /// A command-line program offered as one tool, with no MCP server.
    cli: CommandLineEntry => CommandLine,
    /// The tools that are shaped to a built-in suite's questions.
    shaped: ShapedEntry => Shaped,
}

#[derive(Clone, Copy, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum KindWord {
    Data,
    Discovery,
    Computed,
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "true, false or only")]
pub(crate) enum TaskToolsWord {
    Beside(bool),
    Alone(Only),
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Only {
    Only,
}
