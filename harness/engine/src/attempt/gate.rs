//! Limits kept at the proxy, where they bind every agent alike.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;
use toolcost_bill::dollars;
use toolcost_bill::price::{ModelPrice, PriceTable};
use toolcost_proxy::{CallRecord, FaultKind, Gate, Label, StopReason};

use super::ending::Stop;
use crate::halt::Halt;
use crate::model::Model;
use crate::setup::Setup;
use crate::spend_limit::SpendLimit;

/// For pricing a request before it is sent. JSON runs denser than prose, at about this.
const BYTES_PER_TOKEN: f64 = 3.0;

pub(super) struct RunGate {
    max_turns: u32,
    model: String,
    /// `None` for a scripted model, which spends nothing.
    prices: Option<PriceTable>,
    /// The prices of the models that were asked for, by which a request is estimated.
    requested: Option<ModelPrice>,
    requested_for_sub_agents: Option<ModelPrice>,
    spend_limit: Arc<SpendLimit>,
    halt: Halt,
    closed: CancellationToken,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    turns: u32,
    spent: f64,
    /// The main agent's, and each sub-agent's by its number.
    contexts: HashMap<Option<u32>, Context>,
    refusal: Option<Stop>,
}

#[derive(Clone, Copy, Default)]
struct Context {
    /// The longest request so far, which the provider may have cached.
    sent_bytes: usize,
    /// Whether the latest turn left anything in the provider's cache.
    is_cached: bool,
}

impl RunGate {
    pub(super) fn new(setup: &Setup, model: &Model, halt: &Halt) -> Self {
        let is_paid = !model.is_scripted();
        Self {
            max_turns: setup.limits.max_turns,
            model: model.name(),
            prices: is_paid.then(|| setup.prices.clone()),
            requested: model.price().filter(|_| is_paid).cloned(),
            requested_for_sub_agents: model.of_sub_agents().price().filter(|_| is_paid).cloned(),
            spend_limit: setup.spend_limit.clone(),
            halt: halt.clone(),
            closed: CancellationToken::new(),
            state: Mutex::default(),
        }
    }

    /// Ends once the run may make no more calls.
    pub(super) async fn closed(&self) {
        self.closed.cancelled().await;
    }

    /// The limit that a call ran into.
    pub(super) fn refusal(&self) -> Option<Stop> {
        self.state.lock().refusal.clone()
    }

    fn limit_reached(&self, state: &State, label: Label, request_bytes: usize) -> Option<Stop> {
        if self.halt.is_set() {
            return Some(Stop::Halted);
        }
        if state.turns >= self.max_turns {
            return Some(Stop::TurnCap);
        }
        let price = label.sub_agent.map_or(&self.requested, |_| &self.requested_for_sub_agents);
        let context = state.contexts.get(&label.sub_agent).copied().unwrap_or_default();
        let next = context.estimate(price.as_ref()?, request_bytes);
        if let Some(limit) = self.spend_limit.per_run().filter(|&usd| state.spent + next > usd) {
            return Some(Stop::SpendLimit(limit));
        }
        let spent = self.spend_limit.spent();
        let limit = self.spend_limit.total().filter(|&usd| spent + next > usd)?;
        let reason =
            format!("{} is spent, and the next call would pass --budget {limit}", dollars(spent));
        self.halt.because(reason);
        Some(Stop::Halted)
    }

    fn charge(&self, prices: &PriceTable, record: &CallRecord) {
        // `Setup::check_ready` lets no limit be set on a model with no price.
        if let Some(usd) = prices.spent_on(record, &self.model) {
            self.state.lock().spent += usd;
            self.spend_limit.add(usd);
        }
    }
}

impl Context {
    /// About what a request's input will cost. Its output cannot be known beforehand.
    fn estimate(&self, price: &ModelPrice, request_bytes: usize) -> f64 {
        let rates = price.usd;
        let cached = if self.is_cached { self.sent_bytes.min(request_bytes) } else { 0 };
        let millionths = cached as f64 * rates.cache_read.unwrap_or(rates.input)
            + (request_bytes - cached) as f64 * rates.cache_write.unwrap_or(rates.input);
        millionths / BYTES_PER_TOKEN / 1e6
    }
}

impl Gate for RunGate {
    fn admit(&self, label: Label, request_bytes: usize) -> Result<(), String> {
        let mut state = self.state.lock();
        if !self.closed.is_cancelled() {
            state.refusal = self.limit_reached(&state, label, request_bytes);
            if state.refusal.is_none() {
                let context = state.contexts.entry(label.sub_agent).or_default();
                context.sent_bytes = context.sent_bytes.max(request_bytes);
                return Ok(());
            }
            self.closed.cancel();
        }
        Err("this run has reached a limit".into())
    }

    fn observe(&self, record: &CallRecord) {
        if let Some(prices) = &self.prices {
            self.charge(prices, record);
        }
        if record.is_turn() {
            let mut state = self.state.lock();
            // Each question has the cap on turns to itself. The spending limit is the whole run's.
            let ends_question = record.label.question.is_some()
                && record.is_main()
                && record.tool_calls == 0
                && record.stop_reason() != Some(StopReason::Paused);
            state.turns = if ends_question { 0 } else { state.turns + 1 };
            state.contexts.entry(record.label.sub_agent).or_default().is_cached =
                record.usage().is_some_and(|usage| usage.prompt() > usage.input);
        }
        let Some(fault) = &record.fault else { return };
        match (fault.kind, record.turn) {
            // A side call may name a model that this key or server lacks, to no harm.
            (FaultKind::NoCredit, _) | (FaultKind::BadKey | FaultKind::NotFound, Some(_)) => {
                self.halt.because(fault.to_string());
            }
            // An agent would now shorten the conversation, and so measure something else.
            (FaultKind::ContextOverflow, _) if record.is_main() => self.closed.cancel(),
            _ => {}
        }
    }
}
