//! One model call, as a timeline keeps it.

use std::sync::Arc;

use jiff::Timestamp;
use toolcost_proxy::{Counter, Extras, Usage, UsageGap, WireFormat};

use super::context::CallInput;
use super::metered::MeteredCall;
use super::rewrite::Rewrite;
use crate::conversation::{Billing, CacheHints, CallId, ModelCall, ScriptedModel};
use crate::price::{ModelNames, PriceTable};

pub(crate) struct TimelineCall {
    pub(crate) id: CallId,
    pub(crate) id_in_copies: Option<CallId>,
    pub(crate) trace: Option<CallId>,
    /// The call whose request and reply it repeats.
    pub(crate) follows: Option<u32>,
    pub(crate) is_sub_agent: bool,
    /// Where its count of output is a stub, an estimate of the tokens that the count lacks.
    pub(crate) missing_output: Option<u32>,
    pub(crate) billing: Billing,
    /// Whether another timeline is billed for it.
    pub(crate) is_repeat: bool,
    pub(crate) time: Option<Timestamp>,
    pub(crate) model: Arc<Model>,
    pub(crate) usage: Option<Usage>,
    pub(crate) usage_gap: Option<Box<UsageGap>>,
    /// Most calls share theirs with the call before.
    pub(crate) extras: Arc<Extras>,
    pub(crate) cache_hints: Option<CacheHints>,
    pub(crate) input: CallInput,
    pub(crate) rewrite: Option<Rewrite>,
    /// The failed tool call that this call tries again.
    pub(crate) retried: Option<u32>,
}

impl TimelineCall {
    pub(crate) fn metered(&self) -> MeteredCall<'_> {
        MeteredCall {
            names: self.model.names(),
            usage: self.usage_gap.as_deref().map_or(Ok(self.usage.unwrap_or_default()), Err),
            extras: &self.extras,
            is_one_call: self.billing.is_one_call(),
            cache_hints: self.cache_hints,
        }
    }
}

/// The model that some calls went to.
pub(crate) struct Model {
    /// As the bill shows it. `None` if the source names no model.
    pub(crate) label: Option<Arc<str>>,
    pub(crate) counter: Counter,
    priced_as: Option<String>,
    served: Option<String>,
    requested: Option<String>,
}

impl Model {
    /// The table may say how the model counts tokens. Its prices are not used.
    pub(crate) fn new(
        call: &ModelCall,
        scripted: Option<&ScriptedModel>,
        table: &PriceTable,
    ) -> Self {
        let names = ModelNames {
            priced_as: scripted.map(|scripted| scripted.priced_as.as_str()),
            served: call.served_model.as_deref(),
            requested: call.requested_model.as_deref(),
        };
        let name = names.served.or(names.requested).filter(|name| !name.is_empty());
        let counted_as = names.priced_as.or(name).unwrap_or_default();
        Self {
            label: match scripted {
                Some(ScriptedModel { name, priced_as }) => {
                    Some(format!("{name} (modelled as {priced_as})").into())
                }
                None => name.map(Arc::from),
            },
            counter: match table.charged(names) {
                Some(listed) => listed.counter(counted_as),
                None => Counter::of(counted_as, WireFormat::default()),
            },
            priced_as: names.priced_as.map(str::to_owned),
            served: call.served_model.clone(),
            requested: call.requested_model.clone(),
        }
    }

    pub(crate) fn names(&self) -> ModelNames<'_> {
        ModelNames {
            priced_as: self.priced_as.as_deref(),
            served: self.served.as_deref(),
            requested: self.requested.as_deref(),
        }
    }
}
