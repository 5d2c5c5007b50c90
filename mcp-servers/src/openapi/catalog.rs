//! `openapi_search` and `openapi_describe`: how a model reads the documents a piece at a time.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use indexmap::IndexSet;
use itertools::Itertools;
use serde_json::Value;

use super::api::{Api, Endpoint};
use super::notation::{Notation, name_of};
use super::operation::{Location, Operation};
use super::spec::{Spec, items_of, members_of, pointer_step, reference_of, text_of};
use crate::arguments::plain;
use crate::search::{
    DEFAULT_HITS, DescribeArguments, Entry, HIT_DESCRIPTION_BYTES, Index, Query, SearchArguments,
};
use crate::text::{choices, comment, excerpt};
use crate::toolbox::{ToolText, Toolbox};
use crate::{Tool, ToolKind};

/// Past this, schemas that were not asked for by name are only named.
const DESCRIBE_BYTES: usize = 32 << 10;
/// How many parameters and fields of one operation are indexed, nearest first.
const INDEXED_FIELDS: usize = 400;
const SHOWN_MATCHES: usize = 8;

pub(super) fn add_tools(toolbox: &mut Toolbox, api: &Arc<Api>) {
    let search = Search::new(api.clone());
    let description = "Searches the REST API's operations by keyword, over their paths, parameters and response \
                       fields. Returns the best matches, one per line.";
    let tool = Tool::new(
        "openapi_search",
        description,
        SearchArguments::schema(DEFAULT_HITS),
        ToolKind::Discovery,
    );
    toolbox.add_lookup(tool, move |arguments| Ok(search.run(&arguments)));

    let api = api.clone();
    let description =
        "Shows operations in full: their parameters and the schemas of their responses.";
    let schema = DescribeArguments::schema("Operation or schema names.");
    let tool = Tool::new("openapi_describe", description, schema, ToolKind::Discovery);
    toolbox.add_lookup(tool, move |arguments| describe(&api, &arguments));
}

struct Search {
    api: Arc<Api>,
    index: Index,
    /// For each endpoint, the names of its parameters and fields.
    field_names: Vec<Vec<String>>,
}

impl Search {
    fn new(api: Arc<Api>) -> Self {
        let (entries, field_names): (Vec<_>, Vec<_>) = api
            .endpoints
            .iter()
            .map(|endpoint| {
                let operation = &endpoint.operation;
                let Vocabulary { names, prose } =
                    Vocabulary::of(endpoint, &api.service_of(endpoint).spec);
                let Operation { id, path, summary, tags, description, .. } = operation;
                let entry = Entry {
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

    fn run(&self, arguments: &SearchArguments) -> String {
        let query = Query::new(&arguments.query);
        let hits = self.index.rank(&query);
        if hits.is_empty() {
            return arguments.nothing_found();
        }
        let hits = hits.into_iter().take(arguments.limit.unwrap_or(DEFAULT_HITS));
        hits.map(|position| self.hit(position, &query)).join("\n")
    }

    fn hit(&self, position: usize, query: &Query) -> String {
        let endpoint = &self.api.endpoints[position];
        let prose = endpoint.operation.prose();
        let summary = prose.lines().take(1 + usize::from(endpoint.operation.deprecated)).join(" ");
        let line =
            headline(&self.api, endpoint) + &comment(&excerpt(&summary, HIT_DESCRIPTION_BYTES));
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
        pending.extend(operation.body.iter().map(|body| &body.schema).chain(&operation.response));
        let mut seen = HashSet::new();
        while let Some(schema) = pending.pop_front().filter(|_| names.len() < INDEXED_FIELDS) {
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
                prose.insert(name_of(reference));
                pending.extend(spec.target(reference));
            }
        }
        Self { names, prose }
    }
}

fn headline(api: &Api, endpoint: &Endpoint) -> String {
    let Endpoint { name, operation, .. } = endpoint;
    let line = format!("{name}: {} {}", operation.method, operation.path);
    if api.has_several_services() {
        format!("{line} (service {})", api.service_of(endpoint).name)
    } else {
        line
    }
}

fn describe(api: &Api, arguments: &DescribeArguments) -> ToolText {
    let mut notations = api.services.iter().map(|_| Notation::default()).collect_vec();
    let mut blocks = IndexSet::new();
    let mut unknown = Vec::new();
    for name in arguments.distinct()? {
        let mut found = Vec::new();
        for endpoint in api.endpoints.iter().filter(|endpoint| is_called(endpoint, name)) {
            found.push(operation_block(api, endpoint, &mut notations[endpoint.service]));
        }
        if found.is_empty() {
            let reference = if name.starts_with('#') {
                name.into()
            } else {
                format!("#/components/schemas/{}", pointer_step(name))
            };
            for (service, notation) in api.services.iter().zip(&mut notations) {
                found.extend(
                    service
                        .spec
                        .target(&reference)
                        .map(|schema| schema_block(name, schema, notation)),
                );
            }
        }
        if found.is_empty() {
            let valid = choices(name, api.endpoints.iter().map(|endpoint| &endpoint.name));
            unknown
                .push(format!("No operation or schema is named {:?}. {valid}", excerpt(name, 80)));
        }
        blocks.extend(found);
    }
    if blocks.is_empty() {
        return Err(unknown.join("\n"));
    }
    let unshown = add_mentioned_schemas(api, &mut notations, &mut blocks);
    let rest = (!unshown.is_empty())
        .then(|| format!("Not shown, describe by name: {}", unshown.iter().join(", ")));
    Ok(blocks.into_iter().chain(rest).chain(unknown).join("\n\n"))
}

/// Adds the schemas that the blocks mention, nearest first. Returns those for which there is no room.
fn add_mentioned_schemas<'a>(
    api: &'a Api,
    notations: &mut [Notation<'a>],
    blocks: &mut IndexSet<String>,
) -> IndexSet<String> {
    let mut bytes: usize = blocks.iter().map(String::len).sum();
    let mut unshown = IndexSet::new();
    let mut position = 0;
    while notations.iter().any(|notation| position < notation.mentioned.len()) {
        for (service, notation) in api.services.iter().zip(&mut *notations) {
            let Some(&reference) = notation.mentioned.get_index(position) else { continue };
            if bytes > DESCRIBE_BYTES {
                unshown.insert(name_of(reference));
            } else if let Some(schema) = service.spec.target(reference) {
                let block = schema_block(&name_of(reference), schema, notation);
                let length = block.len();
                bytes += if blocks.insert(block) { length } else { 0 };
            }
        }
        position += 1;
    }
    unshown
}

fn is_called(endpoint: &Endpoint, name: &str) -> bool {
    let operation = &endpoint.operation;
    let path = name.strip_prefix(operation.method.as_str()).unwrap_or(name).trim_start();
    endpoint.name == name || operation.id == name || operation.path == path
}

fn operation_block<'a>(api: &Api, endpoint: &'a Endpoint, notation: &mut Notation<'a>) -> String {
    let operation = &endpoint.operation;
    let mut lines = vec![headline(api, endpoint) + &comment(&operation.prose())];
    for parameter in &operation.parameters {
        let name = match parameter.location {
            Location::Path | Location::Query => parameter.name.clone(),
            location => format!("{} ({location})", parameter.name),
        };
        lines.push(notation.member(
            &name,
            parameter.required,
            &parameter.schema,
            &parameter.description,
            1,
        ));
    }
    if let Some(body) = &operation.body {
        lines.push(notation.member("body", body.required, &body.schema, &body.description, 0));
    }
    if let Some(response) = &operation.response {
        lines.push(format!("returns: {}", notation.write(response, 0)));
    }
    lines.join("\n")
}

fn schema_block<'a>(name: &str, schema: &'a Value, notation: &mut Notation<'a>) -> String {
    let note = comment(text_of(schema, "description"));
    let written = notation.write(schema, 0);
    match written.strip_prefix('{') {
        Some(members) => format!("{name} {{{note}{members}"),
        None => format!("{name} = {written}{note}"),
    }
}
