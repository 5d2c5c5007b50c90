//! The grader, on logs that real runs wrote. A test that needs a fault makes it in a copy.

mod agents;
mod answers;
mod metrics;

use toolcost_analysis::metrics::Figures;
use toolcost_analysis::record::Run;
use toolcost_proxy::count_tokens;

use crate::recorded::{EXPERT, NAIVE, RECORDED, row};

fn recorded(model: &str, cell: &str, task: &str) -> Run {
    let is_wanted = |run: &&Run| {
        let key = &run.manifest.key;
        key.model == model && key.cell.to_string() == cell && key.task_id == task
    };
    RECORDED.1.iter().find(is_wanted).unwrap().clone()
}

fn figures(run: &Run) -> Figures {
    row(run).figures
}

fn flags(run: &Run) -> Vec<String> {
    figures(run).flags.iter().map(ToString::to_string).collect()
}

fn answering(mut run: Run, answer: impl ToString) -> Run {
    run.manifest.ending.as_mut().unwrap().answer = Some(answer.to_string());
    run
}

fn answer_of(run: &Run) -> serde_json::Value {
    serde_json::from_str(run.log.answer().unwrap()).unwrap()
}

/// Changes what the model received for its first call, and leaves what the server sent.
fn receive(run: &mut Run, change: impl Fn(&str) -> String) {
    let result = run.log.tool_uses[0].result.as_mut().unwrap();
    result.text = change(&result.text);
    result.tokens = count_tokens(&result.text);
}

/// Changes the result of a run's first call on both sides.
fn serve(run: &mut Run, text: &str) {
    receive(run, |_| text.to_owned());
    run.served[0].text = text.to_owned();
}
