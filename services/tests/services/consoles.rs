//! The pages for people: what they offer must work on the service that offers it.

use std::collections::HashMap;

use axum::Router;
use serde_json::json;
use toolcost_field_spec::PayloadProfile::{Fat, Lean};
use toolcost_field_spec::{FixtureConfig, Service};
use toolcost_services::{Backend, BackendConfig};
use url::form_urlencoded;

use crate::support::{backend, fixtures, get, open, query_with};

/// Each text that stands between these two.
fn between<'a>(html: &'a str, start: &'a str, end: &'a str) -> impl Iterator<Item = &'a str> {
    html.split(start).skip(1).filter_map(move |rest| rest.split(end).next())
}

fn values(link: &str) -> HashMap<String, String> {
    form_urlencoded::parse(link.replace("&#38;", "&").as_bytes()).into_owned().collect()
}

fn rest_apis(backend: &Backend) -> Vec<Router> {
    let padded = Service::ALL.map(|service| [Fat, Lean].map(|own| backend.rest(service, own)));
    padded.into_iter().flatten().chain([backend.gateway()]).collect()
}

fn graphs(backend: &Backend) -> Vec<Router> {
    Service::ALL
        .map(|service| backend.subgraph(service))
        .into_iter()
        .chain([backend.graph()])
        .collect()
}

#[test]
fn every_rest_example_finds_data_and_every_listed_field_is_accepted() {
    let other_seed = fixtures(FixtureConfig { seed: 2, ..FixtureConfig::default() });
    let (mut examples, mut names) = (0, 0);
    for api in [backend(), open(BackendConfig::new(other_seed))].iter().flat_map(rest_apis) {
        for section in between(&get(&api, "/docs").text, "<section", "</section>") {
            let path = between(section, "data-path=\"", "\"").next().unwrap();
            let target = |mut values: HashMap<String, String>| {
                let path = path.replace("{id}", &values.remove("id").unwrap_or_default());
                form_urlencoded::Serializer::for_suffix(format!("{path}?"), path.len() + 1)
                    .extend_pairs(values)
                    .finish()
            };
            let links = between(section, "<a href=\"#", "\"");
            let links: Vec<_> = links.map(|link| values(link.split_once('?').unwrap().1)).collect();
            for example in &links {
                let data = get(&api, &target(example.clone())).data();
                assert!(data.is_object() || data[0].is_object(), "{path} {example:?}");
                examples += 1;
            }
            for name in between(section, "<th scope=\"row\"><code>", "<") {
                let mut values = links[0].clone();
                values.insert("fields".into(), name.into());
                get(&api, &target(values)).data();
                names += 1;
            }
        }
    }
    assert!(examples > 100 && names > 1000, "{examples} examples, {names} names");
}

#[test]
fn the_rest_page_says_what_the_running_profile_does_with_fields() {
    let [fat, lean] =
        [Fat, Lean].map(|own| get(&backend().rest(Service::Fleet, own), "/docs").text);
    assert!(fat.contains("Ignored in the fat profile") && !fat.contains("Return only these"));
    assert!(lean.contains("Return only these") && !lean.contains("Ignored in the fat profile"));
}

#[test]
fn every_graphql_example_runs() {
    for graph in graphs(&backend()) {
        let page = get(&graph, "/graphql").text;
        let examples: Vec<_> = between(&page, "<a href=\"#", "\"").map(values).collect();
        assert!(!examples.is_empty() && page.contains("<summary>Query</summary>"));
        for example in examples {
            let variables = serde_json::from_str(&example["variables"]).unwrap_or(json!({}));
            let data = query_with(&graph, &example["query"], variables).data();
            assert!(data.as_object().unwrap().values().all(|root| root.is_object()), "{data}");
        }
    }
}

#[test]
fn no_console_names_anything_to_load() {
    let backend = backend();
    let rest = rest_apis(&backend).into_iter().map(|api| get(&api, "/docs").text);
    for page in rest.chain(graphs(&backend).iter().map(|graph| get(graph, "/").text)) {
        for word in [" src=", "@import", "url(", "stylesheet", "import ", "href=\"http"] {
            assert!(!page.contains(word), "{word}");
        }
    }
}
