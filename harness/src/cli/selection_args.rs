//! The flags that choose a suite's cells and tasks.

use toolcost_engine::matrix::Selection;
use toolcost_suite::Profile;

use super::parse::parse_profile;

#[derive(clap::Args)]
pub(super) struct SelectionArgs {
    /// Conditions (M-R1) or cells (M-R1-lean), or `all` to include the opt-in ones
    #[arg(long, value_name = "LIST", env = "CONDITIONS", num_args = 1..)]
    conditions: Vec<String>,
    /// Tasks (M3) or single instances (M3@20), or `all` to include the opt-in ones
    #[arg(long, value_name = "LIST", env = "TASKS", num_args = 1..)]
    tasks: Vec<String>,
    /// Run the REST cells in this payload profile only: fat or lean
    #[arg(long, env = "PAYLOAD_PROFILE", value_parser = parse_profile)]
    profile: Option<Profile>,
}

impl SelectionArgs {
    pub(super) fn selection(&self) -> Selection {
        Selection {
            conditions: self.conditions.clone(),
            tasks: self.tasks.clone(),
            profile: self.profile,
        }
    }
}
