//! Checks one condition.

use indexmap::IndexMap;
use itertools::Itertools;
use toolcost_mcp_servers::{GraphMode, ToolKind};

use super::exactly_one;
use crate::suite::file::{BuiltInApi, ConditionEntry, GraphEntry, KindWord, OpenApiEntry};
use crate::suite::{
    Condition, Folder, GraphApi, OperationFile, OwnGraphApi, OwnRestApi, Program, RestApi, Source,
    Surface, Template,
};
use crate::yaml::{At, List, Problems, Word};

pub(super) fn check(
    entry: &At<ConditionEntry>,
    folder: &Folder,
    task_ids: &[&str],
    noted: &mut Problems,
) -> Option<Condition> {
    let mut unable = IndexMap::new();
    for (task, reason) in entry.unable.iter().flatten() {
        match task_ids.iter().find(|id| id.eq_ignore_ascii_case(task)) {
            Some(id) => drop(unable.insert((*id).to_owned(), reason.trim().to_owned())),
            None => {
                let known = task_ids.join(", ");
                noted.add(reason, format!("unknown task {task:?}; the suite has {known}"));
            }
        }
    }
    let surface = Checker { entry, folder, noted }.surface()?;
    refuse_unused_keys(entry, &surface, noted);
    let kind = |word: &Word<KindWord>| match word.0 {
        KindWord::Data => ToolKind::Data,
        KindWord::Discovery => ToolKind::Discovery,
        KindWord::Computed => ToolKind::Computed,
    };
    let kinds = entry.tool_kinds.iter().flatten();
    let profiles = entry.profiles.iter().flat_map(|list| &list.0);
    Some(Condition {
        id: entry.id.to_string(),
        description: entry.description.as_deref().unwrap_or_default().trim().to_owned(),
        profiles: profiles.map(|word| word.0).unique().collect(),
        surface,
        tool_kinds: kinds.map(|(tool, word)| (tool.clone(), kind(word))).collect(),
        by_default: entry.default.unwrap_or(true),
        apart: entry.apart.unwrap_or(false),
        unable,
        scripts: IndexMap::new(),
    })
}

/// A key that would be ignored is a mistake that nobody would notice.
fn refuse_unused_keys(entry: &ConditionEntry, surface: &Surface, noted: &mut Problems) {
    let is_program = matches!(surface, Surface::Command(_) | Surface::Cli { .. });
    if let Some(env) = entry.env.as_ref().filter(|_| !is_program) {
        noted.add(env, "`env` applies only to `command` and `cli`; did you mean `headers`?");
    }
    if let Some(headers) = entry.headers.as_ref().filter(|_| is_program || surface.is_airline()) {
        noted.add(headers, "`headers` applies only to your own API or `url`; did you mean `env`?");
    }
    let has_profiles = matches!(surface, Surface::OpenApi { api: RestApi::Airline, .. });
    if let Some(profiles) = entry.profiles.as_ref().filter(|_| !has_profiles) {
        noted.add(profiles, "`profiles` applies only to `openapi` with `api: airline`");
    }
}

struct Checker<'a> {
    entry: &'a At<ConditionEntry>,
    folder: &'a Folder,
    noted: &'a mut Problems,
}

impl Checker<'_> {
    fn surface(&mut self) -> Option<Surface> {
        let entry = self.entry;
        let given = vec![
            ("openapi", entry.openapi.as_ref().map(|it| self.openapi(it))),
            ("graphql", entry.graphql.as_ref().map(|it| self.graphql(it))),
            ("apollo", entry.apollo.as_ref().map(|it| self.apollo(it))),
            ("command", entry.command.as_ref().map(|it| self.program(it).map(Surface::Command))),
            (
                "url",
                entry.url.as_ref().map(|url| {
                    Some(Surface::Url { url: self.address(url)?, headers: self.headers() })
                }),
            ),
            (
                "cli",
                entry.cli.as_ref().map(|cli| {
                    let description = cli.description.trim().to_owned();
                    Some(Surface::Cli { program: self.program(&cli.command)?, description })
                }),
            ),
            (
                "shaped",
                entry.shaped.as_ref().map(|shaped| {
                    let transport = shaped.transport.map(|word| word.0).unwrap_or_default();
                    Some(Surface::Shaped { backend: shaped.backend.0, transport })
                }),
            ),
        ];
        let what = format!("the condition {}", *entry.id);
        self.noted.keep(entry, exactly_one(&what, given))?
    }

    fn openapi(&mut self, entry: &At<OpenApiEntry>) -> Option<Surface> {
        let words = |list: &Option<List<String>>| list.clone().map(|it| it.0).unwrap_or_default();
        let narrows = entry.tags.is_some() || entry.paths.is_some();
        let api = match (entry.api, &entry.spec, &entry.base_url) {
            (None, Some(spec), Some(base_url)) => {
                let (spec, base_url) = (self.source(spec), self.address(base_url));
                Ok(RestApi::Own(Box::new(OwnRestApi {
                    spec: spec?,
                    base_url: base_url?,
                    headers: self.headers(),
                    tags: words(&entry.tags),
                    paths: words(&entry.paths),
                    allow_writes: entry.allow_writes.unwrap_or(false),
                })))
            }
            (None, ..) => Err("`openapi` needs both `spec` and `base_url`"),
            (Some(Word(BuiltInApi::Airline)), None, None) if !narrows => Ok(RestApi::Airline),
            (Some(_), None, None) if !narrows => Ok(RestApi::AirlineGateway),
            (Some(_), ..) => Err("a built-in `api` takes no `spec`, `base_url`, `tags` or `paths`"),
        };
        let api = self.noted.keep(entry, api.map_err(str::to_owned))?;
        let omit_parameters = words(&entry.omit_parameters);
        Some(Surface::OpenApi { api, mode: entry.mode.0, omit_parameters })
    }

    fn graphql(&mut self, entry: &At<GraphEntry>) -> Option<Surface> {
        let (api, operations) = (self.graph_api(entry), self.operations(entry));
        Some(Surface::GraphQl { api: api?, mode: entry.mode.0, operations: operations? })
    }

    fn apollo(&mut self, entry: &At<GraphEntry>) -> Option<Surface> {
        if entry.mode.0 == GraphMode::Describe {
            self.noted.add(entry, "Apollo MCP Server has the modes operations and search");
        }
        if entry.api.is_none() && entry.schema.is_none() {
            self.noted.add(entry, "Apollo MCP Server cannot introspect an endpoint; add `schema`");
        }
        let (api, operations) = (self.graph_api(entry), self.operations(entry));
        Some(Surface::Apollo { api: api?, operations: operations? })
    }

    fn graph_api(&mut self, entry: &At<GraphEntry>) -> Option<GraphApi> {
        let api = match (entry.api, &entry.schema, &entry.endpoint) {
            (None, schema, Some(endpoint)) => Ok(GraphApi::Own(OwnGraphApi {
                schema: schema.as_ref().and_then(|schema| self.source(schema)),
                endpoint: self.address(endpoint)?,
                headers: self.headers(),
                allow_writes: entry.allow_writes.unwrap_or(false),
            })),
            (None, _, None) => Err("a GraphQL API needs an `endpoint`"),
            (Some(Word(BuiltInApi::Airline)), None, None) => Ok(GraphApi::Airline),
            (Some(_), None, None) => Err("the only built-in GraphQL `api` is airline"),
            (Some(_), ..) => Err("a built-in `api` takes no `schema` or `endpoint`"),
        };
        self.noted.keep(entry, api.map_err(str::to_owned))
    }

    fn operations(&mut self, entry: &At<GraphEntry>) -> Option<Vec<OperationFile>> {
        match (&entry.operations, entry.mode.0 == GraphMode::Operations) {
            (Some(folder), true) => self.noted.keep(folder, self.folder.operations(folder)),
            (None, false) => Some(Vec::new()),
            _ => {
                let cause = "`mode: operations` and `operations: FOLDER` go together";
                self.noted.add(entry, cause);
                None
            }
        }
    }

    fn program(&mut self, command: &At<List<At<String>>>) -> Option<Program> {
        if command.0.is_empty() {
            self.noted.add(command, "`command` is empty; list the program and its arguments");
        }
        Some(Program {
            command: command.0.iter().map(|word| self.template(word)).collect::<Option<_>>()?,
            env: self.templates(self.entry.env.as_deref()),
            folder: self.folder.on_disk().map(Into::into),
        })
    }

    fn headers(&mut self) -> IndexMap<String, Template> {
        self.templates(self.entry.headers.as_deref())
    }

    fn templates(
        &mut self,
        written: Option<&IndexMap<String, At<String>>>,
    ) -> IndexMap<String, Template> {
        let entries = written.into_iter().flatten();
        entries.filter_map(|(name, value)| Some((name.clone(), self.template(value)?))).collect()
    }

    fn template(&mut self, written: &At<String>) -> Option<Template> {
        self.noted.keep(written, Template::parse(written))
    }

    /// A URL. One that depends on the environment is checked when it is used.
    fn address(&mut self, written: &At<String>) -> Option<Template> {
        let template = self.template(written)?;
        let is_web = |text: &str| {
            url::Url::parse(text).is_ok_and(|url| matches!(url.scheme(), "http" | "https"))
        };
        if let Some(text) = template.resolve_with(|_| None).ok().filter(|text| !is_web(text)) {
            self.noted.add(
                written,
                format!("{text:?} is not a URL that starts with http:// or https://"),
            );
        }
        Some(template)
    }

    fn source(&mut self, written: &At<String>) -> Option<Source> {
        Some(Source {
            place: self.template(written)?,
            folder: self.folder.on_disk().map(Into::into),
        })
    }
}
