//! What conversations hold before their first message, piece by piece.

use serde::Serialize;

use crate::cost::Part;
use crate::cost::amount::{Amount, most_expensive_first};
use crate::cost::costs::Parts;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "server", rename_all = "snake_case")]
pub enum OpeningPiece {
    /// With the reminders that the agent adds to messages.
    SystemPrompt,
    BuiltInTools,
    /// Its definitions and its instructions.
    Server(String),
    InstructionFiles,
    Skills,
    /// The part "opening context": the source records its size, and not what it is.
    NotItemised,
}

#[derive(Clone, Debug, Serialize)]
pub struct OpeningRow {
    #[serde(flatten)]
    pub piece: OpeningPiece,
    pub cost_usd: Option<f64>,
    pub share: Option<f64>,
    /// Counted on each call that carried them.
    pub tokens: u64,
}

/// The pieces that the sources show. `files` and `skills` are inside the part of the system
/// prompt, and `servers` inside that of the definitions.
pub(super) fn rows<'a>(
    parts: &Parts,
    [files, skills]: [Amount; 2],
    servers: impl Iterator<Item = (&'a str, Amount)>,
    whole: Amount,
) -> Vec<OpeningRow> {
    let servers: Vec<_> =
        servers.map(|(name, cost)| (OpeningPiece::Server(name.into()), cost)).collect();
    let rest = |part: Part, pieces: Amount| parts[part as usize] + pieces.times(-1.0);
    let others = [
        (OpeningPiece::SystemPrompt, rest(Part::System, files + skills)),
        (
            OpeningPiece::BuiltInTools,
            rest(Part::Definitions, servers.iter().map(|(_, cost)| *cost).sum()),
        ),
        (OpeningPiece::InstructionFiles, files),
        (OpeningPiece::Skills, skills),
        (OpeningPiece::NotItemised, parts[Part::Opening as usize]),
    ];
    let shown = others.into_iter().chain(servers).filter(|(_, cost)| cost.tokens >= 0.5);
    let row = |(piece, cost): (_, Amount)| OpeningRow {
        piece,
        cost_usd: cost.usd,
        share: cost.share_of(whole),
        tokens: cost.whole_tokens(),
    };
    let mut rows: Vec<_> = shown.map(row).collect();
    rows.sort_by_key(|row| std::cmp::Reverse(row.tokens));
    most_expensive_first(&mut rows, |row| row.cost_usd);
    rows
}
