//! Starts a command.

use std::io;

use process_wrap::tokio::CommandWrap;
use tokio::process::Command;

use crate::child::{Child, OnDrop};

pub fn start(command: Command, on_drop: OnDrop) -> io::Result<Child> {
    Launcher::new(command, on_drop).start()
}

/// A command that may be started more than once.
pub struct Launcher {
    command: CommandWrap,
    on_drop: OnDrop,
}

impl Launcher {
    pub fn new(command: Command, on_drop: OnDrop) -> Self {
        #[cfg_attr(not(unix), expect(unused_mut))]
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        if on_drop != OnDrop::KillProcess {
            command.wrap(process_wrap::tokio::ProcessGroup::leader());
        }
        Self { command, on_drop }
    }

    pub fn start(&mut self) -> io::Result<Child> {
        Ok(Child::new(self.command.spawn()?, self.on_drop))
    }
}
