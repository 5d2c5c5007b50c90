//! Packages REST APIs as tools, from their OpenAPI documents.

mod api;
mod catalog;
mod code;
mod encoding;
mod input;
mod notation;
mod operation;
mod per_operation;
mod request;
mod spec;

use std::sync::Arc;

use self::api::Api;
use crate::toolbox::Toolbox;
use crate::{LoadError, OpenApiMode, Options, ToolSet};
use request::Requester;

pub use api::RestService;

/// The tools that `mode` makes of `services`.
pub fn openapi_tools(
    services: &[RestService],
    mode: OpenApiMode,
    options: &Options,
) -> Result<Arc<dyn ToolSet>, LoadError> {
    let api = Arc::new(Api::load(services, options)?);
    let mut toolbox = Toolbox::cutting_at(options.max_reply_bytes);
    match mode {
        OpenApiMode::Tools => per_operation::add_tools(&mut toolbox, &api),
        OpenApiMode::Discovery => {
            catalog::add_tools(&mut toolbox, &api);
            Requester::new(api).add_tool(&mut toolbox, request::Guide::Catalog);
        }
        OpenApiMode::Bare => {
            let guide =
                if options.root_lists_paths { request::Guide::Index } else { request::Guide::None };
            Requester::new(api).add_tool(&mut toolbox, guide);
        }
        OpenApiMode::Code => {
            catalog::add_tools(&mut toolbox, &api);
            code::add_tool(&mut toolbox, Requester::new(api));
        }
    }
    Ok(Arc::new(toolbox.with_hints(options.allow_writes)))
}
