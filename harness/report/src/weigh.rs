//! The cost of a server's tool definitions, for the terminal.

use std::fmt;

use comfy_table::Table;
use toolcost_analysis::weigh::{DefinitionCost, ServerCost, SettingsCost, Warning};
use toolcost_bill::dollars;

use crate::figure_table::figure_table;
use crate::number::fine_percent;
use crate::text::plain;

pub fn weigh_text(cost: &DefinitionCost) -> impl fmt::Display {
    fmt::from_fn(|f| {
        if cost.tools.is_empty() {
            writeln!(f, "The server lists no tools.")?;
        } else {
            writeln!(f, "{}", table(cost).trim_fmt())?;
        }
        write!(f, "{}", turn_text(cost))
    })
}

pub fn settings_text(cost: &SettingsCost) -> impl fmt::Display {
    fmt::from_fn(|f| {
        let rows = cost.servers.iter().map(|server| {
            let figures = server.cost.as_ref().map(|own| {
                let counts =
                    [own.tools.len() as u64, own.definition_tokens, own.instruction_tokens];
                let heaviest = own
                    .tools
                    .first()
                    .map(|tool| format!("{} ({})", plain(&tool.name), tool.tokens));
                counts.iter().map(u64::to_string).chain(heaviest).collect()
            });
            [vec![server_name(server)], figures.unwrap_or_else(|| vec!["failed".into()])].concat()
        });
        let header = ["server", "tools", "definitions", "instructions", "heaviest tool"];
        writeln!(f, "{}", figure_table(header, rows).trim_fmt())?;
        let Some(total) = &cost.total else { return Ok(()) };
        let left_out = cost.servers.iter().filter(|server| !server.in_total).map(server_name);
        match left_out.collect::<Vec<_>>().join(", ") {
            names if names.is_empty() => {}
            names => writeln!(f, "\nThe figures below leave out {names}.")?,
        }
        write!(f, "{}", turn_text(total))
    })
}

pub fn server_name(ServerCost { name, project, .. }: &ServerCost) -> String {
    plain(
        &project.as_ref().map_or_else(|| name.clone(), |project| format!("{name} (in {project})")),
    )
}

fn turn_text(cost: &DefinitionCost) -> impl fmt::Display {
    fmt::from_fn(|f| {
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
            write!(
                f,
                "{model} counts that as about {tokens} tokens, which is {} a turn",
                dollars(usd)
            )?;
            match (cost.cached_turn_usd, cost.unmet_cache_minimum) {
                (Some(cached), _) => {
                    write!(f, ", or {} when read from the cache", dollars(cached))?
                }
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
    let rows = cost.tools.iter().chain([&cost.total]).map(|tool| {
        // A name is the server's text, and must not steer the terminal.
        let name = tool.name.escape_debug().to_string();
        let counts = [tool.description_tokens, tool.schema_tokens, tool.tokens];
        let counts = counts.map(|tokens| tokens.to_string());
        [name].into_iter().chain(counts).chain([fine_percent(tool.share)]).collect()
    });
    figure_table(["tool", "description", "schema", "whole", "share"], rows)
}

pub fn warning_text(Warning { tool, refused, message }: &Warning) -> String {
    let verdict = if *refused { "model APIs refuse " } else { "" };
    format!("{verdict}{tool:?}: {message}")
}
