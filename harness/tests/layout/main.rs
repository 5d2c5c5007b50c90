//! The layout that docs/contributing/architecture.md describes: crates in layers, and modules without cycles.
#![allow(clippy::unwrap_used, clippy::panic, reason = "tests fail by panicking")]

mod imports;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use regex::Regex;
use serde::Deserialize;

/// From the top down. A crate may depend only on crates in the layers below its own.
const LAYERS: &[&[&str]] = &[
    &["toolcost"],
    &["toolcost-tasks", "toolcost-placement"],
    &["toolcost-engine", "toolcost-report", "toolcost-services"],
    &["toolcost-analysis", "toolcost-field-spec"],
    &["toolcost-suite"],
    &["toolcost-mcp-servers", "toolcost-bill"],
    &["toolcost-wrapper", "toolcost-proxy"],
    &["toolcost-fields"],
    &["toolcost-process", "toolcost-text", "toolcost-yaml"],
];

/// The crates that may know of the built-in suites. No other may depend on one of them.
const SPECIFIC: &[&str] = &[
    "toolcost",
    "toolcost-tasks",
    "toolcost-placement",
    "toolcost-services",
    "toolcost-field-spec",
];

/// Flags, untyped errors and progress bars belong to the command line.
const BINARY_ONLY: &[&str] = &["anyhow", "clap", "indicatif", "tracing-subscriber"];

#[derive(Deserialize)]
struct Package {
    name: String,
    manifest_path: PathBuf,
    dependencies: Vec<Dependency>,
}

#[derive(Deserialize)]
struct Dependency {
    name: String,
    /// `dev` or `build`. An ordinary dependency has none.
    kind: Option<String>,
}

impl Package {
    fn needs(&self) -> impl Iterator<Item = &str> {
        let ordinary = self.dependencies.iter().filter(|dependency| dependency.kind.is_none());
        ordinary.map(|dependency| dependency.name.as_str())
    }

    fn source(&self) -> PathBuf {
        self.manifest_path.with_file_name("src")
    }
}

fn packages() -> Vec<Package> {
    #[derive(Deserialize)]
    struct Metadata {
        packages: Vec<Package>,
    }
    let output = Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--offline", "--format-version", "1"])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice::<Metadata>(&output.stdout).unwrap().packages
}

fn layer(name: &str) -> usize {
    let layer = LAYERS.iter().position(|layer| layer.contains(&name));
    layer.unwrap_or_else(|| panic!("{name} has no layer; add it to LAYERS"))
}

#[test]
fn crates_depend_only_on_lower_layers() {
    for package in packages() {
        let (name, own_layer) = (package.name.as_str(), layer(&package.name));
        for needed in package.needs().filter(|needed| needed.starts_with("toolcost")) {
            assert!(layer(needed) > own_layer, "{name} may not depend on {needed}");
            assert!(
                SPECIFIC.contains(&name) || !SPECIFIC.contains(&needed),
                "{name} is generic, and may not depend on {needed}"
            );
        }
    }
}

#[test]
fn no_library_depends_on_what_belongs_to_the_command_line() {
    for package in packages().iter().filter(|package| package.name != "toolcost") {
        let found = package.needs().find(|needed| BINARY_ONLY.contains(needed));
        assert_eq!(found, None, "in {}", package.name);
    }
}

#[test]
fn the_fields_crate_needs_no_transport() {
    let fields = packages().into_iter().find(|package| package.name == "toolcost-fields").unwrap();
    let transports = ["axum", "http", "hyper", "reqwest", "rmcp", "tokio"];
    assert_eq!(fields.needs().find(|needed| transports.contains(needed)), None);
}

#[test]
fn no_generic_crate_names_a_built_in_suite() {
    // Calls can be "in flight", and programs are downloaded from github.com.
    let harmless = Regex::new(r"in flight|github\.com").unwrap();
    let specific = Regex::new("(?i)airline|flight|aircraft|github").unwrap();
    for package in packages().iter().filter(|package| !SPECIFIC.contains(&package.name.as_str())) {
        for file in imports::Crate::read(&package.source()).files() {
            let text = fs::read_to_string(file).unwrap();
            let code = harmless.replace_all(text.split("#[cfg(test)]").next().unwrap(), "");
            let line = code.lines().find(|line| specific.is_match(line));
            assert_eq!(line, None, "in {}", file.display());
        }
    }
}

#[test]
fn only_one_crate_starts_child_processes() {
    let starts = Regex::new(r"\bCommand::new\(|\.spawn\(\)|\.env_clear\(\)").unwrap();
    for package in packages().iter().filter(|package| package.name != "toolcost-process") {
        for file in imports::Crate::read(&package.source()).files() {
            let text = fs::read_to_string(file).unwrap();
            let code = text.split("#[cfg(test)]").next().unwrap();
            assert_eq!(
                code.lines().find(|line| starts.is_match(line)),
                None,
                "in {}",
                file.display()
            );
        }
    }
}

#[test]
fn only_the_sources_of_the_bill_name_an_agent() {
    let agent = Regex::new("(?i)claude.?code|codex|goose|harbor").unwrap();
    let bill = packages().into_iter().find(|package| package.name == "toolcost-bill").unwrap();
    let source = imports::Crate::read(&bill.source());
    for file in source.files().filter(|file| !file.starts_with(bill.source().join("sources"))) {
        let text = fs::read_to_string(file).unwrap();
        assert_eq!(text.lines().find(|line| agent.is_match(line)), None, "in {}", file.display());
    }
}

/// The groups of files that use one another, directly or through others.
fn cycles(source: &Path) -> BTreeSet<BTreeSet<PathBuf>> {
    let uses = imports::Crate::read(source).uses();
    let reached_from = |start| {
        let (mut reached, mut open) = (BTreeSet::new(), vec![start]);
        while let Some(file) = open.pop() {
            open.extend(uses[file].iter().filter(|used| reached.insert(*used)));
        }
        reached
    };
    let reach: BTreeMap<_, _> = uses.keys().map(|file| (file, reached_from(file))).collect();
    let group = |file: &PathBuf| {
        let mutual = reach[file].iter().filter(|other| reach[**other].contains(file));
        mutual.map(|other| other.strip_prefix(source).unwrap().to_owned()).collect::<BTreeSet<_>>()
    };
    uses.keys().map(group).filter(|group| !group.is_empty()).collect()
}

#[test]
fn no_two_modules_import_each_other() {
    let found = packages().into_iter().flat_map(|package| {
        let cycles = cycles(&package.source()).into_iter();
        cycles.map(move |files| format!("{}: {files:?}", package.name))
    });
    let found = found.collect::<Vec<_>>().join("\n");
    assert!(found.is_empty(), "move what these files share into a file of its own:\n{found}");
}

#[test]
fn a_cycle_is_found_through_a_re_export_a_folder_and_a_macro() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("lib.rs", "mod a; mod b; mod c; pub use a::A; pub use c::C;"),
        ("a.rs", "pub struct A(crate::b::B);"),
        ("b/mod.rs", "mod inner; pub struct B; fn f() { inner::g() }"),
        ("b/inner.rs", "use crate::A; pub fn g() { vec![A::new()]; }"),
        ("c.rs", "use crate::A; pub struct C(A);"),
    ] {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    let cycle = ["a.rs", "b/mod.rs"].map(PathBuf::from).into();
    assert_eq!(cycles(folder.path()), [cycle].into());
}
