use toolcost_analysis::budget::{Measured, Scope, changes};
use toolcost_engine::Halt;
use toolcost_engine::budget::measure;
use toolcost_field_spec::FixtureConfig;
use toolcost_tasks::airline::Airline;
use toolcost_tasks::built_ins_with;

async fn measured(extra_fields: u32) -> Measured {
    let data = FixtureConfig { extra_fields, ..FixtureConfig::default() };
    let scope =
        Scope { conditions: vec!["M-R1".into()], tasks: vec!["M1@5".into()], seed: data.seed };
    let built_ins = built_ins_with(Airline::new(data, Default::default()));
    let suite = built_ins.load("airline").unwrap();
    measure(&built_ins, &suite, scope, None, Halt::default()).await.unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn one_more_field_in_the_spec_is_named_with_its_task_and_tool() {
    let (before, after) = (measured(0).await, measured(1).await);
    assert_eq!(changes(&before.budget, &before, None), [""; 0]);

    let found = changes(&before.budget, &after, None);
    let line = |start: &str| found.iter().find(|line| line.starts_with(start));
    let fat = line("task M1@5 on M-R1-fat (scripted-expert), listFlight: result tokens").unwrap();
    assert!(fat.ends_with("; field data.attribute001 is new"), "{fat}");
    assert!(line("every task on M-R1-lean, listFlight: definition tokens").is_some());
    assert_eq!(line("task M1@5 on M-R1-lean (scripted-expert)"), None, "it asks for three fields");
}
