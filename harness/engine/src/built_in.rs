//! How the built-in suites reach the engine.

use std::collections::HashMap;
use std::io;
use std::path::Path;
use std::sync::Arc;

use async_trait::async_trait;
use indexmap::IndexMap;
use itertools::Itertools;
use toolcost_analysis::metrics::Metric;
use toolcost_suite::{
    Backend, BoxError, Condition, Definition, Draw, Drawn, Gateway, OpenServer, Profile, Reach,
    Suite, Variables, Vocabulary,
};

use crate::error::{Error, OrUsageError, UsageError};

/// Takes a line that says what has just been done.
pub type Progress<'a> = &'a dyn Fn(&str) -> io::Result<()>;

/// A built-in suite. Any suite may use its APIs, generators and variables.
#[async_trait(?Send)]
pub trait BuiltIn: Send + Sync {
    /// Its files, and the names that it adds to the suite format.
    fn definition(&self) -> Definition;

    /// The question that one of its generators asks, with the right answer and the scripted plans.
    fn draw(&self, suite: &Suite, draw: &Draw<'_>, seed: u64) -> Result<Drawn, BoxError>;

    /// The value of a variable that it supplies. `None` for any other name.
    fn variable(&self, _name: &str) -> Option<Result<String, BoxError>> {
        None
    }

    /// The hash of a seed's data. `None` for data that is not ours.
    fn data_hash(&self, _seed: u64) -> Result<Option<String>, Error> {
        Ok(None)
    }

    /// Fails if the answers for this seed would not be those of the data that is served.
    fn verify(&self, _suite: &Suite, _seed: u64) -> Result<(), Error> {
        Ok(())
    }

    /// Starts the backend that serves its APIs, if it has one.
    async fn start(&self, _seed: u64) -> Result<Option<Box<dyn Backend>>, Error> {
        Ok(None)
    }

    /// Fetches what it needs from outside. `None` if it needs nothing.
    async fn set_up(&self, _progress: Progress<'_>) -> Option<Result<(), Error>> {
        None
    }
}

/// Every built-in suite, by name.
#[derive(Clone)]
pub struct BuiltIns(IndexMap<&'static str, Arc<dyn BuiltIn>>);

impl BuiltIns {
    pub fn new(all: Vec<Arc<dyn BuiltIn>>) -> Self {
        Self(all.into_iter().map(|built_in| (built_in.definition().name, built_in)).collect())
    }

    pub fn vocabulary(&self) -> Vocabulary {
        Vocabulary {
            built_ins: self.0.values().map(|built_in| built_in.definition()).collect(),
            metrics: Metric::IN_EXPECTATIONS.iter().map(|metric| metric.column()).collect(),
        }
    }

    /// Loads a built-in suite by its name, or a user's by the path of its folder or file.
    pub fn load(&self, name_or_path: impl AsRef<Path>) -> Result<Arc<Suite>, UsageError> {
        Suite::load(name_or_path, &self.vocabulary()).map(Arc::new).or_usage_error()
    }

    /// The built-in suite that this is, and not a user's of the same name.
    pub fn of(&self, suite: &Suite) -> Option<&dyn BuiltIn> {
        self.0.get(suite.name.as_str()).filter(|_| suite.folder().is_none()).map(Arc::as_ref)
    }

    pub fn variables(&self) -> Variables {
        let all = self.0.clone();
        Variables::new(move |name| all.values().find_map(|built_in| built_in.variable(name)))
    }

    /// Runs the generators of a suite's tasks, on one seed's data.
    pub fn generate<'a>(
        &'a self,
        suite: &'a Suite,
        seed: u64,
    ) -> impl Fn(&Draw<'_>) -> Result<Drawn, BoxError> + 'a {
        move |draw| {
            let owner =
                self.0.get(draw.generator.suite).ok_or("no built-in suite has this generator")?;
            owner.draw(suite, draw, seed)
        }
    }

    /// Those whose APIs the conditions read, and those named in `also`.
    pub fn in_use<'a>(
        &self,
        conditions: impl IntoIterator<Item = &'a Condition>,
        also: impl IntoIterator<Item = &'static str>,
    ) -> InUse {
        let apis = conditions.into_iter().filter_map(Condition::built_in_api);
        let names = apis.map(|api| api.suite).chain(also).collect_vec();
        let mut used = self.0.clone();
        used.retain(|name, _| names.contains(name));
        InUse { used, variables: self.variables() }
    }
}

/// The built-in suites that some runs draw on.
#[derive(Clone)]
pub struct InUse {
    used: IndexMap<&'static str, Arc<dyn BuiltIn>>,
    variables: Variables,
}

impl InUse {
    /// `None` if none of the data is ours.
    pub(crate) fn data_hash(&self, seed: u64) -> Result<Option<String>, Error> {
        let hashes = self.used.values().map(|built_in| built_in.data_hash(seed));
        let hashes: Vec<_> = hashes.flatten_ok().try_collect()?;
        Ok(hashes.into_iter().reduce(|first, second| format!("{first}+{second}")))
    }

    pub(crate) fn verify(&self, suite: &Suite, seed: u64) -> Result<(), Error> {
        self.used.values().try_for_each(|built_in| built_in.verify(suite, seed))
    }

    pub async fn start(&self, seed: u64) -> Result<Backends, Error> {
        let mut running = HashMap::new();
        for (name, built_in) in &self.used {
            running.extend(built_in.start(seed).await?.map(|backend| (*name, backend)));
        }
        Ok(Backends { running, variables: self.variables.clone() })
    }
}

/// The running backends of one seed. Dropping them ends whatever they started.
pub struct Backends {
    running: HashMap<&'static str, Box<dyn Backend>>,
    variables: Variables,
}

impl Backends {
    /// A condition's tools.
    pub async fn open(
        &self,
        condition: &Condition,
        profile: Option<Profile>,
        reach: Reach,
    ) -> Result<OpenServer, UsageError> {
        condition.open(reach, profile, self.of(condition), &self.variables).await.or_usage_error()
    }

    pub(crate) fn variables(&self) -> &Variables {
        &self.variables
    }

    /// What answers a condition's GraphQL queries, if it sends any to a built-in backend.
    pub(crate) fn gateway(&self, condition: &Condition) -> Option<Gateway> {
        condition.built_in_api().filter(|api| api.uses_gateway)?;
        self.of(condition).map(Backend::gateway)
    }

    fn of(&self, condition: &Condition) -> Option<&dyn Backend> {
        self.running.get(condition.built_in_api()?.suite).map(Box::as_ref)
    }
}
