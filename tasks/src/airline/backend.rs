//! A stack's APIs, by the names that suites know them by.

use std::sync::Arc;

use itertools::Itertools;
use tokio::process::Command;
use toolcost_field_spec::Service;
use toolcost_mcp_servers::{Document, Options, RestService, ToolSet};
use toolcost_process::isolated_command;
use toolcost_suite::{Backend, BoxError, Gateway, Profile};
use url::Url;

use super::definition::{REST_GATEWAY, SHAPED_OVER_GRAPH};
use super::shaped_tools::{ShapedApi, shaped_tools};
use super::stack::{Stack, StackPart};

impl Backend for Stack {
    fn rest(
        &self,
        api: &str,
        profile: Option<Profile>,
    ) -> Result<(Vec<RestService>, Options), BoxError> {
        let service = |name: String, part: StackPart, text: String| {
            Ok::<_, BoxError>(RestService::from_text(&name, text, self.url(part, profile)?)?)
        };
        if api == REST_GATEWAY.name {
            let gateway = service(
                "gateway".into(),
                StackPart::RestGateway,
                self.documents().gateway_openapi(),
            )?;
            return Ok((vec![gateway], Options::default()));
        }
        let services = Service::ALL.into_iter().map(|own| {
            service(own.to_string(), StackPart::rest(own), self.documents().openapi(own))
        });
        Ok((services.try_collect()?, Options { root_lists_paths: true, ..Options::default() }))
    }

    fn graph(&self, api: &str) -> Result<(Document, Url), BoxError> {
        Ok((Document::new(api, self.documents().api_sdl()), self.url(StackPart::Router, None)?))
    }

    fn shaped_tools(&self, backend: &str) -> Result<Arc<dyn ToolSet>, BoxError> {
        let url = |part| self.url(part, None);
        let api = if backend == SHAPED_OVER_GRAPH.name {
            ShapedApi::Graph(url(StackPart::Router)?)
        } else {
            ShapedApi::Rest {
                scheduling: url(StackPart::SchedulingRest)?,
                fleet: url(StackPart::FleetRest)?,
                personnel: url(StackPart::PersonnelRest)?,
            }
        };
        Ok(shaped_tools(&api, &Options::default())?)
    }

    /// This program, serving the same tools from this stack.
    fn shaped_command(&self, backend: &str) -> Result<Command, BoxError> {
        let cell = if backend == SHAPED_OVER_GRAPH.name { "M-S1-graphql" } else { "M-S1" };
        let urls = self.urls(None)?;
        let mut command = isolated_command(std::env::current_exe()?);
        command.args(["mcp", cell]).current_dir("/");
        for part in StackPart::backends() {
            command.args(["--url", &format!("{part}={}", urls.at(part, ""))]);
        }
        Ok(command)
    }

    fn gateway(&self) -> Gateway {
        self.gateway
    }
}
