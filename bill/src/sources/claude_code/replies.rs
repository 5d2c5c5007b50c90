//! Tells which lines belong to one reply, and which replies in other files are the same.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::line::Line;
use crate::conversation::CallId;
use crate::transcript::builder::looks_random;

/// The last version that wrote a reply's lines before it knew the count of output.
const LAST_WITH_STUBS: [u32; 3] = [2, 1, 42];

/// The latest reply under each id. A gateway may give no id, or use one again.
#[derive(Default)]
pub(super) struct Replies(FxHashMap<String, Reply>);

struct Reply {
    call: usize,
    request_id: Option<String>,
}

/// What a line says of its reply.
pub(super) struct ReplyLine<'a> {
    pub(super) message_id: &'a str,
    pub(super) request_id: Option<&'a str>,
    pub(super) uuid: Option<&'a str>,
}

impl Replies {
    /// The call that the line goes on with. `goes_on` decides where the ids cannot.
    pub(super) fn find(&self, line: &ReplyLine, goes_on: impl Fn(usize) -> bool) -> Option<usize> {
        let known = self.0.get(line.message_id)?;
        let is_same = match known.request_id.as_deref().zip(line.request_id) {
            Some((earlier, now)) => earlier == now,
            None => goes_on(known.call),
        };
        is_same.then_some(known.call)
    }

    /// Notes the first line of a call, and gives the call's id.
    pub(super) fn add(&mut self, line: &ReplyLine, call: usize) -> CallId {
        let reply = Reply { call, request_id: line.request_id.map(str::to_owned) };
        let is_new = self.0.insert(line.message_id.to_owned(), reply).is_none();
        // A copy keeps the line's uuid, which tells apart replies that a gateway numbered alike.
        let uuid = line.uuid.filter(|_| !is_new || !looks_random(line.message_id));
        CallId::new((line.message_id, uuid))
    }
}

/// Whether the line is from a version that left stubs, if the line has no reason for stopping.
pub(super) fn may_have_stub(line: &Line) -> bool {
    let numbers =
        line.version.map(|version| version.split('.').map_while(|part| part.parse().ok()));
    numbers
        .and_then(Itertools::collect_array::<3>)
        .is_some_and(|version: [u32; 3]| version <= LAST_WITH_STUBS)
}
