//! What each call's input held, as chains of segments. A call shares the chain of the call that it
//! follows and adds to its end, so a conversation takes room in proportion to its length.

use indexmap::IndexMap;

/// Fewer tokens than this are what is left of rounding, and no part of anything.
const ROUNDING: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Owner {
    System,
    InstructionFiles,
    Skills,
    /// What a first call held, and the source does not show.
    Opening,
    User,
    Output,
    /// Output that the source does not show whole, and that a provider may drop later.
    Thinking,
    /// What the provider adds to a request that offers tools.
    Preamble,
    /// Each of these has a place in its timeline's list of them.
    Definition(u32),
    Instructions(u32),
    Result(u32),
    Unknown,
    /// Growth that nothing in the source explains, and that may be gone from the next call.
    Surplus,
}

impl Owner {
    fn may_leave(self) -> bool {
        matches!(self, Self::Thinking | Self::Surplus)
    }
}

/// The newest segment of a chain. `None` is the empty chain.
pub(crate) type Chain = Option<u32>;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Segment {
    pub(crate) before: Chain,
    pub(crate) owner: Owner,
    pub(crate) tokens: f64,
    /// The tokens of the chain that ends here.
    pub(crate) end: f64,
    /// Those of them that may leave.
    loose: f64,
}

/// One call's input.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CallInput {
    pub(crate) prefix: Chain,
    pub(crate) messages: Chain,
    /// Segments of `messages` from this one on are new in this call.
    pub(crate) first_new: u32,
}

#[derive(Debug, Default)]
pub(crate) struct Context {
    /// Each after the one before it in its chain.
    pub(crate) segments: Vec<Segment>,
}

impl Context {
    pub(crate) fn size(&self, chain: Chain) -> f64 {
        chain.map_or(0.0, |at| self.segments[at as usize].end)
    }

    fn loose(&self, chain: Chain) -> f64 {
        chain.map_or(0.0, |at| self.segments[at as usize].loose)
    }

    /// The newest first.
    pub(crate) fn walk(&self, chain: Chain) -> impl Iterator<Item = (usize, &Segment)> {
        let places = std::iter::successors(chain, |at| self.segments[*at as usize].before);
        places.map(|at| (at as usize, &self.segments[at as usize]))
    }

    pub(crate) fn extend(
        &mut self,
        chain: Chain,
        new: impl IntoIterator<Item = (Owner, f64)>,
    ) -> Chain {
        new.into_iter().filter(|(_, tokens)| *tokens > ROUNDING).fold(
            chain,
            |before, (owner, tokens)| {
                let end = self.size(before) + tokens;
                let loose = self.loose(before) + if owner.may_leave() { tokens } else { 0.0 };
                self.segments.push(Segment { before, owner, tokens, end, loose });
                Some(self.segments.len() as u32 - 1)
            },
        )
    }

    /// The chain with up to so many tokens of what may leave taken out, the newest first.
    pub(crate) fn without_loose(&mut self, chain: Chain, tokens: f64) -> Chain {
        let (mut left, mut base, mut kept) = (tokens, chain, Vec::new());
        for (_, segment) in self.walk(chain) {
            if left <= 0.0 || segment.loose <= 0.0 {
                break;
            }
            let cut = if segment.owner.may_leave() { segment.tokens.min(left) } else { 0.0 };
            left -= cut;
            kept.push((segment.owner, segment.tokens - cut));
            base = segment.before;
        }
        self.extend(base, kept.into_iter().rev())
    }

    /// Each owner's tokens, the oldest first.
    pub(crate) fn by_owner(&self, chain: Chain) -> IndexMap<Owner, f64> {
        let mut sums = IndexMap::new();
        let segments: Vec<_> = self.walk(chain).collect();
        for (_, segment) in segments.into_iter().rev() {
            *sums.entry(segment.owner).or_default() += segment.tokens;
        }
        sums
    }
}
