//! A parsed OpenAPI or Swagger document, and where its references lead.

use std::collections::HashMap;

use futures::future::BoxFuture;
use serde_json::Value;
use toolcost_fields::decode::plain;
use url::Url;

use super::bundle::{Bundle, MAX_HOPS, bundle};
use super::subtypes::{self, Subtypes};
use super::tree::{self, items_of, pointer_in, pointer_step, reference_of, text_of};
use crate::{Document, LoadError, Options};

/// Where OpenAPI 3 and Swagger 2.0 keep their named schemas.
const SCHEMA_FOLDERS: [&str; 2] = ["#/components/schemas/", "#/definitions/"];

/// An OpenAPI 3.0 or 3.1 document, or a Swagger 2.0 one, from JSON or YAML.
#[derive(Debug)]
pub struct Spec {
    origin: String,
    root: Value,
    /// Why each `$ref` to another file could not be followed.
    faults: HashMap<String, String>,
    subtypes: HashMap<String, Subtypes>,
}

impl Spec {
    /// A document that stands alone.
    pub fn parse(document: &Document) -> Result<Self, LoadError> {
        Ok(Self::new(document, Bundle::alone(parse_root(document)?)))
    }

    /// Reads a file or a URL, and the files that it refers to.
    pub fn load<'a>(
        place: &'a str,
        options: &'a Options,
    ) -> BoxFuture<'a, Result<Self, LoadError>> {
        Box::pin(async move {
            let document = Document::load(place, options).await?;
            Ok(Self::new(&document, bundle(&document, parse_root(&document)?, options).await?))
        })
    }

    fn new(document: &Document, Bundle { mut root, faults }: Bundle) -> Self {
        if root.get("swagger").is_some() {
            rename_nullable(&mut root);
        }
        let subtypes = subtypes::find(&root, &SCHEMA_FOLDERS);
        Self { origin: document.origin().into(), root, faults, subtypes }
    }

    /// What a reference to a parent with a discriminator may stand for.
    pub(super) fn subtypes(&self, reference: &str) -> Option<&Subtypes> {
        self.subtypes.get(reference)
    }

    pub(super) fn origin(&self) -> &str {
        &self.origin
    }

    pub(super) fn root(&self) -> &Value {
        &self.root
    }

    pub(super) fn title(&self) -> Option<&str> {
        self.root["info"]["title"].as_str()
    }

    pub(super) fn is_swagger(&self) -> bool {
        self.root.get("swagger").is_some()
    }

    /// The path under which the document says that its own paths stand, if there is one.
    pub(super) fn base_path(&self) -> Option<String> {
        let server = items_of(&self.root, "servers").first().map(|server| text_of(server, "url"));
        let written = server.unwrap_or(text_of(&self.root, "basePath"));
        let path = Url::parse(written).map_or(written.into(), |url| url.path().to_owned());
        let is_literal = path.starts_with('/') && !written.contains('{');
        (is_literal && path != "/").then_some(path)
    }

    /// What a `$ref` points to.
    pub(super) fn target(&self, reference: &str) -> Option<&Value> {
        self.root.pointer(&pointer_in(reference.strip_prefix('#')?))
    }

    /// The schema of this name, or at this pointer.
    pub(super) fn schema_named(&self, name: &str) -> Option<&Value> {
        if name.starts_with('#') {
            return self.target(name);
        }
        let step = pointer_step(name);
        SCHEMA_FOLDERS.iter().find_map(|folder| self.target(&format!("{folder}{step}")))
    }

    /// `value`, or what it refers to in the end.
    pub(super) fn resolve<'a>(&'a self, value: &'a Value) -> &'a Value {
        let chain = std::iter::successors(Some(value), |value| self.target(reference_of(value)?));
        chain.take(MAX_HOPS).last().unwrap_or(value)
    }

    /// What a `$ref` points to, or why it is of no use.
    pub(super) fn follow(&self, reference: &str) -> Result<&Value, String> {
        if !reference.starts_with('#') {
            let alone = || format!("the $ref {reference:?} points outside the document");
            return Err(self.faults.get(reference).cloned().unwrap_or_else(alone));
        }
        let target = self
            .target(reference)
            .ok_or_else(|| format!("the $ref {reference:?} points to nothing"))?;
        match reference_of(self.resolve(target)).and_then(|next| self.target(next)) {
            Some(_) => Err(format!("the $ref {reference:?} leads only to further references")),
            None => Ok(target),
        }
    }

    /// The name under which a referenced schema is shown.
    pub(super) fn name_of(&self, reference: &str) -> String {
        let reference = pointer_in(reference);
        let folders = &SCHEMA_FOLDERS[..if self.is_swagger() { 2 } else { 1 }];
        folders
            .iter()
            .find_map(|folder| reference.strip_prefix(folder))
            .unwrap_or(&reference)
            .into()
    }
}

fn parse_root(document: &Document) -> Result<Value, LoadError> {
    let root = tree::parse(document)?;
    let version = |key| root.get(key).map(plain);
    let is_major = |version: &str, major| version.split('.').next() == Some(major);
    let unsupported = |name, version| {
        format!("{name} {version} is not supported; use OpenAPI 3.0 or 3.1, or Swagger 2.0")
    };
    match (version("swagger"), version("openapi")) {
        (Some(version), _) if is_major(&version, "2") => Ok(root),
        (None, Some(version)) if is_major(&version, "3") => Ok(root),
        (Some(version), _) => Err(document.fault(unsupported("Swagger", version)).at("#/swagger")),
        (_, Some(version)) => Err(document.fault(unsupported("OpenAPI", version)).at("#/openapi")),
        (None, None) => Err(document
            .fault("not an OpenAPI document: it has no `openapi` or `swagger` version at its top")),
    }
}

/// Swagger 2.0 has no `nullable`, and its documents use this extension for it.
fn rename_nullable(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(rename_nullable),
        Value::Object(members) => {
            if members.get("x-nullable") == Some(&Value::Bool(true)) {
                members.insert("nullable".into(), true.into());
            }
            members.values_mut().for_each(rename_nullable);
        }
        _ => {}
    }
}
