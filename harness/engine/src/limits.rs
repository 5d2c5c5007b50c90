//! What one run may take.

use std::time::Duration;

const LONGEST_HEALTHY_WAIT: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub max_turns: u32,
    pub timeout: Duration,
    pub max_tokens: Option<u32>,
    pub retries: u32,
    /// The most tools that the built-in agent offers on Chat Completions.
    pub max_chat_tools: usize,
}

impl Limits {
    pub const DEFAULT: Self = Self {
        max_turns: 100,
        timeout: Duration::from_secs(900),
        max_tokens: None,
        retries: 5,
        max_chat_tools: 128,
    };

    /// Whether a run that timed out did so because of this one wait, and not of its own work.
    pub(crate) fn is_stall(self, wait: Duration) -> bool {
        wait >= (self.timeout / 2).min(LONGEST_HEALTHY_WAIT)
    }
}
