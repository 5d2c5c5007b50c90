//! A command-line program as one tool, for agents that use no MCP server at all.

use std::{process::Stdio, sync::Arc, time::Duration};

use serde::Deserialize;
use serde_json::json;
use tokio::{
    io::{AsyncRead, AsyncReadExt},
    process::Command,
    time::timeout,
};
use toolcost_process::{OnDrop, program_name, start};
use toolcost_wrapper::secrets::Secrets;

use crate::{
    Options, Tool, ToolKind,
    arguments::typed,
    toolbox::{ToolText, Toolbox},
};

const MAX_OUTPUT_BYTES: usize = 16 << 20;

#[derive(Deserialize)]
struct Arguments {
    arguments: Vec<String>,
}

/// The tool `run_command`, which starts `command()` with the arguments that a model adds. No shell
/// is involved, but the program itself is not confined: it can do whatever its arguments allow.
pub fn program_tool(
    command: impl Fn() -> Command + Send + Sync + 'static,
    description: &str,
    options: &Options,
) -> Arc<Toolbox> {
    let schema = json!({
        "type": "object",
        "properties": {"arguments": {
            "type": "array",
            "items": {"type": "string"},
            "description": "Added to the command, one word each. There is no shell.",
        }},
        "required": ["arguments"],
    });
    let mut toolbox = Toolbox::default();
    let patience = options.timeout;
    toolbox.add(Tool::new("run_command", description, schema, ToolKind::Data), move |arguments| {
        let mut command = command();
        let secrets = Secrets::from_command(command.as_std());
        async move {
            command.args(typed::<Arguments>(arguments)?.arguments);
            secrets.redact_either(run(command, patience).await)
        }
    });
    Arc::new(toolbox)
}

async fn run(mut command: Command, patience: Duration) -> ToolText {
    let program = program_name(&command);
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = start(command, OnDrop::KillProcess)
        .map_err(|error| format!("{program} cannot be started: {error}."))?;
    let (stdout, stderr) = (read(child.take_stdout()), read(child.take_stderr()));
    let status = async { child.wait().await.map_err(|error| error.to_string()) };
    let (stdout, stderr, status) =
        timeout(patience, async { tokio::try_join!(stdout, stderr, status) })
            .await
            .map_err(|_| format!("{program} did not finish within {patience:?}."))??;
    if status.success() { Ok(stdout) } else { Err(format!("{status}\n{stdout}{stderr}")) }
}

async fn read(stream: Option<impl AsyncRead + Unpin>) -> ToolText {
    let mut bytes = Vec::new();
    if let Some(stream) = stream {
        let mut limited = stream.take(MAX_OUTPUT_BYTES as u64 + 1);
        limited.read_to_end(&mut bytes).await.map_err(|error| error.to_string())?;
    }
    if bytes.len() > MAX_OUTPUT_BYTES {
        return Err(format!(
            "The output is larger than the limit of {} MiB. Ask for less.",
            MAX_OUTPUT_BYTES >> 20
        ));
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
