//! Codex's rollouts.

mod rollout;
mod script;

use std::path::PathBuf;

use crate::conversation::Overflow;
use crate::transcript::habits::Habits;
use crate::transcript::reader::{Reader, Source, TopLevel, agent_homes};
use crate::transcript::settings::{AgentSettings, Setting};
use rollout::{KIND, LINE_TYPES, Rollout};

pub(super) const SOURCE: Source = Source {
    default_folders,
    habits: Habits {
        injected_starts: &["<environment_context>", "<user_instructions>", "# AGENTS.md"],
        opaque_tools: &[
            "apply_patch",
            "exec",
            "exec_command",
            "local_shell",
            "shell",
            "shell_command",
            "write_stdin",
        ],
        data_start: after_timing,
        overflow,
        ..Habits::NONE
    },
    settings: Some(&SETTINGS),
    ..Source::new("Codex's transcripts", &[KIND], recognise)
};

/// `.ci/full bill` tries each on the real agent.
static SETTINGS: AgentSettings = AgentSettings {
    agent: "Codex",
    file: "~/.codex/config.toml",
    cache_lifetime: None,
    compaction: |window| {
        Setting::at("as its first line", format!("model_auto_compact_token_limit = {window}"))
    },
    compaction_margin: 0,
    // Transcripts spell a `-` or a `.` in the name as `_`.
    remove_server: |server| {
        let is_as_configured = server.bytes().all(|byte| byte.is_ascii_alphanumeric());
        is_as_configured
            .then(|| Setting::at(format!("under [mcp_servers.{server}]"), "enabled = false"))
    },
    remove_tools: None,
    essential_tools: &[],
};

fn default_folders() -> Vec<PathBuf> {
    let homes = agent_homes(Some("CODEX_HOME"), &[".codex"]).into_iter();
    homes.flat_map(|home| [home.join("sessions"), home.join("archived_sessions")]).collect()
}

fn recognise(members: &TopLevel) -> Option<Box<dyn Reader>> {
    let is_known = LINE_TYPES.contains(&members.get("type")?) && members.has("payload");
    is_known.then(|| Box::new(Rollout::new()) as _)
}

/// Codex puts the time that a call took before its result.
fn after_timing(result: &str) -> Option<usize> {
    const HEADING_END: &str = "Output:";
    let is_timed = ["Wall time:", "Chunk ID:", "Exit code:", "Script "]
        .iter()
        .any(|start| result.starts_with(start));
    Some(is_timed.then(|| result.find(HEADING_END))?? + HEADING_END.len())
}

/// Codex cuts the middle out of a long result, and writes `…123 tokens truncated…` there.
fn overflow(result: &str) -> Option<Overflow> {
    let follows_count = |marker| {
        let mut before = result.match_indices(marker).map(|(at, _)| &result[..at]);
        before.any(|text| text.trim_end_matches(|c: char| c.is_ascii_digit()).ends_with('…'))
    };
    let is_cut = result.contains(" truncated…")
        && [" chars truncated…", " tokens truncated…"].into_iter().any(follows_count);
    is_cut.then_some(Overflow::Cut)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::conversation::Piece;
    use crate::transcript::testing::{assert_carries_the_result, conversation, usages};

    #[test]
    fn a_repeated_count_is_one_call_and_cached_tokens_are_inside_the_input() {
        let read = conversation(&SOURCE, "codex.jsonl");
        assert_eq!(usages(&read), [[3000, 0, 0, 30], [136, 2944, 0, 5]]);
        assert_eq!(read.model_calls[0].requested_model.as_deref(), Some("gpt-5"));
        assert_carries_the_result(&read);
    }

    #[test]
    fn the_environment_is_the_systems_text_and_the_question_the_users() {
        let read = conversation(&SOURCE, "codex.jsonl");
        let added = read.model_calls[0].request.added.as_slice();
        assert!(matches!(added, [Piece::System(_), Piece::User(_)]), "{added:?}");
    }

    #[test]
    fn only_a_count_before_the_marker_shows_a_cut() {
        assert_eq!(overflow("start…1200 tokens truncated…end"), Some(Overflow::Cut));
        assert_eq!(overflow("the log says: some tokens truncated… maybe"), None);
    }
}
