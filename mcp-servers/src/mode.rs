//! The ways in which an API can be packaged as tools.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

/// How a REST API is packaged.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum OpenApiMode {
    /// One tool per operation.
    Tools,
    /// `openapi_search`, `openapi_describe` and `rest_request`.
    Discovery,
    /// `rest_request` alone, with no access to the document.
    Bare,
    /// `openapi_search`, `openapi_describe` and `run_code`, which runs JavaScript against the API.
    Code,
    /// `read_skill` and `run_cli`, which runs a command line that has `--help` and a jq filter.
    Skill,
}

/// How a GraphQL API is packaged.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum GraphMode {
    /// `schema_search`, `schema_describe` and `graphql_execute`.
    Describe,
    /// One tool per persisted operation.
    Operations,
    /// `search`, which returns SDL fragments, `validate` and `execute`.
    Search,
}
