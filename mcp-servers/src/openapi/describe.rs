//! `openapi_describe`: how a model reads the documents a piece at a time.

use std::sync::Arc;

use itertools::Itertools;
use serde_json::Value;
use toolcost_text::{choices, excerpt};

use super::api::{Api, Endpoint};
use super::composition::{parts, properties};
use super::notation::{Notation, Property, own_properties};
use super::operation::Operation;
use super::parameter::Location;
use super::tree::text_of;
use crate::abridge::{self, Ask, Block, BlockEntry, Detail, Subjects};
use crate::options::WRITES_ARE_OFF;
use crate::search::DescribeArguments;
use crate::toolbox::{ToolText, Toolbox};
use crate::{Tool, ToolKind};

/// How many of a name's dots may end the name of an operation or a schema.
const MAX_DOTS: usize = 16;

pub(super) fn add_tool(toolbox: &mut Toolbox, api: Arc<Api>) {
    let description =
        "Shows operations in full: their parameters and the schemas of their responses.";
    let schema = DescribeArguments::schema("Operation or schema names.");
    let tool = Tool::new("openapi_describe", description, schema, ToolKind::Discovery);
    toolbox.add_lookup(tool, move |arguments| describe(&api, &arguments));
}

pub(super) fn describe(api: &Api, arguments: &DescribeArguments) -> ToolText {
    Catalog(api).describe(arguments)
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Subject<'a> {
    /// Its position in [`Api::endpoints`].
    Operation(usize),
    Schema {
        service: usize,
        name: String,
        schema: &'a Value,
        note: &'a str,
    },
}

/// A parameter, the body or the response of an operation, or a property of a schema.
struct Part<'a> {
    name: &'a str,
    schema: &'a Value,
    note: &'a str,
}

struct Catalog<'a>(&'a Api);

impl<'a> Catalog<'a> {
    fn describe(&self, arguments: &DescribeArguments) -> ToolText {
        let (asked, unknown): (Vec<_>, Vec<_>) =
            arguments.distinct()?.into_iter().map(|name| self.find(name)).partition_result();
        let asked = asked.concat();
        if asked.is_empty() {
            return Err(unknown.join("\n"));
        }
        let shown = abridge::describe(self, &asked);
        Ok(std::iter::once(shown).chain(unknown).join(Self::SEPARATOR))
    }

    fn find(&self, name: &str) -> Result<Vec<(Subject<'a>, Ask)>, String> {
        let mut found = self.named(name).into_iter().map(|one| (one, Ask::Usual)).collect_vec();
        if found.is_empty() {
            let (path, ask) = Ask::parse(name);
            found = self.at_path(path)?.into_iter().map(|one| (one, ask.clone())).collect();
        }
        if !found.is_empty() {
            return Ok(found);
        }
        let shown = excerpt(name, 80);
        if self.0.forbidden.iter().any(|endpoint| is_called(endpoint, name)) {
            return Err(format!("{shown} writes. {WRITES_ARE_OFF}"));
        }
        let valid = choices(name, self.0.endpoints.iter().map(|endpoint| &endpoint.name));
        Err(format!("No operation or schema is named {shown:?}. {valid}"))
    }

    /// The operations of this name, or else the schemas.
    fn named(&self, name: &str) -> Vec<Subject<'a>> {
        let operations = self.0.endpoints.iter().positions(|endpoint| is_called(endpoint, name));
        let operations = operations.map(Subject::Operation).collect_vec();
        if !operations.is_empty() {
            return operations;
        }
        let schemas = self.0.services.iter().enumerate().filter_map(|(service, own)| {
            Some(Subject::Schema {
                service,
                name: name.into(),
                schema: own.spec.schema_named(name)?,
                note: "",
            })
        });
        schemas.collect()
    }

    /// What a name such as `createOrder.body.items` leads to. Its steps may hold dots themselves.
    fn at_path(&self, path: &str) -> Result<Vec<Subject<'a>>, String> {
        let ends = path.match_indices('.').map(|(end, _)| end).take(MAX_DOTS).chain([path.len()]);
        let owners = ends.map(|end| (self.named(&path[..end]), &path[end..]));
        let Some((owners, rest)) = owners.filter(|(owners, _)| !owners.is_empty()).last() else {
            return Ok(Vec::new());
        };
        owners.into_iter().map(|owner| self.descend(owner, rest)).collect()
    }

    fn descend(&self, mut subject: Subject<'a>, mut path: &str) -> Result<Subject<'a>, String> {
        while let Some(rest) = path.strip_prefix('.') {
            let (owner, all) = (self.name(&subject), self.parts_of(&subject));
            let leads = |part: &&Part| {
                rest.strip_prefix(part.name)
                    .is_some_and(|after| after.is_empty() || after.starts_with('.'))
            };
            let Some(&Part { name, schema, note }) =
                all.iter().filter(leads).min_by_key(|part| usize::MAX - part.name.len())
            else {
                let valid = choices(rest, all.iter().map(|part| part.name));
                return Err(format!(
                    "{} has no entry {:?}. {valid}",
                    excerpt(&owner, 200),
                    excerpt(rest, 80)
                ));
            };
            path = &rest[name.len()..];
            subject = Subject::Schema {
                service: self.service(&subject),
                name: format!("{owner}.{name}"),
                schema,
                note,
            };
        }
        Ok(subject)
    }

    fn parts_of(&self, subject: &Subject<'a>) -> Vec<Part<'a>> {
        match *subject {
            Subject::Operation(position) => {
                let Operation { parameters, body, response, .. } =
                    &self.0.endpoints[position].operation;
                let parameters = parameters.iter().map(|one| Part {
                    name: &one.name,
                    schema: &one.schema,
                    note: &one.description,
                });
                let body = body.iter().map(|body| Part {
                    name: "body",
                    schema: &body.schema,
                    note: &body.description,
                });
                let returns =
                    response.iter().map(|schema| Part { name: "returns", schema, note: "" });
                body.chain(returns).chain(parameters).collect()
            }
            Subject::Schema { service, schema, .. } => {
                let all = properties(&self.0.services[service].spec, schema).into_iter();
                all.map(|(name, schema)| Part { name, schema, note: "" }).collect()
            }
        }
    }

    fn service(&self, subject: &Subject) -> usize {
        match subject {
            Subject::Operation(position) => self.0.endpoints[*position].service,
            Subject::Schema { service, .. } => *service,
        }
    }

    /// What `write` writes, and the schemas that it names.
    fn written(
        &self,
        service: usize,
        detail: Detail,
        write: impl FnOnce(&mut Notation<'a>) -> String,
    ) -> (String, Vec<Subject<'a>>) {
        let spec = &*self.0.services[service].spec;
        let mut notation = Notation { spec, detail, mentioned: Vec::new() };
        let text = write(&mut notation);
        let mentions = notation.mentioned.into_iter().unique().filter_map(|reference| {
            Some(Subject::Schema {
                service,
                name: spec.name_of(reference),
                schema: spec.target(reference)?,
                note: "",
            })
        });
        (text, mentions.collect())
    }

    fn operation_block(&self, endpoint: &'a Endpoint, detail: Detail) -> Block<Subject<'a>> {
        let operation = &endpoint.operation;
        let entry = |name: &str, is_needed, write: &dyn Fn(&mut Notation<'a>) -> String| {
            let (text, mentions) = self.written(endpoint.service, detail, write);
            BlockEntry { name: name.into(), text, is_needed, mentions }
        };
        let parameters = operation.parameters.iter().map(|one| {
            let label = match one.location {
                Location::Path | Location::Query => one.name.clone(),
                location => format!("{} ({location})", one.name),
            };
            entry(&one.name, one.required, &|notation| {
                notation.member(&label, one.required, &one.schema, &one.description, 1)
            })
        });
        let body = operation.body.iter().map(|body| {
            entry("body", true, &|notation| {
                notation.member("body", body.required, &body.schema, &body.description, 0)
            })
        });
        let returns = operation.response.iter().map(|schema| {
            entry("returns", true, &|notation| format!("returns: {}", notation.write(schema, 0)))
        });
        let head = self.0.headline(endpoint) + &detail.heading(&operation.prose());
        Block {
            entries: parameters.chain(body).chain(returns).collect(),
            ..Block::line(head, Vec::new())
        }
    }

    fn schema_block(
        &self,
        service: usize,
        name: &str,
        schema: &'a Value,
        note: &str,
        detail: Detail,
    ) -> Block<Subject<'a>> {
        let note =
            detail.heading(if note.is_empty() { text_of(schema, "description") } else { note });
        let entries = |all: Vec<Property<'a>>| {
            let entry = |Property { name, required, schema }| {
                let (text, mentions) = self.written(service, detail, |notation| {
                    notation.member(name, required, schema, "", 1)
                });
                BlockEntry { name: name.into(), text, is_needed: required, mentions }
            };
            all.into_iter().map(entry).collect_vec()
        };
        if self.written(service, Detail::LEAST, |notation| notation.write(schema, 0)).0 == "{…}" {
            let (head, entries) = (format!("{name} {{{note}"), entries(own_properties(schema)));
            // A union of objects is written the same at that detail.
            if !entries.is_empty()
                && ["allOf", "anyOf", "oneOf"].iter().all(|key| schema.get(key).is_none())
            {
                return Block { head, entries, tail: "\n}".into(), mentions: Vec::new() };
            }
        }
        let (written, mentions) =
            self.written(service, detail, |notation| notation.write(schema, 0));
        if detail == Detail::LEAST {
            let all =
                parts(&self.0.services[service].spec, schema).into_iter().flat_map(own_properties);
            let entries = entries(all.unique_by(|property| property.name).collect());
            return Block { entries, ..Block::line(format!("{name} = {written}{note}"), mentions) };
        }
        let text = match written.strip_prefix('{') {
            Some(members) => format!("{name} {{{note}{members}"),
            None => format!("{name} = {written}{note}"),
        };
        Block::line(text, mentions)
    }
}

impl<'a> Subjects for Catalog<'a> {
    type Subject = Subject<'a>;
    const SEPARATOR: &'static str = "\n\n";

    fn name(&self, subject: &Subject) -> String {
        match subject {
            Subject::Operation(position) => self.0.endpoints[*position].name.clone(),
            Subject::Schema { name, .. } => name.clone(),
        }
    }

    fn block(&self, subject: &Subject<'a>, detail: Detail) -> Block<Subject<'a>> {
        match subject {
            Subject::Operation(position) => {
                self.operation_block(&self.0.endpoints[*position], detail)
            }
            Subject::Schema { service, name, schema, note } => {
                self.schema_block(*service, name, schema, note, detail)
            }
        }
    }
}

fn is_called(endpoint: &Endpoint, name: &str) -> bool {
    let operation = &endpoint.operation;
    let path = name.strip_prefix(operation.method.as_str()).unwrap_or(name).trim_start();
    endpoint.name == name || operation.id == name || operation.path == path
}
