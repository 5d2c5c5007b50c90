//! Checks metering and the counters against recordings of real models, as docs/reference/method.md describes.
//!
//! `cargo run -p toolcost-proxy --example recordings -- CALLS.jsonl TRANSCRIPTS`
#![allow(clippy::print_stdout, reason = "it prints its figures")]

mod calls;
mod errors;
mod transcripts;

use std::error::Error;
use std::path::PathBuf;

use errors::Errors;

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(Into::into).collect();
    let [calls, transcripts] = paths.as_slice() else {
        return Err("name the file of provider calls, and the folder of transcripts".into());
    };
    let mut errors = Errors::default();
    for (outcome, calls) in calls::replay(calls, &mut errors).await? {
        println!("{calls:>4}  {outcome}");
    }
    transcripts::measure(transcripts, &mut errors)?;
    println!("\n{errors}");
    Ok(())
}
