//! Packages REST APIs as tools, from their OpenAPI documents.

mod api;
mod body;
mod broken;
mod bundle;
mod code;
mod composition;
mod derive;
mod describe;
mod files;
mod input;
mod media;
mod multipart;
mod notation;
mod operation;
mod parameter;
mod per_operation;
mod request;
mod search;
mod skill;
mod spec;
mod style;
mod subtypes;
mod swagger;
mod tree;

use std::sync::Arc;

use self::api::Api;
use self::derive::RestPackaging;
use self::per_operation::Operations;
use crate::toolbox::Toolbox;
use crate::{LoadError, OpenApiMode, Options};
use request::Requester;

pub use api::RestService;
pub use spec::Spec;

/// The tools that `mode` makes of `services`.
pub fn openapi_tools(
    services: &[RestService],
    mode: OpenApiMode,
    options: &Options,
) -> Result<Arc<Toolbox>, LoadError> {
    let api = Arc::new(Api::load(services, options)?);
    let operations = Arc::new(Operations::new(api.clone()));
    let mut toolbox = Toolbox::default();
    match mode {
        OpenApiMode::Tools => per_operation::add_tools(&mut toolbox, &operations),
        OpenApiMode::Discovery => {
            search::add_tool(&mut toolbox, api.clone());
            describe::add_tool(&mut toolbox, api.clone());
            Requester::new(api).add_tool(&mut toolbox, request::Guide::Catalog);
        }
        OpenApiMode::Bare => {
            let guide =
                if options.root_lists_paths { request::Guide::Index } else { request::Guide::None };
            Requester::new(api).add_tool(&mut toolbox, guide);
        }
        OpenApiMode::Code => {
            search::add_tool(&mut toolbox, api.clone());
            describe::add_tool(&mut toolbox, api);
            code::add_tool(&mut toolbox, operations.clone());
        }
        OpenApiMode::Skill => skill::add_tools(&mut toolbox, operations.clone()),
    }
    let packaging = RestPackaging { operations, mode, root_lists_paths: options.root_lists_paths };
    Ok(Arc::new(toolbox.with_hints(options.allow_writes).packaged_as(packaging)))
}
