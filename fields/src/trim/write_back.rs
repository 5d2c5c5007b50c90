//! Finds, in a call's arguments, what the wrapper changed in an earlier result. A tool that saved
//! that would lose the rest of the record.

use std::cell::LazyCell;
use std::fmt;

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::known_names::is_own_id;
use super::notice::{NOTICE_MEMBER, Notice, RECOVERY_TOOL};
use super::original::Original;
use super::paths::is_within;
use super::rules::Encoding;
use super::store::Store;
use crate::decode::table::{COLUMNS, ROWS};
use crate::decode::{ANY_KEY, values_and_prose};

type Object = Map<String, Value>;

const NAMING_ENDINGS: [&str; 9] =
    ["id", "index", "key", "name", "number", "path", "slug", "uri", "url"];
/// A shorter line, such as a closing bracket, may be in any text.
const LEAST_TELLING_BYTES: usize = 8;
const NOT_SENT: &str = "The call was not sent";

/// Why a call must not reach the server. Its text tells the model what to do.
#[derive(Debug, PartialEq, Eq)]
pub enum WriteBack {
    /// The arguments hold the notice of this result.
    Notice(Notice),
    Table,
    /// They repeat the start of this outlined result, and lack its rest.
    Start {
        result: String,
    },
    /// They repeat a record of this result, without the fields at these paths.
    Record {
        result: String,
        lacking: Vec<String>,
    },
}

impl WriteBack {
    /// `schema` is the tool's input schema, or null if that is not known.
    pub fn find(
        arguments: &Object,
        schema: &Value,
        encoding: Encoding,
        store: &Store,
    ) -> Option<Self> {
        let mut sent = Sent::default();
        sent.add_object(arguments, schema);
        let is_table =
            |one: &SentObject| [COLUMNS, ROWS].iter().all(|key| one.members.contains_key(*key));
        if let Some(notice) = sent.notice.take() {
            Some(Self::Notice(notice))
        } else if encoding == Encoding::Table
            && (sent.has_table_in_text || sent.objects.iter().any(is_table))
        {
            Some(Self::Table)
        } else {
            let squeezed = LazyCell::new(|| squeezed(&Value::from(arguments.clone()).to_string()));
            store.all().iter().find_map(|original| match original.is_outlined() {
                true => repeats_start(original, &squeezed)
                    .then(|| Self::Start { result: original.id.clone() }),
                false => sent.copy_from(original),
            })
        }
    }

    /// The arguments of the recovery that a refusal asks for, if the text is one that does.
    pub fn recovery_in(refusal: &str) -> Option<Value> {
        let (_, rest) =
            refusal.split_once(NOT_SENT)?.1.split_once(&format!("Call {RECOVERY_TOOL} with "))?;
        serde_json::Deserializer::from_str(rest).into_iter().next()?.ok()
    }
}

impl fmt::Display for WriteBack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Notice(Notice { id, .. }) => write!(
                f,
                "{NOT_SENT}: it holds a trimmed result, and saving that would erase the withheld \
                 fields. Get the whole of result {id} from {RECOVERY_TOOL}, with the fields [\"*\"]. \
                 Edit that, and send it without {NOTICE_MEMBER}."
            ),
            Self::Table => write!(
                f,
                "{NOT_SENT}: it holds a table of {COLUMNS} and {ROWS}, which the server does not \
                 know. Write each row as an object, and send the list of those."
            ),
            Self::Start { result } => write!(
                f,
                "{NOT_SENT}: it repeats the start of result {result}, and saving that could erase the \
                 rest. Read all of that result with {RECOVERY_TOOL}, and then call again."
            ),
            Self::Record { result, lacking } => write!(
                f,
                "{NOT_SENT}: it repeats a trimmed record, and saving that could erase the withheld \
                 fields. Call {RECOVERY_TOOL} with {}. Then call again, with those fields if this \
                 tool replaces the whole record.",
                json!({"result": result, "fields": lacking})
            ),
        }
    }
}

/// Whether the arguments hold most of what an outline showed, and are too short to hold the whole.
fn repeats_start(original: &Original, arguments: &str) -> bool {
    let start = original.start.lock();
    let pieces = start.iter().map(|piece| squeezed(&Value::from(piece.as_str()).to_string()));
    let pieces = pieces.filter(|piece| piece.len() >= LEAST_TELLING_BYTES).collect_vec();
    let repeated = pieces.iter().filter(|piece| arguments.contains(*piece)).count();
    2 * repeated > pieces.len() && 2 * arguments.len() < original.text.len()
}

/// JSON without what differs between its layouts, or when it is written into a string.
fn squeezed(json: &str) -> String {
    json.replace("\\n", "").replace("\\r", "").replace("\\t", "").replace(['\\', ' ', '"'], "")
}

/// What a call's arguments hold, with any JSON that was written into a string.
#[derive(Default)]
struct Sent {
    objects: Vec<SentObject>,
    /// What may name a record: the values of arguments such as `issue_number`, and a path's segments.
    ids: Vec<String>,
    notice: Option<Notice>,
    has_table_in_text: bool,
}

struct SentObject {
    members: Object,
    /// The keys that the tool takes there. `None` if it may take any.
    accepted: Option<Vec<String>>,
}

impl Sent {
    fn add_object(&mut self, members: &Object, schema: &Value) {
        let notice = members.get(NOTICE_MEMBER).and_then(Value::as_str).and_then(Notice::parse);
        self.notice = self.notice.take().or(notice);
        for (key, value) in members {
            self.ids.extend(ids_in(key, value));
            self.add(value, &schema["properties"][key]);
        }
        let accepted = schema["properties"].as_object().filter(|known| !known.is_empty());
        let accepted = accepted.map(|known| known.keys().cloned().collect());
        self.objects.push(SentObject { members: members.clone(), accepted });
    }

    fn add(&mut self, value: &Value, schema: &Value) {
        match value {
            Value::Object(members) => self.add_object(members, schema),
            Value::Array(items) => items.iter().for_each(|item| self.add(item, &schema["items"])),
            Value::String(text) => {
                self.notice = self.notice.take().or_else(|| Some(Notice::take(text)?.1));
                self.has_table_in_text |=
                    [COLUMNS, ROWS].iter().all(|key| text.contains(&format!("\"{key}\":")));
                values_and_prose(text).0.iter().for_each(|inner| self.add(inner, &Value::Null));
            }
            _ => {}
        }
    }

    fn copy_from(&self, original: &Original) -> Option<WriteBack> {
        let recovered = original.recovered.lock().clone();
        let is_unseen = |path: &&String| !recovered.iter().any(|seen| is_within(path, seen));
        let unseen = original.withheld.iter().filter(is_unseen);
        let unseen = unseen.map(|path| Unseen { path, rest: path }).collect_vec();
        let takes = |one: &&SentObject| {
            unseen.iter().flat_map(|field| field.path.split('.')).any(|step| one.accepts(step))
        };
        let candidates = self.objects.iter().filter(takes).collect_vec();
        // Most calls take no withheld field at all, and for those no result is parsed.
        if candidates.is_empty() {
            return None;
        }
        let read_ids =
            original.arguments.iter().flat_map(|(key, value)| ids_in(key, value)).collect_vec();
        let names_the_same =
            !read_ids.is_empty() && read_ids.iter().all(|id| self.ids.contains(id));
        let search = Search { ids: &self.ids, candidates, read_arguments: &original.arguments };
        let shown = values_and_prose(&original.shown).0;
        let lacking =
            shown.iter().find_map(|value| search.in_value(value, &unseen, names_the_same))?;
        Some(WriteBack::Record { result: original.id.clone(), lacking })
    }
}

/// Looks through one trimmed result for a record that the call repeats.
struct Search<'a> {
    ids: &'a [String],
    candidates: Vec<&'a SentObject>,
    /// Those of the call that gave the result.
    read_arguments: &'a Object,
}

impl Search<'_> {
    /// What the first copy of this value, or of a record inside it, lacks. `is_named` says that the
    /// read and the write name the same thing, and that this value is it.
    fn in_value(&self, shown: &Value, unseen: &[Unseen], is_named: bool) -> Option<Vec<String>> {
        match shown {
            _ if unseen.is_empty() => None,
            Value::Array(items) => items.iter().find_map(|item| self.in_value(item, unseen, false)),
            Value::Object(record) => self.in_record(record, unseen, is_named).or_else(|| {
                let mut inner = record.iter().filter(|(_, one)| one.is_object() || one.is_array());
                inner.find_map(|(key, inner)| {
                    let inside = unseen.iter().filter_map(|field| field.inside(key));
                    self.in_value(inner, &inside.collect_vec(), is_named)
                })
            }),
            _ => None,
        }
    }

    fn in_record(&self, shown: &Object, unseen: &[Unseen], is_named: bool) -> Option<Vec<String>> {
        let mut own_ids =
            shown.iter().filter(|(key, _)| is_own_id(key)).filter_map(|(_, id)| plain(id));
        let is_named = is_named || own_ids.any(|id| self.ids.contains(&id));
        let copies = self.candidates.iter().filter(|sent| self.is_copy(sent, shown, is_named));
        let mut gaps = copies.map(|copy| {
            let lacking = unseen.iter().filter(|field| {
                copy.accepts(field.rest.split('.').next().unwrap_or_default())
                    && lacks(&copy.members, shown, field.rest)
            });
            lacking.map(|field| field.path.to_owned()).collect_vec()
        });
        gaps.find(|paths| !paths.is_empty())
    }

    /// Of `{id: 2, title: "A", state: "open"}`, the call `{id: 2, state: "closed"}` changes one field.
    /// `{id: 2, title: "A", state: "closed"}` is a copy, as it repeats the title and has every field.
    /// Where the call names the record, either sign is enough.
    fn is_copy(&self, sent: &SentObject, shown: &Object, is_named: bool) -> bool {
        // What the read was given too, such as a project, only says where the record is.
        let is_data = |(key, value): &(&String, &Value)| {
            !is_own_id(key) && sent.accepts(key) && self.read_arguments.get(*key) != Some(value)
        };
        let data = || shown.iter().filter(is_data);
        let is_telling = |value: &Value| !value.is_null() && !value.is_boolean() && value != "";
        let repeats =
            data().any(|(key, value)| is_telling(value) && sent.members.get(key) == Some(value));
        let has_all =
            data().next().is_some() && data().all(|(key, _)| sent.members.contains_key(key));
        if is_named { repeats || has_all } else { repeats && has_all && data().count() > 1 }
    }
}

impl SentObject {
    fn accepts(&self, key: &str) -> bool {
        self.accepted.as_ref().is_none_or(|keys| keys.iter().any(|known| known == key))
    }
}

/// A withheld field that the model has not asked for.
#[derive(Clone, Copy)]
struct Unseen<'a> {
    path: &'a str,
    /// Its path from the value at hand.
    rest: &'a str,
}

impl Unseen<'_> {
    fn inside(self, key: &str) -> Option<Self> {
        Some(Self { rest: after(key, self.rest)?, ..self })
    }
}

/// What an argument may name a record by: its value, or the segments of its path.
fn ids_in(key: &str, value: &Value) -> Vec<String> {
    let key = key.to_lowercase();
    let id = plain(value).filter(|_| NAMING_ENDINGS.iter().any(|ending| key.ends_with(ending)));
    id.iter().flat_map(|id| id.split('/')).map(str::to_owned).collect()
}

/// The rest of a path that leads through this key.
fn after<'p>(key: &str, path: &'p str) -> Option<&'p str> {
    [key, ANY_KEY].iter().find_map(|step| path.strip_prefix(step)?.strip_prefix('.'))
}

/// Whether what is sent holds the place of a withheld field, but not the field. An object or a list
/// in its place would replace members that the model has not seen.
fn lacks(sent: &Object, shown: &Object, path: &str) -> bool {
    fn objects(value: &Value) -> impl Iterator<Item = &Object> {
        let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        items.iter().filter_map(Value::as_object)
    }
    let mut inside =
        shown.iter().filter_map(|(key, inner)| Some((key, inner, after(key, path)?))).peekable();
    if inside.peek().is_none() {
        let is_replaced_whole =
            sent.get(path).is_some_and(|own| !own.is_object() && !own.is_array());
        return !shown.contains_key(path) && !is_replaced_whole;
    }
    inside.any(|(key, inner, rest)| {
        let mut pairs = sent.get(key).into_iter().flat_map(objects).zip(objects(inner));
        pairs.any(|(sent, shown)| lacks(sent, shown, rest))
    })
}

/// A text or a number, which an id may be either of.
fn plain(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned).or(value.as_number().map(ToString::to_string))
}
