//! Splits the saving between a suite's starting condition and each task's best into measured steps.

use std::ops::{Add, Sub};

use itertools::Itertools;
use toolcost_suite::ComparisonStep;

use super::comparison::Study;
use super::panel::Panel;
use crate::metrics::Figures;

/// The step that takes the change in tool definitions and look-ups, which every other leaves out.
const DISCOVERY: &str = "discovery";

/// Tokens, each counted once, and tool calls.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Volume {
    pub tokens: f64,
    pub calls: f64,
}

impl Add for Volume {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { tokens: self.tokens + other.tokens, calls: self.calls + other.calls }
    }
}

impl Sub for Volume {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { tokens: self.tokens - other.tokens, calls: self.calls - other.calls }
    }
}

#[derive(Clone, Debug)]
pub struct Attribution<'a> {
    pub route: &'a [ComparisonStep],
    pub is_modelled: bool,
    pub tasks: Vec<TaskSteps<'a>>,
}

/// One task's way from the start to its best cell.
#[derive(Clone, Debug)]
pub struct TaskSteps<'a> {
    pub task: &'a str,
    pub start: Volume,
    /// The change at each of [`Attribution::steps`]. With `start`, they add up to `end`.
    pub changes: Vec<Volume>,
    pub best: &'a str,
    pub end: Volume,
}

impl TaskSteps<'_> {
    /// A volume as a share of the start, in tokens and in calls.
    pub fn share(&self, volume: Volume) -> Volume {
        Volume {
            tokens: volume.tokens / self.start.tokens.max(1.0),
            calls: volume.calls / self.start.calls.max(1.0),
        }
    }
}

impl Attribution<'_> {
    pub fn steps(&self) -> impl Iterator<Item = &str> {
        self.route.iter().skip(1).map(|step| step.name.as_str()).chain([DISCOVERY])
    }
}

/// What a cell needs for a task: the data, and apart from it the definitions and look-ups.
#[derive(Clone, Copy)]
struct Needs {
    data: Volume,
    discovery: Volume,
}

impl<'a> Study<'a> {
    /// For the tasks on which every step was run, and answered correctly. `None` if there is none.
    pub fn attribution(&self) -> Option<Attribution<'a>> {
        let route = self.outline.compare.steps.as_slice();
        let panels: Vec<_> =
            route.iter().map(|step| self.panel_of(&step.model)).collect::<Option<_>>()?;
        if panels.len() < 2 || !panels.iter().map(|panel| panel.key.agent).all_equal() {
            return None;
        }
        let tasks =
            panels[0].tasks.iter().filter_map(|task| steps_of(route, &panels, task)).collect_vec();
        let is_modelled = panels.iter().any(|panel| panel.key.priced_as.is_some());
        (!tasks.is_empty()).then_some(Attribution { route, is_modelled, tasks })
    }
}

fn steps_of<'a>(
    route: &'a [ComparisonStep],
    panels: &[&Panel<'a>],
    task: &'a str,
) -> Option<TaskSteps<'a>> {
    // A step compares like with like, so every rung is read on the seeds that all of them ran.
    let cell_of = |step: &'a ComparisonStep, panel: &Panel<'a>| {
        step.cell.as_deref().or_else(|| Some(panel.contest(&panel.cells, &[task])?.winner))
    };
    let cells: Vec<_> = route
        .iter()
        .zip(panels)
        .map(|(step, panel)| cell_of(step, panel))
        .collect::<Option<_>>()?;
    let runs = cells.iter().zip(panels).map(|(cell, panel)| panel.runs(cell, task)).collect_vec();
    if runs.iter().any(|runs| runs.has_failure()) {
        return None;
    }
    let everywhere =
        |seed: u64| runs.iter().all(|runs| runs.measured().any(|row| row.id.seed == seed));
    let needs = runs.iter().map(|runs| {
        let mean = |figure: fn(&Figures) -> Option<u64>| {
            let spread = runs.spread(|row| {
                figure(&row.figures).filter(|_| everywhere(row.id.seed)).map(|count| count as f64)
            });
            Some(spread?.mean)
        };
        let look_ups = Volume {
            tokens: mean(|figures| figures.discovery_tokens)?,
            calls: mean(|figures| figures.discovery_calls)?,
        };
        let results = Volume {
            tokens: mean(|figures| figures.tool_result_tokens)?,
            calls: mean(|figures| figures.tool_calls)?,
        };
        let definitions = Volume { tokens: mean(|figures| figures.definition_tokens)?, calls: 0.0 };
        Some(Needs { data: results - look_ups, discovery: look_ups + definitions })
    });
    let needs: Vec<_> = needs.collect::<Option<_>>()?;
    let (first, last) = (needs.first()?, needs.last()?);
    let steps = needs.iter().tuple_windows().map(|(before, after)| after.data - before.data);
    Some(TaskSteps {
        task,
        start: first.data + first.discovery,
        changes: steps.chain([last.discovery - first.discovery]).collect(),
        best: cells.last()?,
        end: last.data + last.discovery,
    })
}
