//! The seeded conversations. Only their shape matters: how long each is, and whether it asks.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};
use toolcost_field_spec::{Fixtures, Record};

pub(super) const CONVERSATIONS: usize = 500;
pub(super) const ASKING: usize = 140;

pub(super) struct SimulatedConversation {
    pub(super) id: String,
    /// Model calls, each of which is sent every tool definition.
    pub(super) turns: u32,
    pub(super) question: Option<Question>,
}

pub(super) struct Question {
    pub(super) aircraft: String,
    /// The model call that uses the tool, from 1. At least one more follows, to read the result.
    pub(super) turn: u32,
}

/// Half of the questions are about a grounded aircraft, so that descriptions are returned.
pub(super) fn draw(fixtures: &Fixtures, random: &mut impl Rng) -> Vec<SimulatedConversation> {
    let (grounded, cleared): (Vec<_>, Vec<_>) =
        fixtures.records("Aircraft").iter().partition(|aircraft| is_grounded(aircraft));
    let mut subjects: Vec<_> = (0..CONVERSATIONS)
        .map(|at| (at < ASKING).then_some(if at % 2 == 0 { &grounded } else { &cleared }))
        .collect();
    subjects.shuffle(random);
    let conversation = |(at, subjects): (usize, Option<&Vec<&Record>>)| {
        let turns = random.random_range(2..=10);
        let aircraft = subjects.and_then(|subjects| subjects.choose(random));
        let question = aircraft.map(|aircraft| Question {
            aircraft: aircraft.id().into(),
            turn: random.random_range(1..turns),
        });
        SimulatedConversation { id: format!("conversation-{:03}", at + 1), turns, question }
    };
    subjects.into_iter().enumerate().map(conversation).collect()
}

pub(super) fn is_grounded(aircraft: &Record) -> bool {
    let grounds = |advisory: &Record| {
        advisory.flag("requiresGrounding") == Some(true) && advisory.time("resolvedAt").is_none()
    };
    aircraft.records("advisories").iter().any(grounds)
}
