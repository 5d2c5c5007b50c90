//! The runs that these tests read, made once.

use std::sync::LazyLock;

use toolcost_analysis::record::{OutDir, Run, read_json};
use toolcost_analysis::row::Row;
use toolcost_bill::price::PriceTable;
use toolcost_suite::Outline;

use crate::support::{Launch, Sandbox};

pub(crate) const EXPERT: &str = "scripted-expert";

pub(crate) const NAIVE: &str = "scripted-naive";

pub(crate) static PRICES: LazyLock<PriceTable> = LazyLock::new(|| PriceTable::load(None).unwrap());

/// A small matrix, run once for all tests through the real backend, servers and proxy.
pub(crate) static RECORDED: LazyLock<(Outline, Vec<Run>)> = LazyLock::new(|| {
    let sandbox = Sandbox::new();
    let conditions = "M-R1,M-R2-fat,M-R3,M-R4,M-R5,M-G1,M-G2,M-S1";
    let tasks = "M1@1,M1@5,M2,M3@5,M4@20,M5@5";
    sandbox.toolcost(&format!("run --conditions {conditions} --tasks {tasks}")).exits(0);
    let suite = OutDir::new(sandbox.path(".")).suite("airline");
    let folders = suite.runs().unwrap();
    (
        read_json(&suite.outline()).unwrap(),
        folders.iter().map(|folder| Run::load(folder).unwrap()).collect(),
    )
});

pub(crate) fn row(run: &Run) -> Row {
    Row::of(run, &(&*PRICES).into())
}
