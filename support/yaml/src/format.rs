//! Reads one kind of file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_saphyr::UserMessageFormatter;

use crate::located::{At, Place};
use crate::problems::Problems;
use crate::version::Version;

/// What to do about the slips that are commonest in YAML, by a part of the parser's message.
const REMEDIES: [(&str, &str); 7] = [
    ("mapping values are not allowed", "; quote text that holds `: `, and check the indentation"),
    (" tab", "; indent with spaces"),
    ("invalid u32", "; write a whole number, with no quotes"),
    ("null is not allowed", "; give this key a value"),
    ("recursion limit", "; nest at most 64 levels deep"),
    ("Depth {", "; nest at most 64 levels deep"),
    // The file is in memory by then, so only decoding it can fail.
    ("IO error", ": the file is not UTF-8; save it as UTF-8"),
];

/// What a small file may grow to through its aliases.
const EXPANDED_NODES: usize = 250_000;
const EXPANDED_TEXT_BYTES: usize = 64 << 20;

/// One kind of file.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    /// Every version from 1 to this one is read.
    pub latest_version: u32,
    /// A larger file is refused.
    pub max_mib: u64,
    pub scalars: Scalars,
}

/// How unquoted values such as `NO`, `0012` and `1_000` are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalars {
    /// As booleans and numbers, for a file of settings.
    Settings,
    /// As text, for a file that holds an API's data, where they are countries and codes.
    Data,
}

impl Format {
    /// `if_missing` says how to get such a file.
    pub fn read<T: DeserializeOwned>(self, path: &Path, if_missing: &str) -> Result<T, Problems> {
        self.parse(&path.display().to_string(), &self.read_bytes(path, if_missing)?)
    }

    /// The file's content, or just enough of an oversized file for [`Self::parse`] to refuse it.
    pub fn read_bytes(self, path: &Path, if_missing: &str) -> Result<Vec<u8>, Problems> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take((self.max_mib << 20) + 1).read_to_end(&mut bytes))
            .map_err(|error| {
                Problems::whole(path.display().to_string(), format!("{error}; {if_missing}"))
            })?;
        Ok(bytes)
    }

    /// `file` is its name in messages. The version is read first, so that a newer format is named
    /// as such and not by its first unknown key.
    pub fn parse<T: DeserializeOwned>(self, file: &str, bytes: &[u8]) -> Result<T, Problems> {
        #[derive(Deserialize)]
        struct Head {
            version: Option<At<Version>>,
        }
        let Self { latest_version: latest, max_mib, .. } = self;
        let refuse = |cause: String| Err(Problems::whole(file, cause));
        if bytes.len() as u64 > max_mib << 20 {
            return refuse(format!("the file is over the limit of {max_mib} MiB"));
        }
        match self.deserialize::<Option<Head>>(file, bytes)?.map(|head| head.version) {
            None => refuse(format!("the file is empty; it needs at least `version: {latest}`")),
            Some(None) => refuse(format!("`version` is missing; add `version: {latest}`")),
            Some(Some(version)) if (1..=latest).contains(&version.0) => {
                self.deserialize(file, bytes)
            }
            Some(Some(version)) => {
                let remedy = match version.0 {
                    0 => format!("write `version: {latest}`"),
                    _ => "upgrade toolcost".to_owned(),
                };
                let cause = format!(
                    "this toolcost reads such a file up to version {latest}, not version {}; {remedy}",
                    version.0
                );
                Err(Problems::one(file, version.place, cause))
            }
        }
    }

    fn deserialize<T: DeserializeOwned>(self, file: &str, bytes: &[u8]) -> Result<T, Problems> {
        // The parser's own limits would refuse a large budget that toolcost wrote.
        let nodes = bytes.len() + EXPANDED_NODES;
        let mut options = serde_saphyr::options! {
            budget: serde_saphyr::budget! {
                max_nodes: nodes,
                max_events: 4 * nodes,
                max_total_scalar_bytes: bytes.len() + EXPANDED_TEXT_BYTES,
            },
        };
        if self.scalars == Scalars::Data {
            options.strict_booleans = true;
            options.leading_zero_numbers_as_strings = true;
            options.allow_numeric_underscores = false;
        }
        serde_saphyr::from_reader_with_options(bytes, options).map_err(|error| {
            let place = error.location().and_then(Place::new);
            Problems::one(file, place, explain(&error, place, bytes))
        })
    }
}

/// The parser's message without its place, and with a remedy where one is known.
fn explain(error: &serde_saphyr::Error, place: Option<Place>, file: &[u8]) -> String {
    let message = error.without_snippet().render_with_formatter(&UserMessageFormatter);
    let suffix = place.map(|Place { line, column }| format!(" at line {line}, column {column}"));
    let mut cause = message.replace(&suffix.unwrap_or_default(), "");
    if let Some((_, remedy)) = REMEDIES.iter().find(|(sign, _)| cause.contains(sign)) {
        cause += remedy;
    }
    // Text pasted from a web page looks right and is not.
    if place.is_some_and(|place| place.line_in(file).contains('\u{a0}')) {
        cause += "; this line holds a no-break space, so retype its spaces";
    }
    cause
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    const SETTINGS: Format = Format { latest_version: 2, max_mib: 1, scalars: Scalars::Settings };

    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Sample {
        version: Version,
        hide: bool,
        size: u64,
    }

    #[test]
    fn a_file_reads_the_same_however_it_was_saved_or_typed() {
        let clean = "version: 1\nhide: true\nsize: 1000\n";
        let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let saved: [Vec<u8>; 4] = [
            clean.into(),
            format!("\u{feff}{}", clean.replace('\n', "\r\n")).into(),
            utf16,
            "version: \"1\"\nhide: yes\nsize: 1_000".into(),
        ];
        for bytes in saved {
            let sample = Sample { version: Version(1), hide: true, size: 1000 };
            assert_eq!(SETTINGS.parse("f", &bytes), Ok(sample));
        }
    }

    #[test]
    fn data_that_looks_like_a_boolean_or_a_number_stays_text() {
        let format = Format { scalars: Scalars::Data, ..SETTINGS };
        let file: Value = format.parse("f", b"version: 2\ncodes: [NO, 0012, 1_000, 7]").unwrap();
        assert_eq!(file["codes"], json!(["NO", "0012", "1_000", 7]));
    }

    #[test]
    fn a_bad_file_is_refused_with_its_place_and_remedy() {
        let too_large = format!("version: 1\n#{}", "x".repeat(1 << 20));
        for (text, start, remedy) in [
            ("# nothing", "f: ", "it needs at least `version: 2`"),
            ("hide: true", "f: ", "add `version: 2`"),
            ("new_key: 1\nversion: 3", "f:2:10: ", "not version 3; upgrade toolcost"),
            ("version: 0", "f:1:10: ", "write `version: 2`"),
            ("version: one", "f", "write a whole number"),
            ("version: 1\nhide: a: b", "f:2:", "quote text"),
            (&too_large, "f: ", "limit of 1 MiB"),
        ] {
            let message = SETTINGS.parse::<Sample>("f", text.as_bytes()).unwrap_err().to_string();
            assert!(message.starts_with(start) && message.contains(remedy), "{message}");
        }
    }
}
