//! Builds `results/` from `runs/`. It reads records only, and needs no network.
//!
//! `collect` grades the run folders, `study` does the statistics, `page` puts them into words,
//! tables and figures, and `render` and `chart` write those out without computing anything.

mod brief;
mod chart;
mod collect;
mod number;
mod page;
mod render;
mod study;
mod trace;

use std::fs;

use anyhow::Context;

use crate::grade::{Pricing, Row};
use crate::record::{OutDir, RecordError, write_atomically};
use collect::Collection;
use page::Page;
use study::Study;
use trace::Traces;

pub(crate) use brief::Brief;
pub(crate) use chart::{LineChart, Series};
pub(crate) use collect::{Problem, each_run};
pub(crate) use number::{count, dollars, percent};
pub(crate) use render::{plain, swept_csv};

/// A finished report.
pub(crate) struct Built {
    /// The comparison, for the terminal.
    pub(crate) text: String,
    pub(crate) rows: Vec<Row>,
    /// Run folders that could not be read, and are left out.
    pub(crate) damaged: Vec<Problem>,
}

/// Reports on one suite's runs in all of `sources`, and writes the files under `out`.
pub(crate) fn build(
    sources: &[OutDir],
    out: &OutDir,
    suite: &str,
    pricing: Pricing,
) -> anyhow::Result<Built> {
    let traces = Traces::default();
    let collection = Collection::gather(sources, suite, pricing, Some(&traces))?;
    let study = Study::new(&collection.outline, &collection.rows);
    let page = Page::new(&study, &collection, pricing.prices.as_of);

    let (charts, headline, html) = std::thread::scope(|scope| {
        let charts = scope.spawn(|| chart::summary_png(&page));
        let rest = (chart::headline_png(&page), render::html(&page, &study, &collection, traces));
        (charts.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), rest.0, rest.1)
    });
    let files = [
        ("raw.csv", render::raw_csv(&collection.rows)?),
        ("summary.csv", render::summary_csv(&study)?),
        ("summary.md", render::markdown(&page).into_bytes()),
        ("summary_charts.png", charts.context("cannot draw the charts")?),
        ("headline.png", headline.context("cannot draw the charts")?),
        ("report.html", html?.into_bytes()),
    ];
    let folder = out.results(&collection.outline.name);
    fs::create_dir_all(&folder).map_err(RecordError::write(&folder))?;
    for (name, bytes) in files {
        write_atomically(&folder.join(name), &bytes)?;
    }
    let text = render::terminal(&page, &folder);
    Ok(Built { text, rows: collection.rows, damaged: collection.damaged })
}

/// Grades one suite's runs and writes nothing. A damaged run is an error.
pub(crate) fn rows(source: &OutDir, suite: &str, pricing: Pricing) -> anyhow::Result<Vec<Row>> {
    let collection = Collection::gather(std::slice::from_ref(source), suite, pricing, None)?;
    match collection.damaged.into_iter().next() {
        Some(problem) => Err(problem.into()),
        None => Ok(collection.rows),
    }
}

#[cfg(test)]
mod tests;
