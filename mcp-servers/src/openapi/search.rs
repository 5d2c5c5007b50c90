//! `openapi_search`: finds operations by keyword.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use http::Method;
use indexmap::IndexSet;
use itertools::Itertools;
use toolcost_fields::decode::plain;
use toolcost_text::excerpt;

use super::api::{Api, Endpoint};
use super::operation::Operation;
use super::spec::Spec;
use super::tree::{items_of, members_of, reference_of, text_of};
use crate::options::WRITES_ARE_OFF;
use crate::search::{DEFAULT_HITS, Entry, HIT_DESCRIPTION_BYTES, Index, Query, SearchArguments};
use crate::text::comment;
use crate::toolbox::Toolbox;
use crate::{Tool, ToolKind};

/// How many parameters and fields of one operation are indexed, nearest first.
const INDEXED_FIELDS: usize = 400;
/// How many of its schemas are read. Where records share their names and refer to
/// each other, the limit above would let every operation index the whole document.
const INDEXED_SCHEMAS: usize = 600;
const SHOWN_MATCHES: usize = 8;
/// A search with one of these may be for an operation that a read-only server hides.
const WRITING_VERBS: &str = "add create delete edit remove update upload";

pub(super) fn add_tool(toolbox: &mut Toolbox, api: Arc<Api>) {
    let search = Search::new(api);
    let description = "Searches the REST API's operations by keyword, over their paths, parameters and response \
                       fields. Returns the best matches, one per line.";
    let tool = Tool::new(
        "openapi_search",
        description,
        SearchArguments::schema(DEFAULT_HITS),
        ToolKind::Discovery,
    );
    toolbox.add_lookup(tool, move |arguments| Ok(search.run(&arguments)));
}

pub(super) struct Search {
    api: Arc<Api>,
    index: Index,
    /// For each endpoint, the names of its parameters and fields.
    field_names: Vec<Vec<String>>,
}

impl Search {
    pub(super) fn new(api: Arc<Api>) -> Self {
        let paths =
            api.endpoints.iter().map(|endpoint| endpoint.operation.path.trim_end_matches('/'));
        let items = paths.filter(|path| path.ends_with('}'));
        let collections = items.filter_map(|path| Some(path.rsplit_once('/')?.0)).collect();
        let (entries, field_names): (Vec<_>, Vec<_>) = api
            .endpoints
            .iter()
            .map(|endpoint| {
                let operation = &endpoint.operation;
                let Vocabulary { names, prose } =
                    Vocabulary::of(endpoint, &api.service_of(endpoint).spec);
                let Operation { id, path, summary, tags, description, .. } = operation;
                let entry = Entry {
                    titles: titles(operation, &collections),
                    is_deprecated: operation.deprecated,
                    name: if summary.is_empty() { id } else { summary }.clone(),
                    summary: format!(
                        "{id} {path} {} {}",
                        tags.join(" "),
                        excerpt(description, 600)
                    ),
                    details: names
                        .iter()
                        .copied()
                        .chain(prose.iter().map(String::as_str))
                        .join(" "),
                };
                (entry, names.into_iter().map(str::to_owned).collect())
            })
            .unzip();
        Self { index: Index::new(&entries), api, field_names }
    }

    pub(super) fn run(&self, arguments: &SearchArguments) -> String {
        let query = Query::new(&arguments.query);
        let hits = self.index.rank(&query);
        if hits.is_empty() {
            return arguments.nothing_found();
        }
        let hits = hits.into_iter().take(arguments.limit.unwrap_or(DEFAULT_HITS));
        let hides_writes = !self.api.forbidden.is_empty();
        let note =
            (hides_writes && query.overlap(WRITING_VERBS) > 0).then(|| WRITES_ARE_OFF.to_owned());
        hits.map(|position| self.hit(position, &query)).chain(note).join("\n")
    }

    fn hit(&self, position: usize, query: &Query) -> String {
        let line = summary_line(&self.api, &self.api.endpoints[position]);
        let scored = self.field_names[position].iter().map(|name| (query.overlap(name), name));
        let best = scored
            .filter(|(overlap, _)| *overlap > 0)
            .sorted_by_key(|(overlap, _)| std::cmp::Reverse(*overlap));
        match best.take(SHOWN_MATCHES).map(|(_, name)| name).join(", ") {
            names if names.is_empty() => line,
            names => format!("{line}\n  matching: {names}"),
        }
    }
}

pub(super) fn summary_line(api: &Api, endpoint: &Endpoint) -> String {
    let prose = endpoint.operation.prose();
    let summary = prose.lines().take(1 + usize::from(endpoint.operation.deprecated)).join(" ");
    api.headline(endpoint) + &comment(&excerpt(&summary, HIT_DESCRIPTION_BYTES))
}

/// The words of an operation's parameters, body and response.
struct Vocabulary<'a> {
    names: IndexSet<&'a str>,
    prose: IndexSet<String>,
}

impl<'a> Vocabulary<'a> {
    fn of(endpoint: &'a Endpoint, spec: &'a Spec) -> Self {
        let operation = &endpoint.operation;
        let parameters = || operation.parameters.iter();
        let mut names: IndexSet<_> =
            parameters().map(|parameter| parameter.name.as_str()).collect();
        let mut prose: IndexSet<_> =
            parameters().map(|parameter| parameter.description.clone()).collect();
        let mut pending: VecDeque<_> = parameters().map(|parameter| &parameter.schema).collect();
        pending.extend(operation.body.iter().map(|body| &body.schema));
        pending.extend(&operation.response);
        let mut seen = HashSet::new();
        for _ in 0..INDEXED_SCHEMAS {
            let Some(schema) = pending.pop_front().filter(|_| names.len() < INDEXED_FIELDS) else {
                break;
            };
            prose.insert(text_of(schema, "description").into());
            prose.extend(items_of(schema, "enum").iter().map(plain));
            names.extend(members_of(schema, "properties").map(|(name, _)| name.as_str()));
            pending.extend(members_of(schema, "properties").map(|(_, member)| member));
            pending.extend(
                ["allOf", "anyOf", "oneOf"].iter().flat_map(|keyword| items_of(schema, keyword)),
            );
            pending.extend(schema.get("items"));
            if let Some(reference) =
                reference_of(schema).filter(|reference| seen.insert(*reference))
            {
                prose.insert(spec.name_of(reference));
                pending.extend(spec.target(reference));
            }
        }
        Self { names, prose }
    }
}

/// The ways in which someone might ask for an operation. Many documents have no summaries, or no
/// telling ids, so the method and the path are put into words too.
fn titles(operation: &Operation, collections: &HashSet<&str>) -> Vec<String> {
    let path = operation.path.trim_end_matches('/');
    let is_version =
        |word: &str| word.trim_start_matches('v').starts_with(|c: char| c.is_ascii_digit());
    let is_noun = |word: &&str| {
        !(word.is_empty() || word.contains('{') || *word == "api" || is_version(word))
    };
    let nouns = path.split('/').filter(is_noun).collect_vec();
    let is_one = path.ends_with('}');
    let is_many = !is_one && (path.ends_with('s') || collections.contains(path));
    let verb = match operation.method {
        Method::GET if is_many => "list",
        Method::GET => "get",
        Method::POST if is_many => "create",
        Method::POST if !is_one => "",
        Method::POST | Method::PUT | Method::PATCH => "update",
        Method::DELETE => "delete",
        _ => "check",
    };
    let prose =
        if operation.summary.is_empty() { &operation.description } else { &operation.summary };
    let sentence =
        prose.trim().trim_start_matches("<p>").split(['.', '\n', '<']).next().unwrap_or_default();
    vec![
        operation.id.clone(),
        excerpt(sentence, HIT_DESCRIPTION_BYTES),
        format!("{verb} {}", nouns.join(" ")),
        format!("{verb} {}", nouns.last().unwrap_or(&"")),
    ]
}
