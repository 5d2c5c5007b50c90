//! Keeps an API's credentials out of results and errors, which reach records and the model.

use std::env;
use std::ffi::OsStr;
use std::process::Command;
use std::sync::Once;

use heck::ToSnakeCase;
use http::HeaderMap;
use itertools::Itertools;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::Value;
use url::Url;

/// What stands in a credential's place. It can stand in a URL and in a JSON string.
pub const REDACTED: &str = "REDACTED";

/// How the name of a header, a query parameter or a variable ends if it holds a credential.
const ENDINGS: [&str; 7] =
    ["token", "key", "secret", "password", "authorization", "credentials", "signature"];
/// The same, for words too short to be looked for inside others.
const LAST_WORDS: [&str; 7] = ["auth", "cookie", "jwt", "pass", "pat", "sig", "tok"];
/// The words that stand before a credential in `Authorization`.
const SCHEMES: [&str; 6] = ["bearer", "basic", "token", "apikey", "api-key", "bot"];
/// Anything shorter is a placeholder such as `none`, and may well be in the data too.
const SHORTEST: usize = 8;
const SHORTEST_DOUBTFUL: usize = 12;
/// Words that show a key to be a credential, and not that of a record.
const KINDS_OF_KEY: [&str; 5] = ["api", "access", "auth", "private", "secret"];
/// The characters that must be escaped in a URL.
const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// Credentials, each in every spelling that a server may echo, the longest first.
#[derive(Clone, Default)]
pub struct Secrets(Vec<String>);

impl Secrets {
    /// Those sent to a server at this address. A variable's value counts wherever it stands in them.
    pub fn from_request(url: &Url, headers: &HeaderMap) -> Self {
        let headers = headers
            .iter()
            .filter_map(|(name, value)| Some((name.as_str(), value.to_str().ok()?)))
            .collect_vec();
        let is_sent = |secret: &String| {
            url.as_str().contains(secret) || headers.iter().any(|(_, value)| value.contains(secret))
        };
        let in_headers = headers.iter().flat_map(|(name, value)| {
            // `Bearer x`, or a cookie's `a=x; b=y`.
            let parts = value.split(';').filter_map(|part| part.split_whitespace().next_back());
            let parts = parts.flat_map(|part| [part, part.split_once('=').unwrap_or_default().1]);
            parts.filter_map(|part| credential(name, part))
        });
        let in_query = url.query_pairs().filter_map(|(name, value)| credential(&name, &value));

        let as_written = url.query().into_iter().flat_map(|query| query.split('&'));
        let as_written = as_written
            .filter_map(|pair| pair.split_once('='))
            .filter_map(|(name, value)| credential(name, value));
        Self::new(
            in_headers
                .chain(in_query)
                .chain(as_written)
                .chain(password_in(url))
                .chain(in_environment().filter(is_sent)),
        )
    }

    /// Those in a program's flags, and in its environment, inherited or its own.
    pub fn from_command(command: &Command) -> Self {
        let own = command.get_envs().filter_map(|(name, value)| in_variable(name, value?));
        let words = command.get_args().filter_map(OsStr::to_str).collect_vec();
        let flags = words
            .iter()
            .copied()
            .tuple_windows()
            .chain(words.iter().filter_map(|word| word.split_once('=')));
        let flags = flags.filter(|(flag, value)| {
            flag.starts_with('-') && !flag.contains('=') && !value.starts_with(['-', '/', '.'])
        });
        Self::new(
            own.chain(flags.filter_map(|(flag, value)| credential(flag, value)))
                .chain(in_environment()),
        )
    }

    fn new(credentials: impl Iterator<Item = String>) -> Self {
        let spellings = credentials.flat_map(|secret| {
            [
                utf8_percent_encode(&secret, RESERVED).to_string(),
                utf8_percent_encode(&secret, NON_ALPHANUMERIC).to_string(),
                secret.replace('/', "\\/"),
                secret.replace('=', "\\u003d"),
                secret,
            ]
        });
        Self(spellings.unique().sorted_by_key(|secret| usize::MAX - secret.len()).collect())
    }

    pub fn redact(&self, text: String) -> String {
        self.0.iter().fold(text, |text, secret| {
            if !text.contains(secret) {
                return text;
            }
            static WARNING: Once = Once::new();
            WARNING.call_once(|| {
                tracing::warn!(
                    "a server's text held one of its credentials, which is replaced by {REDACTED}"
                )
            });
            text.replace(secret, REDACTED)
        })
    }

    /// Redacts every string and every key.
    pub fn redact_json(&self, value: &mut Value) {
        match value {
            Value::String(text) => *text = self.redact(std::mem::take(text)),
            Value::Array(items) => items.iter_mut().for_each(|item| self.redact_json(item)),
            Value::Object(members) => {
                for (key, mut inner) in std::mem::take(members) {
                    self.redact_json(&mut inner);
                    members.insert(self.redact(key), inner);
                }
            }
            _ => {}
        }
    }

    pub fn redact_either(&self, text: Result<String, String>) -> Result<String, String> {
        text.map(|text| self.redact(text)).map_err(|text| self.redact(text))
    }
}

/// The value of a variable or a header, unless it is a credential. A reference to a variable is none.
pub(crate) fn shown_value(name: &str, value: &str) -> String {
    let is_reference = value.ends_with('}') && value.contains("${") && !value.contains(":-");
    if credential(name, value).is_some() && !is_reference {
        REDACTED.into()
    } else {
        shown_url(value)
    }
}

/// The words of a command without its credentials: `--api-key x`, `TOKEN=x`, `Authorization: x` and
/// those of a URL. The user consents to what is shown, so nothing that a shell could run is hidden.
pub(crate) fn shown_words(words: impl IntoIterator<Item = String>) -> Vec<String> {
    let words = words.into_iter().collect_vec();
    let shown = |name: &str, value: &str| {
        let after_scheme = value
            .trim()
            .split_once(' ')
            .filter(|(scheme, _)| SCHEMES.iter().any(|known| scheme.eq_ignore_ascii_case(known)));
        let token = after_scheme.map_or(value.trim(), |(_, token)| token);
        if token.contains(is_for_a_shell) { value.to_owned() } else { shown_value(name, value) }
    };
    let earlier = std::iter::once("").chain(words.iter().map(String::as_str));
    let all = earlier.zip(&words).map(|(earlier, word)| match word.find(['=', ':']) {
        _ if earlier.starts_with('-')
            && !earlier.contains('=')
            && shown(earlier, word) != *word =>
        {
            shown(earlier, word)
        }
        Some(at) if !word[at..].starts_with("://") => {
            format!("{}{}", &word[..=at], shown(&word[..at], &word[at + 1..]))
        }
        _ => shown_url(word),
    });
    all.collect()
}

fn is_for_a_shell(c: char) -> bool {
    c.is_whitespace() || ";|`()<>".contains(c)
}

/// A URL without its password and the credentials of its query, and any other text as it is.
fn shown_url(text: &str) -> String {
    let url = Url::parse(text).ok().filter(|url| url.has_host() && !text.contains(is_for_a_shell));
    let Some(url) = url else { return text.into() };
    let text = url.password().map_or(text.into(), |password| {
        text.replacen(&format!(":{password}@"), &format!(":{REDACTED}@"), 1)
    });
    let Some((address, query)) = text.split_once('?') else { return text };
    let pair = |pair: &str| match pair.split_once('=') {
        Some((name, value)) if credential(name, value).is_some() && !value.starts_with("${") => {
            format!("{name}={REDACTED}")
        }
        _ => pair.into(),
    };
    format!("{address}?{}", query.split('&').map(pair).join("&"))
}

fn in_environment() -> impl Iterator<Item = String> {
    env::vars_os().filter_map(|(name, value)| in_variable(&name, &value))
}

fn in_variable(name: &OsStr, value: &OsStr) -> Option<String> {
    let value = value.to_str()?.trim();
    credential(name.to_str()?, value).or_else(|| password_in(&Url::parse(value).ok()?))
}

fn password_in(url: &Url) -> Option<String> {
    credential("password", &percent_decode_str(url.password()?).decode_utf8_lossy())
}

fn credential(name: &str, value: &str) -> Option<String> {
    let name = name.to_snake_case();
    let last_word = name.rsplit('_').next().unwrap_or_default();
    let is_named =
        ENDINGS.iter().any(|ending| name.ends_with(ending)) || LAST_WORDS.contains(&last_word);
    // A short value may well be in the data too: `SORT_KEY=created_at`, `DB_PASSWORD=postgres`.
    let is_any_key = name.ends_with("key") && !KINDS_OF_KEY.iter().any(|kind| name.contains(kind));
    let may_be_data = is_any_key || value.chars().all(|c| c.is_ascii_lowercase());
    let shortest = if may_be_data { SHORTEST_DOUBTFUL } else { SHORTEST };
    (is_named && value.len() >= shortest).then(|| value.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn credentials_are_redacted_in_each_spelling_and_other_values_are_not() {
        let url =
            "http://me:pass%2Fword1@h/?apiKey=k%2Bey/12345&org=acme-corporation&sort_key=Priority";
        let headers = [
            ("authorization", "Bearer s3cr3t-tok"),
            ("x-team", "platform-team"),
            ("cookie", "a=1; sid=abcdefgh12"),
        ];
        let headers = headers.map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
        let secrets = Secrets::from_request(&url.parse().unwrap(), &headers.into_iter().collect());
        for echoed in [
            "pass/word1",
            "k+ey/12345",
            "k%2Bey%2F12345",
            r"k+ey\/12345",
            "s3cr3t-tok",
            "abcdefgh12",
        ] {
            assert_eq!(secrets.redact(format!("<{echoed}>")), "<REDACTED>", "{echoed}");
        }
        let data = "acme-corporation Priority platform-team Bearer";
        assert_eq!(secrets.redact(data.into()), data);
    }

    #[test]
    fn a_commands_header_is_hidden_under_each_scheme() {
        for scheme in ["Bearer", "Basic", "token"] {
            let words =
                ["--header".to_owned(), format!("Authorization: {scheme} Dummy-key-654321")];
            assert_eq!(shown_words(words), ["--header", "Authorization:REDACTED"]);
        }
    }

    #[test]
    fn a_programs_settings_are_not_taken_for_credentials() {
        let mut command = Command::new("server");
        command.envs([
            ("SORT_KEY", "created_at"),
            ("PROJECT_KEY", "PAY-2024"),
            ("DB_PASSWORD", "postgres"),
            ("DATABASE_URL", "postgres://app:Passw0rd@db/x"),
            ("API_TOKEN", "YWJjZGVmZw=="),
        ]);
        command.args(["--sort-key", "created_at", "--api-key", "Dummy-one", "--token=Dummy-two"]);
        assert_eq!(
            Secrets::from_command(&command).redact("Dummy-one Dummy-two".into()),
            "REDACTED REDACTED"
        );
        let text = r"created_at PAY-2024 postgres://app:Passw0rd@db YWJjZGVmZw\u003d\u003d";
        assert_eq!(
            Secrets::from_command(&command).redact(text.into()),
            "created_at PAY-2024 postgres://app:REDACTED@db REDACTED"
        );
    }
}
