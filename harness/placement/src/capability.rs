//! The one tool body that every placement runs, and the platform server's tools around it.

use std::sync::Arc;

use async_trait::async_trait;
use reqwest::StatusCode;
use reqwest::header::{AUTHORIZATION, HeaderMap};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use toolcost_field_spec::Service;
use toolcost_mcp_servers::{
    CallError, JsonObject, OpenApiMode, Options, Reply, RestService, Spec, Tool, ToolKind, ToolSet,
    openapi_tools,
};
use url::Url;

use crate::error::PlacementError;
use crate::failure::{ErrorClass, Failure};

pub(super) const TOOL: &str = "aircraft_grounding";
pub(super) const ARGUMENT: &str = "aircraftId";
/// The endpoint whose place among the platform's nine tools the capability takes.
const REPLACED: &str = "listAircraftAdvisories";

/// How a tool body reaches the backend.
#[derive(Clone)]
pub(super) struct Access {
    pub(super) origin: String,
    pub(super) credential: String,
}

impl Access {
    fn url(&self, service: Service) -> Result<Url, url::ParseError> {
        format!("{}/{service}", self.origin).parse()
    }

    fn headers(&self) -> Result<HeaderMap, PlacementError> {
        Ok(HeaderMap::from_iter([(AUTHORIZATION, self.credential.parse()?)]))
    }
}

#[derive(Deserialize)]
struct Advisories {
    data: Vec<Advisory>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Advisory {
    id: String,
    description: String,
    #[serde(skip_serializing)]
    requires_grounding: bool,
    #[serde(skip_serializing)]
    resolved_at: Option<IgnoredAny>,
}

pub(super) struct Capability {
    tool: [Tool; 1],
    http: reqwest::Client,
    fleet: Url,
}

impl Capability {
    pub(super) fn new(access: &Access) -> Result<Self, PlacementError> {
        let schema = json!({
            "type": "object",
            "properties": { ARGUMENT: { "type": "string", "description": "The aircraft's id, such as AC-0001." } },
            "required": [ARGUMENT],
        });
        let description = "Says whether an aircraft is grounded, with the description of each open advisory that grounds it.";
        let http = reqwest::Client::builder()
            .no_proxy()
            .tls_certs_only([])
            .default_headers(access.headers()?);
        Ok(Self {
            tool: [Tool::new(TOOL, description, schema, ToolKind::Computed).read_only(true)],
            http: http.build()?,
            fleet: access.url(Service::Fleet)?,
        })
    }

    async fn grounding(&self, arguments: &JsonObject) -> Result<Value, Failure> {
        let failure = |error, detail: String| Failure { error, detail };
        let unusable = |cause: reqwest::Error| {
            failure(ErrorClass::BackendError, cause.without_url().to_string())
        };
        let id = arguments.get(ARGUMENT).and_then(Value::as_str);
        let id = id.ok_or_else(|| {
            failure(ErrorClass::InvalidArguments, format!("Give {ARGUMENT} as a string."))
        })?;

        let mut url = self.fleet.clone();
        if let Ok(mut path) = url.path_segments_mut() {
            path.extend(["v2", "aircraft", id, "advisories"]);
        }
        url.set_query(Some("fields=description,requiresGrounding,resolvedAt"));
        let response = self.http.get(url).send().await.map_err(unusable)?;
        let Advisories { data: mut advisories } = match response.status() {
            StatusCode::NOT_FOUND => {
                return Err(failure(ErrorClass::NotFound, format!("No aircraft has the id {id}")));
            }
            StatusCode::UNAUTHORIZED => {
                return Err(failure(
                    ErrorClass::CredentialRefused,
                    "The fleet service refused the credential.".into(),
                ));
            }
            _ => response.error_for_status().map_err(unusable)?.json().await.map_err(unusable)?,
        };
        advisories.retain(|advisory| advisory.requires_grounding && advisory.resolved_at.is_none());
        Ok(json!({ ARGUMENT: id, "grounded": !advisories.is_empty(), "advisories": advisories }))
    }
}

#[async_trait]
impl ToolSet for Capability {
    fn tools(&self) -> &[Tool] {
        &self.tool
    }

    async fn call(&self, name: &str, arguments: JsonObject) -> Result<Reply, CallError> {
        if name != TOOL {
            return Err(CallError::UnknownTool(name.into()));
        }
        Ok(match self.grounding(&arguments).await {
            Ok(verdict) => Reply::ok(verdict.to_string()),
            Err(failure) => Reply::error(json!(failure).to_string()),
        })
    }
}

/// The capability among a tool for each of the airline's other eight endpoints.
pub(super) struct Platform {
    tools: Vec<Tool>,
    capability: Capability,
    endpoints: Arc<dyn ToolSet>,
}

impl Platform {
    pub(super) async fn new(access: &Access) -> Result<Self, PlacementError> {
        let options = Options { headers: access.headers()?, ..Options::default() };
        let mut services = Vec::new();
        for service in Service::ALL {
            let base_url = access.url(service)?;
            let spec = Arc::new(Spec::load(&format!("{base_url}/openapi.json"), &options).await?);
            services.push(RestService { name: service.to_string(), spec, base_url });
        }
        let (capability, endpoints) =
            (Capability::new(access)?, openapi_tools(&services, OpenApiMode::Tools, &options)?);
        let tools = endpoints
            .tools()
            .iter()
            .map(|tool| if tool.name == REPLACED { &capability.tool[0] } else { tool });
        Ok(Self { tools: tools.cloned().collect(), capability, endpoints })
    }
}

#[async_trait]
impl ToolSet for Platform {
    fn tools(&self) -> &[Tool] {
        &self.tools
    }

    async fn call(&self, name: &str, arguments: JsonObject) -> Result<Reply, CallError> {
        match name {
            TOOL | REPLACED => self.capability.call(name, arguments).await,
            _ => self.endpoints.call(name, arguments).await,
        }
    }
}
