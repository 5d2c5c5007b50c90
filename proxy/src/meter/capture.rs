//! The copy of one call that the meter is handed.

use std::time::{Duration, Instant};

use bytes::Bytes;
use http::{HeaderMap, StatusCode};
use jiff::Timestamp;

use crate::encoding::{Encoding, LONGEST_BODY};
use crate::{Fault, FaultKind, Label, Reply, Request, Secret, WireFormat};

/// A fault's message is cut to this many characters, as it may be a whole error page.
const LONGEST_MESSAGE: usize = 500;

pub(crate) struct Capture {
    pub(super) format: WireFormat,
    pub(super) started_at: Timestamp,
    pub(super) clock: Instant,
    pub(super) duration: Duration,
    pub(super) request: Bytes,
    request_encoding: Encoding,
    pub(crate) label: Label,
    pub(crate) resent: bool,
    pub(super) head: Option<Head>,
    response: Vec<u8>,
    pub(super) end: End,
    /// The credentials that the request bore, which an error may quote.
    pub(crate) secrets: Vec<Secret>,
}

pub(super) struct Head {
    pub(super) status: StatusCode,
    pub(super) after: Duration,
    encoding: Encoding,
}

/// How the transfer ended.
pub(crate) enum End {
    Complete,
    /// The connection to the provider failed, for this reason.
    Broken(String),
    Abandoned,
}

impl Capture {
    pub(crate) fn new(format: WireFormat, headers: &HeaderMap, request: Bytes) -> Self {
        Self {
            format,
            started_at: Timestamp::now(),
            clock: Instant::now(),
            duration: Duration::ZERO,
            request,
            request_encoding: Encoding::of(headers),
            label: Label::default(),
            resent: false,
            head: None,
            response: Vec::new(),
            end: End::Abandoned,
            secrets: Secret::all_in(headers),
        }
    }

    pub(crate) fn begin_response(&mut self, status: StatusCode, headers: &HeaderMap) {
        self.head =
            Some(Head { status, after: self.clock.elapsed(), encoding: Encoding::of(headers) });
    }

    pub(crate) fn extend_response(&mut self, chunk: &[u8]) {
        let room = LONGEST_BODY - self.response.len();
        self.response.extend_from_slice(&chunk[..chunk.len().min(room)]);
    }

    pub(super) fn read_request(&self) -> Option<Request> {
        self.format.read_request(&self.request_encoding.decode(&self.request)).ok()
    }

    pub(super) fn read_reply(&self) -> Reply {
        let mut reply = match &self.head {
            Some(head) => {
                Reply::read_decoded(self.format, head.status, &head.encoding.decode(&self.response))
            }
            None => Reply::failed(Fault::new(FaultKind::Cut, "no response came")),
        };
        reply.fault = reply.fault.map(|fault| self.explain(fault));
        reply
    }

    /// Blames an incomplete reply on the transfer where that failed, and blanks credentials.
    fn explain(&self, fault: Fault) -> Fault {
        let is_incomplete = matches!(fault.kind, FaultKind::Cut | FaultKind::Unreadable);
        let (kind, message) = match &self.end {
            End::Broken(cause) if self.head.is_none() => (FaultKind::Unreachable, cause.clone()),
            End::Broken(cause) if is_incomplete => (FaultKind::Cut, cause.clone()),
            End::Abandoned if is_incomplete => (FaultKind::Abandoned, fault.message),
            _ => (fault.kind, fault.message),
        };
        let message = self.secrets.iter().fold(message, |message, secret| secret.blank(&message));
        Fault { kind, message: message.chars().take(LONGEST_MESSAGE).collect() }
    }
}
