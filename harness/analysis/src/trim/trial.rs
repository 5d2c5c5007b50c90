//! Tries dropping a field on the results that transcripts hold. The wrapper lets small values pass,
//! so a rule may save much less than its field cost.

use std::collections::HashMap;

use itertools::Itertools;
use rayon::prelude::*;
use serde_json::{Map, Value};
use toolcost_bill::conversation::ToolName;
use toolcost_bill::files::{self, Found};
use toolcost_bill::summary::{FieldRow, ToolRow};
use toolcost_fields::decode::respelled;
use toolcost_fields::trim::{Notice, Rule, Rules, Store, Trimmer};

/// The shape of a tool's results shows in a few of them.
const MAX_RESULTS: usize = 200;
const FILES_AT_ONCE: usize = 64;

struct Sample {
    arguments: Map<String, Value>,
    result: String,
}

/// Some calls of each tool.
#[derive(Default)]
pub(super) struct Trial(HashMap<ToolName, Vec<Sample>>);

impl Trial {
    pub(super) fn read(tools: &[&ToolRow], server: Option<&str>) -> Self {
        let paths = tools.iter().flat_map(|tool| &tool.sample_files).sorted().dedup();
        let files =
            paths.map(|path| Found { path: path.clone(), bytes: 0, is_named: false }).collect_vec();
        let mut trial = Self::default();
        for some in files.chunks(FILES_AT_ONCE) {
            let conversations =
                some.par_iter().flat_map_iter(|file| files::read(file).conversations);
            let calls = conversations.flat_map_iter(|conversation| conversation.tool_calls);
            let calls = calls.filter(|call| {
                call.tool.server.as_deref() == server && !call.is_error && !call.is_opaque
            });
            for call in calls.collect::<Vec<_>>() {
                let results = trial.0.entry(call.tool).or_default();
                if let Some(result) = call.result.filter(|_| results.len() < MAX_RESULTS) {
                    let text =
                        Notice::take(result.data()).map_or(result.data().into(), |(text, _)| text);
                    let arguments = call.input.as_object().cloned().unwrap_or_default();
                    results.push(Sample { arguments, result: respelled(&text) });
                }
            }
        }
        trial
    }

    /// How much of the field a rule that drops it would withhold, from 0 to 1.
    pub(super) fn withheld_share(&self, tool: &ToolName, field: &FieldRow) -> f64 {
        let tools = [(tool.name.clone(), Rule::Drop(vec![field.path.clone()]))].into();
        let trimmer = Trimmer::quiet(Rules { tools, ..Rules::default() });
        let (mut whole, mut withheld) = (0, 0);
        for Sample { arguments, result: text } in self.0.get(tool).into_iter().flatten() {
            let trimmed = trimmer.trim(&tool.name, arguments, text, &Store::default());
            let left =
                trimmed.and_then(|trimmed| Notice::take(&trimmed)).map(|(left, _)| left.len());
            whole += text.len();
            withheld += text.len() - left.unwrap_or(text.len());
        }
        (withheld as f64 / (whole.max(1) as f64 * field.share)).min(1.0)
    }
}
