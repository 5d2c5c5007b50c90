//! `--router`: a real Apollo Router in front of the subgraphs.

use std::net::TcpStream;

use crate::support::runs::wait_until;
use crate::support::{Launch, Sandbox, free_port_offset, outside_program};

#[test]
fn runs_through_the_router_measure_the_same_and_say_so() {
    outside_program("router");
    let measure = |flag: &str, gateway: &str| {
        let sandbox = Sandbox::new();
        let run = format!("run --conditions M-G1,M-G2 --tasks M2,M3@5,M4@20 {flag}");
        sandbox.toolcost(&run).with_outside_programs().exits(0);
        let manifest =
            sandbox.read("runs/airline/M-G1_M2@1_scripted-expert_builtin_s1_r1/run.json");
        assert!(manifest.contains(&format!("\"gateway\": \"{gateway}\"")), "{manifest}");
        let rows = sandbox.rows("airline");
        rows.iter().map(|row| row["tool_result_tokens"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(measure("--router", "apollo-router"), measure("", "embedded"));
}

#[test]
fn a_signal_ends_the_router_too() {
    outside_program("router");
    let sandbox = Sandbox::new();
    for signal in ["INT", "TERM"] {
        let offset = free_port_offset();
        let mut up = sandbox.toolcost(&format!("up --router --port-offset {offset}"));
        let mut up = up.with_outside_programs().start();
        up.read_until("Ready at");
        let health = sandbox.toolcost(&format!("health --port-offset {offset}")).exits(0);
        assert!(health.stdout.contains("apollo-router"), "{}", health.stdout);

        assert!(up.signal(signal).success());
        wait_until("the router is gone", || {
            TcpStream::connect(("127.0.0.1", 4000 + offset)).is_err()
        });
    }
}
