//! Packages REST APIs as tools, from their OpenAPI documents.

mod api;
mod catalog;
mod encoding;
mod input;
mod notation;
mod operation;
mod per_operation;
mod request;
mod spec;

use std::sync::Arc;

use url::Url;

use self::api::Api;
pub(crate) use self::request::Requester;
use crate::{Document, LoadError, OpenApiMode, Options, ToolSet, code, toolbox::Toolbox};

/// A REST service and its OpenAPI 3.0 or 3.1 document, in JSON or YAML.
#[derive(Clone, Debug)]
pub struct RestService {
    /// What a model calls it, when there are several.
    pub name: String,
    /// Its document. The `servers` listed there are ignored.
    pub document: Document,
    /// The address to which the document's paths are appended. No call can leave it.
    pub base_url: Url,
}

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
    Ok(Arc::new(toolbox))
}
