//! What a server's tool definitions cost, before any of them is called.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::Serialize;
use serde_json::json;
use toolcost_bill::price::ModelPrice;
use toolcost_mcp_servers::Tool;
use toolcost_proxy::{Family, TOKENIZER, Usage, count_tokens, count_tool_tokens};

const FORMAT_VERSION: u32 = 1;
/// Claude Code shows a model no more of a description than this.
const KEPT_DESCRIPTION_BYTES: usize = 2048;

/// The output of `toolcost weigh`. `None` is unknown.
#[derive(Debug, Serialize)]
pub struct DefinitionCost {
    pub version: u32,
    pub tokenizer: &'static str,
    pub priced_as: String,
    /// Heaviest first.
    pub tools: Vec<ToolWeight>,
    #[serde(skip)]
    pub total: ToolWeight,
    /// All definitions together.
    pub definition_tokens: u64,
    /// What the server asks agents to add to the system prompt.
    pub instruction_tokens: u64,
    /// What the provider adds to a request that offers tools, however many.
    pub preamble_tokens: Option<u64>,
    /// The sum of the three, which every turn carries.
    pub turn_tokens: u64,
    /// The same by the model's own counter, with its framing. The dollars are of these.
    pub estimated_turn_tokens: u64,
    #[serde(skip)]
    pub family: Family,
    pub turn_usd: Option<f64>,
    /// Unknown too when a prefix this short is never cached.
    pub cached_turn_usd: Option<f64>,
    pub context_share: Option<f64>,
    pub warnings: Vec<Warning>,
    /// The shortest prefix that is cached, where these tokens fall short of it.
    #[serde(skip)]
    pub unmet_cache_minimum: Option<u64>,
}

#[derive(Debug, Serialize)]
pub struct ToolWeight {
    pub name: String,
    pub description_tokens: u64,
    pub schema_tokens: u64,
    /// The whole definition as it is sent, so with its name and punctuation.
    pub tokens: u64,
    /// Of all definitions.
    #[serde(skip)]
    pub share: f64,
}

/// Something about a tool that will cost its user.
#[derive(Debug, Serialize)]
pub struct Warning {
    pub tool: String,
    /// Whether model APIs refuse the whole request for it.
    pub refused: bool,
    pub message: String,
}

/// The output of `toolcost weigh` for a settings file.
#[derive(Debug, Serialize)]
pub struct SettingsCost {
    pub version: u32,
    pub servers: Vec<ServerCost>,
    /// Of the servers that are `in_total`, as one list of tools. `None` if there are none.
    pub total: Option<DefinitionCost>,
}

#[derive(Debug, Serialize)]
pub struct ServerCost {
    pub name: String,
    pub project: Option<String>,
    pub in_total: bool,
    /// Either this or `error`.
    pub cost: Option<DefinitionCost>,
    pub error: Option<String>,
}

/// What a server of a settings file gave.
pub struct Listing {
    pub name: String,
    pub project: Option<String>,
    /// Its tools and its instructions.
    pub answer: Result<(Vec<Tool>, String), String>,
}

impl SettingsCost {
    /// An agent loads the shared servers and those of one project, so with several projects the
    /// total is of the shared ones alone. A project's server replaces a shared one of its name.
    pub fn of(listings: Vec<Listing>, model: &str, price: &ModelPrice) -> Self {
        let has_one_project = listings.iter().filter_map(|one| one.project.as_ref()).all_equal();
        let in_project = listings.iter().filter(|one| has_one_project && one.project.is_some());
        let in_project = in_project.map(|one| one.name.clone()).collect_vec();
        let (mut tools, mut instructions, mut servers) = (Vec::new(), Vec::new(), Vec::new());
        for Listing { name, project, answer } in listings {
            let is_loaded =
                if project.is_some() { has_one_project } else { !in_project.contains(&name) };
            let in_total = is_loaded && answer.is_ok();
            let cost = answer
                .as_ref()
                .ok()
                .map(|(tools, said)| DefinitionCost::of(tools, said, model, price));
            let error = answer.as_ref().err().cloned();
            if let Some((own, said)) = answer.ok().filter(|_| in_total) {
                tools.extend(own);
                instructions.extend(Some(said).filter(|said| !said.is_empty()));
            }
            servers.push(ServerCost { name, project, in_total, cost, error });
        }
        let total = servers.iter().any(|server| server.in_total);
        let total =
            total.then(|| DefinitionCost::of(&tools, &instructions.join("\n"), model, price));
        Self { version: FORMAT_VERSION, servers, total }
    }
}

impl DefinitionCost {
    pub fn of(tools: &[Tool], instructions: &str, model: &str, price: &ModelPrice) -> Self {
        let weights = tools.iter().map(ToolWeight::of).sorted_by_key(|tool| Reverse(tool.tokens));
        let mut weights = weights.collect_vec();
        let sum = |part: fn(&ToolWeight) -> u64| weights.iter().map(part).sum();
        let definition_tokens = sum(|tool| tool.tokens);
        let mut total = ToolWeight {
            name: format!("all {}", tools.len()),
            description_tokens: sum(|tool| tool.description_tokens),
            schema_tokens: sum(|tool| tool.schema_tokens),
            tokens: definition_tokens,
            share: 0.0,
        };
        for tool in weights.iter_mut().chain([&mut total]) {
            tool.share = tool.tokens as f64 / definition_tokens as f64;
        }
        let instruction_tokens = count_tokens(instructions);
        let counter = price.counter(model);
        let preamble = if tools.is_empty() { 0 } else { counter.tool_preamble };
        let preamble_tokens = (tools.is_empty() || counter.knows_preamble).then_some(preamble);
        let turn_tokens = definition_tokens + instruction_tokens + preamble_tokens.unwrap_or(0);
        let definition =
            |tool: &Tool| counter.tool(&tool.name, &tool.description, &json!(tool.input_schema));
        let estimated =
            tools.iter().map(definition).sum::<u64>() + counter.text(instructions) + preamble;
        let cached = Usage { cache_read: Some(estimated), ..Usage::default() };
        let is_cacheable = price.cache_minimum.is_some_and(|least| estimated >= least);
        Self {
            version: FORMAT_VERSION,
            tokenizer: TOKENIZER,
            priced_as: model.to_owned(),
            tools: weights,
            total,
            definition_tokens,
            instruction_tokens,
            preamble_tokens,
            turn_tokens,
            estimated_turn_tokens: estimated,
            family: counter.family,
            turn_usd: price.cost(&Usage { input: estimated, ..Usage::default() }),
            cached_turn_usd: price.cost(&cached).filter(|_| is_cacheable),
            context_share: price.context_window.map(|window| estimated as f64 / window as f64),
            warnings: tools.iter().flat_map(warnings).collect(),
            unmet_cache_minimum: price.cache_minimum.filter(|_| !is_cacheable),
        }
    }
}

impl ToolWeight {
    /// One tool alone, so with no share.
    pub fn of(tool: &Tool) -> Self {
        Self {
            name: tool.name.clone(),
            description_tokens: count_tokens(&tool.description),
            schema_tokens: count_tokens(&json!(tool.input_schema).to_string()),
            tokens: count_tool_tokens(&tool.name, &tool.description, &tool.input_schema),
            share: 0.0,
        }
    }
}

fn warnings(tool: &Tool) -> Vec<Warning> {
    let warning = |refused, message| Warning { tool: tool.name.clone(), refused, message };
    let about_description = match tool.description.trim().len() {
        0 => Some("it has no description, so a model can go only by its name".to_owned()),
        length if length > KEPT_DESCRIPTION_BYTES => Some(format!(
            "its description has {length} bytes, and Claude Code keeps only {KEPT_DESCRIPTION_BYTES}"
        )),
        _ => None,
    };
    let refusals = tool.refusals().into_iter().map(|refusal| warning(true, refusal.to_string()));
    refusals.chain(about_description.map(|message| warning(false, message))).collect()
}
