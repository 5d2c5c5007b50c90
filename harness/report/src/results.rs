//! Builds a suite's folder under `results/` from its runs.

use toolcost_analysis::collect::Collection;
use toolcost_analysis::grade::Pricing;
use toolcost_analysis::questions::conversations;
use toolcost_analysis::record::{OutDir, RecordError, ResultFile, Results};
use toolcost_analysis::row::Row;
use toolcost_analysis::study::Study;

use crate::error::ReportError;
use crate::page::Page;
use crate::render;
use crate::trace::Traces;

/// A finished report.
pub struct Written {
    /// The comparison, for the terminal.
    pub text: String,
    pub rows: Vec<Row>,
    /// Why each run folder that is left out cannot be read.
    pub damaged: Vec<RecordError>,
}

/// Reports on one suite's runs in all of `sources`, and writes the files under `out`.
pub fn write_results(
    sources: &[OutDir],
    out: &OutDir,
    suite: &str,
    pricing: Pricing,
) -> Result<Written, ReportError> {
    let traces = Traces::default();
    let (collection, trace_ids) =
        Collection::gather(sources, suite, pricing, |conversation, task, grading| {
            traces.keep(conversation, task, grading)
        })?;
    let conversations = conversations(&collection.rows);
    let totals: Vec<_> = conversations.iter().filter_map(|own| Row::total(own)).collect();
    let compared = if totals.is_empty() { &collection.rows } else { &totals };
    let study = Study::new(&collection.outline, compared);
    let page = Page::new(&study, &collection, pricing.prices.as_of);

    let (charts, (headline, html)) = rayon::join(
        || render::summary_png(&page),
        || {
            (
                render::headline_png(&page),
                render::html(&page, &study, &collection, traces, &trace_ids),
            )
        },
    );
    let files = [
        (ResultFile::RawCsv, render::csv(collection.rows.iter().map(Row::columns))?),
        (ResultFile::SummaryCsv, render::csv(study.summary())?),
        (ResultFile::Summary, render::markdown(&page).into_bytes()),
        (ResultFile::ChartsPng, charts?),
        (ResultFile::HeadlinePng, headline?),
        (ResultFile::Page, html?.into_bytes()),
    ];
    let folder = out.results(Results::Suite(&collection.outline.name));
    files.into_iter().try_for_each(|(file, bytes)| folder.write(file, bytes))?;
    let text = render::terminal(&page, folder.path());
    Ok(Written { text, rows: collection.rows, damaged: collection.damaged })
}
