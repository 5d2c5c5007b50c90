//! Gives a call just the fields that it asks for with `_fields`.

use itertools::Itertools;
use serde_json::Value;

use super::asked::Asked;
use super::filter::Mode;
use super::recovery::EVERYTHING;
use super::rules::Encoding;
use super::trimmer::{Shortened, ToolRule};
use crate::decode::scalars;

/// The argument that the wrapper adds to a tool.
pub const FIELDS_ARGUMENT: &str = "_fields";
/// In place of a path, it asks which fields there are.
pub const WHICH_FIELDS: &str = "?";
const MAX_PATHS: usize = 500;
const MAX_STEPS: usize = 64;

/// Dotted paths, as in trim rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Selection(Vec<String>);

pub struct Selected {
    /// `None` if the result stays as it is.
    pub shortened: Option<Shortened>,
    /// The paths that a result with records does not have.
    pub unmatched: Vec<String>,
}

impl Selection {
    /// Models also write several paths in one string, `$.` before a path, and `[]` after a list's
    /// name. `None` if the argument names no path.
    pub fn from_argument(argument: &Value) -> Option<Self> {
        let texts = scalars(argument).into_iter().filter_map(Value::as_str);
        let paths = texts.flat_map(|text| text.split(',')).map(|path| {
            let path = path.replace("[]", "").replace("[*]", "");
            path.trim_matches([' ', '[', ']', '"'])
                .trim_start_matches("$.")
                .trim_matches('.')
                .splitn(MAX_STEPS, '.')
                .take(MAX_STEPS - 1)
                .join(".")
        });
        let paths = paths.filter(|path| !path.is_empty()).unique().collect_vec();
        let paths = if paths.len() > MAX_PATHS { vec![EVERYTHING.into()] } else { paths };
        (!paths.is_empty()).then_some(Self(paths))
    }

    pub fn paths(&self) -> &[String] {
        &self.0
    }

    pub fn asks_which_fields(&self) -> bool {
        self.0 == [WHICH_FIELDS]
    }

    pub fn apply(&self, asked: &Asked, texts: &[&str], encoding: Encoding) -> Selected {
        let (rule, mut has_records) = (ToolRule::new(Mode::Select, &self.0), false);
        // What the tool's own arguments name is no part of this choice.
        let asked = Asked { plain_arguments: asked.plain_arguments.clone(), ..Asked::default() };
        let shortened = rule.shorten(&asked, texts, encoding, || has_records = true);
        let unmatched =
            self.0.iter().zip(rule.matches()).filter(|(_, is_matched)| has_records && !is_matched);
        Selected { shortened, unmatched: unmatched.map(|(path, _)| path.clone()).collect() }
    }
}
