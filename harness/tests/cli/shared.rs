//! The default run, made once for all the tests that read it.

use std::sync::LazyLock;

use crate::support::{Launch, Sandbox};

pub(crate) fn default_run() -> &'static Sandbox {
    static RUN: LazyLock<Sandbox> = LazyLock::new(|| {
        let sandbox = Sandbox::kept("default-run");
        sandbox.toolcost("run").exits(0);
        sandbox
    });
    &RUN
}
