//! The statistics of a report. Rows of different models or agents are never averaged together.

mod attribution;
mod expectation;
mod panel;
mod runs;
mod standing;
mod stats;

use indexmap::IndexMap;
use toolcost_tasks::{ConditionOutline, Outline};

pub(super) use attribution::{Attribution, Load};
pub(super) use panel::{Contest, Panel, PanelKey, is_too_close};
pub(super) use runs::{Runs, ratio};
pub(super) use standing::Standing;
pub(super) use stats::{Estimate, Spread};

use crate::agent;
use crate::grade::Row;

/// One suite's rows, grouped for comparison.
pub(super) struct Study<'a> {
    pub(super) outline: &'a Outline,
    pub(super) panels: Vec<Panel<'a>>,
}

impl<'a> Study<'a> {
    pub(super) fn new(outline: &'a Outline, rows: &'a [Row]) -> Self {
        let mut groups = IndexMap::<_, Vec<_>>::new();
        for row in rows {
            groups.entry(PanelKey::of(outline, row)).or_default().push(row);
        }
        groups.sort_by_key(|key, _| key.apart);
        let panels = groups.into_iter().map(|(key, rows)| Panel::new(outline, key, rows)).collect();
        Self { outline, panels }
    }

    /// The panel of a model, under our own agent if several ran it.
    pub(super) fn panel_of(&self, model: &str) -> Option<&Panel<'a>> {
        let panels = self.panels.iter().filter(|panel| panel.is_of(model) && !panel.key.apart);
        panels.min_by_key(|panel| panel.key.agent != agent::BUILT_IN)
    }

    pub(super) fn condition(&self, cell: &str) -> Option<&'a ConditionOutline> {
        let has_cell = |it: &&ConditionOutline| it.cells.iter().any(|it| it.to_string() == cell);
        self.outline.conditions.iter().find(has_cell)
    }

    /// The suite's families, each with those of its cells that a panel compares.
    pub(super) fn families(&self, panel: &Panel<'a>) -> Vec<(&'a str, Vec<&'a str>)> {
        let family = |(name, conditions): (&'a String, &Vec<String>)| {
            let belongs =
                |cell: &&str| self.condition(cell).is_some_and(|it| conditions.contains(&it.id));
            (name.as_str(), panel.compared.iter().copied().filter(belongs).collect())
        };
        self.outline.compare.families.iter().map(family).collect()
    }

    /// The few cells that stand for a panel: the baseline, those that the suite wants in every
    /// headline, the winner and the best of each family. With no families, all of them.
    pub(super) fn notable(&self, panel: &Panel<'a>) -> Vec<&'a str> {
        let families = self.families(panel);
        let groups = families.iter().map(|(_, cells)| cells).chain([&panel.compared]);
        let best: Vec<_> = groups.filter_map(|cells| Some(panel.overall(cells)?.winner)).collect();
        let is_notable = |cell: &&str| {
            families.is_empty()
                || best.contains(cell)
                || panel.baseline == Some(cell)
                || self.outline.compare.headline.iter().any(|it| it == cell)
        };
        panel.compared.iter().copied().filter(is_notable).collect()
    }
}

impl Panel<'_> {
    /// Whether the panel's model is this one, or a dated snapshot of it.
    fn is_of(&self, model: &str) -> bool {
        let is_date =
            |rest: &str| rest.len() > 8 && rest.chars().all(|c| c == '-' || c.is_ascii_digit());
        self.key.model.strip_prefix(model).is_some_and(|rest| rest.is_empty() || is_date(rest))
    }
}
