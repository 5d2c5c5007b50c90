//! Composes the supergraph from the committed subgraph schemas.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use apollo_compiler::Schema;
use apollo_compiler::schema::ExtendedType;
use apollo_federation::composition::compose;
use apollo_federation::subgraph::typestate::Subgraph;

use crate::files::{in_repository, read};

/// Each subgraph with its default port. A router's configuration may override the URLs.
const SUBGRAPHS: [(&str, u16); 3] = [("scheduling", 5001), ("fleet", 5002), ("personnel", 5003)];

pub fn contract(name: &str) -> PathBuf {
    in_repository(&format!("services/contracts/{name}.graphql"))
}

/// Composes the subgraphs, and checks that a router would serve the embedded graph's schema.
pub fn supergraph() -> Result<String> {
    let subgraphs = SUBGRAPHS.into_iter().map(|(name, port)| {
        let url = format!("http://127.0.0.1:{port}/graphql");
        Subgraph::parse(name, &url, &read(&contract(name))?).map_err(|error| anyhow!("{error}"))
    });
    let supergraph =
        compose(subgraphs.collect::<Result<_>>()?, Default::default()).map_err(|failure| {
            let causes: Vec<_> = failure.errors.iter().map(ToString::to_string).collect();
            anyhow!("the subgraphs do not compose:\n{}", causes.join("\n"))
        })?;

    let composed = members(supergraph.to_api_schema(Default::default())?.schema());
    let embedded = Schema::parse(read(&contract("api"))?, "api.graphql")
        .map_err(|invalid| anyhow!("{}", invalid.errors))?;
    let embedded = members(&embedded);
    let differences: Vec<_> = composed.symmetric_difference(&embedded).collect();
    ensure!(
        differences.is_empty(),
        "the composed schema and api.graphql differ in {differences:#?}"
    );
    Ok(supergraph.schema().schema().to_string())
}

/// Every field, enum value and scalar as text. Composition may reorder them, which changes nothing.
fn members(schema: &Schema) -> BTreeSet<String> {
    let declared = schema.types.iter().filter(|(_, named)| !named.is_built_in());
    let members = declared.flat_map(|(name, named)| match named {
        ExtendedType::Object(object) => {
            object.fields.values().map(|field| format!("{name} {}", field.node)).collect()
        }
        ExtendedType::Enum(choices) => {
            choices.values.values().map(|value| format!("{name} {}", value.node)).collect()
        }
        other => vec![other.to_string()],
    });
    members.collect()
}
