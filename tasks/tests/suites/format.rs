//! Suites as users write them.

use std::fs;

use expect_test::{expect, expect_file};
use serde_json::json;
use toolcost_suite::kind::{ConditionKind, OpenApi, RestApi, StdioServer};
use toolcost_suite::{Expected, Instance, Script, Suite};

use crate::support::{BUILT_INS, folder, load, no_generator, refusal};

const SHOP: &str = "\
# Our shop.
version: 1
name: shop
tolerance: 5%
conditions:
  - id: tools
    openapi:
      spec: api/openapi.yaml
      base_url: ${SHOP_URL:-http://127.0.0.1:8000}
      mode: tools
      tags: orders
    headers:
      Authorization: Bearer ${SHOP_TOKEN}
  - id: theirs
    command: [npx, shop-mcp, --port, 8080]
    tool_kinds: { find_endpoint: discovery }
    unable: { late: no tool lists orders }
tasks:
  - id: buyer
    prompt: |
      Who bought order 7?
    expected:
      values: { name: Zoë Müller, country: NO, zip: 0150, total: 12.5, tags: [new], vip: false }
  - id: late
    prompt: Which orders are late?
    expected:
      set: [7, 0012]
";

fn instances(suite: &Suite) -> Vec<Instance> {
    suite.instances(&no_generator).unwrap()
}

fn complaints(text: &str) -> String {
    let folder = folder(&[("suite.yaml", text)]);
    refusal(&folder, &load(folder.path()).unwrap_err()) + "\n"
}

#[test]
fn a_users_suite_loads_whole() {
    let folder = folder(&[("suite.yaml", SHOP)]);
    let suite = load(folder.path()).unwrap();
    assert_eq!(suite.tolerance, Some(0.05));
    let ConditionKind::OpenApi(OpenApi { api: RestApi::Own(api), .. }) = &suite.conditions[0].kind
    else {
        panic!()
    };
    assert_eq!(
        api.spec.resolve_with(|_| None).unwrap(),
        folder.path().join("api/openapi.yaml").to_str().unwrap()
    );
    assert_eq!(api.base_url.resolve_with(|_| None).unwrap(), "http://127.0.0.1:8000");
    assert_eq!(
        api.headers["Authorization"].resolve_with(|_| Some("t".into())).unwrap(),
        "Bearer t"
    );
    assert_eq!(api.tags, ["orders"]);
    let ConditionKind::StdioServer(StdioServer(program)) = &suite.conditions[1].kind else {
        panic!()
    };
    assert_eq!(program.command[3].to_string(), "8080");

    let [buyer, late] = &instances(&suite)[..] else { panic!() };
    let values = json!({ "name": "Zoë Müller", "country": "NO", "zip": "0150", "total": 12.5, "tags": ["new"], "vip": false });
    assert_eq!(buyer.expected, Expected::Values { values: values.as_object().unwrap().clone() });
    assert_eq!(
        late.expected,
        Expected::Set { members: vec!["7".into(), "0012".into()], among: vec![] }
    );
    expect![[r#"
        Who bought order 7?

        End your reply with one JSON value of this shape:
        {"name": <string>, "country": <string>, "zip": <string>, "total": <number>, "tags": [<string>, ...], "vip": <true or false>}"#]].assert_eq(&buyer.prompt);
}

#[test]
fn a_file_as_editors_save_it_gives_the_same_suite() {
    let clean = folder(&[("suite.yaml", SHOP)]);
    let clean = instances(&load(clean.path()).unwrap());
    let utf16 = format!("\u{feff}{SHOP}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [
        format!("\u{feff}{}", SHOP.replace('\n', "\r\n")).into_bytes(),
        format!("---\n{}\n\n...\n", SHOP.replace("mode: tools", "mode: Tools  # why not"))
            .into_bytes(),
        SHOP.replace("late?", "late? # so far").trim_end().as_bytes().to_vec(),
        utf16,
    ] {
        let folder = folder(&[]);
        fs::write(folder.path().join("suite.yml"), bytes).unwrap();
        assert_eq!(instances(&load(folder.path()).unwrap()), clean);
        assert_eq!(instances(&load(folder.path().join("suite.yml")).unwrap()), clean);
    }
}

#[test]
fn a_file_that_cannot_be_read_is_refused_with_place_and_cause() {
    let broken = [
        String::new(),
        SHOP.replace("version: 1\n", ""),
        SHOP.replace("version: 1", "version: 3\nnew_key: 1"),
        SHOP.replace("version: 1", "version: one"),
        SHOP.replace("version: 1", "version:\u{a0}1"),
        SHOP.replace("name: shop", "name:"),
        SHOP.replace("base_url", "baseUrl"),
        SHOP.replace("mode: tools", "mode: tool"),
        SHOP.replace("      mode", "\tmode"),
        SHOP.replace("[npx, shop-mcp, --port, 8080]", "npx shop-mcp"),
        SHOP.replace("Which orders are late?", "Late: which orders?"),
        SHOP.replace("Which orders are late?", "Is order #7 late?"),
        SHOP.replace("name: shop", "name: shop\nname: again"),
        SHOP.replace("    prompt: Which orders are late?\n", ""),
        SHOP.replace("[new]", &format!("{}{}", "[".repeat(5000), "]".repeat(5000))),
        SHOP.to_owned() + &"#".repeat(5 << 20),
    ];
    expect![[r#"
        suite.yaml: the file is empty; it needs at least `version: 2`
        suite.yaml: `version` is missing; add `version: 2`
        suite.yaml:2:10: this toolcost reads such a file up to version 2, not version 3; upgrade toolcost
        suite.yaml:2:10: "one" is not a version; write a whole number, such as 1
        suite.yaml:2:1: expected mapping start; this line holds a no-break space, so retype its spaces
        suite.yaml:3:5: null is not allowed here; give this key a value
        suite.yaml:9:7: unknown field `baseUrl`, expected one of `mode`, `spec`, `base_url`, `api`, `tags`, `paths`, `omit_parameters`, `allow_writes`
        suite.yaml:10:13: "tool" is not one of tools, discovery, bare, code, skill
        suite.yaml:9:17: while scanning a plain scalar, found a tab; indent with spaces
        suite.yaml:15:14: write "npx shop-mcp" as a list: [first, second]
        suite.yaml:25:17: mapping values are not allowed in this context; quote text that holds `: `, and check the indentation
        suite.yaml:25:13: ` #` starts a comment, which cuts this prompt short; quote it
        suite.yaml:4:1: duplicate mapping key `name` is not allowed here
        suite.yaml:24:5: missing field `prompt`
        suite.yaml:23:332: recursion limit exceeded; nest at most 64 levels deep
        suite.yaml: the file is over the limit of 4 MiB
    "#]].assert_eq(&broken.map(|text| complaints(&text)).concat());
}

#[test]
fn a_file_in_a_legacy_encoding_is_refused_with_the_remedy() {
    let folder = folder(&[]);
    let latin_1: Vec<u8> = SHOP.chars().map(|c| c as u8).collect();
    fs::write(folder.path().join("suite.yaml"), latin_1).unwrap();
    let message = load(folder.path()).unwrap_err().to_string();
    assert!(message.ends_with("save it as UTF-8"), "{message}");
}

#[test]
fn every_problem_of_a_readable_file_is_reported_at_once() {
    let text = "\
version: 1
name: ../up
id_pattern: '[a-'
tolerance: 0.05
conditions:
  - id: a
    url: localhost:8000
    env: { A: b }
  - id: A
    unable: { T9: nothing }
  - id: both
    url: http://127.0.0.1:1/${TOKEN
    command: []
  - id: ops
    graphql: { endpoint: 'http://127.0.0.1:1', mode: operations, operations: missing }
  - id: half
    openapi: { spec: x.json, mode: bare }
tasks:
  - id: T1
    prompt: ' '
    expected: { set: [a, a], among: [b] }
    sizes: [5]
  - id: T2
    prompt: Which?
    expected:
      records:
        - { id: 1 }
        - { id: 1 }
        - { name: x }
  - id: T3
    prompt: Which?
    generator: currency
    sizes: [1]
  - id: T4
    prompt: Which?
    expected: { verdicts: {} }
    facts: { x: { a: 1 } }
  - id: T5
    prompt: Which?
";
    expect![[r#"
        suite.yaml:2:7: the name "../up" names a folder: use up to 64 unaccented letters, digits, `-`, `_` and `.`, and start with a letter or digit
        suite.yaml:3:13: id_pattern is not a regular expression: unclosed character class
        suite.yaml:4:12: 0.05 is ambiguous; write 0.05% or 5%
        suite.yaml:7:10: "localhost:8000" is not a URL that starts with http:// or https://
        suite.yaml:8:10: `env` applies only to `command` and `cli`; did you mean `headers`?
        suite.yaml:9:5: the condition A needs one of `openapi`, `graphql`, `apollo`, `command`, `url`, `cli`, `shaped`
        suite.yaml:9:9: the condition id "A" is used twice
        suite.yaml:10:19: unknown task "T9"; the suite has T1, T2, T3, T4, T5
        suite.yaml:11:5: the condition both has `command` and `url`; keep one
        suite.yaml:12:10: a `${` is never closed; close it, or write `$${` for the plain text
        suite.yaml:13:14: the command is empty; list the program and its arguments
        suite.yaml:15:78: cannot read missing: No such file or directory (os error 2)
        suite.yaml:17:14: `openapi` needs both `spec` and `base_url`
        suite.yaml:20:13: the prompt is empty
        suite.yaml:21:15: "a" is in `set` twice
        suite.yaml:21:15: "a" is in `set` but not in `among`
        suite.yaml:22:12: sizes need one of the airline's generators
        suite.yaml:28:11: two records have id 1; set `key` to a field that tells them apart
        suite.yaml:29:11: this record lacks the key "id"
        suite.yaml:31:13: this generator's prompt must contain {now} and {flights}
        suite.yaml:33:12: this question takes sizes from 3 to 500, not 1
        suite.yaml:36:15: the expected answer is empty, so an agent that did nothing would pass
        suite.yaml:37:12: `facts` names "x"; the expected answer has []
        suite.yaml:38:5: the task T5 needs one of `expected`, `generator`
    "#]].assert_eq(&complaints(text));
    let compare = "compare: { baseline: tool, families: { ours: [tools, mine] } }\n";
    expect![[r#"
        suite.yaml:3:7: toolcost keeps other results under this name; choose another
        suite.yaml:28:10: `compare` names the cell "tool"; the suite has tools, theirs
        suite.yaml:28:10: `compare` names the condition "mine"; the suite has tools, theirs
    "#]]
    .assert_eq(&complaints(&(SHOP.replace("name: shop", "name: Published") + compare)));
}

#[test]
fn built_in_suites_have_aliases_and_an_unknown_name_lists_them() {
    assert_eq!(load("Phase2").unwrap().name, "airline");
    let message = load("airlines").unwrap_err().to_string();
    assert!(
        message.starts_with("airlines: no such suite") && message.contains("(airline"),
        "{message}"
    );
}

#[test]
fn the_examples_in_the_manual_load() {
    let blocks = |name: &str| -> Vec<String> {
        let page = fs::read_to_string(format!("{}/../docs/{name}.md", env!("CARGO_MANIFEST_DIR")));
        let page = page.unwrap();
        let starts = page.split("```yaml\n").skip(1);
        starts.filter_map(|rest| Some(rest.split_once("```")?.0.to_owned())).collect()
    };
    let [graph, ours, packaged, writing] = &blocks("more-designs")[..] else { panic!() };
    let [reads, script] = &blocks("reference/scripts")[..] else { panic!() };
    let writing = format!("version: 2\nname: writing\n{writing}{reads}");
    let files = [("suite.yaml", writing.as_str()), ("checks/late.js", ""), ("api.yaml", "")];
    assert!(load(folder(&files).path()).unwrap().reset.is_some());

    let lean = blocks("lean").concat();
    let task = "{id: buyer, prompt: Who?, expected: {set: [1]}}";
    let suite = format!(
        "version: 2\nname: shop\nconditions:\n{graph}{ours}{packaged}{lean}tasks: [{task}]"
    );
    let files =
        [("suite.yaml", suite.as_str()), ("api.yaml", ""), ("scripts/graph/buyer.yaml", script)];
    assert_eq!(load(folder(&files).path()).unwrap().conditions.len(), 7);
}

#[test]
fn the_published_schemas_are_current() {
    expect_file!["../../suite.schema.json"].assert_eq(&Suite::json_schema(&BUILT_INS.vocabulary()));
    expect_file!["../../script.schema.json"].assert_eq(&Script::json_schema());
}
