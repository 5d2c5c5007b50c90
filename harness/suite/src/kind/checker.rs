//! What the kinds of condition share while they are checked.

use indexmap::IndexMap;
use toolcost_yaml::{At, Problems};

use crate::folder::Folder;
use crate::template::{Source, Template};
use crate::vocabulary::{ApiList, BuiltInApi, Vocabulary, choose};

type Written = IndexMap<String, At<String>>;

pub(crate) struct Checker<'a> {
    pub(crate) folder: &'a Folder,
    pub(crate) vocabulary: &'a Vocabulary,
    pub(crate) noted: &'a mut Problems,
    /// The condition's `env` and `headers`, until a kind takes them. What is left is a mistake.
    pub(crate) env: Option<&'a At<Written>>,
    pub(crate) headers: Option<&'a At<Written>>,
}

impl Checker<'_> {
    pub(super) fn built_in(&mut self, name: &At<String>, list: ApiList) -> Option<BuiltInApi> {
        self.noted.keep(name, choose(name, self.vocabulary.apis(list), |api| api.name))
    }

    pub(super) fn take_env(&mut self) -> IndexMap<String, Template> {
        let written = self.env.take();
        self.templates(written)
    }

    pub(super) fn take_headers(&mut self) -> IndexMap<String, Template> {
        let written = self.headers.take();
        self.templates(written)
    }

    fn templates(&mut self, written: Option<&At<Written>>) -> IndexMap<String, Template> {
        let entries = written.into_iter().flat_map(|written| written.iter());
        entries.filter_map(|(name, value)| Some((name.clone(), self.template(value)?))).collect()
    }

    pub(super) fn template(&mut self, written: &At<String>) -> Option<Template> {
        self.noted.keep(written, Template::parse(written))
    }

    /// A URL. One that depends on the environment is checked when it is used.
    pub(super) fn address(&mut self, written: &At<String>) -> Option<Template> {
        let template = self.template(written)?;
        let is_web = |text: &str| {
            url::Url::parse(text).is_ok_and(|url| matches!(url.scheme(), "http" | "https"))
        };
        if let Some(text) = template.resolve_with(|_| None).ok().filter(|text| !is_web(text)) {
            self.noted.add(
                written,
                format!("{text:?} is not a URL that starts with http:// or https://"),
            );
        }
        Some(template)
    }

    pub(super) fn source(&mut self, written: &At<String>) -> Option<Source> {
        Some(Source {
            place: self.template(written)?,
            folder: self.folder.on_disk().map(Into::into),
        })
    }
}
