//! Measures what an API costs an AI agent.

fn main() {}
