//! The tasks: a prompt to paste into an agent, and the grade of the reply that is pasted back.

use std::sync::Arc;

use askama::Template;
use axum::Form;
use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Redirect};
use itertools::Itertools;
use serde::Deserialize;
use tokio::task::spawn_blocking;
use toolcost_analysis::grade::{AnswerGrade, Verdict, right_answer};
use toolcost_engine::with_causes;
use toolcost_report::{GRADE_LIMIT, grade_text};
use toolcost_suite::{Instance, Task};

use super::attempts::AttemptsView;
use super::consoles::own_origin;
use super::frame::{Page, PageError, Section, framed};
use super::overview::{FirstServer, first_servers};
use super::site::Site;
use crate::airline::attempts::Grade;
use crate::airline::generate::generate;

#[derive(Template)]
#[template(path = "tasks.html")]
struct TaskList<'a> {
    /// Each task's description, and the id and name of each of its sizes.
    tasks: Vec<(&'a str, Vec<(String, String)>)>,
}

#[derive(Template)]
#[template(path = "task.html")]
struct TaskView<'a> {
    id: String,
    prompt: String,
    /// The names of the servers that cannot answer it, by what they lack.
    unable: Vec<(String, String)>,
    seed: u64,
    servers: Vec<FirstServer<'a>>,
    attempts: AttemptsView<'a>,
    answer: String,
    graded: Option<Graded>,
    grade_limit: &'static str,
}

struct Graded {
    is_correct: bool,
    text: String,
    right_answer: String,
}

#[derive(Deserialize)]
pub(super) struct Pasted {
    answer: String,
}

pub(super) async fn list(State(site): State<Arc<Site>>) -> Page {
    let sizes = |task: &Task| {
        let named = |id: String| (id.clone(), site.outline.task_name(&id));
        task.instance_ids().into_iter().map(named).collect_vec()
    };
    let tasks = site.suite.tasks.iter().map(|task| (task.description.as_str(), sizes(task)));
    framed(Section::Tasks, "Give an agent a task", &TaskList { tasks: tasks.collect() })
}

pub(super) async fn view(
    State(site): State<Arc<Site>>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Page {
    show(&site, &draw(&site, &id).await?, &headers, String::new(), None)
}

pub(super) async fn start(State(site): State<Arc<Site>>, Path(id): Path<String>) -> Page {
    let task = draw(&site, &id).await?;
    site.watch.attempts.start(&task.id);
    Ok(Redirect::to(&format!("/tasks/{}#ask", task.id)).into_response())
}

pub(super) async fn grade(
    State(site): State<Arc<Site>>,
    Path(id): Path<String>,
    headers: HeaderMap,
    Form(Pasted { answer }): Form<Pasted>,
) -> Page {
    let task = draw(&site, &id).await?;
    let (asked, reply) = (task.clone(), answer.clone());
    let grade = spawn_blocking(move || AnswerGrade::of(&asked, &reply)).await?;
    let graded = Graded {
        is_correct: grade.correct,
        text: grade_text(&grade),
        right_answer: format!("{:#}", right_answer(&task)),
    };
    // A reply that was pasted without its answer can be pasted again.
    if grade.outcome != Verdict::Unparsable {
        site.watch
            .attempts
            .grade(&task.id, Grade { is_correct: grade.correct, text: graded.text.clone() });
    }
    show(&site, &task, &headers, answer, Some(graded))
}

async fn draw(site: &Site, id: &str) -> Result<Instance, PageError> {
    let (health, fixtures) = (site.health().await?, site.fixtures().await?);
    // On other data, a right answer would be graded wrong.
    health.verify_data(&fixtures).map_err(|error| PageError::Data(format!("{error}.")))?;
    let task =
        site.suite.instance_named(id, &|draw| generate(draw, &fixtures)).ok_or_else(|| {
            let choices = site.suite.instance_ids().join(", ");
            PageError::NotFound(format!("There is no task {id:?}. Choose from {choices}."))
        })?;
    task.map_err(|error| PageError::Data(format!("{}. Choose another size.", with_causes(&error))))
}

fn show(
    site: &Site,
    task: &Instance,
    headers: &HeaderMap,
    answer: String,
    graded: Option<Graded>,
) -> Page {
    let conditions = site.servers.iter().filter(|server| !server.is_cell());
    let unable = conditions.filter_map(|server| {
        Some((site.suite.condition(&server.condition)?.unable.get(&task.task)?, &server.name))
    });
    let unable = unable.into_group_map().into_iter().sorted();
    let view = TaskView {
        id: task.id.clone(),
        prompt: site.suite.whole_prompt(task),
        unable: unable.map(|(lack, names)| (names.iter().join("; "), lack.clone())).collect(),
        seed: site.settings.seed,
        servers: first_servers(site, &own_origin(headers))?,
        attempts: AttemptsView::new(site, &task.id),
        answer,
        graded,
        grade_limit: GRADE_LIMIT,
    };
    framed(Section::Tasks, &site.outline.task_name(&task.id), &view)
}
