//! Finds the filters that keep only what a plan reads.
//!
//! A model knows what it needs before it calls. A script shows that only by running, so it is
//! rehearsed once, unbilled.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;
use serde_json::Value;
use toolcost_mcp_servers::{Access, DerivedCall, Rehearsed, Tool};

use super::filters::{Filter, Filters};
use super::{Plan, PlanKind, PlannedCall, ShownTool, selection};
use crate::open_server::OpenServer;

impl Plan {
    /// The plan as it is, unless the server can filter, the plan only reads, and its answer is the
    /// same from the filtered results.
    pub async fn with_filters(self, server: &OpenServer) -> Self {
        let filters = match server.before_selection() {
            Some(plain) => self.choose_fields(server, &plain).await,
            None => self.rehearse(server).await,
        };
        match filters {
            Some(filters) => Self { filters, ..self },
            None => self,
        }
    }

    /// The rehearsal ends before the first write. What the plan reads after that, it recovers.
    async fn choose_fields(&self, server: &OpenServer, plain: &OpenServer) -> Option<Filters> {
        let only_reads = |call: &PlannedCall| {
            Tool::named(&call.name, plain.tools()).is_ok_and(|tool| tool.access() != Access::Writes)
        };
        let (exchanges, _) = self
            .follow_while(plain, only_reads)
            .await
            .ok()
            .filter(|_| self.kind != PlanKind::Calls)?;
        let shown = plain.tools().iter().map(ShownTool::from).collect_vec();
        let read = self.attempt(&plain.briefing(), &shown, &exchanges).await.1.by_tool();
        Some(selection::filters(server.tools(), &exchanges, &read))
    }

    async fn rehearse(&self, server: &OpenServer) -> Option<Filters> {
        let briefing = server.briefing();
        let filtering =
            briefing.packaging.as_ref()?.filtering().filter(|_| self.kind != PlanKind::Calls)?;
        let derived =
            |tool: &str, input: &Value| DerivedCall { tool: tool.into(), arguments: input.clone() };
        let only_reads =
            |call: &PlannedCall| filtering.only_reads(&derived(&call.name, &call.input));
        let (mut exchanges, answer) = self.follow_while(server, only_reads).await.ok()?;
        let answer = answer.ok()?;

        let shown = server.tools().iter().map(ShownTool::from).collect_vec();
        let read = self.attempt(&briefing, &shown, &exchanges).await.1.by_result();
        let read: HashMap<_, _> = read.iter().map(|(at, paths)| (at.position, paths)).collect();
        let nothing = BTreeSet::new();
        let made = exchanges.iter().enumerate().map(|(at, made)| Rehearsed {
            call: derived(&made.name, &made.input),
            result: if made.is_error { "" } else { &made.result },
            read: read.get(&at).copied().unwrap_or(&nothing),
        });
        let filtered = filtering.with_filters(&made.collect_vec());

        let mut inputs = HashMap::new();
        for (made, filtered) in exchanges.iter_mut().zip(filtered) {
            if let Some(filtered) = filtered {
                let filter = Filter {
                    tool: made.name.clone(),
                    input: filtered.call.arguments,
                    shows_names: false,
                };
                inputs.insert(made.input.clone(), vec![filter]);
                made.result = filtered.result;
            }
        }
        let (again, _) = self.attempt(&briefing, &shown, &exchanges).await;
        (again == Ok(answer)).then(|| Filters(inputs.into()))
    }
}
