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
  xtask prices FILE VERSION DATE       import litellm's price table, of this version and day";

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
        ["prices", file, version, date] => {
            let table = prices::import(&read(file.as_ref())?, version, date)?;
            write(&in_repository("bill/src/price/prices.yaml"), &table)
        }
        _ => bail!(USAGE),
    }
}
