//! Makes one document of one that is spread over several files.
//!
//! A referenced schema gets a name under `components/schemas`, since schemas recur and are looked up
//! by name. Anything else is copied into the place of its reference.

use std::collections::{HashMap, HashSet};

use indexmap::{IndexMap, IndexSet};
use serde_json::{Value, json};
use url::Url;

use super::files::{Files, file_of};
use super::tree::{self, is_data, pointer_in, reference_of};
use crate::document::MAX_DOCUMENT_BYTES;
use crate::{Document, JsonObject, LoadError, Options};

/// How far a chain of references, or of files, may go.
pub(super) const MAX_HOPS: usize = 32;
const MAX_DEPTH: usize = 128;
/// About what a value takes beside its text, so that many small values count too.
const NODE_BYTES: usize = 16;

/// A document that needs no other file.
pub(super) struct Bundle {
    pub(super) root: Value,
    /// Why each `$ref` that still names another file could not be followed.
    pub(super) faults: HashMap<String, String>,
}

impl Bundle {
    pub(super) fn alone(root: Value) -> Self {
        Self { root, faults: HashMap::new() }
    }
}

pub(super) async fn bundle(
    document: &Document,
    root: Value,
    options: &Options,
) -> Result<Bundle, LoadError> {
    let Some(address) = document.address().filter(|_| names_another_file(&root)) else {
        return Ok(Bundle::alone(root));
    };
    let mut files = Files::around(address, root, options)?;
    let home = file_of(address);
    // Each pass finds the files that the last ones refer to, and those are read together.
    for round in 0..MAX_HOPS {
        let (bundled, wanted, faults, has_left_home) = {
            let mut pass = Pass::new(&files, &home);
            let bundled = pass.document(round > 0).map_err(|cause| document.fault(cause))?;
            (bundled, pass.wanted, pass.faults, pass.has_left_home)
        };
        if !has_left_home {
            return Ok(Bundle::alone(tree::parse(document)?));
        } else if wanted.is_empty() {
            return Ok(Bundle { root: bundled, faults });
        }
        files
            .read_all(wanted.into_iter().collect())
            .await
            .map_err(|cause| document.fault(cause))?;
    }
    Err(document.fault(format!("its references lead through more than {MAX_HOPS} files in a row")))
}

fn names_another_file(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(names_another_file),
        Value::Object(members) => {
            reference_of(value).is_some_and(|reference| !reference.starts_with('#'))
                || members.values().any(names_another_file)
        }
        _ => false,
    }
}

/// What kind of thing stands at a place.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Schema,
    /// A list of schemas, or a map of them by name.
    Schemas,
    Other,
    Data,
}

impl Kind {
    fn of_member(self, key: &str) -> Self {
        match (self, key) {
            (Self::Schemas, _) | (Self::Other, "schema") => Self::Schema,
            (Self::Data, _) | (Self::Schema, "default" | "const") => Self::Data,
            _ if is_data(key) => Self::Data,
            (Self::Schema, "items" | "additionalProperties" | "not") => Self::Schema,
            (
                Self::Schema,
                "properties" | "patternProperties" | "allOf" | "anyOf" | "oneOf" | "prefixItems"
                | "$defs" | "definitions",
            ) => Self::Schemas,
            _ => Self::Other,
        }
    }
}

/// A value, and where it stands.
#[derive(Clone)]
struct Target<'a> {
    value: &'a Value,
    file: Url,
    pointer: String,
}

impl Target<'_> {
    fn id(&self) -> *const Value {
        self.value
    }
}

/// One copy of the document, made from the files that have been read so far.
struct Pass<'a> {
    files: &'a Files,
    home: &'a Url,
    wanted: IndexSet<Url>,
    faults: HashMap<String, String>,
    has_left_home: bool,
    schemas: IndexMap<*const Value, (String, Target<'a>)>,
    taken_names: HashMap<String, usize>,
    /// What is being copied into the place of its reference.
    open: HashSet<*const Value>,
    bytes: usize,
}

impl<'a> Pass<'a> {
    fn new(files: &'a Files, home: &'a Url) -> Self {
        Self {
            files,
            home,
            wanted: IndexSet::new(),
            faults: HashMap::new(),
            has_left_home: false,
            schemas: IndexMap::new(),
            taken_names: HashMap::new(),
            open: HashSet::new(),
            bytes: 0,
        }
    }

    /// Files are read for schemas that no path reaches only `with_all_schemas`.
    fn document(&mut self, with_all_schemas: bool) -> Result<Value, String> {
        let home = self.home;
        let root = self.locate("", home, &mut 0)?.value;
        if with_all_schemas {
            self.name_listed_schemas();
        }
        let kept = ["openapi", "swagger", "servers", "basePath", "consumes", "produces"];
        let mut bundled: JsonObject =
            kept.iter().filter_map(|key| Some(((*key).into(), root.get(key)?.clone()))).collect();
        bundled.insert("paths".into(), self.copy(&root["paths"], home, Kind::Other, 0)?);
        let mut schemas = JsonObject::new();
        while let Some((_, (name, target))) = self.schemas.get_index(schemas.len()) {
            let (name, Target { value, file, .. }) = (name.clone(), target.clone());
            schemas.insert(name, self.copy(value, &file, Kind::Schema, 0)?);
        }
        bundled.insert("components".into(), json!({ "schemas": schemas }));
        Ok(bundled.into())
    }

    /// The schemas that the document lists keep their names, whichever file they are in.
    fn name_listed_schemas(&mut self) {
        for place in ["#/components/schemas", "#/definitions"] {
            let Ok(list) = self.locate(place, self.home, &mut 0) else { continue };
            for (name, value) in list.value.as_object().into_iter().flatten() {
                let own = Target { value, file: list.file.clone(), pointer: String::new() };
                if let Ok(target) = self.through_alias(own, &mut 0) {
                    self.name_for(Target { pointer: format!("/{name}"), ..target });
                }
            }
        }
    }

    fn copy(
        &mut self,
        value: &'a Value,
        file: &Url,
        kind: Kind,
        depth: usize,
    ) -> Result<Value, String> {
        self.spend(NODE_BYTES + value.as_str().map_or(0, str::len))?;
        if depth > MAX_DEPTH {
            return Err(format!(
                "with its references it nests deeper than the limit of {MAX_DEPTH} levels"
            ));
        }
        let members = match value {
            Value::Object(members) => members,
            Value::Array(items) => {
                let kind = if kind == Kind::Schemas { Kind::Schema } else { kind };
                return items.iter().map(|item| self.copy(item, file, kind, depth + 1)).collect();
            }
            scalar => return Ok(scalar.clone()),
        };
        let reference = reference_of(value).filter(|_| kind != Kind::Data);
        let mut copy = match reference {
            Some(reference) => self.replace(reference, file, kind, depth)?,
            None => JsonObject::new().into(),
        };
        if let Value::Object(copied) = &mut copy {
            for (key, member) in
                members.iter().filter(|(key, _)| reference.is_none() || *key != "$ref")
            {
                self.spend(key.len())?;
                copied
                    .insert(key.clone(), self.copy(member, file, kind.of_member(key), depth + 1)?);
            }
        }
        Ok(copy)
    }

    /// What stands in the place of a reference.
    fn replace(
        &mut self,
        reference: &str,
        file: &Url,
        kind: Kind,
        depth: usize,
    ) -> Result<Value, String> {
        let target = self.locate(reference, file, &mut 0).and_then(|target| {
            let is_circle = kind != Kind::Schema && self.open.contains(&target.id());
            if is_circle { Err("leads back to itself".to_owned()) } else { Ok(target) }
        });
        match target {
            Ok(target) if kind == Kind::Schema => {
                Ok(json!({ "$ref": format!("#/components/schemas/{}", self.name_for(target)) }))
            }
            Ok(target) => {
                self.open.insert(target.id());
                let copy = self.copy(target.value, &target.file, kind, depth + 1);
                self.open.remove(&target.id());
                copy
            }
            Err(cause) => {
                let holder = self.home.make_relative(file).filter(|name| !name.is_empty());
                let holder = holder.map(|name| format!(" in {name}")).unwrap_or_default();
                let key = format!("{reference:?}{holder}");
                self.spend(key.len() + cause.len())?;
                self.faults.insert(key.clone(), format!("the $ref {key} {cause}"));
                Ok(json!({ "$ref": key }))
            }
        }
    }

    /// What a reference leads to in the end. Its pointer may pass through other references.
    fn locate(
        &mut self,
        reference: &str,
        from: &Url,
        hops: &mut usize,
    ) -> Result<Target<'a>, String> {
        *hops += 1;
        if *hops > MAX_HOPS {
            return Err("leads only to further references".into());
        }
        let address = from.join(reference).map_err(|error| format!("is no address ({error})"))?;
        if address.query().is_some() {
            self.has_left_home = true;
            return Err("has a query; give each file an address without one".into());
        }
        let file = file_of(&address);
        self.has_left_home |= file != *self.home;
        let Some(tree) = self.files.get(&file) else {
            self.wanted.insert(file);
            return Err("has not been read".into());
        };
        let pointer = pointer_in(address.fragment().unwrap_or_default()).into_owned();
        let mut target = Target { value: tree.as_ref()?, file, pointer: String::new() };
        // Some documents leave out the slash after `#`.
        for step in
            pointer.split('/').filter(|step| !step.is_empty()).map(|step| format!("/{step}"))
        {
            while let Some(next) = reference_of(target.value)
                && target.value.pointer(&step).is_none()
            {
                target = self.locate(next, &target.file, hops)?;
            }
            target.value = target.value.pointer(&step).ok_or("points to nothing")?;
            target.pointer += &step;
        }
        self.through_alias(target, hops)
    }

    /// The target or, if that is nothing but a reference, what it leads to.
    fn through_alias(
        &mut self,
        target: Target<'a>,
        hops: &mut usize,
    ) -> Result<Target<'a>, String> {
        let is_alias = target.value.as_object().is_some_and(|members| members.len() == 1);
        match reference_of(target.value).filter(|_| is_alias) {
            Some(next) => self.locate(next, &target.file, hops),
            None => Ok(target),
        }
    }

    fn name_for(&mut self, target: Target<'a>) -> String {
        if let Some((name, _)) = self.schemas.get(&target.id()) {
            return name.clone();
        }
        let file_name = target.file.path().rsplit('/').next().unwrap_or_default();
        let own = target.pointer.rsplit('/').next().filter(|step| !step.is_empty());
        let own = own.unwrap_or(file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem));
        // These would have to be escaped in a reference.
        let stem = own.replace(['~', '/', '%', '#'], "_");
        let mut name = stem.clone();
        while self.taken_names.contains_key(&name) {
            let uses = self.taken_names.entry(stem.clone()).or_default();
            *uses += 1;
            name = format!("{stem}_{uses}");
        }
        self.taken_names.insert(name.clone(), 1);
        self.schemas.insert(target.id(), (name.clone(), target));
        name
    }

    /// Files that refer to each other several times multiply.
    fn spend(&mut self, bytes: usize) -> Result<(), String> {
        self.bytes += bytes;
        if self.bytes > MAX_DOCUMENT_BYTES {
            let limit = MAX_DOCUMENT_BYTES >> 20;
            return Err(format!(
                "with its references written out it is larger than the limit of {limit} MiB"
            ));
        }
        Ok(())
    }
}
