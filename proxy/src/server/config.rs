//! A proxy's settings.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;

use http::HeaderMap;

use super::upstream::Upstream;
use crate::Gate;
use crate::secret::KeySwap;

/// What a proxy stands between, and where it writes.
#[non_exhaustive]
pub struct ProxyConfig {
    /// The address to listen on.
    pub listen: SocketAddr,
    /// The provider.
    pub upstream: Upstream,
    /// The folder of the two record files. Records that are there are added to.
    pub log_dir: PathBuf,
    /// Without one, callers' own credentials pass through.
    pub key_swap: Option<KeySwap>,
    /// Added to every request that lacks them.
    pub headers: HeaderMap,
    /// With one, each call first waits for the calls that have ended to be metered.
    pub gate: Option<Arc<dyn Gate>>,
}

impl ProxyConfig {
    /// A proxy on a free loopback port that lets everything through.
    pub fn new(upstream: Upstream, log_dir: impl Into<PathBuf>) -> Self {
        let listen = (Ipv4Addr::LOCALHOST, 0).into();
        Self {
            listen,
            upstream,
            log_dir: log_dir.into(),
            headers: HeaderMap::new(),
            key_swap: None,
            gate: None,
        }
    }
}
