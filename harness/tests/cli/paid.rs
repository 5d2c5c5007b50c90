//! What stands between a call and money spent, and what keeps paid runs comparable.

use crate::support::provider::{Call, Provider};
use crate::support::{Launch, Sandbox, repository};

const PAID: &str = "run --model claude-haiku-4-5 --conditions M-G2 --tasks M1@1";

#[test]
fn a_paid_run_shows_its_plan_and_estimate_and_needs_a_yes() {
    let (sandbox, provider) = (Sandbox::new(), Provider::start(Call::usual));
    let printed = provider.toolcost(&sandbox, PAID).exits(2);
    for said in ["3 runs, 3 of each, paid", "no ceiling", "--yes"] {
        assert!(printed.stderr.contains(said), "{}", printed.stderr);
    }
    let dry = provider.toolcost(&sandbox, &format!("{PAID} --dry-run --reps 1000")).exits(0).stdout;
    assert!(provider.calls().is_empty() && sandbox.runs().is_empty());

    sandbox.toolcost("run --model scripted-expert --conditions M-G2 --tasks M1@1").exits(0);
    let one: f64 = sandbox.rows("airline")[0]["cost_usd"].parse().unwrap();
    assert!(dry.contains(&format!("about ${:.2} if", 1000.0 * one)), "{one} {dry}");
}

#[test]
fn a_finished_paid_run_is_never_made_again() {
    let (sandbox, provider) = (Sandbox::new(), Provider::start(Call::usual));
    provider.run(&sandbox, "").exits(0);
    let (calls, first) = (provider.calls().len(), sandbox.only_run().log());
    assert!(provider.run(&sandbox, "--reps 2").exits(0).stderr.contains("are kept: 1."));
    assert_eq!(provider.calls().len(), 2 * calls);
    assert_eq!(sandbox.runs()[0].log().calls, first.calls);
}

#[test]
fn runs_with_other_fixtures_prompts_or_tools_are_not_mixed_in() {
    let (sandbox, provider) = (Sandbox::new(), Provider::start(Call::usual));
    sandbox.command("cp").arg("-r").arg(repository("tasks/airline")).arg("copy").exits(0);
    provider.run(&sandbox, "--suite copy").exits(0);
    let calls = provider.calls().len();
    let manifest = sandbox.only_run().0.join("run.json");
    for (file, old, new, what) in [
        (manifest.to_str().unwrap(), "\"fixtures\": \"", "\"fixtures\": \"0", "other fixtures"),
        ("copy/suite.yaml", "do not guess", "never guess", "other prompts"),
        (
            "copy/operations/screens/CrewDetail.graphql",
            "CrewDetail",
            "Person",
            "other tool surfaces",
        ),
    ] {
        let original = sandbox.read(file);
        sandbox.write(file, original.replace(old, new));
        let printed = provider.run(&sandbox, "--suite copy --reps 2").exits(2);
        assert!(printed.stderr.contains(what), "{}", printed.stderr);
        sandbox.write(file, original);
    }
    assert_eq!((provider.calls().len(), sandbox.runs().len()), (calls, 1));
}
