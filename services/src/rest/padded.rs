//! Writes records and envelopes as a mature enterprise API would. Every byte follows from the
//! record and the request: no wall clock, no random id, no host name.

use std::sync::LazyLock;

use itertools::Itertools;
use jiff::Timestamp;
use jiff::tz::{Offset, TimeZoneDatabase};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use toolcost_field_spec::{CLOCK, Kind, Record, Value};

use super::api::Api;
use super::endpoint::Endpoint;
use super::layout::{Content, Padding, Slot};
use super::parameter::CURSOR;
use super::style::VERSION;

/// Some slots of a record.
pub(super) struct Padded<'a, Slots>(pub(super) &'a Record, pub(super) Slots);

impl<'a, Slots: Iterator<Item = &'a Slot> + Clone> Serialize for Padded<'a, Slots> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let record = self.0;
        let mut map = serializer.serialize_map(None)?;
        for Slot { name, content } in self.1.clone() {
            match content {
                Content::Field(position, padding) => map.serialize_entry(
                    name,
                    &PaddedValue { record, value: &record.values()[*position], padding },
                ),
                Content::Legacy(position) => map.serialize_entry(name, &record.values()[*position]),
                Content::Block(block) => map.serialize_entry(name, &Padded(record, block.0.iter())),
            }?;
        }
        map.end()
    }
}

struct PaddedValue<'a> {
    record: &'a Record,
    value: &'a Value,
    padding: &'a Padding,
}

impl Serialize for PaddedValue<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match (self.padding, self.value) {
            (Padding::Timestamp(airport), Value::Time(instant)) => {
                let zone = airport.and_then(|position| zone_of(self.record, position));
                Instant::new(*instant, zone.unwrap_or("UTC")).serialize(serializer)
            }
            (Padding::Enum(enumeration), Value::Text(code)) => serializer.collect_map([
                ("code", Some(code.as_ref())),
                ("description", enumeration.describe(code)),
            ]),
            (Padding::Lookup(lookup), Value::Text(code)) => serializer.collect_map(
                lookup
                    .columns
                    .iter()
                    .map(|(name, _)| name)
                    .zip(lookup.row(code).unwrap_or_default()),
            ),
            (Padding::Reference(collection), Value::Text(id)) => serializer
                .collect_map([("id", id.as_ref()), ("href", &format!("{collection}/{id}"))]),
            (Padding::Nested(layout), Value::Records(records)) => {
                serializer.collect_seq(records.iter().map(|record| Padded(record, layout.0.iter())))
            }
            (_, value) => value.serialize(serializer),
        }
    }
}

fn zone_of(record: &Record, airport: usize) -> Option<&'static str> {
    match record.fields().nth(airport)? {
        (field, Value::Text(code)) if let Kind::Lookup(airports) = &field.kind => {
            airports.cell(code, "timeZone")
        }
        _ => None,
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Instant {
    local: String,
    utc: Timestamp,
    epoch_millis: i64,
    time_zone: &'static str,
    utc_offset_minutes: i32,
}

impl Instant {
    fn new(utc: Timestamp, time_zone: &'static str) -> Self {
        let offset = offset(utc, time_zone);
        let local = utc.display_with_offset(offset).to_string();
        Self {
            local,
            utc,
            epoch_millis: utc.as_millisecond(),
            time_zone,
            utc_offset_minutes: offset.seconds() / 60,
        }
    }
}

/// By the bundled rules, since a machine's own may be older or newer.
fn offset(instant: Timestamp, zone: &str) -> Offset {
    static ZONES: LazyLock<TimeZoneDatabase> = LazyLock::new(TimeZoneDatabase::bundled);
    ZONES.get(zone).map_or(Offset::UTC, |zone| zone.to_offset(instant))
}

/// What a page adds to the envelope.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Paging {
    pub(super) total: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) limit: Option<usize>,
    pub(super) next_cursor: Option<String>,
}

impl Paging {
    /// For a list that is not split into pages.
    pub(super) fn whole(total: usize) -> Self {
        Self { total, limit: None, next_cursor: None }
    }
}

#[derive(Serialize)]
pub(super) struct Envelope<'a, T> {
    meta: Meta<'a>,
    links: Links<'a>,
    data: T,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Meta<'a> {
    api_version: &'static str,
    service: &'static str,
    operation: &'a str,
    resource_type: &'a str,
    as_of: Timestamp,
    locale: &'static str,
    units: &'static str,
    classification: &'static str,
    cache_control: &'static str,
    deprecation: Option<&'static str>,
    warnings: [&'static str; 0],
    #[serde(flatten)]
    paging: Option<Paging>,
}

#[derive(Serialize)]
struct Links<'a> {
    #[serde(rename = "self")]
    this: &'a str,
    collection: &'a str,
    next: Option<String>,
}

impl<'a, T> Envelope<'a, T> {
    /// `target` is the request's path and query.
    pub(super) fn new(
        api: &Api,
        endpoint: &'a Endpoint,
        target: &'a str,
        paging: Option<Paging>,
        data: T,
    ) -> Self {
        let next = paging
            .as_ref()
            .and_then(|paging| paging.next_cursor.as_deref())
            .map(|cursor| with_cursor(target, cursor));
        let meta = Meta {
            api_version: VERSION,
            service: api.name(),
            operation: &endpoint.operation_id,
            resource_type: &endpoint.entity.name,
            as_of: CLOCK,
            locale: "en-US",
            units: "metric",
            classification: "INTERNAL",
            cache_control: "private, max-age=60",
            deprecation: None,
            warnings: [],
            paging,
        };
        Self { meta, links: Links { this: target, collection: endpoint.collection(), next }, data }
    }
}

fn with_cursor(target: &str, cursor: &str) -> String {
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    let is_kept =
        |pair: &&str| url::form_urlencoded::parse(pair.as_bytes()).any(|(name, _)| name != CURSOR);
    let next = format!("{CURSOR}={cursor}");
    format!("{path}?{}", query.split('&').filter(is_kept).chain([next.as_str()]).join("&"))
}
