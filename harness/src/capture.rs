//! Tool surfaces as files, and how one differs from its pinned copy.

use futures::future::join_all;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use toolcost_mcp_servers::{Reply, Tool, ToolSet};
use toolcost_tasks::{Exchange, Plan, ShownTool, Step};

const VERSION: u32 = 1;

/// A condition's tools, as pinned in a suite's `surfaces/` folder.
#[derive(Serialize, Deserialize)]
pub(crate) struct Pinned {
    version: u32,
    tools: Vec<Tool>,
}

impl Pinned {
    pub(crate) fn of(tools: &dyn ToolSet) -> Self {
        Self { version: VERSION, tools: tools.tools().to_vec() }
    }

    pub(crate) fn parse(bytes: &[u8]) -> anyhow::Result<Self> {
        let pinned: Self = serde_json::from_slice(bytes)?;
        anyhow::ensure!(pinned.version <= VERSION, "its version is newer than this toolcost reads");
        Ok(pinned)
    }

    /// Every way in which the tools are no longer these. Order counts, since it is in the prompt.
    pub(crate) fn drift(&self, now: &[Tool]) -> Vec<String> {
        let named = |tools: &[Tool], name: &str| tools.iter().position(|tool| tool.name == name);
        let gone = self.tools.iter().filter(|tool| named(now, &tool.name).is_none());
        let mut changes: Vec<_> = gone.map(|tool| format!("{} was removed", tool.name)).collect();
        for tool in now {
            let Some(was) = named(&self.tools, &tool.name).map(|index| &self.tools[index]) else {
                changes.push(format!("{} was added", tool.name));
                continue;
            };
            let schema = |tool: &Tool| Value::from((*tool.input_schema).clone()).to_string();
            let parts = [
                ("description", was.description != tool.description),
                ("input schema", schema(was) != schema(tool)),
                ("kind", was.kind != tool.kind),
            ];
            let changed = parts.into_iter().filter(|(_, changed)| *changed);
            changes.extend(changed.map(|(part, _)| format!("{}'s {part} changed", tool.name)));
        }
        if changes.is_empty() && self.tools != now {
            changes.push("the tools are in another order".to_owned());
        }
        changes
    }
}

/// A call, and what came back.
#[derive(Serialize)]
pub(crate) struct Sample {
    tool: String,
    arguments: Value,
    #[serde(flatten)]
    reply: Reply,
}

/// The calls that a plan makes, with their replies.
pub(crate) async fn samples(tools: &dyn ToolSet, plan: &Plan) -> anyhow::Result<Vec<Sample>> {
    let show = |tool: &Tool| ShownTool {
        name: tool.name.clone(),
        description: tool.description.clone(),
        input_schema: (*tool.input_schema).clone().into(),
    };
    let shown: Vec<_> = tools.tools().iter().map(show).collect();
    let (mut exchanges, mut samples) = (Vec::new(), Vec::new());
    while let Step::Calls(calls) = plan.next(&shown, &exchanges) {
        let replies = calls.iter().map(|call| {
            tools.call(&call.name, call.input.as_object().cloned().unwrap_or_default())
        });
        for (reply, call) in join_all(replies).await.into_iter().zip(calls) {
            let (reply, name, input) = (reply?, call.name, call.input);
            exchanges.push(Exchange {
                name: name.clone(),
                input: input.clone(),
                result: reply.text.clone(),
            });
            samples.push(Sample { tool: name, arguments: input, reply });
        }
    }
    Ok(samples)
}
