//! What `toolcost clean` removes, and what it never does.

use crate::support::{Launch, Sandbox};

#[test]
fn clean_keeps_paid_runs_published_results_and_the_users_files() {
    let sandbox = Sandbox::new();
    sandbox.toolcost("run --conditions M-G1 --tasks M1@1").exits(0);
    let run = |model| format!("runs/airline/M-G1_M1@1_scripted-{model}_builtin_s1_r1/run.json");
    let paid = run("naive");
    sandbox.write(&paid, sandbox.read(&paid).replace("\"modelled\"", "\"provider\""));
    let theirs =
        ["results/published/summary.md", "results/airline/notes.txt", "runs/training/1/run.json"];
    for file in theirs {
        sandbox.write(file, "{}");
    }

    assert!(sandbox.toolcost("clean").exits(0).stdout.contains("Kept 1"));
    assert!(sandbox.path(&paid).exists() && !sandbox.path(run("expert")).exists());
    sandbox.toolcost("clean --paid").exits(0);
    assert!(!sandbox.path("runs/airline").exists());
    let left: Vec<_> = std::fs::read_dir(sandbox.path("results/airline")).unwrap().collect();
    assert_eq!(left.len(), 1, "{left:?}");
    assert!(theirs.iter().all(|file| sandbox.path(file).exists()));
}
