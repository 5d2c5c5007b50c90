//! The measurement, phase by phase, and the checks on it.

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use futures::future::join_all;
use itertools::Itertools;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use toolcost_engine::Setup;
use toolcost_field_spec::Fixtures;
use toolcost_mcp_servers::Tool;
use toolcost_proxy::count_tool_tokens;

use crate::Placement;
use crate::backend::GuardedBackend;
use crate::conversations::{self, SimulatedConversation};
use crate::dispatch::{Call, CallLog, DEADLINE, Phase};
use crate::error::PlacementError;
use crate::failure::ErrorClass;
use crate::hosting::Host;
use crate::injection::{self, Exposure};

const STARTS: usize = 5;
const WARM_UP_CALLS: usize = 10;
const CALLS_PER_FAULT: usize = 5;
const ANY_AIRCRAFT: &str = "AC-0001";

/// Each injected fault, and the class that it must show under.
pub(super) const FAULTS: [(Phase, ErrorClass); 3] = [
    (Phase::SlowBackend, ErrorClass::DeadlineExceeded),
    (Phase::RefusedCredential, ErrorClass::CredentialRefused),
    (Phase::KilledServer, ErrorClass::ServerUnreachable),
];

pub struct Measurements {
    pub(super) seed: u64,
    pub(super) conversations: Vec<SimulatedConversation>,
    /// In the order of [`Placement::ALL`].
    pub(super) hosts: Vec<Hosted>,
    pub(super) calls: Vec<Call>,
    pub(super) exposure: Exposure,
}

pub(super) struct Hosted {
    pub(super) placement: Placement,
    pub(super) start_ms: Vec<f64>,
    /// As the agent was given them.
    pub(super) tools: Vec<Tool>,
}

/// `folder` keeps the records of any real model's runs.
pub async fn measure(
    seed: u64,
    setup: &Setup,
    folder: &Path,
) -> Result<Measurements, PlacementError> {
    let fixtures = Arc::new(Fixtures::from_seed(seed));
    let backend = GuardedBackend::start(Arc::clone(&fixtures)).await?;
    let (mut hosts, hosted) = start(&backend).await?;
    let (call_log, mut random) = (CallLog::default(), ChaCha8Rng::seed_from_u64(seed));

    for (number, host) in (1..=WARM_UP_CALLS).cartesian_product(&hosts) {
        call_log.session(host, Phase::WarmUp, format!("warm-up-{number}")).ask(ANY_AIRCRAFT).await;
    }
    let conversations = conversations::draw(&fixtures, &mut random);
    for conversation in &conversations {
        let Some(question) = &conversation.question else { continue };
        // Back to back, so that a pair sees the same machine; shuffled, so that none always goes first.
        let mut order = hosts.iter().collect_vec();
        order.shuffle(&mut random);
        for host in order {
            call_log.session(host, Phase::Replay, &conversation.id).ask(&question.aircraft).await;
        }
    }

    let exposure = injection::probe(&fixtures, &backend, &hosts, &call_log, setup, folder).await?;
    inject_faults(&backend, &mut hosts, &call_log).await?;
    Ok(Measurements { seed, conversations, hosts: hosted, calls: call_log.calls(), exposure })
}

/// Starts each placement several times, in turn, and keeps the last of each running.
async fn start(backend: &GuardedBackend) -> Result<(Vec<Host>, Vec<Hosted>), PlacementError> {
    let (mut hosts, mut start_ms) = (Vec::new(), vec![Vec::new(); Placement::ALL.len()]);
    for _ in 0..STARTS {
        hosts.clear();
        for (&placement, times) in Placement::ALL.iter().zip(&mut start_ms) {
            let started = Instant::now();
            hosts.push(Host::start(placement, &backend.access).await?);
            times.push(started.elapsed().as_secs_f64() * 1e3);
        }
    }
    let hosted = |(host, start_ms): (&Host, _)| Hosted {
        placement: host.placement,
        start_ms,
        tools: host.tools.tools().to_vec(),
    };
    let hosted = hosts.iter().zip(start_ms).map(hosted).collect();
    Ok((hosts, hosted))
}

async fn inject_faults(
    backend: &GuardedBackend,
    hosts: &mut [Host],
    call_log: &CallLog,
) -> Result<(), PlacementError> {
    let ask_all = async |phase: Phase, hosts: &[Host]| {
        let sessions = (1..=CALLS_PER_FAULT).cartesian_product(hosts);
        let sessions = sessions
            .map(|(number, host)| call_log.session(host, phase, format!("{phase}-{number}")))
            .collect_vec();
        join_all(sessions.iter().map(|session| session.ask(ANY_AIRCRAFT))).await;
        backend.restore();
    };
    backend.revoke_credential();
    ask_all(Phase::RefusedCredential, hosts).await;
    backend.slow_down(2 * DEADLINE);
    ask_all(Phase::SlowBackend, hosts).await;
    for host in hosts {
        if host.kill().await? {
            ask_all(Phase::KilledServer, std::slice::from_ref(host)).await;
        }
    }
    Ok(())
}

impl Measurements {
    /// One placement's calls in one phase. In the replay, they are in the conversations' order.
    pub(super) fn calls_of(
        &self,
        placement: Placement,
        phase: Phase,
    ) -> impl Iterator<Item = &Call> {
        self.calls
            .iter()
            .filter(move |call| call.implementation == placement && call.phase == phase)
    }

    /// The mean tokens of a placement's results in the replay.
    pub(super) fn result_tokens(&self, placement: Placement) -> Option<f64> {
        let tokens = self
            .calls_of(placement, Phase::Replay)
            .filter_map(|call| call.result_tokens)
            .collect_vec();
        (!tokens.is_empty()).then(|| tokens.iter().sum::<u64>() as f64 / tokens.len() as f64)
    }

    pub fn calls_jsonl(&self) -> serde_json::Result<String> {
        self.calls.iter().map(|call| Ok(serde_json::to_string(call)? + "\n")).collect()
    }

    /// Whatever makes the comparison unsound.
    pub fn problems(&self) -> Vec<String> {
        let mut problems = unsound_calls(&self.calls);
        problems.extend(self.exposure.unfinished());
        problems
    }
}

fn unsound_calls(calls: &[Call]) -> Vec<String> {
    let mut problems = Vec::new();
    let paired = calls.iter().filter(|call| matches!(call.phase, Phase::Replay | Phase::Injection));
    let sessions = paired.into_group_map_by(|call| &call.session_id).into_iter();
    let differing =
        sessions.filter(|(_, calls)| !calls.iter().map(|call| &call.result).all_equal());
    if let Some(first) = differing.map(|(session, _)| session).min() {
        problems.push(format!("The placements' results differ, first in {first}."));
    }
    let expected = FAULTS.map(|(phase, class)| (phase, Some(class)));
    for (phase, class) in expected.into_iter().chain([(Phase::Replay, None)]) {
        if let Some(call) =
            calls.iter().find(|call| call.phase == phase && call.error_class != class)
        {
            let [got, wanted] = [call.error_class, class]
                .map(|class| class.map_or("ok".into(), |class| class.to_string()));
            problems.push(format!(
                "{} ended as {got} under {}, not as {wanted}.",
                call.session_id, call.implementation
            ));
        }
    }
    problems
}

impl Hosted {
    pub(super) fn schema_tokens(&self) -> f64 {
        self.tools
            .iter()
            .map(|tool| count_tool_tokens(&tool.name, &tool.description, &tool.input_schema))
            .sum::<u64>() as f64
    }

    pub(super) fn tool_names(&self) -> String {
        self.tools.iter().map(|tool| &tool.name).join(", ")
    }

    pub(super) fn tokens_per_tool(&self) -> f64 {
        self.schema_tokens() / self.tools.len() as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use toolcost_field_spec::FixtureConfig;

    #[tokio::test]
    async fn a_result_that_differs_or_a_fault_that_does_not_show_is_a_problem() {
        let fixtures = Arc::new(Fixtures::generate(FixtureConfig::default()).unwrap());
        let backend = GuardedBackend::start(fixtures).await.unwrap();
        let host = Host::start(Placement::InProcess, &backend.access).await.unwrap();
        let call_log = CallLog::default();
        let ask = async |phase, session: &str, aircraft| {
            call_log.session(&host, phase, session).ask(aircraft).await
        };

        ask(Phase::Replay, "same", "AC-0001").await;
        ask(Phase::Replay, "same", "AC-0001").await;
        assert_eq!(unsound_calls(&call_log.calls()), [""; 0]);

        ask(Phase::Replay, "same", "AC-0002").await;
        ask(Phase::SlowBackend, "quick", "AC-0001").await;
        ask(Phase::Replay, "lost", "AC-9999").await;
        assert_eq!(
            unsound_calls(&call_log.calls()),
            [
                "The placements' results differ, first in same.",
                "quick ended as ok under in-process, not as deadline_exceeded.",
                "lost ended as not_found under in-process, not as ok.",
            ]
        );
    }
}
