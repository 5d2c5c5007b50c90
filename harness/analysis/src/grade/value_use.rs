//! Infers from its value whether a field was used, where no script says what it read.

use std::collections::{HashMap, HashSet};

use serde_json::Value;
use toolcost_bill::field_use::Use;
use toolcost_fields::decode::{Scalar, scalars};

use super::calls::DecodedCall;

/// The values that an answer states, and those that calls were made with.
pub(super) struct UsedValues<'a> {
    answered: HashSet<Scalar<'a>>,
    /// Each with the last turn that passed it.
    passed: HashMap<Scalar<'a>, u32>,
    prompt: &'a str,
}

impl<'a> UsedValues<'a> {
    pub(super) fn new(
        calls: &'a [DecodedCall<'a>],
        answered: &[Scalar<'a>],
        prompt: &'a str,
    ) -> Self {
        let passed = calls.iter().flat_map(|call| {
            scalars(&call.input).into_iter().flat_map(pieces).map(|piece| (piece, call.turn))
        });
        Self { answered: answered.iter().cloned().collect(), passed: passed.collect(), prompt }
    }

    /// Whether this value, which a call of this turn returned, shows that its field was used.
    pub(super) fn evidence(&self, value: &Scalar<'a>, turn: u32) -> Use {
        let is_answered = self.answered.contains(value);
        if !is_answered && self.passed.get(value).is_none_or(|last| *last <= turn) {
            Use::NotSeen
        } else if value.is_telling() && (is_answered || !value.is_named_in(self.prompt)) {
            Use::Seen
        } else {
            Use::Unknown
        }
    }
}

/// An argument, and what it may have been built from, if it is a path, a list, a query or code.
fn pieces(argument: &Value) -> Vec<Scalar<'_>> {
    let text = argument.as_str().unwrap_or_default();
    let quoted = text.split(['"', '\'']);
    let segments = text.split(['/', ',', '?', '&', '=']);
    let words = text.split(|c: char| !c.is_alphanumeric() && !"-_.@".contains(c));
    let parts = quoted.chain(segments).chain(words).map(str::trim).filter(|part| !part.is_empty());
    parts.map(Scalar::text).chain(Scalar::from_value(argument)).collect()
}
