//! Credentials, and swapping a run's token for the provider's key.

use std::fmt;

use http::{HeaderMap, HeaderValue};
use sha2::{Digest, Sha256};

const CREDENTIAL_HEADERS: [&str; 3] = ["x-api-key", "authorization", "api-key"];
const BEARER: &str = "Bearer ";
/// Anything shorter is a placeholder such as `none`, and blanking it would garble messages.
const SHORTEST_SECRET: usize = 8;

/// A key or token. It cannot be printed or serialised by mistake.
#[derive(Clone)]
pub struct Secret(String);

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

impl Secret {
    /// Takes a credential without the space around it. `None` if it is empty, or has a character
    /// that no header can carry.
    pub fn new(text: &str) -> Option<Self> {
        let text = text.trim();
        (!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_graphic()))
            .then(|| Self(text.to_owned()))
    }

    /// The credential itself.
    pub fn expose(&self) -> &str {
        &self.0
    }

    /// A text with this credential blanked.
    pub fn blank(&self, text: &str) -> String {
        if self.0.len() < SHORTEST_SECRET {
            text.to_owned()
        } else {
            text.replace(&self.0, "[key]")
        }
    }

    pub(crate) fn all_in(headers: &HeaderMap) -> Vec<Self> {
        let values = CREDENTIAL_HEADERS.iter().flat_map(|name| headers.get_all(*name));
        values.filter_map(Self::of_header).collect()
    }

    fn of_header(value: &HeaderValue) -> Option<Self> {
        Self::new(value.to_str().ok()?.split_whitespace().next_back()?)
    }

    /// Compares digests, so that the time taken says nothing of the credential.
    fn equals(&self, other: &Self) -> bool {
        Sha256::digest(&self.0) == Sha256::digest(&other.0)
    }
}

/// Keeps the provider's key from the agent, which is given a token that only this proxy takes.
#[derive(Clone, Debug)]
pub struct KeySwap {
    /// What callers must present.
    pub token: Secret,
    /// What the provider is sent in its place. `None` for a server that wants no key.
    pub key: Option<Secret>,
}

impl KeySwap {
    /// Puts the key wherever the token is. False if the token is nowhere.
    pub(crate) fn apply(&self, headers: &mut HeaderMap) -> bool {
        let mut found = false;
        for name in CREDENTIAL_HEADERS {
            let presented = headers.get(name).and_then(Secret::of_header);
            if !presented.is_some_and(|presented| presented.equals(&self.token)) {
                continue;
            }
            found = true;
            let scheme = if name == "authorization" { BEARER } else { "" };
            let key = self.key.as_ref().map(|key| format!("{scheme}{}", key.0));
            match key.and_then(|key| HeaderValue::try_from(key).ok()) {
                Some(mut value) => {
                    value.set_sensitive(true);
                    headers.insert(name, value)
                }
                None => headers.remove(name),
            };
        }
        found
    }
}
