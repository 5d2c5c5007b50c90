//! A way of offering an API as tools.

use std::sync::Arc;

use indexmap::IndexMap;
use toolcost_fields::trim::Rules;
use toolcost_mcp_servers::task_tools::{Offer, ToolFile};
use toolcost_mcp_servers::{OpenApiMode, ToolKind};
use toolcost_wrapper::policy::Lean;

use crate::agent_settings::AgentSettings;
use crate::backend::Backend;
use crate::cell::{Cell, Profile};
use crate::instance::Instance;
use crate::javascript::JavaScript;
use crate::kind::{ConditionKind, Context, OpenApi, OpenError, RestApi};
use crate::open_server::OpenServer;
use crate::plan::{History, Plan, PlanKind, Strategy, TaskCall};
use crate::script::Script;
use crate::trim::Trim;
use crate::variables::Variables;
use crate::vocabulary::BuiltInApi;

/// One way of offering an API as tools, on which every task of the suite is tried.
#[derive(Clone, Debug)]
pub struct Condition {
    /// Its id, such as `M-R1`: letters, digits, `-`, `_` and `.`, unique whatever the case.
    pub id: String,
    /// A few words that a stranger understands.
    pub name: Option<String>,
    /// One line for reports.
    pub description: String,
    /// The profiles that it is measured in. Empty when its results do not depend on one.
    pub profiles: Vec<Profile>,
    /// The profile of a condition that has one cell, named without it.
    pub only_profile: Option<Profile>,
    /// Which server offers the tools, over which API.
    pub kind: ConditionKind,
    /// The kinds of an outside server's tools, by name. Tools not listed return data.
    pub tool_kinds: IndexMap<String, ToolKind>,
    pub trim: Option<Trim>,
    pub lean: Lean,
    pub task_tools: Option<ServedTools>,
    pub agent: AgentSettings,
    /// False for a condition that runs only when asked for.
    pub by_default: bool,
    /// Whether it is reported beside the comparison and not in it.
    pub apart: bool,
    /// The tasks that it cannot answer, by task id, each with what is missing.
    pub unable: IndexMap<String, String>,
    /// The folder under `scripts/` that it shares with others, if it has not its own.
    pub(crate) shared_scripts: Option<String>,
    /// The user's scripts, by instance id.
    pub(crate) scripts: IndexMap<String, UserScript>,
}

#[derive(Clone, Debug)]
pub(crate) enum UserScript {
    Program(JavaScript),
    Calls(Script),
    /// With the tool's code as a script, by which a constant answer is found.
    TaskTool(TaskCall, JavaScript),
}

/// The task tools that a condition offers.
#[derive(Clone, Debug)]
pub struct ServedTools {
    pub files: Arc<[ToolFile]>,
    pub offer: Offer,
}

impl Condition {
    /// `None` for any other design, such as code, trimming or a sub-agent.
    pub fn protocol(&self) -> Option<crate::Protocol> {
        use toolcost_mcp_servers::OpenApiMode::{Bare, Discovery, Tools};
        match &self.kind {
            _ if self.trim.is_some() || self.task_tools.is_some() => None,
            _ if self.lean.is_on() || self.agent != AgentSettings::default() => None,
            ConditionKind::OpenApi(api) if matches!(api.mode, Tools | Discovery | Bare) => {
                Some(crate::Protocol::Rest)
            }
            ConditionKind::GraphQl(_) | ConditionKind::Apollo(_) => Some(crate::Protocol::GraphQl),
            _ => None,
        }
    }

    /// One cell per profile, or a single cell where none applies.
    pub fn cells(&self) -> Vec<Cell> {
        let cell = |profile| Cell { condition: self.id.clone(), profile };
        match self.profiles.as_slice() {
            [] => vec![cell(None)],
            profiles => profiles.iter().copied().map(Some).map(cell).collect(),
        }
    }

    /// The built-in API that it reads, if any.
    pub fn built_in_api(&self) -> Option<BuiltInApi> {
        self.kind.server().built_in_api()
    }

    /// Whether the requests that a call makes to the API can be counted.
    pub fn shows_traffic(&self) -> bool {
        self.kind.server().shows_traffic()
    }

    /// Whether the built-in agent calls its tools as functions, with no MCP on the path.
    pub fn is_called_directly(&self) -> bool {
        self.kind.server().is_called_directly()
    }

    /// The plan for an instance, if there is one. A script in the suite's folder is the expert's.
    pub fn plan(&self, instance: &Instance, strategy: Strategy) -> Option<Plan> {
        if self.unable.contains_key(&instance.task) {
            return None;
        }
        match self.scripts.get(&instance.id).filter(|_| strategy == Strategy::Expert) {
            Some(UserScript::Program(script)) => {
                Some(script.plan_for_task(None, instance.state.is_some()))
            }
            Some(UserScript::TaskTool(call, script)) => {
                Some(script.plan_for_task(Some(call.clone()), instance.state.is_some()))
            }
            Some(UserScript::Calls(script)) => {
                let (script, instance) = (script.clone(), instance.clone());
                let replay = move |history: &mut History<'_>| script.replay(history, &instance);
                Some(Plan::of(PlanKind::Calls, replay))
            }
            None => (instance.planner.as_ref()?.0)(&self.kind, strategy),
        }
    }

    /// Texts that change whenever one of its scripts does.
    pub fn script_texts(&self) -> impl Iterator<Item = String> {
        self.scripts.iter().map(|(task, script)| match script {
            UserScript::Program(script) | UserScript::TaskTool(_, script) => {
                format!("{task} {}", script.source())
            }
            UserScript::Calls(script) => format!("{task} {script:?}"),
        })
    }

    /// The JavaScript that serves this instance, if any does.
    pub fn program(&self, instance: &str) -> Option<&JavaScript> {
        match self.scripts.get(instance)? {
            UserScript::Program(script) | UserScript::TaskTool(_, script) => Some(script),
            UserScript::Calls(_) => None,
        }
    }

    /// The tasks that it answers with one call of a task tool.
    pub(crate) fn tasks_of_tools(&self) -> impl Iterator<Item = &String> {
        self.scripts
            .iter()
            .filter(|(_, script)| matches!(script, UserScript::TaskTool(..)))
            .map(|(task, _)| task)
    }

    /// Whether the two offer the same, but for task tools.
    pub(crate) fn has_same_server(&self, other: &Self) -> bool {
        let trim = |one: &Self| one.trim.as_ref().map(Trim::identity);
        (&self.kind, self.agent, self.only_profile)
            == (&other.kind, other.agent, other.only_profile)
            && (trim(self), self.lean) == (trim(other), other.lean)
    }

    /// The name of its folder under `scripts/`.
    pub(crate) fn script_folder(&self) -> &str {
        self.shared_scripts.as_deref().unwrap_or(&self.id)
    }

    /// The same API with one tool for each operation, if it is the user's own REST API.
    pub(crate) fn as_plain_api(&self) -> Option<Self> {
        let ConditionKind::OpenApi(OpenApi { api: api @ RestApi::Own(_), .. }) = &self.kind else {
            return None;
        };
        let plain =
            OpenApi { api: api.clone(), mode: OpenApiMode::Tools, omit_parameters: Vec::new() };
        Some(Self {
            kind: ConditionKind::OpenApi(plain),
            trim: None,
            lean: Lean::default(),
            task_tools: None,
            ..self.clone()
        })
    }

    /// Its tools, reached as `reach` says. `backend` serves its [`Self::built_in_api`]. Dropping the
    /// tools ends any process that they started.
    pub async fn open(
        &self,
        reach: Reach,
        profile: Option<Profile>,
        backend: Option<&dyn Backend>,
        variables: &Variables,
    ) -> Result<OpenServer, OpenError> {
        let context = Context {
            condition: &self.id,
            is_wrapped: self.trim.is_some() || self.lean.is_on(),
            tool_kinds: &self.tool_kinds,
            profile: profile.or(self.only_profile),
            backend,
            variables,
        };
        let opened = match reach {
            Reach::Directly => self.kind.server().open(&context).await,
            Reach::ByItsTransport => self.kind.server().connect(&context).await,
        };
        let opened = match (opened, &self.task_tools) {
            (Ok(server), Some(ServedTools { files, offer })) => {
                server.with_task_tools(files, *offer).await.map_err(Into::into)
            }
            (opened, _) => opened,
        };
        let trimmed = opened.and_then(|server| match &self.trim {
            Some(Trim::Same(rules)) => Ok(server.wrapped(rules.clone(), self.lean)),
            Some(Trim::Missing(file)) => Err(OpenError::NoRules(file.clone())),
            None if self.lean.is_on() => Ok(server.wrapped(Rules::default(), self.lean)),
            Some(Trim::ByTask(_)) | None => Ok(server),
        });
        trimmed.map_err(|cause| OpenError::Condition { id: self.id.clone(), source: cause.into() })
    }

    /// Why it can be run but not served, if that is so.
    pub fn why_not_served(&self) -> Option<&'static str> {
        match self.agent {
            _ if self.varies_by_task() => Some("has other trim rules for each task"),
            AgentSettings { sub_agent: true, .. } => Some("has the agent start a sub-agent"),
            AgentSettings { tool_search: true, .. } => Some("has the agent defer its tools"),
            _ => None,
        }
    }

    /// Whether its tools differ from task to task.
    pub fn varies_by_task(&self) -> bool {
        matches!(self.trim, Some(Trim::ByTask(_)))
    }

    /// The server that [`Self::open`] gave, as one run of this task has it. Each run is a client of
    /// its own to the wrapper.
    pub fn for_run(&self, server: &OpenServer, task: &str) -> OpenServer {
        match &self.trim {
            Some(Trim::ByTask(all)) => {
                server.wrapped(all.get(task).cloned().unwrap_or_default(), self.lean)
            }
            _ => server.new_session(),
        }
    }
}

/// How a condition's tools are reached.
#[derive(Clone, Copy)]
pub enum Reach {
    /// With no transport of ours in front, ready to be served.
    Directly,
    /// As a run does: over the transport that the condition names, if it names one.
    ByItsTransport,
}
