//! What every view draws on.

use std::sync::Arc;

use itertools::Itertools;
use tokio::task::spawn_blocking;
use toolcost_engine::matrix::Selection;
use toolcost_field_spec::Fixtures;
use toolcost_suite::{Outline, Suite};

use super::frame::PageError;
use crate::airline::built_in::Airline;
use crate::airline::servers::Server;
use crate::airline::service_settings::ServiceSettings;
use crate::airline::stack::{HealthCheck, LOOK, Stack, StackError, Urls, client};
use crate::airline::watch::Watch;

pub(crate) struct Site {
    pub(super) settings: ServiceSettings,
    pub(super) suite: Arc<Suite>,
    pub(super) outline: Outline,
    pub(super) servers: Vec<Server>,
    pub(super) watch: Arc<Watch>,
    /// Where this process reaches the parts, which may not be where a browser does.
    pub(super) urls: Urls,
    pub(super) client: reqwest::Client,
    pub(super) graph_console: String,
    pub(super) graph_schema: String,
    airline: Arc<Airline>,
}

impl Site {
    pub(in crate::airline) fn new(
        settings: ServiceSettings,
        airline: Arc<Airline>,
        suite: Arc<Suite>,
        stack: &Stack,
        servers: Vec<Server>,
        watch: Arc<Watch>,
    ) -> Result<Self, StackError> {
        Ok(Self {
            settings,
            outline: suite.outline(),
            suite,
            servers,
            watch,
            urls: stack.urls(None)?.clone(),
            client: client()?,
            graph_console: stack.documents().graph_console(LOOK)?,
            graph_schema: stack.documents().api_sdl(),
            airline,
        })
    }

    pub(super) fn server(&self, id: &str) -> Result<&Server, PageError> {
        self.servers.iter().find(|server| server.id.eq_ignore_ascii_case(id)).ok_or_else(|| {
            let condition = Selection::one(&self.suite, id).ok();
            let cause = match condition.and_then(|(condition, _)| condition.why_not_served()) {
                Some(why) => format!("{id} {why}, so only `toolcost run` can measure it"),
                None => format!("There is no server {id:?}"),
            };
            PageError::NotFound(format!("{cause}. Choose from {}.", self.server_ids()))
        })
    }

    /// A server whose calls are counted under this name. A cell comes after its condition, and its
    /// name says more.
    pub(super) fn counted_as(&self, name: &str) -> Option<&Server> {
        self.servers.iter().rfind(|server| server.counted_as == name)
    }

    pub(super) fn server_ids(&self) -> String {
        self.servers.iter().map(|server| &server.id).join(", ")
    }

    /// The servers that hold a condition to one profile each.
    pub(super) fn cells_of(&self, condition: &str) -> Vec<&Server> {
        let cells = self.servers.iter().filter(|server| server.is_cell());
        cells.filter(|server| server.condition == condition).collect()
    }

    /// The data that the stack should be serving. It is drawn when it is first needed.
    pub(super) async fn fixtures(&self) -> Result<Arc<Fixtures>, PageError> {
        let (airline, seed) = (self.airline.clone(), self.settings.seed);
        Ok(spawn_blocking(move || airline.fixtures(seed)).await??)
    }

    pub(super) async fn health(&self) -> Result<HealthCheck, PageError> {
        Ok(HealthCheck::of_backends(self.urls.clone()).await?)
    }
}
