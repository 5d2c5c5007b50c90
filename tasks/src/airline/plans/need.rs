//! What must be read to answer a question, whatever the condition.

use indexmap::IndexMap;
use toolcost_suite::Strategy;

use crate::airline::questions::{BRIEFING_FIELDS, DEPARTURE_FIELDS, Question, Topic};

/// The most records that one page holds.
pub(super) const MAX_PAGE: usize = 200;
/// The page size where none is given.
pub(super) const DEFAULT_PAGE: usize = 50;

const PILOTS: &[&str] = &["CAPTAIN", "FIRST_OFFICER"];
const RATED_MODEL: &str = "assignments.crew.typeRatings.model";
const RATING_EXPIRY: &str = "assignments.crew.typeRatings.expiresAt";

pub(super) struct Need<'a> {
    pub question: &'a Question,
    pub strategy: Strategy,
    /// The fields of each flight.
    pub fields: Selection,
    /// The crew that the question is about.
    pub roles: &'static [&'static str],
}

impl<'a> Need<'a> {
    pub(super) fn of(question: &'a Question, strategy: Strategy) -> Self {
        let (paths, roles): (&[&str], &[&str]) = match question.topic {
            Topic::Departures => (DEPARTURE_FIELDS, &[]),
            Topic::Briefings => (BRIEFING_FIELDS, &[]),
            Topic::CrewCheck => (
                &[
                    "aircraft.model",
                    "assignments.role",
                    "assignments.crew.name",
                    RATED_MODEL,
                    RATING_EXPIRY,
                ],
                PILOTS,
            ),
            Topic::Currency => (&["id", "aircraft.model", RATED_MODEL, RATING_EXPIRY], PILOTS),
            Topic::Groundings => (
                &["id", "aircraft.advisories.requiresGrounding", "aircraft.advisories.resolvedAt"],
                &[],
            ),
            Topic::CabinBases => {
                (&["id", "aircraft.homeBase", "assignments.crew.base"], &["PURSER"])
            }
        };
        Self { question, strategy, fields: Selection::of(paths), roles }
    }

    pub(super) fn is_expert(&self) -> bool {
        self.strategy == Strategy::Expert
    }

    /// What to search for. Both strategies use these on every discovery condition.
    pub(super) fn phrases(&self) -> &'static [&'static str] {
        match self.question.topic {
            Topic::Departures => &["flight number departure gate"],
            Topic::Briefings => &["flights by id departure arrival gate"],
            Topic::CrewCheck | Topic::Currency => {
                &["flights by id aircraft model", "pilot captain first officer", "type rating"]
            }
            Topic::Groundings => &["flights from origin airport", "advisory grounding"],
            Topic::CabinBases => &["flights by id aircraft home base", "purser crew base"],
        }
    }

    /// The values of each call: all at once for the expert, one by one for the naive model.
    pub(super) fn batches<'v, T>(&self, values: &'v [T], most: usize) -> std::slice::Chunks<'v, T> {
        values.chunks(if self.is_expert() { most } else { 1 })
    }
}

/// A tree of field names.
#[derive(Clone, Debug, Default)]
pub(super) struct Selection(IndexMap<&'static str, Selection>);

impl Selection {
    pub(super) fn of(paths: &[&'static str]) -> Self {
        let mut root = Self::default();
        for path in paths {
            path.split('.').fold(&mut root, |node, name| node.0.entry(name).or_default());
        }
        root
    }

    /// This selection, beneath one field.
    pub(super) fn under(self, name: &'static str) -> Self {
        Self(IndexMap::from([(name, self)]))
    }

    pub(super) fn with(mut self, name: &'static str) -> Self {
        self.0.entry(name).or_default();
        self
    }

    pub(super) fn without(&self, names: &[&str]) -> Self {
        let mut rest = self.clone();
        rest.0.retain(|name, _| !names.contains(name));
        rest
    }

    pub(super) fn get(&self, name: &str) -> Option<&Self> {
        self.0.get(name)
    }

    pub(super) fn is_leaf(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn children(&self) -> impl Iterator<Item = (&'static str, &Self)> {
        self.0.iter().map(|(name, below)| (*name, below))
    }

    pub(super) fn names(&self) -> Vec<String> {
        self.0.keys().map(|name| (*name).to_owned()).collect()
    }

    /// The dotted path of each leaf.
    pub(super) fn paths(&self) -> Vec<String> {
        let paths = |(name, below): (&str, &Self)| match below.is_leaf() {
            true => vec![name.to_owned()],
            false => below.paths().iter().map(|path| format!("{name}.{path}")).collect(),
        };
        self.children().flat_map(paths).collect()
    }
}
