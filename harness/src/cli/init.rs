//! `toolcost init`.

use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::Context;
use toolcost_tasks::{Subject, Suite, starter_files};

use super::{Exit, WrongCall, print};

const FALLBACK_NAME: &str = "my-api";

/// Write a new suite, for your own API or as an example
///
/// With no API named, the suite is a small example on the built-in airline, which runs as it is.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost init
  toolcost init shop --openapi openapi.yaml --base-url http://127.0.0.1:8000
  toolcost init shop --endpoint http://127.0.0.1:8000/graphql
  toolcost init shop -- npx my-mcp-server")]
pub(crate) struct Args {
    /// The folder to write, which also names the suite
    #[arg(value_name = "DIR", default_value = FALLBACK_NAME)]
    folder: PathBuf,
    /// Measure the REST API that this OpenAPI document describes
    #[arg(long, value_name = "FILE_OR_URL", requires = "base_url")]
    openapi: Option<String>,
    /// Where that API's requests go
    #[arg(long, value_name = "URL", requires = "openapi")]
    base_url: Option<String>,
    /// Measure the GraphQL API at this endpoint
    #[arg(long, value_name = "URL")]
    endpoint: Option<String>,
    /// That API's SDL [default: introspect the endpoint]
    #[arg(long, value_name = "FILE_OR_URL", requires = "endpoint")]
    schema: Option<String>,
    /// Measure the MCP server at this URL
    #[arg(long, value_name = "URL")]
    url: Option<String>,
    /// Measure the MCP server that this command starts
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<String>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let folder = &args.folder;
    let subjects = args.subjects()?;
    let files = starter_files(&suite_name(folder), &subjects);
    if let Some(taken) = files.iter().map(|(path, _)| folder.join(path)).find(|it| it.exists()) {
        let cause = format!("{} exists, and init overwrites nothing", taken.display());
        return Err(WrongCall(cause + ". Name another folder").into());
    }
    // A bad argument is found on a copy, so that it leaves no half-made suite behind.
    let draft = tempfile::tempdir()?;
    write(draft.path(), &files)?;
    if let Err(problems) = Suite::load(draft.path()) {
        return Err(WrongCall(problems.causes().collect::<Vec<_>>().join("\n")).into());
    }
    write(folder, &files)?;

    // `./` keeps a folder from being read as a built-in suite of the same name.
    let shown = if Suite::load(folder).is_ok_and(|it| it.folder().is_none()) {
        Path::new(".").join(folder)
    } else {
        folder.clone()
    };
    let shown = shown.display();
    print(match subjects.as_slice() {
        [] => format!(
            "Wrote an example suite to {shown}. Replay its scripts, which needs no key:\n  \
             toolcost run --suite {shown}\nThen put your own API and tasks in its suite.yaml."
        ),
        _ => format!(
            "Wrote a suite to {shown}. Put your tasks in its suite.yaml, then see what a run would \
             do:\n  toolcost run --suite {shown} --model claude-haiku-4-5 --dry-run"
        ),
    })?;
    Ok(Exit::Success)
}

impl Args {
    fn subjects(&self) -> anyhow::Result<Vec<Subject>> {
        let mut subjects = Vec::new();
        if let Some((spec, base_url)) = self.openapi.as_ref().zip(self.base_url.clone()) {
            subjects.push(Subject::OpenApi { spec: self.document(spec)?, base_url });
        }
        if let Some(endpoint) = self.endpoint.clone() {
            let schema = self.schema.as_ref().map(|place| self.document(place)).transpose()?;
            subjects.push(Subject::GraphQl { schema, endpoint });
        }
        subjects.extend(self.url.clone().map(Subject::Url));
        if !self.command.is_empty() {
            let names_a_file = |word: &str| word.contains(['.', '/']) && Path::new(word).exists();
            let words = self.command.iter().map(|word| {
                if names_a_file(word) { self.seen_from_suite(word) } else { Ok(word.clone()) }
            });
            subjects.push(Subject::Command(words.collect::<anyhow::Result<_>>()?));
        }
        Ok(subjects)
    }

    fn document(&self, place: &str) -> anyhow::Result<String> {
        if place.contains("://") || place.contains("${") {
            return Ok(place.to_owned());
        }
        if !Path::new(place).is_file() {
            return Err(WrongCall(format!("{place} is neither a file nor a URL")).into());
        }
        self.seen_from_suite(place)
    }

    /// A relative path stays relative, so that the suite works in any checkout.
    fn seen_from_suite(&self, path: &str) -> anyhow::Result<String> {
        if Path::new(path).is_absolute() {
            return Ok(path.to_owned());
        }
        let (from, to) = (plain(&self.folder)?, plain(Path::new(path))?);
        let shared = from.iter().zip(&to).take_while(|(one, other)| one == other).count();
        let up = from.iter().skip(shared).map(|_| Component::ParentDir.as_os_str());
        let mut relative: PathBuf = up.chain(to.iter().skip(shared)).collect();
        if !relative.starts_with("..") {
            relative = Path::new(".").join(relative);
        }
        Ok(relative.display().to_string())
    }
}

/// The absolute path with no `..` in it. The path need not exist.
fn plain(path: &Path) -> std::io::Result<PathBuf> {
    let mut plain = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        if part == Component::ParentDir {
            plain.pop();
        } else {
            plain.push(part);
        }
    }
    Ok(plain)
}

fn suite_name(folder: &Path) -> String {
    let name = plain(folder).ok().and_then(|it| Some(it.file_name()?.display().to_string()));
    let name = name.unwrap_or_default();
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let name = words.collect::<Vec<_>>().join("-");
    if name.is_empty() { FALLBACK_NAME.into() } else { name }
}

fn write(folder: &Path, files: &[(PathBuf, String)]) -> anyhow::Result<()> {
    for (path, text) in files {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, text))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
