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
    pub(super) conversation: Option<&'a str>,
    pub(super) prompt_tokens: Option<u64>,
    pub(super) is_in_stream: bool,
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

    /// Notes the first line of a call. Gives the call's id, and the one that it has in a stream.
    pub(super) fn add(&mut self, line: &ReplyLine, call: usize) -> (CallId, Option<CallId>) {
        let reply = Reply { call, request_id: line.request_id.map(str::to_owned) };
        let is_new = self.0.insert(line.message_id.to_owned(), reply).is_none();
        if is_new && looks_random(line.message_id) {
            return (CallId::new(line.message_id), None);
        }
        // A fork's copy keeps the line's uuid, and a stream may leave that line out.
        let in_stream = CallId::new((line.message_id, line.conversation, line.prompt_tokens));
        match line.is_in_stream {
            true => (in_stream, None),
            false => (CallId::new((line.message_id, line.uuid)), Some(in_stream)),
        }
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
