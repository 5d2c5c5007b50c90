//! Asks before money is spent.

use std::io::IsTerminal;

use anyhow::bail;
use toolcost_engine::UsageError;

pub(super) fn confirm() -> anyhow::Result<()> {
    if !std::io::stdin().is_terminal() {
        bail!(UsageError(
            "these runs cost money, and no terminal can confirm them. Add --yes".into()
        ));
    }
    #[allow(clippy::print_stderr, reason = "the question is ours, and ends in no line break")]
    {
        eprint!("Start these paid runs? [y/N] ");
    }
    let mut reply = String::new();
    std::io::stdin().read_line(&mut reply)?;
    match reply.trim().to_lowercase().as_str() {
        "y" | "yes" => Ok(()),
        _ => bail!("nothing was run"),
    }
}
