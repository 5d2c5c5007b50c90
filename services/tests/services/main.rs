//! The services, tested through their routers and a real store.
#![cfg(test)]

mod contracts;
mod support;
