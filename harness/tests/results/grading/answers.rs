//! Cheap answers must not pass.

use serde_json::{Value, json};
use toolcost_analysis::metrics::Outcome;
use toolcost_analysis::observed::EndReason;
use toolcost_analysis::record::Run;
use toolcost_suite::Expected;

use super::*;

fn marks(run: &Run) -> (Outcome, Option<f64>, Option<bool>) {
    let figures = figures(run);
    (figures.outcome, figures.answer_f1, figures.answer_grounded)
}

#[test]
fn every_scripted_answer_is_right_grounded_and_free_of_doubt() {
    for run in RECORDED.1.iter().filter(|run| !run.log.calls.is_empty()) {
        let name = run.folder.path().display();
        assert_eq!(
            marks(run),
            (Outcome::Correct, Some(1.0), Some(true)),
            "{name}: {:?}",
            figures(run).detail
        );
        assert_eq!(flags(run), [""; 0], "{name}");
    }
}

#[test]
fn an_empty_answer_fails_every_task() {
    for (task, empty) in [("M1@5", "[]"), ("M2@1", "{}"), ("M3@5", "{}"), ("M4@20", "[]")] {
        let (outcome, f1, _) = marks(&answering(recorded(EXPERT, "M-G1", task), empty));
        assert_eq!((outcome, f1), (Outcome::Wrong, Some(0.0)), "{task}");
    }
}

#[test]
fn all_yes_fails() {
    let run = recorded(EXPERT, "M-G1", "M3@5");
    let all_yes: Value = answer_of(&run).as_object().unwrap().keys().map(|id| (id, true)).collect();
    let (outcome, f1, _) = marks(&answering(run, all_yes));
    assert_eq!((outcome, f1), (Outcome::Wrong, Some(0.0)));
}

#[test]
fn listing_everything_fails_and_scores_what_a_constant_does() {
    let run = recorded(EXPERT, "M-G1", "M4@20");
    let Expected::Set { among, .. } = run.task.expected.clone() else { panic!("M4 is a set") };
    let figures = figures(&answering(run, json!(among)));
    assert_eq!(figures.correct, Some(false));
    assert_eq!(figures.answer_f1, figures.best_constant_f1);
}

#[test]
fn a_truncated_answer_is_unparsable_which_is_not_wrong() {
    let run = recorded(EXPERT, "M-G1", "M1@5");
    let whole = answer_of(&run).to_string();
    let cut = figures(&answering(run, &whole[..whole.len() * 3 / 4]));
    assert_eq!((cut.outcome, cut.correct, cut.answer_f1), (Outcome::Unparsable, Some(false), None));
    assert_eq!((cut.stop_cause, cut.pass_through_tokens), (None, None));
}

#[test]
fn an_invented_value_is_wrong_and_ungrounded() {
    let run = recorded(EXPERT, "M-G1", "M1@5");
    let mut answer = answer_of(&run);
    answer[0]["gate"] = json!("Z99");
    let run = answering(run, answer);
    assert_eq!(marks(&run), (Outcome::Wrong, Some(0.9), Some(false)));
    assert_eq!(figures(&run).detail.unwrap(), r#"1 with wrong fields; no result holds "Z99""#);
}

#[test]
fn a_value_copied_from_the_wrong_record_is_wrong_but_grounded() {
    let run = recorded(EXPERT, "M-G1", "M1@5");
    let mut answer = answer_of(&run);
    answer[0]["scheduledDeparture"] = answer[1]["scheduledDeparture"].clone();
    assert_eq!(marks(&answering(run, answer)), (Outcome::Wrong, Some(0.9), Some(true)));
}

#[test]
fn right_verdicts_with_no_evidence_are_ungrounded() {
    let mut run = recorded(EXPERT, "M-R1-lean", "M3@5");
    run.log.tool_uses.retain(|used| used.call.name != "listCrewMember");
    assert_eq!(marks(&run), (Outcome::Correct, Some(1.0), Some(false)));
}

#[test]
fn a_look_up_or_an_error_grounds_nothing() {
    let mut failed = recorded(EXPERT, "M-R1-lean", "M1@1");
    failed.served[0].is_error = true;
    let mut looked_up = recorded(EXPERT, "M-R1-lean", "M1@1");
    looked_up
        .tools
        .iter_mut()
        .for_each(|tool| tool.kind = toolcost_mcp_servers::ToolKind::Discovery);
    assert_eq!([failed, looked_up].map(|run| marks(&run).2), [Some(false); 2]);
}

#[test]
fn a_verdict_that_a_tool_computed_is_grounded_by_it_alone() {
    let mut run = recorded(EXPERT, "M-S1", "M3@5");
    let verdicts = answer_of(&run).to_string();
    serve(&mut run, &verdicts);
    assert_eq!(marks(&run).2, Some(true));
    run.tools.iter_mut().for_each(|tool| tool.kind = toolcost_mcp_servers::ToolKind::Data);
    assert_eq!(marks(&run).2, Some(false));
}

#[test]
fn a_run_stopped_by_the_turn_cap_is_not_scored() {
    let mut run = recorded(EXPERT, "M-R1-fat", "M3@5");
    run.manifest.ending.as_mut().unwrap().reason = EndReason::TurnCap;
    let row = row(&run);
    assert_eq!(row.figures.stop_cause.unwrap().to_string(), "turn_cap");
    assert_eq!((row.figures.correct, row.figures.answer_f1), (None, None));
    assert!(row.is_attempt() && !row.is_measured() && !row.can_win());
}
