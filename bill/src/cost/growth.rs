//! Fits what a call added to the growth that was billed. The counter only divides that growth.
//!
//! 1. The billed growth from one call to the next is that turn's share. The counter divides it
//!    between the reply, the results and the messages. It counts 1 KB of a longer text.
//! 2. Growth beyond the count goes first to thinking that the source does not show, then to images
//!    and to definitions that a tool search loaded. If it is still more than 1.3 times the count and
//!    60 tokens, the excess is unknown.
//! 3. If the input shrinks with no compaction, thinking leaves first. A further loss of up to 5% is
//!    taken evenly. After a larger loss nobody can tell which results are left, so all become unknown.

use super::context::{CallInput, Chain, Context, Owner};

/// How far a count of new messages may be from the bill, as a factor and in tokens, before the
/// difference is taken for something that the source does not show.
const COUNT_ERROR: f64 = 1.3;
const FRAMING_TOKENS: f64 = 60.0;
/// A prefix is counted whole, and so more closely.
const PREFIX_ERROR: f64 = 1.1;
/// If billed input grew by under this share of what we counted, assume that earlier messages were
/// dropped. A smaller shortfall only means that the source holds more of a text than was sent.
const LEAST_SENT: f64 = 0.25;
/// An input that has lost less than this share is taken to have lost a little of everything.
const SMALL_LOSS: f64 = 0.05;
/// Each small loss copies the chain. Past this many segments, every loss is treated as a large one.
const MANY_SEGMENTS: usize = 100_000;

/// Something new in a request, by our own count.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Counted {
    pub(crate) owner: Owner,
    pub(crate) tokens: f64,
    /// Whether there is more to it than could be counted, such as an image.
    pub(crate) is_partial: bool,
}

pub(crate) struct Growth<'a> {
    pub(crate) added: &'a [Counted],
    /// The earlier reply's output tokens that the source does not show.
    pub(crate) thinking: f64,
    /// The whole input, if the usage is known.
    pub(crate) billed: Option<f64>,
    /// The part of it that was read from the cache.
    pub(crate) cached: f64,
    /// At most so many tokens that nothing explains are opening context. The rest are unknown.
    pub(crate) most_opening: f64,
}

impl Growth<'_> {
    /// Lays out a request that follows no other. Also returns the billed tokens per counted token.
    pub(crate) fn start(
        &self,
        context: &mut Context,
        prefix: Option<&[Counted]>,
    ) -> (CallInput, f64) {
        let counted = sum(self.added) + prefix.map_or(0.0, sum);
        let billed = self.billed.unwrap_or(counted);
        let is_explained = billed <= counted
            || prefix.is_some() && billed <= counted * PREFIX_ERROR + FRAMING_TOKENS;
        let scale = if is_explained && counted > 0.0 { billed / counted } else { 1.0 };
        let unshown = billed - counted * scale;
        let opening = unshown.min(self.most_opening);
        let unknown = [(Owner::Opening, opening), (Owner::Unknown, unshown - opening)];
        let (prefix, before) = match prefix {
            Some(prefix) => {
                (context.extend(None, scaled(prefix, scale)), context.extend(None, unknown))
            }
            None => (context.extend(None, unknown), None),
        };
        let first_new = context.segments.len() as u32;
        let messages = context.extend(before, scaled(self.added, scale));
        (CallInput { prefix, messages, first_new }, scale)
    }

    /// Lays out a request that repeats these two chains. Also says whether earlier messages were
    /// lost. `None` if it is too small to hold even the prefix.
    pub(crate) fn follow(
        &self,
        context: &mut Context,
        prefix: Chain,
        mut messages: Chain,
    ) -> Option<(CallInput, bool)> {
        let counted = sum(self.added);
        let billed = self.billed.unwrap_or(context.size(prefix) + context.size(messages) + counted);
        let for_messages = billed - context.size(prefix);
        let lacks_room = |size: f64, share: f64| {
            for_messages - size < (counted * share - FRAMING_TOKENS).max(0.0) - 1e-6
        };
        // What is read from the cache has not changed, whatever the count says.
        let earlier = context.size(prefix) + context.size(messages);
        let is_intact = self.cached >= earlier - FRAMING_TOKENS && billed >= earlier;
        let lacks_room = |size, share| !is_intact && lacks_room(size, share);
        if lacks_room(0.0, LEAST_SENT) {
            return None;
        }
        let for_earlier = (for_messages - counted).max(0.0);
        if lacks_room(context.size(messages), 1.0 / COUNT_ERROR) {
            messages = context.without_loose(messages, context.size(messages) - for_earlier);
        }
        let has_lost = lacks_room(context.size(messages), LEAST_SENT);
        if has_lost {
            messages = shrunk(context, messages, for_earlier, billed);
        }
        let first_new = context.segments.len() as u32;
        let shares = self.shares((for_messages - context.size(messages)).max(0.0));
        Some((
            CallInput { prefix, messages: context.extend(messages, shares), first_new },
            has_lost,
        ))
    }

    fn shares(&self, growth: f64) -> Vec<(Owner, f64)> {
        let counted = sum(self.added);
        let thinking = (growth - counted).clamp(0.0, self.thinking);
        let beyond = growth - thinking - counted;
        let partial = self.added.iter().filter(|piece| piece.is_partial).count() as f64;
        let mut shares = vec![(Owner::Thinking, thinking)];
        if beyond > 0.0 && partial > 0.0 {
            let more = |piece: &Counted| if piece.is_partial { beyond / partial } else { 0.0 };
            shares.extend(self.added.iter().map(|piece| (piece.owner, piece.tokens + more(piece))));
        } else if counted > 0.0 && counted + beyond <= counted * COUNT_ERROR + FRAMING_TOKENS {
            shares.extend(scaled(self.added, (counted + beyond) / counted));
        } else {
            let opening = beyond.min(self.most_opening);
            let unshown = [(Owner::Opening, opening), (Owner::Surplus, beyond - opening)];
            shares.extend(scaled(self.added, 1.0).chain(unshown));
        }
        shares
    }
}

/// Agents and providers clear old results without a trace. After a large loss nobody can tell which
/// are left, so all of them become unknown.
fn shrunk(context: &mut Context, messages: Chain, size: f64, billed: f64) -> Chain {
    let mut owners = context.by_owner(messages);
    if context.size(messages) - size > SMALL_LOSS * billed || context.segments.len() > MANY_SEGMENTS
    {
        owners.retain(|owner, _| !matches!(owner, Owner::Result(_) | Owner::Unknown));
        let left = size - owners.values().sum::<f64>();
        owners.insert(Owner::Unknown, left.max(0.0));
    }
    let scale = size / owners.values().sum::<f64>().max(f64::MIN_POSITIVE);
    context.extend(None, owners.into_iter().map(|(owner, tokens)| (owner, tokens * scale)))
}

fn sum(pieces: &[Counted]) -> f64 {
    pieces.iter().map(|piece| piece.tokens).sum()
}

pub(crate) fn scaled(pieces: &[Counted], scale: f64) -> impl Iterator<Item = (Owner, f64)> {
    pieces.iter().map(move |piece| (piece.owner, piece.tokens * scale))
}
