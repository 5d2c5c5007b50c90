//! The cost of a server's tool definitions, for the terminal.

use std::fmt;

use comfy_table::{CellAlignment, Table, presets};
use toolcost_analysis::weigh::{DefinitionCost, Warning};

use crate::number::fine_percent;

pub fn weigh_text(cost: &DefinitionCost) -> impl fmt::Display {
    fmt::from_fn(|f| {
        if cost.tools.is_empty() {
            writeln!(f, "The server lists no tools.")?;
        } else {
            writeln!(f, "{}", table(cost).trim_fmt())?;
        }
        let model = &cost.priced_as;
        let at_least = if cost.preamble_tokens.is_some() { "" } else { "at least " };
        writeln!(f, "\nEvery turn carries {at_least}{} tokens:", cost.turn_tokens)?;
        writeln!(f, "{:>9}  tool definitions", cost.definition_tokens)?;
        if cost.instruction_tokens > 0 {
            writeln!(f, "{:>9}  the server's instructions", cost.instruction_tokens)?;
        }
        let preamble = cost.preamble_tokens.map_or("unknown".into(), |tokens| tokens.to_string());
        writeln!(f, "{preamble:>9}  the tool preamble of {model}, once\n")?;
        if let Some(usd) = cost.turn_usd {
            let tokens = cost.estimated_turn_tokens;
            write!(f, "{model} counts that as about {tokens} tokens, which is ${usd:.5} a turn")?;
            match (cost.cached_turn_usd, cost.unmet_cache_minimum) {
                (Some(cached), _) => write!(f, ", or ${cached:.5} when read from the cache")?,
                (None, Some(least)) => {
                    write!(f, ", and too little to be cached by itself (the minimum is {least})")?;
                }
                (None, None) => {}
            }
            writeln!(f, ".")?;
        }
        if let Some(share) = cost.context_share {
            writeln!(f, "It fills {} of the context window.", fine_percent(share))?;
        }
        if let Some(gap) = cost.family.unchecked() {
            writeln!(f, "For {model}, {gap}.")?;
        }
        write!(f, "The table is counted with {}, for every model.", cost.tokenizer)
    })
}

fn table(cost: &DefinitionCost) -> Table {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header([
        "tool",
        "description",
        "schema",
        "whole",
        "share",
    ]);
    for tool in cost.tools.iter().chain([&cost.total]) {
        // A name is the server's text, and must not steer the terminal.
        let name = tool.name.escape_debug().to_string();
        let counts = [tool.description_tokens, tool.schema_tokens, tool.tokens];
        let counts = counts.map(|tokens| tokens.to_string());
        table.add_row([name].into_iter().chain(counts).chain([fine_percent(tool.share)]));
    }
    table
        .column_iter_mut()
        .skip(1)
        .for_each(|column| column.set_cell_alignment(CellAlignment::Right));
    table
}

pub fn warning_text(Warning { tool, refused, message }: &Warning) -> String {
    let verdict = if *refused { "model APIs refuse " } else { "" };
    format!("{verdict}{tool:?}: {message}")
}
