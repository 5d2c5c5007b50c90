//! Names of tools and arguments as a model is shown them. Model APIs take fewer names than MCP does.

use std::collections::HashSet;

use itertools::Itertools;
use sha2::{Digest, Sha256};

const MAX_NAME_BYTES: usize = 64;
const HASH_BYTES: usize = 4;

/// The name under which a model can be offered a tool: its own if model APIs take that, and else a
/// respelling that ends in a hash of it.
pub fn model_name(tool: &str) -> String {
    if Alphabet::ToolName.accepts(tool) {
        return tool.to_owned();
    }
    with_hash(&Alphabet::ToolName.clean(tool), tool)
}

/// Whether a name that a model was shown is that of the server's `tool`: as it is or as respelt
/// for model APIs, and perhaps after an agent's prefix that ends in `__`.
pub fn stands_for(shown: &str, tool: &str) -> bool {
    let ends_in = |name: &str| {
        shown.strip_suffix(name).is_some_and(|prefix| prefix.is_empty() || prefix.ends_with("__"))
    };
    ends_in(tool) || ends_in(&model_name(tool))
}

/// The server's tool behind a name that a model was shown, such as `mcp__api__execute`.
pub fn tool_behind<'a, T>(shown: &str, tools: &'a [T], name: fn(&T) -> &str) -> Option<&'a T> {
    let named = tools.iter().filter(|tool| stands_for(shown, name(tool)));
    named.max_by_key(|tool| name(tool).len())
}

/// The characters that a kind of name may have.
#[derive(Clone, Copy)]
pub enum Alphabet {
    ToolName,
    PropertyKey,
}

/// A name that a document asks for.
pub struct WantedName {
    pub name: String,
    /// What tells its owner from others of that name.
    pub identity: String,
}

impl Alphabet {
    pub fn accepts(self, name: &str) -> bool {
        (1..=MAX_NAME_BYTES).contains(&name.len()) && name.chars().all(|c| self.has(c))
    }

    /// A valid and unique name for each one that is wanted. A name that is too long or contested ends in a hash
    /// of its owner's identity, so it does not depend on the order of the document.
    pub fn assign(self, wanted: &[WantedName]) -> Vec<String> {
        let cleaned = wanted.iter().map(|request| self.clean(&request.name)).collect_vec();
        let claims = cleaned.iter().counts();
        let exact_claims = wanted.iter().map(|request| &request.name).counts();
        let mut taken = HashSet::new();
        let mut names = Vec::new();
        for (request, name) in wanted.iter().zip(&cleaned) {
            let uncontested =
                claims[name] == 1 || (*name == request.name && exact_claims[name] == 1);
            let mut assigned = name.clone();
            if !(uncontested && self.accepts(name)) {
                assigned = with_hash(name, &request.identity);
            }
            while !taken.insert(assigned.clone()) {
                assigned = with_hash(name, &assigned);
            }
            names.push(assigned);
        }
        names
    }

    fn has(self, c: char) -> bool {
        c.is_ascii_alphanumeric() || matches!((c, self), ('_' | '-', _) | ('.', Self::PropertyKey))
    }

    fn clean(self, name: &str) -> String {
        name.split(|c| !self.has(c)).filter(|part| !part.is_empty()).join("_")
    }
}

fn with_hash(name: &str, identity: &str) -> String {
    let stem = &name[..name.len().min(MAX_NAME_BYTES - 1 - 2 * HASH_BYTES)];
    format!("{stem}_{}", hex::encode(&Sha256::digest(identity)[..HASH_BYTES]))
}
