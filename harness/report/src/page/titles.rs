//! The names of panels and of their sections.

use toolcost_analysis::record::{BUILT_IN_AGENT, UsageSource};
use toolcost_analysis::study::{Panel, Study};

use toolcost_suite::Strategy;

use super::content::{Block, MODELLED, Section, without_mark};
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

/// What a script that stands in for a model is called.
pub(super) fn script_name(panel: &Panel) -> Option<&'static str> {
    let names = [(Strategy::Expert, "careful script"), (Strategy::Naive, "careless script")];
    names
        .into_iter()
        .find(|(script, _)| script.model_name() == panel.key.model)
        .map(|(_, name)| name)
}

/// How that script chooses its calls, as a clause.
pub(super) fn script_manner(panel: &Panel) -> &'static str {
    match panel.key.model {
        model if model == Strategy::Expert.model_name() => " that makes few calls",
        model if model == Strategy::Naive.model_name() => " that fetches whole records one by one",
        _ => "",
    }
}

/// The title, with a script under that name.
pub(super) fn label(study: &Study, panel: &Panel) -> String {
    let title = title(study, panel);
    without_mark(
        &script_name(panel).map_or(title.clone(), |name| title.replacen(panel.key.model, name, 1)),
    )
    .to_owned()
}

/// Where a panel's figures come from.
pub(super) fn basis(panel: &Panel) -> String {
    match panel.key.source {
        UsageSource::Provider => format!(
            "These are real runs of {}, with the tokens that its provider reported.",
            panel.key.model
        ),
        UsageSource::Modelled => format!(
            "These costs are modelled: a {}{} stood in for the model{}. A real model can cost less or far more.",
            script_name(panel).unwrap_or("script"),
            script_manner(panel),
            blank_or(panel.key.priced_as, |model| format!(", at the prices of {model}")),
        ),
    }
}

pub(super) fn modelled_mark(panel: &Panel) -> &'static str {
    if panel.key.source == UsageSource::Modelled { MODELLED } else { "" }
}

impl Section {
    /// A section of one panel's figures.
    pub(super) fn of(panel: &Panel, title: &str, blocks: Vec<Block>) -> Self {
        Self::new(title.to_owned() + modelled_mark(panel), blocks)
    }
}
