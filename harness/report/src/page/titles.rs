//! The names of panels and of their sections.

use toolcost_analysis::record::{BUILT_IN_AGENT, UsageSource};
use toolcost_analysis::study::{Panel, Study};

use super::content::{Block, Section};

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

pub(super) fn modelled_mark(panel: &Panel) -> &'static str {
    if panel.key.source == UsageSource::Modelled { " (modelled)" } else { "" }
}

impl Section {
    /// A section of one panel's figures.
    pub(super) fn of(panel: &Panel, title: &str, blocks: Vec<Block>) -> Self {
        Self::new(title.to_owned() + modelled_mark(panel), blocks)
    }
}
