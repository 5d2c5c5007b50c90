//! One MCP server: its tools, and the settings that connect an agent to it.

use std::sync::Arc;

use askama::Template;
use axum::extract::{Path, State};
use axum::http::HeaderMap;
use toolcost_analysis::weigh::ToolWeight;
use toolcost_mcp_servers::Tool;
use toolcost_proxy::TOKENIZER;

use super::consoles::own_origin;
use super::frame::{Page, Section, framed};
use super::site::Site;
use super::text::number;
use crate::airline::clients::{ClientSetting, StdioCommand, client_settings};
use crate::airline::servers::{Payloads, Server};

#[derive(Template)]
#[template(path = "server.html")]
struct ServerView<'a> {
    server: &'a Server,
    url: String,
    profile_note: String,
    /// The same condition's other addresses.
    others: Vec<&'a Server>,
    /// Each with the tokens of its definition.
    tools: Vec<(&'a Tool, String)>,
    definition_tokens: String,
    tokenizer: &'static str,
    settings: [ClientSetting; 6],
}

pub(super) async fn view(
    State(site): State<Arc<Site>>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Page {
    let (server, running) = (site.server(&id)?, site.settings.profile);
    let url = format!("{}/mcp/{}", own_origin(&headers), server.id);
    let command = StdioCommand {
        program: &site.settings.program,
        server: &server.id,
        seed: site.settings.seed,
        profile: (server.payloads == Payloads::Running).then_some(running),
    };
    let profile_note: String = match server.payloads {
        Payloads::Same => "It answers the same in both payload profiles.".into(),
        Payloads::Running => format!("It follows the running payload profile, which is {running}."),
        Payloads::Fixed(own) => {
            format!("It is always {own}, whichever payload profile is running.")
        }
    };
    let is_fat = server.counted_as.ends_with("-fat") && server.protocol.is_some();
    let warning = " A long list of full records can pass 25,000 tokens, which Claude Code refuses. Ask for a smaller limit.";
    let profile_note = profile_note + if is_fat { warning } else { "" };
    let is_other = |other: &&Server| other.condition == server.condition && other.id != server.id;
    let tools = server.tools.tools().iter();
    let view = ServerView {
        server,
        profile_note,
        others: site.servers.iter().filter(is_other).collect(),
        tools: tools.map(|tool| (tool, number(ToolWeight::of(tool).tokens))).collect(),
        definition_tokens: number(server.definition_tokens()),
        tokenizer: TOKENIZER,
        settings: client_settings(&command, &url),
        url,
    };
    framed(Section::Stack, &format!("{} ({})", server.name, server.id), &view)
}
