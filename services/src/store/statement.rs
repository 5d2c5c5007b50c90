//! SQL text with its bound values. `sqlx`'s own builder writes only `?`, which PostgreSQL lacks.

use std::fmt::Write;

use sqlx::any::AnyArguments;
use sqlx::error::BoxDynError;
use sqlx::query::Query;
use sqlx::{Any, Arguments, AssertSqlSafe, Encode, Type};

/// Only names from the spec may be pushed as text; a caller's values are always bound.
pub(super) struct Statement {
    dialect: Dialect,
    sql: String,
    arguments: AnyArguments,
}

/// A value whose encoding cannot fail.
pub(super) trait Bindable: for<'q> Encode<'q, Any> + Type<Any> {}

impl Bindable for i64 {}
impl Bindable for String {}
impl Bindable for Option<String> {}

impl Statement {
    pub(super) fn new(dialect: Dialect, sql: String) -> Self {
        Self { dialect, sql, arguments: AnyArguments::default() }
    }

    pub(super) fn push(&mut self, sql: &str) -> &mut Self {
        self.sql.push_str(sql);
        self
    }

    pub(super) fn bind(&mut self, value: impl Bindable) -> &mut Self {
        let _: Result<(), BoxDynError> = self.arguments.add(value);
        let _ = match self.dialect {
            Dialect::Sqlite => write!(self.sql, "?"),
            Dialect::Postgres => write!(self.sql, "${}", self.arguments.len()),
        };
        self
    }

    pub(super) fn bind_list(
        &mut self,
        values: impl IntoIterator<Item = impl Bindable>,
    ) -> &mut Self {
        for (index, value) in values.into_iter().enumerate() {
            self.push(if index == 0 { "" } else { ", " }).bind(value);
        }
        self
    }

    pub(super) fn query(self) -> Query<'static, Any, AnyArguments> {
        sqlx::query_with(AssertSqlSafe(self.sql), self.arguments)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialect {
    Sqlite,
    Postgres,
}
