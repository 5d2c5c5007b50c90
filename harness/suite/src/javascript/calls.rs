//! Turns a script's calls into a condition's, with the look-ups that a model would need first.

use itertools::Itertools;
use serde_json::Value;
use toolcost_fields::decode;
use toolcost_mcp_servers::{
    DerivedCall, Named, Packaging, Protocol, Response, ScriptCall, Shown, Tool,
};

use crate::plan::{Call, Exchange, Flow, History, Source, excerpt, joined};

/// Makes one script's calls through a history.
pub(super) struct Caller<'h, 'a> {
    history: &'h mut History<'a>,
    source: &'h str,
    looked_up: Vec<Shown<'a>>,
    /// For each call so far, where the fields of its result stand.
    made: Vec<Option<Origin>>,
}

struct Origin {
    source: Source,
    /// The path of the value that the script was given.
    root: &'static str,
}

impl<'h, 'a> Caller<'h, 'a> {
    pub(super) fn new(history: &'h mut History<'a>, source: &'h str) -> Self {
        Self { history, source, looked_up: Vec::new(), made: Vec::new() }
    }

    /// The exchange in which the server ran the whole script, if it is one that runs code.
    pub(super) fn run_whole(&mut self) -> Flow<Option<&'a Exchange>> {
        let packaging = self.history.briefing.packaging.as_deref();
        let Some(call) = packaging.and_then(|packaging| packaging.run_whole(self.source)) else {
            return Ok(None);
        };
        self.look_up(&[])?;
        let tool = call.tool.clone();
        self.call_whole(call.into(), &tool)
    }

    /// Makes a call whose whole result is the answer.
    pub(super) fn call_whole(&mut self, call: Call, tool: &str) -> Flow<Option<&'a Exchange>> {
        let made = self.history.exchanges([call])?.pop();
        made.iter().for_each(|made| self.note_whole(tool, made));
        Ok(made)
    }

    /// Makes a turn of calls, and gives what the script gets for each: a value, or an error.
    pub(super) fn round(
        &mut self,
        calls: &[Result<ScriptCall, String>],
    ) -> Flow<Vec<Result<Response, String>>> {
        let derived = calls.iter().map(|call| self.derive(call.as_ref()?)).collect_vec();
        let sent = || calls.iter().flatten();
        self.look_up(&sent().filter_map(|call| Some(packaged(call)?.1)).collect_vec())?;
        let mut made =
            self.history.exchanges(derived.iter().flatten().cloned().map(Call::from))?.into_iter();
        let deliver = |(call, derived): (&Result<_, _>, Result<DerivedCall, String>)| {
            self.made.push(None);
            let (tool, made) = (derived?.tool, made.next().ok_or_else(String::new)?);
            self.deliver(tool, made, matches!(call, Ok(ScriptCall::GraphQl(..))))
        };
        Ok(calls.iter().zip(derived).map(deliver).collect())
    }

    /// Notes the paths that the script read, each with the number of its call.
    pub(super) fn note_reads(&self, read: &[(usize, String)]) {
        let log = self.history.read_log();
        for (call, path) in read {
            if let Some(Some(Origin { source, root })) = self.made.get(*call) {
                log.note(source, root);
                if !path.is_empty() {
                    log.note(source, &joined(root, path));
                }
            }
        }
    }

    fn derive(&self, call: &ScriptCall) -> Result<DerivedCall, String> {
        let briefing = self.history.briefing;
        let own = briefing.packaging.as_deref();
        // Over a server that is not ours, `api` has that server's tools.
        if let (ScriptCall::Tool(name, arguments), _) | (ScriptCall::Api(name, arguments), None) =
            (call, own)
        {
            let tool = Tool::named(name, &briefing.tools)?.name.clone();
            return Ok(DerivedCall { tool, arguments: arguments.clone().into() });
        }
        match own.zip(packaged(call)) {
            Some((own, (protocol, named))) if own.protocol() == protocol => own.derive(named),
            _ => Err(match own.map(Packaging::protocol) {
                Some(Protocol::Rest) => "This condition has no `graphql`. Call api.NAME.",
                Some(Protocol::GraphQl) => "This condition has no `api`. Call graphql(query).",
                None => "This condition has no `graphql`. Call tools.NAME.",
            }
            .into()),
        }
    }

    fn look_up(&mut self, calls: &[Named<'_>]) -> Flow<()> {
        let Some(packaging) = self.history.briefing.packaging.as_deref() else { return Ok(()) };
        loop {
            let turn = packaging.look_ups(self.source, calls, &self.looked_up);
            if turn.is_empty() {
                return Ok(());
            }
            let results = self.history.round(turn.iter().cloned().map(Call::from))?;
            self.looked_up.extend(turn.into_iter().zip(results));
        }
    }

    fn deliver(
        &mut self,
        tool: String,
        made: &'a Exchange,
        is_query: bool,
    ) -> Result<Response, String> {
        if made.is_error {
            return Err(made.result.clone());
        }
        let mut response = Response::from_result(&made.result);
        match serde_json::from_str::<Value>(&response.body) {
            Ok(value) if is_query => {
                if value["errors"].as_array().is_some_and(|errors| !errors.is_empty()) {
                    return Err(excerpt(&value["errors"].to_string()));
                }
                response.body = value["data"].to_string();
            }
            Ok(_) => {}
            // What a script takes from a text cannot be followed.
            Err(_) => self.note_whole(&tool, made),
        }
        self.made.pop();
        let source = self.history.source(&tool, made);
        self.made.push(Some(Origin { source, root: if is_query { "data" } else { "" } }));
        Ok(response)
    }

    fn note_whole(&self, tool: &str, made: &Exchange) {
        let values = decode::values_and_prose(&made.result).0.into();
        self.history.read_log().note_all(&self.history.source(tool, made), "", &values);
    }
}

/// A call that the packaging derives.
fn packaged(call: &ScriptCall) -> Option<(Protocol, Named<'_>)> {
    match call {
        ScriptCall::Api(name, arguments) => Some((Protocol::Rest, (name, arguments))),
        ScriptCall::GraphQl(query, variables) => Some((Protocol::GraphQl, (query, variables))),
        ScriptCall::Tool(..) => None,
    }
}
