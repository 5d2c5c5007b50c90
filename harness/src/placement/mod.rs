//! Where a capability should live: one tool body, measured in four placements.

mod backend;
mod capability;
mod conversations;
mod dispatch;
mod experiment;
mod hosting;
mod injection;
mod latency;
mod rent;
mod summary;
mod thresholds;

use serde::Serialize;
use strum::{Display, VariantArray};

pub(crate) use experiment::measure;
pub(crate) use hosting::serve;
pub(crate) use injection::PROBES;
pub(crate) use rent::Rules;
pub(crate) use summary::summary;
pub(crate) use thresholds::Upkeep;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, VariantArray, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Placement {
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
    pub(crate) const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
}
