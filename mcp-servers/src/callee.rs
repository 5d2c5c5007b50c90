//! An API as a task tool calls it.

use async_trait::async_trait;

use crate::response::Response;
use crate::sandbox::ScriptCall;

/// What an operation does to the API's data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    Reads,
    /// Its server does not say, and its name has a verb such as "get".
    SeemsToRead,
    /// Or it may.
    Writes,
}

#[async_trait]
pub trait Callee: Send + Sync {
    /// Of a name in `uses`. An error names the nearest that there are.
    fn access(&self, name: &str) -> Result<Access, String>;

    /// The names in `uses` that permit this call. It fails if one is missing.
    fn permit<'u>(&self, call: &ScriptCall, uses: &'u [String]) -> Result<Vec<&'u str>, String> {
        match call {
            ScriptCall::Api(name, _) => Ok(vec![listed(name, uses)?]),
            _ => Err("This API has no `graphql`. Call api.NAME.".into()),
        }
    }

    async fn send(&self, call: ScriptCall) -> Result<Response, String>;
}

pub(crate) fn listed<'u>(name: &str, uses: &'u [String]) -> Result<&'u str, String> {
    let found = uses.iter().find(|listed| *listed == name).map(String::as_str);
    found.ok_or_else(|| format!("{name} was not called, as the tool's `uses` does not list it."))
}
