//! One task, measured again and again while one thing about the API changes.

use std::num::{NonZeroU32, NonZeroUsize};
use std::sync::Arc;
use std::time::Duration;

use itertools::{Itertools, iproduct};
use strum::{Display, EnumMessage, EnumString, VariantArray};
use toolcost_analysis::metrics::Metric;
use toolcost_analysis::questions::conversations;
use toolcost_analysis::row::Row;
use toolcost_analysis::sweep::Sweep;
use toolcost_bill::price::PriceTable;
use toolcost_engine::matrix::{MOST_QUESTIONS, Matrix, Request, Selection};
use toolcost_engine::runner::Runner;
use toolcost_engine::{BuiltIns, Error, OrUsageError, Setup, UsageError};
use toolcost_field_spec::FixtureConfig;
use toolcost_suite::{Gateway, Profile, Strategy};

use super::built_in::{Airline, Hosting};
use super::definition::NAME;

/// How many endpoints the airline has of its own.
const OWN_ENDPOINTS: u32 = 9;
const USUAL_TASK: &str = "M3@20";

/// What a sweep varies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, EnumMessage, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Knob {
    /// Records that the task asks about, with the data scaled to fit
    N,
    /// Further fields on each entity, which the task does not need
    Fields,
    /// Endpoints, and so tools, in all
    #[strum(to_string = "endpoints", serialize = "tools")]
    Endpoints,
    /// A multiple of the number of records
    Scale,
    /// Milliseconds added to each read of the store
    Latency,
    /// Questions in one conversation
    Questions,
}

impl Knob {
    fn usual_values(self) -> &'static [u32] {
        match self {
            Self::N => &[5, 20, 50, 100, 200, 500],
            Self::Fields => &[1, 10, 30, 100],
            Self::Endpoints => &[OWN_ENDPOINTS, 25, 50, 100, 250, 500],
            Self::Scale => &[1, 2, 5, 10],
            Self::Latency => &[1, 10, 50, 200],
            Self::Questions => &[1, 2, 3, 4, 6, 8, 13, 26, 52],
        }
    }

    fn check(self, value: u32) -> Result<(), UsageError> {
        let (least, most) = match self {
            Self::N => (1, 500),
            Self::Fields => (1, 200),
            Self::Endpoints => (OWN_ENDPOINTS, 500),
            Self::Scale => (1, 50),
            Self::Latency => (1, 5_000),
            Self::Questions => (1, MOST_QUESTIONS),
        };
        match (least..=most).contains(&value) {
            true => Ok(()),
            false => {
                Err(UsageError(format!("{self} cannot be {value}. Choose from {least} to {most}")))
            }
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::N => "records asked about",
            Self::Fields => "further fields per entity",
            Self::Endpoints => "endpoints",
            Self::Scale => "times the data",
            Self::Latency => "ms of backend latency",
            Self::Questions => "questions",
        }
    }
}

/// What to sweep, and on which runs.
pub struct SweepRequest {
    pub knob: Knob,
    /// With none, a spread over the knob's range.
    pub values: Vec<u32>,
    /// A task with its size, such as `M3@20`, or for questions a list of tasks.
    pub task: Option<String>,
    pub conditions: Vec<String>,
    pub strategy: Strategy,
    pub priced_as: String,
    pub sub_agent_model: Option<String>,
    pub seed: u64,
}

/// Makes and grades the runs at each value. They are free, so their records are not kept.
pub async fn sweep(request: SweepRequest) -> Result<Sweep, Error> {
    let SweepRequest { knob, values, task, conditions, strategy, priced_as, sub_agent_model, seed } =
        request;
    let values = if values.is_empty() { knob.usual_values() } else { &values };
    values.iter().try_for_each(|value| knob.check(*value))?;
    let values = values.iter().copied().sorted().dedup().collect_vec();
    let (task, size) = match (knob, task) {
        (Knob::Questions, list) => (list, None),
        (_, task) => {
            let (task, size) = task_and_size(task.as_deref().unwrap_or(USUAL_TASK), knob)?;
            (Some(task), size)
        }
    };
    let setup = Setup::scripted_as(&[strategy], PriceTable::load(None)?, &priced_as);
    let setup = Arc::new(setup.or_usage_error()?.with_sub_agent(sub_agent_model.as_deref())?);
    let selection = Selection { conditions, tasks: task.iter().cloned().collect(), profile: None };
    let base = Request { selection, seeds: vec![seed], size, ..Request::default() };

    let mut steps = Vec::new();
    if let (Knob::Questions, Some(most)) = (knob, values.last()) {
        // A shorter conversation is the start of the longest.
        let rows = measure(knob, *most, base, &setup).await?;
        let whole = conversations(&rows);
        let start = |count: u32| {
            whole.iter().filter_map(move |own| {
                Some(Row { bill: None, ..Row::total(own.get(..count as usize)?)? })
            })
        };
        steps.extend(values.iter().map(|count| (*count, start(*count).collect())));
    } else {
        for value in values {
            tracing::info!("{knob} = {value}");
            steps.push((value, measure(knob, value, base.clone(), &setup).await?));
        }
    }
    let airline = Airline::new(
        FixtureConfig::default(),
        Hosting::Own { gateway: Gateway::Embedded, latency: Duration::ZERO },
    );
    let outline = BuiltIns::new(vec![Arc::new(airline)]).load(NAME)?.outline();
    let size = size.map(|n| format!("@{n}")).unwrap_or_default();
    let name =
        |task: &str| format!("“{}”", outline.task_name(&(task.trim().to_uppercase() + &size)));
    let task = match task.filter(|list| !list.eq_ignore_ascii_case("all")) {
        Some(list) => list.split(',').map(name).join(", "),
        None => "The tasks".into(),
    };
    let sub_agent = sub_agent_model.map(|name| format!(", with sub-agents priced as {name}"));
    Ok(Sweep {
        outline,
        knob: knob.to_string(),
        label: knob.label(),
        metric: if knob == Knob::Latency { Metric::WallS } else { Metric::CostUsd },
        subject: format!("{task} under {}{}", strategy.model_name(), sub_agent.unwrap_or_default()),
        context_window: setup.prices.get(&priced_as).and_then(|price| price.context_window),
        priced_as,
        steps,
        pairs: pairs(),
    })
}

/// Each cell that repackages M-R1's tools, with M-R1's cell of the same profile. And tools that
/// return the aggregate, with the sub-agent that they would spare.
fn pairs() -> Vec<(String, String)> {
    let all = iproduct!(["M-D1", "M-A1", "M-L1"], [Profile::Fat, Profile::Lean]);
    let all = all.map(|(id, profile)| (format!("{id}-{profile}"), format!("M-R1-{profile}")));
    all.chain([("M-S1".into(), "M-A1-lean".into())]).collect()
}

/// One row for each cell, or for each of its questions, with the knob at one value.
async fn measure(
    knob: Knob,
    value: u32,
    mut request: Request,
    setup: &Arc<Setup>,
) -> Result<Vec<Row>, Error> {
    let (mut data, mut latency, mut jobs) = (FixtureConfig::default(), Duration::ZERO, None);
    match knob {
        Knob::N => request.size = Some(value),
        Knob::Fields => data.extra_fields = value,
        Knob::Endpoints => data.extra_endpoints = value - OWN_ENDPOINTS,
        Knob::Scale => data.scale = value,
        Knob::Questions => request.questions = NonZeroU32::new(value),
        Knob::Latency => {
            latency = Duration::from_millis(value.into());
            // The first try also fills the caches of connections and token counts.
            request.reps = NonZeroU32::new(3);
            // Runs are timed, so none may wait for another.
            jobs = Some(NonZeroUsize::MIN);
        }
    }
    data.scale = data.scale.max(request.size.map_or(1, FixtureConfig::scale_for));
    let airline = Airline::new(data, Hosting::Own { gateway: Gateway::Embedded, latency });
    let built_ins = BuiltIns::new(vec![Arc::new(airline)]);
    let matrix = Matrix::plan(&built_ins, built_ins.load(NAME)?, &request, setup)?;

    matrix.skips().iter().for_each(|skip| tracing::info!("Skipping {skip}."));

    let rows = Runner::rows(setup, &matrix, jobs).await?;
    if knob == Knob::Questions {
        return Ok(rows);
    }
    let seconds = |row: &Row| row.figures.wall_s.unwrap_or(f64::INFINITY);
    let cells = rows.into_iter().chunk_by(|row| row.id.cell.clone());
    let quickest = cells
        .into_iter()
        .filter_map(|(_, tries)| tries.min_by(|a, b| seconds(a).total_cmp(&seconds(b))));
    Ok(quickest.collect())
}

fn task_and_size(text: &str, knob: Knob) -> Result<(String, Option<u32>), UsageError> {
    let text = text.trim().to_uppercase();
    let (task, size) = text.split_once('@').unwrap_or((&text, ""));
    let size = size.parse().ok().filter(|_| knob != Knob::N);
    if task.contains([',', ' ']) || task == "ALL" || size.is_none() && knob != Knob::N {
        return Err(UsageError(format!("{text:?} is not one task with its size, such as M3@20")));
    }
    size.into_iter().try_for_each(|n| Knob::N.check(n))?;
    Ok((task.to_owned(), size))
}
