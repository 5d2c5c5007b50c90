//! A result as it was before fields were withheld from it.

use sha2::{Digest, Sha256};

/// Ids are decimal, so every id costs the same small number of tokens.
const ID_DIGITS: u32 = 15;

#[derive(Debug)]
pub struct Original {
    /// A digest of the text. So the same result always gives the same bytes, and only someone who
    /// was given the result can name it.
    pub(super) id: String,
    pub text: String,
    /// The largest first.
    pub withheld: Vec<String>,
}

impl Original {
    pub(super) fn new(text: &str, withheld: Vec<String>) -> Self {
        let digest = Sha256::new().chain_update(text).chain_update(withheld.join("\n")).finalize();
        let number =
            digest.iter().take(8).fold(0_u64, |number, byte| number << 8 | u64::from(*byte));
        let id = format!("r{:01$}", number % 10_u64.pow(ID_DIGITS), ID_DIGITS as usize);
        Self { id, text: text.to_owned(), withheld }
    }

    pub(super) fn bytes(&self) -> usize {
        self.text.len()
            + self.withheld.iter().map(|path| path.len() + size_of::<String>()).sum::<usize>()
    }
}
