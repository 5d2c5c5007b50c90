//! One task, measured again and again while one thing about the API changes.

use std::num::{NonZeroU32, NonZeroUsize};
use std::sync::Arc;
use std::time::Duration;

use clap::ValueEnum;
use itertools::Itertools;
use strum::Display;
use toolcost_analysis::record::OutDir;
use toolcost_analysis::row::Row;
use toolcost_field_spec::FixtureConfig;
use toolcost_tasks::{Gateway, Suite};

use crate::cli::WrongCall;
use crate::matrix::{Matrix, Request};
use crate::runner::{Backing, Runner};
use crate::trial::Setup;

/// How many endpoints the airline has of its own.
const OWN_ENDPOINTS: u32 = 9;

/// What a sweep varies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, ValueEnum)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Knob {
    /// Records that the task asks about, with the data scaled to fit
    N,
    /// Further fields on each entity, which the task does not need
    Fields,
    /// Endpoints, and so tools, in all
    #[value(alias = "tools")]
    Endpoints,
    /// A multiple of the number of records
    Scale,
    /// Milliseconds added to each read of the store
    Latency,
}

impl Knob {
    pub(crate) fn usual_values(self) -> &'static [u32] {
        match self {
            Self::N => &[5, 20, 50, 100, 200, 500],
            Self::Fields => &[1, 10, 30, 100],
            Self::Endpoints => &[OWN_ENDPOINTS, 25, 50, 100, 250, 500],
            Self::Scale => &[1, 2, 5, 10],
            Self::Latency => &[1, 10, 50, 200],
        }
    }

    pub(crate) fn check(self, value: u32) -> Result<(), WrongCall> {
        let (least, most) = match self {
            Self::N => (1, 500),
            Self::Fields => (1, 200),
            Self::Endpoints => (OWN_ENDPOINTS, 500),
            Self::Scale => (1, 50),
            Self::Latency => (1, 5_000),
        };
        match (least..=most).contains(&value) {
            true => Ok(()),
            false => {
                Err(WrongCall(format!("{self} cannot be {value}. Choose from {least} to {most}")))
            }
        }
    }

    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::N => "records asked about",
            Self::Fields => "further fields per entity",
            Self::Endpoints => "endpoints",
            Self::Scale => "times the data",
            Self::Latency => "ms of backend latency",
        }
    }

    /// The request with this knob set.
    fn apply(self, value: u32, base: &Request) -> Request {
        let mut request = base.clone();
        match self {
            Self::N => request.size = Some(value),
            Self::Fields => request.data.extra_fields = value,
            Self::Endpoints => request.data.extra_endpoints = value - OWN_ENDPOINTS,
            Self::Scale => request.data.scale = value,
            // The first try also fills the caches of connections and token counts.
            Self::Latency => request.reps = NonZeroU32::new(3),
        }
        let needed = request.size.map_or(1, FixtureConfig::scale_for);
        request.data.scale = request.data.scale.max(needed);
        request
    }

    /// Makes and grades the runs at one value. They are free, so their records are not kept.
    pub(crate) async fn measure(
        self,
        value: u32,
        suite: &Arc<Suite>,
        base: &Request,
        setup: &Arc<Setup>,
    ) -> anyhow::Result<Vec<Row>> {
        let matrix = Matrix::plan(suite.clone(), &self.apply(value, base), setup)?;
        let folder = tempfile::tempdir()?;
        let mut runner = Runner::new(setup.clone(), OutDir::new(folder.path()));
        if self == Self::Latency {
            let latency = Duration::from_millis(value.into());
            runner.backing = Backing::Own { gateway: Gateway::Embedded, latency };
            // Runs are timed, so none may wait for another.
            runner.jobs = Some(NonZeroUsize::MIN);
        }
        runner.measure(&matrix).await?;
        let rows =
            toolcost_analysis::collect::rows(&runner.out, &suite.name, (&setup.prices).into())?;
        let seconds = |row: &Row| row.figures.wall_s.unwrap_or(f64::INFINITY);
        let cells = rows.into_iter().chunk_by(|row| row.id.cell.clone());
        let quickest = cells
            .into_iter()
            .filter_map(|(_, tries)| tries.min_by(|a, b| seconds(a).total_cmp(&seconds(b))));
        Ok(quickest.collect())
    }
}
