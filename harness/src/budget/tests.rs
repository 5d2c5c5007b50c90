use std::sync::Arc;

use toolcost_field_spec::FixtureConfig;
use toolcost_tasks::Suite;

use super::*;

async fn measured(extra_fields: u32) -> Measured {
    let data = FixtureConfig { extra_fields, ..FixtureConfig::default() };
    let scope =
        Scope { conditions: vec!["M-R1".into()], tasks: vec!["M1@5".into()], seed: data.seed };
    measure(&Arc::new(Suite::load("airline").unwrap()), scope, data).await.unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn one_more_field_in_the_spec_is_named_with_its_task_and_tool() {
    let (before, after) = (measured(0).await, measured(1).await);
    assert_eq!(changes(&before.budget, &before, None), [""; 0]);

    let found = changes(&before.budget, &after, None).join("\n");
    expect_test::expect![[r#""#]].assert_eq(&found);
}
