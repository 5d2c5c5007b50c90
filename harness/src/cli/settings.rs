//! Settings that come from the environment or `.env` and not from flags.

use std::collections::HashSet;
use std::fmt;
use std::io::ErrorKind;

use clap::parser::ValueSource;
use clap::{ArgMatches, Command};
use itertools::Itertools;
use toolcost_engine::UsageError;

const FILE: &str = ".env";

/// The variables that `.env` added to the environment.
#[derive(Default)]
pub(super) struct EnvFile(HashSet<String>);

impl EnvFile {
    /// Reads `.env` in the working folder, if there is one. The environment wins over it.
    pub(super) fn load() -> Result<Self, UsageError> {
        let text = match std::fs::read_to_string(FILE) {
            Ok(text) => text,
            // A folder of that name is some Python project's virtual environment.
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::IsADirectory) => {
                return Ok(Self::default());
            }
            Err(error) => {
                return Err(UsageError(format!(
                    "cannot read {FILE}: {error}. Save it as UTF-8 text"
                )));
            }
        };
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let text = text.split(['\n', '\r']).map(quote_bare_value).join("\n");
        let mut added = HashSet::new();
        for entry in dotenvy::from_read_iter(text.as_bytes()) {
            let (name, _) = entry.map_err(|error| malformed(&text, &error))?;
            if std::env::var_os(&name).is_none() {
                added.insert(name);
            }
        }
        dotenvy::from_read(text.as_bytes()).map_err(|error| malformed(&text, &error))?;
        Ok(Self(added))
    }

    /// The settings that a command took from variables.
    pub(super) fn taken(&self, command: &Command, matches: &ArgMatches) -> Vec<Setting> {
        let from_variables = command.get_arguments().filter(|argument| {
            matches.value_source(argument.get_id().as_str()) == Some(ValueSource::EnvVariable)
        });
        let setting = |argument: &clap::Arg| {
            let variable = argument.get_env()?.to_str()?.to_owned();
            let value =
                std::env::var(&variable).ok().filter(|_| !argument.is_hide_env_values_set());
            Some(Setting { from_file: self.0.contains(&variable), variable, value })
        };
        from_variables.filter_map(setting).collect()
    }
}

/// A flag's value that was not on the command line.
pub(crate) struct Setting {
    pub(crate) variable: String,
    /// Absent for a secret.
    value: Option<String>,
    from_file: bool,
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.variable)?;
        if let Some(value) = &self.value {
            write!(f, "={value}")?;
        }
        write!(f, " from {}", if self.from_file { FILE } else { "the environment" })
    }
}

/// Compose reads the same file, and takes `A=b, c` as one value and `A=` as unset.
fn quote_bare_value(line: &str) -> String {
    let Some((name, value)) = line.split_once('=') else {
        return line.to_owned();
    };
    let value = value.split(" #").next().unwrap_or_default().trim();
    match value {
        "" | "\"\"" | "''" => String::new(),
        _ if value.contains(['"', '\'']) || name.trim_start().starts_with('#') => line.to_owned(),
        _ if value.contains('$') => format!("{name}=\"{value}\""),
        _ => format!("{name}='{value}'"),
    }
}

/// Names the line without quoting it, since it may hold a key.
fn malformed(text: &str, error: &dotenvy::Error) -> UsageError {
    let line = match error {
        dotenvy::Error::LineParse(part, _) => {
            let part = part.lines().next().unwrap_or_default();
            text.lines().position(|line| line.contains(part))
        }
        _ => None,
    };
    let place = line.map_or_else(|| FILE.to_owned(), |index| format!("{FILE}:{}", index + 1));
    UsageError(format!(
        "{place}: not a setting. Write NAME=value, close any quote, or start the line with #"
    ))
}
