//! The stack's page: a module and a template for each view. Views are rendered here, and the one
//! script only copies text and follows the calls.

mod attempts;
mod bars;
mod calls;
mod consoles;
mod demo;
mod examples;
mod frame;
mod graph;
mod overview;
mod routes;
mod server;
mod site;
mod task;
mod text;
mod tool;

pub(super) use consoles::consoles;
pub(super) use routes::{routes, wants_html};
pub(super) use site::Site;
