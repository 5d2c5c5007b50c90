//! A loopback API that records what reaches it, and short ways to call tools.

use std::sync::{Arc, Mutex};

use axum::{
    Json, Router,
    extract::Request,
    http::HeaderMap,
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use toolcost_mcp_servers::{
    Document, GraphMode, LoadError, OpenApiMode, Options, Reply, RestService, Spec, ToolSet,
    Toolbox, graphql_tools, openapi_tools,
};
use url::Url;

pub(crate) const LIBRARY: &str = include_str!("library.yaml");
pub(crate) const LIBRARY_SDL: &str = include_str!("library.graphql");

pub(crate) type Tools = Arc<Toolbox>;

#[derive(Clone, Debug)]
pub(crate) struct Seen {
    /// Such as `GET /books?limit=1`.
    pub(crate) line: String,
    pub(crate) headers: HeaderMap,
    pub(crate) body: String,
}

impl Seen {
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }
}

pub(crate) struct Api {
    pub(crate) url: Url,
    seen: Arc<Mutex<Vec<Seen>>>,
}

impl Api {
    /// Answers every request with `{"data": its request line}`.
    pub(crate) async fn echo() -> Self {
        Self::start(|seen| Json(json!({"data": seen.line})).into_response()).await
    }

    pub(crate) async fn start(
        answer: impl Fn(&Seen) -> Response + Clone + Send + Sync + 'static,
    ) -> Self {
        let seen = Arc::new(Mutex::new(Vec::new()));
        let log = seen.clone();
        let handler = move |request: Request| async move {
            let (head, body) = request.into_parts();
            let body = axum::body::to_bytes(body, usize::MAX).await.unwrap();
            let line = format!("{} {}", head.method, head.uri);
            let seen =
                Seen { line, headers: head.headers, body: String::from_utf8_lossy(&body).into() };
            log.lock().unwrap().push(seen.clone());
            answer(&seen)
        };
        Self { url: listen(Router::new().fallback(handler)).await, seen }
    }

    pub(crate) fn seen(&self) -> Vec<Seen> {
        self.seen.lock().unwrap().clone()
    }

    pub(crate) fn lines(&self) -> Vec<String> {
        self.seen().into_iter().map(|seen| seen.line).collect()
    }

    pub(crate) fn last(&self) -> Seen {
        self.seen().pop().unwrap()
    }

    pub(crate) fn rest(&self, mode: OpenApiMode) -> Tools {
        rest(LIBRARY, &self.url, mode, &Options::default()).unwrap()
    }

    /// A writable server over a document that has this one operation, named `op`, as `POST PATH`.
    pub(crate) fn posting(&self, path: &str, mut operation: Value, mode: OpenApiMode) -> Tools {
        operation["operationId"] = "op".into();
        let schemas = operation.as_object_mut().unwrap().remove("schemas").unwrap_or_default();
        let text = document(json!({path: {"post": operation}}), schemas);
        let tools = rest(&text, &self.url, mode, &writable()).unwrap();
        assert_eq!(tools.tools().iter().flat_map(|tool| tool.refusals()).collect::<Vec<_>>(), []);
        tools
    }

    pub(crate) fn graph(&self, mode: GraphMode, options: &Options) -> Tools {
        graphql_tools(&Document::new("schema.graphql", LIBRARY_SDL), &self.url, mode, &[], options)
            .unwrap()
    }
}

pub(crate) async fn listen(router: Router) -> Url {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap()).parse().unwrap();
    tokio::spawn(axum::serve(listener, router).into_future());
    url
}

/// The base URL of tools that a test only reads and never calls.
pub(crate) fn uncalled() -> Url {
    "http://127.0.0.1:0".parse().unwrap()
}

pub(crate) fn rest(
    document: &str,
    base: &Url,
    mode: OpenApiMode,
    options: &Options,
) -> Result<Tools, LoadError> {
    rest_of(Spec::parse(&Document::new("api.yaml", document))?, base, mode, options)
}

pub(crate) fn rest_of(
    spec: Spec,
    base: &Url,
    mode: OpenApiMode,
    options: &Options,
) -> Result<Tools, LoadError> {
    let service = RestService { name: "api".into(), spec: spec.into(), base_url: base.clone() };
    toolcost_mcp_servers::set_code_worker(env!("CARGO_BIN_EXE_toolcost-code-worker"));
    openapi_tools(&[service], mode, options)
}

/// An OpenAPI 3.1 document with these paths and schemas.
pub(crate) fn document(paths: Value, schemas: Value) -> String {
    json!({"openapi": "3.1.0", "paths": paths, "components": {"schemas": schemas}}).to_string()
}

pub(crate) fn writable() -> Options {
    Options { allow_writes: true, ..Options::default() }
}

pub(crate) fn names(tools: &dyn ToolSet) -> Vec<&str> {
    tools.tools().iter().map(|tool| tool.name.as_str()).collect()
}

pub(crate) fn schema_of(tools: &Tools, name: &str) -> Value {
    json!(tools.tools().iter().find(|tool| tool.name == name).unwrap().input_schema)
}

pub(crate) async fn call(tools: &(impl ToolSet + ?Sized), name: &str, arguments: Value) -> Reply {
    tools.call(name, serde_json::from_value(arguments).unwrap()).await.unwrap()
}

/// The text of a call that must succeed.
pub(crate) async fn ok(tools: &Arc<impl ToolSet + ?Sized>, name: &str, arguments: Value) -> String {
    let reply = call(&**tools, name, arguments.clone()).await;
    assert!(!reply.is_error, "{name} {arguments}: {}", reply.text);
    reply.text
}

/// The text of a call that must give a tool error.
pub(crate) async fn refused(
    tools: &Arc<impl ToolSet + ?Sized>,
    name: &str,
    arguments: Value,
) -> String {
    let reply = call(&**tools, name, arguments.clone()).await;
    assert!(reply.is_error, "{name} {arguments}: {}", reply.text);
    reply.text
}

#[track_caller]
pub(crate) fn assert_has(text: impl ToString, part: &str) {
    let text = text.to_string();
    assert!(text.contains(part), "{part:?} is not in: {text}");
}

pub(crate) fn reference(schema: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{schema}")})
}

/// An operation that takes this body.
pub(crate) fn taking(media_type: &str, media: Value) -> Value {
    json!({"requestBody": {"content": {media_type: media}}})
}
