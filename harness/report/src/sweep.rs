//! A sweep as a table, sentences and charts.

use comfy_table::{CellAlignment, Table, presets};
use itertools::Itertools;
use toolcost_analysis::metrics::{Metric, Unit};
use toolcost_analysis::record::{ResultFile, ResultsDir};
use toolcost_analysis::row::Row;
use toolcost_analysis::study::Estimate;
use toolcost_analysis::sweep::{BreakEven, Overflow, Overtaking, Pays, Sweep};

use crate::chart::{LineChart, Series};
use crate::error::ReportError;
use crate::number::{blank_or, count, difference, listed, percent, writer};
use crate::page::quoted;
use crate::render;

/// Writes a sweep's files, and returns its summary.
pub fn write_sweep(sweep: &Sweep, folder: &ResultsDir) -> Result<String, ReportError> {
    let (summary, chart) = (summary(sweep), chart(sweep));
    folder.write(ResultFile::RawCsv, render::csv(sweep.columns())?)?;
    folder.write(ResultFile::Summary, &summary)?;
    folder.write(ResultFile::ChartsPng, chart.png()?)?;
    folder.write(ResultFile::ChartsSvg, chart.svg())?;
    folder.write(ResultFile::ContextPng, context_chart(sweep).png()?)?;
    Ok(summary)
}

/// For a sentence.
fn name(sweep: &Sweep, cell: &str) -> String {
    quoted(&sweep.outline.cell_name(cell))
}

fn summary(sweep: &Sweep) -> String {
    let Sweep { label, subject, priced_as, .. } = sweep;
    let basis = match sweep.metric.unit() {
        Unit::Seconds => "Seconds per run on this machine, the quickest of three tries, under a \
                          script that takes no time to think"
            .to_owned(),
        _ => format!("Dollars per run, modelled at {priced_as}'s prices: no real model was run"),
    };
    let overtakings = sweep.overtakings().into_iter().map(|overtaking| {
        let Overtaking { between: (from, to), cell, overtaken } = overtaking;
        let overtaken = listed(overtaken.iter().map(|cell| name(sweep, cell)));
        format!("Between {from} and {to} {label}, {} overtakes {overtaken}.", name(sweep, cell))
    });
    let overflows = sweep.overflows().into_iter().map(|Overflow { cell, at, tokens, fits_at }| {
        let fits = blank_or(fits_at, |value| format!(", and fits at {value}"));
        let cell = name(sweep, cell);
        format!("{cell} overflows at {at} {label} ({} tokens){fits}.", count(tokens as f64))
    });
    let section = |title: &str, lines: Vec<String>, none: &str| match lines.as_slice() {
        [] => format!("## {title}\n\n{none}"),
        lines => format!("## {title}\n\n- {}", lines.join("\n- ")),
    };
    let break_evens = break_evens(sweep);
    let break_evens = (!break_evens.is_empty()).then(|| section("Where it pays", break_evens, ""));
    [
        format!("# {subject}, by {label}"),
        format!(
            "{basis}.\nGaps under {} are ties. A run marked * exceeds the context window, and is \
             never the best.",
            percent(sweep.margin())
        ),
        table(sweep).to_string(),
    ]
    .into_iter()
    .chain(break_evens)
    .chain([
        section("Overtaking", overtakings.collect(), "The order never changes."),
        section("Context overflow", overflows.collect(), "No run exceeds the context window."),
    ])
    .join("\n\n")
        + "\n"
}

fn break_evens(sweep: &Sweep) -> Vec<String> {
    let (label, tie) = (sweep.label, percent(sweep.margin()));
    let costs = if sweep.metric.unit() == Unit::Seconds { "takes" } else { "costs" };
    let sentence = |found: BreakEven| {
        let BreakEven { cell, against, pays, last_ratio: (last, figure), .. } = found;
        let [cell, against] = [cell, against].map(|cell| name(sweep, cell));
        let range = match pays {
            Pays::Throughout => format!("{costs} less than {against} at every value tried"),
            Pays::From { value, not_at } => {
                format!("{costs} less than {against} from {value} {label} on, and not at {not_at}")
            }
            Pays::Until(value) => format!("last {costs} less than {against} at {value} {label}"),
            Pays::Never => {
                format!("never {costs} over {tie} less than {against} in the range tried")
            }
        };
        let doubt = blank_or(found.against_overflows_at.filter(|at| *at <= last), |at| {
            format!(", priced as if {against} did not overflow at {at}")
        });
        let margin = difference(Estimate { value: figure, interval: None });
        format!("{cell} {range}. At {last} {label} it {costs} {margin}{doubt}.")
    };
    sweep.break_evens().into_iter().map(sentence).collect()
}

fn table(sweep: &Sweep) -> Table {
    let show = |row: &Row| {
        let mark = if row.figures.exceeds_context == Some(true) { "*" } else { "" };
        match sweep.figure(row) {
            Some(figure) => format!("{}{mark}", writer(sweep.metric)(figure)),
            None => row.figures.outcome.to_string(),
        }
    };
    let line = |name: &str, id: &str, values: Vec<String>| {
        [vec![name.to_owned(), id.to_owned()], values].concat()
    };
    let mut table = Table::new();
    table.load_style(presets::ASCII_MARKDOWN);
    table.set_header(line(
        "condition",
        "id",
        sweep.steps.iter().map(|(value, _)| value.to_string()).collect(),
    ));
    for cell in sweep.cells() {
        table.add_row(line(
            &sweep.outline.cell_name(cell),
            cell,
            sweep.rows(cell).map(|row| blank_or(row, show)).collect(),
        ));
    }
    table.add_row(line(
        "best, by id",
        "",
        sweep.steps.iter().map(|(_, rows)| sweep.best(rows).join(", ")).collect(),
    ));
    table
        .column_iter_mut()
        .skip(2)
        .for_each(|column| column.set_cell_alignment(CellAlignment::Right));
    table
}

fn chart(sweep: &Sweep) -> LineChart {
    let y_label = match sweep.metric.unit() {
        Unit::Seconds => "seconds per run",
        _ => "modelled dollars per run",
    };
    lines(sweep, y_label, sweep.metric)
}

fn context_chart(sweep: &Sweep) -> LineChart {
    let window = |tokens| (format!("{}'s window", sweep.priced_as), tokens as f64);
    LineChart {
        limit: sweep.context_window.map(window),
        ..lines(sweep, "modelled peak context tokens", Metric::PeakContextTokens)
    }
}

fn lines(sweep: &Sweep, y_label: &str, metric: Metric) -> LineChart {
    let series = |cell: &str| Series {
        name: sweep.outline.cell_name(cell),
        points: sweep.points(cell, metric),
        tone: None,
    };
    LineChart {
        title: sweep.subject.clone(),
        x_label: sweep.label.to_owned(),
        y_label: y_label.to_owned(),
        series: sweep.cells().map(series).filter(|series| !series.points.is_empty()).collect(),
        limit: None,
    }
}
