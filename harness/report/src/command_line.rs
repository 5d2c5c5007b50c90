//! Commands for the reader to paste.

use std::path::Path;

use itertools::Itertools;

/// `toolcost` with these arguments, as a shell takes it. The user's home is written `~`.
pub fn command(arguments: impl Iterator<Item = String>) -> String {
    let home = std::env::home_dir().filter(|home| home.parent().is_some() && cfg!(unix));
    let quoted = |word: &str| shlex::try_quote(word).map(String::from).unwrap_or_default();
    let mut words = arguments.map(|word| {
        match home.as_ref().and_then(|home| Path::new(&word).strip_prefix(home).ok()) {
            Some(rest) => format!("~/{}", quoted(&rest.to_string_lossy())),
            None => quoted(&word),
        }
    });
    format!("toolcost {}", words.join(" "))
}
