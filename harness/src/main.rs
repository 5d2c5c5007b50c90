//! Measures what an API costs an AI agent.

mod cli;

use std::process::ExitCode;

/// A run builds and drops a great deal of JSON, at which the system's allocator is slow.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    cli::main()
}
