//! A graded run: one row of `raw.csv`.

use strum::VariantArray;
use toolcost_suite::{Instance, Outline, Profile};

use crate::grade::{BillPart, Grading, Pricing, TokenBill, Tokens, grade};
use crate::metrics::{Columns, Figures, Flag, Metric, Outcome, columns};
use crate::record::{CONVERSATION, Manifest, Run, RunKey, UsageSource};

/// Which run a row is.
#[derive(Clone, Debug, PartialEq)]
pub struct Identity {
    pub suite: String,
    /// As served, where that is known.
    pub model: String,
    pub agent: String,
    pub cell: String,
    pub condition: String,
    pub profile: Option<Profile>,
    pub task_id: String,
    pub n: Option<u32>,
    pub seed: u64,
    pub rep: u32,
    pub usage_source: UsageSource,
}

impl Identity {
    pub fn of(manifest: &Manifest) -> Self {
        let key = &manifest.key;
        let served = manifest.ending.as_ref().and_then(|ending| ending.served_model.as_ref());
        Self {
            suite: key.suite.clone(),
            model: served.unwrap_or(&key.model).clone(),
            agent: key.agent.clone(),
            cell: key.cell.to_string(),
            condition: key.cell.condition.clone(),
            profile: key.cell.profile,
            task_id: key.task_id.clone(),
            n: None,
            seed: key.seed,
            rep: key.rep,
            usage_source: manifest.usage_source,
        }
    }

    pub fn columns(&self) -> Columns {
        columns([
            ("suite", self.suite.as_str().into()),
            ("model", self.model.as_str().into()),
            ("agent", self.agent.as_str().into()),
            ("cell", self.cell.as_str().into()),
            ("condition", self.condition.as_str().into()),
            ("profile", self.profile.map(|profile| profile.to_string()).into()),
            ("task_id", self.task_id.as_str().into()),
            ("n", self.n.into()),
            ("seed", self.seed.into()),
            ("rep", self.rep.into()),
            ("usage_source", self.usage_source.to_string().into()),
        ])
    }

    /// `M3` of `M3@20`.
    pub fn task(&self) -> &str {
        self.task_id
            .rsplit_once('@')
            .filter(|_| self.n.is_some())
            .map_or(&self.task_id, |(task, _)| task)
    }
}

/// A graded run.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub id: Identity,
    pub figures: Figures,
    /// Known for a run whose answer could be read.
    pub bill: Option<TokenBill>,
}

impl Row {
    /// Reads a run's conversation, and grades it.
    pub fn of(run: &Run, pricing: &Pricing) -> Self {
        Self::graded(run, &run.task, grade(&run.observe(pricing.prices), &run.task, pricing))
    }

    pub fn graded(run: &Run, task: &Instance, grading: Grading<'_>) -> Self {
        let id = Identity { task_id: task.id.clone(), n: task.n, ..Identity::of(&run.manifest) };
        Self { id, figures: grading.figures, bill: grading.bill }
    }

    /// The row of a run of which nothing is known but that it began.
    pub fn interrupted(manifest: &Manifest) -> Self {
        let figures = Figures {
            stop_cause: Some(Outcome::Interrupted),
            priced_as: manifest.priced_as.clone(),
            requested_model: manifest.key.model.clone(),
            ..Figures::default()
        };
        Self { id: Identity::of(manifest), figures, bill: None }
    }

    /// The task's id as the key of its run has it.
    pub fn run_task(&self) -> &str {
        if self.figures.position.is_some() { CONVERSATION } else { &self.id.task_id }
    }

    /// Whether this is the run of that key, or one of its questions.
    pub fn is_of(&self, key: &RunKey) -> bool {
        let id = &self.id;
        (self.run_task(), &id.model, &id.agent, id.seed, id.rep)
            == (&key.task_id, &key.model, &key.agent, key.seed, key.rep)
            && id.cell == key.cell.to_string()
    }

    /// Whether the run says something of its condition, even if only that a limit was reached.
    pub fn is_attempt(&self) -> bool {
        let counts = match self.figures.outcome {
            Outcome::UNABLE | Outcome::Interrupted => false,
            Outcome::Stopped(cause) => cause.is_final(),
            _ => true,
        };
        counts && !self.figures.flags.iter().copied().any(Flag::voids_run)
    }

    /// Whether the run's figures enter means. One that was stopped early would look cheap.
    pub fn is_measured(&self) -> bool {
        self.is_attempt() && self.figures.outcome.is_answer()
    }

    /// Whether the run is right, and fits the model's window.
    pub fn can_win(&self) -> bool {
        let Figures { outcome, exceeds_context, .. } = self.figures;
        self.is_attempt() && outcome == Outcome::Correct && exceeds_context != Some(true)
    }

    /// All that the run was billed, side calls included.
    pub fn spent(&self) -> Option<f64> {
        Some(self.figures.cost_usd? + self.figures.side_cost_usd?)
    }

    /// A metric's value, if it is a number and is known.
    pub fn get(&self, metric: Metric) -> Option<f64> {
        self.figures.value(metric).number()
    }

    /// Its line of `raw.csv`.
    pub fn columns(&self) -> Columns {
        let mut columns = self.id.columns();
        for metric in Metric::ALL {
            columns.push((metric.column().to_owned(), self.figures.value(*metric)));
            // Released columns keep their places, so the bill's parts stand in two groups.
            match metric {
                Metric::ToolTimeS => {
                    columns.extend(self.bill_columns(|part| part != BillPart::Earlier))
                }
                Metric::Position => {
                    columns.extend(self.bill_columns(|part| part == BillPart::Earlier))
                }
                _ => {}
            }
        }
        columns
    }

    fn bill_columns(&self, is_wanted: fn(BillPart) -> bool) -> Columns {
        let mut columns = Columns::new();
        for (way, count) in [("once", Tokens::once as fn(_) -> _), ("billed", Tokens::carried)] {
            let whole = self.bill.as_ref().map(|bill| bill.whole(count));
            for (at, part) in
                BillPart::VARIANTS.iter().enumerate().filter(|(_, part)| is_wanted(**part))
            {
                let tokens = whole.as_ref().map(|parts| parts[at].1);
                columns.push((format!("{way}_{}_tokens", part.id()), tokens.into()));
            }
        }
        columns
    }
}

/// Sorts cells into the suite's order.
pub(crate) fn cell_place(outline: &Outline, row: &Row) -> impl Ord + use<> {
    let place = outline.conditions.iter().position(|condition| condition.id == row.id.condition);
    (place.unwrap_or(usize::MAX), row.id.cell.clone())
}

/// Sorts tasks into the suite's order.
pub(crate) fn task_place(outline: &Outline, row: &Row) -> impl Ord + use<> {
    let task = row.id.task();
    (outline.tasks.get_index_of(task).unwrap_or(usize::MAX), task.to_owned(), row.id.n)
}
