//! Documents that are spread over several files.

use std::path::Path;

use axum::{http::StatusCode, response::IntoResponse, response::Redirect};
use serde_json::json;
use toolcost_mcp_servers::{LoadError, OpenApiMode, Options, Spec, ToolSet};

use crate::support::{Api, Tools, assert_has, names, ok, rest_of, schema_of, uncalled, writable};

const FILES: [(&str, &str); 8] = [
    (
        "api.yaml",
        "openapi: 3.0.3\npaths: {$ref: paths/index.yaml}\ncomponents:\n  schemas: {$ref: schemas/index.yaml}",
    ),
    (
        "paths/index.yaml",
        "/pets/{id}:\n  get: {$ref: get%20pet.yaml}\n  parameters: {$ref: '../shared.json#/ids'}\n/pets: {$ref: '../shared.json#/paths/~1pets'}",
    ),
    (
        "paths/get pet.yaml",
        "operationId: getPet\ndescription: {$ref: about.md}\nresponses:\n  200:\n    content:\n      application/json:\n        schema: {$ref: '../api.yaml#/components/schemas/Pet'}\n        example: {$ref: never-read.json}",
    ),
    ("paths/about.md", "Gives: one pet."),
    (
        "shared.json",
        r##"{"ids": [{"$ref": "#/id"}], "id": {"name": "id", "in": "path", "schema": {"type": "integer"}},
        "paths": {"/pets": {"post": {"operationId": "addPet", "requestBody": {"content": {"application/json": {"schema": {"$ref": "schemas/Pet.yaml"}}}}}}}}"##,
    ),
    ("schemas/index.yaml", "Pet: {$ref: Pet.yaml}\nUnreached: {type: string}"),
    (
        "schemas/Pet.yaml",
        "\u{feff}properties:\r\n  example: {$ref: 'people/Pet.yaml'}\r\n  mother: {$ref: '#'}",
    ),
    ("schemas/people/Pet.yaml", "{properties: {pets: {type: array, items: {$ref: ../Pet.yaml}}}}"),
];

async fn load(place: &str, mode: OpenApiMode) -> Result<Tools, LoadError> {
    rest_of(Spec::load(place, &Options::default()).await?, &uncalled(), mode, &writable())
}

fn write(folder: &Path, name: &str, text: &str) -> String {
    let path = folder.join(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(&path, text).unwrap();
    path.display().to_string()
}

/// A document whose operation `bad` is this reference, beside one that is sound if `with_good`.
fn referring(reference: &str, with_good: bool) -> String {
    let mut paths = json!({"/bad": {"get": {"$ref": reference}}});
    if with_good {
        paths["/good"] = json!({"get": {"operationId": "good"}});
    }
    json!({"openapi": "3.1.0", "paths": paths}).to_string()
}

#[tokio::test]
async fn a_reference_is_followed_wherever_it_stands_in_a_folder_or_on_an_origin() {
    let folder = tempfile::tempdir().unwrap();
    let [file, ..] = FILES.map(|(name, text)| write(folder.path(), name, text));
    let site = Api::start(|seen| {
        let name = seen.line.trim_start_matches("GET /v2/").replace("%20", " ");
        match FILES.iter().find(|(known, _)| *known == name) {
            Some((_, text)) => text.into_response(),
            None => Redirect::to("/v2/api.yaml").into_response(),
        }
    })
    .await;
    for place in [file, format!("{}latest", site.url)] {
        let tools = load(&place, OpenApiMode::Tools).await.unwrap();
        assert_eq!(names(&*tools), ["getPet", "addPet"]);
        assert_eq!(tools.tools()[0].description, "Gives: one pet.");
        assert_eq!(schema_of(&tools, "getPet")["properties"]["id"], json!({"type": "integer"}));
        assert_has(
            schema_of(&tools, "addPet"),
            r#""pets":{"type":"array","items":{"description":"Another Pet,"#,
        );
        let tools = load(&place, OpenApiMode::Discovery).await.unwrap();
        assert_eq!(
            ok(&tools, "openapi_describe", json!({"names": ["Unreached"]})).await,
            "Unreached = string"
        );
        let described = ok(&tools, "openapi_describe", json!({"names": ["getPet"]})).await;
        assert_has(
            described,
            "returns: Pet\n\nPet {\n  example?: Pet_2\n  mother?: Pet\n}\n\nPet_2 {\n  pets?: Pet[]\n}",
        );
    }
    assert_eq!(site.seen().len(), 2 * (FILES.len() + 1), "each file once: {:?}", site.lines());
}

#[tokio::test]
async fn a_reference_that_leaves_the_folder_or_leads_nowhere_costs_only_its_operation() {
    let (root, other) = (tempfile::tempdir().unwrap(), Api::echo().await);
    let outside = write(root.path(), "outside.yaml", "operationId: secret");
    write(root.path(), "api/broken.yaml", "a: [");
    write(root.path(), "api/loop.yaml", "$ref: loop.yaml");
    write(root.path(), "api/nested.yaml", "responses: {200: {$ref: nested.yaml}}");
    let leaves = "leaves the document's folder";
    let mut cases = vec![
        ("../outside.yaml".to_owned(), leaves),
        ("a/%2e%2e/%2e%2e/outside.yaml".into(), leaves),
        ("..%2Foutside.yaml".into(), leaves),
        (format!("file://{outside}"), leaves),
        (outside.clone(), leaves),
        (format!("{}op.yaml", other.url), leaves),
        ("gone.yaml".into(), "names a file that is not there"),
        ("broken.yaml".into(), "not valid YAML"),
        ("nested.yaml#/gone".into(), "points to nothing"),
        ("loop.yaml".into(), "only to further references"),
        ("nested.yaml".into(), "\"nested.yaml\" in nested.yaml leads back to itself"),
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&outside, root.path().join("api/link.yaml")).unwrap();
        cases.push(("link.yaml".into(), leaves));
    }
    for (reference, cause) in cases {
        let load = async |with_good| {
            load(
                &write(root.path(), "api/api.json", &referring(&reference, with_good)),
                OpenApiMode::Tools,
            )
            .await
        };
        assert_eq!(names(&*load(true).await.unwrap()), ["good"], "{reference}");
        let message = load(false).await.err().unwrap();
        assert_has(&message, "at #/paths/~1bad/get: the $ref");
        assert_has(message, cause);
    }
    assert!(other.seen().is_empty());
}

#[tokio::test]
async fn a_document_from_a_url_reaches_no_other_origin_and_no_file() {
    let (folder, other) = (tempfile::tempdir().unwrap(), Api::echo().await);
    let file = write(folder.path(), "op.yaml", "operationId: secret");
    for (reference, cause) in [
        (format!("{}op.yaml", other.url), "leaves the document's origin"),
        (format!("file://{file}"), "leaves the document's origin"),
        ("moved.yaml".into(), "redirect was not followed"),
        ("gone.yaml".into(), "HTTP 404"),
        ("api.json?part=b#/paths".into(), "has a query"),
    ] {
        let elsewhere = other.url.clone();
        let site = Api::start(move |seen| match seen.line.as_str() {
            "GET /api.json" => referring(&reference, false).into_response(),
            "GET /moved.yaml" => Redirect::to(elsewhere.as_str()).into_response(),
            _ => StatusCode::NOT_FOUND.into_response(),
        })
        .await;
        assert_has(
            load(&format!("{}api.json", site.url), OpenApiMode::Tools).await.err().unwrap(),
            cause,
        );
    }
    assert!(other.seen().is_empty());
}

#[tokio::test]
async fn files_that_multiply_nest_or_never_end_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let levels = |count: usize, level: &dyn Fn(serde_json::Value) -> serde_json::Value| {
        let all =
            (0..count).map(|n| (n.to_string(), level(json!({"$ref": format!("#/{}", n + 1)}))));
        all.chain([(count.to_string(), json!("x".repeat(10_000)))])
            .collect::<serde_json::Value>()
            .to_string()
    };
    write(folder.path(), "wide.json", &levels(30, &|next| json!({"a": next, "b": next})));
    write(folder.path(), "deep.json", &levels(200, &|next| json!({"a": next})));
    for (reference, cause) in [
        ("wide.json#/0", "larger than the limit of 64 MiB"),
        ("deep.json#/0", "limit of 128 levels"),
    ] {
        let place = write(folder.path(), "api.json", &referring(reference, true));
        assert_has(load(&place, OpenApiMode::Tools).await.err().unwrap(), cause);
    }
    let endless = Api::start(|seen| match seen.line.as_str() {
        "GET /api.json" => referring("a/op", true).into_response(),
        _ => r#"{"tags": {"$ref": "a/op"}}"#.into_response(),
    })
    .await;
    assert_has(
        load(&format!("{}api.json", endless.url), OpenApiMode::Tools).await.err().unwrap(),
        "more than 32 files in a row",
    );
}
