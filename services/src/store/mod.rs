//! The SQL store: SQLite in memory by default, or any SQLite file or PostgreSQL database.
//!
//! Each resource is a table with the record as a JSON document and one column per filter.

mod database;
mod seed;
mod statement;

use std::sync::Arc;
use std::time::Duration;

use sqlx::Row;
use sqlx::any::AnyRow;
use toolcost_field_spec::{Fixtures, Record, Resource};

use self::database::Database;
use self::statement::Statement;
use crate::counters::Meter;
use crate::cursor::Cursor;
use crate::fault::{Fault, OpenError};
use crate::query::{Condition, Page, Window};

/// A handle on the database that counts its own statements.
#[derive(Clone)]
pub(crate) struct Store {
    database: Arc<Database>,
    latency: Duration,
    pub(crate) meter: Arc<Meter>,
}

impl Store {
    /// Connects, and seeds the fixtures unless the database already holds them.
    pub(crate) async fn open(
        url: Option<&str>,
        fixtures: &Fixtures,
        latency: Duration,
    ) -> Result<Self, OpenError> {
        let database = Database::connect(url, fixtures).await?;
        seed::ensure(&database, fixtures).await.map_err(OpenError::Seed)?;
        Ok(Self { database: Arc::new(database), latency, meter: Arc::default() })
    }

    pub(crate) fn with_own_meter(&self) -> Self {
        Self { meter: Arc::default(), ..self.clone() }
    }

    /// Whether the database answers and still holds the data.
    pub(crate) async fn check(&self) -> Result<(), Fault> {
        let statement =
            self.database.statement(format!("SELECT 1 FROM {}", self.database.marker()));
        statement.query().fetch_one(&self.database.pool).await?;
        Ok(())
    }

    /// Every record that meets the conditions, in id order, by one statement.
    pub(crate) async fn all(
        &self,
        resource: &Resource,
        conditions: &[Condition],
    ) -> Result<Vec<Record>, Fault> {
        self.wait().await;
        let mut statement = self.select("body", resource, conditions);
        statement.push(" ORDER BY seq");
        self.fetch(statement).await?.iter().map(|row| record(resource, row)).collect()
    }

    pub(crate) async fn one(&self, resource: &Resource, id: &str) -> Result<Option<Record>, Fault> {
        Ok(self.all(resource, &[Condition::ids(vec![id.to_owned()])]).await?.pop())
    }

    pub(crate) async fn page(
        &self,
        resource: &Resource,
        conditions: &[Condition],
        window: Window,
    ) -> Result<Page, Fault> {
        self.wait().await;
        let mut statement = self.select("body, seq", resource, conditions);
        statement.push(" AND seq > ").bind(window.after.map_or(0, |cursor| cursor.0));
        // The row past the end says whether there is another page.
        statement.push(" ORDER BY seq LIMIT ").bind(window.limit as i64 + 1);
        let (rows, count) = futures::try_join!(
            self.fetch(statement),
            self.fetch(self.select("COUNT(*)", resource, conditions))
        )?;
        let next = rows.get(window.limit).map(|_| rows[window.limit - 1].try_get(1)).transpose()?;
        Ok(Page {
            items: rows
                .iter()
                .take(window.limit)
                .map(|row| record(resource, row))
                .collect::<Result<_, _>>()?,
            total: count.first().ok_or(sqlx::Error::RowNotFound)?.try_get::<i64, _>(0)? as usize,
            next_cursor: next.map(|position| Cursor(position).encode(&resource.entity)),
        })
    }

    /// Replaces the record with this id.
    pub(crate) async fn replace(
        &self,
        resource: &Resource,
        id: &str,
        record: &Record,
    ) -> Result<(), Fault> {
        let mut statement = self
            .database
            .statement(format!("UPDATE {} SET body = ", self.database.table(resource)));
        statement.bind(record.to_json());
        for filter in &resource.filters {
            statement
                .push(&format!(", \"{}\" = ", filter.name))
                .bind(filter.key(record).map(String::from));
        }
        statement.push(" WHERE \"ids\" = ").bind(id.to_owned());
        statement.query().execute(&self.database.pool).await?;
        Ok(())
    }

    /// Latency is paid per read, not per request, so a join on the server is not free.
    async fn wait(&self) {
        if !self.latency.is_zero() {
            tokio::time::sleep(self.latency).await;
        }
    }

    fn select(&self, columns: &str, resource: &Resource, conditions: &[Condition]) -> Statement {
        let table = self.database.table(resource);
        let mut statement =
            self.database.statement(format!("SELECT {columns} FROM {table} WHERE TRUE"));
        for condition in conditions {
            // PostgreSQL refuses a NUL in text, and no record holds one.
            let mut values =
                condition.values.iter().filter(|value| !value.contains('\0')).peekable();
            if values.peek().is_none() {
                statement.push(" AND FALSE");
            } else {
                statement
                    .push(&format!(" AND \"{}\" IN (", condition.filter))
                    .bind_list(values.cloned())
                    .push(")");
            }
        }
        statement
    }

    async fn fetch(&self, statement: Statement) -> Result<Vec<AnyRow>, sqlx::Error> {
        self.meter.count_statement();
        statement.query().fetch_all(&self.database.pool).await
    }
}

fn record(resource: &Resource, row: &AnyRow) -> Result<Record, Fault> {
    Ok(Record::from_json(&resource.entity, row.try_get(0)?)?)
}
