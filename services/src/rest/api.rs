//! One REST API: its style and its endpoints.

use std::sync::Arc;

use toolcost_field_spec::Spec;

use super::endpoint::Endpoint;
use super::style::Style;

/// One REST API.
pub(crate) struct Api {
    pub(super) spec: Arc<Spec>,
    pub(super) style: Style,
    pub(super) endpoints: Vec<Endpoint>,
}

impl Api {
    pub(crate) fn new(spec: &Arc<Spec>, style: Style) -> Self {
        let served = spec.resources().filter(|resource| match style {
            Style::Padded(service, _) => resource.service == service,
            Style::Gateway => true,
        });
        let endpoints =
            served.flat_map(|resource| Endpoint::all_of(spec, resource, style)).collect();
        Self { spec: Arc::clone(spec), style, endpoints }
    }

    pub(super) fn name(&self) -> &'static str {
        match self.style {
            Style::Padded(service, _) => service.into(),
            Style::Gateway => "gateway",
        }
    }

    pub(super) fn description(&self) -> &'static str {
        match self.style {
            Style::Padded(service, _) => service.description(),
            Style::Gateway => {
                "Flights, aircraft and crew in one API, which can join them and return only chosen fields."
            }
        }
    }
}
