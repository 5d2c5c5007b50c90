//! What answered a built-in backend's GraphQL queries.

use serde::{Deserialize, Serialize};
use strum::Display;

/// What stood in front of the subgraphs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Gateway {
    Embedded,
    ApolloRouter,
}
