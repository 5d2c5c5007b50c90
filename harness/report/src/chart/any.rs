//! A chart of any kind.

use super::bars::{BarChart, StackChart};
use super::canvas::Canvas;
use super::heat::HeatMap;
use super::lines::{self, LineChart};

#[derive(Clone, Debug)]
pub enum Chart {
    Bars(BarChart),
    Heat(HeatMap),
    Lines(LineChart),
    Stacks(StackChart),
}

impl Chart {
    pub(super) fn draw(&self) -> Canvas {
        match self {
            Self::Bars(chart) => chart.draw(),
            Self::Heat(map) => map.draw(),
            Self::Lines(chart) => chart.draw(lines::MEDIUM),
            Self::Stacks(chart) => chart.draw(),
        }
    }
}
