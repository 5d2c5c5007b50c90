//! How many calls had to wait for one another.
//!
//! Ids are found anywhere in the arguments: in lists, nested objects, query text and percent-encoded
//! paths. Ids from the prompt do not count. An id links to the shallowest call that had returned it,
//! since a later echo forced no wait. One round of calls has depth 1.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use parking_lot::Mutex;
use percent_encoding::percent_decode_str;
use regex::Regex;
use toolcost_fields::decode::{plain, scalars};
use toolcost_suite::Instance;

use super::calls::DecodedCall;
use crate::observed::ResultKind;

/// What links one look-up to the next: the name of a type, a field or an operation.
const NAME: &str = "[A-Za-z_][A-Za-z0-9_]+";

/// The longest chain of data calls that are linked by ids. `None` if the task has no id pattern.
pub(super) fn forced_serial(task: &Instance, calls: &[DecodedCall]) -> Option<u32> {
    let ids = compiled(task.id_pattern.as_deref()?)?;
    Some(longest_chain(&ids, &task.prompt, calls.iter().filter(|call| call.kind.is_data())))
}

/// The longest chain of look-ups that are linked by names.
pub(super) fn discovery(task: &Instance, calls: &[DecodedCall]) -> Option<u32> {
    let names = compiled(NAME)?;
    Some(longest_chain(
        &names,
        &task.prompt,
        calls.iter().filter(|call| call.kind == ResultKind::Discovery),
    ))
}

/// A link counts from the shallowest call that had returned it. A later result that merely
/// repeats an id forced no one to wait.
fn longest_chain<'a>(
    link: &Regex,
    prompt: &str,
    calls: impl Iterator<Item = &'a DecodedCall<'a>>,
) -> u32 {
    let given: HashSet<&str> = link.find_iter(prompt).map(|found| found.as_str()).collect();
    let mut known = HashMap::<&str, u32>::new();
    let mut on_the_way = Vec::<(u32, u32, &str)>::new();
    let mut longest = 0;
    for call in calls {
        for (_, depth, text) in on_the_way.extract_if(.., |(arrives, ..)| *arrives <= call.turn) {
            for found in link.find_iter(text).filter(|found| !given.contains(found.as_str())) {
                let shallowest = known.entry(found.as_str()).or_insert(depth);
                *shallowest = depth.min(*shallowest);
            }
        }
        let waited = scalars(&call.input).into_iter().filter_map(|value| {
            let text = plain(value);
            let text = percent_decode_str(&text).decode_utf8_lossy();
            link.find_iter(&text).filter_map(|found| known.get(found.as_str())).max().copied()
        });
        let depth = 1 + waited.max().unwrap_or(0);
        longest = longest.max(depth);
        if let Some(result) = call.result.as_ref().filter(|_| !call.is_error) {
            on_the_way.push((result.turn, depth, result.body()));
        }
    }
    longest
}

/// Compiling a pattern takes longer than grading a small run, and a suite has only a few.
pub(super) fn compiled(pattern: &str) -> Option<Regex> {
    static KNOWN: LazyLock<Mutex<HashMap<String, Option<Regex>>>> = LazyLock::new(Mutex::default);
    let mut known = KNOWN.lock();
    known.entry(pattern.to_owned()).or_insert_with(|| Regex::new(pattern).ok()).clone()
}
