//! The modelled parts of the summary: standing rules, and what would flip the choice.

use toolcost_bill::dollars;
use toolcost_report::ShortReport;
use toolcost_report::number::{count, percent};

use crate::context_cost::{
    Billing, ConversationShape, OnDemand, PER, Rules, at_scale, stub_tokens,
};
use crate::experiment::{Hosted, Measurements};
use crate::maintenance::MaintenanceHours;

/// Sizes of the rest of a conversation. Only the reader knows theirs, so several are shown.
const CONTEXTS: [f64; 3] = [1_000.0, 10_000.0, 50_000.0];
const SHARES: [f64; 5] = [0.01, 0.05, 0.25, 0.5, 1.0];

/// Ways to load on demand: one for each billing and context.
struct Grid<'a> {
    shape: ConversationShape,
    billings: &'a [Billing],
}

impl Grid<'_> {
    fn head(first: &str) -> impl Iterator<Item = String> {
        [first.to_owned(), "billing".into()]
            .into_iter()
            .chain(CONTEXTS.map(|tokens| format!("{} in context", count(tokens))))
    }

    fn rows(&self, name: String, stub: f64, cell: impl Fn(OnDemand) -> String) -> Vec<Vec<String>> {
        // Without a price, counting tokens gives the thresholds that uncached dollars would.
        let billings = if self.billings.is_empty() { &[Billing::TOKENS] } else { self.billings };
        let row = |&billing: &Billing| {
            let cells = CONTEXTS
                .map(|context| cell(OnDemand { shape: self.shape, billing, stub, context }));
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

pub(super) fn rules(
    report: &mut ShortReport,
    rules: &Rules,
    shape: ConversationShape,
    billings: &[Billing],
) {
    let Rules { name, tokens, stub, .. } = rules;
    report.section("Standing rules: system prompt or skill (modelled)");
    report.text(format!(
        "{name} is {} tokens. As a skill, {} stay resident, and a conversation that needs the rules pays one more \
         model call, and then the rules in each turn that is left. This table takes {} tokens of other context.",
        count(*tokens),
        count(*stub),
        count(CONTEXTS[1]),
    ));
    let all = [&[Billing::TOKENS], billings].concat();
    let shown = |billing: Billing, cost: f64| {
        if billing.name == Billing::TOKENS.name {
            count(at_scale(cost).round())
        } else {
            dollars(at_scale(cost))
        }
    };
    let row = |name: String, cost: &dyn Fn(Billing) -> f64| {
        [name].into_iter().chain(all.iter().map(|&billing| shown(billing, cost(billing)))).collect()
    };
    let skill = |share: f64| {
        let cost = |billing| {
            OnDemand { shape, billing, stub: *stub, context: CONTEXTS[1] }.cost(*tokens, share)
        };
        row(format!("as a skill, needed in {}", percent(share)), &cost)
    };
    let resident = row("in the system prompt".into(), &|billing| shape.resident(billing, *tokens));
    let head = [format!("per {} conversations", count(PER))]
        .into_iter()
        .chain(all.iter().map(|billing| billing.name.into()));
    report.table(head, [resident].into_iter().chain(SHARES.map(skill)));
    report.text("The skill is cheaper while the share of conversations that need it is below:");
    report
        .table(Grid::head("rules"), Grid { shape, billings }.shares(name.clone(), *tokens, *stub));
}

pub(super) fn flips(
    report: &mut ShortReport,
    measured: &Measurements,
    shape: ConversationShape,
    billings: &[Billing],
    hours: MaintenanceHours,
) {
    let grid = Grid { shape, billings };
    let stub = |host: &Hosted| stub_tokens(&format!("Tools: {}.", host.tool_names()));
    report.section("What would flip the choice");
    report.text(format!(
        "Share of conversations (modelled). Definitions can be loaded on demand instead, at the price of a resident \
         stub and one more model call that sends the context again. Here {} of conversations ask. Loading is \
         cheaper while the share is below:",
        percent(shape.share)
    ));
    let shares = measured
        .hosts
        .iter()
        .flat_map(|host| grid.shares(host.placement.to_string(), host.schema_tokens(), stub(host)));
    report.table(Grid::head("placement"), shares);

    for platform in measured.hosts.iter().filter(|host| host.tools.len() > 1) {
        let per_tool = platform.tokens_per_tool();
        report.text(format!(
            "Tools on the server (modelled). The platform's tools average {} tokens each, which every turn pays \
             whether it needs them or not. At this share, loading on demand is cheaper from this many tools:",
            count(per_tool.round())
        ));
        let tools = |loading: OnDemand| count(loading.break_even_tools(per_tool));
        report.table(
            Grid::head("placement"),
            grid.rows(platform.placement.to_string(), stub(platform), tools),
        );
    }
    report.text(hours.sentence());
}

impl MaintenanceHours {
    fn sentence(self) -> String {
        let (Some(server), Some(copy), Some(break_even)) =
            (self.server, self.copy, self.break_even_teams())
        else {
            return "Consumers. One shared server takes fewer hours than a copy in each team once the teams outnumber \
                    its operating hours divided by one copy's. Neither can be measured here: give --operating-hours \
                    and --copy-hours."
                .into();
        };
        let threshold = format!(
            "Consumers (from your figures). At {server} hours a month for a server and {copy} for a copy, one shared \
             server takes fewer hours from {} teams on.",
            count(break_even)
        );
        match self.teams.zip(self.all_copies()) {
            Some((teams, hours)) => {
                format!("{threshold} With {teams}, copies take {} hours.", count(hours))
            }
            None => threshold,
        }
    }
}
