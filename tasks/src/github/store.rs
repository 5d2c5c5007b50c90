//! Where `setup` keeps what it fetched: `toolcost/github` in the user's cache folder.

use std::path::PathBuf;
use std::{env, fs};

use indexmap::IndexMap;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use toolcost_analysis::record::{read_json, write_atomically, write_json};
use toolcost_suite::Expected;
use url::Url;

use super::error::GitHubError;

const FORMAT_VERSION: u32 = 1;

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
    pub(super) fn locate() -> Result<Self, GitHubError> {
        let stated =
            env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
        let cache = stated.or_else(|| Some(env::home_dir()?.join(".cache")));
        let cache = cache.ok_or(GitHubError::NoCacheFolder)?;
        Ok(Self { folder: cache.join("toolcost").join("github") })
    }

    pub(super) fn save(
        &self,
        endpoint: &Url,
        sdl: &str,
        answers: IndexMap<String, Expected>,
    ) -> Result<(), GitHubError> {
        fs::create_dir_all(&self.folder)
            .map_err(|source| GitHubError::CreateFolder { path: self.folder.clone(), source })?;
        write_atomically(&self.folder.join(SCHEMA), sdl.as_bytes())?;
        let (endpoint, fetched_at) = (endpoint.to_owned(), Timestamp::now());
        let file = AnswersFile { version: FORMAT_VERSION, endpoint, fetched_at, answers };
        Ok(write_json(&self.folder.join(ANSWERS), &file)?)
    }

    pub(super) fn schema_path(&self) -> Result<String, GitHubError> {
        let path = self.folder.join(SCHEMA);
        path.is_file().then(|| path.display().to_string()).ok_or(GitHubError::NoSchema)
    }

    pub(super) fn answers(
        &self,
        endpoint: &Url,
    ) -> Result<IndexMap<String, Expected>, GitHubError> {
        let path = self.folder.join(ANSWERS);
        if !path.is_file() {
            return Err(GitHubError::NoAnswers);
        }
        let unusable = |source| GitHubError::UnusableAnswers { path: path.clone(), source };
        let file: AnswersFile = read_json(&path).map_err(|cause| unusable(Some(cause)))?;
        if file.version != FORMAT_VERSION {
            return Err(unusable(None));
        }
        if file.endpoint != *endpoint {
            return Err(GitHubError::OtherServer {
                stored: file.endpoint.into(),
                wanted: endpoint.to_string(),
            });
        }
        Ok(file.answers)
    }
}
