//! The lines of the token bill.

use serde::Serialize;
use strum::{Display, VariantArray};

/// A line of the token bill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum BillPart {
    #[strum(to_string = "tool definitions")]
    Definitions,
    #[strum(to_string = "prompt")]
    Prompt,
    #[strum(to_string = "discovery")]
    Discovery,
    #[strum(to_string = "answer data")]
    Answer,
    #[strum(to_string = "evidence and keys")]
    Evidence,
    #[strum(to_string = "unused fields")]
    Unused,
    #[strum(to_string = "errors")]
    Errors,
    /// Data that is not JSON, and so cannot be split by field.
    #[strum(to_string = "plain text")]
    PlainText,
    #[strum(to_string = "agent's own text")]
    Own,
    /// What the provider counted beyond our tokenizer: its preamble, its markup, its own tokens.
    #[strum(to_string = "framing and tokenizer gap")]
    Framing,
    /// The results of a conversation's earlier questions.
    #[strum(to_string = "earlier results")]
    Earlier,
}

impl BillPart {
    /// Its name in CSV columns and in the report's script.
    pub fn id(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().to_owned()
    }
}
