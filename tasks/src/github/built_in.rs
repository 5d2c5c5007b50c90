//! The GitHub suite as the engine sees it.

use async_trait::async_trait;
use include_dir::{Dir, include_dir};
use indexmap::IndexMap;
use toolcost_engine::{BuiltIn, Progress};
use toolcost_suite::{BoxError, Definition, Draw, Drawn, Generator, Suite};

use super::access::{graphql_url, token};
use super::error::GitHubError;
use super::setup::{IMAGE, set_up};
use super::store::Store;

const NAME: &str = "github";
static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/github");

pub(crate) struct GitHub;

#[async_trait(?Send)]
impl BuiltIn for GitHub {
    fn definition(&self) -> Definition {
        Definition {
            name: NAME,
            alias: "phase1",
            files: &FILES,
            rest_apis: &[],
            graph_apis: &[],
            shaped_backends: &[],
            generators: vec![Generator {
                suite: NAME,
                name: "fetched",
                sizes: None,
                placeholders: &[],
            }],
        }
    }

    /// The answer that `setup` fetched. Those are for this suite's tasks, and no user's.
    fn draw(&self, suite: &Suite, draw: &Draw<'_>, _: u64) -> Result<Drawn, BoxError> {
        let not_fetched = || GitHubError::NotFetched(draw.task.into());
        if suite.folder().is_some() {
            return Err(not_fetched().into());
        }
        let expected = Store::locate()?
            .answers(&graphql_url()?)?
            .swap_remove(draw.task)
            .ok_or_else(not_fetched)?;
        Ok(Drawn { prompt: draw.prompt.into(), expected, facts: IndexMap::new(), planner: None })
    }

    fn variable(&self, name: &str) -> Option<Result<String, BoxError>> {
        let value = match name.strip_prefix("GITHUB_SUITE_")? {
            "TOKEN" => token().map(|token| token.secret),
            "SCHEMA" => Store::locate().and_then(|store| store.schema_path()),
            "ENDPOINT" => graphql_url().map(String::from),
            "IMAGE" => Ok(IMAGE.into()),
            _ => return None,
        };
        Some(value.map_err(Into::into))
    }

    async fn set_up(&self, progress: Progress<'_>) -> Option<Result<(), toolcost_engine::Error>> {
        Some(set_up(progress).await.map_err(Into::into))
    }
}
