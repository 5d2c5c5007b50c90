//! Where `setup` keeps what it fetched: `toolcost/github` in the user's cache folder.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, ensure};
use indexmap::IndexMap;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use toolcost_analysis::record::{read_json, write_atomically, write_json};
use toolcost_tasks::Expected;
use url::Url;

const FORMAT_VERSION: u32 = 1;
const REMEDY: &str = "Run `toolcost setup --suite github`";
const SCHEMA: &str = "schema.graphql";
const ANSWERS: &str = "answers.json";

pub(super) struct Store {
    pub(super) folder: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct AnswersFile {
    version: u32,
    /// Answers from one server must not grade runs against another.
    endpoint: Url,
    fetched_at: Timestamp,
    answers: IndexMap<String, Expected>,
}

impl Store {
    pub(super) fn locate() -> anyhow::Result<Self> {
        let stated =
            env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
        let cache = stated.or_else(|| Some(env::home_dir()?.join(".cache")));
        let cache =
            cache.context("there is no folder for GitHub's schema: set HOME or XDG_CACHE_HOME")?;
        Ok(Self { folder: cache.join("toolcost").join("github") })
    }

    pub(super) fn save(
        &self,
        endpoint: &Url,
        sdl: &str,
        answers: IndexMap<String, Expected>,
    ) -> anyhow::Result<()> {
        fs::create_dir_all(&self.folder)
            .with_context(|| format!("cannot create {}", self.folder.display()))?;
        write_atomically(&self.folder.join(SCHEMA), sdl.as_bytes())?;
        let (endpoint, fetched_at) = (endpoint.to_owned(), Timestamp::now());
        let file = AnswersFile { version: FORMAT_VERSION, endpoint, fetched_at, answers };
        Ok(write_json(&self.folder.join(ANSWERS), &file)?)
    }

    pub(super) fn schema_path(&self) -> anyhow::Result<String> {
        let path = self.folder.join(SCHEMA);
        ensure!(path.is_file(), "GitHub's schema has not been fetched. {REMEDY}");
        Ok(path.display().to_string())
    }

    pub(super) fn answers(&self, endpoint: &Url) -> anyhow::Result<IndexMap<String, Expected>> {
        let path = self.folder.join(ANSWERS);
        ensure!(path.is_file(), "the GitHub suite has no expected answers yet. {REMEDY}");
        let unusable = || format!("{} cannot be used. {REMEDY} again", path.display());
        let file: AnswersFile = read_json(&path).with_context(unusable)?;
        ensure!(file.version == FORMAT_VERSION, unusable());
        ensure!(
            file.endpoint == *endpoint,
            "the expected answers came from {}, not from {endpoint}. {REMEDY} again",
            file.endpoint
        );
        Ok(file.answers)
    }
}
