//! Cuts a run into its questions, each of which is graded alone.

use std::collections::HashSet;

use toolcost_bill::price::PriceTable;
use toolcost_proxy::Log;
use toolcost_suite::Instance;

use super::result_costs::ResultCosts;
use super::run::Run;
use crate::observed::{EndReason, Ending, ObservedRun};

impl Run {
    /// Each question with its part of the conversation.
    pub fn by_question(&self, prices: &PriceTable) -> Vec<(&Instance, ObservedRun)> {
        if self.questions.is_empty() {
            return vec![(&self.task, self.observe(prices))];
        }
        let (costs, mut earlier_calls) = (ResultCosts::new(self, prices), Vec::new());
        let parts = self.questions.iter().zip(1..).map(|(question, position)| {
            let served = self.served.iter().filter(|call| call.question == Some(position));
            let part = ObservedRun {
                position: Some(position),
                earlier_calls: earlier_calls.clone(),
                ending: self.ending_of(position as usize),
                ..self.observe_part(
                    &self.log_of(position),
                    &served.cloned().collect::<Vec<_>>(),
                    &costs,
                )
            };
            earlier_calls.extend(part.model_calls.iter().cloned());
            (question, part)
        });
        parts.collect()
    }

    fn log_of(&self, position: u32) -> Log {
        let Log { calls, tool_uses, stray_results } = &self.log;
        let calls = calls.iter().filter(|call| call.label.question == Some(position));
        let own: HashSet<_> = calls.clone().map(|call| call.seq).collect();
        Log {
            calls: calls.cloned().collect(),
            tool_uses: tool_uses
                .iter()
                .filter(|used| own.contains(&used.call.seq))
                .cloned()
                .collect(),
            stray_results: stray_results
                .iter()
                .filter(|one| own.contains(&one.seq))
                .cloned()
                .collect(),
        }
    }

    fn ending_of(&self, position: usize) -> Option<Ending> {
        let (earlier, last) = (&self.manifest.earlier_endings, self.manifest.ending.as_ref()?);
        let unasked = || {
            let at = earlier.len() + 1;
            Ending::unstarted(
                EndReason::NotAsked,
                format!("not asked, as the conversation ended at question {at}"),
            )
        };
        Some(earlier.iter().chain([last]).nth(position - 1).cloned().unwrap_or_else(unasked))
    }
}
