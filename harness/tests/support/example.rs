//! One of the examples, started by its own command, and what is asked of each.

use std::collections::{BTreeSet, VecDeque};
use std::net::TcpListener;

use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

use super::published::{publish, publish_rules};
use super::stdio::RawClient;
use super::{Launch, Running, Sandbox, outside_file, outside_program, repository};

pub(crate) struct Example {
    name: &'static str,
    _server: Running,
    url: String,
    /// It holds a copy of the example, in a folder of the same name.
    sandbox: Sandbox,
}

/// A change to a script that a grader must notice.
#[derive(Deserialize)]
struct Spoiled {
    script: String,
    fault: String,
    from: String,
    to: String,
}

impl Example {
    /// Only the port differs from the example as it is shipped.
    pub(crate) fn start(name: &'static str, usual_port: u16) -> Self {
        let sandbox = Sandbox::new();
        sandbox
            .command("cp")
            .arg("-r")
            .arg(repository(&format!("examples/{name}")))
            .arg(name)
            .exits(0);
        // Results hold the address, so the port has as many digits as the usual one.
        let is_free = |port: &u16| TcpListener::bind(("127.0.0.1", *port)).is_ok();
        let port = (usual_port + 100..10_000).find(is_free).unwrap();
        for file in ["suite.yaml", "reset.py"].map(|file| format!("{name}/{file}")) {
            if sandbox.path(&file).exists() {
                sandbox.write(
                    &file,
                    sandbox.read(&file).replace(&format!(":{usual_port}"), &format!(":{port}")),
                );
            }
        }
        let mut command = sandbox.command("python3");
        command.env("TOOLCOST_TOOLS", outside_file(""));
        let mut server =
            command.arg(format!("{name}/start.py")).args(["--port", &port.to_string()]).start();
        server.read_until("Ready at");
        Self { name, _server: server, url: format!("http://127.0.0.1:{port}"), sandbox }
    }

    pub(crate) fn check(&self) {
        self.answers_come_from_the_seed_data();
        let name = self.name;
        self.toolcost(&format!("trim --conditions trimmed --left-out {name}/trim-unseen"), 0);
        publish_rules(&self.sandbox, name, &format!("examples/{name}"));
        self.run("", 0);
        self.toolcost("budget update --conditions trimmed,task-tools --from .", 0);
        self.toolcost("budget check", 0);
        publish(&self.sandbox, self.name, self.name, &[], &["summary_charts.png"]);
        let removed = self.sandbox.replay_without_unused_fields(self.sandbox.path(self.name));
        assert!(removed.values().flatten().count() > 100);
        self.every_spoiled_script_fails();
    }

    /// A task's call, on the condition and on the same files with no suite.
    pub(crate) fn serves_its_task_tools(&self, task: &str) {
        let (suite, name, url) = (self.suite(), self.name, &self.url);
        let task = suite["tasks"].as_array().unwrap().iter().find(|one| one["id"] == task).unwrap();
        let mut alone = self.sandbox.toolcost(&format!("mcp --openapi {url}/swagger.v1.json --base-url {url}/api/v1 --task-tools {name}/tools --header"));
        alone.arg(format!(
            "Authorization: {}",
            suite["conditions"][0]["headers"]["Authorization"].as_str().unwrap()
        ));
        for server in [self.sandbox.toolcost(&format!("mcp task-tools --suite {name}")), alone] {
            let text = RawClient::start(server)
                .text(task["call"]["tool"].as_str().unwrap(), task["call"]["arguments"].clone());
            let records: Vec<Value> = serde_json::from_str(&text).unwrap();
            let in_order = records.into_iter().sorted_by_key(|record| record["number"].as_u64());
            assert_eq!(in_order.collect::<Value>(), task["expected"]["records"]);
        }
    }

    /// Runs GraphQL Mesh in front of the example, and publishes it beside the REST conditions.
    pub(crate) fn check_behind_mesh(&self) {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let mut node = self.sandbox.command(outside_program("node"));
        node.env("NODE_PATH", outside_file("mesh/node_modules"));
        let mut mesh = node
            .args([format!("{}/mesh/server.cjs", self.name), self.url.clone(), port.to_string()])
            .start();
        mesh.read_until("Ready at");
        self.sandbox.write(".env", format!("MESH_URL=http://127.0.0.1:{port}"));
        self.run("--conditions discovery,code,mesh", 0);
        publish(
            &self.sandbox,
            self.name,
            &format!("{}-mesh", self.name),
            &[],
            &["summary_charts.png"],
        );
    }

    fn run(&self, more: &str, code: i32) {
        self.toolcost(&format!("run {more}"), code);
    }

    fn toolcost(&self, arguments: &str, code: i32) {
        let mut command = self.sandbox.toolcost(&format!("{arguments} --suite {}", self.name));
        command.env("PATH", format!("{}:/usr/bin:/bin", outside_file("bin").display())).exits(code);
    }

    fn suite(&self) -> Value {
        serde_saphyr::from_str(&self.sandbox.read(&format!("{}/suite.yaml", self.name))).unwrap()
    }

    fn answers_come_from_the_seed_data(&self) {
        let printed =
            self.sandbox.command("python3").arg(format!("{}/answers.py", self.name)).exits(0);
        let answers: Value = serde_json::from_str(&printed.stdout).unwrap();
        for task in self.suite()["tasks"].as_array().unwrap() {
            let computed = &answers[task["id"].as_str().unwrap()];
            assert_eq!(task["expected"], computed["expected"], "{}", task["id"]);
            assert_eq!(task["state"]["expected"], computed["state"], "{}", task["id"]);
        }
    }

    /// Each round spoils every script that still has a fault to try, and runs just those tasks.
    fn every_spoiled_script_fails(&self) {
        let list = std::fs::read(repository(&format!("harness/tests/spoiled/{}.json", self.name)));
        let all: Vec<Spoiled> = serde_json::from_slice(&list.unwrap()).unwrap();
        let suite = toolcost_tasks::built_ins().load(self.sandbox.path(self.name)).unwrap();
        let serves = |script: &str| {
            let pairs = suite
                .conditions
                .iter()
                .filter(|condition| condition.by_default)
                .cartesian_product(&suite.tasks);
            let served = pairs.filter(|(condition, task)| {
                condition.program(&task.id).is_some_and(|program| program.file().ends_with(script))
            });
            served.map(|(condition, task)| (condition.id.clone(), task.id.clone())).collect_vec()
        };
        let spoiled: BTreeSet<_> = all.iter().flat_map(|one| serves(&one.script)).collect();
        assert_eq!(spoiled, serves(".js").into_iter().collect(), "every script is spoiled");

        let by_script = all.iter().into_group_map_by(|one| &one.script).into_values();
        let mut waiting = by_script.map(VecDeque::from).collect_vec();
        loop {
            let round = waiting.iter_mut().filter_map(VecDeque::pop_front).collect_vec();
            if round.is_empty() {
                return;
            }
            for Spoiled { script, from, to, .. } in &round {
                let text = std::fs::read_to_string(repository(&format!(
                    "examples/{}/{script}",
                    self.name
                )))
                .unwrap();
                assert_eq!(text.matches(from).count(), 1, "{script}: {from}");
                self.sandbox.write(&format!("{}/{script}", self.name), text.replace(from, to));
            }
            let tasks = round.iter().flat_map(|one| serves(&one.script)).map(|(_, task)| task);
            self.run(&format!("--tasks {}", tasks.unique().join(",")), 1);
            let rows = self.sandbox.rows(self.name);
            for Spoiled { script, fault, to, .. } in round {
                for (cell, task) in serves(script) {
                    let row = rows.iter().find(|row| row["cell"] == cell && row["task_id"] == task);
                    assert_eq!(
                        row.unwrap()["correct"],
                        "false",
                        "{script} on {cell}, {fault}: {to}"
                    );
                }
            }
        }
    }
}
