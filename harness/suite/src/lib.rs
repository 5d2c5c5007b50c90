//! The format of suites and scripts: parsing, checking and executing them.
//!
//! A [`Suite`] pairs *conditions* (ways of offering an API as tools) with *tasks* (questions whose
//! answers are known). What the built-in suites add to the format comes in as a [`Vocabulary`].

mod agent_settings;
mod backend;
mod briefing;
mod cell;
mod check;
mod comparison;
mod condition;
mod expected;
mod file;
mod folder;
mod instance;
mod javascript;
pub mod kind;
mod load;
mod load_scripts;
mod open_server;
mod outline;
mod plan;
mod programs;
mod script;
mod suite;
mod task;
mod task_tools;
mod template;
mod trim;
mod variables;
mod vocabulary;

pub use agent_settings::{AgentSettings, CLAUDE_CODE_SEARCH_TOOL, SUB_AGENT_TOOL, sub_agent_tool};
pub use backend::{Backend, BoxError, Gateway};
pub use briefing::Briefing;
pub use cell::{Cell, Profile};
pub use comparison::{Comparison, ComparisonStep, Expectation, MetricName};
pub use condition::{Condition, Reach};
pub use expected::{Evidence, Expected, Fact};
pub use folder::OperationFile;
pub use instance::{Instance, Planner, StateCheck};
pub use javascript::{JavaScript, declarations, editor_settings};
pub use open_server::OpenServer;
pub use outline::{ConditionOutline, Outline, Protocol, TaskToolsOutline};
pub use plan::{
    Call, Exchange, Flow, Found, History, Plan, PlanKind, PlannedCall, Reads, ShownTool, Step,
    Strategy, failed, give_up,
};
pub use programs::{MODEL_KEY_VARIABLES, MissingProgram, OutsideProgram, without_model_keys};
pub use script::{Script, missing_facts};
pub use suite::Suite;
pub use task::{Draw, Drawn, Generate, InstanceError, Task};
pub use template::{Source, Template, UnsetVariable};
pub use toolcost_yaml::Problems;
pub use trim::Trim;
pub use variables::{VariableError, Variables};
pub use vocabulary::{BuiltInApi, Definition, Generator, Vocabulary};
