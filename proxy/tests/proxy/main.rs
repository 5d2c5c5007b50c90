//! The proxy between a real HTTP client and a real HTTP server, on loopback.

#![cfg(test)]

mod credentials;
mod faults;
mod forwarding;
mod records;
mod rig;
