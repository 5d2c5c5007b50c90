//! The page of `toolcost --help`, which groups the commands by what people do with them.

use clap::builder::Styles;
use itertools::Itertools;

struct Group {
    heading: &'static str,
    /// Each command's name, and a summary that fits 80 columns.
    commands: &'static [(&'static str, &'static str)],
}

const GROUPS: &[Group] = &[
    Group {
        heading: "Learn which kind of API is cheaper for an agent",
        commands: &[
            ("run", "Run the benchmark, or a suite of your own, and report"),
            ("report", "Rebuild the report from earlier runs [alias: parse]"),
            ("up", "Serve the example APIs and their MCP servers to any agent"),
            ("grade", "Give a task's prompt for any agent, and grade its reply"),
            ("sweep", "Vary one thing, and see where the cheapest choice changes"),
            ("placement", "Compare an in-process tool with three kinds of MCP server"),
        ],
    },
    Group {
        heading: "Compare ways of offering your own API",
        commands: &[
            ("init", "Write a suite for your API, to use with `run --suite`"),
            ("call", "List a server's tools, or call one and see what its result costs"),
            ("weigh", "Show what a server's tool definitions cost on every turn"),
            ("script", "Write type declarations for scripts, or save a run's calls"),
        ],
    },
    Group {
        heading: "Serve the cheapest way to your agents",
        commands: &[
            ("mcp", "Serve any API as an MCP server, or wrap another server"),
            ("trim", "Learn which fields to withhold from results, and what that saves"),
        ],
    },
    Group {
        heading: "Hold the cost steady in CI",
        commands: &[
            ("budget", "Record a suite's calls and tokens, and fail when they change"),
            ("capture", "Record a suite's tool definitions, and fail when they change"),
        ],
    },
    Group {
        heading: "Check what your agents really spent",
        commands: &[
            ("bill", "Show where the money went, by server, tool and field"),
            ("proxy", "Record the usage of any agent's model calls"),
        ],
    },
    Group {
        heading: "Parts of the stack",
        commands: &[
            ("serve", "Serve one part of the stack, as a container does"),
            ("health", "Check a running stack"),
        ],
    },
    Group {
        heading: "Housekeeping",
        commands: &[
            ("setup", "Say which outside programs are present, and how to get the rest"),
            ("precheck", "Check a model with two small calls before a paid run"),
            ("clean", "Remove what toolcost wrote, except paid runs"),
            ("completions", "Print a shell's completion script"),
        ],
    },
];

/// A template for clap, which by itself lists all commands under one heading.
pub(super) fn template() -> String {
    let styles = Styles::default();
    let (header, literal) = (styles.get_header(), styles.get_literal());
    let line =
        |(name, summary): &(&str, &str)| format!("  {literal}{name:<11}{literal:#}  {summary}\n");
    let section = |Group { heading, commands }: &Group| {
        format!("{header}{heading}:{header:#}\n{}\n", commands.iter().map(line).join(""))
    };
    let groups = GROUPS.iter().map(section).join("");
    format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{groups}{header}Options:{header:#}\n{{options}}{{after-help}}"
    )
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::cli::commands::Cli;

    #[test]
    fn every_command_is_in_exactly_one_group() {
        let cli = Cli::command();
        let shown = cli.get_subcommands().filter(|command| !command.is_hide_set());
        let grouped = GROUPS.iter().flat_map(|group| group.commands).map(|(name, _)| *name);
        assert_eq!(
            grouped.sorted().collect_vec(),
            shown.map(clap::Command::get_name).sorted().collect_vec()
        );
    }

    #[test]
    fn the_page_shows_each_group_and_fits_80_columns() {
        let page = Cli::command().term_width(200).render_help().to_string();
        assert!(GROUPS.iter().all(|group| page.contains(group.heading)), "{page}");
        assert!(page.lines().all(|line| line.chars().count() <= 80), "{page}");
    }
}
