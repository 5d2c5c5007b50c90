//! Conversations of several questions, which are compared whole.

use itertools::Itertools;

use crate::grade::TokenBill;
use crate::metrics::{Figures, Outcome};
use crate::row::{Identity, Row};

/// The rows of each conversation, in the order in which its questions were asked.
pub fn conversations(rows: &[Row]) -> Vec<Vec<&Row>> {
    fn run(row: &Row) -> (&str, &str, &str, u64, u32) {
        let Identity { agent, cell, seed, rep, .. } = &row.id;
        (&row.figures.requested_model, agent, cell, *seed, *rep)
    }
    let asked = || rows.iter().filter(|row| row.figures.position.is_some());
    let mut groups = asked().into_group_map_by(|row| run(row));
    groups.values_mut().for_each(|own| own.sort_by_key(|row| row.figures.position));
    asked().filter_map(|row| groups.remove(&run(row))).collect()
}

/// What a conversation is called in place of a task.
pub fn name(questions: usize) -> String {
    format!("{questions} question{}", if questions == 1 { "" } else { "s" })
}

impl Row {
    /// One row for these questions together. It is right only if all are.
    pub fn total(questions: &[&Self]) -> Option<Self> {
        let (first, last) = (questions.first()?, questions.last()?);
        let all = || questions.iter().map(|row| &row.figures);
        let worst = all()
            .find(|one| !one.outcome.is_answer())
            .or(all().find(|one| one.outcome != Outcome::Correct))
            .unwrap_or(&last.figures);
        let mean = |figure: fn(&Figures) -> Option<f64>| {
            Some(all().map(figure).sum::<Option<f64>>()? / questions.len() as f64)
        };
        let at = worst.position.map(|at| format!("question {at}: ")).unwrap_or_default();
        let mut figures = Figures {
            outcome: worst.outcome,
            stop_cause: worst.stop_cause,
            correct: worst.correct,
            detail: worst.detail.as_ref().map(|detail| at + detail),
            proof: worst.proof,
            answer_f1: mean(|one| one.answer_f1),
            flags: all().flat_map(|one| one.flags.iter().copied()).collect(),
            prefix_tokens: first.figures.prefix_tokens,
            definition_tokens: all().filter_map(|one| one.definition_tokens).max(),
            peak_context_tokens: all().filter_map(|one| one.peak_context_tokens).max(),
            parent_context_tokens: all().filter_map(|one| one.parent_context_tokens).max(),
            exceeds_context: all().filter_map(|one| one.exceeds_context).max(),
            cost_notice: all().find_map(|one| one.cost_notice.clone()),
            position: last.figures.position,
            sub_agent_model: all().find_map(|one| one.sub_agent_model.clone()),
            gateway: first.figures.gateway,
            priced_as: first.figures.priced_as.clone(),
            repriced_as: first.figures.repriced_as.clone(),
            requested_model: first.figures.requested_model.clone(),
            ..Figures::default()
        };
        macro_rules! add_up {
            ($($column:ident)*) => { $(figures.$column = all().map(|one| one.$column).sum();)* };
        }
        add_up! {
            inference_calls failed_inference_calls sub_agent_calls side_calls side_tokens
            tool_calls tool_results tool_errors empty_results discovery_calls
            input_tokens output_tokens cache_read_input_tokens cache_creation_input_tokens
            total_input_tokens estimated_input_tokens tool_result_tokens discovery_tokens
            pass_through_tokens pass_through_tokens_ex_discovery injected_tokens
            cost_usd cost_cold_usd cost_warm_usd cost_uncached_usd cost_repriced_usd side_cost_usd
            sub_agent_cost_usd backend_requests backend_bytes wall_s agent_active_s tool_time_s
        }
        let bills: Option<Vec<_>> = questions.iter().map(|row| row.bill.as_ref()).collect();
        let id = Identity { task_id: name(questions.len()), n: None, ..first.id.clone() };
        Some(Self { id, figures, bill: bills.map(TokenBill::sum_of_questions) })
    }
}
