//! A suite's script, run a round of calls at a time by whoever makes the calls.

use std::time::SystemTime;

use serde_json::Value;

use super::process::Process;
use super::protocol::{Author, Event, Job, Stop, THREW, Via, WaitingCall};
use crate::JsonObject;
use crate::response::Response;

/// A call as a script writes it.
#[derive(Clone, Debug)]
pub enum ScriptCall {
    /// `api.NAME(arguments)`.
    Api(String, JsonObject),
    /// `tools.NAME(arguments)`.
    Tool(String, JsonObject),
    /// `graphql(query, variables)`.
    GraphQl(String, JsonObject),
}

pub enum Progress {
    /// It waits for these calls. One that is written wrongly is the error to throw at it.
    Waiting { calls: Vec<Result<ScriptCall, String>>, read: Vec<(usize, String)> },
    Returned {
        /// The JSON of its return value.
        answer: String,
        /// The paths that it read, each with the number of its call, from 0.
        read: Vec<(usize, String)>,
    },
}

/// Why a script returned nothing.
#[derive(Clone, Debug)]
pub struct ScriptError {
    pub line: Option<u32>,
    pub cause: String,
}

impl ScriptError {
    /// Reads the error that `run_code` gives.
    pub fn from_text(text: &str) -> Self {
        let thrown = text.strip_prefix(THREW).unwrap_or(text);
        let thrown = thrown.strip_prefix("Error: ").unwrap_or(thrown);
        let placed = thrown.rsplit_once(" (line ").and_then(|(cause, rest)| {
            let (line, hint) = rest.split_once(')')?;
            Some(Self { line: Some(line.parse().ok()?), cause: format!("{cause}{hint}") })
        });
        placed.unwrap_or_else(|| Self { line: None, cause: thrown.to_owned() })
    }
}

impl From<Stop> for ScriptError {
    fn from(stop: Stop) -> Self {
        Self::from_text(&stop.to_string())
    }
}

pub struct RunningScript(Process);

impl RunningScript {
    /// The script's clock stands at `now`, which also seeds its random numbers, so that it makes
    /// the same calls each time that it is given the same results.
    pub async fn start(source: &str, now: SystemTime) -> Result<Self, ScriptError> {
        let since_epoch = now.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        let author = Author::User { now_ms: since_epoch.as_millis() as f64 };
        let job = Job { code: source.into(), author };
        Ok(Self(Process::start(job).await?))
    }

    pub async fn next(&mut self) -> Result<Progress, ScriptError> {
        Ok(match self.0.next().await? {
            Event::Calls(calls, read) => {
                Progress::Waiting { calls: calls.iter().map(ScriptCall::read).collect(), read }
            }
            Event::Finished { result, read } => Progress::Returned { answer: result?, read },
        })
    }

    /// Gives each waiting call its result, or the error to throw.
    pub async fn answer(&mut self, all: &[Result<Response, String>]) -> Result<(), ScriptError> {
        Ok(self.0.answer(all).await?)
    }
}

impl ScriptCall {
    /// Its name or query, and its arguments or variables.
    pub(crate) fn into_parts(self) -> (String, JsonObject) {
        let (Self::Api(name, arguments)
        | Self::Tool(name, arguments)
        | Self::GraphQl(name, arguments)) = self;
        (name, arguments)
    }

    pub(crate) fn read(call: &WaitingCall) -> Result<Self, String> {
        let (make, usage): (fn(_, _) -> _, _) = match call.via {
            Via::Api => (Self::Api, "api.NAME takes one object of arguments."),
            Via::Tools => (Self::Tool, "tools.NAME takes one object of arguments."),
            Via::GraphQl => (Self::GraphQl, "graphql takes a text, and an object of variables."),
            Via::Request => return Err("A script has no `request`. Call api.NAME.".into()),
        };
        match call.arguments() {
            Some((Value::String(name), Value::Object(arguments))) => Ok(make(name, arguments)),
            _ => Err(usage.into()),
        }
    }
}
