//! What a sweep shows: who overtakes whom, and where the context window overflows.

use itertools::Itertools;
use toolcost_suite::Outline;

use crate::metrics::{Columns, Metric, Outcome, Unit, columns};
use crate::row::Row;

/// Smaller gaps are ties: another sample, or another try at a timing, could reverse them.
const COST_MARGIN: f64 = 0.02;

const TIMING_MARGIN: f64 = 0.15;

/// One task, measured at several values of a knob.
pub struct Sweep {
    /// The suite, for the names of its cells.
    pub outline: Outline,
    /// The knob's name on the command line.
    pub knob: String,
    /// What its values count, such as `endpoints`.
    pub label: &'static str,
    /// What the cells are compared by.
    pub metric: Metric,
    /// The task and the model, in words.
    pub subject: String,
    pub priced_as: String,
    pub context_window: Option<u64>,
    /// In order of value, with one row per cell.
    pub steps: Vec<(u32, Vec<Row>)>,
    /// Cells that package another's tools anew, each with that other cell.
    pub pairs: Vec<(String, String)>,
}

/// Where a cell comes to cost less than the one that it repackages.
pub struct BreakEven<'a> {
    pub cell: &'a str,
    pub against: &'a str,
    pub pays: Pays,
    /// Its figure over the other's, at the last value at which it fits the window.
    pub last_ratio: (u32, f64),
    pub against_overflows_at: Option<u32>,
}

pub enum Pays {
    Throughout,
    /// At this value and all later ones, and not at the one before.
    From {
        value: u32,
        not_at: u32,
    },
    /// Last at this value.
    Until(u32),
    Never,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Overtaking<'a> {
    /// The two values between which it happens.
    pub between: (u32, u32),
    pub cell: &'a str,
    pub overtaken: Vec<&'a str>,
}

pub struct Overflow<'a> {
    pub cell: &'a str,
    /// The first value at which it exceeds the window, and its peak context there.
    pub at: u32,
    pub tokens: u64,
    /// The value before that one.
    pub fits_at: Option<u32>,
}

impl Sweep {
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.steps.iter().flat_map(|(_, rows)| rows).map(|row| row.id.cell.as_str()).unique()
    }

    fn of_cell(&self, cell: &str) -> impl Iterator<Item = (u32, &Row)> {
        self.steps.iter().filter_map(move |(value, rows)| Some((*value, find(rows, cell)?)))
    }

    /// What the sweep compares. A run that is not right has none.
    pub fn figure(&self, row: &Row) -> Option<f64> {
        row.get(self.metric).filter(|_| is_correct(row))
    }

    pub fn margin(&self) -> f64 {
        if self.metric.unit() == Unit::Seconds { TIMING_MARGIN } else { COST_MARGIN }
    }

    fn is_ahead(&self, figure: f64, other: f64) -> bool {
        figure * (1.0 + self.margin()) < other
    }

    /// A cell overtakes another if it leads now, and trailed when the two were last told apart.
    pub fn overtakings(&self) -> Vec<Overtaking<'_>> {
        let mut events = Vec::new();
        for (cell, other) in self.cells().cartesian_product(self.cells().collect_vec()) {
            let leads = self.steps.iter().filter_map(|(value, rows)| {
                let own = self.figure(find(rows, cell)?)?;
                let theirs = self.figure(find(rows, other)?)?;
                let leads = self.is_ahead(own, theirs);
                (leads || self.is_ahead(theirs, own)).then_some((*value, leads))
            });
            let changes = leads.tuple_windows().filter(|((_, led), (_, leads))| !led && *leads);
            events.extend(changes.map(|((from, _), (to, _))| (((from, to), cell), other)));
        }
        let groups = events.into_iter().into_group_map().into_iter();
        groups
            .map(|((between, cell), overtaken)| Overtaking { between, cell, overtaken })
            .sorted()
            .collect()
    }

    pub fn break_evens(&self) -> Vec<BreakEven<'_>> {
        self.pairs.iter().filter_map(|(cell, against)| self.break_even(cell, against)).collect()
    }

    fn break_even<'a>(&self, cell: &'a str, against: &'a str) -> Option<BreakEven<'a>> {
        // A cell cannot pay where it does not fit the window.
        let ratios = self.steps.iter().filter_map(|(value, rows)| {
            let own = find(rows, cell).filter(|row| row.can_win())?;
            Some((*value, self.figure(own)? / self.figure(find(rows, against)?)?))
        });
        let ratios = ratios.collect_vec();
        let is_cheaper = |(_, ratio): &(u32, f64)| self.is_ahead(*ratio, 1.0);
        let pays = match ratios.iter().rposition(|step| !is_cheaper(step)) {
            None => Pays::Throughout,
            Some(at) => match (ratios.get(at + 1), ratios.iter().rfind(|step| is_cheaper(step))) {
                (Some((value, _)), _) => Pays::From { value: *value, not_at: ratios[at].0 },
                (None, Some((value, _))) => Pays::Until(*value),
                (None, None) => Pays::Never,
            },
        };
        let against_overflows_at = self
            .overflows()
            .iter()
            .find(|overflow| overflow.cell == against)
            .map(|overflow| overflow.at);
        Some(BreakEven { cell, against, pays, last_ratio: *ratios.last()?, against_overflows_at })
    }

    /// A cell's row at each value in turn.
    pub fn rows(&self, cell: &str) -> impl Iterator<Item = Option<&Row>> {
        self.steps.iter().map(move |(_, rows)| find(rows, cell))
    }

    /// A metric of a cell at each value where its run was right.
    pub fn points(&self, cell: &str, metric: Metric) -> Vec<(f64, f64)> {
        let right = self.of_cell(cell).filter(|(_, row)| is_correct(row));
        right.filter_map(|(value, row)| Some((value.into(), row.get(metric)?))).collect()
    }

    /// Among one step's rows, the cheapest cell and those that tie with it.
    pub fn best<'a>(&self, rows: &'a [Row]) -> Vec<&'a str> {
        let able = rows.iter().filter(|row| row.can_win());
        let figures = able.filter_map(|row| Some((self.figure(row)?, &row.id.cell))).collect_vec();
        let least = figures.iter().map(|(figure, _)| *figure).fold(f64::INFINITY, f64::min);
        let tied = figures.iter().filter(|(figure, _)| !self.is_ahead(least, *figure));
        tied.map(|(_, cell)| cell.as_str()).collect()
    }

    pub fn overflows(&self) -> Vec<Overflow<'_>> {
        let overflows = |(_, row): &(u32, &Row)| row.figures.exceeds_context == Some(true);
        let first = |cell| {
            let (at, row) = self.of_cell(cell).find(overflows)?;
            let fitted = self.of_cell(cell).take_while(|step| !overflows(step)).last();
            Some(Overflow {
                cell,
                at,
                tokens: row.figures.peak_context_tokens?,
                fits_at: fitted.map(|(value, _)| value),
            })
        };
        self.cells().filter_map(first).collect()
    }

    /// Whether every run was right, or is one that the suite lists as unable.
    pub fn is_all_right(&self) -> bool {
        let mut rows = self.steps.iter().flat_map(|(_, rows)| rows);
        rows.all(|row| matches!(row.figures.outcome, Outcome::Correct | Outcome::UNABLE))
    }

    /// The lines of `raw.csv`: each row after the knob and its value.
    pub fn columns(&self) -> impl Iterator<Item = Columns> {
        self.steps.iter().flat_map(move |(value, rows)| {
            let lead = columns([("knob", self.knob.as_str().into()), ("value", (*value).into())]);
            rows.iter().map(move |row| [lead.clone(), row.columns()].concat())
        })
    }
}

fn find<'a>(rows: &'a [Row], cell: &str) -> Option<&'a Row> {
    rows.iter().find(|row| row.id.cell == cell)
}

fn is_correct(row: &Row) -> bool {
    row.figures.outcome == Outcome::Correct
}
