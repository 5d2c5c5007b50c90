//! The committed documents are the ones that are served. `UPDATE_EXPECT=1` rewrites them.

use expect_test::expect_file;
use toolcost_field_spec::{PayloadProfile, Service};

use crate::support::{backend, get};

fn check(name: &str, served: &str) {
    expect_file![format!("{}/contracts/{name}", env!("CARGO_MANIFEST_DIR"))].assert_eq(served);
}

#[test]
fn openapi_documents_are_current_and_the_same_in_both_profiles() {
    let backend = backend();
    for service in Service::ALL {
        check(&format!("{service}.openapi.json"), &backend.documents().openapi(service));
        for profile in [PayloadProfile::Fat, PayloadProfile::Lean] {
            assert_eq!(
                get(&backend.rest(service, profile), "/openapi.json").text,
                backend.documents().openapi(service)
            );
        }
    }
    check("gateway.openapi.json", &backend.documents().gateway_openapi());
    assert_eq!(
        get(&backend.gateway(), "/openapi.json").text,
        backend.documents().gateway_openapi()
    );
}

#[test]
fn graphql_schemas_are_current() {
    let backend = backend();
    for service in Service::ALL {
        check(&format!("{service}.graphql"), &backend.documents().subgraph_sdl(service));
    }
    check("api.graphql", &backend.documents().api_sdl());
    assert_eq!(get(&backend.graph(), "/schema.graphql").text, backend.documents().api_sdl());
}
