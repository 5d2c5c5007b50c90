//! A result as it was before fields were withheld from it.

use parking_lot::Mutex;
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use super::progress::Progress;

/// Ids are decimal, so every id costs the same small number of tokens.
const ID_DIGITS: usize = 15;

#[derive(Debug)]
pub struct Original {
    /// A digest of the text. So the same result always gives the same bytes, and only someone who
    /// was given the result can name it.
    pub(super) id: String,
    pub text: String,
    /// The largest first.
    pub withheld: Vec<String>,
    /// The text with those fields taken out, and with no table or notice.
    pub(super) shown: String,
    /// If it was outlined: the records or lines that the outline showed, until the model has read all.
    pub(crate) start: Mutex<Vec<String>>,
    pub(crate) progress: Mutex<Progress>,
    /// The texts and numbers among the arguments of the call that gave it.
    pub(super) arguments: Map<String, Value>,
    /// The paths that the model has asked for since.
    pub(super) recovered: Mutex<Vec<String>>,
}

impl Original {
    pub fn new(text: String, withheld: Vec<String>) -> Self {
        let digest = Sha256::new().chain_update(&text).chain_update(withheld.join("\n")).finalize();
        let number =
            digest.iter().take(8).fold(0_u64, |number, byte| number << 8 | u64::from(*byte));
        let id = format!("r{:0ID_DIGITS$}", number % 10_u64.pow(ID_DIGITS as u32));
        let (shown, start, progress, arguments, recovered) = Default::default();
        Self { id, text, withheld, shown, start, progress, arguments, recovered }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub(super) fn bytes(&self) -> usize {
        let paths = self.withheld.iter().map(|path| path.len() + size_of::<String>());
        self.text.len() + self.shown.len() + paths.sum::<usize>()
    }
}

/// Whether a text has the form of an [`Original::id`].
pub fn is_result_id(text: &str) -> bool {
    let digits = text.strip_prefix('r').unwrap_or_default();
    digits.len() == ID_DIGITS && digits.bytes().all(|digit| digit.is_ascii_digit())
}
