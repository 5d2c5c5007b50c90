//! The parts of the summary that are arithmetic: standing rules, and what would flip the choice.

use toolcost_report::Brief;
use toolcost_report::number::{count, dollars, percent};

use super::experiment::{Hosted, Measured};
use super::rent::{Billing, OnDemand, Rules, Traffic, stub_tokens};
use super::summary::PER;

/// Sizes of the rest of a conversation. Only the reader knows theirs, so several are shown.
const CONTEXTS: [f64; 3] = [1_000.0, 10_000.0, 50_000.0];
const SHARES: [f64; 5] = [0.01, 0.05, 0.25, 0.5, 1.0];

/// What cannot be measured here. None has a default.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct Upkeep {
    /// Hours a month that it takes to operate one shared server
    #[arg(long, value_name = "HOURS", value_parser = hours)]
    operating_hours: Option<f64>,
    /// Hours a month that it takes one team to maintain an in-process copy
    #[arg(long, value_name = "HOURS", value_parser = hours)]
    copy_hours: Option<f64>,
    /// Teams that use the capability
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    consumers: Option<u32>,
}

fn hours(text: &str) -> Result<f64, &'static str> {
    let hours = text.trim().parse::<f64>().ok();
    hours.filter(|hours| (0.01..=1e6).contains(hours)).ok_or("give hours above zero, such as 7.5")
}

/// Ways to load on demand: one for each billing and context.
struct Grid<'a> {
    traffic: Traffic,
    billings: &'a [Billing],
}

impl Grid<'_> {
    fn head(first: &str) -> impl Iterator<Item = String> {
        [first.to_owned(), "billing".into()]
            .into_iter()
            .chain(CONTEXTS.map(|it| format!("{} in context", count(it))))
    }

    fn rows(&self, name: String, stub: f64, cell: impl Fn(OnDemand) -> String) -> Vec<Vec<String>> {
        // Without a price, counting tokens gives the thresholds that uncached dollars would.
        let billings = if self.billings.is_empty() { &[Billing::TOKENS] } else { self.billings };
        let row = |&billing: &Billing| {
            let cells = CONTEXTS
                .map(|context| cell(OnDemand { traffic: self.traffic, billing, stub, context }));
            [name.clone(), billing.name.into()].into_iter().chain(cells).collect()
        };
        billings.iter().map(row).collect()
    }

    fn shares(&self, name: String, tokens: f64, stub: f64) -> Vec<Vec<String>> {
        self.rows(name, stub, |loading| match loading.break_even_share(tokens) {
            ..=0.0 => "never".into(),
            1.0.. => "always".into(),
            share => percent(share),
        })
    }
}

pub(super) fn rules(brief: &mut Brief, rules: &Rules, traffic: Traffic, billings: &[Billing]) {
    let Rules { name, tokens, stub } = rules;
    brief.section("Standing rules: system prompt or skill (modelled)");
    brief.text(format!(
        "{name} is {} tokens. As a skill, {} stay resident, and a conversation that needs the rules pays one more \
         model call, and then the rules in each turn that is left. This table takes {} tokens of other context.",
        count(*tokens),
        count(*stub),
        count(CONTEXTS[1]),
    ));
    let all = [&[Billing::TOKENS], billings].concat();
    let shown = |billing: Billing, cost: f64| {
        if billing.name == Billing::TOKENS.name {
            count((cost * PER).round())
        } else {
            dollars(cost * PER)
        }
    };
    let row = |name: String, cost: &dyn Fn(Billing) -> f64| {
        [name].into_iter().chain(all.iter().map(|&billing| shown(billing, cost(billing)))).collect()
    };
    let skill = |share: f64| {
        let cost = |billing| {
            OnDemand { traffic, billing, stub: *stub, context: CONTEXTS[1] }.cost(*tokens, share)
        };
        row(format!("as a skill, needed in {}", percent(share)), &cost)
    };
    let resident =
        row("in the system prompt".into(), &|billing| traffic.resident(billing, *tokens));
    let head = [format!("per {} conversations", count(PER))]
        .into_iter()
        .chain(all.iter().map(|it| it.name.into()));
    brief.table(head, [resident].into_iter().chain(SHARES.map(skill)));
    brief.text("The skill is cheaper while the share of conversations that need it is below:");
    brief.table(
        Grid::head("rules"),
        Grid { traffic, billings }.shares(name.clone(), *tokens, *stub),
    );
}

pub(super) fn flips(
    brief: &mut Brief,
    measured: &Measured,
    traffic: Traffic,
    billings: &[Billing],
    upkeep: Upkeep,
) {
    let grid = Grid { traffic, billings };
    let stub = |host: &Hosted| stub_tokens(&format!("Tools: {}.", host.tool_names()));
    brief.section("What would flip the choice");
    brief.text(format!(
        "Share of conversations (modelled). Definitions can be loaded on demand instead, at the price of a resident \
         stub and one more model call that sends the context again. Here {} of conversations ask. Loading is \
         cheaper while the share is below:",
        percent(traffic.share)
    ));
    let shares = measured
        .hosts
        .iter()
        .flat_map(|it| grid.shares(it.placement.to_string(), it.schema_tokens(), stub(it)));
    brief.table(Grid::head("placement"), shares);

    for platform in measured.hosts.iter().filter(|host| host.tools.len() > 1) {
        let per_tool = platform.schema_tokens() / platform.tools.len() as f64;
        brief.text(format!(
            "Tools on the server (modelled). The platform's tools average {} tokens each, which every turn pays \
             whether it needs them or not. At this share, loading on demand is cheaper from this many tools:",
            count(per_tool.round())
        ));
        let tools =
            |loading: OnDemand| count((loading.break_even_tokens() / per_tool).floor() + 1.0);
        brief.table(
            Grid::head("placement"),
            grid.rows(platform.placement.to_string(), stub(platform), tools),
        );
    }
    brief.text(upkeep.sentence());
}

impl Upkeep {
    fn sentence(self) -> String {
        let Some((server, copy)) = self.operating_hours.zip(self.copy_hours) else {
            return "Consumers. One shared server takes fewer hours than a copy in each team once the teams outnumber \
                    its operating hours divided by one copy's. Neither can be measured here: give --operating-hours \
                    and --copy-hours."
                .into();
        };
        let threshold = format!(
            "Consumers (from your figures). At {server} hours a month for a server and {copy} for a copy, one shared \
             server takes fewer hours from {} teams on.",
            count((server / copy + 1e-9).floor() + 1.0)
        );
        match self.consumers {
            Some(teams) => format!(
                "{threshold} With {teams}, copies take {} hours.",
                count(f64::from(teams) * copy)
            ),
            None => threshold,
        }
    }
}
