//! Draws a question from the airline's data.

use toolcost_field_spec::Fixtures;
use toolcost_suite::{BoxError, Draw, Drawn};

use super::plans::planner;
use super::questions::{Oracle, Question, Topic, sample};

#[derive(Debug, thiserror::Error)]
#[error("{instance} cannot be drawn from this data: {cause}")]
struct NoSample {
    instance: String,
    /// The guard that no sample of this size can meet.
    cause: String,
}

/// The question, with the oracle's answer and the scripted plans.
pub fn generate(draw: &Draw<'_>, fixtures: &Fixtures) -> Result<Drawn, BoxError> {
    let (topic, n): (Topic, _) = (draw.generator.name.parse()?, draw.n.unwrap_or(1));
    let oracle = Oracle::new(fixtures);
    let flights =
        draw.generator.check_size(n).and_then(|()| sample(topic, n as usize, fixtures, &oracle));
    let flights = flights.map_err(|cause| NoSample { instance: draw.instance.into(), cause })?;
    let (expected, facts) = oracle.answer(topic, &flights);
    let question = Question::about(topic, &flights);
    Ok(Drawn {
        prompt: question.fill(draw.prompt),
        expected,
        facts,
        planner: Some(planner(question)),
    })
}
