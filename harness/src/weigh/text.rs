//! A weighing, for the terminal.

use std::fmt;

use comfy_table::{CellAlignment, Table, presets};

use super::{Warning, Weighing};

impl fmt::Display for Weighing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.tools.is_empty() {
            writeln!(f, "The server lists no tools.")?;
        } else {
            writeln!(f, "{}", self.table().trim_fmt())?;
        }
        let model = &self.priced_as;
        let at_least = if self.preamble_tokens.is_some() { "" } else { "at least " };
        writeln!(f, "\nEvery turn carries {at_least}{} tokens:", self.turn_tokens)?;
        writeln!(f, "{:>9}  tool definitions", self.definition_tokens)?;
        if self.instruction_tokens > 0 {
            writeln!(f, "{:>9}  the server's instructions", self.instruction_tokens)?;
        }
        let preamble = self.preamble_tokens.map_or("unknown".into(), |tokens| tokens.to_string());
        writeln!(f, "{preamble:>9}  the tool preamble of {model}, once\n")?;
        if let Some(usd) = self.turn_usd {
            write!(f, "As {model}, that is ${usd:.5} a turn")?;
            match (self.cached_turn_usd, self.cache_minimum) {
                (Some(cached), _) => write!(f, ", or ${cached:.5} when read from the cache")?,
                (None, Some(least)) if self.turn_tokens < least => {
                    write!(f, ", and too little to be cached by itself (the minimum is {least})")?;
                }
                (None, _) => {}
            }
            writeln!(f, ".")?;
        }
        if let Some(share) = self.context_share {
            writeln!(f, "It fills {:.1}% of the context window.", share * 100.0)?;
        }
        write!(
            f,
            "Counted with {}, which reads roughly 10% to 40% below Claude's tokenizer.",
            self.tokenizer
        )
    }
}

impl Weighing {
    fn table(&self) -> Table {
        let mut table = Table::new();
        table.load_style(presets::NOTHING).set_header([
            "tool",
            "description",
            "schema",
            "whole",
            "share",
        ]);
        let mut add = |name: String, description: u64, schema: u64, whole: u64| {
            let share = format!("{:.1}%", 100.0 * whole as f64 / self.definition_tokens as f64);
            table.add_row([
                name,
                description.to_string(),
                schema.to_string(),
                whole.to_string(),
                share,
            ]);
        };
        for tool in &self.tools {
            // A name is the server's text, and must not steer the terminal.
            let name = tool.name.escape_debug().to_string();
            add(name, tool.description_tokens, tool.schema_tokens, tool.tokens);
        }
        add(
            format!("all {}", self.tools.len()),
            self.tools.iter().map(|tool| tool.description_tokens).sum(),
            self.tools.iter().map(|tool| tool.schema_tokens).sum(),
            self.definition_tokens,
        );
        table
            .column_iter_mut()
            .skip(1)
            .for_each(|column| column.set_cell_alignment(CellAlignment::Right));
        table
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = if self.refused { "model APIs refuse " } else { "" };
        write!(f, "{verdict}{:?}: {}", self.tool, self.message)
    }
}
