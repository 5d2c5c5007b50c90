//! The airline backend on the network: started in this process, or already running.

mod clients;
mod health;
mod hub;
mod listen;
mod part;
mod router;

use anyhow::Context;
use toolcost_field_spec::{FixtureConfig, PayloadProfile, Service};
use toolcost_mcp_servers::HttpServers;
use toolcost_services::{ApiDocuments, Backend, BackendConfig};
use toolcost_tasks::Gateway;
use url::Url;

use router::ApolloRouter;

pub(crate) use clients::client_settings;
pub(crate) use health::Survey;
pub(crate) use hub::{Hub, McpAccess};
pub(crate) use listen::Shutdown;
pub(crate) use part::{Location, Part, Ports, Urls};

/// A backend that MCP servers can reach. Dropping it ends whatever it started.
pub(crate) struct Stack {
    documents: ApiDocuments,
    /// Where the parts are, for each profile on offer. Only the REST services differ.
    urls: Vec<(PayloadProfile, Urls)>,
    gateway: Gateway,
    router: Option<ApolloRouter>,
    _servers: HttpServers,
}

/// What to start, and where.
pub(crate) struct Layout<'a> {
    /// With fixed ports, one profile. With none, both profiles on free ports.
    pub(crate) fixed: Option<(PayloadProfile, &'a Ports)>,
    pub(crate) gateway: Gateway,
}

impl Layout<'_> {
    pub(crate) const EMBEDDED: Self = Self { fixed: None, gateway: Gateway::Embedded };
}

impl Stack {
    pub(crate) async fn start(config: BackendConfig, layout: Layout<'_>) -> anyhow::Result<Self> {
        let backend = Backend::open(config).await?;
        let mut servers = HttpServers::default();
        let listen = async |part| match layout.fixed {
            Some((_, ports)) => listen::on_port(part, ports.of(part)?).await,
            None => listen::on_port(part, 0).await,
        };
        let profile = layout.fixed.map_or(PayloadProfile::Lean, |(profile, _)| profile);
        let mut urls = Urls::default();
        for part in Part::backends() {
            let Some(app) = app(part) else { continue };
            if part != Part::Router || layout.gateway == Gateway::Embedded {
                urls.set(part, servers.serve(listen(part).await?, app(&backend, profile))?);
            }
        }
        let mut router = None;
        if layout.gateway == Gateway::ApolloRouter {
            // Binding first gives a port in use the same message as any other.
            let port = listen(Part::Router).await?.local_addr()?.port();
            urls.set(Part::Router, part::loopback(port));
            router = Some(ApolloRouter::start(port, &urls).await?);
        }
        let mut profiles = vec![(profile, urls.clone())];
        if layout.fixed.is_none() {
            for service in Service::ALL {
                let (part, app) = (Part::rest(service), backend.rest(service, PayloadProfile::Fat));
                urls.set(part, servers.serve(listen(part).await?, app)?);
            }
            profiles.push((PayloadProfile::Fat, urls));
        }
        Ok(Self {
            documents: backend.documents().clone(),
            urls: profiles,
            gateway: layout.gateway,
            router,
            _servers: servers,
        })
    }

    /// A stack that runs elsewhere, taken on trust.
    pub(crate) fn elsewhere(running: Running) -> anyhow::Result<Self> {
        Ok(Self {
            documents: ApiDocuments::new(
                toolcost_field_spec::spec(FixtureConfig::default()).into(),
            )?,
            urls: vec![(running.profile, running.urls)],
            gateway: running.gateway,
            router: None,
            _servers: HttpServers::default(),
        })
    }

    pub(crate) fn documents(&self) -> &ApiDocuments {
        &self.documents
    }

    pub(crate) fn gateway(&self) -> Gateway {
        self.gateway
    }

    /// Where the parts are in a profile. With none named, any will do, and lean comes first.
    pub(crate) fn urls(&self, profile: Option<PayloadProfile>) -> anyhow::Result<&Urls> {
        let offered = self.urls.iter().find(|(own, _)| profile.is_none_or(|asked| asked == *own));
        offered.map(|(_, urls)| urls).context(
            "the running stack serves the other payload profile. Restart it with PAYLOAD_PROFILE \
             set, or name the condition without a profile",
        )
    }

    pub(crate) fn url(&self, part: Part, profile: Option<PayloadProfile>) -> anyhow::Result<Url> {
        let path = if part == Part::Router { "/graphql" } else { "" };
        Ok(self.urls(profile)?.at(part, path).parse()?)
    }

    /// Resolves, with the cause, if the router's process ends.
    pub(crate) async fn failure(&mut self) -> anyhow::Error {
        match &mut self.router {
            Some(router) => router.exit().await,
            None => std::future::pending().await,
        }
    }
}

/// A stack in other processes.
#[derive(Clone, Debug)]
pub(crate) struct Running {
    pub(crate) urls: Urls,
    pub(crate) profile: PayloadProfile,
    pub(crate) gateway: Gateway,
}

/// What builds a part's server, for every part that serves data.
pub(crate) fn app(part: Part) -> Option<fn(&Backend, PayloadProfile) -> axum::Router> {
    Some(match part {
        Part::SchedulingRest => |backend, profile| backend.rest(Service::Scheduling, profile),
        Part::FleetRest => |backend, profile| backend.rest(Service::Fleet, profile),
        Part::PersonnelRest => |backend, profile| backend.rest(Service::Personnel, profile),
        Part::RestGateway => |backend, _| backend.gateway(),
        Part::SchedulingSubgraph => |backend, _| backend.subgraph(Service::Scheduling),
        Part::FleetSubgraph => |backend, _| backend.subgraph(Service::Fleet),
        Part::PersonnelSubgraph => |backend, _| backend.subgraph(Service::Personnel),
        Part::Router => |backend, _| backend.graph(),
        Part::Mcp => return None,
    })
}
