//! The provider's address.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use http::Uri;
use reqwest::redirect::Policy;
use sha2::{Digest, Sha256};
use url::{Host, Url};

use crate::{Secret, WireFormat};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(20);

/// A provider's base URL, with or without its `/v1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Upstream(Url);

/// Why a text is no base URL. It does not quote the text, which may hold a password.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadUpstream {
    /// It is not an `http` or `https` URL.
    #[error("a base URL starts with http:// or https://, as in http://127.0.0.1:8080")]
    NotHttp,
    /// It has a user name or password.
    #[error("a base URL may not hold a user name or password; give the key in the environment")]
    Credentials,
}

impl FromStr for Upstream {
    type Err = BadUpstream;

    fn from_str(text: &str) -> Result<Self, BadUpstream> {
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let mut url = url.ok_or(BadUpstream::NotHttp)?;
        if !url.username().is_empty() || url.password().is_some() {
            return Err(BadUpstream::Credentials);
        }
        // People paste the endpoint itself.
        let path = url.path().trim_end_matches('/');
        let endpoint = WireFormat::of_path(path).map_or("", WireFormat::unversioned_path);
        let base = path[..path.len() - endpoint.len()].to_owned();
        url.set_path(&base);
        Ok(Self(url))
    }
}

/// Leaves out the query, where some providers take their key.
impl fmt::Display for Upstream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0[..url::Position::AfterPath].trim_end_matches('/'))
    }
}

impl Upstream {
    /// What tells it from other servers in a record. Its path may hold a key, so that is a digest.
    pub fn identity(&self) -> String {
        let origin = self.0.origin().ascii_serialization();
        match self.0.path().trim_end_matches('/').trim_end_matches("/v1") {
            "" => origin,
            path => format!("{origin} (path {})", hex::encode(&Sha256::digest(path)[..4])),
        }
    }

    /// The keys in its query, which an error may quote.
    pub(super) fn secrets(&self) -> impl Iterator<Item = Secret> {
        let is_key =
            |name: &str| ["key", "token", "secret", "sig"].iter().any(|word| name.contains(word));
        let keys = self.0.query_pairs().filter(move |(name, _)| is_key(&name.to_lowercase()));
        keys.filter_map(|(_, value)| Secret::new(&value))
    }

    /// Whether it is on this machine.
    pub fn is_loopback(&self) -> bool {
        match self.0.host() {
            Some(Host::Ipv4(address)) => address.is_loopback(),
            Some(Host::Ipv6(address)) => address.is_loopback(),
            host => host == Some(Host::Domain("localhost")),
        }
    }

    /// Where a request goes. By OpenAI's convention a base URL holds the API's version, and by
    /// Anthropic's it does not, so the request's `/v1` is dropped where the base has its own.
    pub(super) fn locate(&self, request: &Uri) -> Url {
        let base = self.0.path().trim_end_matches('/');
        let is_version = |segment: &str| {
            segment.strip_prefix('v').is_some_and(|rest| rest.starts_with(char::is_numeric))
        };
        let path = request.path();
        let has_version = base.ends_with("/v1")
            || (!path.starts_with(WireFormat::Messages.path()) && base.split('/').any(is_version));
        let mut url = self.0.clone();
        match path.strip_prefix("/v1/") {
            Some(rest) if has_version => url.set_path(&format!("{base}/{rest}")),
            _ => url.set_path(&format!("{base}{path}")),
        }
        let queries: Vec<_> = self.0.query().into_iter().chain(request.query()).collect();
        url.set_query((!queries.is_empty()).then(|| queries.join("&")).as_deref());
        url
    }

    /// A client that neither decompresses nor follows redirects, which could take the key along.
    pub fn client(&self) -> reqwest::Result<reqwest::Client> {
        let mut builder = reqwest::Client::builder()
            .redirect(Policy::none())
            .connect_timeout(CONNECT_TIMEOUT)
            .no_gzip()
            .no_deflate()
            .no_brotli()
            .no_zstd();
        if self.is_loopback() {
            builder = builder.no_proxy();
        }
        if self.0.scheme() == "http" {
            // Loading the system's certificates takes longer than a scripted run.
            builder = builder.tls_certs_only([]);
        }
        builder.build()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn base_urls_work_as_people_write_them() {
        let chat = "/v1/chat/completions";
        for (base, request, expected) in [
            ("http://h:1", "/v1/messages?beta=true", "http://h:1/v1/messages?beta=true"),
            ("http://h:1/v1/", "/v1/messages", "http://h:1/v1/messages"),
            (" http://h:1/v1/chat/completions ", chat, "http://h:1/v1/chat/completions"),
            ("https://h/v1beta/openai/", chat, "https://h/v1beta/openai/chat/completions"),
            (
                "https://h/v1/team/anthropic",
                "/v1/messages",
                "https://h/v1/team/anthropic/v1/messages",
            ),
            ("https://h/v1?version=2", "/v1/responses", "https://h/v1/responses?version=2"),
            ("http://h:1", "//elsewhere/x", "http://h:1//elsewhere/x"),
        ] {
            let url = base.parse::<Upstream>().unwrap().locate(&request.parse().unwrap());
            assert_eq!(url.as_str(), expected);
        }
    }

    #[test]
    fn what_is_no_base_url_is_refused() {
        assert_eq!("localhost:8080".parse::<Upstream>(), Err(BadUpstream::NotHttp));
        assert_eq!("https://me:word@h".parse::<Upstream>(), Err(BadUpstream::Credentials));
    }
}
