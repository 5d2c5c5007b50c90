//! Runs one source's reader by itself.

use std::ops::ControlFlow;
use std::path::Path;

use itertools::Itertools;

use super::habits::KnownHabits;
use super::reader::{FileContext, Reader, Source};
use super::records::each_record;
use crate::conversation::{CallId, Conversation, Piece};

/// The result that every sample holds.
pub(crate) const RESULT: &str = r#"[{"id":1,"title":"Leak in the parser"}]"#;

fn path_of(sample: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src/sources/samples").join(sample)
}

/// The source's reader, once it has had every record of a file in `sources/samples`.
pub(crate) fn reader_after(source: &Source, sample: &str) -> Box<dyn Reader> {
    let (mut reader, mut skipped) = (None, Vec::new());
    each_record(&path_of(sample), &mut skipped, |json| {
        let recognise = || (source.recognise)(&serde_json::from_str(json).unwrap()).unwrap();
        reader.get_or_insert_with(recognise).read(json).map(ControlFlow::Continue)
    });
    assert_eq!(skipped, []);
    reader.unwrap()
}

/// The only conversation of a sample, with the source's own habits applied.
pub(crate) fn conversation(source: &Source, sample: &str) -> Conversation {
    let habits = KnownHabits(std::slice::from_ref(&source.habits));
    let file = FileContext { path: &path_of(sample), skipped: &mut Vec::new(), habits };
    let mut all = reader_after(source, sample).finish(file);
    all.retain(|one| !one.model_calls.is_empty());
    assert_eq!(all.len(), 1);
    let ids = all[0].model_calls.iter().map(|call| call.id);
    assert!(ids.chain([CallId::default()]).all_unique(), "each call needs an id of its own");
    habits.apply(&mut all[0]);
    all.remove(0)
}

/// Each call's fresh, read and written input, and its output.
pub(crate) fn usages(conversation: &Conversation) -> Vec<[u64; 4]> {
    let usages = conversation.model_calls.iter().map(|call| call.usage.unwrap());
    let counts = |usage: toolcost_proxy::Usage| {
        [usage.input, usage.cache_read.unwrap_or(0), usage.cache_write.unwrap_or(0), usage.output]
    };
    usages.map(counts).collect()
}

/// Asserts that the first call asked `tracker/list_issues`, and that the second carried [`RESULT`].
pub(crate) fn assert_carries_the_result(conversation: &Conversation) {
    let [call] = conversation.tool_calls.as_slice() else { panic!("{conversation:?}") };
    assert_eq!((call.tool.to_string().as_str(), call.caller), ("tracker/list_issues", Some(0)));
    assert_eq!(call.result.as_ref().unwrap().data(), RESULT);
    let request = &conversation.model_calls[1].request;
    assert_eq!(request.follows, Some(0));
    assert!(request.added.iter().any(|piece| matches!(piece, Piece::Result(0))), "{request:?}");
}
