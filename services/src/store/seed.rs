//! Creates and fills the tables, once, however many processes start together.
//!
//! Nothing here drops, empties or alters a table. Seeding is one transaction under a lock, so a
//! database holds all of a dataset or none of it.

use itertools::Itertools;
use sqlx::AnyConnection;
use toolcost_field_spec::{Fixtures, Kind, Record, Resource};

use super::database::Database;
use super::statement::Dialect;

const ROWS_PER_INSERT: usize = 250;
/// "toolcost" in ASCII, as the key of PostgreSQL's advisory lock.
const LOCK_KEY: i64 = 0x746f_6f6c_636f_7374;

pub(super) async fn ensure(database: &Database, fixtures: &Fixtures) -> Result<(), sqlx::Error> {
    let (begin, catalogue) = match database.dialect {
        Dialect::Sqlite => ("BEGIN IMMEDIATE", "sqlite_master WHERE name = "),
        Dialect::Postgres => (
            "BEGIN ISOLATION LEVEL READ COMMITTED",
            "pg_tables WHERE schemaname = current_schema() AND tablename = ",
        ),
    };
    let mut transaction = database.pool.begin_with(begin).await?;
    if database.dialect == Dialect::Postgres {
        run(database, &mut transaction, format!("SELECT 1 FROM pg_advisory_xact_lock({LOCK_KEY})"))
            .await?;
    }
    let marker = database.marker();
    let mut seeded = database.statement(format!("SELECT 1 FROM {catalogue}"));
    seeded.bind(marker.clone());
    if seeded.query().fetch_optional(&mut *transaction).await?.is_none() {
        for resource in fixtures.spec().resources() {
            create(database, &mut transaction, resource, fixtures.records(&resource.entity.name))
                .await?;
        }
        let hash = fixtures.hash();
        run(
            database,
            &mut transaction,
            format!("CREATE TABLE {marker} AS SELECT '{hash}' AS fixture_hash"),
        )
        .await?;
    }
    transaction.commit().await
}

async fn create(
    database: &Database,
    connection: &mut AnyConnection,
    resource: &Resource,
    records: &[Record],
) -> Result<(), sqlx::Error> {
    let table = database.table(resource);
    let columns =
        resource.filters.iter().map(|filter| format!("\"{}\" TEXT", filter.name)).join(", ");
    let definition =
        format!("CREATE TABLE {table} (seq INTEGER PRIMARY KEY, {columns}, body TEXT NOT NULL)");
    run(database, connection, definition).await?;

    let mut seq = 0;
    for chunk in records.chunks(ROWS_PER_INSERT) {
        let mut insert = database.statement(format!("INSERT INTO {table} VALUES "));
        for (index, record) in chunk.iter().enumerate() {
            seq += 1;
            let keys = resource.filters.iter().map(|filter| filter.key(record).map(String::from));
            insert.push(if index == 0 { "(" } else { ", (" }).bind(seq).push(", ").bind_list(keys);
            insert.push(", ").bind(record.to_json()).push(")");
        }
        insert.query().execute(&mut *connection).await?;
    }

    for (number, filter) in resource.filters.iter().enumerate() {
        // An index on a handful of values, or of rows, would only mislead the planner.
        let few_values = resource
            .filtered_field(filter)
            .is_some_and(|field| matches!(field.kind, Kind::Enum(_)));
        if !few_values && records.len() > ROWS_PER_INSERT {
            run(
                database,
                connection,
                format!("CREATE INDEX {table}_{number} ON {table} (\"{}\")", filter.name),
            )
            .await?;
        }
    }
    if database.dialect == Dialect::Postgres {
        run(database, connection, format!("ANALYZE {table}")).await?;
    }
    Ok(())
}

async fn run(
    database: &Database,
    connection: &mut AnyConnection,
    sql: String,
) -> Result<(), sqlx::Error> {
    database.statement(sql).query().persistent(false).execute(connection).await.map(drop)
}
