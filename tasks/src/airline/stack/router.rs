//! A real Apollo Router, as a child process in front of the subgraphs.

use std::fs::{self, File};
use std::process::Stdio;
use std::time::Duration;

use itertools::Itertools;
use serde_json::{Map, json};
use tempfile::TempDir;
use toolcost_engine::OrUsageError;
use toolcost_field_spec::Service;
use toolcost_process::{Child, OnDrop, isolated_command, start};
use toolcost_suite::OutsideProgram;

use super::error::StackError;
use super::health::{self, query_across_subgraphs};
use super::{StackPart, Urls};

pub const APOLLO_ROUTER: OutsideProgram = OutsideProgram {
    name: "router",
    needed_for: "--router",
    how_to_get: "download Apollo Router 2.17.0 from github.com/apollographql/router/releases",
};
const START_LIMIT: Duration = Duration::from_secs(120);

/// Dropping it kills the process.
pub(super) struct ApolloRouter {
    child: Child,
    folder: TempDir,
}

impl ApolloRouter {
    /// Returns once a query through the router works.
    pub(super) async fn start(port: u16, urls: &Urls) -> Result<Self, toolcost_engine::Error> {
        let program = APOLLO_ROUTER.locate().or_usage_error()?;
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("router.yaml"), configuration(port, urls))?;
        fs::write(folder.path().join("supergraph.graphql"), toolcost_services::supergraph_sdl())?;
        let log = File::create(folder.path().join("log"))?;
        let mut command = isolated_command(program);
        command
            .args([
                "--config",
                "router.yaml",
                "--supergraph",
                "supergraph.graphql",
                "--log",
                "warn",
            ])
            .current_dir(folder.path())
            .env("APOLLO_TELEMETRY_DISABLED", "true")
            .stdin(Stdio::null())
            .stdout(log.try_clone()?)
            .stderr(log);
        let child = start(command, OnDrop::KillProcess)?;
        let mut router = Self { child, folder };
        let client = health::client().map_err(StackError::from)?;
        let ready = async {
            while query_across_subgraphs(&client, urls).await.is_err() {
                tokio::time::sleep(Duration::from_millis(50)).await;
            }
        };
        tokio::select! {
            () = ready => Ok(router),
            cause = router.exit() => Err(cause.into()),
            () = tokio::time::sleep(START_LIMIT) => {
                Err(StackError::RouterSilent { limit: START_LIMIT, log: router.log_tail() }.into())
            }
        }
    }

    pub(super) async fn exit(&mut self) -> StackError {
        match self.child.wait().await {
            Ok(status) => StackError::RouterStopped { status, log: self.log_tail() },
            Err(error) => error.into(),
        }
    }

    fn log_tail(&self) -> String {
        let log = fs::read_to_string(self.folder.path().join("log")).unwrap_or_default();
        log.lines().tail(10).join("\n")
    }
}

/// As `docker/router.yaml`, but on loopback. JSON is YAML.
fn configuration(port: u16, urls: &Urls) -> String {
    let listen = format!("127.0.0.1:{port}");
    let subgraphs: Map<_, _> = Service::ALL
        .into_iter()
        .map(|service| {
            (service.to_string(), urls.at(StackPart::subgraph(service), "/graphql").into())
        })
        .collect();
    let configuration = json!({
        "supergraph": { "listen": listen, "path": "/{*any}", "introspection": true },
        "health_check": { "listen": listen },
        "include_subgraph_errors": { "all": true },
        "override_subgraph_url": subgraphs,
    });
    configuration.to_string()
}
