//! The files that earlier releases wrote, which `tests/released` keeps unedited.

use std::path::PathBuf;

use super::{Launch, Sandbox, repository};

/// Each release, by its commit.
pub(crate) const FIRST: &str = "beeb643";
pub(crate) const SECOND: &str = "9f8f907";

pub(crate) fn released(release: &str) -> PathBuf {
    repository("harness/tests/released").join(release)
}

impl Sandbox {
    /// One that holds a copy of a release's files.
    pub(crate) fn with_files_of(release: &str) -> Self {
        let sandbox = Self::new();
        sandbox.command("cp").arg("-R").arg(released(release).join(".")).arg(".").exits(0);
        sandbox
    }

    /// One with the example suite `my-api`, whose scripts are YAML lists of calls.
    pub(crate) fn with_yaml_scripts() -> Self {
        let sandbox = Self::new();
        sandbox.command("cp").arg("-R").arg(released(SECOND).join("my-api")).arg(".").exits(0);
        std::fs::remove_file(sandbox.path("my-api/budget.yaml")).unwrap();
        sandbox
    }
}
