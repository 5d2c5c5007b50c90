//! `expected.json`: the right answers for one seed, tied to the hash of the data.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use toolcost_field_spec::{FixtureConfig, Fixtures};
use toolcost_suite::{Expected, InstanceError, Problems, Suite};

use super::generate::generate;

const FORMAT_VERSION: u32 = 1;
const FILE: &str = "expected.json";

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    fixtures: FixtureConfig,
    fixture_hash: String,
    answers: IndexMap<String, Expected>,
}

fn compute(suite: &Suite, fixtures: &Fixtures) -> Result<Stored, InstanceError> {
    let instances = suite.instances(&|draw| generate(draw, fixtures))?.into_iter();
    Ok(Stored {
        version: FORMAT_VERSION,
        fixtures: fixtures.config(),
        fixture_hash: fixtures.hash().to_owned(),
        answers: instances.map(|instance| (instance.id, instance.expected)).collect(),
    })
}

/// Fails if the suite's `expected.json` was made for this seed but from other data, or disagrees
/// with the answers computed now. Answers for other seeds are never stored.
pub fn check_stored_answers(suite: &Suite, fixtures: &Fixtures) -> Result<(), Problems> {
    let remedy = match suite.folder() {
        Some(_) => "delete the file to compute them at each run",
        None => "rewrite it with `UPDATE_EXPECT=1 cargo test -p toolcost-tasks`, then rebuild",
    };
    let refuse =
        |cause: String| Problems::whole(suite.show_file(FILE), format!("{cause}; {remedy}"));
    let Some(bytes) = suite.file(FILE).map_err(|error| refuse(error.to_string()))? else {
        return Ok(());
    };
    let stored: Stored = serde_json::from_slice(&bytes)
        .map_err(|error| refuse(format!("the expected answers are damaged: {error}")))?;
    if stored.fixtures != fixtures.config() {
        return Ok(());
    }
    if stored.fixture_hash != fixtures.hash() {
        return Err(refuse(format!(
            "the expected answers are stale: they were made from fixtures {}, and these are {}",
            stored.fixture_hash,
            fixtures.hash()
        )));
    }
    let computed = compute(suite, fixtures).map_err(|error| refuse(error.to_string()))?;
    let differs =
        |(id, now): &(&String, &Expected)| stored.answers.get(*id).is_some_and(|then| then != *now);
    match computed.answers.iter().find(differs) {
        Some((id, _)) => Err(refuse(format!("the expected answer of {id} is stale"))),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_committed_answers_are_current() {
        let fixtures = Fixtures::generate(FixtureConfig::default()).unwrap();
        let stored = compute(&crate::built_ins().load("airline").unwrap(), &fixtures).unwrap();
        let text = serde_json::to_string_pretty(&stored).unwrap() + "\n";
        expect_test::expect_file![concat!(env!("CARGO_MANIFEST_DIR"), "/airline/expected.json")]
            .assert_eq(&text);
    }
}
