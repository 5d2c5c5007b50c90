//! This process's own limits, signals and end.

use std::process::{ExitCode, ExitStatus};
use std::sync::LazyLock;

/// macOS starts a shell with 256, and takes no more than this.
#[cfg(unix)]
const OPEN_FILES: u64 = 10_240;

/// Raises the soft limit, as far as the hard one allows.
pub fn raise_open_file_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Resource::Nofile);
        let wanted = limit.maximum.map_or(OPEN_FILES, |hard| hard.min(OPEN_FILES));
        if limit.current.is_some_and(|soft| soft < wanted) {
            // A small job still works under the old limit.
            setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), ..limit }).ok();
        }
    }
}

/// Whether SIGHUP was ignored when this process started, as under `nohup`. A child inherits that,
/// which is the only way to ask without unsafe code. Ask before listening for the signal.
pub fn ignores_hangup() -> bool {
    static IS_IGNORED: LazyLock<bool> = LazyLock::new(|| {
        let mut probe = std::process::Command::new("/bin/sh");
        probe.args(["-c", "kill -HUP $$"]).env_clear().status().is_ok_and(|status| status.success())
    });
    *IS_IGNORED
}

/// The exit code that a child had. If a signal ended it, the same signal ends this process here.
pub fn exit_like(status: ExitStatus) -> ExitCode {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        signal_hook::low_level::emulate_default_handler(signal).ok();
    }
    status.code().and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, ExitCode::from)
}
