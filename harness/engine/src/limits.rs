//! What one run may take.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub max_turns: u32,
    pub timeout: Duration,
    pub max_tokens: Option<u32>,
    pub retries: u32,
}

impl Limits {
    pub const DEFAULT: Self =
        Self { max_turns: 100, timeout: Duration::from_secs(900), max_tokens: None, retries: 5 };
}
