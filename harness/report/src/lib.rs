//! Writes finished figures as text, CSV, HTML and charts.
//!
//! [`page`] puts the analysis into sentences, tables and [`chart`]s, and [`render`] writes those in
//! each format. Figures are computed in `toolcost-analysis`: the lint below keeps arithmetic to
//! the modules that lay out charts and round numbers.
#![warn(clippy::float_arithmetic)]

#[allow(
    clippy::float_arithmetic,
    reason = "the rows of a screen, as sums and shares of the bill's"
)]
pub mod bill;
mod call;
#[allow(clippy::float_arithmetic, reason = "positions and lengths in a picture")]
pub mod chart;
mod command_line;
mod error;
mod figure_table;
mod grade;
#[allow(clippy::float_arithmetic, reason = "rounding and units")]
pub mod number;
pub mod page;
pub mod render;
mod results;
mod short_report;
mod style;
mod sweep;
mod text;
mod trace;
pub mod trim;
mod weigh;

pub use call::{reply_text, requests_text, tools_text};
pub use error::ReportError;
pub use grade::{GRADE_LIMIT, grade_text};
pub use render::wrapped;
pub use results::{Written, write_results};
pub use short_report::ShortReport;
pub use style::BASE_STYLE;
pub use sweep::write_sweep;
pub use text::plain;
pub use weigh::{server_name, settings_text, warning_text, weigh_text};
