//! The servers that make up a stack.

use strum::{Display, EnumMessage, EnumString, VariantArray};
use toolcost_field_spec::Service;

/// One server. Its name is also that of its service in `docker-compose.yml`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, EnumMessage, VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum StackPart {
    SchedulingRest,
    FleetRest,
    PersonnelRest,
    /// REST over all three services, with `?expand=`
    RestGateway,
    SchedulingSubgraph,
    FleetSubgraph,
    PersonnelSubgraph,
    /// Apollo Router, or the embedded graph in its place
    #[strum(to_string = "router", serialize = "graph")]
    Router,
    Mcp,
}

impl StackPart {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// Every part that serves data.
    pub fn backends() -> impl Iterator<Item = Self> {
        Self::all().filter(|part| *part != Self::Mcp)
    }

    pub fn rest(service: Service) -> Self {
        match service {
            Service::Scheduling => Self::SchedulingRest,
            Service::Fleet => Self::FleetRest,
            Service::Personnel => Self::PersonnelRest,
        }
    }

    pub fn subgraph(service: Service) -> Self {
        match service {
            Service::Scheduling => Self::SchedulingSubgraph,
            Service::Fleet => Self::FleetSubgraph,
            Service::Personnel => Self::PersonnelSubgraph,
        }
    }

    pub(crate) fn default_port(self) -> u16 {
        match self {
            Self::Router => 4000,
            Self::SchedulingRest => 4001,
            Self::FleetRest => 4002,
            Self::PersonnelRest => 4003,
            Self::RestGateway => 4004,
            Self::SchedulingSubgraph => 5001,
            Self::FleetSubgraph => 5002,
            Self::PersonnelSubgraph => 5003,
            Self::Mcp => 8000,
        }
    }

    /// The variable that moves its port, here and in compose.
    pub(crate) fn port_variable(self) -> String {
        format!("{}_PORT", self.to_string().to_uppercase().replace('-', "_"))
    }
}
