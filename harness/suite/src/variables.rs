//! Fills in the variables of a suite's templates.

use std::sync::Arc;

use indexmap::IndexMap;
use reqwest::header::{HeaderMap, HeaderName, HeaderValue};
use url::Url;

use crate::backend::BoxError;
use crate::programs::MODEL_KEY_VARIABLES;
use crate::template::{Source, Template, UnsetVariable};

type Supplied = Option<Result<String, BoxError>>;

/// The built-in suites' own variables, then the environment's, but never a model's key.
#[derive(Clone)]
pub struct Variables(Arc<dyn Fn(&str) -> Supplied + Send + Sync>);

#[derive(Debug, thiserror::Error)]
pub enum VariableError {
    #[error(transparent)]
    Unset(UnsetVariable),
    /// A built-in suite owns the variable, and has no value for it.
    #[error(transparent)]
    BuiltIn(BoxError),
    #[error("{0} is not a URL. Start it with http:// or https://")]
    NotUrl(Template),
    #[error("the header {name:?} holds a character that HTTP does not allow")]
    Header { name: String, source: BoxError },
}

impl Variables {
    /// `built_in` gives `None` for a variable that is not its own.
    pub fn new(built_in: impl Fn(&str) -> Supplied + Send + Sync + 'static) -> Self {
        Self(Arc::new(built_in))
    }

    pub(crate) fn text(&self, template: &Template) -> Result<String, VariableError> {
        template.resolve_with(|name| self.get(name)).map_err(|unset| self.why(unset))
    }

    pub(crate) fn place(&self, source: &Source) -> Result<String, VariableError> {
        source.resolve_with(|name| self.get(name)).map_err(|unset| self.why(unset))
    }

    pub(crate) fn url(&self, template: &Template) -> Result<Url, VariableError> {
        let url = Url::parse(&self.text(template)?).ok().filter(Url::has_host);
        url.ok_or_else(|| VariableError::NotUrl(template.clone()))
    }

    pub fn headers(
        &self,
        templates: &IndexMap<String, Template>,
    ) -> Result<HeaderMap, VariableError> {
        let header = |(name, template): (&String, &Template)| {
            let invalid = |source| VariableError::Header { name: name.clone(), source };
            let mut value = HeaderValue::try_from(self.text(template)?.trim())
                .map_err(|cause| invalid(cause.into()))?;
            value.set_sensitive(true);
            Ok((HeaderName::try_from(name).map_err(|cause| invalid(cause.into()))?, value))
        };
        templates.iter().map(header).collect()
    }

    fn get(&self, name: &str) -> Option<String> {
        match (self.0)(name) {
            Some(supplied) => supplied.ok(),
            None => std::env::var(name).ok().filter(|_| !MODEL_KEY_VARIABLES.contains(&name)),
        }
    }

    fn why(&self, unset: UnsetVariable) -> VariableError {
        let cause = (self.0)(&unset.0).and_then(Result::err);
        cause.map_or(VariableError::Unset(unset), VariableError::BuiltIn)
    }
}
