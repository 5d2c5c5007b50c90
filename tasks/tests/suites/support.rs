//! The airline behind real HTTP and real MCP, and the least agent loop that can run a plan.

use std::fs;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use futures::future::join_all;
use serde_json::Value;
use tempfile::TempDir;
use toolcost_engine::BuiltIns;
use toolcost_field_spec::{FixtureConfig, Fixtures, PayloadProfile, Service};
use toolcost_mcp_servers::{
    Client, Document, Options, RestService, ToolSet, graphql_tools, openapi_tools,
};
use toolcost_services::{Backend, BackendConfig};
use toolcost_suite::kind::{ConditionKind, GraphQl, OpenApi, RestApi, Shaped};
use toolcost_suite::{
    BoxError, Briefing, Cell, Draw, Drawn, Exchange, Expected, Instance, Plan, Problems, Profile,
    ShownTool, Step, Strategy, Suite,
};
use toolcost_tasks::airline::{ShapedApi, generate, shaped_tools};
use toolcost_tasks::built_ins;
use url::Url;

pub(crate) const STRATEGIES: [Strategy; 2] = [Strategy::Expert, Strategy::Naive];
pub(crate) static SUITE: LazyLock<Suite> = LazyLock::new(|| load("airline").unwrap());
pub(crate) static FIXTURES: LazyLock<Arc<Fixtures>> =
    LazyLock::new(|| Arc::new(Fixtures::generate(FixtureConfig::default()).unwrap()));

pub(crate) static BUILT_INS: LazyLock<BuiltIns> = LazyLock::new(built_ins);

pub(crate) fn load(name_or_path: impl AsRef<Path>) -> Result<Suite, Problems> {
    Suite::load(name_or_path, &BUILT_INS.vocabulary())
}

pub(crate) fn drawn_from(fixtures: &Fixtures) -> impl Fn(&Draw) -> Result<Drawn, BoxError> {
    |draw| generate(draw, fixtures)
}

/// For a suite whose tasks all state their answers.
pub(crate) fn no_generator(draw: &Draw) -> Result<Drawn, BoxError> {
    panic!("{} has a generator", draw.task)
}

/// A suite folder with these files.
pub(crate) fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// The complaints about a folder, with its own path taken out.
pub(crate) fn refusal(folder: &TempDir, problems: &Problems) -> String {
    problems.to_string().replace(&format!("{}/", folder.path().display()), "")
}

pub(crate) async fn serve(router: axum::Router) -> Url {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}/", listener.local_addr().unwrap()).parse().unwrap();
    tokio::spawn(async { axum::serve(listener, router).await });
    url
}

pub(crate) struct Airline {
    pub fixtures: Arc<Fixtures>,
    pub backend: Backend,
}

impl Airline {
    pub(crate) async fn start() -> Self {
        Self::on(FIXTURES.clone()).await
    }

    pub(crate) async fn on(fixtures: Arc<Fixtures>) -> Self {
        Self {
            backend: Backend::open(BackendConfig::new(fixtures.clone())).await.unwrap(),
            fixtures,
        }
    }

    pub(crate) fn instance(&self, id: &str) -> Instance {
        let (task, n) = id.split_once('@').unwrap();
        SUITE.instance(task, n.parse().unwrap(), &drawn_from(&self.fixtures)).unwrap()
    }

    pub(crate) async fn shaped_api(&self, backend: &str, profile: PayloadProfile) -> ShapedApi {
        let rest = |service| serve(self.backend.rest(service, profile));
        match backend {
            "graphql" => ShapedApi::Graph(serve(self.backend.graph()).await),
            _ => ShapedApi::Rest {
                scheduling: rest(Service::Scheduling).await,
                fleet: rest(Service::Fleet).await,
                personnel: rest(Service::Personnel).await,
            },
        }
    }

    /// Every cell that runs by default, with its server.
    pub(crate) async fn servers(&self) -> Vec<Server> {
        let conditions = SUITE.conditions.iter().filter(|condition| condition.by_default);
        join_all(conditions.flat_map(|condition| condition.cells()).map(|cell| self.open(cell)))
            .await
    }

    pub(crate) async fn server(&self, cell: &str) -> Server {
        self.open(SUITE.cells().into_iter().find(|known| known.to_string() == cell).unwrap()).await
    }

    async fn open(&self, cell: Cell) -> Server {
        let is_fat = cell.profile == Some(Profile::Fat);
        let profile = if is_fat { PayloadProfile::Fat } else { PayloadProfile::Lean };
        toolcost_mcp_servers::set_code_worker(env!("CARGO_BIN_EXE_toolcost-tasks-code-worker"));
        let mut options = Options { root_lists_paths: true, ..Options::default() };
        let tools: Arc<dyn ToolSet> = match &SUITE.condition(&cell.condition).unwrap().kind {
            ConditionKind::OpenApi(OpenApi { api, mode, omit_parameters }) => {
                options.omit_parameters.clone_from(omit_parameters);
                openapi_tools(&self.rest_services(api, profile).await, *mode, &options).unwrap()
            }
            ConditionKind::GraphQl(GraphQl { mode, operations, .. }) => {
                let schema = Document::new("schema", self.backend.documents().api_sdl());
                let operations: Vec<_> = operations
                    .iter()
                    .map(|file| Document::new(&file.name, file.text.clone()))
                    .collect();
                graphql_tools(
                    &schema,
                    &serve(self.backend.graph()).await,
                    *mode,
                    &operations,
                    &options,
                )
                .unwrap()
            }
            ConditionKind::Shaped(Shaped { backend, .. }) => {
                shaped_tools(&self.shaped_api(backend.name, profile).await, &options).unwrap()
            }
            other => panic!("{other:?} needs an outside program"),
        };
        Server { cell, client: Client::in_memory(tools).await.unwrap() }
    }

    async fn rest_services(&self, api: &RestApi, profile: PayloadProfile) -> Vec<RestService> {
        let backend = &self.backend;
        let own = |service: Service| {
            (
                service.to_string(),
                backend.documents().openapi(service),
                backend.rest(service, profile),
            )
        };
        let parts = match api {
            RestApi::BuiltIn(api) if api.name == "airline-gateway" => {
                vec![("gateway".into(), backend.documents().gateway_openapi(), backend.gateway())]
            }
            _ => Service::ALL.map(own).into(),
        };
        join_all(parts.into_iter().map(|(name, document, router)| async move {
            RestService::from_text(&name, document, serve(router).await).unwrap()
        }))
        .await
    }
}

pub(crate) struct Server {
    pub cell: Cell,
    pub client: Client,
}

/// A finished conversation.
pub(crate) struct Run {
    pub label: String,
    pub tools: Vec<ShownTool>,
    pub turns: Vec<Vec<Exchange>>,
    pub last: Step,
}

impl Server {
    /// Runs the plan, or gives `None` where the suite lists the pair as unable.
    pub(crate) async fn run(&self, instance: &Instance, strategy: Strategy) -> Option<Run> {
        self.run_as(instance, strategy, "", |_| {}).await
    }

    /// The same under an agent that prefixes tool names and alters the conversation.
    pub(crate) async fn run_as(
        &self,
        instance: &Instance,
        strategy: Strategy,
        prefix: &str,
        alter: impl Fn(&mut [Exchange]),
    ) -> Option<Run> {
        let condition = SUITE.condition(&self.cell.condition).unwrap();
        let label = format!("{} {} {strategy}", self.cell, instance.id);
        let plan = condition.plan(instance, strategy);
        assert_eq!(plan.is_none(), condition.unable.contains_key(&instance.task), "{label}");
        Some(Run { label, ..converse(&plan?, &self.client, prefix, alter).await })
    }
}

pub(crate) async fn converse(
    plan: &Plan,
    server: &dyn ToolSet,
    prefix: &str,
    alter: impl Fn(&mut [Exchange]),
) -> Run {
    let tools = server.tools().iter().map(|tool| ShownTool {
        name: format!("{prefix}{}", tool.name),
        description: tool.description.clone(),
        input_schema: Value::Object((*tool.input_schema).clone()),
    });
    let (tools, mut turns): (Vec<_>, Vec<Vec<Exchange>>) = (tools.collect(), Vec::new());
    let briefing = Briefing::from_tools(server.tools());
    loop {
        let calls = match plan.next(&briefing, &tools, &turns.concat()).await {
            Step::Calls(calls) => calls,
            last => return Run { label: String::new(), tools, turns, last },
        };
        assert!(turns.len() < 30, "the plan does not end: {calls:?}");
        let mut turn = join_all(calls.into_iter().map(|call| async {
            let name = call.name.strip_prefix(prefix).unwrap();
            let reply = server.call(name, call.input.as_object().unwrap().clone()).await.unwrap();
            Exchange {
                name: call.name,
                input: call.input,
                result: reply.text,
                is_error: reply.is_error,
            }
        }))
        .await;
        alter(&mut turn);
        turns.push(turn);
    }
}

impl Run {
    pub(crate) fn calls(&self) -> impl Iterator<Item = &Exchange> {
        self.turns.iter().flatten()
    }

    pub(crate) fn answer(&self) -> Value {
        match &self.last {
            Step::Answer { text, .. } => unordered(serde_json::from_str(text).unwrap()),
            other => panic!("{}: {other:?}", self.label),
        }
    }

    pub(crate) fn assert_right(&self, instance: &Instance) {
        assert_eq!(self.answer(), right_answer(&instance.expected), "{}", self.label);
    }
}

pub(crate) fn right_answer(expected: &Expected) -> Value {
    unordered(match expected {
        Expected::Records { records, .. } => serde_json::json!(records),
        Expected::Values { values } => serde_json::json!(values),
        Expected::Verdicts { verdicts } => serde_json::json!(verdicts),
        Expected::Set { members, .. } => serde_json::json!(members),
    })
}

fn unordered(mut value: Value) -> Value {
    value.sort_all_objects();
    match value {
        Value::Array(mut items) => {
            items.sort_by_cached_key(Value::to_string);
            items.into()
        }
        Value::Object(fields) => {
            fields.into_iter().map(|(key, value)| (key, unordered(value))).collect()
        }
        other => other,
    }
}
