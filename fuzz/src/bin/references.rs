//! Files that refer to each other are refused or give sound tools, and nothing outside their folder
//! is read. Each line of the input is a file: `a`, `b`, `c` and `d/e`.
#![no_main]

use std::fs;
use std::sync::LazyLock;

use tempfile::TempDir;
use toolcost_fuzz::RUNTIME;
use toolcost_mcp_servers::{Options, Spec};

const NAMES: [&str; 4] = ["a", "b", "c", "d/e"];

/// With the process's id in it, no input can hold this by itself.
static SECRET: LazyLock<String> =
    LazyLock::new(|| format!("outside-{}-the-folder", std::process::id()));

static ROOT: LazyLock<TempDir> = LazyLock::new(|| {
    let root = TempDir::new().unwrap();
    fs::create_dir_all(root.path().join("api/d")).unwrap();
    fs::write(root.path().join("x"), format!("description: {}", *SECRET)).unwrap();
    root
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let folder = ROOT.path().join("api");
    for (name, content) in NAMES.iter().zip(text.lines().chain(std::iter::repeat(""))) {
        fs::write(folder.join(name), content).unwrap();
    }
    let loaded =
        RUNTIME.block_on(Spec::load(folder.join("a").to_str().unwrap(), &Options::default()));
    assert!(!format!("{loaded:?}").contains(&*SECRET));
    if let Ok(spec) = loaded {
        toolcost_fuzz::check_tools(spec);
    }
});
