//! Measures what an API costs an AI agent.

mod cli;

use std::process::ExitCode;

use toolcost_mcp_servers::{CODE_WORKER_ARGUMENT, code_worker};

/// A run builds and drops a great deal of JSON, at which the system's allocator is slow.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    // Before any flags or settings are read, so that a script starts at once.
    if std::env::args_os().nth(1).is_some_and(|first| first == CODE_WORKER_ARGUMENT) {
        return code_worker();
    }
    cli::main()
}
