//! Who may call a server over HTTP.

use std::sync::Arc;

use axum::extract::Request;
use axum::middleware::{self, Next};
use axum::response::IntoResponse;
use http::uri::Authority;
use http::{HeaderMap, StatusCode, header};
use subtle::ConstantTimeEq;
use url::Url;

pub const LOOPBACK_HOSTS: [&str; 3] = ["localhost", "127.0.0.1", "[::1]"];

/// Who may call over HTTP, besides loopback. The checks stop a web page from reaching the tools.
#[derive(Clone, Default)]
pub struct HttpAccess {
    /// Further values of the `Host` header, with or without a port.
    pub hosts: Vec<String>,
    /// Further values of the `Origin` header, such as `https://app.example.com:443`.
    pub origins: Vec<String>,
    /// What every request must carry, from loopback too.
    pub token: Option<Arc<str>>,
}

impl HttpAccess {
    pub fn require_token(&self, router: axum::Router) -> axum::Router {
        let Some(token) = self.token.clone() else { return router };
        router.layer(middleware::from_fn(move |request: Request, next: Next| {
            let is_allowed = has_token(request.headers(), &token);
            async move {
                if is_allowed {
                    return next.run(request).await;
                }
                let message = "Send this server's token as `Authorization: Bearer TOKEN`.";
                (StatusCode::UNAUTHORIZED, [(header::WWW_AUTHENTICATE, "Bearer")], message)
                    .into_response()
            }
        }))
    }

    /// All the checks, for routes that the MCP library does not serve and so does not check.
    pub fn guard(&self, router: axum::Router) -> axum::Router {
        let access = self.clone();
        self.require_token(router).layer(middleware::from_fn(
            move |request: Request, next: Next| {
                let is_allowed = access.allows(request.headers());
                async move {
                    let message = "This Host or Origin is not allowed. The server takes more with --allow-host and --allow-origin.";
                    if is_allowed {
                        next.run(request).await
                    } else {
                        (StatusCode::FORBIDDEN, message).into_response()
                    }
                }
            },
        ))
    }

    fn allows(&self, headers: &HeaderMap) -> bool {
        let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let host = text(header::HOST).and_then(|host| host.parse::<Authority>().ok());
        let has_host = host.is_some_and(|host| {
            let mut known = LOOPBACK_HOSTS.into_iter().chain(self.hosts.iter().map(String::as_str));
            known.any(|known| {
                [host.as_str(), host.host()].iter().any(|own| own.eq_ignore_ascii_case(known))
            })
        });
        let is_known = |origin: &str| {
            let Ok(url) = Url::parse(origin) else { return false };
            let any_port = format!("{}://{}:*", url.scheme(), url.host_str().unwrap_or_default());
            let is_it = |known: &String| {
                *known == any_port
                    || Url::parse(known).is_ok_and(|known| known.origin() == url.origin())
            };
            url.scheme() == "http"
                && url.host_str().is_some_and(|host| LOOPBACK_HOSTS.contains(&host))
                || self.origins.iter().any(is_it)
        };
        has_host && text(header::ORIGIN).is_none_or(is_known)
    }
}

fn has_token(headers: &HeaderMap, token: &str) -> bool {
    let given = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
    given.and_then(|value| value.split_once(' ')).is_some_and(|(scheme, given)| {
        scheme.eq_ignore_ascii_case("bearer")
            && bool::from(given.trim().as_bytes().ct_eq(token.as_bytes()))
    })
}
