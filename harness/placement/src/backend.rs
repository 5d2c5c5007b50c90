//! The airline's REST services, with switches that add latency or refuse the credential.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::AUTHORIZATION;
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use tokio::sync::watch;
use toolcost_field_spec::{Fixtures, PayloadProfile, Service};
use toolcost_mcp_servers::HttpServers;
use toolcost_services::{Backend, BackendConfig};
use uuid::Uuid;

use crate::capability::Access;
use crate::error::PlacementError;

#[derive(Clone)]
struct Guard {
    /// The one `Authorization` value that is let in.
    credential: String,
    delay: Duration,
}

pub(super) struct GuardedBackend {
    pub(super) store: Backend,
    pub(super) access: Access,
    guard: watch::Sender<Guard>,
    _servers: HttpServers,
}

impl GuardedBackend {
    pub(super) async fn start(fixtures: Arc<Fixtures>) -> Result<Self, PlacementError> {
        let store = Backend::open(BackendConfig::new(fixtures)).await?;
        let credential = new_credential();
        let (guard, watched) =
            watch::channel(Guard { credential: credential.clone(), delay: Duration::ZERO });
        let services = Service::ALL.into_iter().fold(Router::new(), |services, service| {
            services.nest_service(&format!("/{service}"), store.rest(service, PayloadProfile::Lean))
        });
        let mut servers = HttpServers::default();
        let origin =
            servers.serve_on_loopback(services.layer(from_fn_with_state(watched, admit))).await?;
        Ok(Self { store, access: Access { origin, credential }, guard, _servers: servers })
    }

    pub(super) fn slow_down(&self, delay: Duration) {
        self.guard.send_modify(|guard| guard.delay = delay);
    }

    /// Changes the credential without telling those who hold the old one.
    pub(super) fn revoke_credential(&self) {
        self.guard.send_modify(|guard| guard.credential = new_credential());
    }

    pub(super) fn restore(&self) {
        self.guard.send_replace(Guard {
            credential: self.access.credential.clone(),
            delay: Duration::ZERO,
        });
    }
}

fn new_credential() -> String {
    format!("Bearer {}", Uuid::new_v4())
}

async fn admit(
    State(guard): State<watch::Receiver<Guard>>,
    request: Request,
    next: Next,
) -> Response {
    let Guard { credential, delay } = guard.borrow().clone();
    if request.headers().get(AUTHORIZATION).is_none_or(|given| *given != credential) {
        return StatusCode::UNAUTHORIZED.into_response();
    }
    if !delay.is_zero() {
        tokio::time::sleep(delay).await;
    }
    next.run(request).await
}
