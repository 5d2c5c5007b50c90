//! The first view: what the stack is, its servers, its profile and its health.

use std::sync::Arc;

use askama::Template;
use axum::extract::State;
use itertools::Itertools;
use toolcost_engine::matrix::DEFAULT_SEED;
use toolcost_suite::Profile;

use super::consoles::consoles;
use super::frame::{Page, Section, framed};
use super::site::Site;
use super::text::number;
use crate::airline::servers::Server;
use crate::airline::service_settings::{ServiceSettings, StartedBy};
use crate::airline::stack::{PartState, StackPart};

#[derive(Template)]
#[template(path = "overview.html")]
struct Overview<'a> {
    profile: Profile,
    /// What starts the same stack in the other profile.
    flip: String,
    seed: u64,
    is_one_process: bool,
    warnings: Vec<String>,
    servers: Vec<ServerRow<'a>>,
    parts: Vec<PartRow>,
}

struct ServerRow<'a> {
    server: &'a Server,
    definition_tokens: String,
    cells: Vec<&'a Server>,
}

struct PartRow {
    state: PartState,
    serves: &'static str,
    console: String,
}

pub(super) async fn view(State(site): State<Arc<Site>>) -> Page {
    let (health, fixtures) = (site.health().await?, site.fixtures().await?);
    let settings = &site.settings;
    let down = health.states().filter(|state| !state.is_up).map(|state| state.part).join(", ");
    let warnings = [
        (!down.is_empty()).then(|| format!("Not answering: {down}. Tools that need these fail.")),
        health.profiles().any(|profile| profile != settings.profile).then(|| {
            format!(
                "The MCP service was started as {}, and not every REST service was. Restart them \
                 all with one PAYLOAD_PROFILE.",
                settings.profile
            )
        }),
        health.verify_data(&fixtures).err().map(|error| format!("{error}.")),
    ];
    let consoles = consoles(&settings.ports, "")?.into_iter();
    let parts = consoles.filter_map(|(part, console)| {
        let state = health.states().find(|state| state.part == part)?;
        Some(PartRow { state, serves: serves(part), console })
    });
    let servers = site.servers.iter().filter(|server| !server.is_cell()).map(|server| ServerRow {
        server,
        definition_tokens: number(server.definition_tokens()),
        cells: site.cells_of(&server.condition),
    });
    let profile = health.profiles().all_equal_value().unwrap_or(settings.profile);
    let overview = Overview {
        profile,
        flip: flip(settings, profile),
        seed: settings.seed,
        is_one_process: settings.started_by == StartedBy::Up,
        warnings: warnings.into_iter().flatten().collect(),
        servers: servers.collect(),
        parts: parts.collect(),
    };
    framed(Section::Stack, "The airline stack", &overview)
}

fn flip(settings: &ServiceSettings, running: Profile) -> String {
    let other = if running == Profile::Fat { Profile::Lean } else { Profile::Fat };
    if settings.started_by == StartedBy::Serve {
        return format!("PAYLOAD_PROFILE={other} docker compose up -d --wait");
    }
    let (seed, offset) = (settings.seed, settings.ports.offset);
    let words = [
        Some(format!("toolcost up --profile {other}")),
        (seed != DEFAULT_SEED).then(|| format!("--seed {seed}")),
        (offset != 0).then(|| format!("--port-offset {offset}")),
    ];
    words.into_iter().flatten().join(" ")
}

fn serves(part: StackPart) -> &'static str {
    match part {
        StackPart::Router => "GraphQL: the whole graph",
        StackPart::SchedulingRest => "REST: flights",
        StackPart::FleetRest => "REST: aircraft",
        StackPart::PersonnelRest => "REST: crew",
        StackPart::RestGateway => "REST: all three, with joins",
        StackPart::SchedulingSubgraph => "GraphQL: flights",
        StackPart::FleetSubgraph => "GraphQL: aircraft",
        StackPart::PersonnelSubgraph => "GraphQL: crew",
        StackPart::Mcp => "MCP, and this page",
    }
}
