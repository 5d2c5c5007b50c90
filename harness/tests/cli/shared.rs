//! The default run, made once for all the tests that read it.

use std::sync::LazyLock;

use crate::support::{Launch, Sandbox};

/// The file that holds what it printed.
pub(crate) const DEFAULT_RUN_OUTPUT: &str = "printed.txt";

pub(crate) fn default_run() -> &'static Sandbox {
    static RUN: LazyLock<Sandbox> = LazyLock::new(|| {
        let sandbox = Sandbox::kept("default-run");
        sandbox.write(DEFAULT_RUN_OUTPUT, sandbox.toolcost("run").exits(0).stdout);
        sandbox
    });
    &RUN
}
