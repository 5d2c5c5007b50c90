//! The servers that make up a stack, and where each one listens.

use std::collections::HashMap;
use std::str::FromStr;

use clap::ValueEnum;
use strum::Display;
use toolcost_field_spec::Service;
use url::Url;

use crate::cli::WrongCall;

/// One server. Its name is also that of its service in `docker-compose.yml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, ValueEnum)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Part {
    SchedulingRest,
    FleetRest,
    PersonnelRest,
    /// REST over all three services, with `?expand=`
    RestGateway,
    SchedulingSubgraph,
    FleetSubgraph,
    PersonnelSubgraph,
    /// Apollo Router, or the embedded graph in its place
    #[value(alias = "graph")]
    Router,
    Mcp,
}

impl Part {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::value_variants().iter().copied()
    }

    /// Every part that serves data.
    pub(crate) fn backends() -> impl Iterator<Item = Self> {
        Self::all().filter(|part| *part != Self::Mcp)
    }

    pub(crate) fn rest(service: Service) -> Self {
        match service {
            Service::Scheduling => Self::SchedulingRest,
            Service::Fleet => Self::FleetRest,
            Service::Personnel => Self::PersonnelRest,
        }
    }

    pub(crate) fn subgraph(service: Service) -> Self {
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

/// Which ports a stack on this machine uses.
#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct Ports {
    /// Add this to every port
    #[arg(long, value_name = "N", default_value_t = 0)]
    port_offset: u16,
}

impl Ports {
    pub(crate) fn of(&self, part: Part) -> Result<u16, WrongCall> {
        let variable = part.port_variable();
        let base = match std::env::var(&variable) {
            Ok(text) if !text.is_empty() => text.trim().parse().map_err(|_| {
                WrongCall(format!("{variable}={text} is not a port. Give a number up to 65535"))
            })?,
            _ => part.default_port(),
        };
        base.checked_add(self.port_offset).ok_or_else(|| {
            WrongCall(format!(
                "port {base} plus {} is past 65535. Lower --port-offset",
                self.port_offset
            ))
        })
    }
}

/// Where a running stack is.
#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct Location {
    #[command(flatten)]
    pub(crate) ports: Ports,
    /// Where one part of a running stack is, if not on its port of this machine
    #[arg(long = "url", value_name = "PART=URL", env = "STACK_URLS", value_delimiter = ',')]
    urls: Vec<PartUrl>,
}

impl Location {
    /// Whether the call says anything about a stack's place.
    pub(crate) fn is_given(&self) -> bool {
        self.ports.port_offset != 0 || !self.urls.is_empty()
    }

    pub(crate) fn urls(&self) -> Result<Urls, WrongCall> {
        let mut urls = Urls::default();
        for part in Part::all() {
            urls.set(part, loopback(self.ports.of(part)?));
        }
        for PartUrl(part, url) in &self.urls {
            urls.set(*part, url.as_str().trim_end_matches('/').to_owned());
        }
        Ok(urls)
    }
}

#[derive(Clone, Debug)]
struct PartUrl(Part, Url);

impl FromStr for PartUrl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parsed = text.split_once('=').and_then(|(part, url)| {
            let url = Url::parse(url.trim()).ok().filter(Url::has_host)?;
            Some(Self(<Part as ValueEnum>::from_str(part.trim(), true).ok()?, url))
        });
        parsed.ok_or_else(|| {
            let parts = itertools::join(Part::all(), ", ");
            format!("write it as fleet-rest=http://HOST:PORT. The parts are {parts}")
        })
    }
}

/// The origin of each part, with no closing slash.
#[derive(Clone, Debug, Default)]
pub(crate) struct Urls(HashMap<Part, String>);

impl Urls {
    pub(crate) fn set(&mut self, part: Part, origin: String) {
        self.0.insert(part, origin);
    }

    /// The address of a path on a part.
    pub(crate) fn at(&self, part: Part, path: &str) -> String {
        format!("{}{path}", self.0.get(&part).map_or("", String::as_str))
    }
}

pub(crate) fn loopback(port: u16) -> String {
    format!("http://127.0.0.1:{port}")
}
