//! The airline as the engine sees it.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use parking_lot::Mutex;
use toolcost_engine::{BuiltIn, Error, OrUsageError, UsageError};
use toolcost_field_spec::{FixtureConfig, Fixtures};
use toolcost_services::BackendConfig;
use toolcost_suite::{Backend, BoxError, Definition, Draw, Drawn, Gateway, Suite};

use super::definition::definition;
use super::generate::generate;
use super::stack::{HealthCheck, Layout, Stack};
use super::stored::check_stored_answers;

/// The airline suite, with a choice of data and of where that is served.
#[derive(Default)]
pub struct Airline {
    /// The data's size and shape. Its seed is not read.
    data: FixtureConfig,
    hosting: Hosting,
    /// By seed.
    drawn: Mutex<HashMap<u64, Arc<Fixtures>>>,
}

/// Where the airline's data is served from.
pub enum Hosting {
    /// This process, with a delay before each read of the store.
    Own { gateway: Gateway, latency: Duration },
    /// A stack in other processes, as it answered a health check.
    Running(HealthCheck),
}

impl Default for Hosting {
    fn default() -> Self {
        Self::Own { gateway: Gateway::Embedded, latency: Duration::ZERO }
    }
}

impl Airline {
    pub fn new(data: FixtureConfig, hosting: Hosting) -> Self {
        Self { data, hosting, drawn: Mutex::default() }
    }

    /// The usual data.
    pub fn hosted(hosting: Hosting) -> Self {
        Self::new(FixtureConfig::default(), hosting)
    }

    pub(super) fn fixtures(&self, seed: u64) -> Result<Arc<Fixtures>, UsageError> {
        let mut drawn = self.drawn.lock();
        if let Some(fixtures) = drawn.get(&seed) {
            return Ok(fixtures.clone());
        }
        let fixtures = Fixtures::generate(FixtureConfig { seed, ..self.data }).or_usage_error()?;
        Ok(drawn.entry(seed).or_insert(fixtures.into()).clone())
    }
}

#[async_trait(?Send)]
impl BuiltIn for Airline {
    fn definition(&self) -> Definition {
        definition()
    }

    fn draw(&self, _: &Suite, draw: &Draw<'_>, seed: u64) -> Result<Drawn, BoxError> {
        generate(draw, &*self.fixtures(seed)?)
    }

    fn data_hash(&self, seed: u64) -> Result<Option<String>, Error> {
        Ok(Some(self.fixtures(seed)?.hash().to_owned()))
    }

    fn verify(&self, suite: &Suite, seed: u64) -> Result<(), Error> {
        let fixtures = self.fixtures(seed)?;
        check_stored_answers(suite, &fixtures).or_usage_error()?;
        match &self.hosting {
            Hosting::Own { .. } => Ok(()),
            Hosting::Running(health) => Ok(health.verify(Some(&fixtures))?),
        }
    }

    async fn start(&self, seed: u64) -> Result<Option<Box<dyn Backend>>, Error> {
        Ok(Some(Box::new(match self.hosting {
            Hosting::Running(ref health) => Stack::elsewhere(health.running()?)?,
            Hosting::Own { gateway, latency } => {
                let config = BackendConfig { latency, ..BackendConfig::new(self.fixtures(seed)?) };
                Stack::start(config, Layout { fixed: None, gateway }).await?
            }
        })))
    }
}
