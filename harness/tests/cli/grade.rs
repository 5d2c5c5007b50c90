//! `toolcost grade`.

use std::fs::File;

use serde_json::{Value, json};

use crate::support::{Launch, Sandbox, repository};

#[test]
fn the_stored_answer_is_correct_from_a_file_a_flag_or_a_pipe() {
    let sandbox = Sandbox::new();
    let stored = File::open(repository("tasks/airline/expected.json")).unwrap();
    let stored: Value = serde_json::from_reader(stored).unwrap();
    let mut verdicts = stored["answers"]["M3@5"]["verdicts"].clone();
    let file = sandbox.write("reply.txt", format!("Here it is:\n```json\n{verdicts}\n```\n"));
    for printed in [
        sandbox.toolcost("grade M3@5 reply.txt").exits(0),
        sandbox.toolcost("grade m3@5 --answer").arg(verdicts.to_string()).exits(0),
        sandbox.toolcost("grade M3@5").stdin(File::open(file).unwrap()).exits(0),
    ] {
        assert_eq!(printed.stdout, "Crew check, 5 flights (M3@5), seed 1\nCorrect.\n");
    }
    let expected = sandbox.toolcost("grade M3@5 --expected").exits(0).stdout;
    assert_eq!(serde_json::from_str::<Value>(&expected).unwrap(), verdicts);
    assert!(sandbox.toolcost("grade M3@5 reply.txt --seed 2").exits(1).stdout.contains("Wrong"));

    let first = verdicts.as_object_mut().unwrap().values_mut().next().unwrap();
    *first = (*first == false).into();
    let printed = sandbox.toolcost("grade M3@5 --json --answer").arg(verdicts.to_string()).exits(1);
    let grade: Value = serde_json::from_str(&printed.stdout).unwrap();
    assert_eq!([&grade["outcome"], &grade["detail"]], ["wrong", "1 wrong"]);
}

#[test]
fn a_reply_with_no_answer_has_no_score() {
    let printed = Sandbox::new().toolcost("grade M2 --json --answer Perhaps").exits(1);
    let grade: Value = serde_json::from_str(&printed.stdout).unwrap();
    assert_eq!([&grade["outcome"], &grade["answer_f1"]], [&json!("unparsable"), &Value::Null]);
}

#[test]
fn tasks_are_listed_and_a_wrong_call_gets_its_remedy() {
    let sandbox = Sandbox::new();
    assert!(sandbox.toolcost("grade").exits(0).stdout.contains("Crew check, 20 flights"));
    for (arguments, remedy) in [("M3", "M3@20"), ("M2", "--prompt"), ("M2 lost.txt", "--answer")] {
        let printed = sandbox.toolcost(&format!("grade {arguments}")).exits(2);
        assert!(printed.stderr.contains(remedy), "{}", printed.stderr);
    }
}
