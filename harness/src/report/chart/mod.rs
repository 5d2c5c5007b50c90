//! The report's figures, and how they are drawn as SVG and PNG.
//!
//! Colour never stands alone: every bar, tile and line also carries its name or its value.

mod bars;
mod canvas;
mod heat;
mod lines;
mod sheet;

pub(super) use bars::{Bar, BarChart, Stack, StackChart, part_style};
pub(super) use heat::{HeatMap, Tile};
pub(crate) use lines::{LineChart, Series};
pub(super) use sheet::{headline_png, summary_png};

use canvas::Canvas;

#[derive(Clone, Debug)]
pub(super) enum Figure {
    Bars(BarChart),
    Heat(HeatMap),
    Lines(LineChart),
    Stacks(StackChart),
}

impl Figure {
    fn draw(&self) -> Canvas {
        match self {
            Self::Bars(chart) => chart.draw(),
            Self::Heat(map) => map.draw(),
            Self::Lines(chart) => chart.draw(lines::SMALL),
            Self::Stacks(chart) => chart.draw(),
        }
    }
}
