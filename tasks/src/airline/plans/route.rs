//! Which plan suits each kind of condition.

use serde_json::Value;
use toolcost_mcp_servers::{GraphMode, OpenApiMode};
use toolcost_suite::kind::{Apollo, ConditionKind, GraphApi, GraphQl, OpenApi, RestApi};
use toolcost_suite::{Flow, History, Plan, Planner};

use super::graph::{self, Explorer};
use super::need::Need;
use super::rest_mode::RestMode;
use super::{answer, code, operations, rest, shaped};
use crate::airline::definition::{GRAPH, NAME, REST_GATEWAY, SERVICES};
use crate::airline::questions::Question;

#[derive(Clone, Copy, Debug)]
enum Route {
    Rest(RestMode),
    Graph(Explorer),
    Operations,
    Shaped,
}

/// The plans for one question.
pub(crate) fn planner(question: Question) -> Planner {
    Planner::new(move |kind, strategy| {
        let (route, question) = (Route::of(kind)?, question.clone());
        Some(Plan::new(move |history| route.follow(history, &Need::of(&question, strategy))))
    })
}

impl Route {
    fn of(kind: &ConditionKind) -> Option<Self> {
        match kind {
            ConditionKind::OpenApi(OpenApi {
                api: RestApi::BuiltIn(api),
                mode,
                omit_parameters,
            }) => Some(Self::Rest(match (*api, mode, omit_parameters.as_slice()) {
                (SERVICES, OpenApiMode::Tools, []) => RestMode::Tools,
                (SERVICES, OpenApiMode::Tools, [only]) if only == "fields" => {
                    RestMode::ToolsWithoutFields
                }
                (SERVICES, OpenApiMode::Discovery, []) => RestMode::Discovery,
                (SERVICES, OpenApiMode::Bare, []) => RestMode::Bare,
                (SERVICES, OpenApiMode::Code, []) => RestMode::Code,
                (SERVICES, OpenApiMode::Skill, []) => RestMode::Skill,
                (REST_GATEWAY, OpenApiMode::Tools, omitted) => {
                    RestMode::Gateway { expands: !omitted.iter().any(|name| name == "expand") }
                }
                _ => return None,
            })),
            ConditionKind::GraphQl(GraphQl { api: GraphApi::BuiltIn(GRAPH), mode, .. }) => {
                Some(match mode {
                    GraphMode::Describe => Self::Graph(Explorer::Describe),
                    GraphMode::Search => Self::Graph(Explorer::Search),
                    GraphMode::Operations => Self::Operations,
                })
            }
            ConditionKind::Apollo(Apollo(GraphQl {
                api: GraphApi::BuiltIn(GRAPH),
                operations,
                ..
            })) => Some(if operations.is_empty() {
                Self::Graph(Explorer::Apollo)
            } else {
                Self::Operations
            }),
            ConditionKind::Shaped(shaped) if shaped.backend.suite == NAME => Some(Self::Shaped),
            _ => None,
        }
    }

    fn follow(self, history: &mut History<'_>, need: &Need<'_>) -> Flow<Value> {
        let flights = match self {
            Self::Rest(mode) => {
                mode.discover(history, need)?;
                if mode == RestMode::Code && need.is_expert() {
                    return code::answer(history, need);
                }
                rest::flights(history, need, mode)?
            }
            Self::Graph(explorer) => graph::flights(history, need, explorer)?,
            Self::Operations => operations::flights(history, need)?,
            Self::Shaped => return shaped::answer(history, need),
        };
        answer::from_flights(need, &flights)
    }
}
