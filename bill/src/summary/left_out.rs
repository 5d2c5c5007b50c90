//! What the total does not hold.

use jiff::civil::Date;
use serde::Serialize;

use crate::price::NoCost;

#[derive(Debug, Default, Serialize)]
pub struct LeftOut {
    pub unpriced: Vec<Unpriced>,
    /// Calls whose input is whole and whose count of output is not: those of a stream with no
    /// closing figures, and those that an agent's older versions recorded.
    pub calls_with_stub_output: usize,
    /// An estimate of what their output cost beyond that count, from the text that they show.
    pub missing_output_usd: Option<f64>,
    /// Calls that `--since` and `--until` could not place.
    pub calls_with_no_time: usize,
    /// Records of calls that were billed from another file.
    pub repeated_calls: usize,
    /// Calls outside the period or the projects.
    pub calls_not_selected: usize,
    /// The day of the last of those.
    pub last_day_not_selected: Option<Date>,
}

/// Calls that have no cost for one cause. What usage they have is in the bill's.
#[derive(Debug, Serialize)]
pub struct Unpriced {
    pub model: String,
    pub calls: usize,
    pub cause: String,
    /// The name that the price table lacks, if that is the cause.
    #[serde(skip)]
    pub unlisted: Option<String>,
}

impl LeftOut {
    pub(super) fn add_unpriced(&mut self, model: Option<&str>, cause: &NoCost) {
        let unlisted =
            if let (NoCost::Model(name), Some(_)) = (cause, model) { Some(name) } else { None };
        let (model, cause) = match model {
            Some(model) => (model, cause.to_string()),
            None => ("", "the source names no model; give --model".to_owned()),
        };
        match self.unpriced.iter_mut().find(|known| known.model == model && known.cause == cause) {
            Some(known) => known.calls += 1,
            None => self.unpriced.push(Unpriced {
                model: model.into(),
                calls: 1,
                cause,
                unlisted: unlisted.cloned(),
            }),
        }
    }
}
