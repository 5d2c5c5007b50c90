//! The commands and links of the manual. docs/your-api.md is followed by a test of its own.

use std::cell::LazyCell;
use std::fs;
use std::path::Path;

use itertools::Itertools;
use regex::Regex;

use crate::published::docs;
use crate::shared::{DEFAULT_RUN_OUTPUT, default_run};
use crate::support::manual::{Example, examples};
use crate::support::{Launch, Sandbox, TOOLCOST, repository, transcript};

/// Commands that serve until they are stopped, or that need a server or a key.
const NEVER_RUN: [&str; 6] = ["up", "mcp", "proxy", "health", "setup", "precheck"];
/// Words of a command that needs a key, the network, another program or a running stack.
const NEEDS_MORE: [&str; 9] = [
    "--budget",
    "--base-url",
    "--agent",
    "npx",
    "--header",
    "--stack",
    "github",
    "examples/gitea",
    "--endpoint",
];

/// The arguments of each `toolcost` in a block.
fn commands(script: &str) -> Vec<Vec<String>> {
    let lines = script.lines().flat_map(|line| line.split(" && "));
    let arguments = lines.filter_map(|line| {
        line.strip_prefix("toolcost ").or(line.strip_prefix("cargo run --release -- "))
    });
    arguments.map(|line| shlex::split(line).unwrap()).collect()
}

/// What the pages take a reader to have: a suite, a transcript and some files.
fn readers_folder() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.toolcost("init my-api").exits(0);
    let mut recent = transcript::Transcript::new("recent");
    recent.time = jiff::Timestamp::now();
    recent.ask("Which issue is the oldest?");
    recent.call("mcp__tracker__list_issues", serde_json::json!({}), &transcript::issues(0, 20));
    recent.say("It is 7003.");
    for file in ["../home/.claude/projects/shop/recent.jsonl", "logs/recent.jsonl"] {
        sandbox.write(file, recent.text());
    }
    sandbox.write("AGENTS.md", "Be brief.\nGive times in UTC.\n");
    sandbox
}

/// What the command printed. `None` if it cannot run here, and only its flags were checked.
fn try_command(sandbox: &Sandbox, words: &[String]) -> Option<String> {
    let home = sandbox.path("../home").display().to_string();
    let words = words.iter().map(|word| word.replacen('~', &home, 1)).collect_vec();
    if NEVER_RUN.contains(&words[0].as_str())
        || words.iter().any(|word| NEEDS_MORE.contains(&word.as_str()))
    {
        let own = words.iter().take_while(|word| *word != "--");
        sandbox.toolcost("").args(own).arg("--help").exits(0);
        None
    } else if words == ["run"] {
        Some(default_run().read(DEFAULT_RUN_OUTPUT))
    } else {
        let folder = Path::new(TOOLCOST).parent().unwrap();
        Some(sandbox.toolcost("").env("PATH", folder).args(&words).exits(0).stdout)
    }
}

#[test]
fn every_command_of_the_manual_prints_what_is_shown_or_at_least_has_flags_that_exist() {
    let (mut ran, mut shown) = (0, 0);
    for path in docs().iter().filter(|path| !path.ends_with("your-api.md")) {
        let (page, sandbox) = (fs::read_to_string(path).unwrap(), LazyCell::new(readers_folder));
        for example @ Example { script, output } in examples(&page) {
            let all = commands(script);
            let printed = all.iter().filter_map(|words| try_command(&sandbox, words)).collect_vec();
            example.assert_printed(&printed.concat());
            ran += printed.len();
            shown += usize::from(output.is_some());
        }
    }
    assert!(ran >= 20 && shown >= 8, "only {ran} commands ran, and {shown} show their output");
    Sandbox::new().toolcost("run --no-such-flag --help").exits(2);
}

/// The anchors that GitHub gives a page's headings.
fn anchors(page: &str) -> Vec<String> {
    let prose = page.split("```").step_by(2).flat_map(str::lines);
    let headings =
        prose.filter_map(|line| line.strip_prefix('#')?.trim_start_matches('#').strip_prefix(' '));
    let is_kept = |c: &char| c.is_alphanumeric() || " -_".contains(*c);
    let anchor =
        |heading: &str| heading.to_lowercase().chars().filter(is_kept).join("").replace(' ', "-");
    headings.map(anchor).collect()
}

#[test]
fn every_link_of_the_manual_leads_to_a_file_and_a_heading() {
    let link = Regex::new(r"\]\(([^)#:]*)(?:#([^)]+))?\)").unwrap();
    let examples =
        ["gitea", "netbox"].map(|name| repository(&format!("examples/{name}/README.md")));
    let mut broken = Vec::new();
    for path in docs().into_iter().chain(examples) {
        for found in link.captures_iter(&fs::read_to_string(&path).unwrap()) {
            let target = match &found[1] {
                "" => path.clone(),
                file => path.parent().unwrap_or(Path::new("")).join(file),
            };
            let has_heading = |wanted: &str| {
                anchors(&fs::read_to_string(&target).unwrap()).iter().any(|anchor| anchor == wanted)
            };
            if !target.exists() || found.get(2).is_some_and(|anchor| !has_heading(anchor.as_str()))
            {
                broken.push(format!("{}: {}", path.display(), &found[0]));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
