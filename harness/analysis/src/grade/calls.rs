//! Tool calls with their results decoded, which is done once for all that grading asks.

use std::ops::Deref;

use toolcost_bill::cost::FieldShares;
use toolcost_fields::decode::Tree;

use crate::observed::{ObservedToolCall, ReceivedResult};

pub(super) struct DecodedCall<'a> {
    call: &'a ObservedToolCall,
    /// The result's body, if it is JSON and no error. Its spans count from the body's start.
    tree: Option<Tree<'a>>,
}

impl<'a> DecodedCall<'a> {
    pub(super) fn new(call: &'a ObservedToolCall) -> Self {
        let result = call.result.as_ref().filter(|_| !call.is_error);
        Self { call, tree: result.and_then(|result| Tree::parse(result.body())) }
    }

    /// The result, if it is data that an answer can rest on.
    pub(super) fn data(&self) -> Option<&ReceivedResult> {
        self.result.as_ref().filter(|_| !self.is_error && self.kind.is_data())
    }

    /// That data, if it is JSON.
    pub(super) fn data_tree(&self) -> Option<&Tree<'a>> {
        self.data().and(self.tree.as_ref())
    }

    /// Each node's share of the result's cost. An image would have a share that nobody can count.
    pub(super) fn field_shares(&self) -> Option<FieldShares> {
        let result = self.result.as_ref().filter(|result| !result.has_media)?;
        let other_text = result.cost.as_ref().map_or("", |cost| &cost.other_text);
        Some(FieldShares::new(result.body(), self.tree.as_ref()?).with_surrounding_text(other_text))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.result.as_ref().is_some_and(|result| {
            let blank = matches!(result.body().trim(), "" | "null");
            !self.is_error && (blank || self.tree.as_ref().is_some_and(Tree::is_empty))
        })
    }
}

impl Deref for DecodedCall<'_> {
    type Target = ObservedToolCall;

    fn deref(&self) -> &ObservedToolCall {
        self.call
    }
}
