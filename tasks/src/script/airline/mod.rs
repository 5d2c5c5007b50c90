//! The expert and naive plans for the airline's questions.
//!
//! A question becomes a [`Need`]: the fields to read, as a tree from the flight. Each kind of
//! surface has its own way of fetching such trees, and one piece of reasoning turns them into the
//! answer. Nothing here can reach the fixtures or the oracle.

mod answer;
mod code;
mod graph;
mod need;
mod operations;
mod read;
mod rest;
mod rest_surface;
mod schema;
mod shaped;

use serde_json::Value;
use toolcost_mcp_servers::{GraphMode, OpenApiMode};

use self::graph::Explorer;
use self::need::Need;
use self::rest_surface::RestSurface;
use super::Strategy;
use super::talk::{Flow, Talk};
use crate::airline::Question;
use crate::suite::{GraphApi, RestApi, Surface};

#[derive(Debug)]
pub(super) struct AirlinePlan {
    route: Route,
    question: Question,
    strategy: Strategy,
}

#[derive(Clone, Copy, Debug)]
enum Route {
    Rest(RestSurface),
    Graph(Explorer),
    Operations,
    Shaped,
}

impl AirlinePlan {
    pub(super) fn find(surface: &Surface, question: &Question, strategy: Strategy) -> Option<Self> {
        let route = match surface {
            Surface::OpenApi { api, mode, omit_parameters } => {
                Route::Rest(match (api, mode, omit_parameters.as_slice()) {
                    (RestApi::Airline, OpenApiMode::Tools, []) => RestSurface::Tools,
                    (RestApi::Airline, OpenApiMode::Discovery, []) => RestSurface::Discovery,
                    (RestApi::Airline, OpenApiMode::Bare, []) => RestSurface::Bare,
                    (RestApi::Airline, OpenApiMode::Code, []) => RestSurface::Code,
                    (RestApi::AirlineGateway, OpenApiMode::Tools, omitted) => {
                        RestSurface::Gateway { expands: !omitted.iter().any(|it| it == "expand") }
                    }
                    _ => return None,
                })
            }
            Surface::GraphQl { api: GraphApi::Airline, mode, .. } => match mode {
                GraphMode::Describe => Route::Graph(Explorer::Describe),
                GraphMode::Search => Route::Graph(Explorer::Search),
                GraphMode::Operations => Route::Operations,
            },
            Surface::Apollo { api: GraphApi::Airline, operations } if operations.is_empty() => {
                Route::Graph(Explorer::Apollo)
            }
            Surface::Apollo { api: GraphApi::Airline, .. } => Route::Operations,
            Surface::Shaped { .. } => Route::Shaped,
            _ => return None,
        };
        Some(Self { route, question: question.clone(), strategy })
    }

    pub(super) fn run(&self, talk: &mut Talk<'_>) -> Flow<Value> {
        let need = Need::of(&self.question, self.strategy);
        let flights = match self.route {
            Route::Rest(surface) => {
                surface.discover(talk, &need)?;
                if surface == RestSurface::Code && need.is_expert() {
                    return code::answer(talk, &need);
                }
                rest::flights(talk, &need, surface)?
            }
            Route::Graph(explorer) => graph::flights(talk, &need, explorer)?,
            Route::Operations => operations::flights(talk, &need)?,
            Route::Shaped => return shaped::answer(talk, &need),
        };
        answer::from_flights(&need, &flights)
    }
}
