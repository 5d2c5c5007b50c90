//! What becomes of a child and of what it started. A pipe closes once all who hold it have ended.
#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "tests fail by panicking")]

use std::process::Stdio;
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::process::{ChildStdin, ChildStdout};
use toolcost_process::{Child, OnDrop, isolated_command, start};

/// The shell starts a second process, which repeats what it is sent.
const WITH_GRANDCHILD: &str = "exec 3<&0; cat <&3 & echo ready; wait";

async fn shell(
    script: &str,
    on_drop: OnDrop,
) -> (Child, ChildStdin, Lines<BufReader<ChildStdout>>) {
    let mut command = isolated_command("/bin/sh");
    command.args(["-c", script]).env("PATH", "/usr/bin:/bin");
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = start(command, on_drop).unwrap();
    let input = child.take_stdin().unwrap();
    let mut output = BufReader::new(child.take_stdout().unwrap()).lines();
    assert_eq!(output.next_line().await.unwrap().unwrap(), "ready");
    (child, input, output)
}

#[tokio::test]
async fn dropping_a_group_ends_what_the_child_started() {
    for on_drop in [OnDrop::KillGroup, OnDrop::TerminateGroup] {
        let (child, _input, mut output) = shell(WITH_GRANDCHILD, on_drop).await;
        drop(child);
        assert_eq!(output.next_line().await.unwrap(), None, "{on_drop:?}");
    }
}

#[tokio::test]
async fn otherwise_what_it_started_goes_on() {
    for on_drop in [OnDrop::KillProcess, OnDrop::LeaveRunning] {
        let (child, mut input, mut output) = shell(WITH_GRANDCHILD, on_drop).await;
        drop(child);
        input.write_all(b"alive\n").await.unwrap();
        assert_eq!(output.next_line().await.unwrap().unwrap(), "alive", "{on_drop:?}");
    }
}

#[tokio::test]
async fn a_child_that_ignores_sigterm_is_killed() {
    for on_drop in [OnDrop::KillProcess, OnDrop::TerminateGroup] {
        let (child, _input, mut output) =
            shell("trap '' TERM; echo ready; read line", on_drop).await;
        drop(child);
        assert_eq!(output.next_line().await.unwrap(), None, "{on_drop:?}");
    }
}

#[tokio::test]
async fn stopping_gives_a_status_only_if_the_child_exits_by_itself() {
    let (mut child, input, _output) =
        shell("echo ready; read line; exit 3", OnDrop::KillGroup).await;
    drop(input);
    assert_eq!(child.stop(Duration::from_secs(3600)).await.unwrap().code(), Some(3));

    let (mut child, _input, mut output) = shell(WITH_GRANDCHILD, OnDrop::KillGroup).await;
    assert_eq!(child.stop(Duration::from_millis(1)).await, None);
    assert_eq!(output.next_line().await.unwrap(), None);
}

#[tokio::test]
async fn an_isolated_command_inherits_no_variable() {
    assert!(std::env::var_os("CARGO_MANIFEST_DIR").is_some(), "Cargo sets it for tests");
    let (_child, _input, mut output) =
        shell("echo ready; echo ${CARGO_MANIFEST_DIR-unset}", OnDrop::KillProcess).await;
    assert_eq!(output.next_line().await.unwrap().unwrap(), "unset");
}
