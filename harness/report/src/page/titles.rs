//! The names of panels and of their sections.

use toolcost_analysis::record::{BUILT_IN_AGENT, UsageSource};
use toolcost_analysis::study::{Panel, Study};

use super::content::{Block, Section};
use crate::number::blank_or;

/// A panel's name. That of modelled figures always says so.
pub(super) fn title(study: &Study, panel: &Panel) -> String {
    let key = panel.key;
    let others = || study.panels.iter().map(|other| other.key);
    let mut title = key.model.to_owned();
    if others()
        .any(|other| other.model == key.model && other.requested_model != key.requested_model)
    {
        title += &format!(" for {}", key.requested_model);
    }
    if others().any(|other| other.agent != key.agent) || key.agent != BUILT_IN_AGENT {
        title += &format!(" under {}", key.agent);
    }
    if key.apart {
        title += ", reported apart";
    }
    match key.priced_as {
        Some(model) if others().filter_map(|other| other.priced_as).any(|other| other != model) => {
            format!("{title} (modelled as {model})")
        }
        _ => title + modelled_mark(panel),
    }
}

/// A panel's name in an address. It says only as much as tells the panel from the others.
pub(super) fn id(study: &Study, panel: &Panel) -> String {
    let key = panel.key;
    let twins =
        || study.panels.iter().map(|other| other.key).filter(|other| other.model == key.model);
    let differs = twins().any(|other| other.requested_model != key.requested_model);
    let parts = [
        Some(key.model),
        differs.then_some(key.requested_model),
        (key.agent != BUILT_IN_AGENT).then_some(key.agent),
        key.priced_as.filter(|_| twins().any(|other| other.priced_as != key.priced_as)),
        key.apart.then_some("apart"),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(",")
}

/// Where a panel's figures come from.
pub(super) fn basis(panel: &Panel) -> String {
    match panel.key.source {
        UsageSource::Provider => "A real model's tokens are as its provider reported them.".into(),
        UsageSource::Modelled => format!(
            "Modelled: a script chose the calls, and tokens and dollars are computed{}. \
             A real model can cost less or far more.",
            blank_or(panel.key.priced_as, |model| format!(" as for {model}")),
        ),
    }
}

pub(super) fn modelled_mark(panel: &Panel) -> &'static str {
    if panel.key.source == UsageSource::Modelled { " (modelled)" } else { "" }
}

impl Section {
    /// A section of one panel's figures.
    pub(super) fn of(panel: &Panel, title: &str, blocks: Vec<Block>) -> Self {
        Self::new(title.to_owned() + modelled_mark(panel), blocks)
    }
}
