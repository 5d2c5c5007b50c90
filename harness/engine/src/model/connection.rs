//! One run's way to its model: a proxy of its own, and for a scripted model a server too.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use toolcost_mcp_servers::HttpServers;
use toolcost_proxy::{Gate, KeySwap, LogError, Proxy, ProxyConfig, Secret};
use uuid::Uuid;

use super::Model;
use super::error::ModelError;
use super::resolved::Server;
use super::scripted::{self, Player, ScriptedModel};

pub(crate) struct Connection {
    proxy: Proxy,
    token: Secret,
    _scripted: HttpServers,
}

impl Connection {
    /// Starts recording into `folder`. Only a scripted model has use for a player.
    pub(crate) async fn open(
        model: &Model,
        player: Option<Arc<Player>>,
        folder: &Path,
        gate: Option<Arc<dyn Gate>>,
    ) -> Result<Self, ModelError> {
        let mut servers = HttpServers::default();
        let (upstream, key, headers) = match &model.server {
            Server::Remote { upstream, key, headers, .. } => {
                (upstream.clone(), key.clone(), headers.clone())
            }
            Server::Scripted(rules) => {
                let mut script = ScriptedModel::new(model.name(), player, *rules);
                if let (Some(name), Server::Scripted(rules)) =
                    (model.sub_agent_name(), &model.of_sub_agents().server)
                    && name != model.requested_name()
                {
                    script.add_model(name, *rules);
                }
                (
                    servers.serve_on_loopback(scripted::router(script)).await?.parse()?,
                    None,
                    Default::default(),
                )
            }
        };
        let token = Secret::new(&format!("toolcost-{}", Uuid::new_v4().simple()))
            .ok_or(ModelError::Token)?;
        let mut config = ProxyConfig::new(upstream, folder);
        config.key_swap = Some(KeySwap { token: token.clone(), key });
        config.gate = gate;
        config.headers = headers;
        Ok(Self { proxy: Proxy::start(config).await?, token, _scripted: servers })
    }

    /// The proxy's base URL.
    pub(crate) fn url(&self) -> String {
        self.proxy.url()
    }

    /// What stands in for the key. It is good for this proxy alone.
    pub(crate) fn token(&self) -> &str {
        self.token.expose()
    }

    /// Drops any call in flight, and waits until every call is on disk.
    pub(crate) async fn close(self) -> Result<(), LogError> {
        self.proxy.shutdown(Duration::ZERO).await
    }
}
