//! The period before the one that was asked for.

use serde::Serialize;

use super::figures::{Bill, PartRow, Selection, ServerRow, ToolRow};
use super::left_out::LeftOut;

/// As those figures of a [`Bill`]. Its tools have no fields.
#[derive(Debug, Serialize)]
pub struct Previous {
    pub selection: Selection,
    pub conversations: usize,
    pub calls: usize,
    pub cost_usd: Option<f64>,
    pub cost_per_call_usd: Option<f64>,
    pub cost_per_conversation_usd: Option<f64>,
    pub parts: Vec<PartRow>,
    pub servers: Vec<ServerRow>,
    pub tools: Vec<ToolRow>,
    pub left_out: LeftOut,
}

impl From<Bill> for Previous {
    fn from(bill: Bill) -> Self {
        let without_fields = |tool| ToolRow { fields: Vec::new(), ..tool };
        Self {
            selection: bill.selection,
            conversations: bill.conversations,
            calls: bill.calls,
            cost_usd: bill.cost_usd,
            cost_per_call_usd: bill.cost_per_call_usd,
            cost_per_conversation_usd: bill.cost_per_conversation_usd,
            parts: bill.parts,
            servers: bill.servers,
            tools: bill.tools.into_iter().map(without_fields).collect(),
            left_out: bill.left_out,
        }
    }
}
