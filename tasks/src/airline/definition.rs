//! What the airline adds to the suite format.

use include_dir::{Dir, include_dir};
use strum::VariantArray;
use toolcost_suite::{BuiltInApi, Definition, Generator};

use super::questions::Topic;

pub(super) const NAME: &str = "airline";
static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/airline");

/// The three REST services.
pub(super) const SERVICES: BuiltInApi = BuiltInApi { has_profiles: true, ..api("airline") };
/// The REST gateway, which can expand relations.
pub(super) const REST_GATEWAY: BuiltInApi = api("airline-gateway");
pub(super) const GRAPH: BuiltInApi = BuiltInApi { uses_gateway: true, ..api("airline") };
pub(super) const SHAPED_OVER_REST: BuiltInApi = api("rest");
pub(super) const SHAPED_OVER_GRAPH: BuiltInApi =
    BuiltInApi { uses_gateway: true, ..api("graphql") };

const fn api(name: &'static str) -> BuiltInApi {
    BuiltInApi { suite: NAME, name, has_profiles: false, uses_gateway: false }
}

pub(super) fn definition() -> Definition {
    let generator = |topic: &Topic| Generator {
        suite: NAME,
        name: topic.into(),
        sizes: Some(topic.sizes()),
        placeholders: topic.placeholders(),
    };
    Definition {
        name: NAME,
        alias: "phase2",
        files: &FILES,
        rest_apis: &[SERVICES, REST_GATEWAY],
        graph_apis: &[GRAPH],
        shaped_backends: &[SHAPED_OVER_REST, SHAPED_OVER_GRAPH],
        generators: Topic::VARIANTS.iter().map(generator).collect(),
    }
}
