//! One suite's rows, grouped into panels.

use indexmap::IndexMap;
use toolcost_suite::{ConditionOutline, Outline};

use super::panel::{Panel, PanelKey};
use crate::record::BUILT_IN_AGENT;
use crate::row::Row;

/// One suite's rows, grouped for comparison.
pub struct Study<'a> {
    pub outline: &'a Outline,
    pub panels: Vec<Panel<'a>>,
}

impl<'a> Study<'a> {
    pub fn new(outline: &'a Outline, rows: &'a [Row]) -> Self {
        let mut groups = IndexMap::<_, Vec<_>>::new();
        for row in rows {
            groups.entry(PanelKey::of(outline, row)).or_default().push(row);
        }
        groups.sort_by_key(|key, _| key.apart);
        let panels = groups.into_iter().map(|(key, rows)| Panel::new(outline, key, rows)).collect();
        Self { outline, panels }
    }

    /// The panel of a model, under our own agent if several ran it.
    pub fn panel_of(&self, model: &str) -> Option<&Panel<'a>> {
        let panels = self.panels.iter().filter(|panel| panel.is_of(model) && !panel.key.apart);
        panels.min_by_key(|panel| panel.key.agent != BUILT_IN_AGENT)
    }

    pub fn condition(&self, cell: &str) -> Option<&'a ConditionOutline> {
        let has_cell = |condition: &&ConditionOutline| {
            condition.cells.iter().any(|own| own.to_string() == cell)
        };
        self.outline.conditions.iter().find(has_cell)
    }

    /// The suite's families, each with those of its cells that a panel compares.
    pub fn families(&self, panel: &Panel<'a>) -> Vec<(&'a str, Vec<&'a str>)> {
        let family = |(name, conditions): (&'a String, &Vec<String>)| {
            let belongs = |cell: &&str| {
                self.condition(cell).is_some_and(|condition| conditions.contains(&condition.id))
            };
            (name.as_str(), panel.compared.iter().copied().filter(belongs).collect())
        };
        self.outline.compare.families.iter().map(family).collect()
    }

    /// The few cells that stand for a panel: the baseline, those that the suite wants in every
    /// headline, the winner and the best of each family. With no families, all of them.
    pub fn notable(&self, panel: &Panel<'a>) -> Vec<&'a str> {
        let families = self.families(panel);
        let groups = families.iter().map(|(_, cells)| cells).chain([&panel.compared]);
        let best: Vec<_> = groups.filter_map(|cells| Some(panel.overall(cells)?.winner)).collect();
        let is_notable = |cell: &&str| {
            families.is_empty()
                || best.contains(cell)
                || panel.baseline == Some(cell)
                || self.outline.compare.headline.iter().any(|headline| headline == cell)
        };
        panel.compared.iter().copied().filter(is_notable).collect()
    }
}
