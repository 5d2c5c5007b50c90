//! Agents' tools that return whatever a file, a command or a page holds. JSON in that is the user's
//! data, and has no fields that a server could drop.

const GENERAL_TOOLS: &[&str] = &[
    "agent",
    "apply_patch",
    "bash",
    "bash_command",
    "bashoutput",
    "edit",
    "exec",
    "exec_command",
    "execute_bash",
    "glob",
    "grep",
    "local_shell",
    "read",
    "read_file",
    "read_multiple_files",
    "read_text_file",
    "run_shell_command",
    "run_terminal_cmd",
    "shell",
    "shell_command",
    "str_replace_editor",
    "task",
    "taskoutput",
    "terminal",
    "text_editor",
    "view",
    "web_fetch",
    "webfetch",
    "write",
    "write_stdin",
    "(unknown tool)",
];

pub(super) fn is_general(tool: &str) -> bool {
    GENERAL_TOOLS.iter().any(|name| name.eq_ignore_ascii_case(tool))
}
