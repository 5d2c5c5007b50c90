//! One field's randomness.

use std::collections::HashMap;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use sha2::{Digest, Sha256};

/// One field's randomness. No other field draws from it, so adding a field moves no other value.
pub(crate) struct Stream {
    pub(crate) rng: ChaCha8Rng,
    pub(crate) quota: Quota,
    pub(crate) pools: HashMap<[&'static str; 2], Vec<usize>>,
}

/// What is left of the current block of [`Draw::exactly`].
#[derive(Default)]
pub(crate) struct Quota {
    pub(crate) hits: usize,
    pub(crate) draws: usize,
}

impl Stream {
    pub(crate) fn new(seed: u64, entity: &str, field: &str) -> Self {
        let key = Sha256::digest(format!("{seed}/{entity}/{field}"));
        Self {
            rng: ChaCha8Rng::from_seed(key.into()),
            quota: Quota::default(),
            pools: HashMap::new(),
        }
    }
}
