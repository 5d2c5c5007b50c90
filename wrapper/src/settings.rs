//! The MCP settings files of Claude Code, Claude Desktop, Codex, Cursor and VS Code.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use http::{HeaderMap, HeaderName, HeaderValue};
use indexmap::IndexMap;
use itertools::Itertools;
use regex::Regex;
use serde::Deserialize;
use serde_json::Value;
use toolcost_fields::decode::plain;
use url::Url;

use crate::secrets::{shown_value, shown_words};

const MAX_FILE_BYTES: u64 = 64 << 20;

static VARIABLE: LazyLock<Option<Regex>> = LazyLock::new(|| Regex::new(r"\$\{([^{}]+)\}").ok());

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", file.display())]
pub struct SettingsError {
    file: PathBuf,
    cause: String,
}

impl SettingsError {
    fn new(file: &Path, cause: impl ToString) -> Self {
        Self { file: file.into(), cause: cause.to_string() }
    }
}

/// One server of a settings file.
pub struct ListedServer {
    pub name: String,
    /// The folder of the project that it is for, in a file that holds several.
    pub project: Option<String>,
    entry: Result<Entry, String>,
    /// Whether its project lists it as turned off.
    is_turned_off: bool,
    /// Where its command starts, and what `${workspaceFolder}` stands for.
    workspace: PathBuf,
    /// Codex takes `${NAME}` as it is written.
    fills_variables: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    command: Option<String>,
    #[serde(default)]
    args: Vec<Value>,
    #[serde(default)]
    env: IndexMap<String, Value>,
    env_file: Option<String>,
    cwd: Option<String>,
    #[serde(alias = "serverUrl")]
    url: Option<String>,
    #[serde(default, alias = "http_headers")]
    headers: IndexMap<String, Value>,
    #[serde(default)]
    disabled: bool,
    #[serde(flatten)]
    codex: CodexKeys,
}

#[derive(Deserialize)]
struct CodexKeys {
    enabled: Option<bool>,
    bearer_token_env_var: Option<String>,
    /// Each header with the variable that holds its value.
    #[serde(default)]
    env_http_headers: IndexMap<String, String>,
    enabled_tools: Option<Vec<String>>,
    #[serde(default)]
    disabled_tools: Vec<String>,
}

/// How to reach a server, with its variables filled in.
pub enum Launch {
    Command { program: String, arguments: Vec<String>, env: Vec<(String, String)>, folder: PathBuf },
    Url(Url, HeaderMap),
}

/// Gives the value of an environment variable.
pub type Environment<'a> = &'a dyn Fn(&str) -> Option<String>;

/// Every server of the file, in its order. One whose entry is faulty fails only when it is launched.
pub fn read_settings(path: &Path) -> Result<Vec<ListedServer>, SettingsError> {
    let text = read_text(path)?;
    let is_codex = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
    let root: Result<Value, _> = if is_codex {
        // The error's own text would repeat a line, which may hold a key.
        toml::from_str(&text).map_err(|error| {
            let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
            format!(
                "not valid TOML: {} on line {}",
                error.message(),
                before.matches('\n').count() + 1
            )
        })
    } else {
        jsonc_parser::parse_to_serde_value(&text, &Default::default())
            .map_err(|error| format!("not valid JSON: {error}"))
    };
    let root = root.map_err(|cause| SettingsError::new(path, cause))?;
    let absolute = std::path::absolute(path).map_err(|error| SettingsError::new(path, error))?;
    let folder = absolute.parent().unwrap_or(&absolute);
    let is_agents = [".vscode", ".cursor", ".codex"].iter().any(|name| folder.ends_with(name));
    let workspace = folder.parent().filter(|_| is_agents).unwrap_or(folder);

    let shared = [
        &root["mcpServers"],
        &root["servers"],
        &root["mcp"]["servers"],
        &root["mcp.servers"],
        &root["mcp_servers"],
    ];
    let projects = root["projects"].as_object().into_iter().flatten();
    let groups = shared.into_iter().map(|servers| (None, servers));
    let groups =
        groups.chain(projects.map(|(folder, project)| (Some(folder), &project["mcpServers"])));
    let servers = groups.flat_map(|(project, servers)| {
        let turned_off =
            project.and_then(|folder| root["projects"][folder]["disabledMcpServers"].as_array());
        servers.as_object().into_iter().flatten().map(move |(name, entry)| ListedServer {
            name: name.clone(),
            project: project.cloned(),
            is_turned_off: turned_off.is_some_and(|names| names.iter().any(|one| one == name)),
            entry: Entry::deserialize(entry)
                .map_err(|error| format!("its entry cannot be read: {error}")),
            workspace: project.map_or_else(|| workspace.into(), PathBuf::from),
            fills_variables: !is_codex,
        })
    });
    let servers = servers.collect_vec();
    if servers.is_empty() {
        return Err(SettingsError::new(
            path,
            "it lists no server under `mcpServers`, `servers` or `mcp_servers`; name an agent's MCP settings file",
        ));
    }
    Ok(servers)
}

impl ListedServer {
    pub fn is_disabled(&self) -> bool {
        let is_off = |entry: &Entry| entry.disabled || entry.codex.enabled == Some(false);
        self.is_turned_off || self.entry.as_ref().is_ok_and(is_off)
    }

    /// Whether the settings let the model see this tool of the server's.
    pub fn offers(&self, tool: &str) -> bool {
        let has = |names: &Vec<String>| names.iter().any(|name| name == tool);
        self.entry.iter().all(|Entry { codex, .. }| {
            codex.enabled_tools.as_ref().is_none_or(has) && !has(&codex.disabled_tools)
        })
    }

    /// What launching it does, as the file has it, with no credentials. Variables are not filled in.
    pub fn shown(&self) -> String {
        let Ok(entry) = &self.entry else { return "nothing; its entry cannot be read".into() };
        let quoted = |word: String| {
            if word.is_empty() || word.contains(char::is_whitespace) {
                format!("{word:?}")
            } else {
                word
            }
        };
        let settings = |all: &IndexMap<String, Value>| {
            all.iter()
                .map(|(name, value)| format!("{name}={}", shown_value(name, &plain(value))))
                .collect_vec()
        };
        match (&entry.command, &entry.url) {
            (Some(program), _) => {
                let words = std::iter::once(program.clone()).chain(entry.args.iter().map(plain));
                let mut words =
                    settings(&entry.env).into_iter().chain(shown_words(words)).map(quoted);
                let folder = entry.cwd.iter().map(|folder| format!(" (in {folder})"));
                let file =
                    entry.env_file.iter().map(|file| format!(" (with the variables of {file})"));
                words.join(" ") + &folder.chain(file).join("")
            }
            (None, Some(url)) => shown_words([url.clone()])
                .into_iter()
                .chain(settings(&entry.headers))
                .chain(
                    entry
                        .codex
                        .env_http_headers
                        .iter()
                        .map(|(name, variable)| format!("{name}=${variable}")),
                )
                .chain(
                    entry
                        .codex
                        .bearer_token_env_var
                        .iter()
                        .map(|variable| format!("token=${variable}")),
                )
                .map(quoted)
                .join(" "),
            (None, None) => "nothing; it has no `command` or `url`".into(),
        }
    }

    pub fn launch(&self, environment: Environment) -> Result<Launch, String> {
        let entry = self.entry.as_ref()?;
        let fill = |text: &str| self.fill(text, environment);
        let pairs = |all: &IndexMap<String, Value>| {
            let set = all.iter().filter(|(_, value)| !value.is_null());
            set.map(|(name, value)| Ok((name.clone(), fill(&plain(value))?)))
                .collect::<Result<Vec<_>, String>>()
        };
        match (&entry.command, &entry.url) {
            (Some(program), _) => {
                let folder = self.workspace.join(fill(entry.cwd.as_deref().unwrap_or_default())?);
                if !folder.is_dir() {
                    return Err(format!(
                        "its folder {} does not exist. Create it, or change `cwd`",
                        folder.display()
                    ));
                }
                let file = entry
                    .env_file
                    .as_deref()
                    .map(|file| read_env_file(&self.workspace.join(fill(file)?)));
                Ok(Launch::Command {
                    program: fill(program)?,
                    arguments: entry.args.iter().map(|word| fill(&plain(word))).try_collect()?,
                    env: [file.transpose()?.unwrap_or_default(), pairs(&entry.env)?].concat(),
                    folder,
                })
            }
            (None, Some(url)) => {
                let url = Url::parse(&fill(url)?)
                    .map_err(|error| format!("its `url` is no URL: {error}"))?;
                let header = |(name, value): (String, String)| {
                    let parsed = HeaderName::try_from(&name)
                        .ok()
                        .zip(HeaderValue::try_from(value.trim()).ok());
                    parsed.ok_or_else(|| {
                        format!("the header {name:?} holds a character that HTTP does not allow")
                    })
                };
                let mut headers = pairs(&entry.headers)?;
                for (name, variable) in &entry.codex.env_http_headers {
                    headers.extend(environment(variable).map(|value| (name.clone(), value)));
                }
                if let Some(variable) = &entry.codex.bearer_token_env_var {
                    let token = self.value_of(variable, environment)?;
                    headers.push(("Authorization".into(), format!("Bearer {token}")));
                }
                Ok(Launch::Url(url, headers.into_iter().map(header).try_collect()?))
            }
            (None, None) => Err("it has no `command` or `url`".into()),
        }
    }

    fn fill(&self, text: &str, environment: Environment) -> Result<String, String> {
        let (mut filled, mut done) = (String::new(), 0);
        let pattern = VARIABLE.iter().filter(|_| self.fills_variables);
        for found in pattern.flat_map(|pattern| pattern.captures_iter(text)) {
            filled += &text[done..found.get_match().start()];
            filled += &self.value_of(&found[1], environment)?;
            done = found.get_match().end();
        }
        Ok(filled + &text[done..])
    }

    fn value_of(&self, variable: &str, environment: Environment) -> Result<String, String> {
        let name = match variable {
            "workspaceFolder" | "workspaceRoot" => return Ok(self.workspace.display().to_string()),
            "workspaceFolderBasename" => {
                return Ok(self.workspace.file_name().unwrap_or_default().display().to_string());
            }
            "pathSeparator" | "/" => return Ok(std::path::MAIN_SEPARATOR.into()),
            "userHome" => "HOME",
            _ if variable.starts_with("input:") => {
                return Err(format!(
                    "VS Code would ask for ${{{variable}}}; write ${{env:NAME}} there in a copy of the file"
                ));
            }
            _ => variable.strip_prefix("env:").unwrap_or(variable),
        };
        let value = match name.split_once(":-") {
            Some((name, default)) => {
                environment(name).filter(|value| !value.is_empty()).or(Some(default.into()))
            }
            None => environment(name),
        };
        value.ok_or_else(|| {
            format!("it needs the variable {name}. Set it, and run again. A model's API key is never passed to a server")
        })
    }
}

/// Without any byte-order mark.
fn read_text(path: &Path) -> Result<String, SettingsError> {
    let fault = |cause: String| SettingsError::new(path, cause);
    let mut bytes = Vec::new();
    let length = File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| fault(format!("cannot be read: {error}")))?;
    if length as u64 > MAX_FILE_BYTES {
        return Err(fault(format!("larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)));
    }
    let text = str::from_utf8(&bytes)
        .map_err(|error| fault(format!("not UTF-8 text ({error}); save it as UTF-8")))?;
    Ok(text.strip_prefix('\u{feff}').unwrap_or(text).into())
}

fn read_env_file(path: &Path) -> Result<Vec<(String, String)>, String> {
    let text = read_text(path).map_err(|error| error.to_string())?;
    // The parser would fill in `$NAME` from our own environment, a model's key included.
    const DOLLAR: &str = "\u{e000}";
    let text = text.replace('$', DOLLAR);
    let variables = dotenvy::from_read_iter(text.as_bytes());
    let variables =
        variables.map_ok(|(name, value)| (name, value.replace(DOLLAR, "$"))).try_collect();
    // Its message would repeat a line, which may hold a key.
    variables.map_err(|_| format!("{} has a line that is not NAME=value", path.display()))
}
