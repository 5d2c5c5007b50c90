//! The report's charts, and how they are drawn as SVG and PNG.
//!
//! Colour never stands alone: every bar, tile and line also carries its name or its value.

mod any;
mod bars;
mod canvas;
mod heat;
mod lines;
mod sheet;
mod tone;

pub use any::Chart;
pub use bars::{Bar, BarChart};
pub(super) use bars::{Stack, StackChart, part_style};
pub use canvas::DrawError;
pub(super) use heat::{HeatMap, Tile};
pub use lines::{LineChart, Series};
pub(crate) use sheet::Sheet;
pub use tone::Tone;
