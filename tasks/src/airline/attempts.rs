//! Each attempt that a connected agent has made at a task, in bounded memory.
//!
//! An attempt takes the calls that come after it starts, from the first server that is called. It
//! ends when it is graded, or when another starts.

use std::collections::VecDeque;

use parking_lot::Mutex;

use super::recent_calls::{CallId, RecentCall};

const MOST_ATTEMPTS: usize = 200;
/// An attempt counts all its calls, and lists so many.
const CALLS_LISTED: usize = 30;

#[derive(Clone)]
pub(super) struct Attempt {
    pub(super) task: String,
    /// What its calls are counted as. `None` until the first comes.
    pub(super) server: Option<String>,
    pub(super) calls: usize,
    pub(super) first_calls: Vec<CallId>,
    pub(super) result_tokens: u64,
    pub(super) largest_result: u64,
    pub(super) grade: Option<Grade>,
    pub(super) is_open: bool,
}

#[derive(Clone)]
pub(super) struct Grade {
    pub(super) is_correct: bool,
    pub(super) text: String,
}

/// The oldest first. Only the last can be open.
#[derive(Default)]
pub(super) struct Attempts(Mutex<VecDeque<Attempt>>);

impl Attempts {
    pub(super) fn start(&self, task: &str) {
        let mut all = self.0.lock();
        all.retain(|attempt| attempt.calls > 0);
        all.iter_mut().for_each(|attempt| attempt.is_open = false);
        if all.len() >= MOST_ATTEMPTS {
            all.pop_front();
        }
        all.push_back(Attempt {
            task: task.to_owned(),
            server: None,
            calls: 0,
            first_calls: Vec::new(),
            result_tokens: 0,
            largest_result: 0,
            grade: None,
            is_open: true,
        });
    }

    pub(super) fn note(&self, call: &RecentCall) {
        let mut all = self.0.lock();
        let Some(attempt) = all.back_mut().filter(|attempt| attempt.is_open) else { return };
        if *attempt.server.get_or_insert_with(|| call.server.clone()) != call.server {
            return;
        }
        attempt.calls += 1;
        attempt.first_calls.extend((attempt.calls <= CALLS_LISTED).then_some(call.id));
        attempt.result_tokens += call.tokens;
        attempt.largest_result = attempt.largest_result.max(call.tokens);
    }

    /// Grades the task's latest attempt, unless that has a grade or no call. So posting the same
    /// answer twice changes nothing.
    pub(super) fn grade(&self, task: &str, grade: Grade) {
        let mut all = self.0.lock();
        let latest = all.iter_mut().rfind(|attempt| attempt.task == task);
        if let Some(attempt) = latest.filter(|attempt| attempt.calls > 0 && attempt.grade.is_none())
        {
            (attempt.grade, attempt.is_open) = (Some(grade), false);
        }
    }

    pub(super) fn at(&self, task: &str) -> Vec<Attempt> {
        self.0.lock().iter().filter(|attempt| attempt.task == task).cloned().collect()
    }
}
