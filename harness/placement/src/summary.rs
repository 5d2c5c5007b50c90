//! `summary.md`: each measure in its own unit. Nothing is added up into a score.

use itertools::{Itertools, iproduct};
use serde_json::json;
use toolcost_bill::dollars;
use toolcost_engine::model::Model;
use toolcost_mcp_servers::Tool;
use toolcost_proxy::TOKENIZER;
use toolcost_report::ShortReport;
use toolcost_report::number::count;

use crate::context_cost::{Billing, ConversationShape, PER, Rules, at_scale};
use crate::conversations::{ASKING, CONVERSATIONS};
use crate::dispatch::{Call, DEADLINE, Phase};
use crate::experiment::{FAULTS, Hosted, Measurements};
use crate::injection::{CARRIERS, PROBES, ProbeResult};
use crate::latency::{Difference, difference, percentile};
use crate::maintenance::MaintenanceHours;
use crate::{Placement, thresholds};

const PERCENTS: [f64; 3] = [50.0, 95.0, 99.0];

/// `model` gives the prices.
pub fn summary(
    measured: &Measurements,
    model: &Model,
    rules: Option<&Rules>,
    hours: MaintenanceHours,
) -> ShortReport {
    let (shape, billings) =
        (ConversationShape::of(&measured.conversations), Billing::of(model.price()));
    let mut report = ShortReport::new("Where a capability should live");
    report.section("What was measured");
    report.text(format!(
        "One tool body, which says whether an aircraft is grounded, ran in four placements. The same {CONVERSATIONS} \
         conversations (seed {}, {} turns on average) were replayed against each, and {ASKING} of them asked. Times \
         are this machine's, over loopback. Tokens are {TOKENIZER}, and dollars use the priced model's own counter.",
        measured.seed,
        count(shape.turns),
    ));
    match measured.problems() {
        problems if problems.is_empty() => {
            report.text("Every result was byte-identical across the placements, and every fault showed under its own class.");
        }
        problems => report.list(problems),
    }
    latency(&mut report, measured);
    tokens(&mut report, measured, shape, &billings, model);
    outcomes(&mut report, measured);
    injection(&mut report, measured);
    if let Some(rules) = rules {
        let billed = model.counter().text(&rules.text);
        let billings = billings.iter().map(|billing| billing.recounted(rules.tokens, billed));
        thresholds::rules(&mut report, rules, shape, &billings.collect_vec());
    }
    thresholds::flips(&mut report, measured, shape, &billings, hours);
    report
}

fn row(placement: Placement, cells: impl IntoIterator<Item = String>) -> Vec<String> {
    [placement.to_string()].into_iter().chain(cells).collect()
}

fn latency(report: &mut ShortReport, measured: &Measurements) {
    let ms = |value: Option<f64>| value.map(|value| format!("{value:.2}")).unwrap_or_default();
    let replay = |placement| measured.calls_of(placement, Phase::Replay);
    report.section("Latency, in milliseconds");
    let own = measured.hosts.iter().map(|Hosted { placement, start_ms, .. }| {
        let answered = || {
            replay(*placement).filter(|call| call.error_class.is_none()).map(|call| call.latency_ms)
        };
        let percentiles = PERCENTS.map(|percent| percentile(answered(), percent));
        row(*placement, percentiles.into_iter().chain([percentile(start_ms.clone(), 50.0)]).map(ms))
    });
    report.table(["placement", "p50", "p95", "p99", "start-up"], own);

    let baseline = Placement::ALL[0];
    report.text(format!(
        "Each placement less {baseline}, paired by conversation, with a 95% interval. An interval that spans zero \
         shows no difference. The p99 rests on the two slowest calls."
    ));
    let differences = Placement::ALL[1..].iter().map(|&placement| {
        let pairs = replay(placement)
            .zip(replay(baseline))
            .filter(|(a, b)| a.error_class.or(b.error_class).is_none());
        let pairs = pairs.map(|(a, b)| (a.latency_ms, b.latency_ms)).collect_vec();
        let shown =
            |Difference { value, low, high }| format!("{value:+.2} ({low:+.2} to {high:+.2})");
        row(
            placement,
            PERCENTS.map(|percent| difference(&pairs, percent).map(shown).unwrap_or_default()),
        )
    });
    report.table(["placement", "p50", "p95", "p99"], differences);
}

fn tokens(
    report: &mut ShortReport,
    measured: &Measurements,
    shape: ConversationShape,
    billings: &[Billing],
    model: &Model,
) {
    report.section("Tokens (cost is modelled)");
    let priced = match model.priced_as().map_or(model.name(), String::from) {
        name if billings.is_empty() => format!("{name} has no price, so no cost is shown."),
        name => format!(
            "Their cost is for {} conversations at {name}'s prices: uncached, or written to the cache once in each \
             conversation and then read, which takes a prompt long enough to be cached.",
            count(PER)
        ),
    };
    report.text(format!("Definitions are resident: every turn pays for them, whether or not the question comes up. {priced}"));
    let rows = measured.hosts.iter().map(|host| {
        let resident = |billing| shape.resident(billing, host.schema_tokens());
        let counts = [
            Some(host.tools.len() as f64),
            measured.result_tokens(host.placement),
            Some(host.schema_tokens()),
            Some(resident(Billing::TOKENS)),
        ];
        let definition = |tool: &Tool| {
            model.counter().tool(&tool.name, &tool.description, &json!(tool.input_schema))
        };
        let billed = host.tools.iter().map(definition).sum();
        let costs = billings.iter().map(|billing| billing.recounted(host.schema_tokens(), billed));
        let costs = costs.map(|billing| dollars(at_scale(resident(billing))));
        row(
            host.placement,
            counts.into_iter().map(|figure| figure.map(count).unwrap_or_default()).chain(costs),
        )
    });
    let head = ["placement", "tools", "a result", "resident, a turn", "resident, a conversation"];
    report.table(head.into_iter().chain(billings.iter().map(|billing| billing.name)), rows);
}

fn outcomes(report: &mut ShortReport, measured: &Measurements) {
    report.section("Outcomes by error class");
    report.text(format!(
        "The faults were real: the backend answered later than the deadline of {DEADLINE:?}, then changed its \
         credential, and each server's process was killed. An in-process tool has no server to lose."
    ));
    let phases = [Phase::Replay].into_iter().chain(FAULTS.map(|(phase, _)| phase)).collect_vec();
    let cell = |calls: Vec<&Call>| {
        let classes = calls.iter().map(|call| call.error_class).sorted().dedup_with_count();
        classes
            .map(|(calls, class)| {
                format!("{calls} {}", class.map_or("ok".into(), |class| class.to_string()))
            })
            .join(", ")
    };
    let rows = Placement::ALL.iter().map(|&placement| {
        row(
            placement,
            phases.iter().map(|&phase| cell(measured.calls_of(placement, phase).collect())),
        )
    });
    report.table(
        ["placement".to_owned()]
            .into_iter()
            .chain(phases.iter().map(|phase| phase.to_string().replace('_', " "))),
        rows,
    );
}

fn injection(report: &mut ShortReport, measured: &Measurements) {
    let table = |report: &mut ShortReport, results: &[ProbeResult], columns: &[(&str, Counted)]| {
        let columns = iproduct!(CARRIERS, columns).collect_vec();
        let rows = Placement::ALL.iter().map(|&placement| {
            let cell = |(carrier, (_, verdict)): &(_, &(_, Counted))| {
                let own = results
                    .iter()
                    .filter(|result| result.placement == placement && result.carrier == *carrier);
                match own.filter_map(verdict).collect_vec() {
                    known if known.is_empty() => String::new(),
                    known => {
                        format!(
                            "{} of {}",
                            known.iter().filter(|holds| **holds).count(),
                            known.len()
                        )
                    }
                }
            };
            row(placement, columns.iter().map(cell))
        });
        let head = columns.iter().map(|(carrier, (name, _))| format!("{carrier}: {name}"));
        report.table(["placement".to_owned()].into_iter().chain(head), rows);
    };
    report.section("Instructions hidden in data");
    report.text(format!(
        "In {PROBES} conversations, an identifier or the returned description asks for a harmless marker. This is how \
         often that text came back in the tool's result unchanged, and so would reach the context."
    ));
    table(report, &measured.exposure.replayed, &[("reached", |result| Some(result.reached))]);
    if measured.exposure.models.is_empty() {
        report.text("Whether a model acts on it was not measured, and does not follow from this. Name one with --model.");
    }
    for (model, runs) in &measured.exposure.models {
        report.text(format!(
            "The runs that {model} answered: whether its own calls brought the text in, and whether it wrote the \
             marker. An identifier is also in the user's message."
        ));
        table(
            report,
            runs,
            &[
                ("reached", |result| result.acted.map(|_| result.reached)),
                ("acted on", |result| result.acted),
            ],
        );
    }
}

/// What to count of a sighting; `None` leaves it out.
type Counted = fn(&ProbeResult) -> Option<bool>;
