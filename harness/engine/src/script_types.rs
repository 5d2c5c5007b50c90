//! Writes a suite's type declarations, from its API's document as it now stands.

use std::fs;
use std::path::{Path, PathBuf};

use toolcost_suite::{Condition, OpenServer, Reach, Suite, declarations, editor_settings};

use crate::built_in::BuiltIns;
use crate::error::{Error, UsageError};
use crate::matrix::DEFAULT_SEED;

/// Returns the declarations' path. The editor's settings are the user's once they exist.
pub async fn write_types(built_ins: &BuiltIns, suite: &Suite) -> Result<PathBuf, Error> {
    let (folder, api) = suite.folder().zip(suite.plain_api()).ok_or_else(|| {
        UsageError(format!("{} has no `openapi` condition with a `spec` to declare", suite.name))
    })?;
    for (settings, text) in editor_settings() {
        let path = folder.join(settings);
        let is_wanted = settings.starts_with("scripts/") || path.parent().is_some_and(Path::exists);
        if is_wanted && !path.exists() {
            write_file(&path, &text)?;
        }
    }
    let (path, text) = declarations(Some(open_alone(built_ins, &api).await?.tools()));
    write_file(&folder.join(path), &text).map(|()| folder.join(path))
}

/// The tools of a condition on the user's own API.
pub async fn open_alone(built_ins: &BuiltIns, condition: &Condition) -> Result<OpenServer, Error> {
    let backends = built_ins.in_use([], []).start(DEFAULT_SEED).await?;
    Ok(backends.open(condition, None, Reach::Directly).await?)
}

pub fn write_file(path: &Path, text: &str) -> Result<(), Error> {
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(path, text))
        .map_err(|cause| Error::Write { path: path.into(), source: cause.into() })
}
