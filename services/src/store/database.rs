//! The connection to a database, and the names of our tables in it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use heck::ToSnakeCase;
use sha2::{Digest, Sha256};
use sqlx::any::AnyPoolOptions;
use sqlx::{AnyConnection, AnyPool, Connection};
use tokio::sync::Mutex;
use toolcost_field_spec::{Fixtures, Resource};

use super::statement::{Dialect, Statement};
use crate::fault::OpenError;

/// The version of the tables' layout. Another layout takes other names, so releases can share a database.
const LAYOUT: &str = "v1";
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) struct Database {
    pub(super) pool: AnyPool,
    pub(super) dialect: Dialect,
    prefix: String,
    /// SQLite drops a database in memory with its last connection, and a pool may close all of its own.
    _anchor: Option<Mutex<AnyConnection>>,
}

impl Database {
    pub(super) async fn connect(url: Option<&str>, fixtures: &Fixtures) -> Result<Self, OpenError> {
        sqlx::any::install_default_drivers();
        let given = url.map(str::trim).filter(|url| !url.is_empty() && !url.ends_with(":memory:"));
        let (dialect, url) = match given {
            None => (Dialect::Sqlite, memory_url()),
            Some(url) if url.starts_with("postgres://") || url.starts_with("postgresql://") => {
                (Dialect::Postgres, url.to_owned())
            }
            Some(url) if url.starts_with("sqlite:") && url.contains('?') => {
                (Dialect::Sqlite, url.to_owned())
            }
            Some(url) if url.starts_with("sqlite:") => (Dialect::Sqlite, format!("{url}?mode=rwc")),
            Some(_) => return Err(OpenError::UnsupportedUrl),
        };
        // A pool would retry until its time-out and then hide the cause.
        let first = tokio::time::timeout(CONNECT_TIMEOUT, AnyConnection::connect(&url))
            .await
            .unwrap_or(Err(sqlx::Error::PoolTimedOut))
            .map_err(OpenError::Connect)?;
        let pool = AnyPoolOptions::new()
            .max_connections(4)
            .acquire_timeout(CONNECT_TIMEOUT)
            .test_before_acquire(dialect == Dialect::Postgres)
            .connect_lazy(&url)
            .map_err(OpenError::Connect)?;
        Ok(Self {
            pool,
            dialect,
            prefix: prefix(fixtures),
            _anchor: given.is_none().then(|| Mutex::new(first)),
        })
    }

    pub(super) fn statement(&self, sql: String) -> Statement {
        Statement::new(self.dialect, sql)
    }

    pub(super) fn table(&self, resource: &Resource) -> String {
        format!("{}_{}", self.prefix, resource.entity.name.to_snake_case())
    }

    /// The table whose presence says that seeding is complete.
    pub(super) fn marker(&self) -> String {
        format!("{}_seeded", self.prefix)
    }
}

fn memory_url() -> String {
    static OPENED: AtomicU64 = AtomicU64::new(0);
    format!(
        "sqlite:file:toolcost-{}?mode=memory&cache=shared",
        OPENED.fetch_add(1, Ordering::Relaxed)
    )
}

/// Names the tables after their content and columns, so that other data never replaces them.
fn prefix(fixtures: &Fixtures) -> String {
    let mut digest = Sha256::new_with_prefix(fixtures.hash());
    for filter in fixtures.spec().resources().flat_map(|resource| &resource.filters) {
        digest.update(format!("{}={};", filter.name, filter.field));
    }
    format!("toolcost_{LAYOUT}_{}", hex::encode(&digest.finalize()[..6]))
}
