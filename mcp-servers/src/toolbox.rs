//! The tool set behind every mode, so that all of them check arguments alike.

use std::{collections::HashMap, future::ready, sync::Arc};

use async_trait::async_trait;
use futures::{FutureExt, future::BoxFuture};
use serde::de::DeserializeOwned;

use crate::packaging::Packaging;
use crate::response::Response;
use crate::{CallError, JsonObject, Reply, Tool, ToolKind, ToolSet, arguments};

/// A tool's text: its result, or a failure that a model may recover from.
pub type ToolText = Result<String, String>;

type Handler =
    Box<dyn Fn(JsonObject) -> BoxFuture<'static, Result<Response, String>> + Send + Sync>;

/// Tools with the functions that answer them.
#[derive(Default)]
pub struct Toolbox {
    tools: Vec<Tool>,
    handlers: HashMap<String, Handler>,
    packaging: Option<Arc<dyn Packaging>>,
}

impl Toolbox {
    /// Adds a tool. Its handler sees only arguments that conform to the tool's schema.
    pub(crate) fn add<F>(
        &mut self,
        tool: Tool,
        handler: impl Fn(JsonObject) -> F + Send + Sync + 'static,
    ) where
        F: Future<Output = ToolText> + Send + 'static,
    {
        let schema = tool.input_schema.clone();
        self.add_unchecked(tool, move |arguments| {
            let started = arguments::conform(arguments, &schema).map(&handler);
            async move { Ok(started?.await?.into()) }
        });
    }

    /// Adds a tool whose handler checks the arguments itself.
    pub(crate) fn add_unchecked<F>(
        &mut self,
        tool: Tool,
        handler: impl Fn(JsonObject) -> F + Send + Sync + 'static,
    ) where
        F: Future<Output = Result<Response, String>> + Send + 'static,
    {
        let boxed: Handler = Box::new(move |arguments| handler(arguments).boxed());
        self.handlers.insert(tool.name.clone(), boxed);
        self.tools.push(tool);
    }

    /// Adds a tool whose arguments are read into a type.
    pub fn add_typed<A: DeserializeOwned, F>(
        &mut self,
        tool: Tool,
        handler: impl Fn(A) -> F + Send + Sync + 'static,
    ) where
        F: Future<Output = ToolText> + Send + 'static,
    {
        self.add(tool, move |arguments| {
            let started = arguments::typed(arguments).map(&handler);
            async move { started?.await }
        });
    }

    /// Adds a tool that answers from memory.
    pub(crate) fn add_lookup<A: DeserializeOwned>(
        &mut self,
        tool: Tool,
        lookup: impl Fn(A) -> ToolText + Send + Sync + 'static,
    ) {
        self.add(tool, move |arguments| ready(arguments::typed(arguments).and_then(&lookup)));
    }

    /// Declares of each tool that has not said so itself whether it only reads.
    #[must_use]
    pub fn with_hints(mut self, allows_writes: bool) -> Self {
        let hinted = |tool: Tool| match tool.annotations {
            Some(_) => tool,
            None if tool.kind == ToolKind::Discovery => tool.read_only(true),
            None => tool.read_only(!allows_writes),
        };
        self.tools = self.tools.into_iter().map(hinted).collect();
        self
    }

    /// How a script's calls become calls of these tools, if they were made from an API's document.
    pub fn packaging(&self) -> Option<Arc<dyn Packaging>> {
        self.packaging.clone()
    }

    pub(crate) fn packaged_as(self, packaging: impl Packaging + 'static) -> Self {
        Self { packaging: Some(Arc::new(packaging)), ..self }
    }
}

#[async_trait]
impl ToolSet for Toolbox {
    fn tools(&self) -> &[Tool] {
        &self.tools
    }

    async fn call(&self, name: &str, arguments: JsonObject) -> Result<Reply, CallError> {
        let handler = self.handlers.get(name).ok_or_else(|| CallError::UnknownTool(name.into()))?;
        Ok(match handler(arguments).await {
            Ok(response) => {
                let footer = response.footer();
                Reply::ok(response.body + &footer)
            }
            Err(text) => Reply::error(text),
        })
    }
}
