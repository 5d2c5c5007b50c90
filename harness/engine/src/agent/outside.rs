//! Running an outside agent, cut off from the user's files, settings and keys.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};
use std::time::Duration;
use std::{env, io};

use axum::Router;
use serde_json::json;
use sha2::{Digest, Sha256};
use tempfile::TempDir;
use tokio::process::Command;
use toolcost_mcp_servers::{HttpServers, http_router_with_meta};
use toolcost_process::{OnDrop, isolated_command, start};
use toolcost_wrapper::HttpAccess;
use uuid::Uuid;

use super::error::AgentError;
use super::input::AgentInput;
use super::template::Template;
use super::text::Placeholder;

/// What the agent printed, kept in the run's folder.
const LOG_FILE: &str = "agent.log";
/// The name under which agents know the MCP server, and with which they prefix its tools.
const SERVER_NAME: &str = "api";
const VERSION_TIMEOUT: Duration = Duration::from_secs(60);

#[derive(Debug)]
pub struct OutsideAgent {
    pub(super) template: Template,
    program: PathBuf,
    version: Option<String>,
}

impl OutsideAgent {
    /// Finds the program and asks its version, so that a broken one fails before the first run.
    pub(super) async fn locate(template: Template) -> Result<Self, AgentError> {
        let Ok(program) = which::which_in(&template.program, env::var_os("PATH"), &template.folder)
        else {
            let remedy = template
                .install
                .as_ref()
                .map_or("Install it".into(), |command| format!("Install it with `{command}`"));
            return Err(AgentError::NotInstalled { program: template.program, remedy });
        };
        let mut agent = Self { template, program: std::path::absolute(program)?, version: None };
        if let Some(args) = &agent.template.version_args {
            let version = agent.ask_version(args).await;
            agent.version = Some(version.map_err(|cause| AgentError::Broken {
                program: agent.program.clone(),
                source: cause.into(),
            })?);
        }
        Ok(agent)
    }

    pub(super) fn notes(&self, defers_tools: bool) -> Vec<String> {
        let search = self.template.tool_search.as_ref().filter(|_| defers_tools);
        let version =
            self.version.iter().map(|version| format!("{} {version}", self.template.name));
        let more = search.into_iter().flat_map(|search| &search.notes);
        version.chain(self.template.notes.iter().chain(more).cloned()).collect()
    }

    pub(super) fn digest(&self) -> String {
        hex::encode(Sha256::digest(json!([self.template.content, self.version]).to_string()))
    }

    pub(super) async fn work(
        &self,
        input: AgentInput<'_>,
        folder: &Path,
    ) -> Result<(), AgentError> {
        // The path is the only thing that keeps other local users from the tools.
        let path = format!("/mcp/{}", Uuid::new_v4().simple());
        let meta = self.template.tool_meta.clone();
        let tools = http_router_with_meta(input.tools.clone(), &HttpAccess::default(), meta);
        let mut servers = HttpServers::default();
        let origin = servers.serve_on_loopback(Router::new().nest_service(&path, tools)).await?;
        let folders = PrivateFolders::new()?;
        let command = self.prepare(&input, &folders, &(origin + &path))?;
        let log = folder.join(LOG_FILE);
        let status = run_in_group(command, &log).await?;
        Err(AgentError::EndedEarly {
            agent: self.template.name.clone(),
            status,
            last_line: last_line(&log),
        })
    }

    async fn ask_version(&self, args: &[String]) -> Result<String, AgentError> {
        let folders = PrivateFolders::new()?;
        let mut command = self.command(&folders);
        command.args(args);
        let log = folders.home().join(LOG_FILE);
        let status = tokio::time::timeout(VERSION_TIMEOUT, run_in_group(command, &log)).await??;
        match last_line(&log) {
            Some(version) if status.success() => Ok(version),
            printed => Err(AgentError::NoVersion { status, printed: printed.unwrap_or_default() }),
        }
    }

    fn prepare(
        &self,
        input: &AgentInput<'_>,
        folders: &PrivateFolders,
        mcp_url: &str,
    ) -> io::Result<Command> {
        let (template, home) = (&self.template, folders.home());
        let mcp_config = home.join("mcp.json");
        let servers = json!({"mcpServers": {SERVER_NAME: {"type": "http", "url": mcp_url}}});
        fs::write(&mcp_config, servers.to_string())?;
        let value = |placeholder| match placeholder {
            Placeholder::Prompt => input.prompt.into(),
            Placeholder::System => input.system.into(),
            Placeholder::Model => input.model.requested_name().into(),
            Placeholder::ProxyUrl => input.client.url.clone(),
            Placeholder::Token => input.client.token.clone(),
            Placeholder::McpUrl => mcp_url.into(),
            Placeholder::McpConfig => mcp_config.display().to_string(),
            Placeholder::Home => home.display().to_string(),
            Placeholder::Timeout => input.limits.timeout.as_secs().to_string(),
        };
        for (name, text) in &template.files {
            let path = home.join(name);
            fs::create_dir_all(path.with_file_name(""))?;
            fs::write(path, text.render(&value))?;
        }
        let mut command = self.command(folders);
        let search = template.tool_search.as_ref().filter(|_| input.defers_tools);
        let args = search.and_then(|search| search.args.as_ref()).unwrap_or(&template.args);
        command.args(args.iter().map(|arg| arg.render(&value)));
        let for_search = search.into_iter().flat_map(|search| &search.env);
        let for_provider = template.variables_for(input.model).into_iter().flatten();
        let variables = template.env.iter().chain(for_provider).chain(for_search);
        command.envs(variables.map(|(name, text)| (name, text.render(&value))));
        if let Some(text) = &template.stdin {
            let path = folders.temporary().join("stdin");
            fs::write(&path, text.render(&value))?;
            command.stdin(File::open(path)?);
        }
        Ok(command)
    }

    fn command(&self, folders: &PrivateFolders) -> Command {
        let inherited = self.template.inherit.iter().map(String::as_str).chain(["PATH"]);
        let mut command = isolated_command(&self.program);
        command
            .envs(inherited.filter_map(|name| Some((name, env::var_os(name)?))))
            .env("HOME", folders.home())
            .env("TMPDIR", folders.temporary())
            .current_dir(folders.work())
            .stdin(Stdio::null());
        command
    }
}

/// One run's private folders. They are outside the run's own, which holds the expected answer.
struct PrivateFolders(TempDir);

impl PrivateFolders {
    fn new() -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        // Agents tell the model their folder, and any twelve digits are the same number of tokens.
        let name = format!("agent-{:012}", Uuid::new_v4().as_u128() % 10_u128.pow(12));
        let this = Self(builder.prefix(&name).rand_bytes(0).tempdir()?);
        [this.home(), this.work(), this.temporary()].iter().try_for_each(fs::create_dir)?;
        Ok(this)
    }

    fn home(&self) -> PathBuf {
        self.0.path().join("home")
    }

    fn work(&self) -> PathBuf {
        self.0.path().join("work")
    }

    fn temporary(&self) -> PathBuf {
        self.0.path().join("tmp")
    }
}

async fn run_in_group(mut command: Command, log: &Path) -> Result<ExitStatus, AgentError> {
    let output =
        File::create(log).map_err(|source| AgentError::Log { path: log.into(), source })?;
    command.stdout(output.try_clone()?).stderr(output);
    let mut agent = start(command, OnDrop::KillGroup).map_err(AgentError::Start)?;
    Ok(agent.wait().await?)
}

fn last_line(log: &Path) -> Option<String> {
    let bytes = fs::read(log).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    let line = text.lines().map(str::trim).rfind(|line| !line.is_empty())?;
    Some(line.chars().filter(|c| !c.is_control()).take(300).collect())
}
