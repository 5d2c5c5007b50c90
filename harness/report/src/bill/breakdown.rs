//! The whole bill in a few rows that do not overlap, named for people.

use itertools::Itertools;
use serde::Serialize;
use toolcost_bill::cost::Part;
use toolcost_bill::summary::{Bill, OpeningPiece, ToolRow};

/// A tool with less of the bill has no row of its own.
const LEAST_SHARE: f64 = 0.02;
const MOST_TOOLS: usize = 5;
/// What the results of agents' usual tools are, by the tools' names.
const USUAL_TOOLS: [(&str, &[&str]); 5] = [
    ("Files read", &["Read"]),
    (
        "Output of commands",
        &["Bash", "BashOutput", "exec", "exec_command", "shell", "shell_command", "write_stdin"],
    ),
    ("Searches of files", &["Glob", "Grep"]),
    ("Sub-agents' reports", &["Agent", "Task", "TaskOutput"]),
    ("Web pages and searches", &["WebFetch", "WebSearch"]),
];

/// What a row is about. The page colours by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Topic {
    Opening,
    Results,
    Servers,
    Output,
    User,
    Unknown,
}

#[derive(Clone, Serialize)]
pub(super) struct Row {
    pub(super) name: String,
    pub(super) topic: Topic,
    /// In the breakdown's unit.
    pub(super) size: f64,
    pub(super) share: f64,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Unit {
    Dollars,
    Tokens,
}

#[derive(Serialize)]
pub(super) struct Breakdown {
    pub(super) unit: Unit,
    /// The largest first.
    pub(super) rows: Vec<Row>,
    /// The pieces of the first context, with each server's. Empty where the source shows none.
    pub(super) opening: Vec<Row>,
}

impl Unit {
    /// Tokens, where dollars would leave out most calls.
    pub(super) fn for_bill(bill: &Bill) -> Self {
        let unpriced: usize = bill.left_out.unpriced.iter().map(|calls| calls.calls).sum();
        if bill.cost_usd.is_none() || 2 * unpriced > bill.calls {
            Self::Tokens
        } else {
            Self::Dollars
        }
    }

    fn size(self, usd: Option<f64>, tokens: u64) -> f64 {
        if self == Self::Dollars { usd.unwrap_or(0.0) } else { tokens as f64 }
    }
}

impl Breakdown {
    pub(super) fn new(bill: &Bill) -> Self {
        let unit = Unit::for_bill(bill);
        let part = |part: Part| {
            let row = bill.parts.iter().find(|row| row.name == part);
            row.map_or(0.0, |row| unit.size(row.cost_usd, row.tokens.unwrap_or(0)))
        };
        let whole: f64 = bill.parts.iter().map(|row| part(row.name)).sum();
        let row = |name: &str, topic, size: f64| Row {
            name: name.to_owned(),
            topic,
            size,
            share: size / whole,
        };
        let own_pieces =
            bill.opening.iter().filter(|row| !matches!(row.piece, OpeningPiece::Server(_)));
        let opening = own_pieces.map(|row| unit.size(row.cost_usd, row.tokens)).sum();
        let servers = bill.servers.iter().map(|row| unit.size(row.cost_usd, row.tokens)).sum();

        let own_tools = bill.tools.iter().filter(|row| row.tool.server.is_none());
        let tools = own_tools
            .into_grouping_map_by(|row| results_name(row))
            .fold(0.0, |sum, _, row| sum + unit.size(row.cost_usd, row.tokens));
        let tools =
            tools.into_iter().sorted_by(|a, b| b.1.total_cmp(&a.1).then_with(|| a.0.cmp(&b.0)));
        let (large, small): (Vec<_>, Vec<_>) = tools
            .enumerate()
            .partition(|(at, (_, size))| *at < MOST_TOOLS && *size >= whole * LEAST_SHARE);
        let others = if large.is_empty() { "Tool results" } else { "Other tool results" };
        let rows = [
            row("Opening context (prompt, tools)", Topic::Opening, opening),
            row("The model's own output", Topic::Output, part(Part::Output)),
            row("MCP servers", Topic::Servers, servers),
            row(others, Topic::Results, small.iter().map(|(_, (_, size))| size).sum()),
            row("Your messages", Topic::User, part(Part::User)),
            row("Unknown", Topic::Unknown, part(Part::Unknown)),
        ];
        let rows = rows
            .into_iter()
            .chain(large.iter().map(|(_, (name, size))| row(name, Topic::Results, *size)));
        let is_itemised = bill.opening.iter().any(|row| row.piece == OpeningPiece::BuiltInTools);
        let pieces = bill.opening.iter().filter(|_| is_itemised).map(|one| {
            let topic = if matches!(one.piece, OpeningPiece::Server(_)) {
                Topic::Servers
            } else {
                Topic::Opening
            };
            row(&piece_name(&one.piece), topic, unit.size(one.cost_usd, one.tokens))
        });
        Self {
            unit,
            rows: rows
                .filter(|row| row.size > 0.0)
                .sorted_by(|a, b| b.size.total_cmp(&a.size))
                .collect(),
            opening: pieces.filter(|row| row.size > 0.0).collect(),
        }
    }
}

fn results_name(row: &ToolRow) -> String {
    let usual = USUAL_TOOLS.iter().find(|(_, tools)| tools.contains(&row.tool.name.as_str()));
    usual.map_or_else(|| format!("Results of {}", row.tool.name), |(name, _)| (*name).to_owned())
}

fn piece_name(piece: &OpeningPiece) -> String {
    match piece {
        OpeningPiece::SystemPrompt => "system prompt".into(),
        OpeningPiece::BuiltInTools => "built-in tools".into(),
        OpeningPiece::Server(name) => format!("tools of {name}"),
        OpeningPiece::InstructionFiles => "instruction files".into(),
        OpeningPiece::Skills => "skills".into(),
        OpeningPiece::NotItemised => "not itemised".into(),
    }
}
