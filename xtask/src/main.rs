//! `compose` writes `services/contracts/supergraph.graphql`; `check` fails if it is stale.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail, ensure};
use apollo_compiler::Schema;
use apollo_compiler::schema::ExtendedType;
use apollo_federation::composition::compose;
use apollo_federation::subgraph::typestate::Subgraph;

/// Each subgraph with its default port. A router's configuration may override the URLs.
const SUBGRAPHS: [(&str, u16); 3] = [("scheduling", 5001), ("fleet", 5002), ("personnel", 5003)];

fn main() -> Result<()> {
    let target = contract("supergraph");
    match env::args().nth(1).as_deref() {
        Some("compose") => fs::write(&target, supergraph()?)
            .with_context(|| format!("cannot write {}", target.display())),
        Some("check") => {
            ensure!(
                read(&target)? == supergraph()?,
                "the supergraph is stale; run `cargo run --manifest-path xtask/Cargo.toml -- compose`"
            );
            Ok(())
        }
        _ => bail!("usage: xtask compose | check"),
    }
}

fn contract(name: &str) -> PathBuf {
    // Cargo sets this when it runs the program, so a cached build finds the checkout at hand.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| "xtask".into());
    Path::new(&xtask).join(format!("../services/contracts/{name}.graphql"))
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Composes the subgraphs, and checks that a router would serve the embedded graph's schema.
fn supergraph() -> Result<String> {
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
