//! Asks before money is spent, or someone else's program is started.

use std::io::IsTerminal;

use anyhow::bail;
use toolcost_engine::UsageError;

pub(super) fn confirm_spending() -> anyhow::Result<()> {
    confirm("these runs cost money", "Start these paid runs?")
}

/// `reason` completes "…, and no terminal can confirm them".
pub(super) fn confirm(reason: &str, question: &str) -> anyhow::Result<()> {
    if !std::io::stdin().is_terminal() {
        bail!(UsageError(format!("{reason}, and no terminal can confirm them. Add --yes")));
    }
    #[allow(clippy::print_stderr, reason = "the question is ours, and ends in no line break")]
    {
        eprint!("{question} [y/N] ");
    }
    let mut reply = String::new();
    std::io::stdin().read_line(&mut reply)?;
    match reply.trim().to_lowercase().as_str() {
        "y" | "yes" => Ok(()),
        _ => bail!("nothing was run"),
    }
}
