//! The MCP servers of a long-lived stack: one for each condition, and one for each of its cells.

use std::sync::Arc;

use toolcost_analysis::weigh::ToolWeight;
use toolcost_mcp_servers::ToolSet;
use toolcost_report::chart::Tone;
use toolcost_suite::kind::ConditionKind;
use toolcost_suite::{Cell, Profile, Protocol, Reach, Suite, Variables};

use super::stack::{Stack, StackError};

pub(super) struct Server {
    /// What follows `/mcp/` in its address.
    pub(super) id: String,
    pub(super) name: String,
    pub(super) condition: String,
    pub(super) description: String,
    pub(super) protocol: Option<Protocol>,
    pub(super) payloads: Payloads,
    /// Its condition with the profile that it answers in, so that fat and lean calls never add up.
    pub(super) counted_as: String,
    /// Calls to these are not recorded.
    pub(super) tools: Arc<dyn ToolSet>,
}

/// Which payload profile a server answers in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Payloads {
    /// Its API has no profiles.
    Same,
    Running,
    Fixed(Profile),
}

impl Server {
    pub(super) fn definition_tokens(&self) -> u64 {
        self.tools.tools().iter().map(|tool| ToolWeight::of(tool).tokens).sum()
    }

    pub(super) fn tone(&self) -> Tone {
        self.protocol.into()
    }

    pub(super) fn is_cell(&self) -> bool {
        matches!(self.payloads, Payloads::Fixed(_))
    }
}

pub(super) async fn open_all(
    suite: &Suite,
    stack: &Stack,
    running: Profile,
    variables: &Variables,
) -> Result<Vec<Server>, StackError> {
    let (outline, mut servers) = (suite.outline(), Vec::new());
    for condition in &suite.conditions {
        // Apollo's server has its own containers.
        if matches!(condition.kind, ConditionKind::Apollo(_))
            || condition.why_not_served().is_some()
        {
            continue;
        }
        // A condition's own address follows the profile that is running.
        let mut condition = condition.clone();
        condition.only_profile = None;
        let cell = |profile| Cell { condition: condition.id.clone(), profile }.to_string();
        let server = |id: String, payloads, counted_as, tools| Server {
            name: outline.cell_name(&id),
            id,
            condition: condition.id.clone(),
            description: condition.description.clone(),
            protocol: condition.protocol(),
            payloads,
            counted_as,
            tools,
        };
        let has_profiles = condition.built_in_api().is_some_and(|api| api.has_profiles);
        servers.push(server(
            condition.id.clone(),
            if has_profiles { Payloads::Running } else { Payloads::Same },
            cell(has_profiles.then_some(running)),
            condition.open(Reach::Directly, None, Some(stack), variables).await?.shared_tools(),
        ));
        for &profile in &condition.profiles {
            let (id, stack) = (cell(Some(profile)), stack.in_profile(profile)?);
            let tools = condition
                .open(Reach::Directly, None, Some(&stack), variables)
                .await?
                .shared_tools();
            servers.push(server(id.clone(), Payloads::Fixed(profile), id, tools));
        }
    }
    Ok(servers)
}
