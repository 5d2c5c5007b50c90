//! Which calls are billed, and at what prices.

use std::path::{Path, PathBuf};

use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp, ZonedDateTime};

use crate::cost::Scenario;

#[derive(Clone, Debug)]
pub struct Options<'a> {
    pub scenario: Scenario<'a>,
    pub period: Period,
    /// Another period to set beside it.
    pub previous: Option<Period>,
    /// All, if it is empty.
    pub projects: Vec<Project>,
    /// Whether to keep samples of arguments and results.
    pub has_excerpts: bool,
}

impl Options<'_> {
    pub(super) fn has_project(&self, project: Option<&str>) -> bool {
        let holds = |wanted: &Project| project.is_some_and(|name| wanted.holds(name));
        self.projects.is_empty() || self.projects.iter().any(holds)
    }
}

#[derive(Clone, Debug)]
pub enum Project {
    /// A part of its name, in any case.
    Name(String),
    /// This folder, and those inside it.
    Folder(PathBuf),
}

impl Project {
    /// Only what is written as a path is taken for a folder.
    pub fn named(text: &str) -> Self {
        let path = Path::new(text);
        if !path.is_absolute() && !path.starts_with(".") && !path.starts_with("..") {
            return Self::Name(text.trim_end_matches('/').to_lowercase());
        }
        let absolute = path.is_relative().then(|| dunce::canonicalize(path).ok()).flatten();
        Self::Folder(absolute.unwrap_or_else(|| path.into()))
    }

    pub(super) fn shown(&self) -> String {
        match self {
            Self::Name(part) => part.clone(),
            Self::Folder(folder) => folder.display().to_string(),
        }
    }

    fn holds(&self, project: &str) -> bool {
        match self {
            Self::Name(part) => project.to_lowercase().contains(part),
            Self::Folder(folder) => Path::new(project).starts_with(folder),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum BadTime {
    #[error(
        "{0:?} is not a time; write a day (2026-03-14), a moment (2026-03-14T09:30), or how long \
         ago (30min, 12h, 7d, 2w, 1mo)"
    )]
    Unreadable(String),
    #[error("--since must come before --until")]
    Reversed,
    #[error(
        "--since is in the future, so there is nothing to compare. Give an earlier time, such as --since 7d"
    )]
    InTheFuture,
    #[error("--compare needs a period: add --since, such as --since 7d")]
    NothingToCompare,
    #[error(
        "TZ names no time zone that is known here; set it to a name such as Europe/Paris, or unset it"
    )]
    Zone(#[source] jiff::Error),
}

#[derive(Clone, Debug)]
pub struct Period {
    pub(super) since: Option<Timestamp>,
    pub(super) before: Option<Timestamp>,
    /// Where days begin and end.
    pub(super) zone: TimeZone,
}

/// The time in the user's zone, or in UTC on a machine that names none.
pub fn now() -> Result<ZonedDateTime, BadTime> {
    let zone = match TimeZone::try_system() {
        Err(cause) if std::env::var_os("TZ").is_some() => return Err(BadTime::Zone(cause)),
        zone => zone.unwrap_or(TimeZone::UTC),
    };
    Ok(Timestamp::now().to_zoned_datetime(zone))
}

impl Period {
    /// A day that is given as `until` is included.
    pub fn parse(
        since: Option<&str>,
        until: Option<&str>,
        now: &ZonedDateTime,
    ) -> Result<Self, BadTime> {
        let moment = |text: Option<&str>, is_end| {
            text.map(|text| {
                moment(text.trim(), is_end, now).ok_or_else(|| BadTime::Unreadable(text.into()))
            })
        };
        let (since, before) = (moment(since, false).transpose()?, moment(until, true).transpose()?);
        if since.zip(before).is_some_and(|(since, before)| since >= before) {
            return Err(BadTime::Reversed);
        }
        Ok(Self { since, before, zone: now.time_zone().clone() })
    }

    /// The period of the same length that ends where this one starts. What is still to come does
    /// not count toward the length.
    pub fn previous(&self, now: &ZonedDateTime) -> Result<Self, BadTime> {
        let since = self.since.ok_or(BadTime::NothingToCompare)?;
        let end = self.before.map_or(now.timestamp(), |before| before.min(now.timestamp()));
        let start = since.checked_sub(end.duration_since(since)).unwrap_or(Timestamp::MIN);
        if start >= since {
            return Err(BadTime::InTheFuture);
        }
        Ok(Self { since: Some(start), before: Some(since), zone: self.zone.clone() })
    }

    pub(super) fn zone_name(&self) -> String {
        let by_offset =
            || Timestamp::now().to_zoned_datetime(self.zone.clone()).strftime("%:z").to_string();
        self.zone.iana_name().map_or_else(by_offset, str::to_owned)
    }

    pub(super) fn day(&self, time: Option<Timestamp>) -> Option<Date> {
        Some(self.zone.to_datetime(time?).date())
    }

    /// `None` if that cannot be told, as the call has no time.
    pub(super) fn holds(&self, time: Option<Timestamp>) -> Option<bool> {
        if self.since.or(self.before).is_none() {
            return Some(true);
        }
        let time = time?;
        Some(
            self.since.is_none_or(|since| time >= since)
                && self.before.is_none_or(|end| time < end),
        )
    }
}

fn moment(text: &str, is_end: bool, now: &ZonedDateTime) -> Option<Timestamp> {
    let zone = now.time_zone().clone();
    let zoned = if let Ok(exact) = text.parse::<Timestamp>() {
        return Some(exact);
    } else if text.len() > "2026-03-14".len() && text.parse::<Date>().is_ok() {
        text.parse::<DateTime>().ok()?.to_zoned_datetime(zone)
    } else if let Ok(day) = text.parse::<Date>() {
        (if is_end { day.tomorrow().ok()? } else { day }).to_zoned_datetime(zone)
    } else if text.strip_suffix(['m', 'M']).is_some_and(|count| count.parse::<u32>().is_ok()) {
        // Minutes, or months?
        return None;
    } else {
        now.checked_sub(text.parse::<Span>().ok()?.abs())
    };
    Some(zoned.ok()?.timestamp())
}
