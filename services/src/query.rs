//! A checked request for records. REST and GraphQL both come down to this, so they refuse alike.

use jiff::civil::Date;
use toolcost_field_spec::{Filter, Kind, Matching, Record, Resource};

use crate::cursor::Cursor;
use crate::fault::{Fault, quoted};
use crate::limits;

pub(crate) const LIMIT_HELP: &str = "The most records to return, from 1 to 200.";
pub(crate) const CURSOR_HELP: &str = "The nextCursor of the previous page.";
pub(crate) const TOTAL_HELP: &str = "How many records match, over all pages.";
pub(crate) const NEXT_CURSOR_HELP: &str = "Pass it as cursor for the next page; null on the last.";

/// A filter with the values that it accepts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Condition {
    pub(crate) filter: &'static str,
    pub(crate) values: Vec<String>,
}

impl Condition {
    /// Checks a caller's values. One that could never match is refused, since an empty result
    /// would hide the mistake.
    pub(crate) fn checked(
        resource: &Resource,
        filter: &Filter,
        values: Vec<String>,
    ) -> Result<Self, Fault> {
        let name = filter.name;
        limits::check_batch(name, values.len())?;
        for value in &values {
            let wanted = match resource.filtered_field(filter).map(|field| &field.kind) {
                Some(Kind::Enum(choices)) if choices.describe(value).is_none() => {
                    return Err(Fault::unknown(&format!("{name} value"), value, choices.codes()));
                }
                Some(Kind::Lookup(lookup)) if !is_code(value) => {
                    format!("one code, such as {}", lookup.rows[0][0])
                }
                _ if filter.matching == Matching::OnDay && !is_day(value) => {
                    "a day, such as 2026-03-14".into()
                }
                _ => continue,
            };
            return Err(Fault::Invalid(format!(
                "{name} cannot be {}. It takes {wanted}.",
                quoted(value)
            )));
        }
        Ok(Self { filter: name, values })
    }

    pub(crate) fn ids(values: Vec<String>) -> Self {
        Self { filter: Filter::IDS, values }
    }
}

/// What [`is_code`] accepts, for API documents.
pub(crate) const CODE_PATTERN: &str = "^[A-Z0-9]+$";

fn is_code(value: &str) -> bool {
    !value.is_empty()
        && value.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit())
}

fn is_day(value: &str) -> bool {
    value.parse::<Date>().is_ok_and(|day| day.to_string() == value)
}

/// Which part of the matching records to return.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub(crate) limit: usize,
    pub(crate) after: Option<Cursor>,
}

impl Window {
    pub(crate) fn checked(
        resource: &Resource,
        limit: Option<&str>,
        cursor: Option<&str>,
    ) -> Result<Self, Fault> {
        let limit = limit.map_or(Ok(limits::DEFAULT_PAGE), |text| {
            text.parse().ok().filter(|limit| (1..=limits::PAGE).contains(limit)).ok_or_else(|| {
                Fault::Invalid(format!(
                    "limit cannot be {}. It takes a whole number from 1 to {}; follow nextCursor for more.",
                    quoted(text),
                    limits::PAGE
                ))
            })
        })?;
        Ok(Self {
            limit,
            after: cursor.map(|text| Cursor::decode(&resource.entity, text)).transpose()?,
        })
    }
}

/// Some of the matching records, in id order.
#[derive(Debug)]
pub(crate) struct Page<T = Record> {
    pub(crate) items: Vec<T>,
    pub(crate) total: usize,
    pub(crate) next_cursor: Option<String>,
}
