//! The names that a suite's file may use beyond the format's own.

use std::ops::RangeInclusive;

use include_dir::Dir;
use itertools::Itertools;
use schemars::JsonSchema;

pub struct Vocabulary {
    pub built_ins: Vec<Definition>,
    /// The columns that an expectation can be about.
    pub metrics: Vec<&'static str>,
}

/// A built-in suite: its files, and what it lends to any suite.
pub struct Definition {
    pub name: &'static str,
    pub alias: &'static str,
    pub files: &'static Dir<'static>,
    /// For `api` under `openapi`.
    pub rest_apis: &'static [BuiltInApi],
    /// For `api` under `graphql` and `apollo`.
    pub graph_apis: &'static [BuiltInApi],
    /// For `backend` under `shaped`.
    pub shaped_backends: &'static [BuiltInApi],
    pub generators: Vec<Generator>,
}

/// An API that a built-in suite's backend serves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltInApi {
    /// The name of that suite.
    pub suite: &'static str,
    pub name: &'static str,
    /// Whether its results depend on the payload profile.
    pub has_profiles: bool,
    /// Whether its calls go through the backend's GraphQL gateway.
    pub uses_gateway: bool,
}

/// A built-in source of questions and right answers.
#[derive(Clone, Debug)]
pub struct Generator {
    /// The name of the built-in suite that it belongs to.
    pub suite: &'static str,
    pub name: &'static str,
    /// How many records it can ask about. `None` for a question of one size.
    pub sizes: Option<RangeInclusive<u32>>,
    /// What a task's prompt must contain, so that it states all that a plan is told.
    pub placeholders: &'static [&'static str],
}

impl Generator {
    /// Says why it cannot ask about `n` records, if it cannot.
    pub fn check_size(&self, n: u32) -> Result<(), String> {
        match self.sizes.clone().filter(|sizes| !sizes.contains(&n)).map(RangeInclusive::into_inner)
        {
            Some((least, most)) => {
                Err(format!("this question takes sizes from {least} to {most}, not {n}"))
            }
            None => Ok(()),
        }
    }
}

/// Chooses one of a [`Definition`]'s lists of APIs.
pub(crate) type ApiList = fn(&Definition) -> &'static [BuiltInApi];

impl Vocabulary {
    pub(crate) fn built_in(&self, wanted: &str) -> Option<&Definition> {
        let is_wanted = |name: &str| name.eq_ignore_ascii_case(wanted.trim());
        self.built_ins.iter().find(|suite| is_wanted(suite.name) || is_wanted(suite.alias))
    }

    pub(crate) fn apis(&self, list: ApiList) -> impl Iterator<Item = BuiltInApi> + Clone {
        self.built_ins.iter().flat_map(list).copied()
    }

    pub(crate) fn generators(&self) -> impl Iterator<Item = &Generator> + Clone {
        self.built_ins.iter().flat_map(|suite| &suite.generators)
    }

    /// A file's JSON Schema. A field that takes one of these names has the name of their list as
    /// its `enum`, which is replaced here.
    pub(crate) fn json_schema<T: JsonSchema>(&self) -> String {
        let apis = |list: ApiList| self.apis(list).map(|api| api.name).collect();
        toolcost_yaml::json_schema::<T>(&|list| match list {
            "rest_apis" => apis(|suite| suite.rest_apis),
            "graph_apis" => apis(|suite| suite.graph_apis),
            "shaped_backends" => apis(|suite| suite.shaped_backends),
            "generators" => self.generators().map(|generator| generator.name).collect(),
            "metrics" => self.metrics.clone(),
            _ => Vec::new(),
        })
    }
}

/// The choice that has this name, in any case.
pub(crate) fn choose<T>(
    word: &str,
    choices: impl Iterator<Item = T> + Clone,
    name: fn(&T) -> &str,
) -> Result<T, String> {
    let found = choices.clone().find(|choice| name(choice).eq_ignore_ascii_case(word.trim()));
    found.ok_or_else(|| {
        format!(
            "{word:?} is not one of {}",
            choices.map(|choice| name(&choice).to_owned()).join(", ")
        )
    })
}
