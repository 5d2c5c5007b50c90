//! The flags that open one cell's tools.

use std::path::PathBuf;

use toolcost_engine::matrix::{DEFAULT_SEED, Selection};
use toolcost_engine::{Backends, UsageError};
use toolcost_fields::trim::Rules;
use toolcost_suite::{Condition, OpenServer, Profile, Reach, Trim};
use toolcost_tasks::airline::{Airline, Hosting};
use toolcost_tasks::{built_ins, built_ins_with};
use toolcost_wrapper::policy::Lean;

use super::parse::parse_profile;
use super::stack_args::LocationArgs;

#[derive(clap::Args)]
pub(super) struct CellArgs {
    /// The suite that the condition belongs to
    #[arg(long, default_value = "airline")]
    suite: PathBuf,
    /// fat or lean, if the condition's name has no profile [default: the first that `run` uses,
    /// or the running stack's]
    #[arg(long, env = "PAYLOAD_PROFILE", value_parser = parse_profile)]
    profile: Option<Profile>,
    /// The seed of the airline's data
    #[arg(long, default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Use the stack that `toolcost up` or compose is running, and start no airline here
    #[arg(long)]
    stack: bool,
    #[command(flatten)]
    location: LocationArgs,
}

/// A cell's tools, which work for as long as this is kept.
pub(super) struct OpenCell {
    pub(super) server: OpenServer,
    /// Whether they reach an API or a server of the user's, and not a built-in one.
    pub(super) is_users_own: bool,
    _backends: Backends,
}

impl CellArgs {
    /// The cell with no wrapper, and its own rules and settings for one. `given` replaces its rules.
    pub(super) async fn open(
        &self,
        name: &str,
        given: Option<Rules>,
    ) -> anyhow::Result<(OpenCell, Option<Rules>, Lean)> {
        let suite = built_ins().load(&self.suite)?;
        let (condition, profile) = Selection::one(&suite, name)?;
        let mut condition = condition.clone();
        let own = condition.trim.take_if(|trim| given.is_some() || matches!(trim, Trim::Same(_)));
        let rules = match own {
            Some(Trim::Same(own)) => given.or(Some(own)),
            _ => given,
        };
        let lean = std::mem::take(&mut condition.lean);
        Ok((self.open_condition(name, &condition, profile).await?, rules, lean))
    }

    async fn open_condition(
        &self,
        name: &str,
        condition: &Condition,
        mut profile: Option<Profile>,
    ) -> anyhow::Result<OpenCell> {
        if let Some(why) = condition.why_not_served() {
            anyhow::bail!(UsageError(format!(
                "{name} {why}, so it can only be run. Name another condition"
            )));
        }
        let stack = match condition.built_in_api() {
            Some(_) => self.location.running_stack(self.stack).await?,
            None => None,
        };
        if stack.is_none() {
            let usual = condition.profiles.first().copied();
            let takes_one =
                usual.is_some() || condition.built_in_api().is_some_and(|api| api.has_profiles);
            profile = profile.or(self.profile.filter(|_| takes_one)).or(usual);
        }
        let airline = Airline::hosted(stack.map(Hosting::Running).unwrap_or_default());
        let backends = built_ins_with(airline).in_use([condition], []).start(self.seed).await?;
        let server = backends.open(condition, profile, Reach::Directly).await?;
        Ok(OpenCell {
            server,
            is_users_own: condition.built_in_api().is_none(),
            _backends: backends,
        })
    }
}
