//! Asks the cost engine what each of a run's results cost, as `toolcost bill` does.

use std::collections::HashMap;

use toolcost_bill::cost::{Detail, Scenario, Timeline};
use toolcost_bill::price::PriceTable;
use toolcost_bill::sources::{RunFacts, read_run, tool_call_id};
use toolcost_proxy::ToolUse;

use super::run::Run;
use crate::observed::ResultCost;

/// By the id of each tool call, its result's dollars and the text that they paid for.
pub(super) struct ResultCosts(HashMap<String, (f64, String)>);

impl ResultCosts {
    pub(super) fn new(run: &Run, prices: &PriceTable) -> Self {
        let key = &run.manifest.key;
        let facts = RunFacts {
            suite: key.suite.clone(),
            cell: key.cell.to_string(),
            model: key.model.clone(),
            priced_as: run.manifest.priced_as.clone(),
            started_at: run.manifest.started_at,
            tools: run.tools.iter().map(|tool| tool.name.clone()).collect(),
        };
        let priced = read_run(&run.log, &facts).into_iter().flat_map(|conversation| {
            let timeline = Timeline::new(&conversation, prices, Detail::Size);
            let costs = timeline.price(&Scenario::as_billed(prices));
            let calls = conversation.tool_calls.into_iter().enumerate();
            calls.filter_map(move |(at, call)| {
                Some((call.id, (costs.result_usd(at)?, call.result?.text)))
            })
        });
        Self(priced.collect())
    }

    /// `body` is the part of the result that the server sent.
    pub(super) fn get(&self, used: &ToolUse, body: &str) -> Option<ResultCost> {
        let (usd, text) = self.0.get(&tool_call_id(used))?;
        let has_more = text.len() > body.len();
        let around = has_more.then(|| text.split_once(body)).flatten().unwrap_or_default();
        Some(ResultCost { usd: *usd, other_text: [around.0, around.1].concat() })
    }
}
