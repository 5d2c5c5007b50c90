//! The four placements.

use serde::Serialize;
use strum::{Display, EnumMessage, EnumString, VariantArray};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, VariantArray, EnumString, EnumMessage,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Placement {
    /// A function in the agent's own process.
    InProcess,
    /// A server with this tool alone, on standard input and output.
    McpStdio,
    /// The same on Streamable HTTP.
    McpHttp,
    /// A server of nine tools on Streamable HTTP, of which the agent needs this one.
    McpPlatform,
}

impl Placement {
    /// The first is the baseline of every comparison.
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
}
