//! docs/your-api.md, followed word for word on json-server.

use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::support::manual::{Example, examples};
use crate::support::runs::wait_until;
use crate::support::{Launch, Sandbox, TOOLCOST, outside_program, repository};

fn shell(sandbox: &Sandbox, script: &str) -> Command {
    let (json_server, node) = (outside_program("json-server"), outside_program("node"));
    let programs = [Path::new(TOOLCOST), &json_server, &node, Path::new("/usr/bin/curl")];
    let mut command = sandbox.command("/bin/sh");
    command.env(
        "PATH",
        env::join_paths(programs.iter().filter_map(|program| program.parent())).unwrap(),
    );
    command.args(["-ec", script]);
    command
}

#[test]
fn the_guide_ends_with_a_table_and_a_gate_that_names_a_widened_field() {
    // Only the port differs from the page, so that the test can run beside anything else.
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let page = fs::read_to_string(repository("docs/your-api.md")).unwrap();
    let page = page.replace("3000", &port.to_string());
    let steps = examples(&page);
    let [data, server, steps @ .., failing_check] = steps.as_slice() else { panic!("{page}") };

    let sandbox = Sandbox::new();
    shell(&sandbox, data.script).exits(0);
    let _server = shell(&sandbox, &format!("exec {}", server.script)).stderr(Stdio::null()).start();
    wait_until("json-server listens", || TcpStream::connect(("127.0.0.1", port)).is_ok());
    let follow = |step: &Example, code| {
        let printed = shell(&sandbox, step.script).exits(code).stdout;
        step.assert_printed(&printed);
        printed
    };
    let printed: String = steps.iter().map(|step| follow(step, 0)).collect();

    assert!(printed.contains("modelled"), "{printed}");
    let rows = sandbox.rows("shop");
    assert_eq!(rows.len(), 6);
    assert!(rows.iter().all(|row| row["correct"] == "true" && row["proof"] == "answer"));
    assert!(sandbox.read("results/shop/report.html").contains("joined"));

    let failure = follow(failing_check, 1);
    for named in ["buyer", "getCustomer", "loyaltyNotes"] {
        assert!(failure.contains(named), "{named} is not in {failure}");
    }
    assert!(!failure.contains("listOrders"), "{failure}");

    // The page also says that the gate fails when an answer is no longer right.
    shell(&sandbox, "toolcost budget update --suite shop").exits(0);
    let widening = steps.last().unwrap().script;
    shell(&sandbox, &widening.replace("loyaltyNotes", "city")).exits(0);
    let failure = shell(&sandbox, failing_check.script).exits(1);
    let said = failure.stdout + &failure.stderr;
    assert!(
        said.split_whitespace().collect::<Vec<_>>().join(" ").contains("1 of 2 values wrong")
            && said.contains("can no longer be answered"),
        "{said}"
    );
}
