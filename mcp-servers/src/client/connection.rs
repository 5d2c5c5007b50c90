//! Opens an MCP connection over any transport.

use std::time::Duration;

use futures::future::BoxFuture;
use rmcp::RoleClient;
use rmcp::model::{ClientConfig, Implementation, ProtocolVersion};
use rmcp::service::{
    ClientInitializeError, ClientLifecycleMode, RunningService, serve_client_with_lifecycle,
};
use rmcp::transport::IntoTransport;
use rmcp::transport::async_rw::AsyncRwTransport;
use rmcp::transport::streamable_http_client::StreamableHttpError;
use toolcost_text::{excerpt, with_causes};

use super::replies::UNREADABLE;
use crate::stream::{Reader, Writer};

/// Long enough for `npx` or `docker run` to fetch a server first.
pub(super) const START_TIMEOUT: Duration = Duration::from_secs(120);

pub(super) const MAX_MESSAGE_BYTES: usize = 64 << 20;

pub(super) const PIPE_BYTES: usize = 256 << 10;

pub(super) type Connection = RunningService<RoleClient, ClientConfig>;

/// Why one attempt to connect failed.
pub(super) struct Failure {
    pub(super) cause: String,
    /// The server answered, and turned the handshake down.
    pub(super) was_refused: bool,
}

impl Failure {
    pub(super) fn new(cause: String) -> Self {
        Self { cause, was_refused: false }
    }
}

/// The revision without `initialize`. It is tried second, because servers older than it meet an
/// unknown first message with silence or by exiting, while newer ones refuse `initialize` at once.
pub(super) fn stateless() -> ClientLifecycleMode {
    ClientLifecycleMode::Discover { preferred_versions: vec![ProtocolVersion::V_2026_07_28] }
}

pub(super) fn open_streams(
    input: Reader,
    output: Writer,
    lifecycle: ClientLifecycleMode,
) -> BoxFuture<'static, Result<Connection, Failure>> {
    let transport = AsyncRwTransport::<RoleClient, _, _>::new(input, output);
    Box::pin(open(transport.with_max_line_length(MAX_MESSAGE_BYTES), lifecycle))
}

pub(super) async fn open<E, A>(
    transport: impl IntoTransport<RoleClient, E, A>,
    lifecycle: ClientLifecycleMode,
) -> Result<Connection, Failure>
where
    E: std::error::Error + Send + Sync + 'static,
{
    let mut config = ClientConfig::default();
    config.client_info = Implementation::new("toolcost", env!("CARGO_PKG_VERSION"));
    config.protocol_version = ProtocolVersion::LATEST_WITH_INITIALIZE;
    serve_client_with_lifecycle(config, transport, lifecycle).await.map_err(|error| {
        let cause = match &error {
            // The library's own error hides the causes of the HTTP client's.
            ClientInitializeError::TransportError { error, .. } => match error.error.downcast_ref() {
                Some(StreamableHttpError::<reqwest::Error>::Client(error)) => with_causes(error),
Some(StreamableHttpError::AuthRequired(_)) => "HTTP 401: it wants a valid token in an Authorization header".into(),
                _ => with_causes(&*error.error),
            },
            other => with_causes(other),
        };
        Failure {
            cause: format!("no MCP handshake ({})", excerpt(&cause, 400)),
            was_refused: matches!(&error, ClientInitializeError::JsonRpcError(error) if error.code != UNREADABLE),
        }
    })
}
