//! The records or lines of which most of a result consists.

use std::borrow::Cow;

use crate::decode::json::{Json, Parts};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    Records,
    /// Each with its line break.
    Lines,
}

pub(super) struct Items<'a> {
    pub(super) unit: Unit,
    /// Whether the records are one object's members, which may as well be the fields of one record.
    are_members: bool,
    pub(super) all: Vec<Cow<'a, str>>,
    /// `None` for a text that is taken line by line.
    pub(super) place: Option<Place>,
}

/// Where in a result's JSON its items are.
pub(super) struct Place {
    /// Dotted, and empty for the result itself.
    pub(super) path: String,
    /// The JSON with null in their place.
    pub(super) rest: String,
    pub(super) prose: String,
}

impl<'a> Items<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let mut parts = Parts::parse(text);
        let prose = parts.prose();
        let in_json = match &mut parts.values[..] {
            [only] if prose.len() < text.len() / 2 => Self::in_json(only, prose),
            _ => None,
        };
        in_json.unwrap_or_else(|| Self {
            unit: Unit::Lines,
            are_members: false,
            all: text.split_inclusive('\n').map(Cow::from).collect(),
            place: None,
        })
    }

    fn in_json(root: &mut Json, prose: String) -> Option<Self> {
        let mut path = Vec::new();
        let bulk = take_bulk(root, &mut path);
        let are_members = matches!(bulk, Json::Object(_));
        let (unit, all) = match bulk {
            Json::List(items) => {
                (Unit::Records, items.iter().map(|item| item.text().into()).collect())
            }
            // Each member of a map is a record.
            Json::Object(members) => (
                Unit::Records,
                members
                    .into_iter()
                    .map(|member| Json::Object(vec![member]).text().into())
                    .collect(),
            ),
            text => {
                let text: String = serde_json::from_str(&text.text()).ok()?;
                (
                    Unit::Lines,
                    text.split_inclusive('\n').map(|line| line.to_owned().into()).collect(),
                )
            }
        };
        Some(Self {
            unit,
            are_members,
            all,
            place: Some(Place { path: path.join("."), rest: root.text(), prose }),
        })
    }

    pub(super) fn noun(&self) -> &'static str {
        match self.unit {
            Unit::Records if self.are_members => "members",
            Unit::Records => "records",
            Unit::Lines => "lines",
        }
    }

    /// How many of these fit, with a byte between them.
    pub(super) fn fitting(&self, chosen: impl Iterator<Item = usize>, room: usize) -> usize {
        let sizes = chosen.scan(0, |sum, at| {
            *sum += self.all[at].len() + 1;
            Some(*sum)
        });
        sizes.take_while(|sum| *sum <= room).count()
    }

    /// A JSON list of records, or the lines as they were.
    pub(super) fn joined(&self, chosen: impl Iterator<Item = usize>) -> String {
        let chosen: Vec<&str> = chosen.map(|at| &*self.all[at]).collect();
        if self.unit == Unit::Records { format!("[{}]", chosen.join(",")) } else { chosen.concat() }
    }
}

/// Goes into each member that is most of its object, and takes out what it finds there.
fn take_bulk<'a>(value: &mut Json<'a>, path: &mut Vec<String>) -> Json<'a> {
    let half = value.size() / 2;
    if let Json::Object(members) = value
        && let Some(member) = members.iter_mut().find(|member| member.value.size() > half)
    {
        path.push(member.name().into_owned());
        return take_bulk(&mut member.value, path);
    }
    std::mem::replace(value, Json::Raw("null"))
}
