//! Why a report was not written.

use toolcost_analysis::collect::CollectError;
use toolcost_analysis::record::RecordError;

use crate::chart::DrawError;

#[derive(Debug, thiserror::Error)]
pub enum ReportError {
    #[error(transparent)]
    Collect(#[from] CollectError),
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error("cannot draw the charts")]
    Chart(#[from] DrawError),
    #[error("cannot write the page")]
    Page(#[from] askama::Error),
    #[error("cannot write the table")]
    Csv(#[from] csv::Error),
    #[error("cannot write the figures as JSON")]
    Json(#[from] serde_json::Error),
}
