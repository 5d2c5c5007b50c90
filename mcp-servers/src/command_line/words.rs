//! Reads a command line. Quotes work as in a shell, and nothing else of a shell does.

use super::calls::PROGRAM;
use crate::text::excerpt;

const SHELL_OPERATORS: [&str; 8] = ["|", "||", "&", "&&", ";", "<", ">", ">>"];

pub(crate) enum Command {
    /// Of these commands or schemas. With none, of the program.
    Help(Vec<String>),
    Search {
        query: String,
        limit: Option<usize>,
    },
    Operation {
        name: String,
        flags: Vec<Flag>,
    },
}

pub(crate) struct Flag {
    pub(crate) name: String,
    /// `None` for a switch.
    pub(crate) value: Option<String>,
}

impl Command {
    pub(crate) fn parse(line: &str) -> Result<Self, String> {
        let words = shlex::split(line).ok_or("A quote is not closed.")?;
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        let owned = |words: &[&str]| words.iter().map(|word| (*word).to_owned()).collect();
        match words.strip_prefix(&[PROGRAM]).unwrap_or(&words) {
            [] => Ok(Self::Help(Vec::new())),
            ["--help" | "-h", names @ ..] => Ok(Self::Help(owned(names))),
            ["--search", query @ .., "--limit", hits] => {
                let limit = hits.parse().map_err(|_| "--limit takes a number.")?;
                Ok(Self::Search { query: query.join(" "), limit: Some(limit) })
            }
            ["--search", query @ ..] => Ok(Self::Search { query: query.join(" "), limit: None }),
            [name, rest @ ..] if rest.contains(&"--help") || rest == ["-h"] => {
                Ok(Self::Help(owned(&[name])))
            }
            [name, rest @ ..] => Ok(Self::Operation { name: (*name).into(), flags: flags(rest)? }),
        }
    }

    /// The operation that a line runs, unless it only looks something up or cannot be read.
    pub(crate) fn operation_of(line: &str) -> Option<String> {
        match Self::parse(line) {
            Ok(Self::Operation { name, .. }) => Some(name),
            _ => None,
        }
    }

    pub(crate) fn is_look_up(line: &str) -> bool {
        matches!(Self::parse(line), Ok(Self::Help(_) | Self::Search { .. }))
    }
}

fn flags(words: &[&str]) -> Result<Vec<Flag>, String> {
    let (mut words, mut flags) = (words.iter().peekable(), Vec::new());
    while let Some(word) = words.next() {
        let Some(flag) = word.strip_prefix("--") else {
            return Err(if SHELL_OPERATORS.contains(word) {
                format!("There is no shell, so {word} does not work. Filter with --jq.")
            } else {
                format!("{:?} is not a flag. Write --NAME VALUE.", excerpt(word, 80))
            });
        };
        let (name, value) = match flag.split_once('=') {
            Some((name, value)) => (name, Some(value)),
            None => (flag, words.next_if(|next| !next.starts_with("--")).copied()),
        };
        flags.push(Flag { name: name.into(), value: value.map(str::to_owned) });
    }
    Ok(flags)
}
