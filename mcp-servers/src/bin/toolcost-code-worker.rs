//! Runs `run_code`'s scripts for this crate's tests, whose own program cannot.

fn main() -> std::process::ExitCode {
    toolcost_mcp_servers::code_worker()
}
