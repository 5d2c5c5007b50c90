//! The flags that make any server lean.

use toolcost_wrapper::policy::Lean;

#[derive(clap::Args)]
#[command(next_help_heading = "Smaller results")]
pub(super) struct LeanArgs {
    /// Let the model choose a result's fields, with the added argument _fields
    #[arg(long)]
    select: bool,
    /// Give an outline in place of a larger result. 0 for no limit [default: 100000 for --openapi and
    /// --endpoint without --trim, and otherwise 0]
    #[arg(long, value_name = "N")]
    max_reply_bytes: Option<usize>,
}

impl LeanArgs {
    /// What the flags make of the settings that hold without them.
    pub(super) fn over(&self, usual: Lean) -> Lean {
        Lean {
            selects: self.select || usual.selects,
            max_reply_bytes: self
                .max_reply_bytes
                .or(usual.max_reply_bytes)
                .filter(|bytes| *bytes > 0),
        }
    }
}
