//! Where each part of a stack is.

use std::collections::HashMap;
use std::str::FromStr;

use toolcost_engine::UsageError;
use toolcost_suite::{Gateway, Profile};
use url::Url;

use super::part::StackPart;

/// Which ports a stack on this machine uses.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ports {
    /// Added to every port.
    pub offset: u16,
}

impl Ports {
    pub fn of(&self, part: StackPart) -> Result<u16, UsageError> {
        let variable = part.port_variable();
        let base = match std::env::var(&variable) {
            Ok(text) if !text.is_empty() => text.trim().parse().map_err(|_| {
                UsageError(format!("{variable}={text} is not a port. Give a number up to 65535"))
            })?,
            _ => part.default_port(),
        };
        base.checked_add(self.offset).ok_or_else(|| {
            UsageError(format!(
                "port {base} plus {} is past 65535. Lower --port-offset",
                self.offset
            ))
        })
    }
}

/// Where a running stack is.
#[derive(Clone, Debug, Default)]
pub struct Location {
    pub ports: Ports,
    /// The parts that are not on their port of this machine.
    pub urls: Vec<PartUrl>,
}

impl Location {
    pub fn urls(&self) -> Result<Urls, UsageError> {
        let mut urls = Urls::default();
        for part in StackPart::all() {
            urls.set(part, loopback(self.ports.of(part)?));
        }
        for PartUrl(part, url) in &self.urls {
            urls.set(*part, url.as_str().trim_end_matches('/').to_owned());
        }
        Ok(urls)
    }
}

/// `fleet-rest=http://HOST:PORT`.
#[derive(Clone, Debug)]
pub struct PartUrl(StackPart, Url);

impl FromStr for PartUrl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parsed = text.split_once('=').and_then(|(part, url)| {
            let url = Url::parse(url.trim()).ok().filter(Url::has_host)?;
            Some(Self(part.trim().parse().ok()?, url))
        });
        parsed.ok_or_else(|| {
            let parts = itertools::join(StackPart::all(), ", ");
            format!("write it as fleet-rest=http://HOST:PORT. The parts are {parts}")
        })
    }
}

/// The origin of each part, with no closing slash.
#[derive(Clone, Debug, Default)]
pub struct Urls(HashMap<StackPart, String>);

impl Urls {
    pub fn set(&mut self, part: StackPart, origin: String) {
        self.0.insert(part, origin);
    }

    /// The address of a path on a part.
    pub fn at(&self, part: StackPart, path: &str) -> String {
        format!("{}{path}", self.0.get(&part).map_or("", String::as_str))
    }
}

pub(crate) fn loopback(port: u16) -> String {
    format!("http://127.0.0.1:{port}")
}

/// A stack in other processes.
#[derive(Clone, Debug)]
pub struct Running {
    pub urls: Urls,
    pub profile: Profile,
    pub gateway: Gateway,
}

impl Running {
    /// The profile to measure, which can only be the one that the stack serves.
    pub fn profile_for(&self, asked: Option<Profile>) -> Result<Profile, UsageError> {
        let served = self.profile;
        match asked {
            Some(asked) if asked != served => Err(UsageError(format!(
                "the stack serves the {served} profile, not {asked}. Restart it with \
                 PAYLOAD_PROFILE={asked}, or pass --profile {served}"
            ))),
            _ => Ok(served),
        }
    }
}
