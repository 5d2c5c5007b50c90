//! How HTTP clients are set up to reach a server or an API.

use std::time::Duration;

use http::StatusCode;
use reqwest::redirect::Policy;
use url::{Host, Url};

pub const MAX_REDIRECTS: usize = 5;
/// Servers close idle connections (Node after 5 s, Apollo Router after 10 s), and a request sent
/// just then fails. Letting go first avoids that.
const IDLE_CONNECTION: Duration = Duration::from_secs(2);

/// An HTTP client's settings for talking to `url`: no system proxy for loopback, and no
/// certificates for plain HTTP.
pub fn http_client(url: &Url) -> reqwest::ClientBuilder {
    let mut builder = reqwest::Client::builder()
        .pool_idle_timeout(IDLE_CONNECTION)
        .user_agent(concat!("toolcost/", env!("CARGO_PKG_VERSION")));
    if url.scheme() == "http" {
        // Loading the system's certificates is slow, and fails in an image that has none.
        builder = builder.tls_certs_only([]);
    }
    let is_loopback = match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        Some(Host::Domain(name)) => name == "localhost",
        None => false,
    };
    if is_loopback { builder.no_proxy() } else { builder }
}

/// A URL as messages show it: without the password or the query, which may hold a key.
pub fn without_secrets(url: &Url) -> String {
    match url.origin() {
        origin if origin.is_tuple() => format!("{}{}", origin.ascii_serialization(), url.path()),
        _ => url.to_string(),
    }
}

/// The headers may hold a key, so they stay on this origin. Other statuses would turn a POST into a GET.
pub fn redirects_within(url: &Url) -> Policy {
    let origin = url.origin();
    Policy::custom(move |attempt| {
        let keeps_method = [StatusCode::TEMPORARY_REDIRECT, StatusCode::PERMANENT_REDIRECT]
            .contains(&attempt.status());
        if attempt.previous().len() > MAX_REDIRECTS {
            attempt.error("its redirects go round in a circle")
        } else if keeps_method && attempt.url().origin() == origin {
            attempt.follow()
        } else {
            let target = without_secrets(attempt.url());
            attempt.error(format!("it redirects to {target}; give that address, if you trust it"))
        }
    })
}
