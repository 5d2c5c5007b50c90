//! A server's tools and one call's result, for the terminal.

use std::fmt;

use itertools::Itertools;
use serde_json::Value;
use toolcost_bill::cost::ReplyCost;
use toolcost_mcp_servers::Tool;
use toolcost_mcp_servers::task_tools::MadeRequest;
use toolcost_proxy::count_tokens;

use crate::figure_table::figure_table;
use crate::number::{counted, fine_percent, shortened};
use crate::text::plain;

const FIELDS_SHOWN: usize = 10;
const REQUEST_CHARS: usize = 68;
const DESCRIPTION_CHARS: usize = 160;

/// Each tool with its arguments, and the start of its description.
pub fn tools_text(tools: &[Tool]) -> String {
    if tools.is_empty() {
        return "The server lists no tools.".into();
    }
    let entry = |tool: &Tool| {
        let schema = &tool.input_schema;
        let required =
            schema.get("required").and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
        let names = schema
            .get("properties")
            .and_then(Value::as_object)
            .into_iter()
            .flat_map(|all| all.keys());
        let mark = |name: &String| if required.iter().any(|one| one == name) { "" } else { "?" };
        let arguments = names.map(|name| format!("{name}{}", mark(name))).join(", ");
        let description = tool.description.split_whitespace().join(" ");
        let more = if description.chars().count() > DESCRIPTION_CHARS { "…" } else { "" };
        let lines = [
            format!("{}({arguments})", tool.name),
            format!("    {description:.DESCRIPTION_CHARS$}{more}"),
        ];
        lines.iter().filter(|line| !line.trim().is_empty()).map(|line| plain(line)).join("\n")
    };
    tools.iter().map(entry).join("\n")
}

pub fn reply_text(cost: &ReplyCost) -> impl fmt::Display {
    fmt::from_fn(|f| {
        writeln!(f, "{}\n", cost.text.lines().map(plain).join("\n"))?;
        let what = if cost.is_error { "The call failed. Its error has" } else { "The result has" };
        write!(f, "{what} {} tokens ({}) in {} bytes.", cost.tokens, cost.tokenizer, cost.bytes)?;
        if cost.fields.is_empty() || cost.is_error {
            return Ok(());
        }
        let rows = cost.fields.iter().take(FIELDS_SHOWN);
        let rows = rows.map(|field| {
            vec![plain(&field.path), field.tokens.to_string(), fine_percent(field.share)]
        });
        writeln!(f, " Its largest fields, of {}:", cost.fields.len())?;
        write!(f, "{}", figure_table(["field", "tokens", "share"], rows).trim_fmt())
    })
}

/// The requests that a task tool made.
pub fn requests_text(requests: &[MadeRequest]) -> String {
    let tokens = requests.iter().map(|request| count_tokens(&request.text)).collect_vec();
    let rows = requests.iter().zip(&tokens).map(|(MadeRequest { name, arguments, .. }, tokens)| {
        vec![shortened(&plain(&format!("{name} {arguments}")), REQUEST_CHARS), tokens.to_string()]
    });
    format!(
        "The tool made {}. Their results have {} tokens, which the model does not read:\n{}",
        counted(requests.len(), "request"),
        tokens.iter().sum::<u64>(),
        figure_table(["request", "tokens"], rows).trim_fmt()
    )
}
