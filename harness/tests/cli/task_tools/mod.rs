//! Task tools.

mod in_suites;
mod over_a_server;
mod paging;
mod serving;
