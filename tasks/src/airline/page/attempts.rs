//! A task's attempts side by side. The task's view holds this, and its script fetches it again.

use std::sync::Arc;

use askama::Template;
use axum::extract::{Path, State};
use axum::response::Html;
use toolcost_report::number::counted;
use toolcost_report::plain;

use super::bars::{Bar, Bars};
use super::frame::PageError;
use super::site::Site;
use super::text::{number, refusal_by_agents};
use crate::airline::attempts::Attempt;
use crate::airline::servers::Server;

#[derive(Template)]
#[template(path = "attempts.html")]
pub(super) struct AttemptsView<'a> {
    rows: Vec<Row<'a>>,
    bars: Bars,
    /// Which right attempt took the fewest tokens.
    cheapest: Option<String>,
    is_waiting: bool,
    warning: Option<String>,
}

struct Row<'a> {
    number: usize,
    attempt: Attempt,
    server: &'a Server,
    /// Those of its first calls that are still kept, each with its address.
    calls: Vec<(String, String)>,
}

impl Row<'_> {
    fn tokens(&self) -> u64 {
        self.server.definition_tokens() + self.attempt.result_tokens
    }

    fn figures(&self) -> [String; 3] {
        [self.server.definition_tokens(), self.attempt.result_tokens, self.tokens()].map(number)
    }

    fn state(&self) -> &'static str {
        match (&self.attempt.grade, self.attempt.is_open) {
            (Some(grade), _) if grade.is_correct => "right",
            (Some(_), _) => "wrong",
            (None, true) => "in progress",
            (None, false) => "not graded",
        }
    }
}

impl<'a> AttemptsView<'a> {
    pub(super) fn new(site: &'a Site, task: &str) -> Self {
        let attempts = site.watch.attempts.at(task);
        let is_waiting = attempts.iter().any(|attempt| attempt.is_open && attempt.calls == 0);
        let rows = attempts.into_iter().zip(1..).filter_map(|(attempt, place)| {
            let kept = attempt.first_calls.iter().filter_map(|id| site.watch.recent.get(*id));
            let calls = kept.map(|call| {
                (
                    format!("/calls/{}", call.id),
                    format!("{}: {} tokens", plain(&call.tool.text), number(call.tokens)),
                )
            });
            Some(Row {
                number: place,
                server: site.counted_as(attempt.server.as_ref()?)?,
                calls: calls.collect(),
                attempt,
            })
        });
        let rows: Vec<_> = rows.collect();
        let bar = |row: &Row| Bar {
            name: format!("{}. {}", row.number, row.server.name),
            link: None,
            tone: row.server.tone(),
            tokens: row.tokens(),
            note: format!("{}, {}", counted(row.attempt.calls, "call"), row.state()),
        };
        let best = rows.iter().filter(|row| row.state() == "right").min_by_key(|row| row.tokens());
        Self {
            bars: Bars(rows.iter().map(bar).collect()),
            cheapest: best.filter(|_| rows.len() > 1).map(|row| {
                format!(
                    "The cheapest right attempt is number {}, on “{}”, with {} tokens.",
                    row.number,
                    row.server.name,
                    number(row.tokens())
                )
            }),
            warning: rows
                .iter()
                .map(|row| row.attempt.largest_result)
                .max()
                .and_then(refusal_by_agents),
            is_waiting,
            rows,
        }
    }

    pub(super) fn is_open(&self) -> bool {
        self.is_waiting || self.rows.iter().any(|row| row.attempt.is_open)
    }
}

pub(super) async fn fragment(
    State(site): State<Arc<Site>>,
    Path(task): Path<String>,
) -> Result<Html<String>, PageError> {
    Ok(Html(AttemptsView::new(&site, &task).render()?))
}
