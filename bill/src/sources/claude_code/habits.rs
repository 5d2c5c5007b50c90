//! What Claude Code adds to messages and results.

use crate::conversation::Overflow;
use crate::transcript::habits::Habits;

const REMINDER_START: &str = "<system-reminder>";
const REMINDER_END: &str = "</system-reminder>";
/// The folder in which oversized results are saved.
pub(super) const SAVED_RESULTS: &str = "tool-results";

pub(super) const HABITS: Habits = Habits {
    injected_starts: &[REMINDER_START],
    opaque_tools: &[
        "Agent",
        "Bash",
        "BashOutput",
        "Edit",
        "Glob",
        "Grep",
        "Read",
        "Task",
        "TaskOutput",
        "WebFetch",
        "Write",
    ],
    data_start: after_resource_label,
    data_end: before_reminders,
    overflow,
};

/// An embedded resource follows a label on the same line.
fn after_resource_label(result: &str) -> Option<usize> {
    result.starts_with("[Resource from ").then(|| Some(result.find("] ")? + 2))?
}

fn before_reminders(result: &str) -> Option<usize> {
    let mut data = result;
    while let Some(open) = data.trim_end().strip_suffix(REMINDER_END)
        && let Some(start) = open.rfind(REMINDER_START)
    {
        data = data[..start].trim_end();
    }
    (data.len() < result.len()).then_some(data.len())
}

/// An oversized result becomes a preview or an error, which may name the file that holds it.
fn overflow(result: &str) -> Option<Overflow> {
    let start = &result[..result.floor_char_boundary(200)];
    let is_data = start.trim_start().starts_with(['{', '[']);
    let is_too_large = start.starts_with("<persisted-output>")
        || !is_data && start.contains("exceeds maximum allowed tokens");
    is_too_large
        .then(|| saved_file(result).map_or(Overflow::Cut, |name| Overflow::Saved(name.into())))
}

fn saved_file(notice: &str) -> Option<&str> {
    let path = notice.split_once("saved to")?.1.lines().next()?;
    let name = path.split_once(SAVED_RESULTS)?.1.split_whitespace().next()?;
    Some(name.trim_matches(['/', '\\', '.'])).filter(|name| !name.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_oversized_result_names_its_file_if_it_has_one() {
        let saved =
            "<persisted-output>\nOutput too large. Full output saved to: p/tool-results/a1.txt\n";
        assert_eq!(overflow(saved), Some(Overflow::Saved("a1.txt".into())));
        assert_eq!(
            overflow("Error: the result exceeds maximum allowed tokens"),
            Some(Overflow::Cut)
        );
        assert_eq!(overflow("The file was saved to tool-results/a1.txt"), None);
        assert_eq!(overflow(r#"[{"title":"Response exceeds maximum allowed tokens"}]"#), None);
    }
}
