//! What a field's generator sees: its own random stream and the data drawn before it.

use std::ops::RangeInclusive;

use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};
use rand_chacha::rand_core::Rng;

use crate::clock::CLOCK;
use crate::codes::Lookup;
use crate::stream::Quota;
use crate::types::{Draw, Record, Value};

pub(crate) const MINUTES_PER_DAY: i32 = 24 * 60;

impl<'a> Draw<'a> {
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.stream.rng.next_u32()) * bound as u64) >> 32) as usize
    }

    pub(crate) fn between(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.below((range.end() - range.start() + 1) as usize) as i32
    }

    pub(crate) fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    /// True in exactly `hits` of each `draws` calls, at random places. Unlike a chance, a quota
    /// holds for every seed. A field can keep one quota.
    pub(crate) fn exactly(&mut self, hits: usize, draws: usize) -> bool {
        if self.stream.quota.draws == 0 {
            self.stream.quota = Quota { hits, draws };
        }
        let hit = self.below(self.stream.quota.draws) < self.stream.quota.hits;
        self.stream.quota.draws -= 1;
        self.stream.quota.hits -= usize::from(hit);
        hit
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Any code of a lookup that `allowed` accepts. It must accept one.
    pub(crate) fn code(&mut self, lookup: &Lookup, allowed: impl Fn(&str) -> bool) -> &'static str {
        loop {
            let code = self.pick(lookup.rows)[0];
            if allowed(code) {
                return code;
            }
        }
    }

    /// Fills a pattern in which `#` is a digit and `?` a capital letter.
    pub(crate) fn pattern(&mut self, pattern: &str) -> String {
        let fill = |mark| match mark {
            '#' => char::from(self.pick(b"0123456789")),
            '?' => char::from(self.pick(b"ABCDEFGHJKLMNPRSTUVWXYZ")),
            other => other,
        };
        pattern.chars().map(fill).collect()
    }

    /// An instant on a whole minute, some days from the clock; negative days are in the past.
    pub(crate) fn instant(&mut self, days: RangeInclusive<i32>) -> Timestamp {
        minutes_after(
            CLOCK,
            self.between(days.start() * MINUTES_PER_DAY..=days.end() * MINUTES_PER_DAY),
        )
    }

    /// A calendar day some days from the clock.
    pub(crate) fn day(&mut self, days: RangeInclusive<i32>) -> String {
        Offset::UTC.to_datetime(self.instant(days)).date().to_string()
    }

    /// The id of any record of a finished resource that `fits`, or of any at all if none does.
    /// The candidates are remembered under `pool`, which must say all that `fits` depends on.
    pub(crate) fn id_of(
        &mut self,
        entity: &str,
        pool: [&'static str; 2],
        fits: impl Fn(&Record) -> bool,
    ) -> String {
        let records = self.table(entity);
        let candidates = || (0..records.len()).filter(|&at| fits(&records[at])).collect();
        let size = self.stream.pools.entry(pool).or_insert_with(candidates).len();
        let at = if size == 0 {
            self.below(records.len())
        } else {
            let choice = self.below(size);
            self.stream.pools[&pool][choice]
        };
        records[at].id().to_owned()
    }

    pub(crate) fn table(&self, entity: &str) -> &'a [Record] {
        &self.tables[entity]
    }

    /// An earlier text field of this record; empty if it is null.
    pub(crate) fn text(&self, field: &str) -> &'a str {
        self.row.text(field).unwrap_or_default()
    }

    /// An earlier number field of this record; 0 if it is null.
    pub(crate) fn int(&self, field: &str) -> i32 {
        self.row.int(field).unwrap_or_default()
    }

    /// Some minutes after an earlier timestamp field of this record.
    pub(crate) fn after(&self, field: &str, minutes: i32) -> Timestamp {
        minutes_after(self.row.time(field).unwrap_or(CLOCK), minutes)
    }
}

fn minutes_after(instant: Timestamp, minutes: i32) -> Timestamp {
    instant + SignedDuration::from_mins(minutes.into())
}

/// What a generator may return.
pub(crate) trait Drawn {
    const NULLABLE: bool = false;

    fn into_value(self) -> Value;
}

impl<T: Into<Value>> Drawn for T {
    fn into_value(self) -> Value {
        self.into()
    }
}

impl<T: Into<Value>> Drawn for Option<T> {
    const NULLABLE: bool = true;

    fn into_value(self) -> Value {
        self.map_or(Value::Null, Into::into)
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Bool(flag)
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Int(number)
    }
}

impl From<&'static str> for Value {
    fn from(text: &'static str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl From<Timestamp> for Value {
    fn from(instant: Timestamp) -> Self {
        Self::Time(instant)
    }
}
