//! Starts a stack in this process, or takes one that runs elsewhere.

use toolcost_engine::Error;
use toolcost_field_spec::{FixtureConfig, PayloadProfile, Service};
use toolcost_mcp_servers::HttpServers;
use toolcost_services::{ApiDocuments, BackendConfig};
use toolcost_suite::{Gateway, Profile};
use url::Url;

use super::apps::{app, long_lived_app, open_backend, profile_path};
use super::error::StackError;
use super::listen;
use super::location::{Ports, Running, Urls, loopback};
use super::part::StackPart;
use super::router::ApolloRouter;

/// A backend that MCP servers can reach. Dropping it ends whatever it started.
pub struct Stack {
    documents: ApiDocuments,
    /// Where the parts are, for each profile on offer. Only the REST services differ.
    urls: Vec<(Profile, Urls)>,
    pub(crate) gateway: Gateway,
    router: Option<ApolloRouter>,
    _servers: HttpServers,
}

/// What to start, and where.
pub struct Layout<'a> {
    /// With fixed ports, one profile. With none, both profiles on free ports.
    pub fixed: Option<(Profile, &'a Ports)>,
    pub gateway: Gateway,
}

impl Stack {
    pub async fn start(config: BackendConfig, layout: Layout<'_>) -> Result<Self, Error> {
        let backend = open_backend(config).await?;
        let mut servers = HttpServers::default();
        let listen = async |part| {
            let port = layout.fixed.map_or(Ok(0), |(_, ports)| ports.of(part))?;
            Ok::<_, Error>(listen::on_port(part, port).await?)
        };
        let profile = layout.fixed.map_or(Profile::Lean, |(profile, _)| profile);
        let mut urls = Urls::default();
        for part in StackPart::backends() {
            let app = match layout.fixed {
                Some(_) => long_lived_app(part, &backend, profile),
                None => app(part).map(|app| app(&backend, profile)),
            };
            let Some(app) = app else { continue };
            if part != StackPart::Router || layout.gateway == Gateway::Embedded {
                urls.set(part, servers.serve(listen(part).await?, app)?);
            }
        }
        let mut router = None;
        if layout.gateway == Gateway::ApolloRouter {
            // Binding first gives a port in use the same message as any other.
            let port = listen(StackPart::Router).await?.local_addr()?.port();
            urls.set(StackPart::Router, loopback(port));
            router = Some(ApolloRouter::start(port, &urls).await?);
        }
        let mut profiles = vec![(profile, urls.clone())];
        if layout.fixed.is_none() {
            for service in Service::ALL {
                let (part, app) =
                    (StackPart::rest(service), backend.rest(service, PayloadProfile::Fat));
                urls.set(part, servers.serve(listen(part).await?, app)?);
            }
            profiles.push((Profile::Fat, urls));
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
    pub fn elsewhere(running: Running) -> Result<Self, StackError> {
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

    /// The same long-lived stack in a profile that need not be the running one.
    pub(crate) fn in_profile(&self, profile: Profile) -> Result<Self, StackError> {
        let mut urls = self.urls(None)?.clone();
        for part in Service::ALL.map(StackPart::rest) {
            urls.set(part, urls.at(part, &profile_path(profile)));
        }
        Ok(Self {
            documents: self.documents.clone(),
            urls: vec![(profile, urls)],
            gateway: self.gateway,
            router: None,
            _servers: HttpServers::default(),
        })
    }

    pub fn documents(&self) -> &ApiDocuments {
        &self.documents
    }

    /// Where the parts are in a profile. With none named, any will do, and lean comes first.
    pub fn urls(&self, profile: Option<Profile>) -> Result<&Urls, StackError> {
        let offered = self.urls.iter().find(|(own, _)| profile.is_none_or(|asked| asked == *own));
        offered.map(|(_, urls)| urls).ok_or(StackError::OtherProfile)
    }

    pub fn url(&self, part: StackPart, profile: Option<Profile>) -> Result<Url, StackError> {
        let path = if part == StackPart::Router { "/graphql" } else { "" };
        Ok(self.urls(profile)?.at(part, path).parse()?)
    }

    /// Resolves, with the cause, if the router's process ends.
    pub async fn failure(&mut self) -> StackError {
        match &mut self.router {
            Some(router) => router.exit().await,
            None => std::future::pending().await,
        }
    }
}
