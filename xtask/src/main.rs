//! Writes the generated files that need more than toolcost itself.

mod files;
mod prices;
mod supergraph;

use std::env;

use anyhow::{Result, bail, ensure};

use files::{in_repository, read, write};
use supergraph::{contract, supergraph};

const USAGE: &str = "usage:
  xtask compose                        write the supergraph
  xtask check                          fail if the supergraph is stale
  xtask prices LITELLM VERSION GENAI VERSION DATE
                                       import the two price tables, as of this day

LITELLM is model_prices_and_context_window_backup.json in the litellm package. For GENAI, run:
  python -c 'import json, genai_prices.data as d; \\
    print(json.dumps(d.providers, default=lambda v: getattr(v, \"__dict__\", None) or str(v)))'";

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["compose"] => write(&contract("supergraph"), &supergraph()?),
        ["check"] => {
            ensure!(
                read(&contract("supergraph"))? == supergraph()?,
                "the supergraph is stale; run `cargo run --manifest-path xtask/Cargo.toml -- compose`"
            );
            Ok(())
        }
        ["prices", litellm, litellm_version, genai, genai_version, date] => {
            let (litellm, genai) = (read(litellm.as_ref())?, read(genai.as_ref())?);
            let tables = prices::Tables {
                litellm: (&litellm, litellm_version),
                genai: (&genai, genai_version),
            };
            let table = prices::import(&tables, date)?;
            write(&in_repository("bill/src/price/prices.yaml"), &table)
        }
        _ => bail!(USAGE),
    }
}
