//! The airline's questions, their samples and their right answers.

mod oracle;
mod question;
mod sample;

pub(crate) use oracle::Oracle;
pub(crate) use question::{BRIEFING_FIELDS, DEPARTURE_FIELDS, Flights, Question, Topic};
pub(crate) use sample::sample;
