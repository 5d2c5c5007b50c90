//! Finds a prompt that the server shortened to fit its window, as Ollama does without a word.

use itertools::Itertools;

use crate::observed::{ObservedCall, ObservedRun};

/// Of ASCII text, no tokenizer that we know makes fewer tokens than this share of `cl100k_base`'s.
const LEAST_SHARE_OF_TEXT: f64 = 0.8;
/// Definitions may be shown to the model in a much shorter form.
const LEAST_SHARE_OF_DEFINITIONS: f64 = 0.3;
/// Ollama's smallest window. A shorter prompt needs no cutting.
const SMALLEST_WINDOW: u64 = 2048;

pub(super) fn prompt_was_cut(observed: &ObservedRun) -> bool {
    if observed.priced_as.is_some() {
        return false;
    }
    // Tokenizers differ too much on other scripts for those to show anything.
    let bytes = || observed.results().flat_map(|result| result.text.bytes());
    let ascii = (bytes().filter(u8::is_ascii).count() + 1) as f64 / (bytes().count() + 1) as f64;
    observed.turns().any(|turn| is_cut(turn, ascii) == Some(true))
        || observed.turns().tuple_windows().any(|turns| stopped_growing(turns) == Some(true))
}

/// Whether a longer request was billed exactly as the one before, and for less than it held.
fn stopped_growing((before, after): (&ObservedCall, &ObservedCall)) -> Option<bool> {
    let (billed, sent) = (after.usage?.prompt(), after.prompt_tokens?.total());
    let grew = sent > before.prompt_tokens?.total();
    let grew = grew && before.label.sub_agent == after.label.sub_agent;
    Some(grew && billed == before.usage?.prompt() && (SMALLEST_WINDOW / 2..sent).contains(&billed))
}

fn is_cut(turn: &ObservedCall, ascii_share: f64) -> Option<bool> {
    let (billed, sent) = (turn.usage?.prompt(), turn.prompt_tokens?);
    // Servers drop the model's earlier thinking by design, so its turns are not counted.
    let text = (sent.system + sent.user + sent.tool_results) as f64 * ascii_share;
    let least = text * LEAST_SHARE_OF_TEXT + sent.tools as f64 * LEAST_SHARE_OF_DEFINITIONS;
    let fills_a_window = billed >= SMALLEST_WINDOW && billed.next_power_of_two() - billed <= 1;
    let is_short = (billed as f64) < least || (fills_a_window && billed < sent.total());
    Some(billed > 0 && sent.total() > SMALLEST_WINDOW && is_short)
}

#[cfg(test)]
mod tests {
    use toolcost_proxy::{PromptTokens, Usage};

    use super::*;

    #[test]
    fn definitions_that_are_cut_are_told_from_definitions_that_are_shown_shorter() {
        let is_cut = |billed: [u64; 2]| {
            let turn = |(input, tool_results)| ObservedCall {
                turn: Some(1),
                usage: Some(Usage { input, ..Usage::default() }),
                prompt_tokens: Some(PromptTokens {
                    tools: 19_000,
                    tool_results,
                    ..PromptTokens::default()
                }),
                ..ObservedCall::default()
            };
            let model_calls = billed.into_iter().zip([0, 100]).map(turn).collect();
            prompt_was_cut(&ObservedRun { model_calls, ..ObservedRun::default() })
        };
        assert_eq!([[8000, 8000], [8000, 8192], [8000, 8110]].map(is_cut), [true, true, false]);
    }
}
