//! examples/gitea, on a real Gitea and a third party's MCP server.

use std::fs;

use crate::support::example::Example;
use crate::support::repository;

#[test]
fn the_scripts_prove_their_answers_with_no_unused_field_and_spoiled_ones_fail() {
    Example::start("gitea", 3000).check();
}

#[test]
fn eight_tasks_on_four_packagings_take_under_120_lines() {
    let files = fs::read_dir(repository("examples/gitea/scripts")).unwrap();
    let paths = files.map(|file| file.unwrap().path());
    let scripts: Vec<_> = paths.filter(|path| path.extension() == Some("js".as_ref())).collect();
    let lines = scripts.iter().map(|path| fs::read_to_string(path).unwrap().lines().count());
    assert_eq!(scripts.len(), 8);
    assert!(lines.sum::<usize>() < 120);
}
