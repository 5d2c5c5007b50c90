//! A response body that is copied for the meter as it is passed on.

use std::error::Error;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use hyper::body::{Body, Frame, SizeHint};

use crate::meter::{End, Ticket};

pub(super) struct Tee {
    body: reqwest::Body,
    ticket: Option<Ticket>,
    failure: Option<reqwest::Error>,
}

impl Tee {
    pub(super) fn new(body: reqwest::Body, ticket: Option<Ticket>) -> Self {
        let mut tee = Self { body, ticket, failure: None };
        tee.finish_if_ended();
        tee
    }

    /// A body of known length is not polled after its last byte, and the call must be in the
    /// meter's queue before the caller has that byte and makes the next call.
    fn finish_if_ended(&mut self) {
        if self.body.is_end_stream() {
            self.finish(End::Complete);
        }
    }

    fn finish(&mut self, end: End) {
        if let Some(ticket) = self.ticket.take() {
            ticket.finish(end);
        }
    }
}

impl Body for Tee {
    type Data = Bytes;
    type Error = reqwest::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<reqwest::Result<Frame<Bytes>>>> {
        if let Some(failure) = self.failure.take() {
            return Poll::Ready(Some(Err(failure)));
        }
        match ready!(Pin::new(&mut self.body).poll_frame(context)) {
            Some(Ok(frame)) => {
                if let (Some(chunk), Some(ticket)) = (frame.data_ref(), &mut self.ticket) {
                    ticket.update(|capture| capture.extend_response(chunk));
                }
                self.finish_if_ended();
                Poll::Ready(Some(Ok(frame)))
            }
            Some(Err(failure)) => {
                self.finish(End::Broken(root_cause(&failure)));
                // The server drops what it has not yet sent when a body fails, so let it send.
                self.failure = Some(failure);
                context.waker().wake_by_ref();
                Poll::Pending
            }
            None => {
                self.finish(End::Complete);
                Poll::Ready(None)
            }
        }
    }

    fn is_end_stream(&self) -> bool {
        self.failure.is_none() && self.body.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}

/// The innermost cause: it says the most, and has no URL in it.
pub(super) fn root_cause(failure: &reqwest::Error) -> String {
    let causes = std::iter::successors(failure.source(), |&cause| cause.source());
    causes.last().map_or_else(|| "the request failed".to_owned(), ToString::to_string)
}
