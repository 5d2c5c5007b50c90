//! The airline suite's questions, their samples and their right answers.

mod oracle;
mod question;
mod sample;
mod shaped_tools;
pub(crate) mod stored;

use indexmap::IndexMap;
use toolcost_field_spec::Fixtures;

use crate::instance::{Expected, Fact};

pub(crate) use question::{BRIEFING_FIELDS, DEPARTURE_FIELDS, Flights, Question, Topic};
pub use shaped_tools::{ShapedApi, shaped_tools};

/// A question about one sample of the data, with its right answer.
pub(crate) struct Drawn {
    pub question: Question,
    pub expected: Expected,
    pub facts: IndexMap<String, Vec<Fact>>,
}

/// Draws the question of size `n`, or says which guard no sample of that size can meet.
pub(crate) fn draw(topic: Topic, n: usize, fixtures: &Fixtures) -> Result<Drawn, String> {
    topic.check_size(n)?;
    let oracle = oracle::Oracle::new(fixtures);
    let flights = sample::flights(topic, n, fixtures, &oracle)?;
    let (expected, facts) = oracle.answer(topic, &flights);
    Ok(Drawn { question: Question::about(topic, &flights), expected, facts })
}
