//! Takes the report's advice: replays each run with its unused fields removed from the results.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use serde_json::Value;
use toolcost_analysis::collect::Collection;
use toolcost_analysis::grade::Field;
use toolcost_analysis::observed::{ObservedRun, ObservedToolCall};
use toolcost_analysis::record::OutDir;
use toolcost_bill::price::PriceTable;
use toolcost_mcp_servers::{CallError, JsonObject, Reply, Tool, ToolSet};
use toolcost_suite::kind::ConditionKind;
use toolcost_suite::{OpenServer, Reach, Strategy};

use super::{Sandbox, TOOLCOST};

/// Gives the results that a run got, less some fields. A call that the run did not make fails.
struct Recorded {
    tools: Vec<Tool>,
    unused: BTreeSet<Field>,
    left: Mutex<Vec<ObservedToolCall>>,
}

#[async_trait]
impl ToolSet for Recorded {
    fn tools(&self) -> &[Tool] {
        &self.tools
    }

    async fn call(&self, name: &str, arguments: JsonObject) -> Result<Reply, CallError> {
        let (mut left, input) = (self.left.lock().unwrap(), Value::from(arguments));
        let is_it = |call: &ObservedToolCall| call.tool == name && is_same(&call.input, &input);
        let Some(at) = left.iter().position(is_it) else {
            return Ok(Reply {
                text: format!("the run made no call {name} {input}"),
                is_error: true,
            });
        };
        let call = left.remove(at);
        let text = call.result.unwrap().text;
        let mut values = serde_json::Deserializer::from_str(&text).into_iter::<Value>();
        let text = match values.next() {
            Some(Ok(mut value)) => {
                for field in self.unused.iter().filter(|field| field.tool == name) {
                    remove(&mut value, &field.path);
                }
                format!("{value}{}", &text[values.byte_offset()..])
            }
            _ => text,
        };
        Ok(Reply { text, is_error: call.is_error })
    }
}

/// A run adds a filter to a script's command, which keeps the shape of its result.
fn is_same(made: &Value, planned: &Value) -> bool {
    let lines = made["command"].as_str().zip(planned["command"].as_str());
    made == planned
        || lines.is_some_and(|(made, planned)| made.starts_with(&format!("{planned} --jq ")))
}

fn remove(value: &mut Value, path: &str) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| remove(item, path)),
        Value::Object(fields) => fields.retain(|name, inner| {
            let rest = path.strip_prefix(name.as_str());
            rest.and_then(|rest| rest.strip_prefix('.')).inspect(|rest| remove(inner, rest));
            rest != Some("")
        }),
        _ => {}
    }
}

impl Sandbox {
    /// Asserts that every run's answer survives, and gives the fields removed, by cell and task.
    pub(crate) fn replay_without_unused_fields(
        &self,
        suite: impl AsRef<Path>,
    ) -> HashMap<(String, String), BTreeSet<Field>> {
        toolcost_mcp_servers::set_code_worker(TOOLCOST);
        let built_ins = toolcost_tasks::built_ins();
        let suite = built_ins.load(suite).unwrap();
        let keep = |observed: &ObservedRun, _: &_, _: &toolcost_analysis::grade::Grading| {
            Some(observed.clone())
        };
        let (runs, conversations) = Collection::gather(
            &[OutDir::new(self.path(""))],
            &suite.name,
            (&PriceTable::load(None).unwrap()).into(),
            keep,
        )
        .unwrap();
        let instances = suite.instances(&built_ins.generate(&suite, runs.rows[0].id.seed)).unwrap();

        let runtime = tokio::runtime::Runtime::new().unwrap();
        let backends = runtime
            .block_on(built_ins.in_use(&suite.conditions, []).start(runs.rows[0].id.seed))
            .unwrap();
        // What the wrapper withholds has tests of its own.
        let is_whole = |id: &str| {
            suite.condition(id).is_some_and(|own| own.trim.is_none() && !own.lean.is_on())
        };
        let mut servers = HashMap::new();
        let mut removed = HashMap::<_, BTreeSet<_>>::new();
        for (row, observed) in runs
            .rows
            .iter()
            .zip(conversations)
            .filter(|(row, _)| row.is_attempt() && is_whole(&row.id.condition))
        {
            let (id, observed) = (&row.id, observed.unwrap());
            let label = format!("{} on {} by {}", id.task_id, id.cell, id.model);
            assert_eq!(row.figures.correct, Some(true), "{label}: {:?}", row.figures.detail);
            let condition = suite.condition(&id.condition).unwrap();
            let is_derived = condition.program(&id.task_id).is_some()
                && matches!(condition.kind, ConditionKind::OpenApi(_) | ConditionKind::GraphQl(_));
            let open =
                || runtime.block_on(backends.open(condition, None, Reach::Directly)).unwrap();
            // The condition's own server is never called. A script's calls are derived from it.
            let packaging = is_derived
                .then(|| servers.entry(&id.cell).or_insert_with(open).briefing().packaging);
            let recorded = Arc::new(Recorded {
                tools: observed.server_tools.clone(),
                unused: row.bill.as_ref().unwrap().unused.keys().cloned().collect(),
                left: observed.tool_calls.clone().into(),
            });
            let server = OpenServer::new(recorded.clone(), packaging.flatten());
            let instance = instances.iter().find(|instance| instance.id == id.task_id).unwrap();
            let strategy =
                if id.model == "scripted-naive" { Strategy::Naive } else { Strategy::Expert };
            let plan = condition.plan(instance, strategy).unwrap();
            let (_, answer) = runtime.block_on(plan.follow_alone(&server)).unwrap();
            let answer = answer.unwrap_or_else(|cause| panic!("{label}: {cause}"));
            let first = observed.answer().unwrap();
            assert!(first.lines().any(|line| line == answer), "{label}: {answer} is not {first}");
            removed
                .entry((id.cell.clone(), id.task_id.clone()))
                .or_default()
                .extend(recorded.unused.iter().cloned());
        }
        removed
    }
}
