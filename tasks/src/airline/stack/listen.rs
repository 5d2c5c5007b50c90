//! Binds a part's port.

use std::io::ErrorKind;
use std::net::Ipv4Addr;

use tokio::net::TcpListener;

use super::StackPart;
use super::error::StackError;

/// Binds a part's port on loopback. Port 0 is any free one.
pub(crate) async fn on_port(part: StackPart, port: u16) -> Result<TcpListener, StackError> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await.map_err(|source| match source.kind() {
        ErrorKind::AddrInUse => StackError::PortInUse { port, part },
        _ => StackError::Listen { port, part, source },
    })
}
