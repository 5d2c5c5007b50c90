//! Reasons to doubt a run.

use strum::{Display, EnumMessage, VariantArray};

/// A doubt. It is shown by name in `raw.csv`, and by its message in the summary.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumMessage, VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Flag {
    #[strum(message = "tool results do not match tool calls, so the run is left out of every mean")]
    Unpaired,
    #[strum(message = "a model call reported no usage, so tokens and cost are unknown")]
    NoUsage,
    #[strum(message = "the price table lacks the model or one of its rates")]
    Unpriced,
    #[strum(message = "usage does not account for the whole bill, so the cost is unknown")]
    Unaccounted,
    #[strum(
        message = "the server billed fewer tokens than it was sent, so it has cut the prompt and the \
                   run is left out of every mean. Raise the server's context window, and run \
                   again with another --out"
    )]
    PromptCut,
    #[strum(message = "a tool result held an image, a sound or a file, whose tokens are unknown")]
    Media,
    #[strum(message = "some model calls failed")]
    FailedCalls,
    #[strum(message = "the conversation started again from its first message")]
    Restarted,
    #[strum(message = "more than one model answered")]
    ModelChanged,
    #[strum(message = "the cache was written and never read")]
    CacheNeverRead,
    #[strum(message = "nothing was cached, though the prompt was long enough for this model")]
    CacheUnused,
    #[strum(message = "the model did not get all that the server sent")]
    Clipped,
    #[strum(message = "the agent added text to tool results")]
    Injected,
    #[strum(message = "the agent changed earlier results in later turns")]
    Rewritten,
    #[strum(message = "the agent did not tell the model that a result was an error")]
    UnmarkedErrors,
    #[strum(message = "the agent did not offer some of the server's tools")]
    DroppedTools,
    #[strum(message = "the agent cut some tools' descriptions")]
    ClippedTools,
    #[strum(message = "the agent offered tools of its own")]
    AddedTools,
    #[strum(message = "the agent added instructions of its own")]
    AddedInstructions,
    #[strum(message = "the answer states something that no result held")]
    Ungrounded,
}

impl Flag {
    /// Whether a run that has it says nothing of its condition.
    pub fn voids_run(self) -> bool {
        matches!(self, Self::Unpaired | Self::PromptCut)
    }
}
