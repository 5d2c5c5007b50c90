//! A run in which everything that a model or a tool can write is markup of some kind.

use serde_json::json;

use super::provider::{Provider, SERVED_MODEL};
use super::{Launch, Sandbox};

pub(crate) const HOSTILE: &str = "=1+1</script><script>window.ran=1</script><img src=x>|[a](http://127.0.0.1:1/)\u{1b}[2J\u{202e}";

/// The sandbox with its report, and what `report` printed. The model sends the text to a tool that
/// echoes it, gives it as its answer, and bears it as its name.
pub(crate) fn hostile_run() -> (Sandbox, String) {
    let provider = Provider::start(|call| match call.results.as_slice() {
        [] => call.call(&[("CrewDetail", &json!({ HOSTILE: HOSTILE }).to_string())]),
        _ => call.say(&json!([{ "flightNumber": HOSTILE, "gate": HOSTILE }]).to_string()),
    });
    let sandbox = Sandbox::new();
    provider.run(&sandbox, "").exits(0);
    let manifest = sandbox.only_run().0.join("run.json");
    let renamed = std::fs::read_to_string(&manifest)
        .unwrap()
        .replace(&json!(SERVED_MODEL).to_string(), &json!(HOSTILE).to_string());
    std::fs::write(manifest, renamed).unwrap();
    let printed = sandbox.toolcost("report").exits(0).stdout;
    (sandbox, printed)
}
