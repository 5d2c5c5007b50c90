//! The services, tested through their routers and a real store.
#![cfg(test)]

mod agreement;
mod consoles;
mod contracts;
mod gateway;
mod graphql;
mod knobs;
mod limits;
mod rest;
mod store;
mod support;
