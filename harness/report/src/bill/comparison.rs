//! A period beside the one before it.

use itertools::Itertools;
use serde::Serialize;
use toolcost_bill::summary::{Bill, PartRow, Previous, ServerRow, ToolRow};

use crate::figure_table::figure_table;
use crate::number::{blank_or, capitalised, count, money, percent, shortened};
use crate::render::wrapped;
use crate::text::plain;

const MOST_NAMED: usize = 4;
const NAME_LETTERS: usize = 40;
/// A smaller change is called none.
const SAME: f64 = 0.005;

/// The figures of the earlier period and of the later one, as they are shown.
#[derive(Serialize)]
pub(super) struct Row {
    name: String,
    before: String,
    now: String,
    change: String,
}

#[derive(Serialize)]
pub(super) struct Comparison {
    headline: String,
    totals: Vec<Row>,
    /// For 1,000 model calls, since a busier period hides a saving.
    shares: Vec<Row>,
}

impl Comparison {
    pub(super) fn new(bill: &Bill, previous: &Previous) -> Self {
        let time = |time: Option<jiff::civil::DateTime>| {
            blank_or(time, |time| time.strftime("%Y-%m-%d %H:%M").to_string())
        };
        let period = format!(
            "the period before, from {} to {}",
            time(previous.selection.since),
            time(previous.selection.before)
        );
        let per_call = [previous.cost_per_call_usd, bill.cost_per_call_usd];
        let headline = match per_call {
            _ if previous.calls == 0 => format!("The files hold no model call in {period}."),
            [Some(_), Some(_)] => format!(
                "Each model call cost {} in {period}.",
                match change(per_call) {
                    same if same == "same" => "the same as".to_owned(),
                    other => format!("{other} than"),
                }
            ),
            _ => format!("The cost cannot be set beside that of {period}."),
        };
        let whole = |number: usize| Some(number as f64);
        let totals = vec![
            row("Total", [previous.cost_usd, bill.cost_usd], money),
            row("Model calls", [whole(previous.calls), whole(bill.calls)], count),
            row("Conversations", [whole(previous.conversations), whole(bill.conversations)], count),
            row("Each model call", per_call, crate::number::dollars),
            row(
                "Each conversation",
                [previous.cost_per_conversation_usd, bill.cost_per_conversation_usd],
                money,
            ),
        ];
        let factor = |per_call: Option<f64>, all: Option<f64>| {
            Some(1000.0 * per_call? / all.filter(|usd| *usd > 0.0)?)
        };
        let factors = [factor(per_call[0], previous.cost_usd), factor(per_call[1], bill.cost_usd)];
        let part = |row: &PartRow| (capitalised(&row.name.to_string()), row.cost_usd);
        let server = |row: &ServerRow| (format!("Server {}", row.name), row.cost_usd);
        let tool = |row: &ToolRow| {
            (format!("Results of {}", row.tool), row.cost_usd.or((row.calls == 0).then_some(0.0)))
        };
        let shares = [
            side_by_side([&previous.parts, &bill.parts], part, factors, usize::MAX),
            side_by_side([&previous.servers, &bill.servers], server, factors, MOST_NAMED),
            side_by_side([&previous.tools, &bill.tools], tool, factors, MOST_NAMED),
        ];
        let has_both = previous.calls > 0;
        let [totals, shares] = [totals, shares.into_iter().flatten().collect()]
            .map(|rows| if has_both { rows } else { Vec::new() });
        Self { headline, totals, shares }
    }

    pub(super) fn terminal(&self) -> String {
        let tables = [("", &self.totals), ("For 1,000 model calls", &self.shares)];
        let tables =
            tables.into_iter().filter(|(_, rows)| !rows.is_empty()).map(|(title, rows)| {
                let cells = |row: &Row| {
                    vec![
                        shortened(&plain(&row.name), NAME_LETTERS),
                        row.before.clone(),
                        row.now.clone(),
                        row.change.clone(),
                    ]
                };
                figure_table([title, "Before", "Now", "Change"], rows.iter().map(cells)).trim_fmt()
            });
        [wrapped(&self.headline, "")].into_iter().chain(tables).join("\n\n")
    }
}

/// The rows that changed the most. What a period did not have cost it nothing.
fn side_by_side<T>(
    periods: [&Vec<T>; 2],
    figure: impl Fn(&T) -> (String, Option<f64>),
    factors: [Option<f64>; 2],
    most: usize,
) -> Vec<Row> {
    let periods = periods.map(|rows| rows.iter().map(&figure).collect_vec());
    let names = periods.iter().flatten().map(|(name, _)| name).unique();
    let both = names.map(|name| {
        let usd = |at: usize| {
            periods[at].iter().find(|(own, _)| own == name).map_or(Some(0.0), |(_, usd)| *usd)
        };
        (name, [0, 1].map(|at| Some(usd(at)? * factors[at]?)))
    });
    let size =
        |[before, now]: &[Option<f64>; 2]| (now.unwrap_or(0.0) - before.unwrap_or(0.0)).abs();
    let shown = both.filter(|(_, usd)| usd.iter().flatten().any(|usd| *usd > 0.0));
    let shown = shown.sorted_by(|a, b| size(&b.1).total_cmp(&size(&a.1))).take(most);
    shown.map(|(name, usd)| row(name, usd, money)).collect()
}

fn row(name: &str, figures: [Option<f64>; 2], write: fn(f64) -> String) -> Row {
    let [before, now] = figures.map(|figure| blank_or(figure, write));
    Row { name: name.to_owned(), before, now, change: change(figures) }
}

fn change(figures: [Option<f64>; 2]) -> String {
    let [Some(before), Some(now)] = figures else { return String::new() };
    match now / before - 1.0 {
        _ if before == 0.0 && now > 0.0 => "new".into(),
        more if more >= SAME => format!("{} more", percent(more)),
        less if less <= -SAME => format!("{} less", percent(-less)),
        _ => "same".into(),
    }
}
