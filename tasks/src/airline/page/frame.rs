//! What stands around every view, and the view of an error.

use askama::Template;
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY};
use axum::response::{Html, IntoResponse, Response};
use strum::VariantArray;
use toolcost_engine::{UsageError, with_causes};

use crate::airline::stack::StackError;

/// No script runs but ours, and nothing is fetched from elsewhere.
const POLICY: &str = "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; \
    img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

pub(super) type Page = Result<Response, PageError>;

/// An entry of the navigation.
#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
pub(super) enum Section {
    Stack,
    Tasks,
    Calls,
}

impl Section {
    fn link(&self) -> (&'static str, &'static str) {
        match self {
            Self::Stack => ("/", "Start"),
            Self::Tasks => ("/tasks", "Tasks"),
            Self::Calls => ("/calls", "Live calls"),
        }
    }
}

#[derive(Template)]
#[template(path = "frame.html")]
struct Frame<'a> {
    /// Each link's address and text, and whether the view is in its section.
    links: Vec<(&'static str, &'static str, bool)>,
    title: &'a str,
    /// Whether the view has a heading of its own.
    has_heading: bool,
    view: String,
}

pub(super) fn framed(section: Section, title: &str, view: &impl Template) -> Page {
    let links = Section::VARIANTS.iter().map(|own| {
        let (address, text) = own.link();
        (address, text, *own == section)
    });
    let view = view.render()?;
    let page = Frame { links: links.collect(), title, has_heading: view.contains("<h1"), view }
        .render()?;
    // An MCP address answers a browser and a client differently, and health changes.
    let headers = [(CONTENT_SECURITY_POLICY, POLICY), (CACHE_CONTROL, "no-store")];
    Ok((headers, Html(page)).into_response())
}

#[derive(Debug, thiserror::Error)]
pub(super) enum PageError {
    #[error("{0}")]
    NotFound(String),
    /// The stack's data does not allow what was asked.
    #[error("{0}")]
    Data(String),
    #[error(transparent)]
    Usage(#[from] UsageError),
    #[error(transparent)]
    Stack(#[from] StackError),
    #[error(transparent)]
    Template(#[from] askama::Error),
    #[error(transparent)]
    Crashed(#[from] tokio::task::JoinError),
}

#[derive(Template)]
#[template(source = "<p>{{ message }}</p>", ext = "html")]
struct Problem {
    message: String,
}

impl IntoResponse for PageError {
    fn into_response(self) -> Response {
        let (status, title) = match self {
            Self::NotFound(_) => (StatusCode::NOT_FOUND, "Not found"),
            Self::Data(_) => (StatusCode::CONFLICT, "Not possible with this data"),
            _ => (StatusCode::INTERNAL_SERVER_ERROR, "This view failed"),
        };
        let problem = Problem { message: with_causes(&self) };
        match framed(Section::Stack, title, &problem) {
            Ok(page) => (status, page).into_response(),
            Err(_) => (status, problem.message).into_response(),
        }
    }
}
