//! What trim rules save on a suite, from runs with and without them.

use crate::metrics::Figures;

/// Some runs with rules, against the same runs without.
#[derive(Clone, Debug)]
pub struct Saving {
    pub runs: usize,
    pub right: usize,
    /// The calls that were made to get withheld fields.
    pub recovery_calls: u64,
    /// Geometric means of the ratios.
    pub result_tokens: Option<f64>,
    pub cost: Option<f64>,
    /// Of all the runs together, without the rules and with them.
    pub usd: Option<(f64, f64)>,
}

impl Saving {
    pub fn of(pairs: &[(&Figures, &Figures)]) -> Self {
        let mean = |figure: fn(&Figures) -> Option<f64>| {
            let logs =
                pairs.iter().map(|(before, after)| Some((figure(after)? / figure(before)?).ln()));
            let mean = logs.sum::<Option<f64>>()? / pairs.len() as f64;
            Some(mean.exp()).filter(|ratio| ratio.is_finite())
        };
        let before: Option<f64> = pairs.iter().map(|(before, _)| before.cost_usd).sum();
        let more_calls = |(before, after): &(&Figures, &Figures)| {
            after.tool_calls.unwrap_or(0).saturating_sub(before.tool_calls.unwrap_or(0))
        };
        Self {
            runs: pairs.len(),
            right: pairs.iter().filter(|(_, after)| after.correct == Some(true)).count(),
            recovery_calls: pairs.iter().map(more_calls).sum(),
            result_tokens: mean(|figures| Some(figures.tool_result_tokens? as f64)),
            cost: mean(|figures| figures.cost_usd),
            usd: before.zip(pairs.iter().map(|(_, after)| after.cost_usd).sum()),
        }
    }
}
