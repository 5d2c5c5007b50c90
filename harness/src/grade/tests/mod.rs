//! The grader, on logs that real runs wrote. A test that needs a fault makes it in a copy.
//!
//! A test named `way_NN` guards against the mistake of that number in docs/method.md.

mod agents;
mod answers;
mod metrics;

use std::sync::{Arc, LazyLock};

use proptest::test_runner::{Config, RngSeed};
use toolcost_proxy::count_tokens;
use toolcost_tasks::{Outline, Strategy, Suite};

use super::{Figures, Row, grade};
use crate::matrix::{Matrix, Request, Selection};
use crate::price::PriceTable;
use crate::record::{OutDir, Run};
use crate::runner::Runner;
use crate::trial::Setup;

pub(crate) const EXPERT: &str = "scripted-expert";
pub(crate) const NAIVE: &str = "scripted-naive";

pub(crate) static PRICES: LazyLock<PriceTable> = LazyLock::new(|| PriceTable::load(None).unwrap());

/// A small matrix, run once for all tests through the real backend, servers and proxy.
pub(crate) static RECORDED: LazyLock<(Outline, Vec<Run>)> = LazyLock::new(|| {
    let suite = Arc::new(Suite::load("airline").unwrap());
    let setup = Setup::scripted(&[Strategy::Expert, Strategy::Naive], PRICES.clone()).unwrap();
    let selection = Selection {
        conditions: vec!["M-R1,M-R2-fat,M-R3,M-R4,M-R5,M-G1,M-G2,M-S1".into()],
        tasks: vec!["M1@1,M1@5,M2,M3@5,M4@20,M5@5".into()],
        ..Selection::default()
    };
    let matrix =
        Matrix::plan(suite.clone(), &Request { selection, ..Request::default() }, &setup).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let out = OutDir::new(folder.path());
    let runner = Runner::new(Arc::new(setup), out.clone());
    tokio::runtime::Runtime::new().unwrap().block_on(runner.measure(&matrix)).unwrap();
    let folders = out.suite("airline").runs().unwrap();
    (suite.outline(), folders.iter().map(|folder| Run::load(folder).unwrap()).collect())
});

pub(super) fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn recorded(model: &str, cell: &str, task: &str) -> Run {
    let is_wanted = |run: &&Run| {
        let key = &run.manifest.key;
        key.model == model && key.cell.to_string() == cell && key.task_id == task
    };
    RECORDED.1.iter().find(is_wanted).unwrap().clone()
}

pub(crate) fn row(run: &Run) -> Row {
    grade(run, &(&*PRICES).into(), |graded| graded.row)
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
