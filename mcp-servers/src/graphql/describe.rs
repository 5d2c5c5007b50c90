//! `schema_search` and `schema_describe`: how a model reads the schema a piece at a time.

use std::sync::Arc;

use itertools::Itertools;
use toolcost_text::excerpt;

use super::{
    excerpt::Excerpt,
    schema::{FieldRef, Graph},
    sdl::signature,
};
use crate::search::{
    DEFAULT_HITS, DescribeArguments, HIT_DESCRIPTION_BYTES, Index, Query, SearchArguments,
};
use crate::text::comment;
use crate::toolbox::{ToolText, Toolbox};
use crate::{Tool, ToolKind};

pub(super) fn add_tools(toolbox: &mut Toolbox, graph: &Arc<Graph>) {
    let fields = graph.offered.iter().flat_map(|name| graph.fields_of(name)).collect_vec();
    let index = Index::new(&fields.iter().map(|field| graph.entry(field)).collect_vec());
    let description = "Searches the GraphQL schema's fields by keyword, over their names, arguments and \
                       descriptions. Returns the best matches, one per line.";
    let tool = Tool::new(
        "schema_search",
        description,
        SearchArguments::schema(DEFAULT_HITS),
        ToolKind::Discovery,
    );
    toolbox.add_lookup(tool, move |arguments: SearchArguments| {
        let hits = index.rank(&Query::new(&arguments.query));
        if hits.is_empty() {
            return Ok(arguments.nothing_found());
        }
        Ok(hits
            .into_iter()
            .take(arguments.limit.unwrap_or(DEFAULT_HITS))
            .map(|at| hit(&fields[at]))
            .join("\n"))
    });

    let description = format!(
        "Shows types or single fields in full, as SDL. The entry points are the fields of {}.",
        graph.roots.iter().join(" and ")
    );
    let schema = DescribeArguments::schema("Type or Type.field names.");
    let graph = graph.clone();
    let tool = Tool::new("schema_describe", description, schema, ToolKind::Discovery);
    toolbox.add_lookup(tool, move |arguments| describe(&graph, &arguments));
}

fn hit(field: &FieldRef) -> String {
    let description =
        excerpt(field.definition.description.as_deref().unwrap_or_default(), HIT_DESCRIPTION_BYTES);
    format!("{}.{}{}", field.owner, signature(&field.definition), comment(&description))
}

fn describe(graph: &Graph, arguments: &DescribeArguments) -> ToolText {
    let mut shown = Excerpt::new(graph);
    let unknown = arguments
        .distinct()?
        .into_iter()
        .filter_map(|name| shown.add_named(name).err())
        .collect_vec();
    if shown.is_empty() {
        return Err(unknown.join("\n"));
    }
    Ok(std::iter::once(shown.write()).chain(unknown).join("\n"))
}
