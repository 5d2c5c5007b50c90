//! What a sweep shows: who overtakes whom, and where the context window overflows.

use comfy_table::{CellAlignment, Table, presets};
use itertools::Itertools;

use super::Knob;
use crate::grade::{Outcome, Row};
use crate::report::{LineChart, Series, count, dollars};

/// Smaller gaps are ties: another sample, or another try at a timing, could reverse them.
const COST_MARGIN: f64 = 0.02;
const TIMING_MARGIN: f64 = 0.15;

pub(crate) struct Sweep {
    pub(crate) knob: Knob,
    /// The task and the model, in words.
    pub(crate) subject: String,
    pub(crate) priced_as: String,
    pub(crate) context_window: Option<u64>,
    /// In order of value, with one row per cell.
    pub(crate) steps: Vec<(u32, Vec<Row>)>,
}

impl Sweep {
    pub(crate) fn summary(&self) -> String {
        let Self { knob, subject, priced_as, .. } = self;
        let basis = match knob {
            Knob::Latency => {
                "Seconds per run on this machine, the quickest of three tries, under a \
                              script that takes no time to think"
                    .to_owned()
            }
            _ => {
                format!("Dollars per run, modelled at {priced_as}'s prices: no real model was run")
            }
        };
        let margin = self.margin() * 100.0;
        let section = |title: &str, lines: Vec<String>, none: &str| match lines.as_slice() {
            [] => format!("## {title}\n\n{none}"),
            lines => format!("## {title}\n\n- {}", lines.join("\n- ")),
        };
        [
            format!("# {subject}, by {}", knob.label()),
            format!(
                "{basis}.\nGaps under {margin:.0}% are ties. A run marked * exceeds the context \
                 window, and is never the best."
            ),
            self.table().to_string(),
            section("Overtaking", self.overtakings(), "The order never changes."),
            section("Context overflow", self.overflows(), "No run exceeds the context window."),
        ]
        .join("\n\n")
            + "\n"
    }

    pub(crate) fn chart(&self) -> LineChart {
        let y_label = match self.knob {
            Knob::Latency => "seconds per run",
            _ => "modelled dollars per run",
        };
        self.lines(y_label, |row| self.figure(row))
    }

    pub(crate) fn context_chart(&self) -> LineChart {
        let window = |tokens| (format!("{}'s window", self.priced_as), tokens as f64);
        let peak = |row: &Row| Some(row.figures.peak_context_tokens? as f64);
        LineChart {
            limit: self.context_window.map(window),
            ..self.lines("modelled peak context tokens", peak)
        }
    }

    fn lines(&self, y_label: &str, figure: impl Fn(&Row) -> Option<f64>) -> LineChart {
        let series = |cell: &str| {
            let answered = self.of_cell(cell).filter(|(_, row)| is_correct(row));
            let points = answered.filter_map(|(value, row)| Some((value.into(), figure(row)?)));
            Series { name: cell.to_owned(), points: points.collect() }
        };
        LineChart {
            title: self.subject.clone(),
            x_label: self.knob.label().to_owned(),
            y_label: y_label.to_owned(),
            series: self.cells().map(series).filter(|it| !it.points.is_empty()).collect(),
            limit: None,
        }
    }

    fn cells(&self) -> impl Iterator<Item = &str> {
        self.steps.iter().flat_map(|(_, rows)| rows).map(|row| row.id.cell.as_str()).unique()
    }

    fn of_cell(&self, cell: &str) -> impl Iterator<Item = (u32, &Row)> {
        self.steps.iter().filter_map(move |(value, rows)| Some((*value, find(rows, cell)?)))
    }

    /// What the sweep compares. A run that is not right has none.
    fn figure(&self, row: &Row) -> Option<f64> {
        let figures = &row.figures;
        let figure = if self.knob == Knob::Latency { figures.wall_s } else { figures.cost_usd };
        figure.filter(|_| is_correct(row))
    }

    fn table(&self) -> Table {
        let show = |row: &Row| {
            let mark = if row.figures.exceeds_context == Some(true) { "*" } else { "" };
            match (self.figure(row), self.knob) {
                (None, _) => row.figures.outcome.to_string(),
                (Some(seconds), Knob::Latency) => format!("{seconds:.2}{mark}"),
                (Some(cost), _) => format!("{}{mark}", dollars(cost)),
            }
        };
        let best = |rows: &[Row]| {
            let able = rows.iter().filter(|row| row.can_win());
            let figures =
                able.filter_map(|row| Some((self.figure(row)?, &row.id.cell))).collect_vec();
            let least = figures.iter().map(|(figure, _)| *figure).fold(f64::INFINITY, f64::min);
            let tied = figures.iter().filter(|(figure, _)| !self.is_ahead(least, *figure));
            tied.map(|(_, cell)| cell).join(", ")
        };
        let mut table = Table::new();
        table.load_style(presets::ASCII_MARKDOWN);
        let values = self.steps.iter().map(|(value, _)| value.to_string());
        table.set_header(["cell".to_owned()].into_iter().chain(values));
        for cell in self.cells() {
            let figures =
                self.steps.iter().map(|(_, rows)| find(rows, cell).map(show).unwrap_or_default());
            table.add_row([cell.to_owned()].into_iter().chain(figures));
        }
        table.add_row(
            ["best".to_owned()].into_iter().chain(self.steps.iter().map(|(_, rows)| best(rows))),
        );
        table.column_iter_mut().skip(1).for_each(|it| it.set_cell_alignment(CellAlignment::Right));
        table
    }

    fn margin(&self) -> f64 {
        if self.knob == Knob::Latency { TIMING_MARGIN } else { COST_MARGIN }
    }

    fn is_ahead(&self, figure: f64, other: f64) -> bool {
        figure * (1.0 + self.margin()) < other
    }

    /// A cell overtakes another if it leads now, and trailed when the two were last told apart.
    fn overtakings(&self) -> Vec<String> {
        let mut events = Vec::new();
        for (cell, other) in self.cells().cartesian_product(self.cells().collect_vec()) {
            let leads = self.steps.iter().filter_map(|(value, rows)| {
                let own = self.figure(find(rows, cell)?)?;
                let theirs = self.figure(find(rows, other)?)?;
                let leads = self.is_ahead(own, theirs);
                (leads || self.is_ahead(theirs, own)).then_some((*value, leads))
            });
            let changes = leads.tuple_windows().filter(|((_, led), (_, leads))| !led && *leads);
            events.extend(changes.map(|((from, _), (to, _))| ((from, to, cell), other)));
        }
        let label = self.knob.label();
        let line = |((from, to, cell), others): (_, Vec<&str>)| {
            format!("Between {from} and {to} {label}, {cell} overtakes {}.", others.join(", "))
        };
        events.into_iter().into_group_map().into_iter().sorted().map(line).collect()
    }

    fn overflows(&self) -> Vec<String> {
        let line = |cell: &str| {
            let overflows = |(_, row): &(u32, &Row)| row.figures.exceeds_context == Some(true);
            let (value, row) = self.of_cell(cell).find(overflows)?;
            let fitted = self.of_cell(cell).take_while(|step| !overflows(step)).last();
            let fitted =
                fitted.map(|(value, _)| format!(", and fits at {value}")).unwrap_or_default();
            let peak = count(row.figures.peak_context_tokens? as f64);
            Some(format!(
                "{cell} overflows at {value} {} ({peak} tokens){fitted}.",
                self.knob.label()
            ))
        };
        self.cells().filter_map(line).collect()
    }
}

fn find<'a>(rows: &'a [Row], cell: &str) -> Option<&'a Row> {
    rows.iter().find(|row| row.id.cell == cell)
}

fn is_correct(row: &Row) -> bool {
    row.figures.outcome == Outcome::Correct
}
