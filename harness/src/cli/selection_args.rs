//! The flags that choose a suite's cells and tasks.

use toolcost_engine::matrix::Selection;
use toolcost_suite::Profile;

use super::parse::parse_profile;

#[derive(clap::Args)]
pub(super) struct SelectionArgs {
    /// The ways of offering the API to run: M-R1, or M-R1-lean for one profile. `all` adds those that are off by default
    #[arg(long, value_name = "LIST", env = "CONDITIONS", num_args = 1..)]
    conditions: Vec<String>,
    /// The tasks to run: M3, or M3@20 for one size. `all` adds those that are off by default
    #[arg(long, value_name = "LIST", env = "TASKS", num_args = 1..)]
    tasks: Vec<String>,
    /// Run the REST conditions in this payload profile only: fat or lean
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
