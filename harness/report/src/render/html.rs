//! `report.html`: one file that loads nothing else.

use askama::Template;
use strum::VariantArray;
use toolcost_analysis::collect::Collection;
use toolcost_analysis::study::Study;

use super::embed::{BASE_STYLE, script_data, script_hash, without_controls};
use super::runs;
use crate::chart::{Chart, Stack, part_style};
use crate::number::percent;
use crate::page::{Block, Page, View, without_mark};
use crate::trace::{TraceId, Traces};

const STYLE: &str = include_str!("../../templates/report.css");
const SCRIPT: &str = concat!(
    include_str!("../../templates/base.js"),
    include_str!("../../templates/result.js"),
    include_str!("../../templates/runs.js"),
    include_str!("../../templates/report.js"),
);

#[derive(Template)]
#[template(path = "report.html")]
struct Html<'a> {
    page: &'a Page,
    views: &'a [View],
    script_hash: String,
    index: String,
    pieces: Vec<(TraceId, String)>,
}

pub(crate) fn html(
    page: &Page,
    study: &Study,
    collection: &Collection,
    traces: Traces,
    trace_ids: &[Option<TraceId>],
) -> askama::Result<String> {
    let html = Html {
        page,
        views: View::VARIANTS,
        script_hash: script_hash(SCRIPT),
        index: script_data(&runs::index(page, study, collection, trace_ids)),
        pieces: traces.into_pieces(),
    };
    Ok(without_controls(&html.render()?))
}
