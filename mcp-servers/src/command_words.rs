//! Reads a command line. Quotes work as in a shell, and nothing else of a shell does.

use toolcost_text::excerpt;

pub(crate) const PROGRAM: &str = "api";
/// The one argument of the tool that runs a line.
pub(crate) const ARGUMENT: &str = "command";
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
        words: Vec<String>,
    },
}

pub(crate) struct Flag {
    pub(crate) name: String,
    pub(crate) value: String,
}

impl Command {
    pub(crate) fn parse(line: &str) -> Result<Self, String> {
        // A shell would drop the rest of the line after `#`, and so send half a call.
        let words = shlex::split(&line.replace('#', "\0")).ok_or("A quote is not closed.")?;
        let words: Vec<_> = words.iter().map(|word| word.replace('\0', "#")).collect();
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
            [name, "--help" | "-h"] => Ok(Self::Help(owned(&[name]))),
            [name, rest @ ..] => Ok(Self::Operation { name: (*name).into(), words: owned(rest) }),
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

impl Flag {
    /// A switch may stand alone. Any other flag takes the next word, whatever that looks like.
    pub(crate) fn parse_all(
        words: &[String],
        is_switch: impl Fn(&str) -> bool,
    ) -> Result<Vec<Self>, String> {
        let (mut words, mut flags) = (words.iter().map(String::as_str).peekable(), Vec::new());
        while let Some(word) = words.next() {
            let Some(flag) = word.strip_prefix("--") else {
                return Err(if SHELL_OPERATORS.contains(&word) {
                    format!("There is no shell, so {word} does not work. Filter with --jq.")
                } else {
                    format!("{:?} is not a flag. Write --NAME VALUE.", excerpt(word, 80))
                });
            };
            let (name, value) = match flag.split_once('=') {
                Some(both) => both,
                None if flag == "help" => {
                    return Err("Write --help right after the command, and alone.".into());
                }
                None if is_switch(flag) => {
                    (flag, words.next_if(|next| !next.starts_with("--")).unwrap_or("true"))
                }
                None => (
                    flag,
                    words.next().ok_or_else(|| format!("{} needs a value.", excerpt(word, 80)))?,
                ),
            };
            flags.push(Self { name: name.into(), value: value.into() });
        }
        Ok(flags)
    }
}
