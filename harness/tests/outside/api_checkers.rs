//! Checkers that nobody here wrote accept the REST and GraphQL services.

use crate::support::{
    Launch, Running, Sandbox, free_port_offset, outside_file, outside_program, repository,
};

const REST_PORTS: [u16; 3] = [4001, 4002, 4003];
const GRAPHQL_PORTS: [u16; 4] = [4000, 5001, 5002, 5003];

fn up(sandbox: &Sandbox) -> (Running, u16) {
    let offset = free_port_offset();
    let mut stack = sandbox.toolcost(&format!("up --profile lean --port-offset {offset}")).start();
    stack.read_until("Ready at");
    (stack, offset)
}

#[test]
fn openapi_spec_validator_accepts_every_document() {
    let sandbox = Sandbox::new();
    for name in ["scheduling", "fleet", "personnel", "gateway"] {
        let document = repository(&format!("services/contracts/{name}.openapi.json"));
        sandbox.command(outside_program("openapi-spec-validator")).arg(document).exits(0);
    }
}

#[test]
fn schemathesis_finds_no_fault_in_the_three_rest_services() {
    let sandbox = Sandbox::new();
    let (_stack, offset) = up(&sandbox);
    for port in REST_PORTS {
        let mut schemathesis = sandbox.command(outside_program("schemathesis"));
        schemathesis
            .arg("--config-file")
            .arg(repository("harness/tests/outside/schemathesis.toml"));
        let printed = schemathesis
            .args(["run", &format!("http://127.0.0.1:{}/openapi.json", port + offset)])
            .exits(0);
        println!("{}", printed.stdout);
    }
}

#[test]
fn graphql_https_audit_passes_on_the_graph_and_every_subgraph() {
    let sandbox = Sandbox::new();
    let (_stack, offset) = up(&sandbox);
    let mut node = sandbox.command(outside_program("node"));
    node.env("NODE_PATH", outside_file("npm/node_modules"))
        .arg(repository("harness/tests/outside/graphql_audit.cjs"));
    let endpoints = GRAPHQL_PORTS.map(|port| format!("http://127.0.0.1:{}/graphql", port + offset));
    println!("{}", node.args(endpoints).exits(0).stdout);
}
