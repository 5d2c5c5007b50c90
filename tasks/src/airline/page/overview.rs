//! The first view: what the stack is, its servers, its profile and its health.

use std::sync::Arc;

use askama::Template;
use axum::extract::State;
use axum::http::HeaderMap;
use itertools::Itertools;
use strum::VariantArray;
use toolcost_engine::matrix::DEFAULT_SEED;
use toolcost_report::chart::Tone;
use toolcost_suite::Profile;

use super::consoles::{consoles, own_origin};
use super::demo::{self, Demo, FIRST_SERVERS};
use super::frame::{Page, PageError, Section, framed};
use super::site::Site;
use super::text::number;
use crate::airline::clients::{StdioCommand, client_settings};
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
    demo: Option<Demo>,
    first_servers: Vec<FirstServer<'a>>,
    groups: Vec<(Tone, Vec<ServerRow<'a>>)>,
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

/// One of the servers to start from.
pub(super) struct FirstServer<'a> {
    pub(super) server: &'a Server,
    pub(super) name: &'static str,
    pub(super) about: &'static str,
    /// What adds it to Claude Code.
    pub(super) command: String,
}

pub(super) fn first_servers<'a>(
    site: &'a Site,
    origin: &str,
) -> Result<Vec<FirstServer<'a>>, PageError> {
    let first = |(id, name, about)| {
        let stdio = StdioCommand {
            program: &site.settings.program,
            server: id,
            seed: site.settings.seed,
            profile: None,
        };
        let [claude_code, ..] = client_settings(&stdio, &format!("{origin}/mcp/{id}"));
        Ok(FirstServer { server: site.server(id)?, name, about, command: claude_code.http })
    };
    FIRST_SERVERS.into_iter().map(first).collect()
}

pub(super) async fn view(State(site): State<Arc<Site>>, headers: HeaderMap) -> Page {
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
        demo: demo::ask(&site).await,
        first_servers: first_servers(&site, &own_origin(&headers))?,
        groups: Tone::VARIANTS
            .iter()
            .map(|tone| (*tone, servers.clone().filter(|row| row.server.tone() == *tone).collect()))
            .collect(),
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
        Some(format!(
            "{} up --profile {other}",
            shlex::try_quote(&settings.program).unwrap_or_default()
        )),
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
