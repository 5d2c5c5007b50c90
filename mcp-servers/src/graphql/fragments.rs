//! The `search` tool: the SDL of the best-matching types, with the way to each from the root.

use std::{cmp::Reverse, collections::HashMap, sync::Arc};

use apollo_compiler::{Name, schema::ExtendedType};
use indexmap::IndexMap;
use itertools::Itertools;

use super::{
    excerpt::Excerpt,
    schema::{FieldRef, Graph},
};
use crate::{
    Tool, ToolKind,
    search::{Entry, Index, Query, SearchArguments},
    toolbox::Toolbox,
};

const DEFAULT_TYPES: usize = 3;
/// A larger type shows only its best-matching fields, unless it is asked for by name.
const MAX_WHOLE_FIELDS: usize = 64;
const MATCHING_FIELDS: usize = 20;
/// A type this small between a root field and its records is a page or a connection.
const MAX_WRAPPER_FIELDS: usize = 6;
const MAX_ENTRY_POINTS: usize = 8;

pub(super) fn add_tool(toolbox: &mut Toolbox, graph: Arc<Graph>) {
    let description = "Searches the GraphQL schema by keyword or by exact type names. Returns the SDL of the \
                       best-matching types, and of the root fields that lead to them.";
    let tool = Tool::new(
        "search",
        description,
        SearchArguments::schema(DEFAULT_TYPES),
        ToolKind::Discovery,
    );
    let search = Search::new(graph);
    toolbox.add_lookup(tool, move |arguments| Ok(search.run(&arguments)));
}

/// What a search can find.
enum Target {
    Type(Name),
    /// A root field that gives a scalar, and so leads to no type that could be found.
    RootField(FieldRef),
}

/// How a type is first reached from the roots.
enum Arrival {
    Root,
    Field(FieldRef),
    /// As a member of this union, or an implementation of this interface.
    Narrowing(Name),
}

struct Search {
    graph: Arc<Graph>,
    targets: Vec<Target>,
    index: Index,
    root_fields: Vec<FieldRef>,
    arrivals: IndexMap<Name, Arrival>,
}

impl Search {
    fn new(graph: Arc<Graph>) -> Self {
        let root_fields = graph.roots.iter().flat_map(|root| graph.fields_of(root)).collect_vec();
        let entry_points = root_fields.iter().into_group_map_by(|field| result_of(field));
        let has_fields = |name: &Name| graph.type_named(name).is_some_and(|ty| !ty.is_input_type());
        let types =
            graph.offered.iter().filter(|name| has_fields(name) && !graph.roots.contains(name));
        let types =
            types.map(|name| (Target::Type(name.clone()), type_entry(&graph, name, &entry_points)));
        let leaves = root_fields.iter().filter(|field| !has_fields(result_of(field)));
        let leaves = leaves.map(|field| (Target::RootField(field.clone()), graph.entry(field)));
        let (targets, entries): (Vec<_>, Vec<_>) = types.chain(leaves).unzip();
        Self {
            targets,
            index: Index::new(&entries),
            arrivals: arrivals(&graph),
            root_fields,
            graph,
        }
    }

    fn run(&self, arguments: &SearchArguments) -> String {
        let mut shown = Excerpt::new(&self.graph);
        let words = arguments.query.split([' ', ',']).filter(|word| !word.is_empty());
        let are_names = { words }.all(|word| match self.graph.offered.get(word) {
            Some(name) => {
                shown.add_type(name);
                self.add_way_to(name, &mut shown);
                true
            }
            // A shortened type tells the model to ask for `Type.field`.
            None => shown.add_named(word).is_ok(),
        });
        if !are_names {
            shown = Excerpt::new(&self.graph);
            let query = Query::new(&arguments.query);
            for position in
                self.index.rank(&query).into_iter().take(arguments.limit.unwrap_or(DEFAULT_TYPES))
            {
                match &self.targets[position] {
                    Target::RootField(field) => shown.add_field(field),
                    Target::Type(name) => {
                        self.add_matching_part(name, &query, &mut shown);
                        self.add_way_to(name, &mut shown);
                    }
                }
            }
        }
        if shown.is_empty() { arguments.nothing_found() } else { shown.write() }
    }

    fn add_matching_part(&self, name: &Name, query: &Query, shown: &mut Excerpt) {
        let fields = self.graph.fields_of(name);
        if fields.len() <= MAX_WHOLE_FIELDS {
            return shown.add_type(name);
        }
        let relevance = |field: &&FieldRef| {
            let description = field.definition.description.as_deref().unwrap_or_default();
            Reverse(2 * query.overlap(&field.definition.name) + query.overlap(description))
        };
        fields
            .iter()
            .sorted_by_cached_key(relevance)
            .take(MATCHING_FIELDS)
            .for_each(|field| shown.add_field(field));
    }

    /// Adds the root fields that give `name`, bare or in a page, or else one shortest path to it.
    fn add_way_to(&self, name: &Name, shown: &mut Excerpt) {
        let wraps = |outer: &Name| {
            let fields = self.graph.fields_of(outer);
            fields.len() <= MAX_WRAPPER_FIELDS
                && fields.iter().any(|f| result_of(f) == name && f.definition.ty.is_list())
        };
        if self.graph.type_named(name).is_some_and(ExtendedType::is_input_type) {
            return;
        }
        let direct = self
            .root_fields
            .iter()
            .filter(|field| result_of(field) == name || wraps(result_of(field)));
        let direct = direct.take(MAX_ENTRY_POINTS).collect_vec();
        for field in &direct {
            shown.add_field(field);
            if result_of(field) != name {
                shown.add_type(result_of(field));
            }
        }
        let mut step = self.arrivals.get(name).filter(|_| direct.is_empty());
        while let Some(arrival) = step {
            step = match arrival {
                Arrival::Root => None,
                Arrival::Field(field) => {
                    shown.add_field(field);
                    self.arrivals.get(&field.owner)
                }
                Arrival::Narrowing(abstract_type) => self.arrivals.get(abstract_type),
            };
        }
    }
}

fn result_of(field: &FieldRef) -> &Name {
    field.definition.ty.inner_named_type()
}

fn type_entry(graph: &Graph, name: &Name, entry_points: &HashMap<&Name, Vec<&FieldRef>>) -> Entry {
    let own = graph.fields_of(name);
    let fields = || own.iter().chain(entry_points.get(name).into_iter().flatten().copied());
    let description =
        graph.type_named(name).and_then(ExtendedType::description).map(|text| &**text);
    Entry {
        titles: vec![name.to_string()],
        is_deprecated: false,
        name: name.to_string(),
        summary: fields().map(|field| field.definition.name.as_str()).chain(description).join(" "),
        details: fields()
            .map(|field| graph.entry(field))
            .flat_map(|entry| [entry.summary, entry.details])
            .join(" "),
    }
}

/// A breadth-first walk from the roots. Fields come before narrowings, since `node(id:)` reaches
/// nearly every type at once but needs an id that only another path can give.
fn arrivals(graph: &Graph) -> IndexMap<Name, Arrival> {
    let mut arrivals: IndexMap<_, _> =
        graph.roots.iter().map(|root| (root.clone(), Arrival::Root)).collect();
    let (mut walked, mut narrowed) = (0, 0);
    loop {
        if let Some((name, _)) = arrivals.get_index(walked) {
            for field in graph.fields_of(name) {
                arrivals.entry(result_of(&field).clone()).or_insert(Arrival::Field(field));
            }
            walked += 1;
        } else if let Some((name, _)) = arrivals.get_index(narrowed) {
            let name = name.clone();
            if graph.type_named(&name).is_some_and(|ty| ty.is_union() || ty.is_interface()) {
                for member in
                    graph.offered.iter().filter(|other| graph.schema.is_subtype(&name, other))
                {
                    arrivals
                        .entry(member.clone())
                        .or_insert_with(|| Arrival::Narrowing(name.clone()));
                }
            }
            narrowed += 1;
        } else {
            return arrivals;
        }
    }
}
